import { buildScene, getAlgorithmEntry, type Scene } from "../../core/registry.ts";
import { applyMoves } from "../../core/scenario/play.ts";
import { type Scenario, withSection, withView } from "../../core/scenario/schema.ts";
import { joinSentences } from "../../core/text/text.ts";
import { NOTICE } from "../../i18n/notices.ts";
import { copyBoardHandle } from "../board-handles.ts";
import { selectAdoptableMoves } from "../selectors.ts";
import { LAST_STEP, type Notice, type State, type StoreContext } from "../state.ts";
import { getCommittedState } from "./history.ts";
import { showError } from "./shell.ts";

export interface EditOptions {
  /** Consecutive edits with the same token share one history entry, and each applies to the scene before the first. */
  gesture?: object;
  /** The step to show afterwards. If set, the run is abandoned, so its moves are not adopted. */
  step?: number;
  refitsCamera?: boolean;
}

export interface Change {
  scenario: Scenario;
  savedGames?: Scenario[];
  notice?: Notice;
  /** Replaces the `options` of `commitChange` for the new history entry. */
  options?: EditOptions;
}

const isPullingSticks = ({ scenario, algorithms }: State): boolean =>
  scenario.game === "sticks" && algorithms.some(({ decision }) => decision?.getMoves);

/** The sticks that a run has pulled become moves, so that they stay off the board. A path on a court is only a plan. */
function getBaseScenario(state: State, { gesture, step }: EditOptions): Scenario {
  if (gesture && gesture === state.gesture?.token)
    return withSection(state.gesture.scenario, "view", state.scenario.view);
  const adoptsMoves = step === undefined && isPullingSticks(state) && state.presenters.length === 1;
  return adoptsMoves ? applyMoves(buildScene(state.scenario), selectAdoptableMoves(state, 0)) : state.scenario;
}

function getStepAfterEdit(state: State, edited: Scenario): number {
  if (isPullingSticks(state)) return 0;
  // Before its first step the orientation test shows nothing that moving a stick would change.
  const showsVerdict = getAlgorithmEntry(edited).selectsPair && edited.board !== state.scenario.board;
  if (showsVerdict && state.step === 0 && !edited.view.predict && edited.view.mode === "explore") return LAST_STEP;
  return state.step > 0 && state.step === state.timeline?.length ? LAST_STEP : state.step;
}

/** Adds the result of `computeChange` to the history. If that throws, shows the error and returns false. */
export function commitChange(
  store: StoreContext,
  computeChange: (scene: Scene) => Change,
  options: EditOptions = {},
): boolean {
  const state = store.getState();
  try {
    const baseScenario = getBaseScenario(state, options);
    const change = computeChange(buildScene(baseScenario));
    const { scenario, savedGames = state.savedGames, notice } = change;
    const { gesture, step, refitsCamera } = change.options ?? options;
    const entry = {
      // The marks refer to steps of the previous run.
      scenario: withSection(refitsCamera ? withView(scenario, { reveal: false }) : scenario, "quiz", {
        right: [],
        wrong: [],
      }),
      boardId: refitsCamera ? state.lastBoardId + 1 : state.boardId,
      step: step ?? getStepAfterEdit(state, scenario),
      savedGames,
    };
    const { right, wrong } = baseScenario.quiz;
    const text = joinSentences(notice?.text, right.length + wrong.length > 0 && NOTICE.quizReset);
    // A board that a saved game still uses keeps its record, and its edited copy gets another.
    if (savedGames.every(({ board }) => board !== state.scenario.board)) copyBoardHandle(state.scenario, scenario);
    store.setState({
      ...getCommittedState(state, entry, gesture && { token: gesture, scenario: baseScenario }),
      notice: text.en === "" ? undefined : { ...notice, text },
    });
    return true;
  } catch (error) {
    showError(store, error);
    return false;
  }
}
