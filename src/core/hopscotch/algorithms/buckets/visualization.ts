import type { StripPanel } from "../../../contracts/panel.ts";
import { formatNumber, joinSentences, t } from "../../../text/text.ts";
import { formatCellName, formatEnergy } from "../../messages.ts";
import { createVisitSubsteps } from "../../views/frontier-substeps.ts";
import {
  createCellEntry,
  createEqualCostPredicate,
  createNextCellQuestion,
  createVisitView,
  explainFrontierCell,
  type FrontierContext,
  formatCellList,
  getFrontierRenderState,
  getRelaxedLandings,
} from "../../views/frontier-views.ts";
import {
  type CourtAlgorithm,
  createMinEnergyEndView,
  createPathStepHandlers,
  ENERGY_EVALUATOR,
  FOLLOW_PATH_LINE,
  JUMP_DECISION,
  PATH_CHAPTERS,
  RECONSTRUCT_PATH_LINE,
  summarizeMinEnergy,
} from "../../views/path-views.ts";
import type { EnergyAnswer } from "../dp/solve.ts";
import { type FrontierSteps, type FrontierTrack, QUEUED } from "../frontier.ts";
import { runDial } from "./solve.ts";

const MAX_BUCKET_ROWS = 12;

function createBucketsPanel({ tracks: { state, cost } }: FrontierContext): StripPanel {
  const cellsByCost = new Map<number, number[]>();
  for (let cell = state.indexOf(QUEUED); cell >= 0; cell = state.indexOf(QUEUED, cell + 1)) {
    if (!cellsByCost.get(cost[cell])?.push(cell)) cellsByCost.set(cost[cell], [cell]);
  }
  const rows = [...cellsByCost]
    .sort(([a], [b]) => a - b)
    .slice(0, MAX_BUCKET_ROWS)
    .map(([energy, cells], row) => ({
      label: formatNumber(energy),
      count: cells.length,
      getEntry: (index: number) => createCellEntry(cells[index], row === 0),
    }));
  return { kind: "strip", title: t("Buckets, by energy", "桶（按体力）"), rows };
}

const PSEUDOCODE = {
  initialize: t("bucket[0] ← [start]", "桶[0] ← [起点]"),
  loop: t("until Finish is taken:", "直到取出终点："),
  dequeue: t("  take c from the lowest bucket e", "  从最小的桶 e 取出 c"),
  forEachLanding: t("  for each jump from c to n:", "  对从 c 到 n 的每一跳："),
  enqueue: t("    if cheaper, file n in e + cost", "    若更优，把 n 放入桶 e + 消耗"),
  reconstructPath: RECONSTRUCT_PATH_LINE,
  followPath: FOLLOW_PATH_LINE,
};

export const algorithm: CourtAlgorithm<EnergyAnswer, FrontierSteps, FrontierTrack> = {
  solve: ({ court, manualPath }, trace) => runDial(court, manualPath.cell, trace),
  description: t(
    "File cells by energy, and always take from the lowest bucket.",
    "把格子按体力分桶，总是从最小的桶里取。",
  ),
  recurrence: t("Costs are never negative, so\nthe lowest bucket is final", "消耗非负，所以\n最小桶里的体力已经确定"),
  complexity: t(
    "Time O(m log C + C), space O(m + C), for m = cells × jumps and costs up to C",
    "时间 O(m log C + C)，空间 O(m + C)；m = 格数 × 跳法数，C 为单跳消耗上限",
  ),
  stepButtonLabel: t("Bucket step", "取桶：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: summarizeMinEnergy,
  chapters: PATH_CHAPTERS,
  getBaseLayer: (context) => ({ renderState: getFrontierRenderState(context), panels: [createBucketsPanel(context)] }),
  describeStart: () => ({
    line: PSEUDOCODE.initialize,
    narration: t(
      "Bucket **0** holds the hopper's cell. A cell's energy is final once it is taken.",
      "**0** 号桶里是出发的格子。格子一旦取出，它的体力就确定了。",
    ),
  }),

  steps: {
    visit(context, { cell, expandedCount }) {
      const name = formatCellName(context.scene.court, cell, { bold: true, capitalize: true });
      const landings = getRelaxedLandings(context, cell);
      const energy = formatNumber(context.tracks.cost[cell]);
      const narration = joinSentences(
        t(
          `${name.en} is in the lowest bucket, so **${energy}** is final.`,
          `${name.zh}在最小的桶里，体力确定为 **${energy}**。`,
        ),
        landings.length > 0
          ? t(
              `It gives ${formatCellList(landings).en} a cheaper way in.`,
              `${formatCellList(landings).zh}因此有了更优的路径。`,
            )
          : t("It makes no cell cheaper.", "没有格子因此得到更优的路径。"),
      );
      return createVisitView(context, PSEUDOCODE, cell, expandedCount, narration, (cost) => `${energy} + ${cost}`);
    },
    ...createPathStepHandlers(PSEUDOCODE),
  },

  substeps: {
    visit: createVisitSubsteps({
      pseudocode: PSEUDOCODE,
      comparesCosts: true,
      describeEnqueue: (_, cost) =>
        t(
          `has had no route as cheap, so it goes into bucket **${cost}**`,
          `此前没有同样好的路径，放入 **${cost}** 号桶`,
        ),
    }),
  },

  describeEnd: createMinEnergyEndView,
  explainItem: (context, [cell]) => explainFrontierCell(context, cell, formatEnergy),
  questions: {
    visit: (context, { cell }) =>
      createNextCellQuestion(
        context,
        cell,
        t("is in the lowest bucket", "在最小的桶里"),
        createEqualCostPredicate(context, cell),
      ),
  },
  decision: JUMP_DECISION,
  moveEvaluator: ENERGY_EVALUATOR,
};
