import type { DuelAnswer } from "../hopscotch/algorithms/duel/solve.ts";
import { LIMITS } from "../limits.ts";
import type { RawScenario } from "../scenario/schema.ts";
import { t } from "../text/text.ts";
import { generateInteger, LARGE_SIZE, pickItem, shrinkInteger, shrinkIntegers } from "./arbitrary.ts";
import { createLaneScenario, getCourtInstance, MAX_LANE_LENGTH } from "./courts.ts";
import { assertFit } from "./fit.ts";
import { type Problem, printLines, solveRawScenario } from "./problem.ts";
import { createTable, solveTrack } from "./reference-tables.ts";
import { parseTokens } from "./token-reader.ts";

interface Input {
  stoneCount: number;
  sizes: number[];
}

/** The marker's cell is the number of stones taken so far. */
const toScenario = ({ stoneCount, sizes }: Input): RawScenario =>
  createLaneScenario(stoneCount + 1, { jumps: sizes.map((size) => [size, 0]), algo: "duel" });

/** The judge guarantees strictly ascending sizes, so generated and shrunk inputs do too. */
const isAscending = (sizes: number[]): boolean => sizes.every((size, index) => index === 0 || sizes[index - 1] < size);

export const problem: Problem<Input> = {
  statement: t(
    "Two players take turns removing stones from a heap of k. Each turn takes exactly one of n allowed sizes, and whoever cannot move loses. Who wins with best play? On the board, the marker's cell is the number of stones taken.",
    "两人轮流从 k 颗石子中取石子，每次取的数量必须是给定的 n 种之一，无法再取的人输。双方都走最优时谁赢？棋盘上棋子所在的格子就是已取走的石子数。",
  ),
  inputFormat: t(
    "n k, then a line of n sizes. n ≤ 100; k ≤ 100,000.",
    "第一行是 n k，第二行是 n 种数量。n ≤ 100，k ≤ 100,000。",
  ),
  outputFormat: t("First or Second.", "先手赢输出 First，否则输出 Second。"),
  sample: "3 12\n1 3 4\n",

  parse: (text) =>
    parseTokens(text, (reader) => {
      const sizeCount = reader.readInteger("n", 1, LIMITS.jumpKinds);
      const stoneCount = reader.readInteger("k", 0, MAX_LANE_LENGTH);
      return { stoneCount, sizes: reader.readIntegers(t("size", "种数量"), sizeCount, 1, MAX_LANE_LENGTH) };
    }),
  print: ({ stoneCount, sizes }) => printLines([`${sizes.length} ${stoneCount}`, sizes.join(" ")]),
  solve: async (input) =>
    (await solveRawScenario<DuelAnswer>(toScenario(input))).place === 1 ? "First\n" : "Second\n",
  async solveTables(input) {
    const wins = (await solveTrack(toScenario(input), "rank")).map((rank) => Number(rank === 1));
    const byStonesTaken = createTable(t("the win or loss of the player to move there", "在该格轮到的一方的胜负"), wins);
    const byStonesLeft = { ...byStonesTaken, firstCell: input.stoneCount, cellStep: -1 } as const;
    return [byStonesTaken, byStonesLeft];
  },

  toScenarios: (input) => [toScenario(input)],
  fromScenario(scenario) {
    const { cols, jumps, playerCount } = getCourtInstance(scenario, [], true);
    assertFit(playerCount === 2, t("This problem has two players.", "这道题只有两名玩家。"));
    return { stoneCount: cols - 1, sizes: jumps.map(([length]) => length) };
  },

  sizeUnit: t("stone", "颗石子"),
  getSize: ({ stoneCount }) => stoneCount,
  maxSize: MAX_LANE_LENGTH,
  reducedSize: 20_000,
  generate(random, size) {
    const isLarge = size >= LARGE_SIZE;
    const maxTake = isLarge ? 1_000 : pickItem(random, [Math.min(size, 6), size]);
    const sizeCount = isLarge ? LIMITS.jumpKinds : generateInteger(random, 1, Math.min(maxTake, 10));
    const sizes = new Set<number>();
    while (sizes.size < sizeCount) sizes.add(generateInteger(random, 1, maxTake));
    return { stoneCount: size, sizes: [...sizes].sort((a, b) => a - b) };
  },
  *shrink({ stoneCount, sizes }) {
    for (const fewer of shrinkInteger(stoneCount, Math.max(...sizes))) yield { stoneCount: fewer, sizes };
    for (const simpler of shrinkIntegers(sizes, 1, 1)) if (isAscending(simpler)) yield { stoneCount, sizes: simpler };
  },
};
