import { formatNumber, type Text, t } from "../core/text/text.ts";

export const SCREEN = {
  mode: t("Mode", "模式"),
  sticksShort: t("Sticks", "挑棍"),
  explore: t("Explore", "探索"),
  puzzles: t("Puzzles", "谜题"),
  code: t("Code", "编程"),
  more: t("More", "更多"),
  offline: t("Use offline", "离线使用"),
  present: t("Present", "演示"),
  edit: t("Edit", "编辑"),
  newPile: t("New pile", "新棍堆"),
  newCourt: t("New court", "新场地"),
  pileSettings: t("Pile settings", "棍堆设置"),
  courtSettings: t("Court settings", "场地设置"),
  study: t("Study", "学习工具"),
  stepInto: t("Step into", "单步进入"),
  options: t("Options", "选项"),
  method: t("Method", "方法"),
  showAnswer: t("Show the answer", "显示答案"),
  stage: t("Data structure", "数据结构"),
  gameOver: t("Game over", "本局结束"),
  nextGame: t("Next game", "再来一局"),
  sheetStep: (step: number, length: number): Text =>
    t(`${formatNumber(step)} of ${formatNumber(length)}`, `${formatNumber(step)} / ${formatNumber(length)}`),
};
