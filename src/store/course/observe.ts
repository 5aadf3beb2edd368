import type { Observation } from "../../core/course/task.ts";
import { getRules } from "../../core/registry.ts";
import { serializeScenario } from "../../core/scenario/schema.ts";
import { memoizeLast } from "../../core/util/memoize.ts";
import { selectIsGameFinished } from "../selectors.ts";
import type { State } from "../state.ts";

const serializeCached = memoizeLast(serializeScenario);

/** Undefined while the run on screen is not yet that of the scenario. */
export function observeState(state: State): Observation | undefined {
  const { scenario, step, substep, timeline, dialog, presenters, isSolving } = state;
  const [presenter] = presenters;
  if (isSolving || !presenter || presenter.scene.scenario.board !== scenario.board) return undefined;
  const standings = getRules(scenario).getTurnState(presenter.scene)?.standings;
  return {
    keys: serializeCached(scenario),
    answer: presenter.answer as Observation["answer"],
    step,
    isAtEnd: step > 0 && step === timeline?.length,
    isInsideStep: substep > 0,
    hasPassedStep: (kind) => presenter.replay.findLatestStep(kind) > 0,
    guessCount: scenario.quiz.right.length + scenario.quiz.wrong.length,
    winner: selectIsGameFinished(state) ? (standings?.[0].player ?? 1) : undefined,
    dialog,
  };
}
