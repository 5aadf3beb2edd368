import { ValidationError } from "../errors.ts";
import type { Game } from "../scenario/schema.ts";
import { formatValue, type Text, t } from "../text/text.ts";
import type { Problem } from "./problem.ts";

/** The input type is erased: an input only ever returns to the problem that produced it. */
export type AnyProblem = Problem<unknown>;

export interface ProblemEntry {
  title: Text;
  game: Game;
  /** The judge problem that has the same input and output format. */
  sameFormatAs?: string;
  /** A dynamic import, so that a page loads only the problem that it shows. */
  load(): Promise<{ problem: AnyProblem }>;
}

/** Links store these ids. */
export const PROBLEMS: Record<string, ProblemEntry> = {
  "segments-meet": {
    title: t("Do two sticks meet?", "两根棍相交吗？"),
    game: "sticks",
    sameFormatAs: "CSES 2190",
    load: () => import("./segments-meet.ts"),
  },
  "count-crossings": {
    title: t("Count the crossings", "交点计数"),
    game: "sticks",
    sameFormatAs: "AOJ CGL_6_A",
    load: () => import("./count-crossings.ts"),
  },
  "top-sticks": {
    title: t("Top sticks", "最上面的棍"),
    game: "sticks",
    sameFormatAs: "POJ 2653",
    load: () => import("./top-sticks.ts"),
  },
  "flat-greedy": {
    title: t("Greedy on a flat table", "平放时的贪心"),
    game: "sticks",
    load: () => import("./flat-greedy.ts"),
  },
  "best-score": {
    title: t("Best score in k pulls", "抽 k 次的最高得分"),
    game: "sticks",
    load: () => import("./best-score.ts"),
  },
  "least-energy": { title: t("Least energy", "最少体力"), game: "hopscotch", load: () => import("./least-energy.ts") },
  "frog-1": {
    title: t("Frog 1", "青蛙 1"),
    game: "hopscotch",
    sameFormatAs: "AtCoder DP A",
    load: () => import("./frog-1.ts"),
  },
  "frog-2": {
    title: t("Frog 2", "青蛙 2"),
    game: "hopscotch",
    sameFormatAs: "AtCoder DP B",
    load: () => import("./frog-2.ts"),
  },
  "min-cost-stairs": {
    title: t("Cheapest stairs", "最小花费爬楼梯"),
    game: "hopscotch",
    sameFormatAs: "LeetCode 746",
    load: () => import("./min-cost-stairs.ts"),
  },
  "broken-stairs": {
    title: t("Broken stairs", "坏掉的台阶"),
    game: "hopscotch",
    sameFormatAs: "AtCoder ABC129 C",
    load: () => import("./broken-stairs.ts"),
  },
  "grid-paths": {
    title: t("Grid paths", "网格路径计数"),
    game: "hopscotch",
    sameFormatAs: "AtCoder DP H",
    load: () => import("./grid-paths.ts"),
  },
  "take-stones": {
    title: t("Take stones", "取石子"),
    game: "hopscotch",
    sameFormatAs: "AtCoder DP K",
    load: () => import("./take-stones.ts"),
  },
};

export async function loadProblem(id: string): Promise<AnyProblem> {
  if (Object.hasOwn(PROBLEMS, id)) return (await PROBLEMS[id].load()).problem;
  const knownIds = Object.keys(PROBLEMS);
  throw new ValidationError(
    `There is no problem ${formatValue(id)}. Choose from ${knownIds.join(", ")}.`,
    `没有题目 ${formatValue(id)}。可选：${knownIds.join("、")}。`,
  );
}

/** Returns the exact output for the input `text`, including the final newline. */
export async function solveProblem(id: string, text: string): Promise<string> {
  const problem = await loadProblem(id);
  return problem.solve(problem.parse(text));
}
