import type { TurnState } from "../core/contracts/rules.ts";
import { buildScene, getRules, type Scene, withSimulation } from "../core/registry.ts";
import { type Scenario, withView } from "../core/scenario/schema.ts";
import type { Language } from "../core/text/text.ts";
import { SIDEBAR } from "../i18n/shell.ts";
import { LAST_STEP, type State } from "./state.ts";

export const selectLanguage = (state: State): Language => state.scenario.view.lang ?? state.preferredLang;

export const selectScene = (state: State, scenario: Scenario = state.scenario): Scene =>
  withSimulation(buildScene(scenario), state.simulation);

/** The scenario with the timeline cursor, as a link or a file stores it. */
export const selectCurrentScenario = ({ scenario, step, substep }: State): Scenario =>
  withView(scenario, { step, substep });

export const selectIsAtStart = ({ step, substep }: State): boolean => step === 0 && substep === 0;

/** Whether `presenters` and `timeline` belong to the current scenario. */
export const hasCurrentRun = ({ isSolving, isStreaming }: State): boolean => !isSolving || isStreaming;

/** The moves that the algorithm of run `runIndex` has made up to the cursor. */
export const selectAlgorithmMoves = (state: State, runIndex: number): number[] =>
  hasCurrentRun(state) ? (state.presenters[runIndex]?.getMoves() ?? []) : [];

const selectTurnState = (state: State): TurnState | undefined =>
  getRules(state.scenario).getTurnState(selectScene(state));

export const hasComputerPlayer = (state: State): boolean =>
  state.scenario.view.computer.length > 0 && selectTurnState(state) !== undefined;

/** The moves that a manual move or an edit adds to the game first. Nobody moves for the computer, so then none. */
export const selectAdoptableMoves = (state: State, runIndex: number): number[] =>
  hasComputerPlayer(state) ? [] : selectAlgorithmMoves(state, runIndex);

/** The answer would spoil a prediction, or a game without hints. */
export const selectIsAnswerHidden = ({ scenario: { view }, step, timeline }: State): boolean =>
  (view.predict && step !== timeline?.length) || (!view.hints && step === 0);

/** The answer is shown on request, at the end of the timeline, and after an edit of a court. */
export const selectIsAnswerShown = (state: State): boolean =>
  !selectIsAnswerHidden(state) &&
  (state.scenario.view.reveal ||
    state.revealedBoardId === state.boardId ||
    (!state.isStreaming && state.step > 0 && state.step >= (state.timeline?.length ?? LAST_STEP)));

export const selectIsPresenting = ({ scenario: { view } }: State): boolean => view.present && !view.embed;

/** Whether the board shows the end of a game that was played by hand. */
export const selectIsGameFinished = ({ views: [view], step }: State): boolean =>
  step === 0 && view?.scene.scenario.play.moves.length > 0 && getRules(view.scene.scenario).isGameOver(view.scene);

/** A hint or a review would answer a prediction, and an embed has no room for one. */
export const isHelpAllowed = ({ scenario: { view } }: State): boolean => !view.embed && !view.predict;

/** Hints need an algorithm that makes moves. */
export const hasHint = (state: State): boolean =>
  isHelpAllowed(state) &&
  !selectIsGameFinished(state) &&
  Boolean(state.algorithms[0]?.moveEvaluator ?? state.algorithms[0]?.decision?.getMoves);

/** Compared runs share only whole steps. */
export const hasSubsteps = ({ algorithms }: State): boolean => algorithms.length === 1 && "substeps" in algorithms[0];

export const isComputersTurn = (state: State): boolean =>
  state.scenario.view.computer.some((player) => player === selectTurnState(state)?.currentPlayer);

/** Seeks every run to `requestedStep` of the timeline, and returns the state that shows that step or a substep. */
export function computeViews(
  { presenters, timeline, scenario, isStreaming }: State,
  requestedStep: number,
  requestedSubstep: number,
): Partial<State> {
  if (!timeline) return { step: requestedStep, substep: requestedSubstep };
  const step = Math.min(requestedStep, timeline.length);
  const views = presenters.map((presenter, runIndex) => {
    const view = presenter.getView(timeline.toRunStep(runIndex, step));
    if (presenters.length === 1 || presenter.replay.cursor > 0 || presenter.replay.length === 0) return view;
    const startNarration = scenario.play.moves.length > 0 ? view.narration : SIDEBAR.comparing;
    return { ...view, narration: step > 0 ? SIDEBAR.waitingForOtherRun : startNarration };
  });
  const nextRunStep = timeline.toRunStep(0, Math.min(step + 1, timeline.length));
  const isUnanswered =
    scenario.view.predict &&
    nextRunStep > timeline.toRunStep(0, step) &&
    !scenario.quiz.right.includes(nextRunStep) &&
    !scenario.quiz.wrong.includes(nextRunStep);
  const question = isUnanswered ? presenters[0].getQuestion() : undefined;
  // Substeps would reveal the answer to `question`.
  const substeps = requestedSubstep > 0 && presenters.length === 1 && !question ? presenters[0].listSubsteps(step) : [];
  const substep = Math.min(requestedSubstep, substeps.length);
  if (substep > 0) views[0] = presenters[0].getSubstepView(step, substeps[substep - 1]);
  return { step: isStreaming ? requestedStep : step, substep, views, question };
}
