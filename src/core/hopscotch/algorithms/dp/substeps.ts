import { formatNumber, type Text, t } from "../../../text/text.ts";
import { getJumpEnergy } from "../../court.ts";
import { LABELS, listEnergyTerms } from "../../messages.ts";
import type { CourtAlgorithm } from "../../views/path-views.ts";
import { describeUnreachableSource, listTableSubsteps } from "../../views/table-substeps.ts";
import type { DpSteps, DpTrack, EnergyAnswer } from "./solve.ts";

function describeComparison(total: number, minEnergy: number): Text {
  const min = formatNumber(minEnergy);
  if (total < minEnergy) return t(`less than ${min}, so it is the best so far`, `小于 ${min}，更新最小值`);
  return total === minEnergy
    ? t("a tie, so the earlier jump stays", "与目前的最小值并列，保留先试的跳法")
    : t(`more than ${min}, so the best stays`, `大于 ${min}，最小值不变`);
}

export const createDpSubsteps = (
  pseudocode: Record<"forEachCell" | "forEachJump" | "relax", Text>,
): CourtAlgorithm<EnergyAnswer, DpSteps, DpTrack>["substeps"] => ({
  settle({ scene, tracks }, { cell }) {
    const { court } = scene;
    let minEnergy = Number.POSITIVE_INFINITY;
    return listTableSubsteps(scene, cell, {
      lines: { ...pseudocode, evaluate: pseudocode.relax },
      jumps: court.jumps,
      columns: [LABELS.energy, t("Least so far", "目前最小")],
      initialization: t("No jump has been tried, so its least energy is ∞.", "还没试过任何跳法，最小值暂为 ∞。"),
      evaluateCandidate({ jump, from }) {
        const [sourceEnergy, jumpEnergy] = [tracks.energy[from], getJumpEnergy(court, jump, from, cell)];
        const total = sourceEnergy + jumpEnergy;
        if (!Number.isFinite(total)) {
          const { en, zh } = describeUnreachableSource(scene, from);
          const narration = t(`${en}, so this jump gives **∞**.`, `${zh}，这一跳的结果是 **∞**。`);
          return { narration, cells: ["∞", formatNumber(minEnergy)] };
        }
        const sumText = [formatNumber(sourceEnergy), ...listEnergyTerms(court, jump, from, cell)].join(" + ");
        const equation = `${sumText} = **${formatNumber(total)}**`;
        const comparison = describeComparison(total, minEnergy);
        const isBest = total < minEnergy;
        if (isBest) minEnergy = total;
        return {
          narration: t(`This jump gives ${equation}: ${comparison.en}.`, `这一跳需要 ${equation}：${comparison.zh}。`),
          cells: [`${sumText} = ${formatNumber(total)}`, formatNumber(minEnergy)],
          arcLabel: `${formatNumber(sourceEnergy)} + ${jumpEnergy}`,
          isBest,
        };
      },
    });
  },
});
