import { type TranslatedPile, translateToOrigin } from "../translation.ts";
import { buildPairSearchGrid, type Grid } from "./grid.ts";
import { sortPile } from "./order.ts";
import { createUnclippedSegments, rasterizeSegments } from "./rasterize.ts";

/** The root grid that `findCrossings` builds, with the translated pile that its `layout` refers to. */
export interface GridOutline extends TranslatedPile, Pick<Grid, "layout" | "isSubdivided"> {}

export function buildGridOutline(endpoints: Float64Array): GridOutline {
  const pile = translateToOrigin(endpoints);
  const { layout, isSubdivided } = buildPairSearchGrid(sortPile(pile.endpoints).endpoints);
  return { ...pile, layout, isSubdivided };
}

/** Converts the grid coordinates (`col`, `row`) to world coordinates. */
function toWorldPoint({ layout, origin }: GridOutline, col: number, row: number): number[] {
  const { cos, sin, left, bottom, cellWidth, cellHeight } = layout;
  const u = left + col * cellWidth;
  const v = bottom + row * cellHeight;
  return [origin[0] + (u * cos - v * sin), origin[1] + (u * sin + v * cos)];
}

/** The cell boundaries, including the outer border, each as x1, y1, x2, y2. */
export function getGridLines(outline: GridOutline): number[][] {
  const { cols, rows } = outline.layout;
  const lines: number[][] = [];
  for (let col = 0; col <= cols; col++)
    lines.push([...toWorldPoint(outline, col, 0), ...toWorldPoint(outline, col, rows)]);
  for (let row = 0; row <= rows; row++)
    lines.push([...toWorldPoint(outline, 0, row), ...toWorldPoint(outline, cols, row)]);
  return lines;
}

/** The cells of `stick`, each as x, y of four corners. A stick outside the grid maps to the nearest border cells. */
export function getCellPolygons(outline: GridOutline, stick: number): number[][] {
  const { layout, endpoints } = outline;
  const segment = createUnclippedSegments(endpoints.subarray(4 * stick, 4 * stick + 4));
  return Array.from(rasterizeSegments(layout, segment).neighbors, (cell) => {
    const col = cell % layout.cols;
    const row = Math.floor(cell / layout.cols);
    return [
      toWorldPoint(outline, col, row),
      toWorldPoint(outline, col + 1, row),
      toWorldPoint(outline, col + 1, row + 1),
      toWorldPoint(outline, col, row + 1),
    ].flat();
  });
}
