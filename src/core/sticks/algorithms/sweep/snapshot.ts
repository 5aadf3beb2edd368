import type { StepContext } from "../../../contracts/algorithm.ts";
import { computeIntersectionPoint } from "../../../geometry/intersection-point.ts";
import { EventPoints, normalizeStickDirections, sortEndpoints } from "../../../geometry/sweep/event-points.ts";
import type { Replay } from "../../../trace/replay.ts";
import { memoizeOnce } from "../../../util/memoize.ts";
import type { PileScene } from "../../scene.ts";
import { getRemainingSticks, type PairsAnswer } from "../../views/pair-test-views.ts";
import { COUNT_INDEXES, type SweepSteps, type SweepTrack } from "./solve.ts";

// Reads the sweep's state at the cursor from the tracks. Sticks are packed indexes, among the remaining sticks.

export type SweepContext = StepContext<PileScene, PairsAnswer, SweepTrack, SweepSteps>;
export type Point = [x: number, y: number];

interface SweepIndex {
  endpoints: Float64Array;
  /** Per stick of the pile, its packed index, or −1 if it is removed. */
  packedIndexes: Int32Array;
  points: EventPoints;
  getSortedEndpoints(): Int32Array;
  /** The answer's pairs as one linked list per stick `a`; −1 ends a list. */
  getPairLists(): { heads: Int32Array; links: Int32Array };
}

const indexCache = new WeakMap<PairsAnswer, SweepIndex>();

/** The lookup tables of a run, which do not depend on the cursor. */
export function getSweepIndex({ scene, answer }: SweepContext): SweepIndex {
  const index = indexCache.get(answer) ?? buildSweepIndex(scene, answer);
  indexCache.set(answer, index);
  return index;
}

function buildSweepIndex(scene: PileScene, { crossings, originalIndexes }: PairsAnswer): SweepIndex {
  const endpoints = normalizeStickDirections(getRemainingSticks(scene).endpoints);
  const packedIndexes = new Int32Array(scene.pile.count).fill(-1);
  for (let stick = 0; stick < originalIndexes.length; stick++) packedIndexes[originalIndexes[stick]] = stick;
  return {
    endpoints,
    packedIndexes,
    points: new EventPoints(endpoints),
    getSortedEndpoints: memoizeOnce(() => sortEndpoints(endpoints)),
    getPairLists: memoizeOnce(() => {
      const heads = new Int32Array(originalIndexes.length).fill(-1);
      const links = new Int32Array(crossings.count);
      for (let pair = 0; pair < crossings.count; pair++) {
        links[pair] = heads[crossings.a[pair]];
        heads[crossings.a[pair]] = pair;
      }
      return { heads, links };
    }),
  };
}

/** The index in the answer of the pair of `a` and `b`, or −1 unless it has been reported by the cursor. */
export function findReportedPair(context: SweepContext, a: number, b: number): number {
  const { heads, links } = getSweepIndex(context).getPairLists();
  let pair = heads[Math.min(a, b)] ?? -1;
  while (pair >= 0 && context.answer.crossings.b[pair] !== Math.max(a, b)) pair = links[pair];
  return pair < context.tracks.counts[COUNT_INDEXES.crossings] ? pair : -1;
}

/** The sticks of the status from bottom to top. */
export function listStatusSticks({ tracks: { nodeAbove, nodeStick } }: SweepContext): number[] {
  const sentinel = nodeStick.length - 1;
  const sticks: number[] = [];
  for (let node = nodeAbove[sentinel]; node !== sentinel; node = nodeAbove[node]) sticks.push(nodeStick[node]);
  return sticks;
}

/** `event` is an index of `EventPoints`. For a crossing, `a` and `b` are its sticks; for an endpoint, `b` is unused. */
export type SweepEvent = Pick<SweepSteps["advance"], "event" | "a" | "b">;

export function getEventPoint(context: SweepContext, { event, a, b }: SweepEvent): Point {
  const { endpoints, points } = getSweepIndex(context);
  return event < points.endpointCount
    ? [endpoints[2 * event], endpoints[2 * event + 1]]
    : computeIntersectionPoint(endpoints, a, b);
}

/** The queued crossings in sweep order. */
export function listQueuedCrossings(context: SweepContext, statusSticks: number[]): SweepEvent[] {
  const { points } = getSweepIndex(context);
  return statusSticks
    .flatMap((a, rank) => {
      const b = statusSticks[rank + 1];
      return context.tracks.isQueued[a] ? { event: points.setCrossing(a, b), a, b } : [];
    })
    .sort((first, second) => points.comparePoints(first.event, second.event));
}

/** The first `maxCount` events of the queue: the remaining endpoints merged with `crossings`. */
export function listNextEvents(context: SweepContext, crossings: SweepEvent[], maxCount: number): SweepEvent[] {
  const { points, getSortedEndpoints } = getSweepIndex(context);
  const start = context.tracks.counts[COUNT_INDEXES.poppedEndpoints];
  const endpointEvents = Array.from(getSortedEndpoints().subarray(start, start + maxCount), (event) => ({
    event,
    a: event >> 1,
    b: event >> 1,
  }));
  return [...endpointEvents, ...crossings.slice(0, maxCount)]
    .sort((first, second) => points.comparePoints(first.event, second.event))
    .slice(0, maxCount);
}

/** The latest step of `kind` up to the cursor whose fields satisfy `isMatch`, or 0. */
export function findMatchingStep<Kind extends keyof SweepSteps>(
  replay: Replay<SweepSteps>,
  kind: Kind,
  isMatch: (fields: SweepSteps[Kind]) => boolean,
): number {
  for (let step = replay.cursor; step > 0; step--) {
    const fields = replay.getFields(kind, step);
    if (fields && isMatch(fields)) return step;
  }
  return 0;
}
