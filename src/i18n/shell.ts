import { formatNumber, type Text, t } from "../core/text/text.ts";
import { SOLVING } from "../core/trace/presenter.ts";

export const HEADER = {
  title: t("Sticks & Stones", "Sticks & Stones"),
  pageTitle: t("Sticks & Stones: learn algorithms by playing", "Sticks & Stones：玩着学算法"),
  game: t("Game", "游戏"),
  sticks: t("Pick-up sticks", "挑棍"),
  hopscotch: t("Hopscotch", "跳房子"),
  lessons: t("Lessons", "课程"),
  problems: t("Problems", "题库"),
  import: t("Import", "导入"),
  export: t("Export", "导出"),
  share: t("Share", "分享"),
  dark: t("Dark theme", "深色主题"),
  shortcuts: t("Keyboard shortcuts", "键盘快捷键"),
  fullPage: t("Open in Sticks & Stones", "在 Sticks & Stones 中打开"),
  close: t("Close", "关闭"),
};

export const TOOLS = {
  tool: t("Tool", "工具"),
  pull: t("Pull", "抽棍"),
  pick: t("Pick", "选棍"),
  move: t("Move", "移动"),
  draw: t("Draw", "画棍"),
  weave: t("Weave", "交织"),
  hop: t("Hop", "跳格"),
  block: t("Block", "障碍格"),
  stone: t("Stone", "石子"),
  terrain: t("Terrain", "地形"),
  why: t("Why?", "为什么"),
  rule: t("Rule", "规则"),
  stacked: t("Stacked", "叠放"),
  flat: t("Flat", "平放"),
  physics: t("Physics", "物理"),
  shape: t("Court", "场地"),
  lane: t("Lane", "直线场地"),
  grid: t("Grid", "网格"),
  jumps: t("Jumps", "跳法"),
  hint: t("Hint", "提示"),
  review: t("Review my game", "复盘"),
  startOver: t("Start over", "重来"),
  undo: t("Undo", "撤销"),
  redo: t("Redo", "重做"),
};

/** Usage tip for each tool, shown on the board while the tool is selected. */
export const TOOL_TIPS: Record<string, Text> = {
  move: t(
    "Drag a stick, or one of its ends. Pick one to type its numbers.",
    "拖动一根棍或它的端点；点选后可输入坐标。",
  ),
  draw: t(
    "Drag to draw a stick. Ends snap to the grid and to other sticks.",
    "拖动画出一根棍，端点会吸附到网格和其他棍上。",
  ),
  weave: t("Pick a crossing to swap over and under.", "点一个交点，交换上下。"),
  block: t(
    "Pick or drag over cells to block them. Drag Start or Finish to move it.",
    "点击或拖过格子设为障碍格；起点和终点可以拖动。",
  ),
  stone: t("Pick or drag over cells to put stones on them.", "点击或拖过格子放上石子，成为禁跳格。"),
  terrain: t(
    "Pick or drag over cells to paint the value. Again, to erase it.",
    "点击或拖过格子涂上数值，再来一次即可擦除。",
  ),
  why: t("Pick anything on the board to get its reason.", "点击棋盘上的任意对象，查看原因。"),
};

export const TIMELINE = {
  label: t("Timeline", "时间线"),
  narration: t("Narration", "解说"),
  step: t("Step", "步骤"),
  stepNumber: t("Step number", "步数"),
  stepPrefix: t("Step", "第"),
  stepTotal: (length: number): Text => t(`of ${formatNumber(length)}`, `/ ${formatNumber(length)} 步`),
  soFar: t("(so far)", "（已算出）"),
  truncated: t("(shortened)", "（有省略）"),
  truncatedTooltip: t(
    "Some steps are left out of the timeline; the answer is complete.",
    "时间线省略了部分步骤，答案仍是完整的。",
  ),
  start: t("Go to start", "回到开头"),
  back: t("Step back", "后退一步"),
  play: t("Play", "播放"),
  pause: t("Pause", "暂停"),
  end: t("Go to end", "跳到结尾"),
  speed: t("Speed", "速度"),
  solving: SOLVING,
  stillSolving: t("The algorithm is still at work. You can play meanwhile.", "算法还在计算，你可以先玩。"),
  cancel: t("Cancel", "取消"),
  canceled: t("Solving was canceled.", "已取消求解。"),
  retry: t("Try again", "重试"),
  stepBoth: t("Step both", "同时走一步"),
};

