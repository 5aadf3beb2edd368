import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { PROBLEMS } from "../problems/index.ts";
import { PROGRAM_LANGUAGES } from "../scenario/shared-fields.ts";
import { type Text, t } from "../text/text.ts";
import { PLAY_ANSWER_SCHEMA, PLAY_GOAL_SCHEMA } from "./play-goal.ts";

// The goals that a teacher can set, and the answers to them. A goal holds no right answer that a student could read:
// the solvers compute it from the page's scenario.

/** By field of a solver's answer: the question about its value, or about its length if it is a list. */
export const NUMBER_QUESTIONS = {
  crossings: t("How many pairs of sticks meet?", "有多少对棍相交？"),
  free: t("How many sticks are on top?", "有多少根棍在最上面？"),
  remaining: t("How many sticks does greedy leave?", "贪心结束后还剩多少根棍？"),
  score: t("What score does the algorithm reach?", "这个算法能得多少分？"),
  forcedCount: t("What is the least number of forced pulls?", "最少要强抽多少次？"),
  margin: t("By how many points does the first player lead, with best play?", "双方都走最优时，先手领先多少分？"),
  energy: t(
    "How much energy does the best route take? (−1 if there is none)",
    "最优路径要多少体力？（无路可走则为 −1）",
  ),
  jumpCount: t(
    "How many jumps does the best route take? (−1 if there is none)",
    "最优路径要跳几次？（无路可走则为 −1）",
  ),
  ways: t("How many ways lead to Finish?", "到终点有多少种走法？"),
  calls: t("How many calls does the algorithm make?", "这个算法一共调用多少次？"),
  expectedEnergy: t("What is the least expected energy, to two decimals?", "最小期望体力是多少？（保留两位小数）"),
  place: t("In what place does the first player finish, with best play?", "双方都走最优时，先手排第几名？"),
} satisfies Record<string, Text>;
export type NumberField = keyof typeof NUMBER_QUESTIONS;

const MAX_GUESS_COUNT = 10_000;

export const GOAL_SCHEMA = v.variant("kind", [
  PLAY_GOAL_SCHEMA,
  v.strictObject({ kind: v.literal("predict") }),
  v.strictObject({ kind: v.literal("number"), field: v.picklist(Object.keys(NUMBER_QUESTIONS) as NumberField[]) }),
  v.strictObject({ kind: v.literal("code"), problem: v.picklist(Object.keys(PROBLEMS)) }),
]);
export type Goal = v.InferOutput<typeof GOAL_SCHEMA>;

export const ANSWER_SCHEMAS = {
  play: PLAY_ANSWER_SCHEMA,
  /** The first guess at each question, by the step that answers it. */
  predict: v.object({
    guesses: v.pipe(v.array(v.strictTuple([v.number(), v.number()])), v.maxLength(MAX_GUESS_COUNT)),
  }),
  number: v.object({ value: v.number() }),
  code: v.object({ language: v.picklist(PROGRAM_LANGUAGES), code: v.pipe(v.string(), v.maxLength(LIMITS.codeLength)) }),
};
export type AnswerKind = keyof typeof ANSWER_SCHEMAS;
export type AnswerOf<Kind extends AnswerKind> = v.InferOutput<(typeof ANSWER_SCHEMAS)[Kind]>;

/** Undefined if `answer` is absent, or was given to another kind of goal. */
export function readAnswer<Kind extends AnswerKind>(kind: Kind, answer: unknown): AnswerOf<Kind> | undefined {
  const result = v.safeParse(ANSWER_SCHEMAS[kind], answer);
  return result.success ? result.output : undefined;
}
