import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  buildPosition,
  createBitmaskModel,
  createTossSetups,
  generatePileSetups,
  LARGE_SETUP,
  memoizeByKey,
  type PileSetup,
  playOrder,
  solveAndVerifyTrace,
} from "../../../testing/pile-search.ts";
import { solveGreedy } from "../greedy/solve.ts";
import { type Answer, findMinFeedbackVertexSet } from "./solve.ts";

/** Returns the minimum forced count by trying every stick whenever none is free. */
function solveByBruteForce(setup: PileSetup): number {
  const { initialMask, listSticks, listFreeSticks } = createBitmaskModel(buildPosition(setup));
  const getMinForcedCount = memoizeByKey((mask): number => {
    if (mask === 0) return 0;
    const [free] = listFreeSticks(mask);
    if (free !== undefined) return getMinForcedCount(mask ^ (1 << free));
    return 1 + Math.min(...listSticks(mask).map((stick) => getMinForcedCount(mask ^ (1 << stick))));
  });
  return getMinForcedCount(initialMask);
}

function expectLegalAnswer(setup: PileSetup, answer: Answer): void {
  const { finalPosition, forced } = playOrder(setup, answer.pulled);
  expect([finalPosition.remainingCount, forced, forced.length]).toEqual([0, answer.forced, answer.forcedCount]);
  const greedy = solveGreedy(buildPosition(setup), { prefer: "pressure", force: true });
  expect(answer.forcedCount).toBeLessThanOrEqual(greedy.forced.length);
}

function expectOptimalAnswer(setup: PileSetup): void {
  const answer = solveAndVerifyTrace(setup, findMinFeedbackVertexSet);
  expect(answer).toMatchObject({ forcedCount: solveByBruteForce(setup), proven: true });
  expectLegalAnswer(setup, answer);
}

test("equals brute force on small piles", () => {
  return fc.assert(fc.property(generatePileSetups(12), expectOptimalAnswer), { seed: 1, numRuns: 300 });
});

test("equals brute force on components large enough for the degree-1 rule", () => {
  for (let seed = 0; seed < 4; seed++)
    expectOptimalAnswer({ seed, count: 17, tableSize: 1.5, isFlat: seed === 0, wovenFraction: 0.5 });
});

test("proves optimality for 41 sticks, flat or woven", () => {
  for (const setup of createTossSetups(41).flatMap((toss) => [
    { ...toss, isFlat: true },
    { ...toss, wovenFraction: 0.5 },
  ])) {
    const answer = findMinFeedbackVertexSet(buildPosition(setup));
    expect(answer.proven).toBe(true);
    expectLegalAnswer(setup, answer);
  }
});

test.each([0, 5_000, 20_000])("returns a legal, unproven order with a work budget of %i", (workBudget) => {
  const setup = { seed: 5, count: 60, tableSize: 3, wovenFraction: 0.5 };
  const answer = solveAndVerifyTrace(setup, (position, trace) => findMinFeedbackVertexSet(position, trace, workBudget));
  expect(answer.proven).toBe(false);
  expectLegalAnswer(setup, answer);
});

test("a large pile is proven when stacked, and cleared unproven when flat", () => {
  expect(findMinFeedbackVertexSet(buildPosition(LARGE_SETUP))).toMatchObject({ forcedCount: 0, proven: true });
  const flatSetup = { ...LARGE_SETUP, isFlat: true };
  const answer = findMinFeedbackVertexSet(buildPosition(flatSetup));
  expect(answer.proven).toBe(false);
  expectLegalAnswer(flatSetup, answer);
});
