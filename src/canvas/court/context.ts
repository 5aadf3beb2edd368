import type { Court } from "../../core/hopscotch/court.ts";
import type { CourtRenderState } from "../../core/hopscotch/render-state.ts";
import type { Text } from "../../core/text/text.ts";
import { type Point, type Size, toScreen, type ViewTransform } from "../camera.ts";
import type { Context2D } from "../draw.ts";
import { getCellCenter, type Layout } from "./layout.ts";
import type { CourtPalette } from "./palette.ts";

export interface CourtRenderContext {
  ctx: Context2D;
  transform: ViewTransform;
  layout: Layout;
  court: Court;
  renderState: CourtRenderState;
  palette: CourtPalette;
  translate(text: Text | string): string;
}

type Geometry = Pick<CourtRenderContext, "transform" | "layout">;

export function getCellScreenCenter({ transform, layout }: Geometry, cell: number, row?: number): Point {
  const { x, y } = getCellCenter(layout, cell, row);
  return toScreen(transform, x, y);
}

export const getCellScreenSize = ({ transform, layout }: Geometry): Size => ({
  width: layout.cellWidth * transform.scale,
  height: layout.cellHeight * transform.scale,
});

/** Whether cells are large enough to show text. */
export const isDetailed = ({ transform, layout }: Geometry): boolean =>
  Math.min(layout.pitchX, layout.pitchY) * transform.scale >= 25;
