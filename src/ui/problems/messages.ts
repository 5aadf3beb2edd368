import { formatNumber, type Text, t } from "../../core/text/text.ts";

export const PROBLEM = {
  label: t("Problem", "题目"),
  close: t("Close the problem", "关闭题目"),
  input: t("Input", "输入"),
  editInput: t("Your input", "自己的输入"),
  output: t("Output", "输出"),
  copy: t("Copy output", "复制输出"),
  copied: t("Copied", "已复制"),
  copyFailed: t(
    "The browser refused to copy. Select the output and copy it.",
    "浏览器拒绝了复制，请选中输出后手动复制。",
  ),
  noOutput: t("No output.", "没有输出。"),
  hidden: t("It would give away the answer. Go to the last step to see it.", "输出会透露答案，跳到最后一步即可查看。"),
  case: t("Case", "数据组"),
  previousCase: t("Previous case", "上一组"),
  nextCase: t("Next case", "下一组"),
  useSample: t("Use the sample", "使用样例"),
  show: t("Show on the board", "在棋盘上显示"),
  sameFormatAs: (source: string): Text => t(`Same format as ${source}.`, `格式与 ${source} 相同。`),
  omitted: (count: number): Text =>
    t(`… ${formatNumber(count)} more characters, all copied`, `……另有 ${formatNumber(count)} 个字符，复制时都会包含`),
};
