import { formatNumber, type Text, t } from "../../../text/text.ts";
import { formatCellName } from "../../messages.ts";
import type { CourtAlgorithm } from "../../views/path-views.ts";
import { describeUnreachableSource, listTableSubsteps } from "../../views/table-substeps.ts";
import { getDistinctJumps, type WaysAnswer, type WaysSteps, type WaysTrack } from "./solve.ts";

export const createWaysSubsteps = (
  pseudocode: Record<"forEachCell" | "forEachJump" | "add", Text>,
): CourtAlgorithm<WaysAnswer, WaysSteps, WaysTrack>["substeps"] => ({
  settle({ scene, tracks }, { cell }) {
    let sum = 0;
    return listTableSubsteps(scene, cell, {
      lines: { ...pseudocode, evaluate: pseudocode.add },
      jumps: getDistinctJumps(scene.court),
      columns: [t("Ways", "走法数"), t("Sum so far", "目前总和")],
      initialization: t("Its sum starts at 0.", "总和从 0 开始。"),
      evaluateCandidate({ from }) {
        const [previousSum, term] = [sum, tracks.ways[from]].map(formatNumber);
        sum += tracks.ways[from];
        const cells: [string, string] = [term, formatNumber(sum)];
        if (tracks.ways[from] === 0 && !tracks.isReduced[from]) {
          const { en, zh } = describeUnreachableSource(scene, from);
          return { cells, narration: t(`${en}, so it adds **0**.`, `${zh}，所以加 **0**。`) };
        }
        const { en, zh } = formatCellName(scene.court, from);
        const equation = `${previousSum} + ${term} = **${cells[1]}**`;
        const narration = t(`Add the ways to ${en}: ${equation}.`, `加上到${zh}的走法数：${equation}。`);
        return { cells, narration, arcLabel: `+${term}` };
      },
    });
  },
});
