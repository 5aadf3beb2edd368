import { joinSentences, t } from "../../../text/text.ts";
import { formatCellName, formatEnergy } from "../../messages.ts";
import { LINEAR_COMPLEXITY } from "../../views/candidate-views.ts";
import { createVisitSubsteps } from "../../views/frontier-substeps.ts";
import {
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
  createPathEndView,
  createPathStepHandlers,
  FOLLOW_PATH_LINE,
  formatPathSummary,
  JUMP_DECISION,
  PATH_CHAPTERS,
  RECONSTRUCT_PATH_LINE,
} from "../../views/path-views.ts";
import type { FrontierSteps, FrontierTrack } from "../frontier.ts";
import { computePathEnergy } from "../path.ts";
import { findAnyPath, MAX_PUSH_FRONT_ENERGY, type ReachAnswer } from "./solve.ts";

const PSEUDOCODE = {
  initialize: t("deque ← [start]", "双端队列 ← [起点]"),
  loop: t("until Finish is seen:", "直到发现终点："),
  dequeue: t("  take c from the front", "  从队首取出 c"),
  forEachLanding: t("  for each new cell n a jump away:", "  对一跳可达的每个未访问格 n："),
  enqueue: t("    cost ≤ 1: n to front, else back", "    消耗 ≤ 1 放队首，否则放队尾"),
  reconstructPath: RECONSTRUCT_PATH_LINE,
  followPath: FOLLOW_PATH_LINE,
};

export const algorithm: CourtAlgorithm<ReachAnswer, FrontierSteps, FrontierTrack | "queue"> = {
  solve: ({ court, manualPath }, trace) => findAnyPath(court, manualPath.cell, trace),
  description: t(
    "Finds some route, trying cheap jumps first. It may not be the cheapest.",
    "优先尝试消耗小的跳法，找出一条路径，但未必最优。",
  ),
  recurrence: t(
    "Every cell in the deque is\nreachable, and enters it once",
    "双端队列里的格子都可达，\n每格只入队一次",
  ),
  complexity: LINEAR_COMPLEXITY,
  stepButtonLabel: t("Deque step", "双端队列：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer({ path }, scene) {
    const { en, zh } = formatEnergy(computePathEnergy(scene.court, path));
    return formatPathSummary(scene, t(`Reachable, for ${en}`, `可以到达，用 ${zh}`), path);
  },
  chapters: PATH_CHAPTERS,
  getBaseLayer: (context) => ({
    renderState: getFrontierRenderState(context),
    panels: [createQueuePanel(context, t("Deque, front first", "双端队列（队首在前）"))],
  }),
  describeStart: () => ({
    line: PSEUDOCODE.initialize,
    narration: t(
      "The deque holds only the hopper's cell. Can Finish be reached at all?",
      "双端队列里只有出发的格子。终点是否可达？",
    ),
  }),

  steps: {
    visit(context, { cell, expandedCount }) {
      const name = formatCellName(context.scene.court, cell, { bold: true, capitalize: true });
      const landings = getRelaxedLandings(context, cell);
      const frontLandings = landings.filter((next) => next.energy <= MAX_PUSH_FRONT_ENERGY);
      const backLandings = landings.filter((next) => next.energy > MAX_PUSH_FRONT_ENERGY);
      const narration = joinSentences(
        t(`${name.en} leaves the front.`, `${name.zh}从队首取出。`),
        frontLandings.length > 0 &&
          t(
            `Cheap, so to the front: ${formatCellList(frontLandings).en}.`,
            `${formatCellList(frontLandings).zh}消耗小，放到队首。`,
          ),
        backLandings.length > 0 &&
          t(
            `Costly, so to the back: ${formatCellList(backLandings).en}.`,
            `${formatCellList(backLandings).zh}消耗大，放到队尾。`,
          ),
        landings.length === 0 && NO_NEW_CELLS_TEXT,
      );
      return createVisitView(context, PSEUDOCODE, cell, expandedCount, narration, (energy) => `+${energy}`);
    },
    ...createPathStepHandlers(PSEUDOCODE),
  },

  substeps: {
    visit: createVisitSubsteps({
      pseudocode: PSEUDOCODE,
      describeEnqueue: (energy) =>
        energy <= MAX_PUSH_FRONT_ENERGY
          ? t(`goes to the **front**, as the jump costs only ${energy}`, `放到**队首**：这一跳只消耗 ${energy}`)
          : t(`goes to the **back**, as the jump costs ${energy}`, `放到**队尾**：这一跳要消耗 ${energy}`),
    }),
  },

  describeEnd: (context) =>
    createPathEndView(context, t("another route may take less", "也许还有更省的路径"), () => {
      const { en, zh } = formatEnergy(computePathEnergy(context.scene.court, context.answer.path));
      return t(
        `Finish is **reachable**. This route takes ${en}; another may take less.`,
        `终点**可以到达**。这条路径用 ${zh}，也许还有更省的。`,
      );
    }),
  explainItem: (context, [cell]) => explainFrontierCell(context, cell, formatEnergy),
  questions: {
    visit: (context, { cell }) =>
      createNextCellQuestion(
        context,
        cell,
        t("is at the front, where the latest cheap landing goes", "在队首：消耗小的新落点总是放到队首"),
        () => false,
      ),
  },
  decision: JUMP_DECISION,
};
