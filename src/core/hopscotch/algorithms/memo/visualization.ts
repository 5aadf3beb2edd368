import type { Question } from "../../../contracts/view.ts";
import { t } from "../../../text/text.ts";
import { NO_CELL } from "../../court.ts";
import type { CourtRenderState } from "../../render-state.ts";
import { LINEAR_COMPLEXITY } from "../../views/candidate-views.ts";
import { createNumberArray, createPredecessorArrays } from "../../views/cell-arrays.ts";
import { ENERGY_EVALUATOR } from "../../views/path-views.ts";
import {
  createReturnQuestion,
  createTopDownViews,
  TOP_DOWN_LINES,
  type TopDownAlgorithm,
  type TopDownContext,
} from "../../views/top-down-views.ts";
import { type CallFields, SOLVED } from "../top-down.ts";
import { solveByMemoization } from "./solve.ts";

const { signature, readTable, baseCase, forEachJump, recurse, reconstructPath, followPath } = TOP_DOWN_LINES;
const returnBest = t("  dp[i] ← the least; return it", "  dp[i] ← 最小值，并返回它");

function createTableHitQuestion(
  { tracks }: TopDownContext,
  { cell, caller }: CallFields,
): Question<CourtRenderState> | undefined {
  if (caller === NO_CELL) return undefined;
  const isTableHit = tracks.states[cell] === SOLVED;
  return {
    prompt: t(
      `Next, f(${caller}) calls **f(${cell})**. What happens?`,
      `接下来 f(${caller}) 调用 **f(${cell})**，会发生什么？`,
    ),
    choices: [t("It is computed", "需要计算"), t("It is read from the table", "直接查表")],
    renderState: { focus: cell, arcs: [], path: undefined },
    evaluateGuess: (guess) => ({
      isCorrect: guess === Number(isTableHit),
      explanation: t("Only the first call for a cell computes it.", "每格只有第一次调用才需要计算。"),
    }),
  };
}

export const algorithm: TopDownAlgorithm = {
  ...createTopDownViews({
    treeTitle: t("Call tree", "调用树"),
    repeatLegend: t("read from the table", "查表得到"),
    repeatCounterLabel: t("table hits", "查表命中"),
    startNarration: t(
      "**f(i)** is the least energy to reach cell i, and the table is empty. Press **Memo step** to call it for Finish.",
      "**f(i)** 是跳到第 i 格的最少体力，表还是空的。按 **记忆化：下一步** 从终点开始调用。",
    ),
    returnLine: returnBest,
    getArrays({ scene, tracks: { states, energy, predecessor } }) {
      const isSolved = (cell: number): boolean => states[cell] === SOLVED;
      return [createNumberArray("dp[i]", energy, isSolved), ...createPredecessorArrays(scene, predecessor, isSolved)];
    },
  }),
  solve: ({ court, manualPath }, trace) => solveByMemoization(court, manualPath.cell, trace),
  description: t(
    "The same recursion, but each result goes into a table, so no cell is computed twice.",
    "同样的递归，但把每个结果记在表里，每格只算一次。",
  ),
  recurrence: t("f(i) = min(f(i − j) + cost(j))\nstored in dp[i]", "f(i) = min(f(i − j) + cost(j))\n结果记入 dp[i]"),
  complexity: LINEAR_COMPLEXITY,
  stepButtonLabel: t("Memo step", "记忆化：下一步"),
  pseudocode: { signature, readTable, baseCase, forEachJump, recurse, returnBest, reconstructPath, followPath },
  questions: { call: createTableHitQuestion, tableHit: createTableHitQuestion, settle: createReturnQuestion },
  moveEvaluator: ENERGY_EVALUATOR,
};
