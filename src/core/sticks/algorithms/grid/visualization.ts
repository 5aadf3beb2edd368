import { findCrossingPairs, type GridSteps } from "../../../geometry/crossings.ts";
import { buildGridOutline, getCellPolygons, getGridLines } from "../../../geometry/grid/outline.ts";
import { formatCount, formatNumber, joinSentences, t } from "../../../text/text.ts";
import type { Replay } from "../../../trace/replay.ts";
import { TRUNCATED } from "../../../trace/trace.ts";
import { memoizeLast } from "../../../util/memoize.ts";
import type { PileRenderState } from "../../render-state.ts";
import type { PileScene } from "../../scene.ts";
import {
  countPairs,
  createTestQuestion,
  describeTestStep,
  explainPairsItem,
  getPairCounters,
  getPairsLayer,
  getRemainingSticks,
  type PairsAnswer,
  type PairsStepContext,
  searchRemainingSticks,
  serializeCrossings,
  summarizeCrossings,
  TEST_DECISION,
  type TestStepFinder,
} from "../../views/pair-test-views.ts";
import type { PileAlgorithm } from "../../views/pull-views.ts";
import { createBucketPanel } from "./buckets.ts";

const getGridOutline = memoizeLast((scene: PileScene) => {
  const outline = buildGridOutline(getRemainingSticks(scene).endpoints);
  return { ...outline, lines: getGridLines(outline) };
});

/**
 * Maps each stick to its `collectNeighbors` step and traversal rank. A large pile is traversed in spatial order, not by
 * index.
 */
const indexNeighborSteps = memoizeLast((replay: Replay<GridSteps>) => {
  const steps = new Map<number, { step: number; rank: number }>();
  for (
    let step = replay.findNextStep("collectNeighbors");
    step > 0;
    step = replay.findNextStep("collectNeighbors", step)
  ) {
    const fields = replay.getFields("collectNeighbors", step);
    if (fields) steps.set(fields.stick, { step, rank: steps.size });
  }
  return steps;
});

/** A pair is tested, if at all, directly after the `collectNeighbors` step of one of its sticks. */
const findTestStep: TestStepFinder<GridSteps> = ({ replay }, a, b) => {
  for (const neighborStep of [a, b].map((stick) => indexNeighborSteps(replay).get(stick)?.step)) {
    for (let step = (neighborStep ?? replay.length) + 1; ; step++) {
      const test = replay.getFields("test", step);
      if (!test) break;
      if (Math.min(test.a, test.b) === a && Math.max(test.a, test.b) === b) return step;
    }
  }
  return 0;
};

/** The grid cells of the stick in the latest `collectNeighbors` step. */
function getCurrentCellRegions({ scene, replay }: PairsStepContext<GridSteps>): PileRenderState["regions"] {
  const fields = replay.getFields("collectNeighbors");
  return fields && getCellPolygons(getGridOutline(scene), fields.stick).map((points) => ({ points, tone: "focus" }));
}

const PSEUDOCODE = {
  buildGrid: t("file each stick under its cells", "把每根棍登记到它经过的网格单元"),
  collectNeighbors: t("for each stick a: walk its cells", "对每根棍 a：遍历它经过的单元"),
  test: t("  test a with each later stick there", "  与其中编号更大的棍做跨立实验"),
  recordCrossing: t("  if they meet, note the crossing", "  若相交，记下交点"),
};

const SUBDIVISION = t(
  "Crowded cells are then split into smaller ones, which are not drawn.",
  "过于拥挤的单元会再细分，细分后的单元不在图中画出。",
);

