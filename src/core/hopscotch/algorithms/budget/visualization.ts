import type { StepContext } from "../../../contracts/algorithm.ts";
import type { MatrixPanel, PlotPanel } from "../../../contracts/panel.ts";
import { formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { TRUNCATED } from "../../../trace/trace.ts";
import { getEnergyBetween } from "../../court.ts";
import { describeJumpEnergy, formatCellName, formatEnergy, formatJumpCount, LABELS } from "../../messages.ts";
import type { CourtScene } from "../../scene.ts";
import {
  type CourtAlgorithm,
  createCostEvaluator,
  createJumpStepHandler,
  createNumericGuessEvaluator,
  createPathEndView,
  explainClosedCell,
  explainUnsolvedCell,
  FOLLOW_PATH_LINE,
  formatPathSummary,
  JUMP_DECISION,
} from "../../views/path-views.ts";
import { type BudgetAnswer, type BudgetSteps, findFewestJumpsWithinBudget, type ParetoPoint } from "./solve.ts";

type BudgetContext = StepContext<CourtScene, BudgetAnswer, "energy", BudgetSteps>;

const MAX_MATRIX_ROWS = 16;
/** The range of `budget` extends this far past the minimum and maximum energy of the Pareto front. */
const BUDGET_RANGE_MARGIN = 2;

const formatParetoPoint = ({ jumpCount, energy }: ParetoPoint): Text =>
  t(
    `${formatJumpCount(jumpCount).en} for ${formatEnergy(energy).en}`,
    `${formatJumpCount(jumpCount).zh}，${formatEnergy(energy).zh}`,
  );

/** The last `MAX_MATRIX_ROWS` rows of the DP table, reconstructed by undoing "improve" steps. */
function createMatrixPanel({ scene: { court, manualPath }, replay }: BudgetContext): MatrixPanel {
  const latestStep = replay.findLatestStep("improve");
  const { cell: focus = manualPath.cell, jumpCount: lastRow = 0 } = replay.getFields("improve", latestStep) ?? {};
  const firstRow = Math.max(0, lastRow - MAX_MATRIX_ROWS + 1);
  /** Per cell, the fields of its "improve" steps, latest first. */
  const history = new Map<number, BudgetSteps["improve"][]>();
  for (let step = latestStep; step > 0; step--) {
    const change = replay.getFields("improve", step);
    if (!change || change.jumpCount < firstRow) break;
    if (!history.get(change.cell)?.push(change)) history.set(change.cell, [change]);
  }
  const isRecorded = replay.findNextStep(TRUNCATED) === 0 || replay.cursor <= latestStep;
  return {
    kind: "matrix",
    title: t("Least energy by jumps allowed (↓) and cell (→)", "最少体力：至多几跳（行）到各格（列）"),
    tabLabel: t("Table", "DP 表"),
    rows: { from: firstRow, count: isRecorded ? lastRow - firstRow + 1 : 0 },
    cols: { from: 0, count: court.size },
    activeCell: [lastRow, focus],
    getCell(row, cell) {
      const changes = history.get(cell) ?? [];
      const energy = changes.findLast((change) => change.jumpCount > row)?.previousEnergy ?? replay.tracks.energy[cell];
      const isNew = changes.some((change) => change.jumpCount === row);
      const tone = row === lastRow && cell === focus ? "focus" : isNew ? undefined : "faint";
      return { content: Number.isFinite(energy) ? energy : "·", tone, item: [cell] };
    },
  };
}

const createTradeoffPanel = ({ answer }: BudgetContext): PlotPanel => ({
  kind: "plot",
  title: t("The trade-off: pick a point to see its route", "权衡曲线：选一个点查看路径"),
  tabLabel: t("Trade-off", "权衡"),
  x: LABELS.energy,
  y: LABELS.jumps,
  points: answer.tradeoff.map((point) => ({
    x: point.energy,
    y: point.jumpCount,
    name: formatParetoPoint(point),
    isSelected: point.jumpCount === answer.jumpCount,
    keys: { budget: point.energy },
  })),
});

function describeImprovement(
  { scene: { court } }: BudgetContext,
  { cell, jumpCount, energy, from, previousEnergy }: BudgetSteps["improve"],
): Text {
  const [name, source, jumpCountText] = [
    formatCellName(court, cell, { bold: true }),
    formatCellName(court, from),
    formatJumpCount(jumpCount),
  ];
  return joinSentences(
    t(
      `In ${jumpCountText.en}, ${name.en} costs **${formatNumber(energy)}**, by way of ${source.en}.`,
      `用 ${jumpCountText.zh}，经${source.zh}到${name.zh}要 **${formatNumber(energy)}** 点体力。`,
    ),
    describeJumpEnergy(court, from, cell),
    Number.isFinite(previousEnergy)
      ? t(`With fewer it cost ${formatNumber(previousEnergy)}.`, `跳数更少时要 ${formatNumber(previousEnergy)} 点。`)
      : t("With fewer it was out of reach.", "跳数更少时到不了。"),
  );
}

function describeOverBudget({ tradeoff }: BudgetAnswer): Text | undefined {
  const cheapest = tradeoff.at(-1);
  const energy = formatNumber(cheapest?.energy ?? 0);
  return (
    cheapest && t(`Over budget: the cheapest route takes ${energy}.`, `超出预算：最省的路径也要 ${energy} 点体力。`)
  );
}

/**
 * The energy to each cell along the selected path, once the trace has selected it. It can exceed the table's last row,
 * which allows more jumps.
 */
function getPathEnergies({ scene, answer: { path }, replay }: BudgetContext): Map<number, number> | undefined {
  if (path.length === 0 || replay.findLatestStep("jump") === 0) return undefined;
  let energy = 0;
  return new Map(
    path.map((cell, index) => {
      if (index > 0) energy += getEnergyBetween(scene.court, path[index - 1], cell);
      return [cell, energy];
    }),
  );
}

const PSEUDOCODE = {
  initialize: t("dp[0][start] ← 0", "dp[0][起点] ← 0"),
  forEachRow: t("for j = 1, 2, … while any improves:", "j = 1, 2, …，直到不再更新："),
  copyRow: t("  dp[j] ← dp[j − 1]", "  dp[j] ← dp[j − 1]"),
  improve: t("  improve each cell by one more jump", "  多允许一跳，更新各格"),
  selectRow: t("take the first j within the budget", "取预算之内最小的 j"),
  followPath: FOLLOW_PATH_LINE,
};

export const algorithm: CourtAlgorithm<BudgetAnswer, BudgetSteps, "energy"> = {
  solve: ({ court, manualPath, scenario }, trace) =>
    findFewestJumpsWithinBudget(court, manualPath.cell, scenario.play.budget ?? Number.POSITIVE_INFINITY, trace),
  description: t(
    "Long jumps save time and cost energy. How few can the budget buy?",
    "长跳省跳数，却费体力。预算之内最少要几跳？",
  ),
  recurrence: t(
    "dp[j][i] = min(dp[j − 1][i],\ndp[j − 1][i − length] + cost)",
    "dp[j][i] = min(dp[j − 1][i],\ndp[j − 1][i − 长度] + 消耗)",
  ),
  complexity: t(
    "Time O(rows × cells × jumps), space O(rows × cells)",
    "时间 O(表的行数 × 格数 × 跳法数)，空间 O(表的行数 × 格数)",
  ),
  stepButtonLabel: t("Table step", "填表：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer(answer, scene) {
    const { jumpCount, energy, path } = answer;
    return (
      (path.length === 0 && describeOverBudget(answer)) ||
      formatPathSummary(scene, formatParetoPoint({ jumpCount: jumpCount ?? 0, energy: energy ?? 0 }), path)
    );
  },
  getOptionHints({ tradeoff }) {
    if (tradeoff.length === 0) return {};
    const [minEnergy, maxEnergy] = [tradeoff[tradeoff.length - 1].energy, tradeoff[0].energy];
    return { budget: [Math.max(0, minEnergy - BUDGET_RANGE_MARGIN), maxEnergy + BUDGET_RANGE_MARGIN] };
  },
  chapters: { jump: t("Jump the route", "沿路径跳") },

  getBaseLayer(context) {
    const { energy } = context.tracks;
    const pathEnergies = getPathEnergies(context);
    return {
      renderState: {
        arrays: [
          {
            name: "dp[j][i]",
            getValue(cell) {
              const value = pathEnergies ? pathEnergies.get(cell) : energy[cell];
              return value === undefined ? undefined : formatNumber(value);
            },
          },
        ],
        getStatus: (cell) => (Number.isFinite(energy[cell]) ? "done" : undefined),
      },
      panels: [createMatrixPanel(context), createTradeoffPanel(context)],
    };
  },
  describeStart: () => ({
    line: PSEUDOCODE.initialize,
    narration: t(
      "With **0 jumps** only the hopper's cell is reached. Each row of the table allows one more.",
      "**0 跳**只能停在原地。表格每往下一行，就多允许一跳。",
    ),
  }),

  steps: {
    improve(context, fields) {
      const { cell, jumpCount, energy, from } = fields;
      return {
        line: PSEUDOCODE.improve,
        narration: describeImprovement(context, fields),
        renderState: { focus: cell, arcs: [{ from, to: cell, label: formatNumber(energy), tone: "best" }] },
        counters: [
          [jumpCount, t("jumps allowed", "允许跳数")],
          [context.replay.cursor, t("improvements", "更新次数")],
          [context.tracks.energy[context.scene.court.finish], t("energy to Finish", "到终点体力")],
        ],
      };
    },
    jump: createJumpStepHandler(PSEUDOCODE.followPath),
  },

  describeEnd(context) {
    const { jumpCount, energy } = context.answer;
    const overBudgetText = jumpCount === null && describeOverBudget(context.answer);
    if (overBudgetText) return { narration: overBudgetText, line: PSEUDOCODE.selectRow };
    const { en, zh } = formatParetoPoint({ jumpCount: jumpCount ?? 0, energy: energy ?? 0 });
    return createPathEndView(context, t("no route within the budget has fewer jumps", "预算内跳数不可能更少"), () =>
      t(`Done: **${en}**, the fewest within the budget.`, `完成：**${zh}**，是预算内的最少跳数。`),
    );
  },

  explainItem(context, [cell]) {
    const { court } = context.scene;
    const { replay, answer } = context;
    let step = replay.findLastWriteStep("energy", cell);
    // On the selected path, the label is the entry in the row of the cell's path index.
    const pathIndex = getPathEnergies(context) ? answer.path.indexOf(cell) : -1;
    const isPathEntry = (fields?: BudgetSteps["improve"]): boolean =>
      fields?.cell === cell && fields.jumpCount === pathIndex;
    while (pathIndex > 0 && step > 0 && !isPathEntry(replay.getFields("improve", step))) step--;
    const fields = replay.getFields("improve", step);
    if (!fields)
      return (
        explainClosedCell(court, cell) ??
        (Number.isFinite(context.tracks.energy[cell]) ? undefined : explainUnsolvedCell(court, cell))
      );
    const narration = describeImprovement(context, fields);
    return { narration, step, renderState: { focus: cell, arcs: [{ from: fields.from, to: cell, tone: "best" }] } };
  },

  questions: {
    improve(context, fields) {
      const { cell, jumpCount, energy } = fields;
      const [name, jumpCountText] = [formatCellName(context.scene.court, cell), formatJumpCount(jumpCount)];
      return {
        prompt: t(
          `What is the least energy to **${name.en}** in at most ${jumpCountText.en}?`,
          `至多 ${jumpCountText.zh}，到**${name.zh}**最少要多少体力？`,
        ),
        renderState: { focus: cell, arcs: [] },
        isNumeric: true,
        evaluateGuess: createNumericGuessEvaluator(energy, describeImprovement(context, fields)),
      };
    },
  },
  decision: JUMP_DECISION,
  moveEvaluator: createCostEvaluator(
    ({ manualPath }) => manualPath.cells.length - 1,
    ({ jumpCount }) => jumpCount,
    formatJumpCount,
  ),
};