export const PREDICT = {
  next: t("Next question", "下一题"),
  reveal: t("Show me", "看答案"),
  correct: t("**Right.**", "**答对了。**"),
  incorrect: t("**Not quite.**", "**不对。**"),
  yourAnswer: t("Your answer", "你的答案"),
  check: t("Check", "提交"),
  score: (correctCount: number, questionCount: number): Text =>
    t(
      `You predicted **${correctCount} of ${questionCount}** right.`,
      `你预测了 ${questionCount} 次，**答对 ${correctCount} 次**。`,
    ),
  scoreLabel: t("predicted", "预测答对"),
};

export const SIDEBAR = {
  label: t("The algorithm", "算法面板"),
  algorithm: t("Algorithm", "算法"),
  compare: t("Compare", "对比"),
  compareWith: t("Compare with", "对比算法"),
  predict: t("Predict", "预测"),
  pseudocode: t("Pseudocode", "伪代码"),
  answer: t("Answer", "答案"),
  answerFromHere: t("Answer from here", "从这里算起"),
  comparing: t(
    "Both start from the same board. Step them together, and see where they part.",
    "两个算法从同一棋盘出发。同时单步，看它们在哪里出现分歧。",
  ),
  waitingForOtherRun: t("Waits for the other to choose.", "等另一方作出选择。"),
  answerHidden: t("The answer is hidden while you play.", "对局期间不显示答案。"),
  counterexample: t("Find a counterexample", "找一个反例"),
  difference: t("Go to the first difference", "跳到第一处分歧"),
  noDifference: t("They make the same choices.", "两者的选择完全相同。"),
  differs: (firstChoice?: Text, secondChoice?: Text): Text =>
    t(
      `**They differ here**: the first ${firstChoice?.en ?? "stops"}, the second ${secondChoice?.en ?? "stops"}.`,
      `**分歧在这里**：前者${firstChoice?.zh ?? "停下了"}，后者${secondChoice?.zh ?? "停下了"}。`,
    ),
  empty: t("empty", "空"),
  more: (count: number): Text => t(`+${formatNumber(count)} more`, `还有 ${formatNumber(count)} 个`),
  goToStep: (step: number): Text => t(`Go to step ${formatNumber(step)}`, `跳到第 ${formatNumber(step)} 步`),
  explanation: t("Why", "原因"),
};

export const MANUAL_PLAY = {
  thinking: t("Thinking…", "思考中…"),
  noHint: t(
    "There is no move to suggest: the game is over, or Finish is out of reach.",
    "没有可建议的走法了：本局已结束，或已到不了终点。",
  ),
  applyHint: t("Do it", "就这么走"),
  backToGame: t(
    "Those were the algorithm's moves, not your game. Here it is again: your turn.",
    "刚才是算法的走法，不是你的对局。现在回到对局，轮到你了。",
  ),
  rewindToPlay: t(
    "To play from your own position, go to the start of the timeline.",
    "想从自己的位置开始走，请先回到时间线的开头。",
  ),
  predictOnly: t(
    "In Predict, a click only answers a question. Step on to the next one, or turn Predict off.",
    "预测模式下，点击只用来答题。请单步到下一题，或关闭预测。",
  ),
  computersTurn: t("It is the computer's turn.", "现在轮到电脑。"),
  force: t("Force it, for no points", "强抽（不得分）"),
  pileTooDense: t(
    "This pile is too crowded to play by hand. Toss fewer sticks, or use a larger table.",
    "这堆棍太密，没法手动玩。请少撒几根，或换大一些的桌面。",
  ),
  flatWeave: t(
    "On a flat table nothing is over or under. Choose **Stacked** to weave.",
    "平放时没有上下之分。切换到**叠放**才能交织。",
  ),
};

export const CRASH = {
  board: t("The board could not be drawn. Your scenario is safe.", "棋盘绘制失败，但你的场景还在。"),
  page: t("Something broke. Your scenario is safe.", "出了点问题，但你的场景还在。"),
  save: t("Save the scenario", "保存场景"),
};
