import { formatCount, formatNumber, type Text, t } from "../core/text/text.ts";

export const IMPORT = {
  instructions: t(
    "Paste, pick or drop a table of sticks (text or .xlsx), a court drawn with . # o S F, a problem's input, a scenario, a link or a progress file.",
    "可以粘贴、选择或拖入：棍数据表（文本或 .xlsx）、用 . # o S F 画的场地、题目的输入、场景文件、链接或进度文件。",
  ),
  text: t("Text to import", "要导入的文本"),
  chooseFile: t("Pick a file", "选择文件"),
  reading: t("Reading…", "正在读取…"),
  sheet: t("Sheet", "工作表"),
  readAs: t("Read as", "读取为"),
  sticks: t("Sticks", "棍"),
  courtFormat: t("Court", "场地"),
  problemFormat: t("Problem", "题目"),
  problem: t("Which problem", "选择题目"),
  sampleNote: t(
    "This is the problem's sample. Paste your own input above.",
    "这是题目的样例，可在上方粘贴自己的输入。",
  ),
  question: t("This can be read in two ways. Which do you mean?", "这段内容有两种读法，你指的是哪一种？"),
  choice: ({ en, zh }: Text): Text => t(en[0].toUpperCase() + en.slice(1), zh),
  columns: t("Columns", "各列的含义"),
  column: (number: number): Text => t(`Column ${number}`, `第 ${number} 列`),
  roles: {
    x1: "x1",
    y1: "y1",
    x2: "x2",
    y2: "y2",
    value: t("value", "分值"),
    id: t("id", "编号"),
    skip: t("skip", "不用"),
  },
  maze: t("Walk it as a maze: one cell at a time, four ways", "当作迷宫来走：每次一格，四个方向"),
  mazeHint: t("Otherwise hopscotch jumps over the walls.", "否则跳房子会越过障碍格。"),
  selectCase: t("Which one", "选择哪一个"),
  caseLabel: (index: number): Text => t(`Case ${index}`, `第 ${index} 组`),
  invalid: t("refused", "无法读取"),
  invalidCount: (count: number): Text =>
    t(
      `${formatNumber(count)} of them cannot be read; choose one to see why.`,
      `其中 ${formatNumber(count)} 个无法读取，选中可查看原因。`,
    ),
  preview: t("Preview", "预览"),
  open: t("Replace the board", "替换当前棋盘"),
  pile: (count: number): Text => t(formatCount(count, "stick"), `${formatNumber(count)} 根棍`),
  court: (rows: number, cols: number, blocked: number, stones: number): Text =>
    t(
      `${rows === 1 ? `A lane of ${formatCount(Math.max(0, cols - 2), "cell")}` : `A grid of ${formatNumber(rows)} × ${formatNumber(cols)}`}, ${formatNumber(blocked)} blocked, ${formatCount(stones, "stone")}`,
      `${rows === 1 ? `${formatNumber(Math.max(0, cols - 2))} 格的直线场地` : `${formatNumber(rows)} × ${formatNumber(cols)} 网格`}，${formatNumber(blocked)} 个障碍格，${formatNumber(stones)} 颗石子`,
    ),
};
