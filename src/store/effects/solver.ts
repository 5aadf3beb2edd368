import { getErrorMessage } from "../../core/errors.ts";
import { type AnyAlgorithm, buildScene, getComparedScenarios, getRules, loadAlgorithm } from "../../core/registry.ts";
import { isSameProblem, type Scenario } from "../../core/scenario/schema.ts";
import { TracePresenter } from "../../core/trace/presenter.ts";
import type { Run } from "../../core/trace/run.ts";
import { createTimeline } from "../../core/trace/timeline.ts";
import { playChapter } from "../actions/playback.ts";
import { showError } from "../actions/shell.ts";
import { computeViews, hasCurrentRun, selectScene } from "../selectors.ts";
import { GESTURE_DEBOUNCE_MS, LAST_STEP, type StoreContext } from "../state.ts";
import { freeAfterPresenters } from "./buffer-disposal.ts";
import { createLoadingIndicator, LOADING_DELAY_MS, showUnsolvedViews } from "./loading-indicator.ts";
import { createPrecomputer, isSmallScene, requestRuns } from "./run-requests.ts";

function showRuns(store: StoreContext, scenario: Scenario, algorithms: AnyAlgorithm[], runs: Run[]): void {
  const state = store.getState();
  const presenters = getComparedScenarios(scenario).map(
    (compared, runIndex) => new TracePresenter(selectScene(state, compared), algorithms[runIndex], runs[runIndex]),
  );
  const isStreaming = runs.some(({ isPartial }) => isPartial);
  const decisionKind = algorithms[0].decision?.kind;
  const isAwaitingDecision = isStreaming && !(decisionKind && presenters[0].replay.findNextStep(decisionKind));
  const runState = {
    presenters,
    timeline: createTimeline(presenters),
    optionHints: Object.assign({}, state.optionHints, ...presenters.map(({ optionHints }) => optionHints).reverse()),
    viewBoardId: state.boardId,
    isSolving: isStreaming,
    isStreaming,
    isAutoplayPending: state.isAutoplayPending && isAwaitingDecision,
    progress: isStreaming ? (state.progress ?? 0) : undefined,
  };
  store.setState({ ...runState, ...computeViews({ ...state, ...runState }, state.step, state.substep) });
  if (state.isAutoplayPending && decisionKind && !isAwaitingDecision) playChapter(store, decisionKind);
}

/** Adds to the runs of a finished game how it compares with the best. That needs a search, so no run waits for it. */
async function showGameSummaries(store: StoreContext, signal: AbortSignal): Promise<void> {
  for (const presenter of store.getState().presenters) {
    const { scene } = presenter;
    if (signal.aborted || scene.scenario.play.moves.length === 0 || !getRules(scene.scenario).isGameOver(scene)) return;
    presenter.gameSummary = await store.workerClient.run("summary", scene.scenario);
    if (!signal.aborted) store.setState((state) => computeViews(state, state.step, state.substep));
  }
}

