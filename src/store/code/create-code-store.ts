import { createStore, type StoreApi } from "zustand/vanilla";
import { DEFAULT_SCENARIOS } from "../../core/scenario/defaults.ts";
import { hasEqualBoard } from "../../core/scenario/saved-games.ts";
import { isSameProblem, parseScenario, type Scenario } from "../../core/scenario/schema.ts";
import { showError } from "../actions/shell.ts";
import { type ActionsOf, bindActions } from "../bind-actions.ts";
import type { State, StoreContext } from "../state.ts";
import {
  completeProgram,
  editCode,
  openAsCode,
  openAsProblem,
  openBoard,
  saveDraft,
  selectProblem,
  selectProgramLanguage,
  showProgram,
} from "./program.ts";
import { checkProgram, clearRun, restartActivity, runProgram, stopProgram, updateBoardRun } from "./run.ts";
import { type CodeContext, type CodeDependencies, type CodeState, INITIAL_CODE_STATE } from "./state.ts";

const selectPane = ({ code }: CodeContext, pane: CodeState["pane"]): void => code.setState({ pane });

const ACTIONS = {
  checkProgram,
  editCode,
  openAsCode,
  openBoard,
  runProgram,
  saveDraft,
  selectPane,
  selectProblem,
  selectProgramLanguage,
  showProgram,
  stopProgram,
};

/** A first visit has the default board, and then takes the board that Explore shows. */
function findSourceBoard({ scenario, savedGames }: State): Scenario {
  const isDefault = hasEqualBoard(scenario, parseScenario(DEFAULT_SCENARIOS[scenario.game]));
  const explored = savedGames.findLast(
    ({ game, view }) => game === scenario.game && view.mode === "explore" && !view.course,
  );
  return isDefault && explored ? explored : scenario;
}

/** Keeps the program and its run in step with the scenario. `previous` is undefined at start-up. */
async function handleScenarioChange(context: CodeContext, state: State, previous?: State): Promise<void> {
  const { app, code } = context;
  const { view } = state.scenario;
  const oldView = previous?.scenario.view;
  const isNewTask =
    view.mode !== oldView?.mode || view.problem !== oldView.problem || view.language !== oldView.language;
  const isNewProgram = isNewTask || view.code !== oldView.code;
  const isNewBoard =
    !previous || state.boardId !== previous.boardId || !isSameProblem(state.scenario, previous.scenario);
  if (!isNewProgram && !isNewBoard) return;

  restartActivity(context);
  if (isNewTask) code.setState({ ...INITIAL_CODE_STATE, templates: undefined, boardCase: undefined });
  if (isNewTask || isNewBoard) code.setState({ check: undefined });
  if (isNewProgram) code.setState({ isRunAllowed: false });
  if (view.mode !== "code") return code.setState({ run: undefined });
  if (!isNewTask && oldView.code !== undefined && view.code !== oldView.code) app.setState({ step: 0 });
  if (isNewBoard || code.getState().run) clearRun(context);

  if (view.problem === undefined)
    return openAsProblem(context, findSourceBoard(state), { isUndoable: false, savedGames: state.savedGames });
  const needsProgram = isNewTask || isNewBoard || view.code === undefined;
  const needsBoardCase = isNewBoard || !code.getState().boardCase;
  await Promise.all([needsProgram && completeProgram(context), needsBoardCase && updateBoardRun(context, "unchanged")]);
}

export interface CodeStore extends Omit<StoreApi<CodeState>, "setState"> {
  actions: ActionsOf<typeof ACTIONS, CodeContext>;
}

export function createCodeStore(app: StoreContext, dependencies: CodeDependencies): CodeStore {
  const code = createStore<CodeState>(() => INITIAL_CODE_STATE);
  const context: CodeContext = { ...dependencies, app, code, abortController: new AbortController() };
  // A listener that sets state makes later listeners see changes out of order, so the last state is kept here.
  let previous: State | undefined;
  function syncScenario(): void {
    const [state, last] = [app.getState(), previous];
    previous = state;
    if (state.scenario !== last?.scenario)
      handleScenarioChange(context, state, last).catch((error) => showError(app, error));
  }
  app.subscribe(syncScenario);
  syncScenario();
  return { ...code, actions: bindActions(ACTIONS, context) };
}
