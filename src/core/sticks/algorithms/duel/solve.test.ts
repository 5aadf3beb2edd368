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
import { isFree } from "../../position.ts";
import { MAX_DEPTH } from "../search.ts";
import { type Answer, type MoveValue, solveDuel } from "./solve.ts";

/** Plain minimax over every clean pull. */
function solveByBruteForce(setup: PileSetup): { margin: number; worths: MoveValue[] } {
  const position = buildPosition(setup);
  const { initialMask, listFreeSticks } = createBitmaskModel(position);
  const evaluateMoves = (mask: number): MoveValue[] =>
    listFreeSticks(mask).map((stick) => ({
      stick,
      margin: position.pile.getValue(stick) - getMargin(mask ^ (1 << stick)),
    }));
  const getMargin = memoizeByKey((mask): number => {
    const margins = evaluateMoves(mask).map(({ margin }) => margin);
    return margins.length === 0 ? 0 : Math.max(...margins);
  });
  return { margin: getMargin(initialMask), worths: evaluateMoves(initialMask) };
}

function expectLegalAnswer(setup: PileSetup, answer: Answer): void {
  const { finalPosition, gains, forced } = playOrder(setup, answer.pulled);
  const margin = gains.reduce((sum, gain, moveIndex) => (moveIndex % 2 === 0 ? sum + gain : sum - gain), 0);
  expect([margin, forced]).toEqual([answer.margin, []]);
  expect(finalPosition.isRemoved.some((_, stick) => isFree(finalPosition, stick))).toBe(false);
}

test("equals brute force on small piles, for every first move", () => {
  const property = fc.property(generatePileSetups(13), (setup) => {
    const answer = solveAndVerifyTrace(setup, solveDuel);
    expect(answer).toMatchObject({ ...solveByBruteForce(setup), proven: true });
    expectLegalAnswer(setup, answer);
  });
  return fc.assert(property, { seed: 3, numRuns: 500 });
});

test("every pull of the principal variation is optimal", () => {
  for (const setup of createTossSetups(10)) {
    const { pulled } = solveDuel(buildPosition(setup));
    pulled.forEach((stick, moveIndex) => {
      const { margin, worths } = solveByBruteForce({ ...setup, removedSticks: pulled.slice(0, moveIndex) });
      expect(worths).toContainEqual({ stick, margin });
    });
  }
});

test("proves optimality for 20 sticks", () => {
  for (const setup of createTossSetups(20)) {
    const answer = solveDuel(buildPosition(setup));
    expect(answer.proven).toBe(true);
    expectLegalAnswer(setup, answer);
  }
});

test("returns a legal, unproven game and only exact move values when the work budget is exhausted", () => {
  const setup = { seed: 5, count: 16, tableSize: 8 };
  const { worths } = solveByBruteForce(setup);
  for (let workBudget = 0; ; workBudget += 4_000) {
    const answer = solveAndVerifyTrace(setup, (position, trace) => solveDuel(position, trace, workBudget));
    expectLegalAnswer(setup, answer);
    expect(worths).toEqual(expect.arrayContaining(answer.worths));
    expect(answer.proven).toBe(answer.worths.length === worths.length);
    if (answer.proven) break;
  }
});

test("a large pile is proven when nothing playable is pinned, and played greedily otherwise", () => {
  const flatSetup = { seed: 1, count: MAX_DEPTH + 1, tableSize: 100_000, isFlat: true };
  const { worths, proven } = solveDuel(buildPosition(flatSetup));
  expect([worths.length, proven]).toEqual([flatSetup.count, true]);
  for (const { stick, margin } of worths.slice(0, 6)) {
    const nextPosition = buildPosition({ ...flatSetup, removedSticks: [stick] });
    expect(margin).toBe(nextPosition.pile.getValue(stick) - solveDuel(nextPosition).margin);
  }

  const stackedAnswer = solveDuel(buildPosition(LARGE_SETUP));
  expect(stackedAnswer.proven).toBe(false);
  expectLegalAnswer(LARGE_SETUP, stackedAnswer);
});
