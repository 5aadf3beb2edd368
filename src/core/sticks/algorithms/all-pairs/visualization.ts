import { formatCount, formatNumber, t } from "../../../text/text.ts";
import {
  countPairs,
  createTestQuestion,
  describeTestStep,
  explainPairsItem,
  getPairCounters,
  getPairsLayer,
  type PairsAnswer,
  searchRemainingSticks,
  serializeCrossings,
  summarizeCrossings,
  TEST_DECISION,
  type TestStepFinder,
} from "../../views/pair-test-views.ts";
import type { PileAlgorithm } from "../../views/pull-views.ts";
import { type AllPairsSteps, testAllPairs } from "./solve.ts";

/** Pairs are tested in lexicographic order, so the step of (a, b) is its 1-based rank. */
const findTestStep: TestStepFinder = ({ answer: { originalIndexes } }, a, b) =>
  a * originalIndexes.length - (a * (a + 1)) / 2 + b - a;

const PSEUDOCODE = {
  outerLoop: t("for each stick a:", "对每根棍 a："),
  innerLoop: t("  for each later stick b:", "  对编号更大的每根棍 b："),
  test: t("    do the four orientation tests", "    做四次方向判断（跨立实验）"),
  recordCrossing: t("    if they meet, note the crossing", "    若相交，记下交点"),
};

export const algorithm: PileAlgorithm<PairsAnswer, AllPairsSteps, never> = {
  solve: (scene, trace) => searchRemainingSticks(scene, (endpoints) => testAllPairs(endpoints, trace)),
  serializeAnswer: serializeCrossings,
  description: t(
    "Test every pair. Twice the sticks is four times the work.",
    "检测每一对棍。棍数翻倍，工作量约为四倍。",
  ),
  recurrence: t("tests(n) = tests(n − 1) + n − 1\n= n(n − 1) / 2", "次数(n) = 次数(n − 1) + n − 1\n= n(n − 1) / 2"),
  complexity: t(
    "Time O(n²), space O(n + k), for n sticks and k crossings.",
    "时间 O(n²)，空间 O(n + k)；n 为棍数，k 为交点数。",
  ),
  stepButtonLabel: t("Test a pair", "检测一对"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: summarizeCrossings,
  getBaseLayer: (context) => getPairsLayer(context, findTestStep),
  describeStart: ({ answer }) => ({
    line: PSEUDOCODE.outerLoop,
    narration: t(
      `There are **${formatCount(countPairs(answer), "pair")}** to test. Each verdict goes into the matrix.`,
      `一共有 **${formatNumber(countPairs(answer))} 对**要检测，结果会逐个填进矩阵。`,
    ),
  }),
  steps: { test: (context, fields) => describeTestStep(context, fields, PSEUDOCODE) },
  describeEnd(context) {
    const { en, zh } = summarizeCrossings(context.answer);
    return {
      narration: t(`Done: **${en}**.`, `完成：**${zh}**。`),
      counters: getPairCounters(context, countPairs(context.answer), context.answer.crossings.count),
    };
  },
  explainItem: (context, item) => explainPairsItem(context, item, findTestStep),
  questions: { test: createTestQuestion },
  decision: TEST_DECISION,
};