/** Keeps the runs and the views in step with the scenario. */
export function startSolver(store: StoreContext, firstScreen?: Promise<void>): void {
  const { workerClient, clock } = store;
  const loadingIndicator = createLoadingIndicator(store);
  const precomputeScenario = createPrecomputer(store);
  let abortController = new AbortController();
  /** After a slow run, the next position is shown without waiting for its run. */
  let wasLastRunSlow = false;
  /** Whether the latest edit came before the previous run had arrived, so that more edits are likely. */
  let isRunSuperseded = false;
  let startTime = 0;

  function abortSolving(): void {
    abortController.abort();
    for (const jobName of ["record", "recordCompared", "summary"] as const) workerClient.cancel(jobName);
  }

  /** The previous views stay until the simulation arrives, because it determines how the pile moves. */
  async function simulateScenario(scenario: Scenario, signal: AbortSignal): Promise<void> {
    loadingIndicator.cancel();
    store.setState({ progress: 0 });
    if (store.getState().views[0]?.scene.kind !== buildScene(scenario).kind) showUnsolvedViews(store);
    const simulation = await workerClient.run("simulate", scenario);
    signal.throwIfAborted();
    store.setState({ simulation });
    showUnsolvedViews(store);
  }

  async function recordRuns(
    scenario: Scenario,
    signal: AbortSignal,
    onPartialRuns: (runs: Run[]) => void,
  ): Promise<Run[]> {
    if (getRules(scenario).prepareSimulation) await simulateScenario(scenario, signal);
    else if (wasLastRunSlow || store.getState().presenters.length === 0) showUnsolvedViews(store);
    // A busy worker would compete with the first layout for the processor, and double that task's duration.
    if (firstScreen && !isSmallScene(buildScene(scenario))) await firstScreen;
    signal.throwIfAborted();
    loadingIndicator.schedule();
    if (wasLastRunSlow && (isRunSuperseded || store.getState().gesture)) {
      await new Promise<void>((resolve) => clock.setTimer(resolve, GESTURE_DEBOUNCE_MS));
      signal.throwIfAborted();
      startTime = clock.getTime();
    }
    if ((await precomputeScenario(scenario, signal)) && store.getState().presenters.length === 0)
      showUnsolvedViews(store);
    return requestRuns(store, scenario, signal, onPartialRuns);
  }

  async function loadAlgorithms(scenario: Scenario, signal: AbortSignal): Promise<AnyAlgorithm[]> {
    const algorithms = await Promise.all(getComparedScenarios(scenario).map(loadAlgorithm));
    signal.throwIfAborted();
    store.setState({ algorithms });
    return algorithms;
  }

  /** A board that is played for a goal has no run, which would give the answer away. */
  async function showGoalPosition(scenario: Scenario, signal: AbortSignal): Promise<void> {
    loadingIndicator.cancel();
    try {
      if (getRules(scenario).prepareSimulation) await simulateScenario(scenario, signal);
      else showUnsolvedViews(store);
      store.setState({ isSolving: false, progress: undefined, algorithms: [] });
    } catch (error) {
      if (!signal.aborted) store.setState({ failure: getErrorMessage(error) });
    }
  }

  async function solveCurrentScenario(): Promise<void> {
    abortSolving();
    abortController = new AbortController();
    const { signal } = abortController;
    const { scenario } = store.getState();
    isRunSuperseded = store.getState().isSolving;
    startTime = clock.getTime();
    // Code mode shows the run of the user's program instead.
    const isSolving = scenario.view.mode !== "code";
    store.setState({
      isSolving,
      progress: isSolving ? store.getState().progress : undefined,
      isStreaming: false,
      failure: undefined,
      question: undefined,
      simulation: undefined,
    });
    if (!isSolving) return loadingIndicator.cancel();
    if (scenario.view.goal) return showGoalPosition(scenario, signal);
    let loadedAlgorithms: AnyAlgorithm[] | undefined;
    function showPartialRuns(runs: Run[]): void {
      if (!loadedAlgorithms) return;
      loadingIndicator.cancel();
      showRuns(store, scenario, loadedAlgorithms, runs);
    }
    try {
      const [algorithms, runs] = await Promise.all([
        loadAlgorithms(scenario, signal).then((loaded) => (loadedAlgorithms = loaded)),
        recordRuns(scenario, signal, showPartialRuns),
      ]);
      signal.throwIfAborted();
      loadingIndicator.cancel();
      wasLastRunSlow = clock.getTime() - startTime > LOADING_DELAY_MS / 2 && !isSmallScene(buildScene(scenario));
      showRuns(store, scenario, algorithms, runs);
      freeAfterPresenters(store, runs);
      showGameSummaries(store, signal).catch((error) => showError(store, error));
    } catch (error) {
      if (!signal.aborted) store.setState({ failure: getErrorMessage(error) });
    }
  }

  function stopSolving(): void {
    abortSolving();
    loadingIndicator.cancel();
    store.setState(({ step }) => ({
      isSolving: false,
      isPlaying: false,
      progress: undefined,
      step: step === LAST_STEP ? 0 : step,
    }));
    showUnsolvedViews(store);
  }

  store.subscribe((state, previous) => {
    const { scenario, failure, isSolving } = state;
    if (failure && !previous.failure) stopSolving();
    else if (previous.failure && !failure && !isSolving) void solveCurrentScenario();
    else if (scenario === previous.scenario) return;
    else if (state.boardId !== previous.boardId || !isSameProblem(scenario, previous.scenario))
      void solveCurrentScenario();
    else if (hasCurrentRun(state) && (state.revision !== previous.revision || state.step !== previous.step))
      store.setState(computeViews(state, state.step, state.substep));
  });
  void solveCurrentScenario();
}
