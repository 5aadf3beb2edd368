import { expect, it } from "vitest";
import { formatLink, parseLink } from "../scenario/link.ts";
import { withKeys } from "../scenario/schema.ts";
import { readProblemScenario, selectCase, solveBoard } from "./problem-scenario.ts";

const solveEditedSample = async (id, keys) => solveBoard(withKeys(await readProblemScenario({ id }), keys));

it.each([
  ["count-crossings", { moves: [5, 4, 3] }, "3\n0 1 8 1\n1 4 7 4\n2 0 2 5\n", "2\n"],
  ["best-score", { moves: [4, 3], pulls: 1 }, "3 1\n0 1 6 2 20\n1 0 2 4 1\n4 0 5 4 2\n", "2\n"],
  ["least-energy", { cells: 3, blocked: [], stones: [2], algo: "bfs" }, "3 1\n2\n", "3\n"],
  ["frog-2", { cells: 1, heights: [1, 5, 2], jumps: [[1, 0]] }, "3 1\n1 5 2\n", "7\n"],
])("recomputes %s for the board with %j", async (id, keys, input, output) => {
  expect(await solveEditedSample(id, keys)).toEqual({ caseCount: 1, input, output });
});

it.each([
  ["top-sticks", { moves: [4] }, "have been pulled"],
  ["top-sticks", { woven: [[0, 1]] }, "woven"],
  ["flat-greedy", { rule: "stacked" }, "lie flat"],
  ["count-crossings", { rule: "physics", algo: "greedy" }, "no physics"],
  ["segments-meet", { sticks: [[0, 0, 1, 1]] }, "the board has 1"],
  ["best-score", { sticks: new Array(21).fill([0, 0, 1, 1]), values: undefined }, "limits: expected n"],
  ["least-energy", { moves: [1] }, "begins at Start"],
  ["least-energy", { jumps: [[1, 1]] }, "jumps of length 1, 2, 3 and 4"],
  ["least-energy", { cells: 1, blocked: [], heights: [0, 1, 0] }, "no heights"],
  ["frog-1", { blocked: [1] }, "no blocked cells"],
  ["min-cost-stairs", { cells: 1, costs: [0, 1, 1] }, "Finish costs nothing"],
  ["grid-paths", { start: 1 }, "Start is the first cell"],
  ["take-stones", { players: 3 }, "two players"],
  ["frog-1", { problem: "top-sticks" }, "about sticks"],
])("explains why %s does not fit the board with %j", async (id, keys, reason) => {
  const solution = await solveEditedSample(id, keys);
  expect(solution.mismatch.en).toContain(reason);
  expect(solution.output).toBeUndefined();
});

it("keeps the edit of one case through a change of case and a link", async () => {
  const edited = withKeys(await parseLink("problem=top-sticks"), { sticks: [[0, 0, 1, 1]] });
  const reopened = await parseLink(await formatLink(await selectCase(edited, 2)));
  expect(reopened.board.sticks).toHaveLength(12);
  expect(await solveBoard(reopened)).toMatchObject({ caseCount: 2, output: "Top sticks: 1.\nTop sticks: 2, 3.\n" });
});

it("leaves a case whose board does not fit, restoring its stored input", async () => {
  const sample = await parseLink("problem=top-sticks");
  expect(await selectCase(withKeys(sample, { rule: "flat" }), 1)).toEqual(sample);
});

it("rejects a link to a case that does not exist", () =>
  expect(parseLink("problem=top-sticks&case=3")).rejects.toThrow("There is no case 3: the input has 2 cases."));
