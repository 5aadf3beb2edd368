import { LimitError, LocalizedError } from "../errors.ts";
import { loadAlgorithm, prepareScene, solveScenario } from "../registry.ts";
import type { Scenario } from "../scenario/schema.ts";
import { type Text, t } from "../text/text.ts";
import { TracePresenter } from "../trace/presenter.ts";
import { recordRun } from "../trace/run.ts";
import type { Page } from "./course.ts";
import { type Goal, NUMBER_QUESTIONS, type NumberField, readAnswer } from "./goal.ts";
import { createPageScenario } from "./page-scenario.ts";
import { isPlayGoal } from "./play-goal.ts";
import { judgePlayGoal } from "./play-judge.ts";

export interface GuessMark {
  step: number;
  isCorrect: boolean;
  text: Text | string;
}

export interface Mark {
  /** From 0 to 1. Undefined for a program, which only the sandbox can judge. */
  score?: number;
  /** The answer in a few characters. */
  summary: Text | string;
  /** For predictions. */
  guesses?: GuessMark[];
  questionCount?: number;
}

/** Gives undefined if there is no answer to its goal. */
export type Judge = (answer: unknown) => Promise<Mark | undefined>;

export const MAX_QUESTION_COUNT = 60;
/** A decimal answer is asked for to two places. */
const TOLERANCE = 0.00501;

/** The numbers that can be asked for on `scenario`, with their values. A missing route is −1. */
export async function solveNumberFields(scenario: Scenario): Promise<Partial<Record<NumberField, number>>> {
  const answer = (await solveScenario(scenario)) as Record<string, unknown>;
  const fields = Object.keys(NUMBER_QUESTIONS).filter((field) => field in answer && answer.proven !== false);
  return Object.fromEntries(
    fields.map((field) => [field, Array.isArray(answer[field]) ? answer[field].length : (answer[field] ?? -1)]),
  );
}

/** The steps that Predict asks about, and the evaluation of a guess at one. */
async function recordQuestions(scenario: Scenario) {
  const presenter = new TracePresenter(
    await prepareScene(scenario),
    await loadAlgorithm(scenario),
    await recordRun(scenario),
  );
  const steps: number[] = [];
  for (presenter.replay.seek(0); presenter.seekQuestion(); presenter.replay.seek(presenter.replay.cursor + 1)) {
    if (steps.push(presenter.replay.cursor + 1) <= MAX_QUESTION_COUNT) continue;
    throw new LimitError(
      `This run has more than ${MAX_QUESTION_COUNT} steps to predict. Use a smaller board.`,
      `这次运行要预测的步骤超过了 ${MAX_QUESTION_COUNT} 步，请换一个更小的棋盘。`,
    );
  }
  function evaluateGuess(step: number, guess: number): GuessMark {
    presenter.replay.seek(step - 1);
    const question = presenter.getQuestion();
    const isCorrect = question?.evaluateGuess(guess).isCorrect === true;
    return { step, isCorrect, text: question?.choices?.[guess] ?? String(guess) };
  }
  return { steps, evaluateGuess };
}

export const countQuestions = async (scenario: Scenario): Promise<number> =>
  (await recordQuestions(scenario)).steps.length;

/** Solves the page once, for any number of answers. */
async function createGoalJudge(page: Page<Goal>, goal: Goal): Promise<Judge> {
  if (goal.kind === "code") return async (input) => readAnswer("code", input) && { summary: t("not run", "未运行") };
  const scenario = await createPageScenario(page);
  if (isPlayGoal(goal))
    return async (input) => {
      const answer = readAnswer("play", input);
      if (!answer) return undefined;
      const { isFinished, isReached, value } = await judgePlayGoal(goal, scenario, answer);
      return { score: Number(isReached), summary: isFinished ? String(value) : t("unfinished", "未完成") };
    };
  if (goal.kind === "number") {
    const expected = (await solveNumberFields(scenario))[goal.field] ?? Number.NaN;
    return async (input) => {
      const answer = readAnswer("number", input);
      return answer && { score: Number(Math.abs(answer.value - expected) < TOLERANCE), summary: String(answer.value) };
    };
  }
  const { steps, evaluateGuess } = await recordQuestions(scenario);
  return async (input) => {
    const guessByStep = new Map(readAnswer("predict", input)?.guesses.toReversed());
    const guesses = steps.flatMap((step) =>
      guessByStep.has(step) ? evaluateGuess(step, guessByStep.get(step) as number) : [],
    );
    const rightCount = guesses.filter(({ isCorrect }) => isCorrect).length;
    return guesses.length > 0
      ? {
          score: rightCount / steps.length,
          summary: `${rightCount} / ${steps.length}`,
          guesses,
          questionCount: steps.length,
        }
      : undefined;
  };
}

/** The marks of `answers` to one page. An answer that the rules do not allow gets 0. */
export async function judgeAnswers(page: Page<Goal>, answers: unknown[]): Promise<(Mark | undefined)[]> {
  if (!page.goal) return answers.map(() => undefined);
  const judgeAnswer = await createGoalJudge(page, page.goal);
  const marksByAnswer = new Map<string, Mark | undefined>();
  for (const answer of answers) {
    const key = JSON.stringify(answer);
    if (marksByAnswer.has(key)) continue;
    try {
      marksByAnswer.set(key, await judgeAnswer(answer));
    } catch (error) {
      if (!(error instanceof LocalizedError)) throw error;
      marksByAnswer.set(key, { score: 0, summary: t("not legal", "不合规则") });
    }
  }
  return answers.map((answer) => marksByAnswer.get(JSON.stringify(answer)));
}
