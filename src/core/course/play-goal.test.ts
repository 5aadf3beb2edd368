import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findMinEnergyPath } from "../hopscotch/algorithms/dp/solve.ts";
import { prepareScene } from "../registry.ts";
import { parseScenario } from "../scenario/schema.ts";
import { applyPlayAnswer, getPlayAnswer, preparePlayScenario } from "./play-goal.ts";
import { createPlayGoal, findPlayHint, listPlayGoalKinds } from "./play-goal-solver.ts";
import { judgePlayGoal } from "./play-judge.ts";
import { findBestStonePlacement, withStone } from "./stone-placement.ts";

/** Stick 1 pins stick 0. Sticks 2 and 3 touch nothing. */
const PILE = {
  game: "sticks",
  sticks: [
    [0, 0, 2, 2],
    [0, 2, 2, 0],
    [4, 0, 4, 2],
    [6, 0, 6, 2],
  ],
  values: [20, 1, 18, 2],
};
const LANE = {
  game: "hopscotch",
  cells: 3,
  jumps: [
    [1, 1],
    [2, 1],
  ],
};
/** The cheapest path is 0, 1, 3. */
const GRID = { game: "hopscotch", rows: 2, cols: 2, jumps: [[1, 0]], costs: [0, 1, 5, 0] };

const judgeAnswer = (goal, raw, answer) => judgePlayGoal(goal, parseScenario(raw), { moves: [], ...answer });

describe("judgePlayGoal", () => {
  it.for([
    [[], { isFinished: false, isReached: false, value: 0, stars: 0 }],
    [[1, 0], { isFinished: true, isReached: true, value: 21, stars: 3 }],
    [[2, 3], { isFinished: true, isReached: false, value: 20, stars: 2 }],
    [[1, 3], { isFinished: true, isReached: false, value: 3, stars: 1 }],
    [[0, 2], { isFinished: true, isReached: false, value: 18, stars: 2 }],
  ])("scores the pulls %j", async ([moves, expected]) =>
    expect(await judgeAnswer({ kind: "score", target: 21 }, { ...PILE, pulls: 2 }, { moves })).toEqual(expected),
  );

  it("gives no stars to a hopper that runs out of budget, however few its jumps", async () =>
    expect(await judgeAnswer({ kind: "budget", target: 2 }, { ...LANE, budget: 1 }, { moves: [1] })).toEqual({
      isFinished: true,
      isReached: false,
      value: 1,
      stars: 0,
    }));

  it("gives no stars to stones that disconnect Finish", async () =>
    expect(await judgeAnswer({ kind: "stone", target: 5, stoneCount: 2 }, GRID, { stones: [1, 2] })).toMatchObject({
      isReached: false,
      stars: 0,
    }));

  it.for([
    [
      "more pulls than the limit",
      { kind: "score", target: 21 },
      { ...PILE, pulls: 2 },
      { moves: [1, 0, 2] },
      "No pulls are left",
    ],
    ["a stick that does not exist", { kind: "forced", target: 0 }, PILE, { moves: [9] }, "names stick 9"],
    ["an illegal jump", { kind: "energy", target: 2 }, LANE, { moves: [4] }, "No jump goes"],
    ["a forged move of the computer", { kind: "duel", target: 1 }, LANE, { moves: [2, 3, 4] }, "the computer plays 4"],
    ["a forced pull in a duel", { kind: "duel", target: 1 }, PILE, { moves: [0] }, "forces a stick"],
    ["too many stones", { kind: "stone", target: 5 }, GRID, { stones: [1, 2] }, "the goal allows 1"],
    ["stones for another goal", { kind: "energy", target: 1 }, GRID, { stones: [1] }, "the goal allows 0"],
    ["a stone on Start", { kind: "stone", target: 5 }, GRID, { stones: [0] }, "is Start"],
  ])("rejects %s", ([, goal, raw, answer, message]) => expect(judgeAnswer(goal, raw, answer)).rejects.toThrow(message));
});

describe("createPlayGoal", () => {
  it.for([
    [PILE, ["forced", "duel"]],
    [{ ...PILE, pulls: 2, moves: [2] }, ["score", "forced"]],
    [{ game: "sticks", seed: 1, count: 101 }, []],
    [{ game: "sticks", seed: 1, count: 5, rule: "physics" }, ["steady"]],
    [{ ...LANE, stones: [1], budget: 5 }, ["energy", "budget", "fetch", "stone", "duel"]],
    [{ ...GRID, backward: true, algo: "buckets" }, ["energy", "stone"]],
  ])("lists the kinds that fit %j", ([raw, expected]) =>
    expect(listPlayGoalKinds(parseScenario(raw))).toEqual(expected),
  );

  it("counts the moves that the page's scenario already has", async () =>
    expect(await createPlayGoal("score", parseScenario({ ...PILE, pulls: 2, moves: [2] }))).toEqual({
      kind: "score",
      target: 39,
    }));

  it("has the user play second if the page's scenario has one move", async () => {
    const scenario = parseScenario({ ...LANE, algo: "duel", moves: [2] });
    const goal = await createPlayGoal("duel", scenario);
    expect(preparePlayScenario(goal, scenario).view.computer).toEqual([1]);
    expect(await judgePlayGoal(goal, scenario, { moves: [4] })).toMatchObject({ isReached: true });
  });

  it.for([
    ["duel", { ...LANE, cells: 2 }, "cannot win"],
    ["energy", { ...LANE, blocked: [1, 2] }, "No move"],
    ["stone", { ...GRID, costs: [0, 1, 1, 0] }, "No stone raises"],
    ["steady", PILE, "cannot have"],
  ])("rejects a goal of kind %s that cannot be set", ([kind, raw, message]) =>
    expect(createPlayGoal(kind, parseScenario(raw))).rejects.toThrow(message),
  );
});

it("findPlayHint returns an optimal move, and nothing once the target is out of reach", async () => {
  const goal = { kind: "score", target: 21 };
  const start = preparePlayScenario(goal, parseScenario({ ...PILE, pulls: 2 }));
  expect(await findPlayHint({ goal, start, current: start })).toBe(1);
  const current = applyPlayAnswer(start, { moves: [2] });
  expect(getPlayAnswer(start, current)).toEqual({ moves: [2] });
  expect(await findPlayHint({ goal, start, current })).toBeUndefined();
});

it("findBestStonePlacement matches exhaustive search", async () => {
  const searchAllCells = (court, stoneCount, firstCell) => {
    let best = findMinEnergyPath(court, court.start).energy ?? -Infinity;
    for (let cell = firstCell; stoneCount > 0 && cell < court.finish; cell++)
      best = Math.max(best, searchAllCells(withStone(court, cell), stoneCount - 1, cell + 1));
    return best;
  };
  const costsArbitrary = fc.array(fc.nat(9), { minLength: 16, maxLength: 16 });
  const property = fc.asyncProperty(
    costsArbitrary,
    fc.integer({ min: 1, max: 3 }),
    fc.integer({ min: 1, max: 2 }),
    async (costs, stoneCount, jumpCount) => {
      const jumps = LANE.jumps.slice(0, jumpCount);
      const { court } = await prepareScene(parseScenario({ game: "hopscotch", rows: 4, cols: 4, costs, jumps }));
      const { energy, stones } = findBestStonePlacement(court, stoneCount);
      expect(energy).toBe(searchAllCells(court, stoneCount, 1));
      expect(findMinEnergyPath(stones.reduce(withStone, court), 0).energy).toBe(energy);
    },
  );
  await fc.assert(property, { seed: 1 });
});
