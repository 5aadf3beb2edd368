import { expect, it } from "vitest";
import { findCrossings } from "../geometry/crossings.ts";
import { solveScenario } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { flattenScenario, withKeys } from "../scenario/schema.ts";
import { sweepCrossings } from "../sticks/algorithms/sweep/solve.ts";
import { tossSticks } from "../sticks/toss.ts";
import { createTracerSpy } from "../testing/segments.ts";
import { createLinkPresenter } from "../testing/views.ts";
import { CLASSIC_EXAMPLES } from "./classics.ts";
import { getLessonLink, LESSONS } from "./lessons.ts";

const createRange = (count, start = 0) => Array.from({ length: count }, (_, index) => start + index);

async function findFirstAsync(values, predicate) {
  for (const value of values) if (await predicate(value)) return value;
}

const listJumpLengths = (path) => path.slice(1).map((cell, index) => cell - path[index]);
const listPathNumbers = ({ energy, path }) => [energy, ...path, ...listJumpLengths(path)];
/** The edge weights for which 0-1 BFS is correct. */
const BINARY_WEIGHTS = [0, 1];

/** By lesson id: computes with the solvers the numbers that the lesson's text must state, in order. */
const EXPECTED_NUMBERS = {
  async "classic-sticks"(solveWith, { count, seed }) {
    const [{ crossings }, { pulled, remaining }] = [await solveWith({ algo: "grid" }), await solveWith()];
    const lockedSticks = createRange(count).filter((stick) => !pulled.includes(stick));
    return [
      count,
      seed,
      crossings.length,
      ...crossings.flatMap(({ a, b }) => [a, b]),
      ...pulled,
      remaining,
      ...lockedSticks,
    ];
  },
  async "classic-empty"(solveWith, { cells, jumps }) {
    const { path } = await solveWith({ algo: "reach" });
    const reachEnergy = listJumpLengths(path).reduce((sum, length) => sum + new Map(jumps).get(length), 0);
    return [cells, ...listPathNumbers(await solveWith()), ...BINARY_WEIGHTS, reachEnergy];
  },
  "classic-obstacles": async (solveWith, { cells, blocked, stones }) => [
    cells,
    ...blocked,
    ...stones,
    ...listPathNumbers(await solveWith()),
  ],
  async "classic-impassable"(solveWith, { cells, blocked, jumps }) {
    expect(await solveWith()).toEqual({ energy: null, path: [] });
    return [cells, blocked[0], blocked.at(-1), blocked.at(-1) + 1, Math.max(...jumps.map(([length]) => length))];
  },
  cross: async (solveWith) => (await solveWith()).orientations.slice(0, 2).map(Number),
  async floats(solveWith, { sticks }) {
    const { orientations, kind, meetsInFloats } = await solveWith();
    expect([new Set(orientations).size, kind, meetsInFloats]).toEqual([1, "apart", true]);
    return [Number(Math.hypot(sticks[4] - sticks[2], sticks[5] - sticks[3]).toFixed(9)), Number(orientations[0])];
  },
  grid: async (solveWith, { count }) => [count, (count * (count - 1)) / 2, (await solveWith()).crossings.length],
  async sweep(solveWith, { seed, count, table }) {
    const tracer = createTracerSpy();
    sweepCrossings(tossSticks(seed, count, table), tracer);
    const testCount = tracer.steps.filter(({ kind }) => kind === "test").length;
    return [testCount, (count * (count - 1)) / 2, (await solveWith()).crossings.length];
  },
  async top(solveWith) {
    const [{ a, b }, ...others] = (await solveWith({ algo: "grid" })).crossings;
    expect(others).toEqual([]);
    return [(await solveWith()).free.find((stick) => stick !== b), b, a];
  },
  async greedy(solveWith) {
    const [{ pulled, score }, ...others] = await Promise.all(
      ["pressure", "value", "frees"].map((prefer) => solveWith({ prefer })),
    );
    for (const other of others) expect(other).toMatchObject({ score, remaining: 0 });
    return [pulled.length, score];
  },
  async flat(solveWith, { count, table }) {
    const { pulled, score } = await solveWith();
    expect((await solveWith({ algo: "best-score" })).score).toBe(score);
    const clearableSeeds = createRange(40_000).filter(
      (seed) => findCrossings(tossSticks(seed, count, table)).count === 0,
    );
    const percentCleared = clearableSeeds.length / 400;
    // The text rounds the percentage up to an integer.
    return [
      pulled.length,
      Math.ceil(percentCleared),
      (await solveWith({ force: true })).forced.length,
      (await solveWith({ algo: "fewest-forced" })).forcedCount,
    ];
  },
  "best-score": async (solveWith, { pulls }) => [
    pulls,
    (await solveWith()).score,
    (await solveWith({ algo: "best-score" })).score,
  ],
  recursion: async (solveWith, { cells, blocked, stones }) => [
    (await solveWith()).calls,
    cells + 2 - blocked.length - stones.length,
  ],
  memo: async (solveWith) => [(await solveWith()).calls, (await solveWith({ algo: "recursion" })).calls],
  dp: async (solveWith) => [
    10,
    (await solveWith({ cells: 10, blocked: [], stones: [] })).energy,
    (await solveWith()).energy,
  ],
  async gap(solveWith, { jumps }) {
    const minImpassableWidth = await findFirstAsync(
      createRange(9, 1),
      async (width) => (await solveWith({ cells: 12, blocked: createRange(width, 2) })).energy === null,
    );
    return [Math.max(...jumps.map(([length]) => length)), minImpassableWidth - 1, minImpassableWidth];
  },
  ways: async (solveWith, { jumps }) => [...jumps.map(([length]) => length), (await solveWith()).ways],
  async reach(solveWith, { jumps }) {
    const { path } = await solveWith();
    expect(path).toHaveLength(2);
    return [new Map(jumps).get(path[1]), (await solveWith({ algo: "dp" })).energy, ...BINARY_WEIGHTS];
  },
  async budget(solveWith, { budget }) {
    const [fastest, dp] = [await solveWith({ budget: undefined }), await solveWith({ algo: "dp" })];
    return [
      (await solveWith({ algo: "bfs" })).jumpCount,
      fastest.energy,
      dp.energy,
      dp.path.length - 1,
      budget,
      (await solveWith()).jumpCount,
    ];
  },
  fetch: async (solveWith, { stones }) => [stones.length, 2 ** stones.length, (await solveWith()).energy],
  async wind(solveWith) {
    const [calm, windy] = [await solveWith({ algo: "dp" }), await solveWith()];
    expect(windy.path).not.toEqual(calm.path);
    return [calm.energy, Number(windy.expectedEnergy.toFixed(2))];
  },
  async duel(solveWith, { cells }) {
    const ranks = await Promise.all(
      createRange(cells + 1).map(
        async (start) => (await solveWith({ cells: undefined, rows: 1, cols: cells + 2, start })).place,
      ),
    );
    return createRange(cells + 1)
      .filter((cell) => ranks[cell] === 2)
      .reverse();
  },
};

