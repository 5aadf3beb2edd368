import type { StepContext } from "../../../contracts/algorithm.ts";
import { createTablePanel } from "../../../contracts/panel.ts";
import { formatCount, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { NO_CELL, OPEN, offsetCell } from "../../court.ts";
import { formatCellName, formatJumpName, LABELS } from "../../messages.ts";
import type { CourtScene } from "../../scene.ts";
import { createGenericCandidatesPanel, LINEAR_COMPLEXITY } from "../../views/candidate-views.ts";
import { createNumberArray } from "../../views/cell-arrays.ts";
import {
  type CourtAlgorithm,
  type CourtStepView,
  createNoPathView,
  createNumericGuessEvaluator,
  explainClosedCell,
  explainUnsolvedCell,
  getCellTypeLabel,
  getLastSettledCell,
} from "../../views/path-views.ts";
import { countWays, getDistinctJumps, WAYS_MODULUS, type WaysAnswer, type WaysSteps, type WaysTrack } from "./solve.ts";
import { createWaysSubsteps } from "./substeps.ts";

type WaysContext = StepContext<CourtScene, WaysAnswer, WaysTrack, WaysSteps>;

/** A longer sum is abbreviated in the narration; the table lists every term. */
const MAX_NARRATED_TERMS = 8;
/** Predict asks only for sums that can be added mentally. */
const MAX_QUESTION_WAYS = 1000;
const MODULUS_TEXT = formatNumber(WAYS_MODULUS);

function formatWays({ ways, isReduced }: WaysAnswer): Text {
  const [en, zh] = [formatCount(ways, "way"), `${formatNumber(ways)} 种走法`];
  return isReduced ? t(`${en} modulo ${MODULUS_TEXT}`, `${zh}（对 ${MODULUS_TEXT} 取模）`) : t(en, zh);
}

const hasPath = ({ ways, isReduced }: WaysAnswer): boolean => ways > 0 || isReduced;

/** Reads only the cells before `cell`, so it also works before the step that settles `cell`. */
function explainCell({ scene: { court }, tracks }: WaysContext, cell: number): CourtStepView & WaysAnswer {
  const sources = getDistinctJumps(court)
    .map(({ length, rowOffset, colOffset }) => ({ length, from: offsetCell(court, cell, -rowOffset, -colOffset) }))
    .filter(({ from }) => from !== NO_CELL);
  const reachedCells = sources.map(({ from }) => from).filter((from) => tracks.ways[from] || tracks.isReduced[from]);
  const sum = reachedCells.reduce((total, from) => total + tracks.ways[from], 0);
  const count = {
    ways: sum % WAYS_MODULUS,
    isReduced: sum >= WAYS_MODULUS || reachedCells.some((from) => tracks.isReduced[from]),
  };

  const name = formatCellName(court, cell, { bold: true, capitalize: true });
  const terms = reachedCells.map((from) => formatNumber(tracks.ways[from]));
  const sumText = (terms.length > MAX_NARRATED_TERMS ? [...terms.slice(0, 3), "…", terms.at(-1)] : terms).join(" + ");
  const source = formatCellName(court, reachedCells[0]);
  const reason =
    terms.length === 0
      ? t("no jump comes from a cell that can be reached", "能跳到它的格子本身都到不了")
      : terms.length === 1
        ? t(`the last jump can come only from ${source.en}`, `最后一跳只能来自${source.zh}`)
        : t(
            `${sumText}, from the ${terms.length} cells a jump before it`,
            `${sumText}，来自能跳到它的 ${terms.length} 个格子`,
          );
  const { en, zh } = formatWays(count);

  const rows = sources.map(({ length, from }) => ({
    item: [from],
    cells: [
      formatJumpName(length),
      String(from),
      court.cellTypes[from] === OPEN ? tracks.ways[from] : getCellTypeLabel(court, from),
    ],
  }));
  const totalLabel = sum < WAYS_MODULUS ? t("Sum", "总和") : t("Sum, reduced", "总和（取模后）");
  const plainName = formatCellName(court, cell);
  return {
    ...count,
    narration: t(`${name.en} has **${en}**: ${reason.en}.`, `到${name.zh}有 **${zh}**：${reason.zh}。`),
    panels: [
      {
        ...createTablePanel(
          t(`The ways to ${plainName.en}, by last jump`, `到${plainName.zh}的走法（按最后一跳）`),
          [LABELS.jump, LABELS.from, t("Ways", "走法数")],
          [...rows, { cells: [totalLabel, "", count.ways], tone: "focus" }],
        ),
        tabLabel: t("Ways", "走法数"),
      },
    ],
    renderState: {
      focus: cell,
      arcs: reachedCells.map((from, index) => ({ from, to: cell, label: `+${terms[index]}` })),
    },
  };
}

const PSEUDOCODE = {
  initialize: t("ways[start] ← 1", "走法数[起点] ← 1"),
  forEachCell: t("for each open cell i, in order:", "按顺序处理每个可落脚格 i："),
  forEachJump: t("  for each jump length:", "  对每种跳跃长度："),
  add: t("    add ways[i − length] to the sum", "    把 走法数[i − 长度] 加入总和"),
  settle: t("  ways[i] ← sum mod 1,000,000,007", "  走法数[i] ← 和 mod 1,000,000,007"),
  report: t("answer ways[finish]", "答案是 走法数[终点]"),
};

export const algorithm: CourtAlgorithm<WaysAnswer, WaysSteps, WaysTrack> = {
  solve: ({ court, manualPath }, trace) => countWays(court, manualPath.cell, trace),
  serializeAnswer: ({ ways }) => ({ ways }),
  description: t(
    "Each cell adds up the ways to the cells that can jump to it.",
    "每一格的走法数，等于能跳到它的各格走法数之和。",
  ),
  recurrence: t("ways[i] = Σ ways[i − j]\nover the jump lengths j", "走法数[i] = Σ 走法数[i − j]\nj 取遍所有跳跃长度"),
  complexity: LINEAR_COMPLEXITY,
  stepButtonLabel: t("Count step", "计数：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: (answer, scene) => (hasPath(answer) ? formatWays(answer) : createNoPathView(scene).narration),

  getBaseLayer(context) {
    const last = getLastSettledCell(context);
    // A lane of n cells has fewer than 2^n paths, and a residue has at most 10 digits.
    const digitCount = Math.min(10, Math.ceil(context.scene.court.size * Math.log10(2)) - 1);
    const isSettled = (cell: number): boolean => cell >= context.scene.manualPath.cell && cell <= last;
    return {
      renderState: {
        arrays: [{ ...createNumberArray(t("ways[i]", "走法数[i]"), context.tracks.ways, isSettled), digitCount }],
        getStatus: (cell) => (isSettled(cell) ? "done" : undefined),
      },
      panels: [
        createGenericCandidatesPanel(
          getDistinctJumps(context.scene.court),
          [LABELS.from, t("Ways", "走法数")],
          ({ cellOffset }) => [`i − ${cellOffset}`, t(`ways[i − ${cellOffset}]`, `走法数[i − ${cellOffset}]`)],
        ),
      ],
    };
  },

  describeStart: ({ scene }) => ({
    line: PSEUDOCODE.initialize,
    narration: joinSentences(
      t(
        "There is **1 way** to stay where the hopper is: make no jump. Press **Count step** to count the next cell.",
        "留在原地只有 **1 种走法**：一步不跳。按 **计数：下一步** 算出下一格。",
      ),
      scene.court.terrain && t("Costs and heights do not change the count.", "花费和高度不影响走法数。"),
    ),
  }),

  steps: {
    settle(context, { cell, solvedCount, additionCount }) {
      const { narration, panels, renderState, ways } = explainCell(context, cell);
      return {
        narration,
        panels,
        renderState,
        line: PSEUDOCODE.settle,
        counters: [
          [solvedCount, LABELS.solved],
          [additionCount, t("additions", "加法次数")],
          [ways, t("ways here", "本格走法数")],
        ],
      };
    },
  },

  substeps: createWaysSubsteps(PSEUDOCODE),

  describeEnd({ scene, answer }) {
    if (!hasPath(answer)) return { ...createNoPathView(scene), line: PSEUDOCODE.report };
    const { en, zh } = formatWays(answer);
    return {
      line: PSEUDOCODE.report,
      narration: t(
        `Done: **${en}** to Finish, counted without listing any.`,
        `完成：到终点共 **${zh}**，无需逐条列举。`,
      ),
    };
  },

  explainItem(context, [cell]) {
    const { court, manualPath } = context.scene;
    const closedExplanation = explainClosedCell(court, cell);
    if (closedExplanation) return closedExplanation;
    if (cell === manualPath.cell)
      return {
        narration: t(
          "The hopper is here already: **1 way**, with no jump.",
          "小人已在这一格：一步不跳，算 **1 种走法**。",
        ),
      };
    if (cell < manualPath.cell || cell > getLastSettledCell(context)) return explainUnsolvedCell(court, cell);
    const { narration, renderState, panels } = explainCell(context, cell);
    return { narration, renderState, panel: panels?.[0], step: context.replay.findLastWriteStep("ways", cell) };
  },

  questions: {
    settle(context, { cell }) {
      const { narration, ways, isReduced } = explainCell(context, cell);
      if (isReduced || ways > MAX_QUESTION_WAYS) return undefined;
      const name = formatCellName(context.scene.court, cell);
      return {
        prompt: t(`How many ways lead to **${name.en}**?`, `到**${name.zh}**有多少种走法？`),
        renderState: { focus: cell, arcs: [] },
        panels: [],
        isNumeric: true,
        evaluateGuess: createNumericGuessEvaluator(ways, narration),
      };
    },
  },
};
