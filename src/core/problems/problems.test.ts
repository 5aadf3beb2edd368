import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LimitError, LocalizedError } from "../errors.ts";
import { validateScenario } from "../registry.ts";
import { parseScenario } from "../scenario/schema.ts";
import { solveByBruteForce } from "../testing/problem-oracles.ts";
import { withSeed } from "../testing/scenarios.ts";
import { createSeededRandom } from "../util/random.ts";
import { loadProblem, PROBLEMS, solveProblem } from "./index.ts";

const TEXT_VARIANTS = {
  crlf: (text) => text.replaceAll("\n", "\r\n"),
  cr: (text) => text.replaceAll("\n", "\r"),
  bom: (text) => `\uFEFF${text}`,
  blankLines: (text) => `\n${text.replaceAll("\n", " \n\n  ")}`,
  tabs: (text) => text.replaceAll(" ", "\t"),
  commas: (text) => text.replaceAll(" ", ", "),
  semicolons: (text) => text.replaceAll(" ", ";"),
  oneLine: (text) => text.replaceAll("\n", " ").trim(),
  title: (text) => `Sample Input 1\n${text}`,
  chineseTitle: (text) => `输入样例：\n${text}`,
  fullWidth: (text) => text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0)),
  upperCase: (text) => text.toUpperCase(),
};

describe.each(Object.keys(PROBLEMS))("%s", async (id) => {
  const problem = await loadProblem(id);
  const inputArbitrary = fc
    .tuple(fc.nat(), fc.integer({ min: 1, max: 8 }))
    .map(([seed, size]) => problem.generate(createSeededRandom(seed), size));
  const checkInputs = (runCount, check) => fc.assert(fc.asyncProperty(inputArbitrary, check), withSeed(runCount));

  it("agrees with brute force on the sample and on generated inputs", async () => {
    expect(await solveProblem(id, problem.sample)).toBe(solveByBruteForce(id, problem.sample));
    await checkInputs(100, async (input) => {
      const text = problem.print(input);
      expect(problem.parse(text)).toEqual(input);
      expect(await solveProblem(id, text)).toBe(solveByBruteForce(id, text));
    });
  });

  it.each(Object.entries(TEXT_VARIANTS))("reads the variant %s like the clean text", (_, transform) => {
    expect(problem.parse(transform(problem.sample))).toEqual(problem.parse(problem.sample));
  });

  it("recovers every case from its scenario", () =>
    checkInputs(20, async (input) => {
      const cases = problem.toScenarios(input);
      for (let index = 0; index < cases.length; index++) {
        const scenario = await validateScenario(parseScenario(cases.at(index)));
        expect(scenario.game).toBe(PROBLEMS[id].game);
        const recovered = problem.fromScenario(scenario);
        expect(problem.replaceCase?.(input, index, recovered) ?? recovered).toEqual(input);
      }
    }));

  it("shrinks through valid inputs to a minimal one", () =>
    checkInputs(10, async (input) => {
      const seenTexts = new Set();
      let text = "";
      for (let current = input; current; [current] = problem.shrink(current)) {
        text = problem.print(current);
        expect(seenTexts).not.toContain(text);
        seenTexts.add(text);
        for (const candidate of Iterator.from(problem.shrink(current)).take(30))
          expect(problem.parse(problem.print(candidate))).toEqual(candidate);
      }
      expect(text.length).toBeLessThan(25);
    }));

  it("generates a valid input of full size", () => {
    const text = problem.print(problem.generate(createSeededRandom(1), problem.maxSize));
    expect(problem.print(problem.parse(text)) === text).toBe(true);
  });

  it("gives an output or an error with a line number for arbitrary text", () => {
    const tokenArbitrary = fc.constantFrom(..."0 1 2 -1 0.5 1e999 1e-200 0x1 NaN # . [ ] =".split(" "), " ", "\n", "");
    const corruptedSample = fc
      .tuple(fc.nat(problem.sample.length), fc.nat(3), tokenArbitrary)
      .map(([start, count, token]) => problem.sample.slice(0, start) + token + problem.sample.slice(start + count));
    const tokenSequence = fc.array(tokenArbitrary).map((tokens) => tokens.join(" "));
    const textArbitrary = fc.oneof(fc.string({ unit: "binary" }), corruptedSample, tokenSequence);
    return fc.assert(
      fc.asyncProperty(textArbitrary, async (text) => {
        const result = await solveProblem(id, text).catch((error) => error);
        if (typeof result === "string") return;
        expect(result).toBeInstanceOf(LocalizedError);
        expect(result.message).toMatch(/^Line \d+: expected .+, but found .+\.$/s);
      }),
      withSeed(300),
    );
  });
});

