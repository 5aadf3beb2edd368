import { loadRules, validateScenario } from "../../core/registry.ts";
import { parseLink, tryFormatLink } from "../../core/scenario/link.ts";
import { type Scenario, withView } from "../../core/scenario/schema.ts";
import { replaceScenario } from "../actions/document.ts";
import { startPlayback } from "../actions/playback.ts";
import { showError } from "../actions/shell.ts";
import { getBoardHandle } from "../board-handles.ts";
import type { Cancel } from "../dependencies.ts";
import { selectCurrentScenario } from "../selectors.ts";
import type { State, StoreContext } from "../state.ts";
import { startAutosave } from "./autosave.ts";
import { restoreSession, startSessionSync } from "./session-sync.ts";

/** Safari allows about 100 history writes in 30 seconds. */
export const MIN_WRITE_INTERVAL_MS = 350;
const RECORD_HASH = /^local=(\w+)(?:&step=(\d+))?$/;
const DOCUMENT_HASH = /^(page=[\w-]+&(amp;)?)?document(=|%3D)/;

/** The part of a record's hash that stays the same through edits. */
const getBoardPrefix = (hash: string): string | undefined => /^local=[^_]+/.exec(hash)?.[0];

/** Opens the scenario in the URL hash, then keeps the two in step in both directions. */
export async function startUrlSync(store: StoreContext): Promise<void> {
  const { history, storage, clock } = store;
  let cancelTimer: Cancel | undefined;
  let lastWriteTime = Number.NEGATIVE_INFINITY;
  let writtenRevision = 0;
  /** Incremented by each navigation and each write, so that a superseded one stops. */
  let navigationCount = 0;
  let writeCount = 0;
  /** The last hash that was opened or written. If the URL has another, a navigation is pending, and it wins. */
  let shownHash = history.getHash();
  let previousHash: string | undefined;
  let isNavigating = false;

  async function formatHash(state: State): Promise<string | undefined> {
    const link = await tryFormatLink(selectCurrentScenario(state));
    if (link || state.scenario !== store.getState().scenario) return link;
    await saveScenario(state.scenario, true);
    const { recordId } = getBoardHandle(state.scenario);
    return recordId && `local=${recordId}&step=${state.step}`;
  }

  /** An edit pushes a browser history entry; a step replaces the current one, as does an edit of the same record. */
  async function updateUrl(): Promise<void> {
    const state = store.getState();
    // An embed shares the browser history of its host page.
    if (state.scenario.view.embed || isNavigating) return;
    const writeId = ++writeCount;
    const hash = await formatHash(state);
    if (!hash || writeId !== writeCount || history.getHash() !== shownHash) return;
    const isSameEntry =
      state.revision === writtenRevision || (getBoardPrefix(hash) ?? hash) === getBoardPrefix(shownHash);
    if (hash !== shownHash) {
      history[isSameEntry ? "replaceHash" : "pushHash"](hash);
      previousHash = shownHash;
    }
    shownHash = history.getHash();
    writtenRevision = state.revision;
  }

  function cancelUrlUpdate(): void {
    writeCount++;
    cancelTimer?.();
    cancelTimer = undefined;
  }

  function scheduleUrlUpdate(): void {
    const delayMs = Math.max(0, lastWriteTime + MIN_WRITE_INTERVAL_MS - clock.getTime());
    cancelTimer ??= clock.setTimer(() => {
      cancelTimer = undefined;
      lastWriteTime = clock.getTime();
      updateUrl().catch((error) => showError(store, error));
    }, delayMs);
  }

  async function readScenario(hash: string): Promise<Scenario> {
    if (DOCUMENT_HASH.test(hash))
      return (await import("../course/create-course-store.ts")).getCourseStore(store).actions.readDocumentLink(hash);
    const [, id, step = 0] = RECORD_HASH.exec(hash) ?? [];
    if (!id) return parseLink(hash);
    const { loadBoard } = await import("../board-records.ts");
    return withView(await loadBoard(storage, id), { step: Number(step) });
  }

  function startLoop(): void {
    if (store.getState().scenario.view.loop && !store.device.prefersReducedMotion()) startPlayback(store);
  }

  /** Returns whether the scenario of the URL was opened. */
  async function loadFromUrl(isUndoable: boolean): Promise<boolean> {
    const navigationId = ++navigationCount;
    const hash = history.getHash();
    isNavigating = true;
    cancelUrlUpdate();
    const [result] = await Promise.allSettled([readScenario(hash).then(validateScenario)]);
    if (navigationId !== navigationCount) return false;
    isNavigating = false;
    shownHash = hash;
    if (result.status === "rejected") {
      showError(store, result.reason);
      // The current scenario stays, so the URL must return to it.
      if (isUndoable) scheduleUrlUpdate();
      return false;
    }
    replaceScenario(store, result.value, { isUndoable });
    cancelUrlUpdate();
    writtenRevision = store.getState().revision;
    return true;
  }

  async function handleNavigation(): Promise<void> {
    if (await loadFromUrl(true)) startLoop();
  }

  const isOpened = await loadFromUrl(false);
  const linked = store.getState().scenario;
  const isRestored = !linked.view.embed && (await restoreSession(store, shownHash));
  // After an invalid link, the default scenario is shown.
  await loadRules(store.getState().scenario);
  startLoop();

  const saveScenario = startAutosave(store);
  // Until the default scenario is edited, a reload must retry the link that failed.
  startSessionSync(store, () =>
    isOpened || isRestored || store.getState().revision > 0 ? { hash: shownHash, previousHash } : undefined,
  );
  history.addNavigationListener(handleNavigation);
  store.subscribe((state, previous) => {
    // Clamping the step of a link when its run arrives must not rewrite that link.
    const hasCursorChanged = state.step !== previous.step || state.substep !== previous.substep;
    const hasStepped = hasCursorChanged && (state.isSolving || !previous.isSolving || state.revision > 0);
    if (state.scenario !== previous.scenario || hasStepped) scheduleUrlUpdate();
  });
  // A link can be opened during start-up, and the session can be newer than the URL.
  if (history.getHash() !== shownHash) await handleNavigation();
  else if (isRestored) scheduleUrlUpdate();
}
