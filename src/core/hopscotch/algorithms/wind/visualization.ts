import { formatNumber, joinSentences, t } from "../../../text/text.ts";
import { findJump, type Jump, NO_CELL } from "../../court.ts";
import { describeJumpEnergy, formatCellName, formatEnergy, LABELS } from "../../messages.ts";
import { describeGust } from "../../rules.ts";
import { createGenericCandidatesPanel, LINEAR_COMPLEXITY } from "../../views/candidate-views.ts";
import {
  type CourtAlgorithm,
  createJumpStepHandler,
  createNoPathView,
  explainClosedCell,
  explainUnsolvedCell,
  JUMP_DECISION,
} from "../../views/path-views.ts";
import { tracePathJumps } from "../path.ts";
import { evaluateJumps, explainCell, isSuboptimalWithoutWind } from "./explain-cell.ts";
import { simulateRuns, traceHistogram } from "./simulate.ts";
import { computeExpectedEnergy, computeOptimalPolicy, NO_WIND } from "./solve.ts";
import type { WindAnswer, WindContext, WindSteps, WindTrack } from "./types.ts";

const TOLERANCE = 1e-9;

/** Cells are settled in descending order, so every cell from the returned one to Finish is settled. */
function getFirstSettledCell({ scene, replay }: WindContext): number {
  if (replay.cursor === 0) return scene.court.finish;
  return replay.getFields("settle", replay.cursor)?.cell ?? scene.manualPath.cell;
}

const PSEUDOCODE = {
  initialize: t("E[finish] ← 0", "E[终点] ← 0"),
  forEachCell: t("for each open cell c, backward:", "从后往前处理每个可落脚格 c："),
  forEachJump: t("  for each jump: weigh its outcomes", "  对每种跳法：按概率加权各种结果"),
  settle: t("  E[c] ← the least; note the aim", "  E[c] ← 最小值，并记下瞄准格"),
  followPath: t("follow the aims, if no gust strikes", "没有阵风时，沿瞄准格前进"),
  simulateRun: t("run once in the wind", "在风中模拟一次"),
  estimateMean: t("run many times and take the mean", "模拟多次，取平均值"),
};

