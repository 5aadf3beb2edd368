import { APART, classifyIntersection } from "../geometry/intersection.ts";
import { t } from "../text/text.ts";
import { generateInteger, pickItem } from "./arbitrary.ts";
import { generateCollinearSticks, generateSticks, shrinkSticks } from "./arbitrary-piles.ts";
import { assertFit } from "./fit.ts";
import { createPileScenario, getPileScene, getRemainingEndpoints, printSticks, readSticks } from "./piles.ts";
import { type Problem, printLines, type Random } from "./problem.ts";
import { parseTokens } from "./token-reader.ts";

const MAX_CASES = 100_000;
const MAX_COORDINATE = 1e9;

/** An endpoint misses a long stick by a cross product of 1, which double-precision products round to 0. */
function generateNearMiss(random: Random): number[] {
  const x = generateInteger(random, MAX_COORDINATE / 2, MAX_COORDINATE);
  return [0, 0, x, x - 1, x - 1, x - 2, x - 1, pickItem(random, [0, x])];
}

function generatePair(random: Random): ArrayLike<number> {
  if (random() < 0.1) return generateNearMiss(random);
  if (random() < 0.2) return generateCollinearSticks(random, 2);
  const range = pickItem(random, [1, 2, 4, MAX_COORDINATE]);
  return generateSticks(random, 2, range, 2 * range);
}

/** The input is the endpoints of all sticks; case i is sticks 2i and 2i + 1. */
export const problem: Problem<Float64Array> = {
  statement: t(
    "For each pair of sticks, decide whether they have a point in common. Touching and overlapping count.",
    "对每一对棍，判断它们是否有公共点。相触和重叠也算。",
  ),
  inputFormat: t(
    "t, then t lines of two sticks, each x1 y1 x2 y2. t ≤ 100,000; coordinates within ±10⁹.",
    "第一行是 t，随后 t 行，每行两根棍，各为 x1 y1 x2 y2。t ≤ 100,000，坐标在 ±10⁹ 以内。",
  ),
  outputFormat: t("YES or NO for each pair.", "每对输出一行 YES 或 NO。"),
  sample: "4\n0 0 6 4 1 4 5 0\n0 0 4 2 3 3 6 4\n0 0 6 2 3 1 4 4\n0 0 2 1 4 2 6 3\n",

  parse: (text) =>
    parseTokens(text, (reader) => readSticks(reader, 2 * reader.readInteger("t", 1, MAX_CASES), MAX_COORDINATE)),
  print: (endpoints) => printSticks(endpoints, 2),
  solve: async (endpoints) =>
    printLines(
      Array.from({ length: endpoints.length / 8 }, (_, index) =>
        classifyIntersection(endpoints, 2 * index, 2 * index + 1) === APART ? "NO" : "YES",
      ),
    ),

  toScenarios: (endpoints) => ({
    length: endpoints.length / 8,
    at: (index) => createPileScenario(endpoints.subarray(8 * index, 8 * index + 8), { algo: "orientation" }),
  }),
  fromScenario(scenario) {
    const pair = getRemainingEndpoints(getPileScene(scenario));
    assertFit(
      pair.length === 8,
      t(
        `A case has 2 sticks, but the board has ${pair.length / 4}.`,
        `每组数据有 2 根棍，而棋盘上有 ${pair.length / 4} 根。`,
      ),
    );
    return pair;
  },
  replaceCase(endpoints, caseIndex, pair) {
    const updated = endpoints.slice();
    updated.set(pair, 8 * caseIndex);
    return updated;
  },

  sizeUnit: t("case", "组数据"),
  getSize: (endpoints) => endpoints.length / 8,
  maxSize: MAX_CASES,
  reducedSize: 20_000,
  generate(random, size) {
    const endpoints = new Float64Array(8 * size);
    for (let index = 0; index < size; index++) endpoints.set(generatePair(random), 8 * index);
    return endpoints;
  },
  shrink: (endpoints) => shrinkSticks(endpoints, 2),
};
