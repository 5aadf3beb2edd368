import type { AdjacencyList } from "../../graph/adjacency-list.ts";
import { UNIT_ROUNDOFF } from "../orientation.ts";
import { type ClippedSegments, clampToRange, type GridLayout, MARGIN_CELLS } from "./layout.ts";
import { listStickIndexes } from "./order.ts";

// Relative error bounds for parsing a stick, and for rotating and rasterizing or clipping it once.
const POSITION_ERROR = 8 * UNIT_ROUNDOFF;
const LENGTH_ERROR = 128 * UNIT_ROUNDOFF;

/** Wraps the sticks in `endpoints` as segments and computes their error bounds. */
export function createUnclippedSegments(endpoints: Float64Array): ClippedSegments {
  const sticks = listStickIndexes(endpoints);
  const errorBounds = new Float64Array(sticks.length);
  for (let i = 0, offset = 0; i < errorBounds.length; i++, offset += 4) {
    const x = endpoints[offset];
    const y = endpoints[offset + 1];
    const length = Math.abs(endpoints[offset + 2] - x) + Math.abs(endpoints[offset + 3] - y);
    errorBounds[i] = POSITION_ERROR * (Math.abs(x) + Math.abs(y)) + LENGTH_ERROR * length;
  }
  return { sticks, endpoints, errorBounds };
}

/**
 * Conservative rasterization: lists every cell within each segment's error bound, so intersecting sticks always share a
 * cell. Cell indexes are row-major.
 */
export function rasterizeSegments(layout: GridLayout, { endpoints, errorBounds }: ClippedSegments): AdjacencyList {
  const { cos, sin, left, bottom, cols, rows } = layout;
  const scaleU = 1 / layout.cellWidth;
  const scaleV = 1 / layout.cellHeight;
  const maxRow = rows - 1;
  const maxCol = cols - 1;
  const offsets = new Int32Array(errorBounds.length + 1);
  let cells = new Int32Array(4 * errorBounds.length + cols + 2);
  let entryCount = 0;
  for (let i = 0; i < errorBounds.length; i++) {
    const offset = i << 2;
    const x = endpoints[offset];
    const y = endpoints[offset | 1];
    const dx = endpoints[offset | 2] - x;
    const dy = endpoints[offset | 3] - y;
    // The segment runs from (u, v) up by `rise` and sideways by `deltaU`.
    const signedRise = (dy * cos - dx * sin) * scaleV;
    const signedRun = (dx * cos + dy * sin) * scaleU;
    const isReversed = Number(signedRise < 0);
    const u = (x * cos + y * sin - left) * scaleU + isReversed * signedRun;
    const v = (y * cos - x * sin - bottom) * scaleV + isReversed * signedRise;
    const deltaU = (1 - 2 * isReversed) * signedRun;
    const rise = Math.abs(signedRise) + MARGIN_CELLS / 2;
    const inverseRise = 1 / rise;
    const padU = errorBounds[i] * scaleU + MARGIN_CELLS;
    const padV = errorBounds[i] * scaleV + MARGIN_CELLS;

    const firstRow = clampToRange(v - padV, 0, maxRow) | 0;
    const lastRow = clampToRange(v + rise + padV, 0, maxRow) | 0;
    let tEnter = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      // The segment parameters in [0, 1] at which it enters and exits this row.
      const tExit = row === lastRow ? 1 : Math.min((row + 1 + padV - v) * inverseRise, 1);
      const centerU = u + (deltaU * (tEnter + tExit)) / 2;
      const halfWidth = Math.abs(deltaU * (tExit - tEnter)) / 2 + padU;
      const firstCol = clampToRange(centerU - halfWidth, 0, maxCol) | 0;
      const colCount = (clampToRange(centerU + halfWidth, 0, maxCol) | 0) - firstCol + 1;
      if (entryCount + cols + 2 > cells.length) cells = resizeArray(cells, 2 * cells.length);
      const firstCell = Math.imul(row, cols) + firstCol;
      // Three cells are written whatever `colCount` is, because a loop of unpredictable length costs more.
      cells[entryCount] = firstCell;
      cells[entryCount + 1] = firstCell + 1;
      cells[entryCount + 2] = firstCell + 2;
      for (let k = 3; k < colCount; k++) cells[entryCount + k] = firstCell + k;
      entryCount += colCount;
      if (row === lastRow) break;
      tEnter = Math.max((row + 1 - padV - v) * inverseRise, 0);
    }
    offsets[i + 1] = entryCount;
  }
  return { offsets, neighbors: cells.subarray(0, entryCount) };
}

export function resizeArray(values: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const resized = new Int32Array(length);
  resized.set(values);
  return resized;
}
