import { COURSE_LIMITS } from "../core/course/document.ts";
import { type Goal, NUMBER_QUESTIONS } from "../core/course/goal.ts";
import type { GoalChoice } from "../core/course/goal-choices.ts";
import { PLAY_GOAL_NAMES } from "../core/course/play-goal-text.ts";
import { PROBLEMS } from "../core/problems/index.ts";
import { formatCount, formatNumber, type Text, t, translateText } from "../core/text/text.ts";

export const STUDENT = {
  page: (number: number, count: number): Text => t(`Page ${number} of ${count}`, `第 ${number} / ${count} 页`),
  untitledPage: (number: number): Text => t(`Page ${number}`, `第 ${number} 页`),
  pages: t("Pages", "目录"),
  next: t("Next page", "下一页"),
  close: t("Leave the course", "退出课程"),
  restart: t("Start this page again", "重做本页"),
  backToPage: t("Back to the question", "回到题目"),
  unknownCourse: t(
    "This link names a course that is not in this browser, so only its board is shown. Ask for the course's own link.",
    "这个链接所属的课程不在本浏览器里，所以只显示棋盘。请索取课程本身的链接。",
  ),
  emptyCourse: t("This course has no pages yet.", "这门课程还没有页面。"),
  yourAnswer: t("Your answer", "你的答案"),
  submit: t("Answer", "作答"),
  notNumber: t("Type a number, such as 12.", "请输入一个数，例如 12。"),
  right: t("Right.", "答对了。"),
  wrong: t("Not yet. Try again.", "还不对，再试试。"),
  watchWhy: t("Watch why", "看看原因"),
  predictGoal: t("Predict each step. Your first guess counts.", "预测每一步，以第一次作答为准。"),
  predictMark: (summary: string): Text => t(`Right so far: ${summary}.`, `目前答对：${summary}。`),
  changedBoard: t(
    "The board or the algorithm has changed, so guesses do not count.",
    "棋盘或算法已经改动，现在的预测不计分。",
  ),
  codeGoal: t("Write a program that passes Check.", "编写程序并通过评测。"),
  accepted: t("Accepted.", "已通过。"),
  handIn: t("Hand in", "交作业"),
  name: t("Your name", "你的姓名"),
  answeredCount: (count: number, total: number): Text =>
    t(`You have answered ${count} of ${formatCount(total, "question")}.`, `共 ${total} 题，你已作答 ${count} 题。`),
  handInHelp: t(
    "Nothing is sent from here. Give your teacher the link or the file: it holds your name and your answers.",
    "这里不会发送任何内容。请把链接或文件交给老师，其中包含你的姓名和作答。",
  ),
};

export const DOCUMENT = {
  copyLink: t("Copy the link", "复制链接"),
  saveFile: t("Save as a file", "保存为文件"),
  tooLong: t(
    "This is too long for a link that can be pasted. Send the file.",
    "内容太长，无法生成可以粘贴的链接，请发送文件。",
  ),
  notExam: t(
    "This is homework, not a secure exam: students can look answers up in Explore, copy them, or type any name.",
    "这是平时作业，不是防作弊的考试：学生可以在“探索”里查到答案、互相抄袭，或填写任何姓名。",
  ),
  notStored: t(
    "This browser's storage is full or blocked, so this will not survive a reload. Save it as a file.",
    "浏览器的存储空间已满或被禁用，刷新后内容会丢失，请保存为文件。",
  ),
};

