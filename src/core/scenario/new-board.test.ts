import { expect, it } from "vitest";
import { buildScene, solveScenario, validateScenario } from "../registry.ts";
import { createSeededRandom } from "../util/random.ts";
import { parseLink } from "./link.ts";
import { createRandomBoard } from "./new-board.ts";
import { applyEdit } from "./play.ts";

async function createNextScenario(link, seed) {
  const scene = buildScene(await validateScenario(await parseLink(link)));
  return applyEdit(scene, createRandomBoard(scene, createSeededRandom(seed)));
}

it("makes different courts on which Finish is reachable, even with short jumps", async () => {
  const blockedLists = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const scenario = await createNextScenario("game=hopscotch&cells=20&jumps=1,1,2,1&stones=7&moves=2", seed);
    expect(scenario.play.moves).toEqual([]);
    expect((await solveScenario(scenario)).path.at(-1)).toBe(21);
    blockedLists.add(String(scenario.board.blocked));
  }
  expect(blockedLists.size).toBeGreaterThan(30);
});

it.each([
  ["game=sticks&seed=1&count=9&table=4", { count: 9, table: 4 }],
  ["game=sticks&sticks=0,0,1,1", { count: 16, sticks: undefined }],
])("tosses a playable pile after %s", async (link, expectedBoard) => {
  expect((await createNextScenario(link, 1)).board).toMatchObject(expectedBoard);
});
