import { LIMITS } from "../core/limits.ts";
import { formatNumber, joinSentences, type Text, t } from "../core/text/text.ts";

export const CODE = {
  problem: t("Problem", "题目"),
  language: t("Programming language", "编程语言"),
  formats: t("Input format", "输入格式"),
  editor: t("Program", "程序"),
  editorHelp: t(
    "Tab indents. Press Escape, then Tab, to leave the editor. Ctrl+Enter runs, and Ctrl+Shift+Enter checks.",
    "Tab 键缩进。先按 Esc 再按 Tab 可离开编辑器。Ctrl+Enter 运行，Ctrl+Shift+Enter 评测。",
  ),
  tooLong: t(
    `A program has at most ${formatNumber(LIMITS.codeLength)} characters, so that edit was not made.`,
    `程序最多 ${formatNumber(LIMITS.codeLength)} 个字符，这次修改没有生效。`,
  ),
  check: t("Check", "评测"),
  run: t("Run on this board", "在棋盘上运行"),
  stop: t("Stop", "停止"),
  showSolution: t("Show a solution", "查看题解"),
  showStarter: t("Starter code", "初始代码"),
  origins: {
    solution: t("A worked solution.", "这是参考题解。"),
    starter: t("The starter code.", "这是初始代码。"),
    other: t(
      "Not your draft. It runs only when you press Run or Check.",
      "这不是你的草稿，只有按下运行或评测才会执行。",
    ),
  },
  draftIsKept: t("Your draft is kept.", "你的草稿仍然保留着。"),
  backToDraft: t("Back to my draft", "回到我的草稿"),
  writeOwn: t("Write my own", "自己来写"),
  replaceDraft: t("Replace my draft", "替换我的草稿"),
  sampleInstead: (reason: Text): Text =>
    joinSentences(
      t("Your board fits no problem, so this is a sample.", "你的棋盘不符合任何题目，这里显示的是样例。"),
      reason,
    ),

  pane: t("View", "视图"),
  editorPane: t("Program", "程序"),
  boardPane: t("Board", "棋盘"),
  inspector: t("State of the program", "程序状态"),
  variables: t("Variables", "变量"),
  callTree: t("Call tree", "调用树"),
  input: t("Input", "输入"),
  output: t("Output", "输出"),
  expected: t("Right answer", "正确答案"),
  errorOutput: t("Standard error", "标准错误"),
  changed: t("changed", "已改变"),
  topLevel: t("Top level", "全局"),
  noVariables: t("No variables yet.", "还没有变量。"),
  noRun: t("Run the program to step through it here.", "运行程序后，可以在这里逐行查看。"),
  noOutput: t("Nothing printed yet.", "还没有输出。"),
  editInput: t("Edit the input", "修改输入"),
  copyInput: t("Copy the input", "复制输入"),
  copied: t("Copied", "已复制"),
  useSample: t("Use the sample", "使用样例"),
  goToFault: t("Go to the first wrong entry", "跳到第一个错误的表项"),
};
