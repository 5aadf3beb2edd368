import { formatNumber, type Text, t } from "../core/text/text.ts";

export const SHARE = {
  copied: t("Link copied.", "链接已复制。"),
  notCopied: t("Copy this link:", "请复制这个链接："),
  link: t("Link", "链接"),
  tooLong: t(
    "This is too large for a link that can be pasted. Send it as a file.",
    "内容太大，无法生成可以粘贴的链接，请以文件发送。",
  ),
  saveFile: t("Save the scenario", "保存场景"),
  embed: t("For a blog or slides", "嵌入博客或幻灯片"),
  snippet: t("Embed code", "嵌入代码"),
  loop: t("Loop", "循环播放"),
  copySnippet: t("Copy the embed code", "复制嵌入代码"),
  snippetCopied: t("Copied", "已复制"),
};

export const STEP_RANGE = {
  from: t("From step", "起始步"),
  to: t("To step", "结束步"),
  invalid: (length: number): Text =>
    t(
      `The steps must be whole numbers from 0 to ${formatNumber(length)}, the first no later than the last.`,
      `起始步和结束步应为 0 到 ${formatNumber(length)} 的整数，且起始步不能晚于结束步。`,
    ),
};

export const EXPORT = {
  png: t("Picture of the board (PNG)", "棋盘图片（PNG）"),
  gif: t("Animation (GIF)…", "动画（GIF）…"),
  json: t("Scenario (JSON)", "场景（JSON）"),
  answer: t("Answer (CSV)", "答案（CSV）"),
  steps: t("Step table (CSV)", "步骤表（CSV）"),
  gifTitle: t("Make a GIF", "制作 GIF"),
  createGif: t("Make the GIF", "开始制作"),
  exporting: t("Exporting…", "正在导出…"),
  tooManySteps: (maxSteps: number): Text =>
    t(
      `A GIF holds at most ${formatNumber(maxSteps)} steps. Choose a shorter range.`,
      `一个 GIF 最多 ${formatNumber(maxSteps)} 步，请缩小范围。`,
    ),
};

export const REVIEW = {
  reference: (title: Text): Text => t(`Marked against “${title.en}”.`, `以“${title.zh}”为标准。`),
  unproven: t(
    "The search ran out of work, so the marks are against the best that it found.",
    "搜索达到了工作量上限，因此是与它找到的最好结果相比。",
  ),
  noMistakes: t("**No mistakes**: every move kept the best result in reach.", "**没有失误**：每一步都保住了最优结果。"),
  mistake: (move: number, name: Text, bestMove: Text): Text =>
    t(
      `The first mistake was **move ${move}, ${name.en}**. Better was ${bestMove.en}.`,
      `第一个失误在**第 ${move} 步（${name.zh}）**，更好的选择是${bestMove.zh}。`,
    ),
  move: t("Move", "步"),
  played: t("Played", "走法"),
  cost: t("What it cost", "代价"),
  best: t("✓ best", "✓ 最优"),
  retry: t("Go back to it", "回到那一步"),
  playBestMoves: t("Play the better line", "演示更好的走法"),
};

export const COUNTEREXAMPLE = {
  searching: t("Trying small scenarios…", "正在尝试小规模的场景…"),
  found: (attemptCount: number): Text =>
    t(
      `Found on try ${formatNumber(attemptCount)}, then shrunk until nothing more could go.`,
      `第 ${formatNumber(attemptCount)} 次尝试时找到，并已精简到不能再删。`,
    ),
  notFound: (attemptCount: number): Text =>
    t(
      `**None found** in ${formatNumber(attemptCount)} tries.`,
      `尝试了 ${formatNumber(attemptCount)} 次，**没有找到**。`,
    ),
  noProof: t("That does not prove that there is none.", "这并不能证明反例不存在。"),
};

export const COURSE = {
  lesson: (number: number): Text => t(`Lesson ${number}`, `第 ${number} 课`),
  unknown: (id: string): Text =>
    t(`There is no lesson "${id}"; its board is shown without it.`, `没有 "${id}" 这一课，只显示它的棋盘。`),
  classics: t("Classic examples", "经典例题"),
  classic: (number: number): Text => t(`Classic example ${number}`, `经典例题 ${number}`),
  fold: t("Fold the lesson", "收起课文"),
  unfold: t("Read the lesson", "展开课文"),
  taskPrefix: t("Try it:", "试一试："),
  next: t("Next lesson", "下一课"),
  close: t("Close the lesson", "关闭课程"),
  done: t("Done.", "完成。"),
  partDone: t("First part done.", "第一部分已完成。"),
  explain: t("Show the explanation", "查看讲解"),
  resume: t("Continue", "继续学习"),
  received: t("Courses you opened", "你打开过的课程"),
  addToCourse: t("Add to a course", "加入课程"),
  myCourses: t("My courses", "我的课程"),
};

export const SHORTCUTS: [keys: string, description: Text][] = [
  ["Space", t("Play or pause", "播放或暂停")],
  ["← →", t("Step back, step on", "后退一步、前进一步")],
  ["I", t("Step into: one line of the code at a time", "单步进入：每次执行一行代码")],
  ["Home End", t("Go to the start, the end", "回到开头、跳到结尾")],
  ["Ctrl+Z Ctrl+Y", t("Undo, redo", "撤销、重做")],
  ["+ − F", t("Zoom in, zoom out, fit the board", "放大、缩小、显示整个棋盘")],
  ["H", t("A hint", "提示")],
  ["B", t("Go to the board; arrows then move between its items", "进入棋盘，然后用方向键切换对象")],
  ["Enter", t("Use the tool on the item", "对当前对象使用工具")],
  ["W", t("Go to the step that decided the item", "跳到决定当前对象的那一步")],
  ["Shift+arrows [ ] Delete", t("With Move: shift, turn or delete the stick", "使用“移动”时：平移、旋转或删除这根棍")],
  ["Esc", t("Close, or leave the board", "关闭，或离开棋盘")],
  ["?", t("This list", "本列表")],
];
