import { getBoardDefinition } from "../../core/registry.ts";
import { getRuleSetId } from "../../core/scenario/play.ts";
import { estimateScenarioSize, type Scenario, withView } from "../../core/scenario/schema.ts";
import type { HistoryEntry, State, StoreContext, Tool } from "../state.ts";

export const MAX_HISTORY_LENGTH = 500;
/** In numbers held, so that edits of a very large board cannot exhaust the memory. */
export const MAX_HISTORY_SIZE = 8_000_000;

const toHistoryEntry = ({ scenario, step, boardId, savedGames }: State): HistoryEntry => ({
  scenario,
  step,
  boardId,
  savedGames,
});

/** Drops the oldest entries that exceed either limit. The newest entry always stays. */
function trimHistory(past: HistoryEntry[]): HistoryEntry[] {
  let totalSize = 0;
  const lastDroppedIndex = past.findLastIndex(({ scenario }, index) => {
    totalSize += estimateScenarioSize(scenario);
    return past.length - index > MAX_HISTORY_LENGTH || (totalSize > MAX_HISTORY_SIZE && index < past.length - 1);
  });
  return past.slice(lastDroppedIndex + 1);
}

export function getDefaultTool({ game, play, rules, view }: Scenario): Tool {
  const isPlayed = play.moves.length > 0 || rules.variant === "duel" || view.embed || view.present || view.goal;
  return game === "hopscotch" && !isPlayed ? "block" : "play";
}

/** The state that shows `entry`, with everything that referred to the previous entry reset. */
export function getEntryState(state: State, entry: HistoryEntry): Partial<State> {
  const { scenario, boardId } = entry;
  return {
    ...entry,
    lastBoardId: Math.max(state.lastBoardId, boardId),
    tool: getBoardDefinition(scenario) === getBoardDefinition(state.scenario) ? state.tool : getDefaultTool(scenario),
    selectedStick: boardId === state.boardId ? state.selectedStick : undefined,
    substep: 0,
    stepIntoOrigin: undefined,
    gesture: undefined,
    notice: undefined,
    presetKeys: [],
    isPlaying: false,
    isAutoplayPending: false,
    isQuestionShown: true,
    hovered: undefined,
    statusMessage: undefined,
    feedback: undefined,
    errorMessage: undefined,
  };
}

/** The state after adding `entry` to the history. If `gesture` made the current entry, `entry` replaces it. */
export function getCommittedState(state: State, entry: HistoryEntry, gesture?: State["gesture"]): Partial<State> {
  const entryState = { ...getEntryState(state, entry), gesture };
  if (gesture !== undefined && gesture.token === state.gesture?.token) return entryState;
  const past = trimHistory([...state.past, toHistoryEntry(state)]);
  return { ...entryState, past, future: [], revision: state.revision + 1 };
}

function moveInHistory(store: StoreContext, source: "past" | "future", target: "past" | "future"): void {
  const state = store.getState();
  const entry = state[source].at(-1);
  if (!entry) return;
  // View settings are not undoable. Most belong to one board, and `computer` belongs to one rule set.
  const { view } = state.scenario;
  const { computer } = getRuleSetId(entry.scenario) === getRuleSetId(state.scenario) ? view : entry.scenario.view;
  const isSameTask = view.mode === entry.scenario.view.mode && view.problem === entry.scenario.view.problem;
  const program = isSameTask && { language: view.language, code: view.code };
  const scenario = withView(
    entry.scenario,
    entry.boardId === state.boardId ? { ...view, computer } : { lang: view.lang, present: view.present, ...program },
  );
  store.setState({
    ...getEntryState(state, { ...entry, scenario }),
    selectedStick: undefined,
    [source]: state[source].slice(0, -1),
    [target]: [...state[target], toHistoryEntry(state)],
    revision: state.revision + 1,
  });
}

export const undo = (store: StoreContext): void => moveInHistory(store, "past", "future");
export const redo = (store: StoreContext): void => moveInHistory(store, "future", "past");
