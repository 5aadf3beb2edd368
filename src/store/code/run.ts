import { findMismatchedLine } from "../../core/problems/check.ts";
import { analyzeProgramRun, type ProgramAnalysis } from "../../core/program/analysis.ts";
import type { BoardCase } from "../../core/program/board-case.ts";
import { createProgramAlgorithm } from "../../core/program/visualization.ts";
import { parseScenario, withView } from "../../core/scenario/schema.ts";
import { TracePresenter } from "../../core/trace/presenter.ts";
import { createTimeline } from "../../core/trace/timeline.ts";
import { describeRunEnd } from "../../i18n/verdict.ts";
import type { Execution } from "../../sandbox/client.ts";
import { replaceScenario } from "../actions/document.ts";
import { dismissError, showError } from "../actions/shell.ts";
import { showUnsolvedViews } from "../effects/loading-indicator.ts";
import { computeViews, selectScene } from "../selectors.ts";
import { LAST_STEP } from "../state.ts";
import { type CodeContext, getProgram, type ProblemProgram } from "./state.ts";

/** A longer failing input stays in the report: the board would show nothing legible. */
const MAX_OPENED_INPUT_LENGTH = 20_000;

/** Where the cursor goes when a run arrives. An exception overrides "start". */
type CursorTarget = "start" | "unchanged" | "fault";

/** Aborts the current activity, and returns the signal of the next. */
export function restartActivity(context: CodeContext, activity?: "running" | "checking"): AbortSignal {
  context.abortController.abort();
  context.abortController = new AbortController();
  context.code.setState({ activity, loadFraction: undefined, checkProgress: undefined, wasStopped: false });
  return context.abortController.signal;
}

/** Runs `task` as the only activity. */
async function runActivity(
  context: CodeContext,
  activity: "running" | "checking",
  task: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const signal = restartActivity(context, activity);
  try {
    await task(signal);
  } catch (error) {
    if (!signal.aborted) showError(context.app, error);
  }
  if (!signal.aborted) restartActivity(context);
}

/** A download outlives its activity, so its progress is ignored once `signal` has aborted. */
function createLoadListener({ code }: CodeContext, signal: AbortSignal): (loadFraction?: number) => void {
  return (loadFraction) => {
    if (!signal.aborted) code.setState({ loadFraction });
  };
}

/** Shows the board without a run. */
export function clearRun({ app, code }: CodeContext): void {
  code.setState({ run: undefined });
  app.setState({ algorithms: [], isPlaying: false });
  showUnsolvedViews(app);
}

function showRun(
  context: CodeContext,
  program: ProblemProgram,
  boardCase: BoardCase,
  execution: Execution,
  target: CursorTarget,
): void {
  const { result, recording } = execution;
  const isWrong = result.status === "exited" && findMismatchedLine(boardCase.expected, result.output) >= 0;
  const run = { ...execution, isWrong };
  if (!recording || recording.trace.kinds.length === 0) {
    clearRun(context);
    context.code.setState({ run, pane: result.status === "error" ? "editor" : context.code.getState().pane });
    return;
  }
  const state = context.app.getState();
  const scene = selectScene(state);
  const algorithm = createProgramAlgorithm(() => analysis, describeRunEnd(result));
  const presenter = new TracePresenter(scene, algorithm, { answer: undefined, trace: recording.trace });
  const analysis: ProgramAnalysis = analyzeProgramRun(
    { code: program.code, boardCase, recording, isWrong },
    scene,
    presenter.replay,
  );
  const steps = {
    start: result.status === "error" ? LAST_STEP : state.timeline || state.step === LAST_STEP ? 0 : state.step,
    unchanged: state.step,
    fault: analysis.wrongEntry?.step ?? LAST_STEP,
  };
  const runState = { algorithms: [algorithm], presenters: [presenter], timeline: createTimeline([presenter]) };
  context.app.setState({
    ...runState,
    ...computeViews({ ...state, ...runState }, steps[target], 0),
    statusMessage: undefined,
  });
  context.code.setState({ run: { ...run, analysis } });
}

/** Reads the board as an input and, if the user has allowed it, runs the program on it. */
export function updateBoardRun(context: CodeContext, target: CursorTarget): Promise<void> {
  const { app, code } = context;
  return runActivity(context, "running", async (signal) => {
    const { scenario } = app.getState();
    const { isRunAllowed } = code.getState();
    if (!isRunAllowed) code.setState({ activity: undefined });
    const boardCase = await app.workerClient.run("readBoardCase", scenario);
    signal.throwIfAborted();
    code.setState({ boardCase });
    const program = getProgram(scenario);
    if (!isRunAllowed || !program || "mismatch" in boardCase) return;
    const execution = await context.executeProgram(program, boardCase.input, {
      signal,
      isTraced: true,
      onLoadProgress: createLoadListener(context, signal),
    });
    showRun(context, program, boardCase, execution, target);
  });
}

export function runProgram(context: CodeContext): Promise<void> {
  dismissError(context.app);
  context.code.setState({ isRunAllowed: true, check: undefined, pane: "board" });
  return updateBoardRun(context, "start");
}

/** Opens a failing input on the board, and runs the program on it up to the fault. */
export function checkProgram(context: CodeContext): Promise<void> {
  const { app, code } = context;
  return runActivity(context, "checking", async (signal) => {
    const program = getProgram(app.getState().scenario);
    if (!program) return;
    dismissError(app);
    code.setState({ check: undefined, pane: "board" });
    const report = await context.checkInSandbox(program, {
      signal,
      workerClient: app.workerClient,
      onLoadProgress: createLoadListener(context, signal),
      onProgress: (checkProgress) => code.setState({ checkProgress }),
    });
    const check = { report, code: program.code };
    const isSyntaxError =
      report.verdict === "error" &&
      /^(Syntax|Indentation|Tab)Error/.test(report.message ?? "") &&
      report.testCount === 1;
    if (report.verdict === "accepted" || isSyntaxError || report.input.length > MAX_OPENED_INPUT_LENGTH) {
      code.setState({ check, pane: isSyntaxError ? "editor" : "board" });
      return;
    }
    const failing = parseScenario(report.scenario);
    const { input, case: caseNumber } = failing.view;
    const view = { ...app.getState().scenario.view, input, case: caseNumber, step: 0 };
    const { tool } = app.getState();
    code.setState({ isRunAllowed: false });
    replaceScenario(app, withView(failing, view));
    app.setState({ tool });
    code.setState({ check, isRunAllowed: true });
    await updateBoardRun(context, "fault");
  });
}

export function stopProgram(context: CodeContext): void {
  restartActivity(context);
  clearRun(context);
  context.code.setState({ isRunAllowed: false, wasStopped: true });
}
