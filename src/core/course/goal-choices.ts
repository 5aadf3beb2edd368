import { LocalizedError } from "../errors.ts";
import { convertToProblem } from "../program/board-case.ts";
import { parseScenario, type RawScenario } from "../scenario/schema.ts";
import type { Goal, NumberField } from "./goal.ts";
import { countQuestions, solveNumberFields } from "./judge.ts";
import { createPageScenario } from "./page-scenario.ts";
import type { PlayGoal } from "./play-goal.ts";
import { listPlayGoalKinds } from "./play-goal-solver.ts";

/** A play goal has only its kind here, because finding its target can take long. */
export interface GoalChoice {
  goal: Exclude<Goal, PlayGoal> | Pick<PlayGoal, "kind">;
  /** For the teacher: the right number, or the number of steps to predict. */
  value?: number;
}

/** A goal whose solver refuses the board is left out. */
function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof LocalizedError)) throw error;
}

/** The goals that a page with the scenario `raw` can have. */
export async function listGoalChoices(raw: RawScenario): Promise<GoalChoice[]> {
  const scenario = await createPageScenario({ scenario: raw, goal: { kind: "predict" } });
  const numbers = (await solveNumberFields(scenario).catch(ignoreRefusal)) ?? {};
  const questionCount = await countQuestions(scenario).catch(ignoreRefusal);
  const problem = parseScenario(raw).view.problem ?? (await convertToProblem(scenario)).scenario.view.problem;
  return [
    ...listPlayGoalKinds(scenario).map((kind) => ({ goal: { kind } })),
    ...(questionCount ? [{ goal: { kind: "predict" as const }, value: questionCount }] : []),
    ...Object.entries(numbers).map(([field, value]) => ({
      goal: { kind: "number" as const, field: field as NumberField },
      value,
    })),
    { goal: { kind: "code", problem: problem as string } },
  ];
}
