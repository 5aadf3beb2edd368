import { describe, expect, it } from "vitest";
import { validateScenario } from "../registry.ts";
import { parseScenario } from "../scenario/schema.ts";
import { loadBuggyProgram, TYPICAL_BUGS } from "../testing/buggy-programs.ts";
import { createJavaScriptRunner, createPythonRunner } from "../testing/program-runners.ts";
import { checkProgram } from "./check.ts";
import { loadProblem, PROBLEMS, solveProblem } from "./index.ts";
import { loadProgram } from "./load-program.ts";
import { solveBoard } from "./problem-scenario.ts";

const SEEDS = [1, 2, 3, 4, 5];
const MAX_LINE_LENGTH = 66;

describe.each(Object.keys(PROBLEMS))("%s", async (id) => {
  const problem = await loadProblem(id);

  describe.each([
    ["javascript", createJavaScriptRunner, "full"],
    ["python", createPythonRunner, "reduced"],
  ])("in %s", (language, createRunner, effort) => {
    const checkKind = async (kind) =>
      checkProgram(id, await createRunner(await loadProgram(id, language, kind)), { seed: 1, effort });

    it("accepts the worked solution", async () => expect((await checkKind("solution")).verdict).toBe("accepted"));

    it("gives the starter code a wrong answer on the sample", async () =>
      expect(await checkKind("starter")).toMatchObject({ verdict: "wrong", testCount: 1 }));

    it.each(["starter", "solution"])("has a %s with short lines, and comments in either language", async (kind) => {
      const [english, chinese] = await Promise.all(["en", "zh"].map((lang) => loadProgram(id, language, kind, lang)));
      const stripComments = (source) => source.replace(/^ *(#|\/\/) .*/gm, "");
      expect(stripComments(chinese)).toBe(stripComments(english));
      expect(chinese).toMatch(/\p{Script=Han}/u);
      expect(english).toMatch(/^[\n -~]+$/);
      expect(english.split("\n").filter((line) => line.length > MAX_LINE_LENGTH)).toEqual([]);
    });
  });

  it.each(Object.entries(TYPICAL_BUGS[id]))("catches %s", async (_, [verdict, maxSize, ...edits]) => {
    const runProgram = createJavaScriptRunner(await loadBuggyProgram(id, edits));
    const validateAndRun = (input) => {
      problem.parse(input);
      return runProgram(input);
    };
    for (const seed of verdict === "timeout" ? SEEDS.slice(0, 1) : SEEDS) {
      const report = await checkProgram(id, validateAndRun, { seed });
      expect(report.verdict, `seed ${seed}`).toBe(verdict);
      expect(report.size, `seed ${seed}`).toBeLessThanOrEqual(maxSize);
      if (verdict === "timeout") continue;
      expect(report.expected).toBe(await solveProblem(id, report.input));
      const scenario = await validateScenario(parseScenario(report.scenario));
      expect(await solveBoard(scenario)).toMatchObject({ input: report.input });
    }
  });
});
