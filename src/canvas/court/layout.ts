import { type Court, NO_CELL } from "../../core/hopscotch/court.ts";
import { clamp, getVisibleBounds, type Point, type Size, toWorld, type ViewTransform } from "../camera.ts";
import { getBoardTheme } from "../theme.ts";
import type { CameraBounds } from "../Viewport.tsx";
import { type ArrayShape, computeLaneMetrics, type LaneMetrics, NO_ARRAYS, sumRowHeights } from "./lane-metrics.ts";

/** Cell geometry, in pixels at scale 1. A lane wraps into rows. On a grid, the lane's metrics are 0. */
export interface Layout extends LaneMetrics {
  isLane: boolean;
  cellCount: number;
  rowCount: number;
  pitchY: number;
  cellWidth: number;
  /** The height of `cell` relative to the highest cell, in [0, 1]. Undefined if every height is 0. */
  getRelativeHeight?(cell: number): number;
}

const GRID_PITCH_PX = 60;
const GRID_GAP_PX = 6;
const GRID_MARGIN_PX = 10;
/** The cells of a grid with at most this many rows are widened to use the board's width. */
const MAX_WIDENED_ROW_COUNT = 12;
const MAX_GRID_ASPECT_RATIO = 2.2;
/** Below this scale a grid's values are illegible. */
const MIN_GRID_SCALE = 0.42;
/** The space above a scrolling lane for its minimap. `board.css` moves the surface down by as much. */
const MINIMAP_HEIGHT_PX = 34;
/** The elevation of height 0, which leaves room for the height's label. */
const MIN_ELEVATION_PX = 18;
/** Lower bound on the height that is drawn at full scale, so that a height of 1 is drawn small. */
const MIN_FULL_SCALE_HEIGHT = 4;

function createHeightScale(heights?: Uint16Array): Layout["getRelativeHeight"] {
  const maxHeight = heights?.reduce((max, height) => Math.max(max, height), 0);
  if (!heights || !maxHeight) return undefined;
  return (cell) => heights[cell] / Math.max(MIN_FULL_SCALE_HEIGHT, maxHeight);
}

export function computeLayout(
  { rows, cols, size, terrain }: Pick<Court, "rows" | "cols" | "size" | "terrain">,
  { width, height }: Size,
  arrays: ArrayShape = NO_ARRAYS,
): Layout {
  const getRelativeHeight = createHeightScale(terrain?.heights);
  if (rows > 1) {
    const aspectRatio = rows > MAX_WIDENED_ROW_COUNT ? 1 : (0.9 * width * rows) / (height * cols);
    const pitchX = GRID_PITCH_PX * clamp(aspectRatio, 1, MAX_GRID_ASPECT_RATIO);
    return {
      isLane: false,
      cellCount: size,
      cellsPerRow: cols,
      rowCount: rows,
      pitchX,
      pitchY: GRID_PITCH_PX,
      cellWidth: pitchX - GRID_GAP_PX,
      cellHeight: GRID_PITCH_PX - GRID_GAP_PX,
      maxArcHeight: 0,
      maxElevation: 0,
      pathHeight: 0,
      entryHeight: 0,
      arrayCount: 0,
      nameWidth: 0,
      getRelativeHeight,
    };
  }
  const { scale } = getBoardTheme();
  const metrics = computeLaneMetrics(
    { cellCount: size, hasTerrain: terrain !== undefined, hasHeights: getRelativeHeight !== undefined, arrays },
    { width: width / scale, height: height / scale },
  );
  return {
    ...metrics,
    isLane: true,
    cellCount: size,
    rowCount: Math.ceil(size / metrics.cellsPerRow),
    pitchY: sumRowHeights(metrics, metrics.arrayCount),
    cellWidth: metrics.pitchX - clamp(0.1 * metrics.pitchX, 4, 8),
    getRelativeHeight,
  };
}

/** The distance that `cell` is raised above its row's baseline. */
export const getElevation = ({ maxElevation, getRelativeHeight }: Layout, cell: number): number =>
  maxElevation > 0 && getRelativeHeight
    ? MIN_ELEVATION_PX + (maxElevation - MIN_ELEVATION_PX) * getRelativeHeight(cell)
    : 0;

export const getRow = ({ cellsPerRow }: Layout, cell: number): number => Math.floor(cell / cellsPerRow);

/** The center of `cell` in world coordinates. With `row`, extrapolated along that row beyond its ends. */
export const getCellCenter = (layout: Layout, cell: number, row: number = getRow(layout, cell)): Point => ({
  x: (cell - row * layout.cellsPerRow) * layout.pitchX,
  y: row * layout.pitchY - getElevation(layout, cell),
});

/** The center of the entry of `cell` in the array at `arrayIndex`, in world coordinates. */
export const getEntryCenter = (layout: Layout, cell: number, arrayIndex: number): Point => ({
  x: getCellCenter(layout, cell).x,
  y:
    getRow(layout, cell) * layout.pitchY +
    layout.cellHeight / 2 +
    layout.pathHeight +
    (arrayIndex + 0.5) * layout.entryHeight,
});