it.each([...CLASSIC_EXAMPLES, ...LESSONS])(
  "lesson $id states only numbers that the solvers compute",
  async (lesson) => {
    const scenario = await parseLink(getLessonLink(lesson));
    const expectedNumbers = await EXPECTED_NUMBERS[lesson.id](
      (keys = {}) => solveScenario(withKeys(scenario, keys)),
      flattenScenario(scenario),
    );
    for (const lang of ["en", "zh"]) {
      const statedNumbers = `${lesson.title[lang]} ${(lesson.conclusion ?? lesson.text)[lang]} ${lesson.task[lang]}`
        .replace("0-1 BFS", "")
        .replace("−", "-")
        .match(/-?\d+(\.\d+)?/g);
      expect(statedNumbers.map(Number)).toEqual(expectedNumbers);
    }
  },
);

it("the table of classic-sticks has the pressures of the trace before each pull and at the end", async () => {
  const lesson = CLASSIC_EXAMPLES.find(({ id }) => id === "classic-sticks");
  const { table } = lesson;
  const { replay } = await createLinkPresenter(getLessonLink(lesson));
  const expectedRows = createRange(replay.length + 1).map((step) => {
    replay.seek(step);
    return Array.from(replay.tracks.inDegree, (pressure, stick) => (replay.tracks.isRemoved[stick] ? "–" : pressure));
  });
  expect(table.rows.map((row) => row.slice(1))).toEqual([createRange(12), ...expectedRows]);
});

it("the question of lesson gap has a single answer", async () => {
  const scenario = await parseLink(getLessonLink(LESSONS.find(({ id }) => id === "gap")));
  const { blocked } = flattenScenario(scenario);
  const answers = await Promise.all(
    blocked.map((_, index) => solveScenario(withKeys(scenario, { blocked: blocked.toSpliced(index, 1) }))),
  );
  expect(answers.map(({ energy }) => energy)).toEqual([5, 4, 4, 4]);
});

it.each(LESSONS)("lesson $id states no number before its task is done", ({ text, conclusion }) => {
  expect(`${text.en} ${text.zh}`).not.toMatch(/\d/);
  expect(conclusion.en).toMatch(/\d/);
});
