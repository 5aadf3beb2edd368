import { createTablePanel, NO_HEADING } from "../../../contracts/panel.ts";
import { formatNumber, formatPercent, joinSentences, t } from "../../../text/text.ts";
import { applyDrift, findJump, getJumpEnergy, getLandingCell, type Jump, NO_CELL } from "../../court.ts";
import { describeJumpEnergy, formatCellName, formatJumpName, LABELS, listEnergyTerms } from "../../messages.ts";
import type { CourtScene } from "../../scene.ts";
import { CANDIDATES_LABEL } from "../../views/candidate-views.ts";
import type { CourtStepView } from "../../views/path-views.ts";
import { computeExpectedEnergy, getDriftProbability } from "./solve.ts";

import type { WindContext } from "./types.ts";

export function evaluateJumps(
  { court, scenario }: CourtScene,
  expected: ArrayLike<number>,
  cell: number,
): { jump: Jump; to: number; energy: number }[] {
  return court.jumps
    .map((jump) => ({
      jump,
      to: getLandingCell(court, cell, jump),
      energy: computeExpectedEnergy(court, scenario.rules, expected, cell, jump),
    }))
    .filter(({ to }) => to !== NO_CELL);
}

/** Whether the policy's jump from `cell` is strictly worse than the optimum without wind. */
export function isSuboptimalWithoutWind(
  { scene: { court }, answer: { noWindPolicy, policy } }: WindContext,
  cell: number,
): boolean {
  const jump = findJump(court, cell, policy.aim[cell]);
  return Boolean(
    noWindPolicy &&
      jump &&
      getJumpEnergy(court, jump, cell, policy.aim[cell]) + noWindPolicy.expected[policy.aim[cell]] >
        noWindPolicy.expected[cell],
  );
}

export function explainCell(context: WindContext, cell: number): CourtStepView {
  const { scene, answer } = context;
  const { court, scenario } = scene;
  const { expected, aim } = answer.policy;
  const name = formatCellName(court, cell, { bold: true });
  const options = evaluateJumps(scene, expected, cell);
  const best = options.find(({ to }) => to === aim[cell]);
  const rows = options.map((option) => ({
    item: [option.to],
    tone: option === best ? ("focus" as const) : undefined,
    cells: [formatJumpName(option.jump.length), String(option.to), option.energy, option === best ? LABELS.best : ""],
  }));
  const jumpTable = {
    ...createTablePanel(
      t("Each jump, on average", "各跳法的期望"),
      [LABELS.jump, LABELS.to, LABELS.energy, NO_HEADING],
      rows,
    ),
    tabLabel: CANDIDATES_LABEL,
  };
  if (!best) {
    return {
      narration: t(`From ${name.en} no jump is sure to finish.`, `从${name.zh}出发，没有哪一跳能保证到达终点。`),
      panels: [jumpTable],
      renderState: { focus: cell },
    };
  }

  const outcomes = [-1, 0, 1]
    .map((drift) => ({
      drift,
      probability: getDriftProbability(scenario.rules, drift),
      landingCell: applyDrift(court, cell, best.jump, drift),
    }))
    .filter(({ probability }) => probability > 0);
  const outcomeRows = outcomes.map(({ drift, probability, landingCell }) => ({
    cells: [
      [t("short", "偏近"), t("true", "命中"), t("long", "偏远")][drift + 1],
      formatPercent(probability),
      landingCell === NO_CELL
        ? t(`stumble, +${formatNumber(scenario.rules.penalty)}`, `摔倒，+${formatNumber(scenario.rules.penalty)}`)
        : String(landingCell),
      ...(court.terrain ? [listEnergyTerms(court, best.jump, cell, landingCell).join(" + ")] : []),
      expected[landingCell === NO_CELL ? cell : landingCell],
    ],
  }));
  const columns = [
    t("Lands", "落点"),
    t("Chance", "概率"),
    t("On", "格子"),
    ...(court.terrain ? [LABELS.energy] : []),
    t("Then", "后续期望"),
  ];
  const [target, noWindTarget] = [
    formatCellName(court, best.to),
    formatCellName(court, answer.noWindPolicy?.aim[cell] ?? NO_CELL),
  ];
  return {
    narration: joinSentences(
      t(
        `From ${name.en} aim at ${target.en} and expect **${formatNumber(best.energy)}**.`,
        `从${name.zh}瞄准${target.zh}，期望体力 **${formatNumber(best.energy)}**。`,
      ),
      describeJumpEnergy(court, cell, best.to),
      isSuboptimalWithoutWind(context, cell) &&
        t(`In calm air ${noWindTarget.en} would be better.`, `无风时应瞄准${noWindTarget.zh}。`),
    ),
    panels: [
      jumpTable,
      {
        ...createTablePanel(t("How the best jump can end", "最优跳法的各种结果"), columns, outcomeRows),
        tabLabel: t("Outcomes", "结果"),
      },
    ],
    renderState: {
      focus: cell,
      arcs: outcomes
        .filter(({ landingCell }) => landingCell !== NO_CELL && landingCell !== cell)
        .map(({ drift, probability, landingCell }) => ({
          from: cell,
          to: landingCell,
          label: formatPercent(probability),
          tone: drift === 0 ? "best" : undefined,
        })),
    },
  };
}
