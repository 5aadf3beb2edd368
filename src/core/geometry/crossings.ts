import type { Tracer } from "../trace/tracer.ts";
import { buildPairSearchGrid, type Grid } from "./grid/grid.ts";
import { sortPile } from "./grid/order.ts";
import { type CrossingPairs, type Crossings, IntersectionCollector, type TestStep } from "./intersection-collector.ts";
import { createIntersectionBuffer, filterIntersecting } from "./intersection-filter.ts";
import { translateToOrigin } from "./translation.ts";

export type { CrossingPairs, Crossings } from "./intersection-collector.ts";

export type GridSteps = TestStep & {
  /** The grid is built: every stick is bucketed into the cells that it passes through. */
  buildGrid: { cols: number; rows: number };
  /** The cells of `stick` are traversed to collect its neighbors, the later sticks in those cells. */
  collectNeighbors: { stick: number; neighborCount: number; testCount: number; crossingCount: number };
};
export type GridTrack = never;

/** Finds all intersecting pairs of sticks, testing only pairs that share a grid cell. */
export const findCrossingPairs = (endpoints: Float64Array, trace?: Tracer<GridSteps, GridTrack>): CrossingPairs =>
  collectCrossings(translateToOrigin(endpoints).endpoints, false, trace).buildPairs();

/** Like `findCrossingPairs`, with the intersection points. */
export function findCrossings(pileEndpoints: Float64Array, trace?: Tracer<GridSteps, GridTrack>): Crossings {
  const { endpoints, origin } = translateToOrigin(pileEndpoints);
  const crossings = collectCrossings(endpoints, true, trace).buildCrossings();
  for (const [axis, values] of [crossings.x, crossings.y].entries())
    if (origin[axis] !== 0) for (let i = 0; i < values.length; i++) values[i] += origin[axis];
  return crossings;
}

function collectCrossings(
  endpoints: Float64Array,
  keepsFractions: boolean,
  trace?: Tracer<GridSteps, GridTrack>,
): IntersectionCollector {
  const stickCount = endpoints.length / 4;
  const pile = sortPile(endpoints);
  const grid = buildPairSearchGrid(pile.endpoints);
  trace?.step("buildGrid", { cols: grid.layout.cols, rows: grid.layout.rows });

  const collector = new IntersectionCollector(pile, keepsFractions, trace);
  const neighbors = new NeighborFinder(grid, stickCount);
  for (let stick = 0; stick < stickCount; stick++) {
    const neighborCount = neighbors.collectNeighbors(stick);
    trace?.step("collectNeighbors", {
      stick: pile.originalIndexes?.[stick] ?? stick,
      neighborCount,
      testCount: collector.testCount,
      crossingCount: collector.count,
    });
    collector.testCandidates(stick, neighbors.sticks, neighborCount);
    trace?.reportProgress((stick + 1) / stickCount);
  }
  return collector;
}

/** Counts the intersecting pairs without storing them. Returns as soon as the count exceeds `maxCount`. */
export function countCrossings(pileEndpoints: Float64Array, maxCount: number): number {
  const { endpoints } = sortPile(translateToOrigin(pileEndpoints).endpoints);
  const stickCount = endpoints.length / 4;
  const neighbors = new NeighborFinder(buildPairSearchGrid(endpoints), stickCount);
  const buffer = createIntersectionBuffer(stickCount);
  let count = 0;
  for (let stick = 0; stick < stickCount && count <= maxCount; stick++)
    count += filterIntersecting(endpoints, stick, neighbors.sticks, neighbors.collectNeighbors(stick), buffer, 0);
  return count;
}

/** Collects the distinct sticks of higher index that share a cell with a stick. Takes the sticks in ascending order. */
class NeighborFinder {
  readonly sticks: Int32Array;
  /** Per stick, the last query stick that visited it. Deduplicates without clearing between queries. */
  private readonly lastVisitedBy: Int32Array;
  /** Per cell, the index in `sticksByCell.neighbors` of its first stick that has not been queried. */
  private readonly cursors: Int32Array;
  private readonly grid: Grid;

  constructor(grid: Grid, stickCount: number) {
    this.grid = grid;
    this.sticks = new Int32Array(stickCount);
    this.lastVisitedBy = new Int32Array(stickCount).fill(-1);
    this.cursors = grid.sticksByCell.offsets.slice();
  }

  /** Writes the neighbors of `stick` to `sticks` and returns their count. */
  collectNeighbors(stick: number): number {
    const { sticks, lastVisitedBy, cursors } = this;
    const { offsets: stickOffsets, neighbors: cells } = this.grid.cellsByStick;
    const { offsets: cellOffsets, neighbors: members } = this.grid.sticksByCell;
    let count = 0;
    for (let entry = stickOffsets[stick], lastEntry = stickOffsets[stick + 1]; entry < lastEntry; entry++) {
      const cell = cells[entry];
      for (let i = ++cursors[cell], end = cellOffsets[cell + 1]; i < end; i++) {
        // Branchless append: a duplicate is written, then overwritten.
        const other = members[i];
        sticks[count] = other;
        count = (count + Number(lastVisitedBy[other] !== stick)) | 0;
        lastVisitedBy[other] = stick;
      }
    }
    return count;
  }
}
