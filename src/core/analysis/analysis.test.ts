import { describe, expect, it } from "vitest";
import { buildScene, solveScenario, validateScenario } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { applyMoves } from "../scenario/play.ts";
import { parseScenario, serializeScenario } from "../scenario/schema.ts";
import { findCounterexample } from "./counterexample.ts";
import { findBestMove, reviewGame } from "./review.ts";

const solveBothAlgorithms = (raw) =>
  Promise.all([raw.algo, raw.vs].map((algo) => solveScenario(parseScenario({ ...raw, algo }))));
const ENERGY_BY_JUMP_LENGTH = [0, 1, 1, 2, 3];

/** Independent oracle: whether the answer of `raw.algo` is worse than that of `raw.vs`. */
async function isCounterexample(raw) {
  const [baseline, exact] = await solveBothAlgorithms(raw);
  if (raw.vs === "best-score") return baseline.score < exact.score;
  if (raw.vs === "fewest-forced") return baseline.forced.length > exact.forcedCount;
  return (
    baseline.path.slice(1).reduce((sum, cell, index) => sum + ENERGY_BY_JUMP_LENGTH[cell - baseline.path[index]], 0) >
    (exact.energy ?? Infinity)
  );
}

function listSingleRemovals({ sticks, values, woven = [], cells, blocked = [], ...rest }) {
  const removeIndex = (list, removedIndex) =>
    list.filter((item) => item !== removedIndex).map((item) => (item > removedIndex ? item - 1 : item));
  if (!sticks)
    return Array.from({ length: cells }, (_, index) => ({
      ...rest,
      cells: cells - 1,
      blocked: removeIndex(blocked, index + 1),
    }));
  return sticks.map((_, removedIndex) => ({
    ...rest,
    sticks: sticks.toSpliced(removedIndex, 1),
    colors: undefined,
    values: values?.toSpliced(removedIndex, 1),
    woven: woven.map((pair) => removeIndex(pair, removedIndex)).filter((pair) => pair.length === 2),
  }));
}

describe("a counterexample", () => {
  const PILE_LINK = "game=sticks&seed=1&count=5";
  it.each([
    `${PILE_LINK}&pulls=3&prefer=value`,
    `${PILE_LINK}&pulls=3&prefer=frees`,
    `${PILE_LINK}&force=1`,
    `${PILE_LINK}&algo=fewest-forced&rule=flat`,
    "game=hopscotch&algo=reach",
    "game=hopscotch&algo=bfs",
  ])("for %s is valid and minimal", async (link) => {
    for (const seed of [1, 2, 3]) {
      const { scenario } = await findCounterexample(await parseLink(link), seed);
      const raw = { algo: "greedy", ...serializeScenario(scenario) };
      expect(await isCounterexample(raw)).toBe(true);
      for (const candidate of listSingleRemovals(raw)) expect(await isCounterexample(candidate)).toBe(false);
    }
  });

  it.each(["game=hopscotch&algo=reach", `${PILE_LINK}&pulls=3&prefer=value`, `${PILE_LINK}&force=1`])(
    "for %s contains no smaller one, whichever elements are removed",
    async (link) => {
      const listAllRemovals = (raw) =>
        listSingleRemovals(raw).flatMap((candidate) => [candidate, ...listAllRemovals(candidate)]);
      for (let seed = 1; seed <= 12; seed++) {
        const { scenario } = await findCounterexample(await parseLink(link), seed);
        const candidates = listAllRemovals({ algo: "greedy", ...serializeScenario(scenario) });
        for (const candidate of new Set(candidates.map((raw) => JSON.stringify(raw))))
          expect(await isCounterexample(JSON.parse(candidate)), candidate).toBe(false);
      }
    },
  );

  it("for BFS uses terrain when every jump has the same energy", async () => {
    const template = await parseLink("game=hopscotch&cells=2&algo=bfs&jumps=1,1,2,1&costs=0,5,0,0");
    const { scenario } = await findCounterexample(template, 1);
    const [{ path }, { energy }] = await solveBothAlgorithms(serializeScenario(scenario));
    expect(path.slice(1).reduce((sum, cell) => sum + 1 + scenario.board.costs[cell], 0)).toBeGreaterThan(energy);
  });

  it("for wind makes the first jump of DP differ from the optimal policy", async () => {
    const { scenario } = await findCounterexample(await parseLink("game=hopscotch&algo=wind"), 1);
    const [dpAnswer, windAnswer] = await solveBothAlgorithms({ algo: "dp", ...serializeScenario(scenario) });
    expect(dpAnswer.path[1]).not.toBe(windAnswer.path[1]);
  });

  it.each([PILE_LINK, `${PILE_LINK}&rule=flat&pulls=2&prefer=value`, "game=hopscotch&cells=3&algo=bfs&jumps=1,2,3,2"])(
    "for %s does not exist, and the result has an impossibilityReason",
    async (link) => {
      expect(await findCounterexample(await parseLink(link), 1)).toMatchObject({
        isFound: false,
        impossibilityReason: { en: expect.any(String) },
      });
    },
  );
});

describe("a review", () => {
  it.each([
    ["game=hopscotch&cells=3&moves=1,2,4", ["1 energy", undefined, undefined]],
    ["game=hopscotch&cells=5&jumps=1,1,3,1&blocked=2,4&moves=1", ["Finish is now out of reach"]],
    ["game=hopscotch&cells=12&algo=duel&moves=1,3", ["1 place", undefined]],
    ["game=sticks&sticks=0,0,2,2,0,2,2,0&moves=0", ["1 forced pull"]],
  ])("of %s reports the loss of each move", async (link, expectedLosses) => {
    expect((await reviewGame(await parseLink(link))).moves.map(({ loss }) => loss?.en)).toEqual(expectedLosses);
  });

  it.each([
    "game=hopscotch&algo=reach",
    "game=hopscotch&algo=fetch",
    "game=hopscotch&algo=wind",
    "game=sticks&algo=duel",
    "game=sticks&seed=5&count=9&table=4&pulls=4",
  ])("of %s finds no mistake when every move comes from findBestMove", async (link) => {
    let scenario = await validateScenario(await parseLink(link));
    for (let move = await findBestMove(scenario); move !== undefined; move = await findBestMove(scenario))
      scenario = applyMoves(buildScene(scenario), [move]);
    expect(scenario.play.moves.length).toBeGreaterThan(3);
    expect((await reviewGame(scenario)).mistake).toBeUndefined();
  });
});
