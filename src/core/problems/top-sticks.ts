import { findFreeSticks } from "../sticks/algorithms/top/solve.ts";
import { type Text, t } from "../text/text.ts";
import { generateInteger, LARGE_SIZE, shrinkList } from "./arbitrary.ts";
import { generatePile, generateSticks, shrinkSticks } from "./arbitrary-piles.ts";
import { assertFit } from "./fit.ts";
import {
  countSticks,
  createPileScenario,
  getPileScene,
  getUnplayedEndpoints,
  printSticks,
  readSticks,
  STICK_NOUN,
} from "./piles.ts";
import { type Problem, printLines } from "./problem.ts";
import { parseTokens, type TokenReader } from "./token-reader.ts";

const MAX_STICKS = 100_000;
/** Larger generated piles have long sticks. Few are then on top, which solutions for the judge rely on. */
const MAX_SPARSE_STICKS = 1_000;

function* readPiles(reader: TokenReader): Generator<Float64Array> {
  const getCountName = (): Text => t("n or the final 0", "n 或结尾的 0");
  while (true) {
    const count = reader.readInteger(getCountName, 0, MAX_STICKS);
    if (count === 0) return;
    yield readSticks(reader, count);
  }
}

function formatTopSticks(endpoints: Float64Array): string {
  const isRemoved = new Uint8Array(endpoints.length / 4);
  const free = findFreeSticks({ endpoints, isRemoved, isFlat: false, woven: [], isWoven: () => false });
  return `Top sticks: ${free.map((stick) => stick + 1).join(", ")}.`;
}

export const problem: Problem<Float64Array[]> = {
  statement: t(
    "Sticks are dropped one by one, and each lands on every earlier stick that it meets. Find those with no stick on top. The output numbers them from 1, the board from 0.",
    "依次放下若干根棍，每根都压住先前放下且与它相交的棍。找出没有被压住的棍。输出从 1 开始编号，棋盘从 0 开始。",
  ),
  inputFormat: t(
    "Several cases, then 0. A case is n, then n lines of x1 y1 x2 y2. n ≤ 100,000.",
    "多组数据，以 0 结束。每组第一行是 n，随后 n 行，每行是 x1 y1 x2 y2。n ≤ 100,000。",
  ),
  outputFormat: t("A line such as “Top sticks: 2, 4, 5.” for each case.", "每组输出一行，形如“Top sticks: 2, 4, 5.”。"),
  sample: "5\n0 1 7 2\n1 0 2 5\n0 4 6 5\n4 0 5 3.5\n7 3 8 6\n3\n0 0 4 3\n0 3 4 0\n5 0 6 3\n0\n",

  parse: (text) => parseTokens(text, (reader) => [...readPiles(reader)]),
  print: (piles) => `${piles.map((endpoints) => printSticks(endpoints)).join("")}0\n`,
  solve: async (piles) => printLines(piles.map(formatTopSticks)),

  toScenarios: (piles) => ({ length: piles.length, at: (index) => createPileScenario(piles[index], { algo: "top" }) }),
  fromScenario(scenario) {
    const endpoints = getUnplayedEndpoints(getPileScene(scenario, "stacked"));
    assertFit(endpoints.length > 0, t("A case needs at least one stick.", "每组数据至少要有一根棍。"));
    return [endpoints];
  },
  replaceCase: (piles, caseIndex, [endpoints]) => piles.with(caseIndex, endpoints),

  sizeUnit: STICK_NOUN,
  getSize: (piles) => piles.reduce((sum, endpoints) => sum + countSticks(endpoints), 0),
  maxSize: MAX_STICKS,
  reducedSize: 10_000,
  generate: (random, size) =>
    Array.from({ length: size >= LARGE_SIZE ? 1 : generateInteger(random, 1, 3) }, () =>
      size <= MAX_SPARSE_STICKS ? generatePile(random, size) : generateSticks(random, size, 10_000, 20_000),
    ),
  shrink: (piles) => shrinkList(piles, 1, shrinkSticks),
};
