import { buildGrid } from "../../../geometry/grid/grid.ts";
import { getSampleIndex } from "../../../geometry/grid/layout.ts";
import { listStickIndexes, selectEndpoints } from "../../../geometry/grid/order.ts";
import { APART, classifyIntersection } from "../../../geometry/intersection.ts";
import { translateToOrigin } from "../../../geometry/translation.ts";
import type { Tracer } from "../../../trace/tracer.ts";
import { findUpperBound } from "../../../trace/tree.ts";

export interface TopInput {
  endpoints: Float64Array;
  /** If true, intersecting sticks pin each other. */
  isFlat: boolean;
  /** The pairs, in either order, of which the earlier stick lies on top. */
  woven: readonly (readonly number[])[];
  /** Whether a lies on top of b although a < b. */
  isWoven(a: number, b: number): boolean;
  /** 1 for each removed stick. */
  isRemoved: Uint8Array;
}

export type TopSteps = {
  /** No stick that shares a grid cell with `stick` pins it. */
  free: { stick: number; testCount: number };
  /** `pinner` is the first pinning stick found; the remaining neighbors of `stick` are not tested. */
  pinned: { stick: number; pinner: number; testCount: number };
};
export type TopTrack = never;

/** One stick is sampled per this many sticks in a cell, before the linear scan. */
const STICKS_PER_SAMPLE = 64;
/** The approximate cost of building a grid, in probes per grid entry. */
const PROBES_PER_ENTRY = 8;

/** Returns the free sticks in ascending order. Scans from the top of the pile and stops at each stick's first pin. */
export function findFreeSticks(input: TopInput, trace?: Tracer<TopSteps, TopTrack>): number[] {
  const { isFlat, isWoven, isRemoved } = input;
  const { endpoints } = translateToOrigin(input.endpoints);
  const sticks = listStickIndexes(endpoints).filter((stick) => !isRemoved[stick]);
  const wovenPinners = groupWovenPinners(input);
  const lastTestedAgainst = new Int32Array(endpoints.length / 4).fill(-1);
  const free: number[] = [];
  let probeCount = 0;
  let testCount = 0;
  let lastPinner = -1;

  function testPin(other: number, stick: number): boolean {
    probeCount++;
    if (other === stick || lastTestedAgainst[other] === stick) return false;
    lastTestedAgainst[other] = stick;
    if (!isFlat && other > stick && isWoven(stick, other)) return false;
    testCount++;
    lastPinner = other;
    return classifyIntersection(endpoints, stick, other) !== APART;
  }

  /** Checks `sticks[highest]` down to `sticks[lowest]`, using a grid that excludes the sticks below `lowest`. */
  function checkRange(highest: number, lowest: number): void {
    const gridSticks = sticks.subarray(lowest);
    const isWholePile = 4 * gridSticks.length === endpoints.length;
    const { cellsByStick, sticksByCell } = buildGrid(isWholePile ? endpoints : selectEndpoints(endpoints, gridSticks));
    const { offsets, neighbors: members } = sticksByCell;

    function isPinnedByLater(stick: number, start: number, index: number, end: number): boolean {
      // Sample first: the adjacent sticks in a dense cell may all be parallel to this one.
      const first = isFlat ? start : index + 1;
      for (let k = 1; k * STICKS_PER_SAMPLE < end - first; k++)
        if (testPin(gridSticks[members[first + getSampleIndex(k, end - first)]], stick)) return true;
      for (let i = index + 1; i < end; i++) if (testPin(gridSticks[members[i]], stick)) return true;
      return false;
    }
    function isPinnedByEarlier(stick: number, start: number, index: number): boolean {
      for (let i = index - 1; i >= start; i--) if (testPin(gridSticks[members[i]], stick)) return true;
      return false;
    }
    /** Whether `isPinnedInCell` holds for a cell of `gridSticks[member]`, given the cell's range and its index there. */
    function isPinnedInAnyCell(member: number, isPinnedInCell: typeof isPinnedByLater): boolean {
      for (let entry = cellsByStick.offsets[member]; entry < cellsByStick.offsets[member + 1]; entry++) {
        const start = offsets[cellsByStick.neighbors[entry]];
        const end = offsets[cellsByStick.neighbors[entry] + 1];
        if (isPinnedInCell(gridSticks[member], start, findUpperBound(members, member, start, end) - 1, end))
          return true;
      }
      return false;
    }

    const maxProbes = PROBES_PER_ENTRY * Math.max(members.length, gridSticks.length);
    probeCount = 0;
    for (let i = highest; i >= lowest; i--) {
      const stick = sticks[i];
      const isPinned =
        isPinnedInAnyCell(i - lowest, isPinnedByLater) ||
        (isFlat
          ? isPinnedInAnyCell(i - lowest, isPinnedByEarlier)
          : wovenPinners.get(stick)?.some((pinner) => testPin(pinner, stick)));
      if (isPinned) {
        trace?.step("pinned", { stick, pinner: lastPinner, testCount });
      } else {
        free.push(stick);
        trace?.step("free", { stick, testCount });
      }
      trace?.reportProgress(1 - i / sticks.length);

      // Two crossing bundles make any single grid slow. After `maxProbes`, build a new grid for the upper half of the
      // remaining range.
      if (!isFlat && i > lowest && probeCount > maxProbes) {
        const middle = (lowest + i) >> 1;
        checkRange(i - 1, middle);
        i = middle;
      }
    }
    probeCount = 0;
  }

  checkRange(sticks.length - 1, 0);
  return free.reverse();
}

/** Maps each stick to the remaining earlier sticks that are woven over it. */
function groupWovenPinners({ woven, isRemoved }: TopInput): Map<number, number[]> {
  const pinnersByStick = new Map<number, number[]>();
  for (const [a, b] of woven) {
    const [earlier, later] = a < b ? [a, b] : [b, a];
    if (!pinnersByStick.has(later)) pinnersByStick.set(later, []);
    if (!isRemoved[earlier]) pinnersByStick.get(later)?.push(earlier);
  }
  return pinnersByStick;
}
