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
import { getGreedyOrderByValue } from "../search.ts";
import { type Answer, findBestScore } from "./solve.ts";

const sumValues = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Returns the maximum score over all sequences of at most `maxPulls` clean pulls. */
function solveByBruteForce(setup: PileSetup, maxPulls: number): number {
  const position = buildPosition(setup);
  const { initialMask, listSticks, listFreeSticks } = createBitmaskModel(position);
  const getMaxScore = memoizeByKey((mask): number => {
    if (listSticks(initialMask ^ mask).length >= maxPulls) return 0;
    return Math.max(
      0,
      ...listFreeSticks(mask).map((stick) => position.pile.getValue(stick) + getMaxScore(mask ^ (1 << stick))),
    );
  });
  return getMaxScore(initialMask);
}

function expectLegalAnswer(setup: PileSetup, maxPulls: number, answer: Answer): void {
  const { gains, forced } = playOrder(setup, answer.pulled);
  expect([sumValues(gains), forced]).toEqual([answer.score, []]);
  expect(gains.length).toBeLessThanOrEqual(maxPulls);
  const position = buildPosition(setup);
  expect(answer.score).toBeGreaterThanOrEqual(
    sumValues(getGreedyOrderByValue(position).slice(0, maxPulls).map(position.pile.getValue)),
  );
}

test("equals brute force on small piles", () => {
  const pullLimits = fc.constantFrom(0, 1, 2, 3, 4, 5, 6, 8, 10, Infinity);
  const property = fc.property(generatePileSetups(16), pullLimits, (setup, maxPulls) => {
    const answer = solveAndVerifyTrace(setup, (position, trace) => findBestScore(position, maxPulls, trace));
    expect(answer).toMatchObject({ score: solveByBruteForce(setup, maxPulls), proven: true });
    expectLegalAnswer(setup, maxPulls, answer);
  });
  return fc.assert(property, { seed: 2, numRuns: 600 });
});

test("proves optimality for 41 sticks", () => {
  for (const setup of createTossSetups(41)) {
    for (const maxPulls of [5, 12, 20, 33]) {
      const answer = findBestScore(buildPosition(setup), maxPulls);
      expect(answer.proven).toBe(true);
      expectLegalAnswer(setup, maxPulls, answer);
    }
  }
});

test.each([0, 5_000, 50_000])("returns a legal, unproven order with a work budget of %i", (workBudget) => {
  const setup = { seed: 5, count: 200, tableSize: 12 };
  const answer = solveAndVerifyTrace(setup, (position, trace) => findBestScore(position, 50, trace, workBudget));
  expect(answer.proven).toBe(false);
  expectLegalAnswer(setup, 50, answer);
});

test("a large pile is proven with no pull limit, or when flat", () => {
  const unlimitedAnswer = findBestScore(buildPosition(LARGE_SETUP), Infinity);
  expect([unlimitedAnswer.pulled.length, unlimitedAnswer.proven]).toEqual([LARGE_SETUP.count, true]);
  expect(findBestScore(buildPosition({ ...LARGE_SETUP, isFlat: true }), 100).proven).toBe(true);
});
