import { t } from "../text/text.ts";
import {
  assertJumps,
  CELL_NOUN,
  createFreeJumps,
  getCourtInstance,
  LINEAR_TIME_LIMIT_MS,
  MAX_LANE_LENGTH,
  solveMinEnergy,
} from "./courts.ts";
import { createFrogScenario, generateHeights, readHeights, shrinkHeights, solveFrogTables } from "./frog-2.ts";
import { type Problem, printLines } from "./problem.ts";
import { parseTokens } from "./token-reader.ts";

const MAX_JUMP = 2;

export const problem: Problem<number[]> = {
  statement: t(
    "A frog crosses a row of n cells from the first to the last, jumping 1 or 2 cells forward. A jump costs the difference between the two heights. Find the least total cost.",
    "青蛙要从一排 n 个格子的第一格跳到最后一格，每次向前跳 1 或 2 格，花费是两格的高度差。求最小总花费。",
  ),
  inputFormat: t(
    "n, then a line of n heights. n ≤ 100,000; heights up to 10,000.",
    "第一行是 n，第二行是 n 个高度。n ≤ 100,000，高度不超过 10,000。",
  ),
  outputFormat: t("The least total cost.", "最小总花费。"),
  sample: "8\n20 50 30 70 60 20 50 40\n",

  parse: (text) => parseTokens(text, (reader) => readHeights(reader, reader.readInteger("n", 1, MAX_LANE_LENGTH))),
  print: (heights) => printLines([heights.length, heights.join(" ")]),
  solve: (heights) => solveMinEnergy(createFrogScenario({ heights, maxJump: MAX_JUMP })),
  solveTables: (heights) => solveFrogTables({ heights, maxJump: MAX_JUMP }),

  toScenarios: (heights) => [createFrogScenario({ heights, maxJump: MAX_JUMP })],
  fromScenario(scenario) {
    const court = getCourtInstance(scenario, ["heights"]);
    assertJumps(court, createFreeJumps(MAX_JUMP));
    return court.heights;
  },

  sizeUnit: CELL_NOUN,
  getSize: (heights) => heights.length,
  maxSize: MAX_LANE_LENGTH,
  commandTimeLimitMs: LINEAR_TIME_LIMIT_MS,
  generate: generateHeights,
  shrink: shrinkHeights,
};
