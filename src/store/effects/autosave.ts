import { tryFormatLink } from "../../core/scenario/link.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { showError } from "../actions/shell.ts";
import { type BoardHandle, getBoardHandle } from "../board-handles.ts";
import type { Cancel } from "../dependencies.ts";
import { GESTURE_DEBOUNCE_MS, type StoreContext } from "../state.ts";

/** Resolves when the write of `scenario` has ended, has failed with a message, or was superseded. */
export type SaveScenario = (scenario: Scenario, isKnownLarge?: boolean) => Promise<void>;

/** Writes each scenario that is too large for a link to the record of its board, as soon as it is shown or a drag rests. */
export function startAutosave(store: StoreContext): SaveScenario {
  const latestScenarios = new WeakMap<BoardHandle, Scenario>();
  let failedScenario: Scenario | undefined;
  let queue = Promise.resolve();

  const saveScenario: SaveScenario = (scenario, isKnownLarge) => {
    const handle = getBoardHandle(scenario);
    latestScenarios.set(handle, scenario);
    queue = queue.then(async () => {
      if (latestScenarios.get(handle) !== scenario || scenario === failedScenario) return;
      try {
        if (isKnownLarge || !(await tryFormatLink(scenario)))
          await (await import("../board-records.ts")).saveBoard(store.storage, scenario);
      } catch (error) {
        failedScenario = scenario;
        showError(store, error);
      }
    });
    return queue;
  };

  let cancelTimer: Cancel | undefined;
  store.subscribe(({ scenario, gesture }, previous) => {
    if (scenario === previous.scenario || scenario.view.embed) return;
    const isSameGesture = gesture !== undefined && gesture.token === previous.gesture?.token;
    if (isSameGesture) {
      cancelTimer?.();
      cancelTimer = store.clock.setTimer(() => {
        cancelTimer = undefined;
        void saveScenario(scenario);
      }, GESTURE_DEBOUNCE_MS);
      return;
    }
    // The debounced write must not follow, and so replace, this one.
    if (cancelTimer) void saveScenario(previous.scenario);
    cancelTimer?.();
    cancelTimer = undefined;
    void saveScenario(scenario);
  });
  return saveScenario;
}
