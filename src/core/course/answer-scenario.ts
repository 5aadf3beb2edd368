import { type Scenario, withKeys, withSection, withView } from "../scenario/schema.ts";
import type { Page } from "./course.ts";
import { type Goal, readAnswer } from "./goal.ts";
import { judgeAnswers } from "./judge.ts";
import { createPageScenario } from "./page-scenario.ts";
import { applyPlayAnswer, isPlayGoal } from "./play-goal.ts";

/** The page as `answer` left it: for a student who returns to it, or a teacher who replays it. */
export async function createAnswerScenario(page: Page<Goal>, answer: unknown): Promise<Scenario> {
  const start = await createPageScenario(page);
  const { goal } = page;
  if (goal?.kind === "code") return withView(start, { ...readAnswer("code", answer) });
  if (goal?.kind === "predict") {
    const [{ guesses = [] } = {}] = await judgeAnswers(page, [answer]);
    const listSteps = (isCorrect: boolean): number[] =>
      guesses.flatMap((guess) => (guess.isCorrect === isCorrect ? guess.step : []));
    const quiz = { right: listSteps(true), wrong: listSteps(false) };
    return withView(withSection(start, "quiz", quiz), { step: Math.max(0, ...quiz.right, ...quiz.wrong) });
  }
  const playAnswer = isPlayGoal(goal) && readAnswer("play", answer);
  return playAnswer ? applyPlayAnswer(start, playAnswer) : start;
}

/** The same position in Explore, where the algorithm runs. Predictions are shown from the first wrong one. */
export function toReplayScenario(scenario: Scenario): Scenario {
  const step = scenario.quiz.wrong[0] ?? scenario.view.step;
  return withKeys(scenario, { goal: false, hints: true, computer: [], step });
}
