import { formatCount, formatNumber, type Text, t } from "../core/text/text.ts";

export const TREE = {
  empty: t("The tree grows as you step.", "单步执行，树会逐渐长出来。"),
  future: t("later step", "之后的步骤"),
  fold: t("Fold this subtree", "折叠这棵子树"),
  unfold: (nodeCount: number): Text =>
    t(`Unfold ${formatCount(nodeCount, "node")}`, `展开 ${formatNumber(nodeCount)} 个节点`),
};
