import {
  type CheckProgress,
  type CheckReport,
  formatSize,
  type ProgramResult,
  TIME_LIMITS_MS,
} from "../core/problems/check.ts";
import type { ProgramLanguage } from "../core/problems/load-program.ts";
import { abbreviateOutput, formatBold } from "../core/program/visualization.ts";
import { formatCount, formatNumber, joinSentences, type Text, t } from "../core/text/text.ts";

export interface Verdict {
  tone: "neutral" | "good" | "bad";
  title: Text;
  text: Text;
}

export const VERDICT_LABEL = t("Verdict", "评测结果");

export const IDLE_VERDICT: Verdict = {
  tone: "neutral",
  title: t("Read the input, print the answer", "读入数据，输出答案"),
  text: t(
    "**Run** steps through your program on this board. **Check** looks for the smallest input that breaks it.",
    "“**运行**”在这个棋盘上逐行执行你的程序；“**评测**”会寻找让它出错的最小输入。",
  ),
};

export const STOPPED_VERDICT: Verdict = {
  tone: "neutral",
  title: t("Stopped", "已停止"),
  text: t("The program was stopped before it ended.", "程序在结束前被停止了。"),
};

export const describeMismatch = (text: Text): Verdict => ({
  tone: "bad",
  title: t("This board is no input of this problem", "这个棋盘不是本题的合法输入"),
  text,
});

export const LOADING_VERDICT: Verdict = {
  tone: "neutral",
  title: t("Loading Python…", "正在加载 Python…"),
  text: t("About 6 MB, the first time only.", "约 6 MB，只有第一次需要下载。"),
};

export const RUNNING_VERDICT: Verdict = {
  tone: "neutral",
  title: t("Running…", "正在运行…"),
  text: t("The board is the input.", "输入就是当前的棋盘。"),
};

export function describeCheckProgress(progress?: CheckProgress): Verdict {
  const title = t("Checking…", "正在评测…");
  if (!progress) return { tone: "neutral", title, text: t("Starting with the sample.", "先测试样例。") };
  const size = formatSize(progress.size, progress.unit);
  const text =
    progress.phase === "testing"
      ? t(
          `Test ${progress.passedCount + 1} of ${progress.totalCount}: ${size.en}.`,
          `第 ${progress.passedCount + 1} / ${progress.totalCount} 个测试点：${size.zh}。`,
        )
      : t(`Shrinking a failing input: ${size.en}.`, `正在缩小出错的输入：${size.zh}。`);
  return { tone: "neutral", title, text };
}

/** Errors whose own message does not tell a learner what happened. */
const ERROR_KINDS: [RegExp, title: Text, advice?: Text][] = [
  [/^(Syntax|Indentation|Tab)Error/, t("Syntax error", "语法错误")],
  [
    /^RecursionError|call stack|too much recursion/,
    t("Recursion too deep", "递归过深"),
    t("Check the base case, or use a loop.", "请检查递归边界，或改用循环。"),
  ],
  [
    /^MemoryError|allocation failed|Invalid (array|string) length|out of memory/i,
    t("Out of memory", "内存超限"),
    t("Does something grow without end?", "是不是有什么在无限增长？"),
  ],
  [/^OutputError/, t("Too much output", "输出超限"), t("Does a loop print without end?", "是不是有循环在不停地输出？")],
  [
    /^ModuleNotFoundError/,
    t("Runtime error", "运行错误"),
    t("Only the standard library is available.", "这里只能使用标准库。"),
  ],
];

function describeError(message: string = "", line?: number): Verdict {
  const [, title, advice] = ERROR_KINDS.find(([pattern]) => pattern.test(message)) ?? [];
  const text = formatBold(message);
  const location = line ? t(`Line ${line}: ${text}`, `第 ${line} 行：${text} `) : t(text, `${text} `);
  return { tone: "bad", title: title ?? t("Runtime error", "运行错误"), text: joinSentences(location, advice) };
}

