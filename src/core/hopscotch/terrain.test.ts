import { describe, expect, it } from "vitest";
import { reviewGame } from "../analysis/review.ts";
import { buildScene, solveScenario, validateScenario } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { applyEdit, applyMoves } from "../scenario/play.ts";
import { parseScenario } from "../scenario/schema.ts";
import { createLinkPresenter } from "../testing/views.ts";
import { moveEndpoint, resizeCourt, setTerrain } from "./edits.ts";

const LANE_LINK = "game=hopscotch&cells=2&jumps=1,1,2,1&costs=9,5,0,2&heights=1,4,0,0";
const loadScene = async (link) => buildScene(await validateScenario(await parseLink(link)));

it.each(["dp", "buckets", "wind"])("%s computes a total above 2^31", async (algo) => {
  const size = 120_001;
  const scenario = parseScenario({
    game: "hopscotch",
    algo,
    cells: size - 2,
    jumps: [[1, 1000]],
    wind: [0, 0],
    costs: Array(size).fill(10_000),
    heights: Array.from({ length: size }, (_, cell) => 10_000 * (cell % 2)),
  });
  const { energy, expectedEnergy } = await solveScenario(scenario);
  expect(energy ?? expectedEnergy).toBe(2_520_000_000);
});

it.each([
  ["costs=1,2,3", '"costs" needs 4 numbers, one for each cell including Start and Finish, but has 3.'],
  ["heights=0,10001,0,0", "heights[1] is 10001"],
  ["backward=1", "Untick “Allow backward jumps”"],
])("rejects %s and names the cause", (keys, expected) =>
  expect(loadScene(`game=hopscotch&cells=2&${keys}`)).rejects.toThrow(expected),
);

describe("manual play", () => {
  it("charges the jump, the cost and the climb, and narrates the sum", async () => {
    const presenter = await createLinkPresenter(`${LANE_LINK}&moves=1`);
    expect(presenter.getView(0).narration.en).toContain("That cost 9 (jump 1 + cost 5 + climb 3)");
  });

  it.each([
    ["lands long", "moves=2&gusts=0,1,1", 2],
    ["lands on the take-off cell", "moves=0&gusts=0,1,-1", 1],
    ["stumbles", "blocked=2&moves=0&gusts=0,1,1", 3],
  ])("charges only the terrain of the real landing when a jump %s", async (_, keys, expected) => {
    expect((await loadScene(`${LANE_LINK}&algo=wind&${keys}`)).manualPath.energy).toBe(expected);
  });

  it("subtracts terrain from the budget", async () => {
    const scene = await loadScene(`${LANE_LINK}&budget=8`);
    expect(applyMoves(scene, [2]).play.budget).toBe(6);
    expect(() => applyMoves(scene, [1])).toThrow("costs 9 (jump 1 + cost 5 + climb 3), and only 8");
  });

  it("is reviewed with terrain", async () => {
    const { moves, mistake } = await reviewGame(await parseLink(`${LANE_LINK}&moves=1,3`));
    expect([moves[0].loss.en, mistake.bestMove.en]).toEqual(["11 energy", "cell 2"]);
  });
});

it.each(["dp", "reach", "buckets", "budget"])("Why? shows the sum in %s", async (algo) => {
  const presenter = await createLinkPresenter(`${LANE_LINK}&algo=${algo}`);
  presenter.getView(presenter.replay.length);
  expect(presenter.explainItem([1]).narration.en).toContain("9 (jump 1 + cost 5 + climb 3)");
});

describe("an edit", () => {
  const GRID_LINK = "game=hopscotch&rows=2&cols=3&costs=1,2,3,4,5,6";

  it("keeps terrain by row and column", async () => {
    const scene = await loadScene(GRID_LINK);
    const { costs, heights } = applyEdit(scene, resizeCourt(scene, 3, 2)).board;
    expect({ costs, heights }).toEqual({ costs: [1, 2, 4, 5, 0, 0], heights: [] });
    expect(applyEdit(scene, moveEndpoint(scene, "finish", 2)).board.costs).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it("creates a layer, and removes it when every value is 0", async () => {
    const scene = await loadScene(GRID_LINK);
    const painted = buildScene(applyEdit(scene, setTerrain(scene, "heights", [0, 4], 7)));
    expect(painted.scenario.board.heights).toEqual([7, 0, 0, 0, 7, 0]);
    expect(setTerrain(painted, "heights", [0, 4], 0).board.heights).toEqual([]);
  });
});