export const algorithm: CourtAlgorithm<WindAnswer, WindSteps, WindTrack> = {
  solve({ court, manualPath: { cell: start }, scenario }, trace) {
    const policy = computeOptimalPolicy(court, start, scenario.rules, trace);
    const isFinishCertain = Number.isFinite(policy.expected[start]);
    const path: number[] = [];
    for (let cell = start; isFinishCertain && cell !== NO_CELL; cell = policy.aim[cell]) path.push(cell);
    if (trace && path.length > 1) {
      tracePathJumps(court, path, trace);
      trace.limitSteps(20_000);
      const runEnergies = simulateRuns(court, start, scenario.rules, policy, scenario.rules.seed, trace);
      trace.liftStepLimit();
      if (runEnergies.length > 0) traceHistogram(runEnergies, trace);
    }
    return {
      expectedEnergy: isFinishCertain ? policy.expected[start] : null,
      path,
      policy,
      noWindPolicy: trace && computeOptimalPolicy(court, start, NO_WIND),
    };
  },
  serializeAnswer: ({ expectedEnergy, path, policy }) => ({
    expectedEnergy,
    path,
    policy: Array.from(policy.aim, (aim) => (aim === NO_CELL ? null : aim)),
  }),

  description: t(
    "Gusts carry jumps short or long. Aim for the least energy on average.",
    "阵风会把小人吹近或吹远，求期望体力最少的策略。",
  ),
  recurrence: t(
    "E[c] = min over the jumps of\nΣ p × (cost + E[landing])",
    "E[c] = 各跳法中最小的\nΣ 概率 × (消耗 + E[落点])",
  ),
  complexity: LINEAR_COMPLEXITY,
  stepButtonLabel: t("Wind step", "期望：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: ({ expectedEnergy }) =>
    expectedEnergy === null
      ? t("No sure route", "无法保证到达")
      : t(`Expected energy ${formatNumber(expectedEnergy)}`, `期望体力 ${formatNumber(expectedEnergy)}`),
  chapters: { gust: t("Watch a windy run", "模拟一次"), batch: t("Simulate thousands", "模拟上万次") },

  getBaseLayer(context) {
    const { scene, tracks, answer } = context;
    const first = getFirstSettledCell(context);
    const maxHeatEnergy = answer.expectedEnergy || 1;
    /** On a lane, the target cell. On a grid, the direction and length of the jump. */
    function formatAim(cell: number): string | undefined {
      const jump = findJump(scene.court, cell, tracks.aim[cell]);
      return (
        jump && (scene.court.rows === 1 ? String(tracks.aim[cell]) : `${jump.rowOffset ? "↓" : "→"}${jump.length}`)
      );
    }
    return {
      renderState: {
        arrays: [
          {
            name: "E[c]",
            getValue: (cell) => (cell < first ? undefined : formatNumber(Math.round(10 * tracks.expected[cell]) / 10)),
          },
          {
            name: t("aim at", "瞄准格"),
            getValue: formatAim,
            isFlagged: (cell) => isSuboptimalWithoutWind(context, cell),
          },
        ],
        getHeat: (cell) =>
          Number.isFinite(tracks.expected[cell]) ? Math.min(1, tracks.expected[cell] / maxHeatEnergy) : undefined,
      },
      panels: [
        createGenericCandidatesPanel(
          scene.court.jumps,
          [t("Aim", "瞄准格"), LABELS.energy],
          ({ cellOffset, energy }) => [`i + ${cellOffset}`, energy],
        ),
      ],
    };
  },
  describeStart: () => ({
    line: PSEUDOCODE.initialize,
    narration: t(
      "On Finish nothing is left to spend. Work backward from there to what each cell can expect.",
      "到了终点就不再消耗体力。从那里逆推每一格的期望。",
    ),
  }),

  steps: {
    settle: (context, { cell, solvedCount }) => ({
      ...explainCell(context, cell),
      line: PSEUDOCODE.settle,
      counters: [
        [solvedCount, LABELS.solved],
        [context.tracks.expected[cell], t("expected here", "本格期望")],
      ],
    }),
    jump(context, fields) {
      const stepView = createJumpStepHandler(PSEUDOCODE.followPath)(context, fields);
      return {
        ...stepView,
        panels: explainCell(context, context.answer.path[fields.index - 1]).panels,
        narration: joinSentences(t("Suppose that no gust strikes.", "假如没有阵风："), stepView.narration),
      };
    },
    gust(context, { from, aim, drift, landingCell, cumulativeEnergy }) {
      const { court } = context.scene;
      const target = formatCellName(court, aim);
      return {
        line: PSEUDOCODE.simulateRun,
        narration: joinSentences(
          t(`In the wind, the hopper aims at **${target.en}**.`, `在风中瞄准**${target.zh}**起跳。`),
          describeGust(drift, landingCell === NO_CELL) || t("It lands true.", "命中瞄准格。"),
          describeJumpEnergy(court, from, landingCell, findJump(court, from, aim)),
        ),
        renderState: {
          hopper: landingCell === NO_CELL ? from : landingCell,
          arcs: [{ from, to: aim, tone: drift === 0 ? "best" : "bad" }],
        },
        panels: explainCell(context, from).panels,
        counters: [[cumulativeEnergy, LABELS.spent]],
      };
    },
    batch({ answer, tracks }, { runCount, mean, lowerBound, binWidth }) {
      const exact = answer.expectedEnergy ?? 0;
      const difference = formatNumber(Math.abs(Math.round(100 * mean) - Math.round(100 * exact)) / 100);
      const marks = [
        { x: exact, name: t("exact", "精确值") },
        { x: mean, name: t("mean", "平均值") },
      ];
      return {
        line: PSEUDOCODE.estimateMean,
        narration: t(
          `After ${formatNumber(runCount)} runs the mean is **${formatNumber(mean)}**, off by ${difference}.`,
          `模拟 ${formatNumber(runCount)} 次，平均 **${formatNumber(mean)}**，相差 ${difference}。`,
        ),
        panels: [
          {
            kind: "histogram",
            title: t("Runs by energy spent", "各次模拟的体力分布"),
            from: lowerBound,
            binWidth,
            counts: tracks.histogram,
            marks,
          },
        ],
        counters: [
          [runCount, t("runs", "次数")],
          [mean, marks[1].name],
          [exact, marks[0].name],
        ],
      };
    },
  },

  describeEnd({ scene, answer: { expectedEnergy, noWindPolicy } }) {
    if (expectedEnergy !== null)
      return {
        narration: t(
          `The exact expectation is **${formatNumber(expectedEnergy)}**.`,
          `精确的期望是 **${formatNumber(expectedEnergy)}**。`,
        ),
      };
    if (!Number.isFinite(noWindPolicy?.expected[scene.manualPath.cell])) return createNoPathView(scene);
    return {
      narration: t(
        "**No sure route**: every way risks a gust into a dead end.",
        "**无法保证到达**：每条路径都可能被阵风吹入死路。",
      ),
    };
  },

  explainItem(context, [cell]) {
    const { court } = context.scene;
    const closedExplanation = explainClosedCell(court, cell);
    if (closedExplanation) return closedExplanation;
    if (cell === court.finish)
      return { narration: t("On Finish nothing is left to spend.", "到了终点就不再消耗体力。") };
    if (cell < getFirstSettledCell(context) || cell > court.finish) return explainUnsolvedCell(court, cell);
    const { narration, renderState, panels } = explainCell(context, cell);
    return { narration, renderState, panel: panels?.[0], step: context.replay.findLastWriteStep("expected", cell) };
  },

  questions: {
    settle(context, { cell }) {
      const { expected } = context.answer.policy;
      const options = evaluateJumps(context.scene, expected, cell);
      if (options.length < 2 || !Number.isFinite(expected[cell])) return undefined;
      const name = formatCellName(context.scene.court, cell);
      return {
        prompt: t(`From **${name.en}**, which cell is best to aim at?`, `从**${name.zh}**起跳，瞄准哪一格最好？`),
        renderState: { focus: cell, arcs: [] },
        panels: [],
        evaluateGuess(guess) {
          const energy = options.find(({ to }) => to === guess)?.energy;
          const feedback =
            energy === undefined
              ? t(`No jump aims at cell ${guess}.`, `没有哪一跳能瞄准第 ${guess} 格。`)
              : t(
                  `Cell ${guess} expects ${formatNumber(energy)}.`,
                  `瞄准第 ${guess} 格的期望是 ${formatNumber(energy)}。`,
                );
          return {
            isCorrect: energy !== undefined && energy <= expected[cell] + TOLERANCE,
            explanation: joinSentences(feedback, explainCell(context, cell).narration),
          };
        },
      };
    },
  },

  decision: { ...JUMP_DECISION, getMoves: undefined },

  // A move is evaluated by the cell aimed at, which the player chooses, not by the random landing cell.
  moveEvaluator: {
    formatLoss: formatEnergy,
    getBestMoves: ({ path }) => path.slice(1),
    computeLoss({ scene, answer }, { scene: { scenario, manualPath } }) {
      if (answer.expectedEnergy === null) return 0;
      const aim =
        scenario.play.gusts.find(([moveIndex]) => moveIndex === scenario.play.moves.length - 1)?.[1] ?? manualPath.cell;
      const jump = findJump(scene.court, scene.manualPath.cell, aim) as Jump;
      const loss =
        computeExpectedEnergy(scene.court, scenario.rules, answer.policy.expected, scene.manualPath.cell, jump) -
        answer.expectedEnergy;
      return loss > TOLERANCE ? loss : 0;
    },
    summarizeGame: (_, { expectedEnergy }) =>
      expectedEnergy === null
        ? t("No way was sure to finish.", "这一局无法保证到达终点。")
        : t(
            `Best play spends **${formatNumber(expectedEnergy)}** on average.`,
            `最优策略平均消耗 **${formatNumber(expectedEnergy)}** 点体力。`,
          ),
  },
};
