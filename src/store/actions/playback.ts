import { getRules } from "../../core/registry.ts";
import { withSection, withView } from "../../core/scenario/schema.ts";
import { MANUAL_PLAY, TIMELINE } from "../../i18n/shell.ts";
import { computeViews, hasCurrentRun, selectScene } from "../selectors.ts";
import { LAST_STEP, type State, type StoreContext } from "../state.ts";
import { startOver } from "./edit.ts";

/** Moves the cursor without pausing playback. */
export function showStep(store: StoreContext, requestedStep: number, isQuestionShown: boolean, substep = 0): void {
  const state = store.getState();
  const step = Math.max(0, requestedStep);
  // Without a run, only the step is stored; the solver effect seeks there when the run arrives.
  store.setState({
    ...(hasCurrentRun(state) ? computeViews(state, step, substep) : { step, substep }),
    stepIntoOrigin: undefined,
    isQuestionShown,
    statusMessage: undefined,
    feedback: undefined,
  });
}

export const pausePlayback = (store: StoreContext): void => store.setState({ isPlaying: false });

export const setSpeed = (store: StoreContext, speed: number): void => store.setState({ speed });

export function seekStep(store: StoreContext, step: number): void {
  pausePlayback(store);
  showStep(store, step, true);
}

/** Shows a substep of the step after `step`, or `step` itself if `substep` is 0. */
function seekSubstep(store: StoreContext, step: number, substep: number, stepIntoOrigin?: number): void {
  pausePlayback(store);
  showStep(store, step, false, substep);
  store.setState({ stepIntoOrigin });
}

/** Shows the next substep, or completes the step after its last. In Predict, it only shows a pending question. */
export function stepInto(store: StoreContext): void {
  const state = store.getState();
  const { step, substep, question, stepIntoOrigin = step } = state;
  if (state.isSolving || !state.timeline) return;
  if (question) seekStep(store, step);
  else {
    seekSubstep(store, step, substep + 1, stepIntoOrigin);
    // `computeViews` clamps the substep, so it is unchanged after the last.
    if (store.getState().substep === substep) seekSubstep(store, step + 1, 0, stepIntoOrigin);
  }
}

/** Reverses `stepInto` as far as `stepIntoOrigin`, and otherwise goes back one whole step. */
export function stepBack(store: StoreContext): void {
  const { step, substep, stepIntoOrigin, timeline } = store.getState();
  if (substep > 0) seekSubstep(store, step, substep - 1, stepIntoOrigin);
  else if (step > (stepIntoOrigin ?? step)) seekSubstep(store, step - 1, LAST_STEP, stepIntoOrigin);
  else seekStep(store, Math.min(step, timeline?.length ?? step) - 1);
}

export const goToEnd = (store: StoreContext): void => seekStep(store, LAST_STEP);

export function goToRunStep(store: StoreContext, runIndex: number, runStep: number): void {
  const { timeline } = store.getState();
  if (timeline) seekStep(store, timeline.toTimelineStep(runIndex, runStep));
}

/** In Predict, the first call before a decision shows its question, and the second skips it. */
export function stepForward(store: StoreContext): void {
  const { step, question, isQuestionShown } = store.getState();
  pausePlayback(store);
  if (question && !isQuestionShown)
    store.setState({ isQuestionShown: true, statusMessage: undefined, feedback: undefined });
  else showStep(store, Math.min(LAST_STEP, step + 1), false);
}

export function startPlayback(store: StoreContext): void {
  const { step, timeline, scenario, isSolving } = store.getState();
  const [firstStep, lastStep] = scenario.view.loop ?? [0, LAST_STEP];
  if (!isSolving && timeline && step >= Math.min(lastStep, timeline.length)) showStep(store, firstStep, true);
  store.setState({ isPlaying: true });
}

export const togglePlayback = (store: StoreContext): void =>
  store.getState().isPlaying ? pausePlayback(store) : startPlayback(store);

/** Plays from the first step of `kind`. */
export function playChapter(store: StoreContext, kind: string): void {
  const { presenters, timeline } = store.getState();
  if (!timeline) return;
  seekStep(store, timeline.toTimelineStep(0, presenters[0].replay.findNextStep(kind)) - 1);
  startPlayback(store);
}

/** The step before the next question, wrapping around to the first question. */
function findQuestionStep(state: State): number | undefined {
  const {
    timeline,
    presenters: [presenter],
  } = state;
  if (!hasCurrentRun(state) || !timeline) return undefined;
  for (const startStep of [presenter.replay.cursor, 0]) {
    presenter.replay.seek(startStep);
    if (presenter.seekQuestion()) return timeline.toTimelineStep(0, presenter.replay.cursor + 1) - 1;
  }
  return undefined;
}

/** Enabling Predict seeks to a question. If a finished game leaves none, the game starts over. */
export function setPredict(store: StoreContext, predict: boolean): void {
  store.setState(({ scenario }) => ({
    scenario: withSection(withView(scenario, { predict }), "quiz", { right: [], wrong: [] }),
  }));
  const state = store.getState();
  const step = predict ? findQuestionStep(state) : state.step;
  seekStep(store, step ?? state.step);
  const { scenario, isSolving } = state;
  if (step !== undefined || isSolving || scenario.play.moves.length === 0) return;
  if (getRules(scenario).isGameOver(selectScene(state))) startOver(store);
}

export function submitGuess(store: StoreContext, guess: number): void {
  const { question, scenario, step, presenters } = store.getState();
  if (!question) return;
  const feedback = question.evaluateGuess(guess);
  const key = feedback.isCorrect ? "right" : "wrong";
  const quiz = { ...scenario.quiz, [key]: [...scenario.quiz[key], presenters[0].replay.cursor + 1] };
  store.setState({ scenario: withSection(scenario, "quiz", quiz) });
  showStep(store, step + 1, false);
  store.setState({ feedback: { ...feedback, guess } });
}

/** In Predict, a click on `item` can only answer a question. Returns whether the click was consumed. */
export function tryAnswerQuestion(store: StoreContext, item: number): boolean {
  const { question, isQuestionShown, scenario } = store.getState();
  if (!scenario.view.predict) return false;
  if (!question) store.setState({ statusMessage: { narration: MANUAL_PLAY.predictOnly } });
  else if (!isQuestionShown) stepForward(store);
  else if (!question.choices && !question.isNumeric) submitGuess(store, item);
  return true;
}

export const cancelSolving = (store: StoreContext): void => store.setState({ failure: TIMELINE.canceled });
export const retrySolving = (store: StoreContext): void => store.setState({ failure: undefined });

export const revealAnswer = (store: StoreContext): void =>
  store.setState(({ scenario }) => ({ scenario: withView(scenario, { reveal: true }) }));