export const TEACHER = {
  view: t("View", "视图"),
  write: t("Write", "编写"),
  grade: t("Grade", "批改"),
  course: t("Course", "课程"),
  newCourse: t("New course", "新建课程"),
  untitled: t("Untitled course", "未命名课程"),
  courseTitle: t("Course title", "课程名称"),
  pageTitle: t("Title", "标题"),
  pageText: t("Text", "正文"),
  conclusion: t("Shown after the goal is reached", "达成目标后显示"),
  goal: t("Goal", "目标"),
  noGoal: t("None: the page only shows the board", "无：只展示棋盘"),
  rightAnswer: (value: number): Text =>
    t(`The right answer is ${formatNumber(value)}.`, `正确答案是 ${formatNumber(value)}。`),
  questionCount: (count: number): Text => t(`${formatCount(count, "step")} to predict.`, `共有 ${count} 步要预测。`),
  findingTarget: t("Finding the target…", "正在计算目标…"),
  moveUp: t("Move up", "上移"),
  moveDown: t("Move down", "下移"),
  previewPage: t("Preview this page", "预览本页"),
  deletePage: t("Delete this page", "删除本页"),
  deleteCourse: t("Delete the course", "删除课程"),
  undoDelete: t("Undo the deletion", "撤销删除"),
  addBoard: t("Add the board on screen", "添加当前棋盘"),
  help: t(
    "Set up a board, then choose More → Add to a course. Each board becomes a page, with your text and a goal.",
    "先摆好棋盘，再选“更多 → 加入课程”。每个棋盘成为一页，可以配上文字和目标。",
  ),
  preview: t("Preview", "预览"),
  openFile: t("Open a course file", "打开课程文件"),
  tooManyPages: t(`A course has at most ${COURSE_LIMITS.pages} pages.`, `一门课程最多 ${COURSE_LIMITS.pages} 页。`),
  boardTooLarge: t(
    "This board is too large for a course: it must fit in a link.",
    "这个棋盘太大，不能加入课程：它必须能放进一个链接。",
  ),
  draftExists: t(
    "You already have a draft of this course, and it was kept. Delete it first to use this version.",
    "你已经有这门课程的草稿，草稿保持不变。要改用这个版本，请先删除草稿。",
  ),
};

export const GRADING = {
  drop: t("Drop hand-in files here, or paste their links", "把作业文件拖到这里，或粘贴作业链接"),
  chooseFiles: t("Choose files", "选择文件"),
  addLinks: t("Add the links", "添加链接"),
  table: t("Marks by student and question", "按学生和题目列出的成绩"),
  pastedLink: (number: number): Text => t(`Link ${number}`, `第 ${number} 个链接`),
  otherCourse: (name: string, title: string): Text =>
    t(
      `${name} answers another course, “${title}”. Choose that course above, or drop its file or link here.`,
      `${name} 交的是另一门课程《${title}》的作业。请在上方选择那门课程，或把它的文件或链接放到这里。`,
    ),
  tooMany: t(
    `At most ${COURSE_LIMITS.handIns} hand-ins are kept. Clear the list first.`,
    `最多保留 ${COURSE_LIMITS.handIns} 份作业，请先清空列表。`,
  ),
  fileTooLarge: t("It is too large to be a course or a hand-in.", "文件太大，不可能是课程或作业。"),
  skipped: t("Not graded", "未批改"),
  summary: (count: number): Text =>
    t(
      `${formatCount(count, "hand-in")}, graded afresh from the answers. Pick a mark to replay it.`,
      `共 ${count} 份作业，均按作答重新判分。点击成绩可以回放。`,
    ),
  grading: t("Grading…", "正在批改…"),
  runPrograms: (count: number): Text => t(`Run ${formatCount(count, "program")}`, `运行 ${count} 个程序`),
  runningPrograms: t("Running in the sandbox…", "正在沙箱中运行…"),
  saveCsv: t("Save as CSV", "保存为 CSV"),
  clear: t("Clear the list", "清空列表"),
  noAnswer: t("no answer", "未作答"),
  verdicts: {
    accepted: t("accepted", "通过"),
    wrong: t("wrong", "答案错误"),
    timeout: t("too slow", "超时"),
    error: t("error", "运行错误"),
  },
  replaying: (name: string, number: number, summary: Text | string): Text =>
    t(
      `${name}, page ${number}: ${translateText(summary, "en")}`,
      `${name}，第 ${number} 页：${translateText(summary, "zh")}`,
    ),
  guessed: (guess: Text | string): Text =>
    t(`The guess at this step was: ${translateText(guess, "en")}.`, `这一步的预测是：${translateText(guess, "zh")}。`),
  back: t("Back to the marks", "返回成绩表"),
};

export function describeGoalChoice(goal: GoalChoice["goal"] | Goal): Text {
  if (goal.kind === "predict") return t("Predict the steps", "预测每一步");
  const [prefix, name] =
    goal.kind === "number"
      ? [t("Give a number", "填数"), NUMBER_QUESTIONS[goal.field]]
      : goal.kind === "code"
        ? [t("Solve in Code", "编程"), PROBLEMS[goal.problem].title]
        : [t("Play", "动手玩"), PLAY_GOAL_NAMES[goal.kind]];
  return t(`${prefix.en}: ${name.en}`, `${prefix.zh}：${name.zh}`);
}
