import { LIMITS } from "../limits.ts";
import { type RawScenario, splitIntoRows } from "../scenario/schema.ts";
import type { Answer } from "../sticks/algorithms/best-score/solve.ts";
import { type Text, t } from "../text/text.ts";
import { generateInteger, generateIntegers, listDeletions, shrinkInteger, shrinkIntegers } from "./arbitrary.ts";
import { deleteSticks, generatePile, shrinkCoordinates } from "./arbitrary-piles.ts";
import { createPileScenario, getPileScene, getRemainingEndpoints, readStick, STICK_NOUN } from "./piles.ts";
import { type Problem, printLines, solveRawScenario } from "./problem.ts";
import { formatOrdinal, parseTokens, type TokenReader } from "./token-reader.ts";

interface Input {
  endpoints: Float64Array;
  values: number[];
  pulls: number;
}

const MAX_STICKS = 20;

function readInput(reader: TokenReader): Input {
  const count = reader.readInteger("n", 0, MAX_STICKS);
  const pulls = reader.readInteger("k", 0, LIMITS.value);
  const endpoints = new Float64Array(4 * count);
  const values = Array.from({ length: count }, (_, index) => {
    readStick(reader, endpoints, index, LIMITS.maxCoordinate);
    const stick = formatOrdinal(STICK_NOUN, index, count);
    return reader.readInteger((): Text => t(`the value of ${stick.en}`, `${stick.zh}的分值`), 0, LIMITS.value);
  });
  return { endpoints, values, pulls };
}

const toScenario = ({ endpoints, values, pulls }: Input): RawScenario =>
  createPileScenario(endpoints, { values, pulls, algo: "best-score" });

export const problem: Problem<Input> = {
  statement: t(
    "n sticks are dropped in order, and each lands on every earlier stick that it meets. You may pull a stick once nothing lies on it, and score its value. Find the highest score in at most k pulls.",
    "依次放下 n 根棍，每根都压住先前放下且与它相交的棍。没有被压住的棍可抽，抽出即得到它的分值。求至多抽 k 次的最高得分。",
  ),
  inputFormat: t(
    "n k, then n lines of x1 y1 x2 y2 value. n ≤ 20; values from 0 to 10⁹.",
    "第一行是 n k，随后 n 行，每行是 x1 y1 x2 y2 和分值。n ≤ 20，分值为 0 到 10⁹。",
  ),
  outputFormat: t("The highest score.", "最高得分。"),
  sample: "5 3\n0 1 6 2 20\n1 0 2 4 1\n4 0 5 4 2\n7 0 8 4 5\n0 5 7 6 10\n",

  parse: (text) => parseTokens(text, readInput),
  print: ({ endpoints, values, pulls }) =>
    printLines([
      `${values.length} ${pulls}`,
      ...splitIntoRows(endpoints, 4).map((stick, index) => [...stick, values[index]].join(" ")),
    ]),
  solve: async (input) => `${(await solveRawScenario<Answer>(toScenario(input))).score}\n`,

  toScenarios: (input) => [toScenario(input)],
  fromScenario(scenario) {
    const scene = getPileScene(scenario, "stacked");
    const values = [...scene.isRemoved].flatMap((isRemoved, stick) => (isRemoved ? [] : scene.pile.getValue(stick)));
    return { endpoints: getRemainingEndpoints(scene), values, pulls: scene.scenario.play.pulls ?? values.length };
  },

  sizeUnit: STICK_NOUN,
  getSize: ({ values }) => values.length,
  maxSize: MAX_STICKS,
  generate: (random, size) => ({
    endpoints: generatePile(random, size),
    values: generateIntegers(random, size, 0, LIMITS.value),
    // The number of sets of k sticks peaks at half of them.
    pulls: size === MAX_STICKS ? size / 2 : generateInteger(random, 1, size),
  }),
  *shrink(input) {
    const { endpoints, values, pulls } = input;
    for (const [start, count] of listDeletions(values.length, 1)) {
      yield {
        endpoints: deleteSticks(endpoints, start, count),
        values: values.toSpliced(start, count),
        pulls: Math.min(pulls, values.length - count),
      };
    }
    for (const simpler of shrinkInteger(pulls, 1)) yield { ...input, pulls: simpler };
    for (const simpler of shrinkIntegers(values, values.length, 0)) yield { ...input, values: simpler };
    for (const simpler of shrinkCoordinates(endpoints)) yield { ...input, endpoints: simpler };
  },
};