it.each([
  [
    "frog-1",
    "4\r\n\r\n10 30 4o 20",
    'Line 3: expected height 3 of 4, a whole number from 0 to 10,000, but found "4o".',
  ],
  [
    "frog-1",
    "3\n1 2\n\n",
    "Line 2: expected height 3 of 3, a whole number from 0 to 10,000, but found the end of the input.",
  ],
  ["frog-1", "2 3\n1 2", 'Line 2: expected the end of the input, but found "2".'],
  ["frog-1", "n = 2\n1 1", 'Line 1: expected n, a whole number from 1 to 100,000, but found "n".'],
  ["count-crossings", "2\n0 0 1 1\n0 x 1 1", 'Line 3: expected y1 of stick 2 of 2, a number, but found "x".'],
  ["top-sticks", "1\n0 0 1 1\n", /^Line 2: expected n or the final 0/],
  ["grid-paths", "2 3\n..\n...", /^Line 2: expected row 1 of 2, 3 .* but found "\.\."/],
  ["grid-paths", "2 2\n..\n.#", /^Line 3: expected "\." in the first and the last cell/],
  ["min-cost-stairs", "cost = [1,2", /^Line 1: expected "\]" or cost 3/],
  ["broken-stairs", "5 1\n5", /^Line 2: expected broken step 1 of 1, a whole number from 1 to 4/],
  ["frog-3", "", /^There is no problem "frog-3"/],
])("%s rejects %j", (id, text, message) => expect(solveProblem(id, text)).rejects.toThrow(message));

it.each([
  ["count-crossings", "1000000000"],
  ["segments-meet", "1\n0 0 1 1 0 0 1 1000000001"],
  ["frog-2", "2 101\n1 2"],
  ["min-cost-stairs", String(new Array(1001).fill(1))],
])("%s throws a LimitError past its limit", (id, text) => expect(solveProblem(id, text)).rejects.toThrow(LimitError));

it.each([
  ["a score past 2³¹", "best-score", "3 3\n0 0 1 0 1000000000\n0 1 1 1 1000000000\n0 2 1 2 1000000000", "3000000000\n"],
  ["a count past the modulus", "broken-stairs", "50 0", `${20_365_011_074 % 1_000_000_007}\n`],
  ["a cross product of 1", "segments-meet", "1\n0 0 999999999 999999998 999999998 999999997 999999998 0", "NO\n"],
  ["a single cell", "frog-1", "1\n7", "0\n"],
  ["a 1 × 1 grid", "grid-paths", "1 1\n.", "1\n"],
  ["spaced grid cells", "grid-paths", "2 3\n. . .\n. # .", "1\n"],
  ["an empty pile", "flat-greedy", "0", "0\n\n"],
  ["the judge's label", "min-cost-stairs", "Input: cost = [10, 15, 20]", "15\n"],
  ["a list without brackets", "min-cost-stairs", "10 15 20", "15\n"],
])("solves %s", async (_, id, text, expected) => expect(await solveProblem(id, text)).toBe(expected));

it("counts a lattice exactly, and rejects one past the limit of pairs", async () => {
  const printLattice = (side) =>
    `${2 * side}\n${Array.from({ length: side }, (_, index) => `0 ${index} ${side} ${index}\n${index} 0 ${index} ${side}\n`).join("")}`;
  expect(await solveProblem("count-crossings", printLattice(500))).toBe("250000\n");
  await expect(solveProblem("count-crossings", printLattice(3_200))).rejects.toThrow(LimitError);
});