/** The world y of the top of row 0, including its arcs. Each row extends `pitchY` down from its top. */
const getTopEdge = ({ isLane, pitchY, cellHeight, maxArcHeight, maxElevation }: Layout): number =>
  isLane ? -cellHeight / 2 - maxElevation - maxArcHeight : -pitchY / 2;

/** The world bounds of `cell` with its arcs and array entries. */
export const getColumnBox = (layout: Layout, cell: number): Point & Size => ({
  x: getCellCenter(layout, cell).x,
  y: getTopEdge(layout) + (getRow(layout, cell) + 0.5) * layout.pitchY,
  width: layout.pitchX,
  height: layout.pitchY,
});

/** The cell at the screen point `position`, or NO_CELL. With `includesEntries`, an array entry counts as its cell. */
export function findCellAt(layout: Layout, transform: ViewTransform, position: Point, includesEntries = true): number {
  const { x, y } = toWorld(transform, position);
  const [col, row] = [Math.round(x / layout.pitchX), Math.floor((y - getTopEdge(layout)) / layout.pitchY)];
  const cell = row * layout.cellsPerRow + col;
  const isInBounds = col >= 0 && col < layout.cellsPerRow && row >= 0 && cell < layout.cellCount;
  // A lane's cell is picked anywhere in its column of the profile, so that a horizontal drag covers every cell.
  const offsetY = y - getTopEdge(layout) - row * layout.pitchY;
  const bottom = layout.pitchY - (includesEntries ? 0 : layout.arrayCount * layout.entryHeight);
  return isInBounds && offsetY >= layout.maxArcHeight - 16 && offsetY <= bottom ? cell : NO_CELL;
}

export interface CellRange {
  firstRow: number;
  lastRow: number;
  firstCol: number;
  lastCol: number;
}

/** The visible rows and columns, inclusive; empty if the court is off screen. */
export function getVisibleRange(layout: Layout, transform: ViewTransform): CellRange {
  const { pitchX, pitchY, cellsPerRow, rowCount } = layout;
  const { minX, maxX, minY, maxY } = getVisibleBounds(transform);
  return {
    firstRow: Math.max(0, Math.floor((minY - getTopEdge(layout)) / pitchY)),
    lastRow: Math.min(rowCount - 1, Math.floor((maxY - getTopEdge(layout)) / pitchY)),
    firstCol: Math.max(0, Math.round(minX / pitchX)),
    lastCol: Math.min(cellsPerRow - 1, Math.round(maxX / pitchX)),
  };
}

export function visitCells({ cellsPerRow, cellCount }: Layout, range: CellRange, visit: (cell: number) => void): void {
  for (let row = range.firstRow; row <= range.lastRow; row++) {
    const lastCell = Math.min(cellCount - 1, row * cellsPerRow + range.lastCol);
    for (let cell = row * cellsPerRow + range.firstCol; cell <= lastCell; cell++) visit(cell);
  }
}

/** Whether a lane is too long to pan without a minimap, and `size` has room for one. */
export const hasMinimap = (layout: Layout, size: Size): boolean =>
  layout.isLane &&
  layout.rowCount > 4 &&
  layout.rowCount * layout.pitchY * getBoardTheme().scale > size.height &&
  (layout.pitchY + MINIMAP_HEIGHT_PX) * getBoardTheme().scale <= size.height;

/** The part of `size` that is left for the canvas under the minimap. */
export const getSurfaceSize = (layout: Layout, size: Size): Size =>
  hasMinimap(layout, size) ? { ...size, height: size.height - MINIMAP_HEIGHT_PX * getBoardTheme().scale } : size;

/** If the fitted court would be illegible, `initialCamera` is zoomed in on the first cell. */
export function computeCourtCameraBounds(layout: Layout, size: Size): CameraBounds {
  const { isLane, pitchX, pitchY, cellsPerRow, rowCount, nameWidth } = layout;
  const themeScale = getBoardTheme().scale;
  const [left, top] = [-pitchX / 2 - nameWidth, getTopEdge(layout)];
  const [width, height] = [nameWidth + cellsPerRow * pitchX, rowCount * pitchY];
  const margin = isLane ? 0 : GRID_MARGIN_PX;
  const getFittedScale = (pixels: number, extent: number): number => Math.max(40, pixels - 2 * margin) / extent;
  const scale = Math.min(
    getFittedScale(size.width, width),
    getFittedScale(size.height, height),
    (isLane ? 1 : 1.8) * themeScale,
  );
  const fittedCamera = { x: left + width / 2, y: top + height / 2, scale };
  const zoom = (isLane ? 1 : 0.75) * themeScale;
  const topLeftCamera = {
    x: Math.min(fittedCamera.x, left + (size.width / 2 - margin) / zoom),
    y: Math.min(fittedCamera.y, top + (size.height / 2 - margin) / zoom),
    scale: zoom,
  };
  const initialCamera = scale >= (isLane ? 1 : MIN_GRID_SCALE) * themeScale ? fittedCamera : topLeftCamera;
  const minScale = isLane ? 0.2 : scale / 2;
  return {
    yDirection: 1,
    initialCamera,
    fitCamera: scale >= minScale ? fittedCamera : initialCamera,
    scaleRange: [minScale, 4 * themeScale],
  };
}
