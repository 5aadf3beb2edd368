import { type AdjacencyList, getNeighbors, transposeAdjacencyList } from "../../graph/adjacency-list.ts";
import { APART, classifyIntersection } from "../intersection.ts";
import { clipToCell } from "./clip.ts";
import { type ClippedSegments, chooseLayout, clampToRange, type GridLayout, getSampleIndex } from "./layout.ts";
import { createUnclippedSegments, rasterizeSegments, resizeArray } from "./rasterize.ts";
import { chooseSplitLayout } from "./split.ts";

/** Sticks in the cells of a uniform grid, whose overfull cells are subdivided. Intersecting sticks always share a cell. */
export interface Grid {
  /** The layout before any subdivision. */
  layout: GridLayout;
  isSubdivided: boolean;
  /** Both lists are ascending. */
  cellsByStick: AdjacencyList;
  sticksByCell: AdjacencyList;
}

/** The root grid or a subgrid. */
interface Region {
  layout: GridLayout;
  segments: ClippedSegments;
  /** Both lists identify a stick by its index in `segments`. */
  cellsBySegment: AdjacencyList;
  segmentsByCell: AdjacencyList;
  /** Ascending. */
  overfullCells: number[];
  depth: number;
  /** Whether it is split in two because no uniform layout is wide enough, which then holds for its halves too. */
  isNarrow?: boolean;
}

/** Cells per average stick length along an axis. Smaller cells need fewer pair tests but more entries per stick. */
const FINE_RESOLUTION = 3;
const COARSE_RESOLUTION = 1;
/** Gives FINE_RESOLUTION at about 1,000 sticks. */
const STICKS_PER_CUBED_RESOLUTION = 38;
/** A dense pile of more sticks exceeds the crossing limit, so extra cells would only delay its refusal. */
const MAX_DENSE_STICKS = 2 ** 14;
/** A cell with at most this many sticks is cheaper to search than to subdivide. */
const MAX_CELL_OCCUPANCY = 64;
/** A narrow subgrid with fewer cells duplicates sticks more than it separates them. */
const MIN_SUBGRID_CELLS = 100;
const MAX_DEPTH = 24;
/** Memory bound: subdivision stops once the subgrids together hold this many entries per stick. */
const MAX_ENTRIES_PER_STICK = 64;
/** The number of pairs sampled in a cell to decide whether to subdivide it. */
const CELL_PROBE_COUNT = 32;
/** A cell that keeps more than this fraction of its region's sticks has hardly separated them. */
const STALLED_FRACTION = 0.75;

/** For a search of all pairs. Their count grows faster than the grid's entries, so the resolution rises with it. */
export function buildPairSearchGrid(endpoints: Float64Array): Grid {
  const stickCount = endpoints.length / 4;
  const resolution = clampToRange(
    Math.cbrt(stickCount / STICKS_PER_CUBED_RESOLUTION),
    FINE_RESOLUTION,
    2 * FINE_RESOLUTION,
  );
  return buildGrid(endpoints, stickCount <= MAX_DENSE_STICKS ? resolution : FINE_RESOLUTION);
}

export function buildGrid(endpoints: Float64Array, fineResolution: number = FINE_RESOLUTION): Grid {
  const segments = createUnclippedSegments(endpoints);
  const resolution = chooseResolution(endpoints, segments.sticks, fineResolution);
  let root = createRegion(endpoints, segments, chooseLayout(segments, resolution), 0);
  if (root.overfullCells.length === 0)
    return {
      layout: root.layout,
      isSubdivided: false,
      cellsByStick: root.cellsBySegment,
      sticksByCell: root.segmentsByCell,
    };
  if (hasStalledCell(root)) root = createRegion(endpoints, segments, mergeCells(root.layout), 0);
  const sticksByCell = listLeafCells(endpoints, root);
  return {
    layout: root.layout,
    isSubdivided: true,
    cellsByStick: transposeAdjacencyList(sticksByCell, segments.sticks.length),
    sticksByCell,
  };
}

function createRegion(endpoints: Float64Array, segments: ClippedSegments, layout: GridLayout, depth: number): Region {
  const cellsBySegment = rasterizeSegments(layout, segments);
  const segmentsByCell = transposeAdjacencyList(cellsBySegment, layout.cols * layout.rows);
  const overfullCells = depth < MAX_DEPTH ? findOverfullCells(endpoints, segments.sticks, segmentsByCell) : [];
  return { layout, segments, cellsBySegment, segmentsByCell, overfullCells, depth };
}

/** Whether the cells duplicate the sticks, and yet one of them keeps nearly all. */
const hasStalledCell = ({ segments: { sticks }, segmentsByCell, overfullCells }: Region): boolean =>
  segmentsByCell.neighbors.length > 2 * sticks.length &&
  overfullCells.some((cell) => getNeighbors(segmentsByCell, cell).length > STALLED_FRACTION * sticks.length);

