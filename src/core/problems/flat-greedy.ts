import type { RawScenario } from "../scenario/schema.ts";
import type { GreedyAnswer } from "../sticks/algorithms/greedy/solve.ts";
import { t } from "../text/text.ts";
import { generatePile, shrinkSticks } from "./arbitrary-piles.ts";
import {
  countSticks,
  createPileScenario,
  formatPileInput,
  getPileScene,
  getUnplayedEndpoints,
  printSticks,
  readSticks,
  STICK_NOUN,
} from "./piles.ts";
import { type Problem, printLines, solveRawScenario } from "./problem.ts";
import { parseTokens } from "./token-reader.ts";

const MAX_STICKS = 2_000;

const toScenario = (endpoints: Float64Array): RawScenario =>
  createPileScenario(endpoints, { rule: "flat", algo: "greedy" });

export const problem: Problem<Float64Array> = {
  statement: t(
    "n sticks, numbered from 0, lie flat on a table. A stick is free if it meets no other. Pull the free stick with the lowest number until none is free.",
    "n 根棍平放在桌上，从 0 开始编号。不与其他棍相交的棍可抽。每次在可抽的棍中抽出编号最小的一根，直到无棍可抽。",
  ),
  inputFormat: formatPileInput(MAX_STICKS),
  outputFormat: t(
    "The number of sticks pulled, then those sticks in order on one line.",
    "第一行是抽出的根数，第二行按顺序列出这些棍。",
  ),
  sample: "6\n0 0 4 3\n0 3 4 0\n5 0 6 4\n0 5 5 5\n7 1 9 4\n8 5 10 3\n",

  parse: (text) => parseTokens(text, (reader) => readSticks(reader, reader.readInteger("n", 0, MAX_STICKS))),
  print: printSticks,
  async solve(endpoints) {
    const { pulled } = await solveRawScenario<GreedyAnswer>(toScenario(endpoints));
    return printLines([pulled.length, pulled.join(" ")]);
  },

  toScenarios: (endpoints) => [toScenario(endpoints)],
  fromScenario: (scenario) => getUnplayedEndpoints(getPileScene(scenario, "flat")),

  sizeUnit: STICK_NOUN,
  getSize: countSticks,
  maxSize: MAX_STICKS,
  reducedSize: 600,
  generate: generatePile,
  shrink: shrinkSticks,
};
