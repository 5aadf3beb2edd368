import type { RawScenario } from "../scenario/schema.ts";
import { t } from "../text/text.ts";
import {
  assertJumps,
  type ClosedLane,
  createFreeJumps,
  createLaneScenario,
  generateClosedLane,
  getClosedLane,
  getCourtInstance,
  LINEAR_TIME_LIMIT_MS,
  MAX_LANE_LENGTH,
  reverseClosedLane,
  shrinkClosedLane,
  solveWays,
} from "./courts.ts";
import { type Problem, printLines } from "./problem.ts";
import { solveBothDirections } from "./reference-tables.ts";
import { parseTokens } from "./token-reader.ts";

const JUMPS = createFreeJumps(2);

const toScenario = ({ cellCount, closedCells }: ClosedLane): RawScenario =>
  createLaneScenario(cellCount + 2, { blocked: closedCells, jumps: JUMPS, algo: "ways" });

/** Step n is Finish, so the lane has n − 1 cells. */
export const problem: Problem<ClosedLane> = {
  statement: t(
    "Climb from step 0 to step n, one or two steps at a time, without standing on a broken step. Count the ways.",
    "从第 0 级爬到第 n 级，每次上一级或两级，不能踩坏掉的台阶。求有多少种走法。",
  ),
  inputFormat: t(
    "n m, then the m broken steps, one to a line, each from 1 to n − 1. n ≤ 100,000.",
    "第一行是 n m，随后 m 行，每行一个坏掉的台阶，编号为 1 到 n − 1。n ≤ 100,000。",
  ),
  outputFormat: t("The number of ways, modulo 1,000,000,007.", "走法数，对 1,000,000,007 取模。"),
  sample: "11 2\n4\n8\n",

  parse: (text) =>
    parseTokens(text, (reader) => {
      const cellCount = reader.readInteger("n", 1, MAX_LANE_LENGTH) - 1;
      const brokenCount = reader.readInteger("m", 0, cellCount);
      return { cellCount, closedCells: reader.readIntegers(t("broken step", "个坏台阶"), brokenCount, 1, cellCount) };
    }),
  print: ({ cellCount, closedCells }) => printLines([`${cellCount + 1} ${closedCells.length}`, ...closedCells]),
  solve: (lane) => solveWays(toScenario(lane)),
  solveTables: (lane) => solveBothDirections("ways", toScenario(lane), toScenario(reverseClosedLane(lane))),

  toScenarios: (lane) => [toScenario(lane)],
  fromScenario(scenario) {
    const court = getCourtInstance(scenario, ["closedCells"], true);
    assertJumps(court, JUMPS);
    return getClosedLane(court);
  },

  sizeUnit: t("step", "级台阶"),
  getSize: ({ cellCount }) => cellCount + 1,
  maxSize: MAX_LANE_LENGTH,
  commandTimeLimitMs: LINEAR_TIME_LIMIT_MS,
  generate: (random, size) => generateClosedLane(random, size - 1),
  shrink: (lane) => shrinkClosedLane(lane, 0),
};
