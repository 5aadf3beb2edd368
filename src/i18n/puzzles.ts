import type { PlayGoal } from "../core/course/play-goal.ts";
import { formatCount, type Text, t } from "../core/text/text.ts";

export const GOAL_BOARD = {
  pulls: t("Pulls", "剩余次数"),
  score: t("Score", "得分"),
  left: t("Left", "剩余"),
  forced: t("Forced", "强抽"),
  you: t("You", "你"),
  computer: t("Computer", "电脑"),
  energy: t("Energy", "体力"),
  energyLeft: t("Energy left", "剩余体力"),
  jumps: t("Jumps", "跳数"),
  stones: t("Stones", "石子"),
  anyDirection: t("In any direction", "方向不限"),
  rightOrDown: t("Right or down", "向右或向下"),
  cellCost: t("Landing adds the cell’s gold number", "落地另加格中的金色数字"),
  climbCost: t("Each jump adds its change in ▲ height", "上下坡另加 ▲ 高度差"),
  pinned: t("That stick is **pinned** by what is outlined in red.", "这根棍被标红的棍**压住**了。"),
  pinnedWhileFree: t(
    "That stick is **pinned**. No need to force yet: another one is free.",
    "这根棍被**压住**了。还有可抽的棍，先不用强抽。",
  ),
  locked: t("**Locked!** No stick is free, so pick the one to force.", "**锁死了！**没有可抽的棍，选一根强抽。"),
  computersTurn: t("The computer is thinking…", "电脑正在思考……"),
  computerPulled: (points: number): Text =>
    t(`The computer took **${points}**. Your turn.`, `电脑得了 **${points}** 分，轮到你了。`),
  computerJumped: (cell: number): Text =>
    t(`The computer jumped to **cell ${cell}**. Your turn.`, `电脑跳到了**第 ${cell} 格**，轮到你了。`),
  cleanPull: t("**Clean!** Nothing else moved.", "**干净利落！**别的棍都没动。"),
  fault: t("**Fault:** another stick moved, so that one scores nothing.", "**犯规：**碰动了别的棍，这一根不得分。"),
  simulating: t("The sticks are moving…", "棍正在移动……"),
  cellTaken: t("A stone needs an open cell other than Start and Finish.", "石子只能放在起点和终点以外的空格里。"),
  pathCut: t("The hopper must still be able to reach Finish.", "必须给小人留一条到终点的路。"),
  hint: t("Try the one outlined in white.", "试试白框标出的那个。"),
  outOfReach: t(
    "The goal is **out of reach** from here. Undo, and try another way.",
    "从这里**已无法达成目标**。撤销后换条路试试。",
  ),
};

export const PUZZLES = {
  all: t("All puzzles", "全部谜题"),
  daily: t("Daily puzzle", "每日一题"),
  loading: t("Loading the puzzle", "正在载入谜题"),
  next: t("Next puzzle", "下一题"),
  retry: t("Try again", "再试一次"),
  watchWhy: t("Watch why", "看看为什么"),
  result: t("Result", "结果"),
  shareResult: t("Share result", "分享成绩"),
  copied: t("Link copied", "链接已复制"),
  resultLink: t("Link to this result", "成绩链接"),
  hintUsed: t("With a hint, two stars at most.", "用了提示，最多两颗星。"),
  save: t("Save progress", "保存进度"),
  load: t("Load progress", "载入进度"),
  loadOffer: t(
    "This is a progress file. Loading merges it with yours: each page keeps its best stars and its latest answer.",
    "这是进度文件。载入后会与现有进度合并：每一页保留最多的星数和最近的答案。",
  ),
  loaded: (count: number): Text =>
    t(`Merged the progress of ${formatCount(count, "page")}.`, `已合并 ${count} 页的进度。`),
  notStored: t(
    "This browser cannot keep your progress. Save it to a file before you leave.",
    "这个浏览器无法保留进度，离开前请保存到文件。",
  ),
  stars: (count: number, total: number): Text => t(`${count} of ${total} stars`, `${count} 颗星，共 ${total} 颗`),
  sharedStars: (count: number): Text =>
    t(`Whoever sent this earned **${formatCount(count, "star")}**.`, `发来链接的人得了 **${count} 颗星**。`),
  backToPuzzle: t("Back to the puzzle", "返回谜题"),
  backToBoard: t("My own board", "回到我的场景"),
};

function describeValue({ kind }: PlayGoal, value: number): Text {
  if (kind === "forced") return t(`${value} forced`, `强抽 ${value} 根`);
  if (kind === "budget") return t(formatCount(value, "jump"), `跳了 ${value} 次`);
  if (kind === "duel") return t(`Won by ${value}`, `赢了 ${value} 分`);
  if (kind === "score" || kind === "steady") return t(formatCount(value, "point"), `${value} 分`);
  return t(`${value} energy`, `${value} 点体力`);
}

/** The headline of a finished game. */
export function describeResult(goal: PlayGoal, isCourt: boolean, value: number, stars: number): Text {
  const { kind, target } = goal;
  if (kind === "duel" && isCourt && stars > 0) return t("You win!", "你赢了！");
  if (kind === "duel" && stars === 0)
    return isCourt || value < 0 ? t("The computer wins", "电脑赢了") : t("A draw", "平局");
  if (isCourt && stars === 0) return t("Stuck: no jump is left", "无处可跳了");
  const { en, zh } = describeValue(goal, value);
  if (stars < 3) return t(`${en}: the goal is ${target}`, `${zh}，目标是 ${target}`);
  if (kind !== "steady") return t(`${en}: the best possible`, `${zh}，已是最优`);
  return value > target
    ? t(`${en}: you beat the steady hand`, `${zh}，胜过稳手`)
    : t(`${en}: a steady hand`, `${zh}，手真稳`);
}
