import { formatNumber, type Text, t } from "../core/text/text.ts";

export const TERRAIN = {
  layer: t("What to paint", "绘制内容"),
  brush: { costs: t("Cost", "花费"), heights: t("Height", "高度") },
  value: t("Value", "数值"),
  openList: t("Type", "输入"),
  list: { costs: t("Costs", "各格花费"), heights: t("Heights", "各格高度") },
  listHelp: (cellCount: number): Text =>
    t(
      `${formatNumber(cellCount)} numbers, Start and Finish included. A jump takes its own energy + the cost where it lands + the difference in height.`,
      `共 ${formatNumber(cellCount)} 个数，含起点和终点。一跳的体力 = 跳法本身 + 落点的花费 + 高度差。`,
    ),
  placeholder: t("Paste a list to replace them all", "粘贴一列数，整体替换"),
  listItem: (list: Text, cell: number): Text => t(`${list.en}, cell ${cell}`, `${list.zh}：第 ${cell} 格`),
  wrongLength: (list: Text, expected: number, actual: number): Text =>
    t(
      `“${list.en}” needs ${formatNumber(expected)} numbers, Start and Finish included, but has ${formatNumber(actual)}.`,
      `“${list.zh}”需要 ${formatNumber(expected)} 个数（含起点和终点），现在有 ${formatNumber(actual)} 个。`,
    ),
  apply: t("Apply", "应用"),
  randomize: t("Random", "随机"),
  clear: t("Clear terrain", "清除地形"),
};
