import type { StepContext } from "../../../contracts/algorithm.ts";
import { createTablePanel, NO_HEADING, type Panel } from "../../../contracts/panel.ts";
import { formatCount, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { getJumpEnergy, type Jump, NO_CELL, OPEN, offsetCell } from "../../court.ts";
import { formatCellName, formatEnergyTerms, formatJumpName, LABELS, listEnergyTerms } from "../../messages.ts";
import type { CourtScene } from "../../scene.ts";
import { CANDIDATES_LABEL, createGenericCandidatesPanel, LINEAR_COMPLEXITY } from "../../views/candidate-views.ts";
import { createNumberArray, createPredecessorArrays } from "../../views/cell-arrays.ts";
import {
  type CourtAlgorithm,
  type CourtStepView,
  createMinEnergyEndView,
  createNumericGuessEvaluator,
  createPathStepHandlers,
  ENERGY_EVALUATOR,
  explainClosedCell,
  explainUnsolvedCell,
  FOLLOW_PATH_LINE,
  getCellTypeLabel,
  getLastSettledCell,
  getPathSuffix,
  JUMP_DECISION,
  PATH_CHAPTERS,
  RECONSTRUCT_PATH_LINE,
  summarizeMinEnergy,
} from "../../views/path-views.ts";
import { type DpSteps, type DpTrack, type EnergyAnswer, findMinEnergyPath } from "./solve.ts";
import { createDpSubsteps } from "./substeps.ts";

type DpContext = StepContext<CourtScene, EnergyAnswer, DpTrack, DpSteps>;

interface Transition {
  jump: Jump;
  from: number;
  total: number;
  sumText: string;
}

function getIncomingTransitions(
  { scene: { court }, tracks }: DpContext,
  cell: number,
): { transitions: Transition[]; best?: Transition } {
  const transitions = court.jumps.flatMap((jump) => {
    const from = offsetCell(court, cell, -jump.rowOffset, -jump.colOffset);
    if (from === NO_CELL) return [];
    return {
      jump,
      from,
      total: tracks.energy[from] + getJumpEnergy(court, jump, from, cell),
      sumText: [formatNumber(tracks.energy[from]), ...listEnergyTerms(court, jump, from, cell)].join(" + "),
    };
  });
  const minEnergy = Math.min(...transitions.map((transition) => transition.total));
  return {
    transitions,
    best: transitions.find((transition) => transition.total === minEnergy && Number.isFinite(minEnergy)),
  };
}

function explainCell(context: DpContext, cell: number): CourtStepView {
  const { court } = context.scene;
  const { transitions, best } = getIncomingTransitions(context, cell);
  const [name, lowercaseName] = [
    formatCellName(court, cell, { bold: true, capitalize: true }),
    formatCellName(court, cell),
  ];
  const finiteTransitions = transitions.filter((transition) => Number.isFinite(transition.total));
  const rows = transitions.map((transition) => ({
    item: [transition.from],
    tone: transition === best ? ("focus" as const) : undefined,
    cells: [
      formatJumpName(transition.jump.length),
      String(transition.from),
      court.cellTypes[transition.from] === OPEN
        ? `${transition.sumText} = ${formatNumber(transition.total)}`
        : getCellTypeLabel(court, transition.from),
      transition === best ? LABELS.best : "",
    ],
  }));
  const title = best
    ? t(
        `Why ${lowercaseName.en} costs ${formatNumber(best.total)}`,
        `${lowercaseName.zh}为什么需要 ${formatNumber(best.total)}`,
      )
    : t(`Why ${lowercaseName.en} is out of reach`, `${lowercaseName.zh}为什么到不了`);
  const panels = [
    {
      ...createTablePanel(title, [LABELS.jump, LABELS.from, LABELS.energy, NO_HEADING], rows),
      tabLabel: CANDIDATES_LABEL,
    },
  ];
  if (!best) {
    const narration = t(
      `${name.en} is out of reach: no jump comes from a cell that can be reached.`,
      `${name.zh}到不了：能跳到它的格子本身都到不了。`,
    );
    return { narration, panels, renderState: { focus: cell } };
  }
  const source = formatCellName(court, best.from);
  const jumpEnergy = getJumpEnergy(court, best.jump, best.from, cell);
  const terms = formatEnergyTerms(court, best.from, cell);
  const [total, sourceEnergy] = [best.total, best.total - jumpEnergy].map(formatNumber);
  const narration = joinSentences(
    t(
      `${name.en} costs **${total}**: reach ${source.en} for ${sourceEnergy}, then jump ${formatCount(best.jump.length, "cell")} for ${jumpEnergy}${terms.en}.`,
      `${name.zh}需要 **${total}** 点体力：到${source.zh}用 ${sourceEnergy} 点，再跳 ${best.jump.length} 格用 ${jumpEnergy} 点${terms.zh}。`,
    ),
    finiteTransitions.some((transition) => transition !== best && transition.total === best.total) &&
      t("On a tie the shortest jump wins.", "并列时取最短的一跳。"),
  );
  const arcs = finiteTransitions.map((transition) => ({
    from: transition.from,
    to: cell,
    label: `${formatNumber(context.tracks.energy[transition.from])} + ${getJumpEnergy(court, transition.jump, transition.from, cell)}`,
    tone: transition === best ? ("best" as const) : undefined,
  }));
  return {
    narration,
    panels,
    renderState: { focus: cell, arcs, path: getPathSuffix(context.tracks.predecessor, best.from) },
  };
}

/** The candidates of `cell`, or the recurrence's terms if there is no cell or it is the start. */
export function createCandidatesPanels(context: DpContext, cell?: number): Panel[] {
  const { court, manualPath } = context.scene;
  if (cell !== undefined && cell !== manualPath.cell) return explainCell(context, cell).panels ?? [];
  return [
    createGenericCandidatesPanel(court.jumps, [LABELS.from, LABELS.energy], ({ cellOffset, energy }) => {
      const sumText = `dp[i − ${cellOffset}] + ${formatNumber(energy)}`;
      return [`i − ${cellOffset}`, court.terrain ? t(`${sumText} + terrain`, `${sumText} + 地形`) : sumText];
    }),
  ];
}

/** The cell whose candidates explain a `back` or `jump` step. */
function getCurrentPathCell({ replay, answer: { path } }: DpContext): number | undefined {
  const back = replay.getFields("back", replay.cursor);
  return back ? path[path.length - back.jumpCount] : replay.getFields("jump", replay.cursor)?.cell;
}

const PSEUDOCODE = {
  initialize: t("dp[start] ← 0", "dp[起点] ← 0"),
  forEachCell: t("for each open cell i, in order:", "按顺序处理每个可落脚格 i："),
  forEachJump: t("  for each jump (length, cost):", "  对每种跳法（长度, 消耗）："),
  relax: t("    try dp[i − length] + cost", "    尝试 dp[i − 长度] + 消耗"),
  settle: t("  dp[i] ← the least; note prev[i]", "  dp[i] ← 最小值，并记下 prev[i]"),
  reconstructPath: RECONSTRUCT_PATH_LINE,
  followPath: FOLLOW_PATH_LINE,
};

export const algorithm: CourtAlgorithm<EnergyAnswer, DpSteps, DpTrack> = {
  solve: ({ court, manualPath }, trace) => findMinEnergyPath(court, manualPath.cell, trace),
  description: t(
    "Each cell takes the cheapest of the jumps that land on it.",
    "每一格都从能跳到它的跳法里，取体力最少的一种。",
  ),
  recurrence: t(
    "dp[i] = min(dp[i − j] + cost(j))\nover the jumps j",
    "dp[i] = min(dp[i − j] + cost(j))\nj 取遍所有跳法",
  ),
  complexity: LINEAR_COMPLEXITY,
  stepButtonLabel: t("DP step", "DP：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: summarizeMinEnergy,
  chapters: PATH_CHAPTERS,

  getBaseLayer(context) {
    const last = getLastSettledCell(context);
    const { energy, predecessor } = context.tracks;
    return {
      renderState: {
        arrays: [
          createNumberArray("dp[i]", energy, () => true),
          ...createPredecessorArrays(context.scene, predecessor, (cell) => Number.isFinite(energy[cell])),
        ],
        getStatus: (cell) => (cell >= context.scene.manualPath.cell && cell <= last ? "done" : undefined),
      },
      panels: createCandidatesPanels(context, getCurrentPathCell(context)),
    };
  },

  describeStart: () => ({
    line: PSEUDOCODE.initialize,
    narration: t(
      "**dp[i]** is the least energy to reach cell i. Standing still costs **0**; every other cell is still **∞**. Press **DP step** to settle the next cell.",
      "**dp[i]** 是跳到第 i 格的最少体力。原地不动的体力是 **0**，其余各格暂时都是 **∞**。按 **DP：下一步** 算出下一格。",
    ),
  }),

  steps: {
    settle: (context, { cell, solvedCount, relaxationCount }) => ({
      ...explainCell(context, cell),
      line: PSEUDOCODE.settle,
      counters: [
        [solvedCount, LABELS.solved],
        [relaxationCount, LABELS.tried],
        [context.tracks.energy[cell], t("energy here", "本格体力")],
      ],
    }),
    ...createPathStepHandlers(PSEUDOCODE),
  },

  substeps: createDpSubsteps(PSEUDOCODE),

  describeEnd: createMinEnergyEndView,

  explainItem(context, [cell]) {
    const { court, manualPath } = context.scene;
    const closedExplanation = explainClosedCell(court, cell);
    if (closedExplanation) return closedExplanation;
    if (cell === manualPath.cell)
      return { narration: t("The hopper is here already, so it costs **0**.", "小人已在这一格，所以体力是 **0**。") };
    if (cell < manualPath.cell || cell > getLastSettledCell(context)) return explainUnsolvedCell(court, cell);
    const { narration, renderState, panels } = explainCell(context, cell);
    return { narration, renderState, panel: panels?.[0], step: context.replay.findLastWriteStep("energy", cell) };
  },

  questions: {
    settle(context, { cell, solvedCount }) {
      const { transitions, best } = getIncomingTransitions(context, cell);
      if (!best) return undefined;
      const { court } = context.scene;
      const name = formatCellName(court, cell);
      const { narration } = explainCell(context, cell);
      const questionLayer = { renderState: { focus: cell, arcs: [], path: undefined }, panels: [] };
      if (solvedCount % 2 === 0) {
        const prompt = t(`What is the least energy to reach **${name.en}**?`, `跳到**${name.zh}**最少要多少体力？`);
        return {
          ...questionLayer,
          prompt,
          isNumeric: true,
          evaluateGuess: createNumericGuessEvaluator(best.total, narration),
        };
      }
      const describeWrongGuess = (guess: number, total?: number): Text =>
        total === undefined
          ? t(`No jump goes from cell ${guess} to ${name.en}.`, `从第 ${guess} 格跳不到${name.zh}。`)
          : t(
              `From cell ${guess} it would cost ${formatNumber(total)}.`,
              `从第 ${guess} 格跳过来要 ${formatNumber(total)} 点体力。`,
            );
      return {
        ...questionLayer,
        prompt: t(
          `Which jump wins **${name.en}**? Pick the cell that it comes from.`,
          `从哪一格跳到**${name.zh}**最省体力？请点击那一格。`,
        ),
        evaluateGuess(guess) {
          const total = transitions.find((transition) => transition.from === guess)?.total;
          return {
            isCorrect: total === best.total,
            explanation: joinSentences(total !== best.total && describeWrongGuess(guess, total), narration),
          };
        },
      };
    },
  },

  decision: JUMP_DECISION,
  moveEvaluator: ENERGY_EVALUATOR,
};