const mergeCells = (layout: GridLayout): GridLayout => ({
  ...layout,
  cellWidth: layout.cols * layout.cellWidth,
  cellHeight: layout.rows * layout.cellHeight,
  cols: 1,
  rows: 1,
});

/**
 * Gives each overfull cell a subgrid with its own rotation and cell size, recursively. Lists the sticks of the remaining
 * cells that hold a pair.
 */
function listLeafCells(endpoints: Float64Array, root: Region): AdjacencyList {
  const leafOffsets = [0];
  let leafSticks = new Int32Array(0);
  let entryCount = 0;
  let remainingEntries = MAX_ENTRIES_PER_STICK * root.segments.sticks.length;
  // Breadth-first, so that no single region exhausts `remainingEntries` before the others are subdivided.
  const queue = [root];
  for (let region = queue.shift(); region; region = queue.shift()) {
    const { offsets, neighbors } = region.segmentsByCell;
    const { overfullCells } = region;
    const { sticks } = region.segments;
    if (entryCount + neighbors.length > leafSticks.length)
      leafSticks = resizeArray(leafSticks, 2 * (entryCount + neighbors.length));
    for (let cell = 0, overfullIndex = 0; cell < offsets.length - 1; cell++) {
      if (overfullIndex < overfullCells.length && cell === overfullCells[overfullIndex] && remainingEntries >= 0) {
        const subregion = subdivideCell(endpoints, region, cell);
        remainingEntries -= subregion.segmentsByCell.neighbors.length;
        queue.push(subregion);
        overfullIndex++;
      } else if (offsets[cell + 1] - offsets[cell] > 1) {
        for (let i = offsets[cell], end = offsets[cell + 1]; i < end; i++)
          leafSticks[entryCount++] = sticks[neighbors[i]];
        leafOffsets.push(entryCount);
      }
    }
  }
  return { offsets: new Int32Array(leafOffsets), neighbors: leafSticks.subarray(0, entryCount) };
}

/** Uses a uniform layout, or a binary split if that layout is too narrow or the subdivision has stalled. */
function subdivideCell(endpoints: Float64Array, parent: Region, cell: number): Region {
  const segments = clipToCell(parent.layout, cell, parent.segments, getNeighbors(parent.segmentsByCell, cell));
  const createSubregion = (layout: GridLayout): Region => createRegion(endpoints, segments, layout, parent.depth + 1);
  const inheritedSplit = parent.isNarrow && chooseSplitLayout(segments);
  if (inheritedSplit) return { ...createSubregion(inheritedSplit), isNarrow: true };

  const count = segments.sticks.length;
  const layout = chooseLayout(segments, chooseResolution(endpoints, segments.sticks, FINE_RESOLUTION));
  const { cols, rows } = layout;
  const isNarrow = Math.min(cols, rows) < 3 && cols * rows < Math.min(MIN_SUBGRID_CELLS, count / 3);
  const isStalled = count > STALLED_FRACTION * parent.segments.sticks.length;
  const split = (isNarrow || isStalled) && chooseSplitLayout(segments);
  return split ? { ...createSubregion(split), isNarrow } : createSubregion(layout);
}

/** Fine cells are faster when intersections are frequent, and visualize better for small piles. */
function chooseResolution(endpoints: Float64Array, sticks: Int32Array, fineResolution: number): number {
  const isFine =
    sticks.length <= MAX_CELL_OCCUPANCY ||
    hasFrequentIntersections(endpoints, sticks.length, (i) => sticks[i], Math.min(sticks.length / 4, 1000));
  return isFine ? fineResolution : COARSE_RESOLUTION;
}

/** Cells above MAX_CELL_OCCUPANCY in which few pairs intersect. Where many intersect, subdivision saves few tests. */
function findOverfullCells(endpoints: Float64Array, sticks: Int32Array, segmentsByCell: AdjacencyList): number[] {
  const { offsets } = segmentsByCell;
  const isDenselyCrossed = (members: Int32Array): boolean =>
    hasFrequentIntersections(endpoints, members.length, (i) => sticks[members[i]], CELL_PROBE_COUNT);
  const overfullCells: number[] = [];
  for (let cell = 0; cell < offsets.length - 1; cell++) {
    if (offsets[cell + 1] - offsets[cell] > MAX_CELL_OCCUPANCY && !isDenselyCrossed(getNeighbors(segmentsByCell, cell)))
      overfullCells.push(cell);
  }
  return overfullCells;
}

/** Whether at least 3 of `probeCount` sampled pairs of the `count` sticks intersect. */
function hasFrequentIntersections(
  endpoints: Float64Array,
  count: number,
  getStick: (index: number) => number,
  probeCount: number,
): boolean {
  for (let k = 1, intersectionCount = 0; k <= probeCount; k++) {
    const a = getStick(getSampleIndex(k, count));
    const b = getStick(getSampleIndex(k, count, Math.SQRT2));
    if (a !== b && classifyIntersection(endpoints, a, b) !== APART && ++intersectionCount === 3) return true;
  }
  return false;
}
