import type { Question } from "../../../contracts/view.ts";
import { formatCount, formatNumber, t } from "../../../text/text.ts";
import { NO_CELL } from "../../court.ts";
import type { CourtRenderState } from "../../render-state.ts";
import { createNumberArray } from "../../views/cell-arrays.ts";
import {
  createReturnQuestion,
  createTopDownViews,
  TOP_DOWN_LINES,
  type TopDownAlgorithm,
  type TopDownContext,
} from "../../views/top-down-views.ts";
import type { CallFields } from "../top-down.ts";
import { solveByRecursion } from "./solve.ts";

const { signature, baseCase, forEachJump, recurse, reconstructPath, followPath } = TOP_DOWN_LINES;
const returnBest = t("  return the least", "  返回最小值");

function createNextCallQuestion(
  _: TopDownContext,
  { cell, caller }: CallFields,
): Question<CourtRenderState> | undefined {
  if (caller === NO_CELL) return undefined;
  return {
    prompt: t(
      `Which cell does **f(${caller})** call next? Pick it.`,
      `**f(${caller})** 接下来调用哪一格？请点击那一格。`,
    ),
    renderState: { focus: caller, arcs: [], path: undefined },
    evaluateGuess: (guess) => ({
      isCorrect: guess === cell,
      explanation: t(
        "Jumps are tried from the shortest, skipping closed cells.",
        "跳法从短到长依次尝试，跳过不能落脚的格子。",
      ),
    }),
  };
}

export const algorithm: TopDownAlgorithm = {
  ...createTopDownViews({
    treeTitle: t("Call tree", "调用树"),
    repeatLegend: t("computed again", "重复计算"),
    repeatCounterLabel: t("repeated calls", "重复调用"),
    startNarration: t(
      "**f(i)** is the least energy to reach cell i. Press **Recursion step** to call it for Finish; each cell counts its calls.",
      "**f(i)** 是跳到第 i 格的最少体力。按 **递归：下一步** 从终点开始调用，每格会记下被调用的次数。",
    ),
    returnLine: returnBest,
    getArrays: ({ tracks: { callCounts } }) => [
      createNumberArray(t("calls", "调用次数"), callCounts, (cell) => callCounts[cell] > 0),
    ],
    describeRepeat({ tracks }, cell) {
      const earlierCount = tracks.callCounts[cell] - 1;
      return earlierCount === 0
        ? undefined
        : t(
            `It was computed **${formatCount(earlierCount, "time")}** before, but nothing was kept.`,
            `它之前已经算过 **${formatNumber(earlierCount)}** 次，但结果没有保存。`,
          );
    },
  }),
  solve: ({ court, manualPath }, trace) => solveByRecursion(court, manualPath.cell, trace),
  description: t(
    "A cell asks every cell that can jump to it, and remembers nothing.",
    "每一格都递归求解能跳到它的格子，不保存结果。",
  ),
  recurrence: t("f(i) = min(f(i − j) + cost(j))\nover the jumps j", "f(i) = min(f(i − j) + cost(j))\nj 取遍所有跳法"),
  complexity: t("Time O(jumpsⁿ), space O(n), for n cells", "时间 O(跳法数ⁿ)，空间 O(n)，n 为格数"),
  stepButtonLabel: t("Recursion step", "递归：下一步"),
  pseudocode: { signature, baseCase, forEachJump, recurse, returnBest, reconstructPath, followPath },
  questions: { call: createNextCallQuestion, baseCase: createNextCallQuestion, settle: createReturnQuestion },
};
