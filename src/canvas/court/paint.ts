import type { Arc } from "../../core/hopscotch/render-state.ts";
import { fillPath, strokePath } from "../draw.ts";
import { drawArcs, drawPath } from "./arcs.ts";
import { drawArrays } from "./arrays.ts";
import { buildCellPath, drawCells, drawCellTexts, getOutlineWidth } from "./cells.ts";
import { type CourtRenderContext, isDetailed } from "./context.ts";
import { drawHopper, type JumpAnimation } from "./hopper.ts";
import { getVisibleRange } from "./layout.ts";
import { getCourtPalette } from "./palette.ts";
import { drawPointers } from "./pointers.ts";

/** Manual play, hover and animation state, painted in addition to the render state. */
export interface CourtPaintOptions {
  manualPathCells?: readonly number[];
  landings?: readonly Arc[];
  hoveredCell?: number;
  jumpAnimation?: JumpAnimation;
}

const MAX_HIGHLIGHTED_CELLS = 400;

/** `fillAlpha` is a two-digit hexadecimal opacity. */
function highlightCell(context: CourtRenderContext, cell: number, colour: string, fillAlpha: string): void {
  buildCellPath(context, cell);
  fillPath(context.ctx, `${colour}${fillAlpha}`);
  strokePath(context.ctx, colour, getOutlineWidth(context) + 1);
}

export function paintCourt(
  input: Omit<CourtRenderContext, "palette">,
  { manualPathCells = [], landings = [], hoveredCell, jumpAnimation }: CourtPaintOptions = {},
): void {
  const context = { ...input, palette: getCourtPalette() };
  const { ctx, transform, layout, court, renderState, palette } = context;
  const range = getVisibleRange(layout, transform);
  ctx.lineCap = ctx.lineJoin = "round";
  drawCells(context, range);

  if (!layout.isLane || !isDetailed(context))
    for (const endpoint of [court.start, court.finish]) highlightCell(context, endpoint, palette.green, "00");
  for (const cell of renderState.bad?.slice(0, MAX_HIGHLIGHTED_CELLS) ?? [])
    highlightCell(context, cell, palette.error, "2e");
  for (const { to } of landings) highlightCell(context, to, palette.blue, "29");
  if (hoveredCell !== undefined) highlightCell(context, hoveredCell, palette.foreground, "14");
  if (renderState.focus !== undefined) highlightCell(context, renderState.focus, palette.gold, "30");

  drawPath(context, range, manualPathCells, 0, { colour: palette.blue, width: 2.5, dash: [1, 5] });
  if (renderState.path)
    drawPath(context, range, renderState.path.cells, renderState.path.from ?? 0, { colour: palette.green, width: 2 });
  drawArrays(context, range, hoveredCell);
  if (renderState.arcs) drawArcs(context, renderState.arcs, { colour: palette.mutedText, width: 1.5 });
  else drawArcs(context, landings, { colour: palette.blue, width: 1.5, dash: [4, 5] });
  drawCellTexts(context, range);
  drawHopper(context, jumpAnimation);
  drawPointers(context);
}
