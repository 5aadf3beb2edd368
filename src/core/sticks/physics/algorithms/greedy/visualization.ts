import { t } from "../../../../text/text.ts";
import { createStrategyAlgorithm, type StrategyAlgorithm } from "../../views/strategy-views.ts";
import { selectLeastPinned } from "./solve.ts";

const PSEUDOCODE = {
  loop: t("while sticks remain:", "只要还有棍："),
  select: t("  s ← the one with fewest over it", "  s ← 被压数最小的棍"),
  pull: t("  lift s; a fault if others move", "  提起 s；别的棍动了就犯规"),
};

export const algorithm: StrategyAlgorithm = {
  ...createStrategyAlgorithm({
    selectStick: selectLeastPinned,
    pseudocode: PSEUDOCODE,
    explainChoice: ({ stick, inDegree }) =>
      inDegree === 0
        ? t(`Nothing lies over **stick ${stick}**, so it is lifted.`, `没有棍压着 **${stick} 号棍**，于是提起它。`)
        : t(
            `**Stick ${stick}** has the fewest over it, so it is lifted.`,
            `**${stick} 号棍**的被压数最小，于是提起它。`,
          ),
  }),
  description: t(
    "Trust the geometry and lift a top stick. A real pile may disagree.",
    "按几何规则提起最上面的棍，但真实棍堆中未必可行。",
  ),
  recurrence: t("lift the s that minimizes\nthe sticks over s", "提起使下式最小的 s：\ns 的被压数"),
  complexity: t(
    "Time: n simulated pulls, plus O(n²) to choose each. Space O(n²), for n sticks.",
    "时间：n 次抽棍模拟，每次选棍另需 O(n²)。空间 O(n²)；n 为棍数。",
  ),
  stepButtonLabel: t("Greedy step", "贪心：下一步"),
};