export const algorithm: PileAlgorithm<PairsAnswer, GridSteps, never> = {
  solve: (scene, trace) => searchRemainingSticks(scene, (endpoints) => findCrossingPairs(endpoints, trace)),
  serializeAnswer: serializeCrossings,
  description: t(
    "Sticks that share no cell cannot meet, so they are never tested.",
    "不经过同一网格单元的两根棍不可能相交，无需检测。",
  ),
  recurrence: t("a meets b ⇒\ncells(a) ∩ cells(b) ≠ ∅", "a 与 b 相交 ⇒\n单元(a) ∩ 单元(b) ≠ ∅"),
  complexity: t(
    "Time O(c + p), space O(c + k), for c cell entries, p pairs within cells and k crossings. Crowded cells make it quadratic.",
    "时间 O(c + p)，空间 O(c + k)；c 为登记次数，p 为各单元内的棍对数，k 为交点数。单元内的棍过多时退化为平方级。",
  ),
  stepButtonLabel: t("Grid step", "网格：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: summarizeCrossings,

  getBaseLayer(context) {
    const layer = getPairsLayer(context, findTestStep);
    const { scene, answer, replay } = context;
    const stick = replay.getFields("collectNeighbors")?.stick;
    const test = replay.getFields("test", replay.cursor);
    const testedStick = test && (test.a === stick ? test.b : test.a);
    return {
      ...layer,
      renderState: { ...layer.renderState, lines: getGridOutline(scene).lines },
      panels: [
        createBucketPanel(getGridOutline(scene), answer.originalIndexes, stick, testedStick),
        ...(layer.panels ?? []),
      ],
    };
  },
  describeStart: ({ answer }) => ({
    line: PSEUDOCODE.buildGrid,
    narration: t(
      `All pairs would take **${formatCount(countPairs(answer), "test")}**. How many can a grid save?`,
      `逐对检测需要 **${formatNumber(countPairs(answer))} 次**。网格能省下多少？`,
    ),
  }),

  steps: {
    buildGrid({ scene }, { cols, rows }) {
      const filing = t(
        `Each stick is filed under the cells of a **${formatNumber(cols)} × ${formatNumber(rows)}** grid that it passes through.`,
        `铺上 **${formatNumber(cols)} × ${formatNumber(rows)}** 的网格，把每根棍登记到它经过的单元中。`,
      );
      return {
        line: PSEUDOCODE.buildGrid,
        narration: getGridOutline(scene).isSubdivided ? joinSentences(filing, SUBDIVISION) : filing,
      };
    },
    collectNeighbors(context, { stick: index, neighborCount, testCount, crossingCount }) {
      const { originalIndexes } = context.answer;
      const savedTestCount =
        originalIndexes.length - 1 - (indexNeighborSteps(context.replay).get(index)?.rank ?? 0) - neighborCount;
      return {
        line: PSEUDOCODE.collectNeighbors,
        narration: t(
          `**Stick ${originalIndexes[index]}** shares its cells with ${formatCount(neighborCount, "later stick")}, which saves ${formatCount(savedTestCount, "test")}.`,
          `**${originalIndexes[index]} 号棍**只与 ${formatNumber(neighborCount)} 根编号更大的棍经过同一单元，省下 ${formatNumber(savedTestCount)} 次检测。`,
        ),
        renderState: { focus: [originalIndexes[index]], regions: getCurrentCellRegions(context) },
        counters: getPairCounters(context, testCount, crossingCount),
      };
    },
    test(context, fields) {
      const view = describeTestStep(context, fields, PSEUDOCODE);
      return { ...view, renderState: { ...view.renderState, regions: getCurrentCellRegions(context) } };
    },
  },

  describeEnd({ answer, replay }) {
    const { en, zh } = summarizeCrossings(answer);
    if (replay.findNextStep(TRUNCATED) > 0) return { narration: t(`Done: **${en}**.`, `完成：**${zh}**。`) };
    const savedTestCount = countPairs(answer) - (replay.getFields("test")?.testCount ?? 0);
    return {
      narration: t(
        `Done: **${en}**, with ${formatCount(savedTestCount, "test")} saved.`,
        `完成：**${zh}**，共省下 ${formatNumber(savedTestCount)} 次检测。`,
      ),
    };
  },
  explainItem: (context, item) => explainPairsItem(context, item, findTestStep),
  questions: { test: createTestQuestion },
  decision: TEST_DECISION,
};
