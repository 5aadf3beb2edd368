import { formatNumber, joinSentences, t } from "../../../text/text.ts";
import { formatCellName, formatJumpCount } from "../../messages.ts";
import { LINEAR_COMPLEXITY } from "../../views/candidate-views.ts";
import { createVisitSubsteps } from "../../views/frontier-substeps.ts";
import {
  createEqualCostPredicate,
  createNextCellQuestion,
  createQueuePanel,
  createVisitView,
  explainFrontierCell,
  formatCellList,
  getFrontierRenderState,
  getRelaxedLandings,
  NO_NEW_CELLS_TEXT,
} from "../../views/frontier-views.ts";
import {
  type CourtAlgorithm,
  createCostEvaluator,
  createPathEndView,
  createPathStepHandlers,
  FOLLOW_PATH_LINE,
  formatPathSummary,
  JUMP_DECISION,
  PATH_CHAPTERS,
  RECONSTRUCT_PATH_LINE,
} from "../../views/path-views.ts";
import type { FrontierSteps, FrontierTrack } from "../frontier.ts";
import { type BfsAnswer, findFewestJumps } from "./solve.ts";

const PSEUDOCODE = {
  initialize: t("queue ← [start]; jumps[start] ← 0", "队列 ← [起点]；跳数[起点] ← 0"),
  loop: t("until Finish is seen:", "直到发现终点："),
  dequeue: t("  take c from the front", "  从队首取出 c"),
  forEachLanding: t("  for each new cell n a jump away:", "  对一跳可达的每个未访问格 n："),
  enqueue: t("    jumps[n] ← jumps[c] + 1; add n", "    跳数[n] ← 跳数[c] + 1；n 入队"),
  reconstructPath: RECONSTRUCT_PATH_LINE,
  followPath: FOLLOW_PATH_LINE,
};

export const algorithm: CourtAlgorithm<BfsAnswer, FrontierSteps, FrontierTrack | "queue"> = {
  solve: ({ court, manualPath }, trace) => findFewestJumps(court, manualPath.cell, trace),
  description: t(
    "Spread out one jump at a time; first seen is soonest reached.",
    "逐层向外扩展，首次访问时的跳数就是最少跳数。",
  ),
  recurrence: t("jumps[n] = jumps[c] + 1\nThe queue is sorted by jumps", "跳数[n] = 跳数[c] + 1\n队列中的跳数单调不减"),
  complexity: LINEAR_COMPLEXITY,
  stepButtonLabel: t("BFS step", "BFS：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: ({ jumpCount, path }, scene) =>
    formatPathSummary(
      scene,
      t(`Fewest jumps ${formatNumber(jumpCount ?? 0)}`, `最少 ${formatNumber(jumpCount ?? 0)} 跳`),
      path,
    ),
  chapters: PATH_CHAPTERS,
  getBaseLayer: (context) => ({
    renderState: getFrontierRenderState(context, t("jumps[i]", "跳数[i]")),
    panels: [createQueuePanel(context, t("Queue, front first", "队列（队首在前）"))],
  }),
  describeStart: () => ({
    line: PSEUDOCODE.initialize,
    narration: t(
      "The queue holds only the hopper's cell. Each number will be a count of jumps.",
      "队列里只有出发的格子。格子上的数字将表示跳数。",
    ),
  }),

  steps: {
    visit(context, { cell, expandedCount }) {
      const name = formatCellName(context.scene.court, cell, { bold: true, capitalize: true });
      const landings = getRelaxedLandings(context, cell);
      const [cells, count] = [formatCellList(landings), formatJumpCount(context.tracks.cost[cell] + 1)];
      const narration = joinSentences(
        t(`${name.en} leaves the queue.`, `${name.zh}出队。`),
        landings.length > 0
          ? t(
              `It finds ${cells.en}, **${count.en}** away, to join at the back.`,
              `新发现${cells.zh}（**${count.zh}**可达），加入队尾。`,
            )
          : NO_NEW_CELLS_TEXT,
      );
      return createVisitView(context, PSEUDOCODE, cell, expandedCount, narration);
    },
    ...createPathStepHandlers(PSEUDOCODE),
  },

  substeps: {
    visit: createVisitSubsteps({
      pseudocode: PSEUDOCODE,
      describeEnqueue: (_, cost) =>
        t(`gets the jump count **${cost}**, and joins the back of the queue`, `的跳数记为 **${cost}**，加入队尾`),
    }),
  },

  describeEnd: (context) =>
    createPathEndView(context, t("no route has fewer jumps", "跳数不可能更少"), () => {
      const count = formatJumpCount(context.answer.jumpCount ?? 0);
      return t(`Done: **${count.en}**, and no route has fewer.`, `完成：共 **${count.zh}**，不可能更少。`);
    }),
  explainItem: (context, [cell]) => explainFrontierCell(context, cell, formatJumpCount),
  questions: {
    visit: (context, { cell }) =>
      createNextCellQuestion(
        context,
        cell,
        t("has waited longest of the cells fewest jumps away", "跳数最少，而且入队最早"),
        createEqualCostPredicate(context, cell),
      ),
  },
  decision: JUMP_DECISION,
  moveEvaluator: createCostEvaluator(
    ({ manualPath }) => manualPath.cells.length - 1,
    ({ jumpCount }) => jumpCount,
    formatJumpCount,
  ),
};
