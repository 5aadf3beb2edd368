import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LimitError } from "../../../errors.ts";
import { listCrossings } from "../../../geometry/crossing-list.ts";
import { findCrossings } from "../../../geometry/crossings.ts";
import { SweepStatus } from "../../../geometry/sweep/status.ts";
import { withSeed } from "../../../testing/scenarios.ts";
import {
  clusteredPileArbitrary,
  createDegeneratePileArbitrary,
  generateEndpoints,
  toEndpoints,
} from "../../../testing/segments.ts";
import { Recorder } from "../../../trace/recorder.ts";
import { tossSticks } from "../../toss.ts";
import { testAllPairs } from "../all-pairs/solve.ts";
import { sweepCrossings } from "./solve.ts";

function expectSameCrossings(endpoints, findExpectedCrossings = testAllPairs) {
  expect(JSON.stringify(listCrossings(endpoints, sweepCrossings(endpoints)).slice())).toBe(
    JSON.stringify(listCrossings(endpoints, findExpectedCrossings(endpoints)).slice()),
  );
}

/** Sticks through one point in floating point, so that their crossings differ only by rounding errors. */
const nearlyConcurrentPileArbitrary = fc
  .tuple(
    fc.nat(),
    fc.constantFrom(0, 0.1, 1e6 / 3),
    fc.constantFrom(Math.PI, 1e-7, 1e-14),
    fc.constantFrom(0.5, 1.5707963),
  )
  .map(([seed, center, angleRange, minAngle]) =>
    generateEndpoints(seed, 20, (random) => {
      const angle = minAngle + angleRange * random();
      return [-1 - random(), 1 + random()].flatMap((radius) => [
        center + radius * Math.cos(angle),
        center + radius * Math.sin(angle),
      ]);
    }),
  );

test.each([
  ["degenerate", createDegeneratePileArbitrary(0, 30), 600],
  ["nearly concurrent", nearlyConcurrentPileArbitrary, 50],
  ["clustered", clusteredPileArbitrary, 8],
])("matches the all-pairs result on %s piles", async (_, arbitrary, runCount) => {
  await fc.assert(
    fc.property(arbitrary, (endpoints) => expectSameCrossings(endpoints)),
    withSeed(runCount),
  );
});

test("matches the grid result to the last digit on a pile that the grid reorders", () => {
  expectSameCrossings(tossSticks(1, 17_000, 600), findCrossings);
});

test("lists the pairs in sweep order", () => {
  const { a, b } = sweepCrossings(
    toEndpoints([
      [0, 0, 9, 0],
      [7, -1, 7, 1],
      [4, 0, 4, 0],
      [3, 0, 1, 0],
    ]),
  );
  expect([[...a], [...b]]).toEqual([
    [0, 0, 0],
    [3, 2, 1],
  ]);
});

test("throws a LimitError above the crossing limit", () => {
  expect(() => sweepCrossings(generateEndpoints(0, 3200, (_, i) => [-1, -i, 1, i]))).toThrow(LimitError);
});

test("records O(n + k) steps and writes while the status holds every stick", () => {
  const recorder = new Recorder();
  const endpoints = generateEndpoints(1, 2000, (random, i) => [random(), i, 9 + random(), i + 3 * random()]);
  const eventCount = 2 * 2000 + sweepCrossings(endpoints, recorder).count;
  const { kinds, addresses } = recorder.finish();
  expect(kinds.length).toBeGreaterThan(eventCount);
  expect(kinds.length).toBeLessThan(7 * eventCount);
  expect(addresses.length).toBeLessThan(10 * eventCount);
});

test("searches the status in O(log n) comparisons after sorted insertions and removals", () => {
  const stickCount = 2 ** 15;
  const status = new SweepStatus(stickCount);
  for (let stick = 0; stick < stickCount; stick++) status.insertStick(stick, stick === 0 ? status.sentinel : stick - 1);
  for (let stick = 1; stick < stickCount; stick += 2) status.removeStick(stick);
  for (let target = 1; target < stickCount; target += 64) {
    const visitedSticks = [];
    expect(status.findHighestStick((stick) => visitedSticks.push(stick) > 0 && stick < target)).toBe(target - 1);
    expect(visitedSticks.length).toBeLessThan(3 * Math.log2(stickCount));
  }
});
