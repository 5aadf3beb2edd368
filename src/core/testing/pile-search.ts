import * as fc from "fast-check";
import { expect } from "vitest";
import { findCrossings } from "../geometry/crossings.ts";
import { type SearchSteps, STAT_INDEX } from "../sticks/algorithms/search.ts";
import { createPile } from "../sticks/pile.ts";
import { Position } from "../sticks/position.ts";
import { tossSticks } from "../sticks/toss.ts";
import { Recorder } from "../trace/recorder.ts";
import { Replay } from "../trace/replay.ts";
import { memoizeOnce } from "../util/memoize.ts";
import { createSeededRandom } from "../util/random.ts";

export interface PileSetup {
  seed: number;
  count: number;
  tableSize: number;
  isFlat?: boolean;
  /** The probability that a crossing is woven. */
  wovenFraction?: number;
  values?: number[];
  removedSticks?: number[];
}

export const generatePileSetups = (maxCount: number): fc.Arbitrary<PileSetup> =>
  fc.integer({ min: 0, max: maxCount }).chain((count) =>
    fc.record({
      seed: fc.noBias(fc.nat()),
      count: fc.constant(count),
      tableSize: fc.constantFrom(1, 2, 3, 5, 8),
      isFlat: fc.constantFrom(false, false, false, true),
      wovenFraction: fc.constantFrom(0, 0.15, 0.5),
      values: fc.option(fc.array(fc.nat(30), { minLength: count, maxLength: count }), { nil: undefined }),
      removedSticks: fc.subarray([...Array(count).keys()], { maxLength: Math.min(count, 2) }),
    }),
  );

export function buildPosition({
  seed,
  count,
  tableSize,
  isFlat = false,
  wovenFraction = 0,
  values,
  removedSticks,
}: PileSetup): Position {
  const endpoints = tossSticks(seed, count, tableSize);
  const getCrossings = memoizeOnce(() => findCrossings(endpoints));
  const random = createSeededRandom(seed + 1);
  const { a, b, count: crossingCount } = getCrossings();
  const woven = Array.from({ length: wovenFraction > 0 ? crossingCount : 0 }, (_, index) => [
    a[index],
    b[index],
  ]).filter(() => random() < wovenFraction);
  return new Position(createPile(endpoints, getCrossings, isFlat, woven, values), removedSticks);
}

/** A brute-force model of a small position, built from its crossings. Sets of sticks are bitmasks. */
export function createBitmaskModel({ pile, isRemoved }: Position): {
  initialMask: number;
  listSticks: StickLister;
  listFreeSticks: StickLister;
} {
  const pinnerMasks: number[] = new Array(pile.count).fill(0);
  const { a, b, count } = pile.getCrossings();
  for (let index = 0; index < count; index++) {
    if (pile.isFlat || pile.isAbove(a[index], b[index])) pinnerMasks[b[index]] |= 1 << a[index];
    if (pile.isFlat || pile.isAbove(b[index], a[index])) pinnerMasks[a[index]] |= 1 << b[index];
  }
  const listSticks: StickLister = (mask) => [...pinnerMasks.keys()].filter((stick) => (mask >> stick) & 1);
  return {
    initialMask: isRemoved.reduce((mask, removedFlag, stick) => (removedFlag ? mask : mask | (1 << stick)), 0),
    listSticks,
    listFreeSticks: (mask) => listSticks(mask).filter((stick) => (pinnerMasks[stick] & mask) === 0),
  };
}
type StickLister = (mask: number) => number[];

/** Memoizes `compute`, which may call the returned function recursively. */
export function memoizeByKey(compute: (key: number) => number): (key: number) => number {
  const cache = new Map<number, number>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as number;
  };
}

/** Pulls the sticks in `order` from a new position, and checks that no stick is pulled twice. */
export function playOrder(
  setup: PileSetup,
  order: number[],
): { finalPosition: Position; gains: number[]; forced: number[] } {
  const finalPosition = buildPosition(setup);
  expect(new Set(order.filter((stick) => finalPosition.isRemoved[stick] === 0)).size).toBe(order.length);
  const forced: number[] = [];
  const gains = order.map((stick) => {
    if (finalPosition.inDegree[stick] > 0) forced.push(stick);
    return finalPosition.pullStick(stick);
  });
  return { finalPosition, gains, forced };
}

/** Solves with and without a tracer, and checks that the answers agree and that the trace ends on that answer. */
export function solveAndVerifyTrace<Answer extends { pulled: number[]; forced?: number[] }>(
  setup: PileSetup,
  solve: (position: Position, trace?: Recorder) => Answer,
): Answer {
  const answer = solve(buildPosition(setup));
  const recorder = new Recorder();
  expect(solve(buildPosition(setup), recorder)).toEqual(answer);
  const replay = new Replay<SearchSteps>(recorder.finish());
  const doneStep = replay.findLatestStep("done");
  const tracedPulls = answer.pulled.map((_, moveIndex) => replay.getFields("pull", doneStep + moveIndex + 1)?.stick);
  expect(tracedPulls).toEqual(answer.pulled);
  const { best, stats, mark } = replay.tracks;
  expect(Array.from(best.subarray(0, stats[STAT_INDEX.bestLength]))).toEqual(answer.forced ?? answer.pulled);
  expect([stats[STAT_INDEX.depth], mark.some(Boolean)]).toEqual([0, false]);
  return answer;
}

/** 24 setups of `count` sticks, with `tableSize` from 3 to 10. */
export const createTossSetups = (count: number): PileSetup[] =>
  Array.from({ length: 24 }, (_, seed) => ({ seed, count, tableSize: 3 + (seed % 8) }));

export const LARGE_SETUP: PileSetup = { seed: 1, count: 30_000, tableSize: 150 };