/** Quoted unless it is one word, so that its punctuation stays apart from the sentence's. */
function formatOutput(output: string): string {
  const text = abbreviateOutput(output);
  return /^[-\w]+$/.test(text) ? formatBold(text) : `“${formatBold(text)}”`;
}

function describeWrongOutput(actual: string, expected: string): Verdict {
  const [actualText, expectedText] = [actual.trim() && formatOutput(actual), formatOutput(expected)];
  const printed = actualText ? t(`prints ${actualText}`, `输出 ${actualText}`) : t("prints nothing", "没有输出");
  return {
    tone: "bad",
    title: t("Wrong answer", "答案错误"),
    text: t(
      `Your program ${printed.en}, and the answer is ${expectedText}.`,
      `你的程序${printed.zh}，而答案是 ${expectedText}。`,
    ),
  };
}

function describeTimeout(language: ProgramLanguage, input: Text, isSmall: boolean): Verdict {
  const seconds = TIME_LIMITS_MS[language] / 1000;
  const advice = isSmall
    ? t("Is there an endless loop, or exponential recursion?", "是不是有死循环，或者指数级的递归？")
    : t("Every smaller test passed, so look for a faster method.", "更小的测试点都通过了，需要更快的算法。");
  const text = t(
    `It ran for more than ${seconds} s on ${input.en}.`,
    `输入为${input.zh}时，运行超过了 ${seconds} 秒。`,
  );
  return { tone: "bad", title: t("Too slow", "运行超时"), text: joinSentences(text, advice) };
}

export function describeBoardRun(
  result: ProgramResult,
  expected: string,
  isWrong: boolean,
  language: ProgramLanguage,
): Verdict {
  if (result.status === "timeout") return describeTimeout(language, t("this board", "这个棋盘"), true);
  if (result.status === "error") return describeError(result.message, result.line);
  if (isWrong) return describeWrongOutput(result.output, expected);
  const printed = formatOutput(result.output);
  return {
    tone: "good",
    title: t("Right on this board", "在这个棋盘上正确"),
    text: t(
      `Your program prints ${printed}. Check tries it on many more.`,
      `你的程序输出 ${printed}。用“评测”试试更多输入。`,
    ),
  };
}

const MAX_SMALL_SIZE = 100;

export function describeReport(report: CheckReport, language: ProgramLanguage): Verdict {
  const size = formatSize(report.size, report.unit);
  if (report.verdict === "accepted") {
    const text = t(
      `Right on all ${formatCount(report.testCount, "test")}, up to **${size.en}**.`,
      `通过全部 ${formatNumber(report.testCount)} 个测试点，最大规模 **${size.zh}**。`,
    );
    const note = t(
      "That is less than full size, as Python is slower in a browser.",
      "浏览器里的 Python 较慢，所以没有测到题目的最大规模。",
    );
    return { tone: "good", title: t("Accepted", "通过"), text: joinSentences(text, !report.isFullSize && note) };
  }
  if (report.verdict === "timeout")
    return describeTimeout(language, t(`**${size.en}**`, ` **${size.zh}**`), report.size <= MAX_SMALL_SIZE);
  const verdict =
    report.verdict === "error"
      ? describeError(report.message, report.line)
      : describeWrongOutput(report.actual, report.expected);
  if (verdict.title === ERROR_KINDS[0][1]) return verdict;
  const original = formatSize(report.originalSize, report.unit);
  const shrinking =
    report.size < report.originalSize
      ? t(`The input was shrunk from ${original.en} to ${size.en}.`, `输入已从 ${original.zh}缩小到 ${size.zh}。`)
      : t(`The input has ${size.en}.`, `输入有 ${size.zh}。`);
  const note = t("A smaller one may fail too.", "也许还有更小的反例。");
  return { ...verdict, text: joinSentences(verdict.text, shrinking, !report.isMinimal && note) };
}

/** Follows the narration of the last step. */
export function describeRunEnd(result: ProgramResult): Text {
  if (result.status !== "error") return t("The program ends.", "程序结束。");
  return t(`It fails with ${formatBold(result.message)}`, `程序出错：${formatBold(result.message)}`);
}
