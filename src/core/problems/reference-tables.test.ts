import { expect, it } from "vitest";
import { createJavaScriptRunner } from "../testing/program-runners.ts";
import { createSeededRandom } from "../util/random.ts";
import { loadProblem, PROBLEMS } from "./index.ts";
import { loadProgram } from "./load-program.ts";

it.each(Object.keys(PROBLEMS).filter((id) => PROBLEMS[id].game === "hopscotch"))(
  "the first table of %s is the dp of its worked solution",
  async (id) => {
    const problem = await loadProblem(id);
    const source = await loadProgram(id, "javascript", "solution");
    const runProgram = createJavaScriptRunner(`${source}console.log(...dp.flat().map(Number));`);
    for (let size = 1; size <= 20; size++) {
      const input = problem.generate(createSeededRandom(size), size);
      const [{ values, firstCell, cellStep }] = await problem.solveTables(input);
      const { output } = await runProgram(problem.print(input));
      expect([firstCell, cellStep, values.join(" ")]).toEqual([0, 1, output.split("\n")[1]]);
    }
  },
);

it.each([
  ["least-energy", "4 1\n2", "to Finish", [3, 2, Infinity, 1, 1, 0]],
  ["frog-1", "4\n10 30 40 20", "by cell from 1", [undefined, 0, 20, 30, 30]],
  ["frog-2", "4 3\n10 30 40 20", "to Finish", [10, 10, 20, 0]],
  ["broken-stairs", "4 1\n1", "to Finish", [2, 0, 2, 1, 1]],
  ["grid-paths", "2 3\n..#\n...", "to Finish", [2, 1, 0, 1, 1, 1]],
  ["min-cost-stairs", "[10,15,20]", "with the step's cost", [10, 15, 30]],
  ["min-cost-stairs", "[10,15,20]", "without the step's cost", [0, 0, 10, 15]],
  ["min-cost-stairs", "[10,15,20]", "to the top", [25, 15, 20, 0]],
  ["take-stones", "2 5\n2 3", "by stones left", [0, 0, 1, 1, 1, 0]],
  ["take-stones", "1 4\n3", "by stones left", [0, 0, 0, 1, 1]],
])("%s on %j has the table %s", async (id, text, _, expected) => {
  const problem = await loadProblem(id);
  const arrays = (await problem.solveTables(problem.parse(text))).map(({ values, firstCell, cellStep }) =>
    expected.map((_, index) => values[firstCell + index * cellStep]),
  );
  expect(arrays).toContainEqual(expected);
});
