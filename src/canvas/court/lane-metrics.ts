import { clamp, type Size } from "../camera.ts";

/** The arrays that an algorithm shows under a lane. */
export interface ArrayShape {
  count: number;
  /** The first `requiredCount` arrays are shown even if the lane then scrolls. */
  requiredCount: number;
  /** The digits that an entry must hold. */
  digitCount: number;
}

export const NO_ARRAYS: ArrayShape = { count: 0, requiredCount: 0, digitCount: 0 };

/** The heights of the parts of one row of a lane, from top to bottom, in pixels at scale 1. */
export interface RowHeights {
  /** The maximum height of an arc above the cells. */
  maxArcHeight: number;
  /** The maximum distance that a cell is raised above its row's baseline; 0 without heights. */
  maxElevation: number;
  cellHeight: number;
  /** The strip between the cells and the arrays, in which paths are drawn. */
  pathHeight: number;
  /** The pitch of the arrays. */
  entryHeight: number;
}

export interface LaneMetrics extends RowHeights {
  cellsPerRow: number;
  pitchX: number;
  /** The number of arrays that are shown. */
  arrayCount: number;
  /** The width of the column of array names, left of the cells. */
  nameWidth: number;
}

export interface LaneContent {
  cellCount: number;
  hasTerrain: boolean;
  hasHeights: boolean;
  arrays: ArrayShape;
}

const MIN_PITCH_PX = 33;
/** The pitch of a lane that scrolls: the size of a touch target. */
const SCROLLING_PITCH_PX = 46;
const PREFERRED_PITCH_PX = 56;
const MAX_PITCH_PX = 112;
const DIGIT_WIDTH_PX = 6.8;
/** A wrapped lane breaks arcs, so its score is multiplied by this. */
const WRAP_PENALTY = 0.75;
/** A scrolling lane's rows are this factor higher than their minimum. */
const SCROLLING_HEIGHT_FACTOR = 1.35;
/** The ratio of a row's preferred height to its minimum. */
const PREFERRED_HEIGHT_FACTOR = 1.6;
const LANE_MARGIN_PX = 4;

export const sumRowHeights = (heights: RowHeights, arrayCount: number): number =>
  heights.maxArcHeight +
  heights.maxElevation +
  heights.cellHeight +
  heights.pathHeight +
  arrayCount * heights.entryHeight;

const getMinHeights = ({ hasTerrain, hasHeights }: LaneContent): RowHeights => ({
  maxArcHeight: 30,
  maxElevation: hasHeights ? 40 : 0,
  cellHeight: hasTerrain ? 38 : 30,
  pathHeight: 10,
  entryHeight: 18,
});

/** Grows the parts from their minimum in proportion until they fill `rowHeight`. Arcs take what the rest cannot. */
function computeRowHeights(content: LaneContent, arrayCount: number, pitchX: number, rowHeight: number): RowHeights {
  const minHeights = getMinHeights(content);
  const factor = Math.max(1, rowHeight / sumRowHeights(minHeights, arrayCount));
  const heights = {
    maxArcHeight: 0,
    maxElevation: Math.min(170, factor * minHeights.maxElevation),
    cellHeight: clamp(1.1 * pitchX, minHeights.cellHeight, factor * minHeights.cellHeight),
    pathHeight: Math.min(26, factor * minHeights.pathHeight),
    entryHeight: clamp(0.5 * pitchX + 4, minHeights.entryHeight, (1 + 0.6 * (factor - 1)) * minHeights.entryHeight),
  };
  const maxArcHeight = clamp(rowHeight - sumRowHeights(heights, arrayCount), minHeights.maxArcHeight, 2.4 * pitchX);
  return { ...heights, maxArcHeight };
}

/**
 * Wraps a lane so that all of it fits `size` with the most arrays and the largest cells.
 * If it does not fit with only its required arrays, its rows overflow the height; no part shrinks below its minimum.
 */
export function computeLaneMetrics(content: LaneContent, size: Size): LaneMetrics {
  const { cellCount, arrays } = content;
  const nameWidth = arrays.count > 0 ? clamp(0.075 * size.width, 56, 104) : 0;
  const digitCount = Math.max(arrays.digitCount, String(cellCount - 1).length);
  const minPitch = Math.max(MIN_PITCH_PX, DIGIT_WIDTH_PX * digitCount + 6);
  const width = Math.max(2 * minPitch, size.width - nameWidth - (size.width < 500 ? 12 : 32));
  const height = size.height - 2 * LANE_MARGIN_PX;
  const getMinRowHeight = (arrayCount: number): number => sumRowHeights(getMinHeights(content), arrayCount);
  function createMetrics(cellsPerRow: number, arrayCount: number, rowHeight: number): LaneMetrics {
    const pitchX = Math.min(MAX_PITCH_PX, width / cellsPerRow);
    return { cellsPerRow, pitchX, arrayCount, nameWidth, ...computeRowHeights(content, arrayCount, pitchX, rowHeight) };
  }

  for (let arrayCount = arrays.count; arrayCount >= arrays.requiredCount; arrayCount--) {
    const minRowHeight = getMinRowHeight(arrayCount);
    let best: { metrics: LaneMetrics; score: number } | undefined;
    for (let rowCount = 1; rowCount * minRowHeight <= height; rowCount++) {
      const cellsPerRow = Math.ceil(cellCount / rowCount);
      if (width / cellsPerRow < minPitch) continue;
      const metrics = createMetrics(cellsPerRow, arrayCount, height / rowCount);
      const heightScore = height / rowCount / (PREFERRED_HEIGHT_FACTOR * minRowHeight);
      const score = Math.min(metrics.pitchX / PREFERRED_PITCH_PX, heightScore, 1) * (rowCount > 1 ? WRAP_PENALTY : 1);
      if (!best || score > best.score) best = { metrics, score };
    }
    if (best) return best.metrics;
  }

  let arrayCount = arrays.count;
  while (arrayCount > arrays.requiredCount && getMinRowHeight(arrayCount) > height) arrayCount--;
  const maxCellsPerRow = Math.max(2, Math.floor(width / Math.max(minPitch, SCROLLING_PITCH_PX)));
  // Long lanes wrap at a multiple of 5 cells.
  const cellsPerRow = Math.min(cellCount, maxCellsPerRow - (maxCellsPerRow >= 10 ? maxCellsPerRow % 5 : 0));
  return createMetrics(
    cellsPerRow,
    arrayCount,
    Math.min(height, SCROLLING_HEIGHT_FACTOR * getMinRowHeight(arrayCount)),
  );
}
