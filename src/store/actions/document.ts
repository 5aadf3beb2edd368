import { validateScenario } from "../../core/registry.ts";
import { DEFAULT_SCENARIOS } from "../../core/scenario/defaults.ts";
import { filterSavedGames, getBoardKind, getSlotId, hasEqualBoard, saveGame } from "../../core/scenario/saved-games.ts";
import { type Game, parseScenario, type Scenario, withView } from "../../core/scenario/schema.ts";
import type { Mode } from "../../core/scenario/shared-fields.ts";
import { NOTICE } from "../../i18n/notices.ts";
import { selectCurrentScenario } from "../selectors.ts";
import type { Notice, StoreContext } from "../state.ts";
import { getCommittedState, getDefaultTool, getEntryState } from "./history.ts";
import { startPlayback } from "./playback.ts";
import { showError } from "./shell.ts";

/** View settings are not undoable, so this adds no history entry. */
export function updateView(store: StoreContext, settings: Partial<Scenario["view"]>): void {
  store.setState(({ scenario }) => ({ scenario: withView(scenario, settings) }));
}

export interface OpenOptions {
  isUndoable?: boolean;
  /** Defaults to the result of `filterSavedGames`. */
  savedGames?: Scenario[];
}

/** Reports the moves of `games` that opening `opened` discards. */
function reportLostMoves(games: Scenario[], opened: Scenario): Notice | undefined {
  let replacedCount = 0;
  let takenBackCount = 0;
  for (const game of games) {
    const { moves } = game.play;
    if (moves.length === 0 || getBoardKind(game) !== getBoardKind(opened)) continue;
    if (!hasEqualBoard(game, opened)) replacedCount += moves.length;
    else if (getSlotId(game) === getSlotId(opened)) {
      const changedIndex = moves.findIndex((move, index) => move !== opened.play.moves[index]);
      if (changedIndex >= 0) takenBackCount = moves.length - changedIndex;
    }
  }
  if (replacedCount > 0) return { text: NOTICE.replacedGame(replacedCount + takenBackCount) };
  return takenBackCount > 0 ? { text: NOTICE.takenBack(takenBackCount) } : undefined;
}

/** `scenario` must have passed `validateScenario`. The language stays unless it names one. */
export function replaceScenario(
  store: StoreContext,
  scenario: Scenario,
  { isUndoable = true, savedGames }: OpenOptions = {},
): void {
  const state = store.getState();
  const games = isUndoable ? [...state.savedGames, selectCurrentScenario(state)] : [];
  const entry = {
    scenario: withView(scenario, { lang: scenario.view.lang ?? state.scenario.view.lang }),
    step: Math.max(0, scenario.view.step),
    boardId: state.lastBoardId + 1,
    savedGames: savedGames ?? filterSavedGames(games, scenario),
  };
  store.setState({
    ...(isUndoable ? getCommittedState(state, entry) : getEntryState(state, entry)),
    substep: scenario.view.substep,
    tool: getDefaultTool(scenario),
    embeddedScenario: scenario.view.embed ? scenario : undefined,
    notice: savedGames ? undefined : reportLostMoves(games, scenario),
  });
}

export async function openScenario(store: StoreContext, scenario: Scenario): Promise<void> {
  try {
    replaceScenario(store, await validateScenario(scenario));
  } catch (error) {
    showError(store, error);
  }
}

/** Discards the reader's moves, step and camera, and restarts the author's loop. */
export function restoreEmbeddedScenario(store: StoreContext): void {
  const { embeddedScenario } = store.getState();
  if (!embeddedScenario) return;
  replaceScenario(store, embeddedScenario, { isUndoable: false });
  if (embeddedScenario.view.loop && !store.device.prefersReducedMotion()) startPlayback(store);
}

/** Saves the current scenario, and shows the last one of `game` in `mode`, or else the default one. */
async function resumeScenario(store: StoreContext, game: Game, mode: Mode): Promise<void> {
  // Neither a page of a course nor a puzzle's solution is the user's own board.
  const isTarget = ({ game: otherGame, view }: Scenario): boolean =>
    otherGame === game &&
    view.mode === mode &&
    view.course === undefined &&
    (mode === "puzzles" || view.puzzle === undefined);
  try {
    const scenario = await validateScenario(
      store.getState().savedGames.findLast(isTarget) ?? withView(parseScenario(DEFAULT_SCENARIOS[game]), { mode }),
    );
    const state = store.getState();
    if (isTarget(state.scenario)) return;
    const { lang, present } = state.scenario.view;
    replaceScenario(store, withView(scenario, { lang, present, embed: false }), {
      savedGames: saveGame(state.savedGames, selectCurrentScenario(state), scenario),
    });
  } catch (error) {
    showError(store, error);
  }
}

export const switchGame = (store: StoreContext, game: Game): Promise<void> =>
  resumeScenario(store, game, store.getState().scenario.view.mode);

export const switchMode = (store: StoreContext, mode: Mode): Promise<void> =>
  resumeScenario(store, store.getState().scenario.game, mode);
