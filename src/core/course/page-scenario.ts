import { convertToProblem } from "../program/board-case.ts";
import { validateScenario } from "../registry.ts";
import {
  parseScenario,
  type RawScenario,
  type Scenario,
  serializeScenario,
  withKeys,
  withSection,
  withView,
} from "../scenario/schema.ts";
import type { Page } from "./course.ts";
import type { Goal } from "./goal.ts";
import { isPlayGoal, preparePlayScenario } from "./play-goal.ts";

/** The keys that belong to the reader or to the place where a scenario was captured. */
const READER_KEYS = [
  "course",
  "lesson",
  "puzzle",
  "stars",
  "goal",
  "lang",
  "embed",
  "present",
  "loop",
  "right",
  "wrong",
];

/** What "Add to a course" keeps of the screen. */
export function captureScenario(scenario: Scenario): RawScenario {
  const keys = Object.fromEntries(READER_KEYS.map((key) => [key, undefined]));
  return serializeScenario(withKeys(scenario, { ...keys, mode: scenario.view.mode === "code" ? "code" : "explore" }));
}

/** The scenario on which a goal starts: at step 0, with nothing revealed. A page without a goal shows what it captured. */
export async function createPageScenario({
  scenario: raw,
  goal,
}: Pick<Page<Goal>, "scenario" | "goal">): Promise<Scenario> {
  const captured = await validateScenario(parseScenario(raw));
  if (!goal) return captured;
  if (goal.kind === "code") {
    const { scenario } = await convertToProblem(withView(captured, { problem: goal.problem }));
    return validateScenario(withView(scenario, { mode: "code" }));
  }
  const hiddenKeys = {
    mode: undefined,
    problem: undefined,
    code: undefined,
    step: 0,
    substep: 0,
    predict: false,
    reveal: false,
    vs: undefined,
  };
  const start = withSection(withKeys(captured, hiddenKeys), "quiz", { right: [], wrong: [] });
  if (isPlayGoal(goal)) return validateScenario(preparePlayScenario(goal, start));
  return withKeys(
    start,
    goal.kind === "predict" ? { predict: true, computer: [] } : { goal: true, hints: false, computer: [] },
  );
}
