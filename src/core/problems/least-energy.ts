import { HOPSCOTCH_FIELDS } from "../hopscotch/scenario.ts";
import type { RawScenario } from "../scenario/schema.ts";
import { t } from "../text/text.ts";
import {
  assertJumps,
  CELL_NOUN,
  type ClosedLane,
  createLaneScenario,
  generateClosedLane,
  getClosedLane,
  getCourtInstance,
  LINEAR_TIME_LIMIT_MS,
  MAX_LANE_LENGTH,
  reverseClosedLane,
  shrinkClosedLane,
  solveMinEnergy,
} from "./courts.ts";
import { type Problem, printLines } from "./problem.ts";
import { solveBothDirections } from "./reference-tables.ts";
import { parseTokens } from "./token-reader.ts";

const toScenario = ({ cellCount, closedCells }: ClosedLane): RawScenario =>
  createLaneScenario(cellCount + 2, { blocked: closedCells, algo: "dp" });

export const problem: Problem<ClosedLane> = {
  statement: t(
    "Jump from cell 0 to cell n + 1 without landing on a closed cell. A jump of 1, 2, 3 or 4 cells forward takes 1, 1, 2 or 3 energy. Find the least total energy.",
    "从第 0 格跳到第 n + 1 格，不能落在禁跳格上。向前跳 1、2、3、4 格分别消耗 1、1、2、3 点体力。求最少体力。",
  ),
  inputFormat: t(
    "n m, then a line of the m closed cells, each from 1 to n. n ≤ 100,000.",
    "第一行是 n m，第二行是 m 个禁跳格，编号为 1 到 n。n ≤ 100,000。",
  ),
  outputFormat: t("The least energy, or -1 if there is no route.", "最少体力；无法到达则输出 -1。"),
  sample: "12 5\n2 5 6 9 12\n",

  parse: (text) =>
    parseTokens(text, (reader) => {
      const cellCount = reader.readInteger("n", 0, MAX_LANE_LENGTH);
      const closedCount = reader.readInteger("m", 0, cellCount);
      return { cellCount, closedCells: reader.readIntegers(t("closed cell", "个禁跳格"), closedCount, 1, cellCount) };
    }),
  print: ({ cellCount, closedCells }) => printLines([`${cellCount} ${closedCells.length}`, closedCells.join(" ")]),
  solve: (lane) => solveMinEnergy(toScenario(lane)),
  solveTables: (lane) => solveBothDirections("energy", toScenario(lane), toScenario(reverseClosedLane(lane))),

  toScenarios: (lane) => [toScenario(lane)],
  fromScenario(scenario) {
    const court = getCourtInstance(scenario, ["closedCells"]);
    assertJumps(court, HOPSCOTCH_FIELDS.jumps.defaultValue);
    return getClosedLane(court);
  },

  sizeUnit: CELL_NOUN,
  getSize: ({ cellCount }) => cellCount,
  maxSize: MAX_LANE_LENGTH,
  commandTimeLimitMs: LINEAR_TIME_LIMIT_MS,
  generate: generateClosedLane,
  shrink: (lane) => shrinkClosedLane(lane, 1),
};
