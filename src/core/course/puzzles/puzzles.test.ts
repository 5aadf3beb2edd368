import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { formatLink } from "../../scenario/link.ts";
import { parseScenario } from "../../scenario/schema.ts";
import { createPlayGoal, solvePlayGoal } from "../play-goal-solver.ts";
import { getShortfall, judgePlayGoal } from "../play-judge.ts";
import { playBaseline } from "./baseline.ts";
import { getDailyPuzzleId, listPuzzles, loadPuzzle } from "./puzzles.ts";

/** The baseline solves this many puzzles at the start of each list. */
const TUTORIAL_COUNT = 2;
const KINDS = {
  sticks: ["duel", "forced", "score", "steady"],
  hopscotch: ["budget", "duel", "energy", "fetch", "stone"],
};
/** Shared links name only the date, so these hashes of the puzzles of 2027 must never change. */
const DAILY_HASHES = { sticks: "c9a16ac8a84481c7", hopscotch: "0c8b213e4305a436" };

const DATES = Array.from({ length: 365 }, (_, index) =>
  Temporal.PlainDate.from("2027-01-01").add({ days: index }).toString(),
);

async function checkPuzzle({ id, scenario: raw, goal, conclusion }, isTutorial = false) {
  const scenario = parseScenario(raw);
  const { baseline, ...provenGoal } = goal;
  expect(await createPlayGoal(goal.kind, scenario, goal.stoneCount), id).toEqual(provenGoal);
  const solution = await solvePlayGoal(goal.kind, scenario, goal.stoneCount);
  expect(await judgePlayGoal(goal, scenario, solution), id).toEqual({
    isFinished: true,
    isReached: true,
    value: goal.target,
    stars: 3,
  });

  const result = await judgePlayGoal(goal, scenario, await playBaseline(goal, scenario));
  expect(result, id).toMatchObject({ isFinished: true, isReached: isTutorial });
  if (baseline === undefined) expect(result.stars, id).toBe(0);
  else expect(result.value, id).toBe(baseline);
  if (baseline && !isTutorial) {
    expect(getShortfall(goal, baseline), id).toBeGreaterThan(0);
    for (const text of Object.values(conclusion)) expect(text, id).toContain(`**${Math.abs(baseline)}**`);
  }
}

describe.each(["sticks", "hopscotch"])("the puzzles of %s", (game) => {
  const puzzles = listPuzzles(game);

  it("are numbered from 1 to 20, and cover every kind of goal", () => {
    expect(puzzles.map(({ id }) => id)).toEqual(Array.from({ length: 20 }, (_, index) => `${game}-${index + 1}`));
    expect([...new Set(puzzles.map(({ goal }) => goal.kind))].sort()).toEqual(KINDS[game]);
  });

  it.for(puzzles)("$id has the solver's target, and the baseline's stated value", (puzzle) =>
    checkPuzzle(puzzle, puzzles.indexOf(puzzle) < TUTORIAL_COUNT),
  );

  it("include a year of distinct daily puzzles with proven targets that the baseline misses", async () => {
    const boards = [];
    for (const date of DATES) {
      const puzzle = await loadPuzzle(game, getDailyPuzzleId(date));
      await checkPuzzle(puzzle);
      boards.push(JSON.stringify([puzzle.scenario, puzzle.goal]));
    }
    expect(new Set(boards).size).toBe(DATES.length);
    expect(createHash("sha256").update(boards.join()).digest("hex").slice(0, 16)).toBe(DAILY_HASHES[game]);
  }, 240_000);

  it("have links without their board or moves", async () => {
    const { id, scenario, goal } = puzzles[0];
    const { moves } = await solvePlayGoal(goal.kind, parseScenario(scenario));
    expect(
      await formatLink(parseScenario({ ...scenario, moves, mode: "puzzles", puzzle: id, stars: 3, goal: true })),
    ).toBe(`v=1&game=${game}&mode=puzzles&puzzle=${id}&stars=3&end=1`);
  });
});

it.for(["sticks-21", "hopscotch-1", "daily-2027-13-01"])("rejects the id %s for sticks", (id) =>
  expect(loadPuzzle("sticks", id)).rejects.toThrow(`There is no puzzle "${id}"`),
);
