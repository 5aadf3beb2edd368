import { joinSentences, t } from "../../../../text/text.ts";
import { formatMillimetres } from "../../rules.ts";
import { createStrategyAlgorithm, type StrategyAlgorithm } from "../../views/strategy-views.ts";
import { MAX_CANDIDATES, selectLeastDisturbing } from "./solve.ts";

const PSEUDOCODE = {
  loop: t("while sticks remain:", "只要还有棍："),
  candidateLoop: t(`  for the ${MAX_CANDIDATES} least buried:`, `  对被压数最小的 ${MAX_CANDIDATES} 根：`),
  trial: t("    lift it in a copy, and measure", "    在副本里提起它，测量扰动"),
  pull: t("  lift the one that disturbed least", "  提起扰动最小的那根"),
};

export const algorithm: StrategyAlgorithm = {
  ...createStrategyAlgorithm({
    selectStick: selectLeastDisturbing,
    pseudocode: PSEUDOCODE,
    explainChoice: ({ stick, geometricChoice }) =>
      joinSentences(
        t(`**Stick ${stick}** disturbed least, so it is lifted.`, `**${stick} 号棍**的扰动最小，于是提起它。`),
        stick !== geometricChoice &&
          t(`Geometry would have taken stick ${geometricChoice}.`, `按几何规则本该抽 ${geometricChoice} 号棍。`),
      ),
  }),
  description: t(
    "Try each pull on a copy of the pile, then make the gentlest.",
    "先在棍堆的副本上逐根试抽，再抽扰动最小的那根。",
  ),
  recurrence: t("lift the s that minimizes\nmax movement of the others", "提起使下式最小的 s：\n其他棍的最大位移"),
  complexity: t(
    `Time: up to ${MAX_CANDIDATES + 1}n simulated pulls. Space O(n²), for n sticks.`,
    `时间：至多 ${MAX_CANDIDATES + 1}n 次抽棍模拟。空间 O(n²)；n 为棍数。`,
  ),
  stepButtonLabel: t("Steady step", "稳手：下一步"),
  moveEvaluator: {
    optionOverrides: { pulls: 1 },
    formatLoss: (mm) => t(`${formatMillimetres(mm)} more movement`, `多扰动 ${formatMillimetres(mm)}`),
    getBestMoves: ({ pulled }) => pulled,
    computeLoss({ answer }, { scene }) {
      const lastPull = scene.simulation?.pulls.at(-1);
      return lastPull?.isFault ? Math.max(0, lastPull.disturbance - answer.pullRecords[0].disturbance) : 0;
    },
  },
};
