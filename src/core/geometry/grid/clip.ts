import { type ClippedSegments, clampToRange, type GridLayout, MARGIN_CELLS } from "./layout.ts";

/** Rounding the clipped endpoints adds less than a fifth to a segment's error bound. */
const ERROR_GROWTH = 1.2;

/** The fraction of the way from `from` to `to` that lies before the interval [`low`, `high`]. */
const getEntryFraction = (from: number, to: number, low: number, high: number): number =>
  from < low || from > high ? clampToRange((clampToRange(from, low, high) - from) / (to - from), 0, 1) : 0;

/** Clips the segments at `segmentIndexes` to `cell`, widened by their error bounds (Liang–Barsky). */
export function clipToCell(
  { cos, sin, left, bottom, cellWidth, cellHeight, cols, rows }: GridLayout,
  cell: number,
  source: ClippedSegments,
  segmentIndexes: Int32Array,
): ClippedSegments {
  const col = cell % cols;
  const row = Math.floor(cell / cols);
  const minU = col === 0 ? -Infinity : left + (col - MARGIN_CELLS) * cellWidth;
  const maxU = col === cols - 1 ? Infinity : left + (col + 1 + MARGIN_CELLS) * cellWidth;
  const minV = row === 0 ? -Infinity : bottom + (row - MARGIN_CELLS) * cellHeight;
  const maxV = row === rows - 1 ? Infinity : bottom + (row + 1 + MARGIN_CELLS) * cellHeight;

  const { sticks: sourceSticks, endpoints: sourceEndpoints, errorBounds: sourceErrorBounds } = source;
  const sticks = new Int32Array(segmentIndexes.length);
  const endpoints = new Float64Array(4 * segmentIndexes.length);
  const errorBounds = new Float64Array(segmentIndexes.length);
  for (let k = 0; k < segmentIndexes.length; k++) {
    const i = segmentIndexes[k];
    const x1 = sourceEndpoints[4 * i];
    const y1 = sourceEndpoints[4 * i + 1];
    const x2 = sourceEndpoints[4 * i + 2];
    const y2 = sourceEndpoints[4 * i + 3];
    const pad = sourceErrorBounds[i];
    const u1 = x1 * cos + y1 * sin;
    const v1 = y1 * cos - x1 * sin;
    const u2 = x2 * cos + y2 * sin;
    const v2 = y2 * cos - x2 * sin;
    const startTrim = Math.max(
      getEntryFraction(u1, u2, minU - pad, maxU + pad),
      getEntryFraction(v1, v2, minV - pad, maxV + pad),
    );
    const endTrim = Math.max(
      getEntryFraction(u2, u1, minU - pad, maxU + pad),
      getEntryFraction(v2, v1, minV - pad, maxV + pad),
    );
    sticks[k] = sourceSticks[i];
    errorBounds[k] = ERROR_GROWTH * pad;
    endpoints[4 * k] = x1 + startTrim * (x2 - x1);
    endpoints[4 * k + 1] = y1 + startTrim * (y2 - y1);
    endpoints[4 * k + 2] = x2 + endTrim * (x1 - x2);
    endpoints[4 * k + 3] = y2 + endTrim * (y1 - y2);
  }
  return { sticks, endpoints, errorBounds };
}
