/** Grid geometry. Axes u and v are the world x and y axes, rotated. Border cells extend to infinity. */
export interface GridLayout {
  cos: number;
  sin: number;
  /** The minimum u (`left`) and v (`bottom`). */
  left: number;
  bottom: number;
  cellWidth: number;
  cellHeight: number;
  cols: number;
  rows: number;
}

/** The contents of a grid: each stick clipped to the grid's region. */
export interface ClippedSegments {
  /** Stick indexes, ascending. */
  sticks: Int32Array;
  /** x1, y1, x2, y2 per segment. */
  endpoints: Float64Array;
  /** Per segment, an upper bound on its rounding error relative to the exact decimal stick. */
  errorBounds: Float64Array;
}

/** Padding, in cells, for the rounding error of grid coordinates. */
export const MARGIN_CELLS = 1e-6;
const SAMPLE_SIZE = 48;
/** The extent and average length of more segments than this are estimated from a sample of this size. */
const MAX_MEASURED_COUNT = 1024;
/** Added to the cell budget so that a small pile gets enough cells to visualize. */
const EXTRA_CELL_COUNT = 24;
/** Alignment is 1 for parallel sticks and near 0 for uniform directions. Above this value the grid is rotated. */
const ALIGNMENT_THRESHOLD = 0.75;

/** The `k`-th index of a low-discrepancy sequence in [0, `count`), which avoids aliasing with periodic input. */
export function getSampleIndex(k: number, count: number, stride: number = 0.6180339887498949): number {
  const phase = k * stride;
  return Math.floor((phase - Math.floor(phase)) * count);
}

/** The offsets in `endpoints` of up to SAMPLE_SIZE of `count` segments. */
export function getSampleOffsets(count: number): number[] {
  const sampleOffsets: number[] = [];
  for (let k = 0; k < Math.min(count, SAMPLE_SIZE); k++)
    sampleOffsets.push(4 * (count > SAMPLE_SIZE ? getSampleIndex(k, count) : k));
  return sampleOffsets;
}

/**
 * A layout that covers the segments except for outliers. The average segment spans `resolution` cells along each axis,
 * subject to a budget of about one cell per two segments.
 */
export function chooseLayout({ endpoints, errorBounds }: ClippedSegments, resolution: number): GridLayout {
  const count = errorBounds.length;
  const sampleOffsets = getSampleOffsets(count);
  const angle = findDominantAngle(endpoints, sampleOffsets);
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const u = measureAxis(endpoints, errorBounds, sampleOffsets, cos, sin);
  const v = measureAxis(endpoints, errorBounds, sampleOffsets, -sin, cos);

  // A segment whose error bound is as large as the grid occupies every cell, so such segments reduce `maxCells`.
  let errorCoverage = 0;
  for (let i = 0; i < count; i++) {
    if (errorBounds[i] * count > u.size)
      errorCoverage += Math.min(1, errorBounds[i] / u.size) * Math.min(1, errorBounds[i] / v.size);
  }
  const maxCells = Math.ceil((count / 2 + EXTRA_CELL_COUNT) / (1 + errorCoverage));
  const scaleFactor = Math.min(1, Math.sqrt(maxCells / (u.segmentSpans * v.segmentSpans)) / resolution);
  // Rows cannot separate collinear sticks, so `minCols` keeps the cell width near the stick length.
  const minCols = Math.min(u.segmentSpans / 2, Math.sqrt(maxCells));
  const cols = Math.round(clampToRange(Math.max(minCols, resolution * u.segmentSpans * scaleFactor), 1, maxCells));
  const rows = Math.max(1, Math.round(Math.min(maxCells / cols, resolution * v.segmentSpans)));
  return { cos, sin, left: u.min, bottom: v.min, cellWidth: u.size / cols, cellHeight: v.size / rows, cols, rows };
}

/**
 * The dominant direction of the sampled segments, or 0. Angles are doubled before averaging because segments are
 * undirected, and quadrupled to detect two perpendicular directions, which one grid can also align with.
 */
function findDominantAngle(endpoints: Float64Array, sampleOffsets: number[]): number {
  let x = 0;
  let y = 0;
  let quadrupledX = 0;
  let quadrupledY = 0;
  for (const offset of sampleOffsets) {
    const dx = endpoints[offset + 2] - endpoints[offset];
    const dy = endpoints[offset + 3] - endpoints[offset + 1];
    const squaredLength = dx * dx + dy * dy || 1;
    const cos = (dx * dx - dy * dy) / squaredLength;
    const sin = (2 * dx * dy) / squaredLength;
    x += cos;
    y += sin;
    quadrupledX += cos * cos - sin * sin;
    quadrupledY += 2 * cos * sin;
  }
  if (Math.hypot(x, y) > ALIGNMENT_THRESHOLD * sampleOffsets.length) return Math.atan2(y, x) / 2;
  // Compared with SAMPLE_SIZE, not the actual count, because a few sticks may be perpendicular by chance.
  return Math.hypot(quadrupledX, quadrupledY) > ALIGNMENT_THRESHOLD * SAMPLE_SIZE
    ? Math.atan2(quadrupledY, quadrupledX) / 4
    : 0;
}

interface AxisExtent {
  min: number;
  size: number;
  /** `size` divided by the average projected segment length. */
  segmentSpans: number;
}

function measureAxis(
  endpoints: Float64Array,
  errorBounds: Float64Array,
  sampleOffsets: number[],
  axisX: number,
  axisY: number,
): AxisExtent {
  const projectPoint = (offset: number): number => endpoints[offset] * axisX + endpoints[offset + 1] * axisY;

  // Outlier fences around the trimmed sample prevent a distant stick from enlarging the grid.
  const sorted = new Float64Array(2 * sampleOffsets.length);
  for (let k = 0; k < sorted.length; k++) sorted[k] = projectPoint(sampleOffsets[k >> 1] + 2 * (k & 1));
  sorted.sort();
  const trimCount = sorted.length >> 4;
  const trimmedMin = sorted[trimCount] ?? 0;
  const trimmedMax = sorted[sorted.length - 1 - trimCount] ?? 0;
  const lowerFence = trimmedMin - (trimmedMax - trimmedMin);
  const upperFence = trimmedMax + (trimmedMax - trimmedMin);

  let min = trimmedMin;
  let max = trimmedMax;
  let totalLength = 0;
  const count = errorBounds.length;
  const measuredCount = Math.min(count, MAX_MEASURED_COUNT);
  for (let k = 0; k < measuredCount; k++) {
    const i = measuredCount < count ? getSampleIndex(k, count) : k;
    const start = clampToRange(projectPoint(4 * i), lowerFence, upperFence);
    const end = clampToRange(projectPoint(4 * i + 2), lowerFence, upperFence);
    if (start < min || end < min) min = Math.min(start, end);
    if (start > max || end > max) max = Math.max(start, end);
    totalLength += Math.abs(start - end) + clampToRange(2 * errorBounds[i], 0, trimmedMax - trimmedMin);
  }
  if (max === min) return { min, size: 1, segmentSpans: 1 };
  const coverage = (count / measuredCount) * (totalLength / (max - min));
  return { min, size: max - min, segmentSpans: Math.max(1, count / (1 + coverage)) };
}

// biome-ignore-start lint/complexity/useMathMinMax: NaN and −0 handling in Math.min/max slows rasterization.
export const clampToRange = (value: number, min: number, max: number): number =>
  value < min ? min : value > max ? max : value;
// biome-ignore-end lint/complexity/useMathMinMax: as above.
