import { MAX_TERRAIN_VALUE } from "../hopscotch/court.ts";
import type { RawScenario } from "../scenario/schema.ts";
import { formatNumber, normalizeTypography, type Text, t } from "../text/text.ts";
import { generateIntegers, shrinkIntegers } from "./arbitrary.ts";
import { assertJumps, createFreeJumps, createLaneScenario, getCourtInstance, solveMinEnergy } from "./courts.ts";
import { assertFit } from "./fit.ts";
import type { Problem } from "./problem.ts";
import { createTable, type ReferenceTable, solveBothDirections } from "./reference-tables.ts";
import { TokenReader } from "./token-reader.ts";

const MAX_STEPS = 1_000;
/** The judge's bound, which generated inputs respect. */
const MAX_GENERATED_COST = 999;
const JUMPS = createFreeJumps(2);
/** Matches `cost =`, `Input: cost =` and their variants. */
const LABEL_PATTERN = /(?:(?:input|输入) ?: ?)?\bcosts?[ \t,;"]*=/i;

function parseCosts(text: string): number[] {
  const list = normalizeTypography(text).replace(LABEL_PATTERN, "");
  const reader = new TokenReader(list.replace("[", " [ ").replace("]", " ] "));
  const isBracketed = reader.skipToken("[");
  const costs: number[] = [];
  const getCostName = (): Text =>
    t(
      `${isBracketed && costs.length > 0 ? '"]" or ' : ""}cost ${costs.length + 1}`,
      `第 ${costs.length + 1} 个花费${isBracketed && costs.length > 0 ? '或 "]"' : ""}`,
    );
  do {
    costs.push(reader.readInteger(getCostName, 0, MAX_TERRAIN_VALUE));
    if (costs.length > MAX_STEPS) {
      const limit = formatNumber(MAX_STEPS);
      throw reader.createError(t(`the end of the list after ${limit} steps`, `列表结束（至多 ${limit} 级）`), {
        isLimit: true,
      });
    }
  } while (isBracketed ? !reader.skipToken("]") : reader.hasToken());
  reader.expectEnd();
  return costs;
}

const toScenario = (costs: number[]): RawScenario =>
  createLaneScenario(costs.length + 2, { costs: [0, ...costs, 0], jumps: JUMPS, algo: "dp" });

/** With and without a step's own cost. A program's array begins at Start, or at the first step, which is cell 1. */
async function solveStairTables(costs: number[]): Promise<ReferenceTable[]> {
  const [fromStart, toFinish] = await solveBothDirections("energy", toScenario(costs), toScenario(costs.toReversed()));
  const subtractOwnCost = ({ values }: ReferenceTable): number[] =>
    values.map((value, cell) => value - (costs[cell - 1] ?? 0));
  const conventions: [Text, number[]][] = [
    [t("the least cost to stand there", "站上该级的最小花费"), fromStart.values],
    [
      t("the least cost to get there, before paying for it", "到达该级的最小花费（不含该级）"),
      subtractOwnCost(fromStart),
    ],
    [t("the least cost from there to the top", "从该级到顶的最小花费"), toFinish.values],
    [t("the least cost after that step", "从该级到顶的最小花费（不含该级）"), subtractOwnCost(toFinish)],
  ];
  return [0, 1].flatMap((firstCell) => conventions.map(([meaning, values]) => createTable(meaning, values, firstCell)));
}

export const problem: Problem<number[]> = {
  statement: t(
    "Climb a staircase from before its first step to past its last, one or two steps at a time. You pay the cost of each step that you stand on. Find the least total cost.",
    "从第一级台阶之前爬到最后一级之后，每次上一级或两级，踩到哪一级就付哪一级的花费。求最小总花费。",
  ),
  inputFormat: t(
    "cost = [10,15,20], or the bare list. Up to 1,000 steps; costs up to 10,000.",
    "cost = [10,15,20]，或只写列表。至多 1,000 级，花费不超过 10,000。",
  ),
  outputFormat: t("The least total cost.", "最小总花费。"),
  sample: "cost = [3,4,9,2,8,7,1,6]\n",

  parse: parseCosts,
  print: (costs) => `[${costs.join(",")}]\n`,
  solve: (costs) => solveMinEnergy(toScenario(costs)),
  solveTables: solveStairTables,

  toScenarios: (costs) => [toScenario(costs)],
  fromScenario(scenario) {
    const court = getCourtInstance(scenario, ["costs"]);
    assertJumps(court, JUMPS);
    assertFit(court.costs.at(-1) === 0, t("In this problem Finish costs nothing.", "这道题的终点没有花费。"));
    return court.costs.slice(1, -1);
  },

  sizeUnit: t("step", "级台阶"),
  getSize: (costs) => costs.length,
  maxSize: MAX_STEPS,
  generate: (random, size) => generateIntegers(random, Math.max(2, size), 0, MAX_GENERATED_COST),
  shrink: (costs) => shrinkIntegers(costs, 2, 0),
};
