import { validateScenario } from "../../core/registry.ts";
import { filterSavedGames } from "../../core/scenario/saved-games.ts";
import { SESSION_WRITE_ERROR } from "../../i18n/storage.ts";
import { replaceScenario } from "../actions/document.ts";
import { showError } from "../actions/shell.ts";
import { selectCurrentScenario } from "../selectors.ts";
import { readSession, type SessionHashes, writeSession } from "../session.ts";
import type { StoreContext } from "../state.ts";

/**
 * After a reload of `hash`, restores all that the tab held, and returns true. Otherwise the scenario of `hash` stays,
 * and only the saved games that it does not replace are restored.
 */
export async function restoreSession(store: StoreContext, hash: string): Promise<boolean> {
  const session = await readSession(store.storage).catch(() => undefined);
  if (!session) return false;
  const scenarios = session.scenarios.filter((scenario) => scenario !== undefined);
  const type = store.history.getNavigationType();
  const isResumed =
    (type !== "navigate" && session.hash === hash) || (type === "reload" && session.previousHash === hash);
  const current = isResumed ? session.scenarios.at(-1) : undefined;
  if (current && (await validateScenario(current).catch(() => undefined))) {
    replaceScenario(store, current, { isUndoable: false, savedGames: scenarios.slice(0, -1) });
    return true;
  }
  store.setState(({ scenario }) => ({ savedGames: filterSavedGames(scenarios, scenario) }));
  return false;
}

/** Writes the session whenever the page may be unloaded, unless `getHashes` returns undefined. */
export function startSessionSync(store: StoreContext, getHashes: () => SessionHashes | undefined): void {
  let hasEdited = false;
  let hasWarned = false;

  function saveSession(): boolean {
    const state = store.getState();
    const hashes = getHashes();
    if (hashes === undefined || state.scenario.view.embed) return true;
    return writeSession(store.storage, hashes, [...state.savedGames, selectCurrentScenario(state)]);
  }

  store.history.addUnloadListener(saveSession);
  store.subscribe((state, previous) => {
    // A game that is left is no longer in the URL, and a failure at unload could not be reported.
    const hasLeftGame = state.savedGames.some((saved) => !previous.savedGames.includes(saved));
    if (!hasLeftGame) hasEdited ||= state.revision !== previous.revision;
    else if (hasEdited && !hasWarned && !saveSession()) {
      hasWarned = true;
      showError(store, SESSION_WRITE_ERROR);
    }
  });
}
