import { createStore, type StoreApi } from "zustand/vanilla";
import * as documentActions from "./actions/document.ts";
import * as editActions from "./actions/edit.ts";
import * as hintActions from "./actions/hint.ts";
import { redo, undo } from "./actions/history.ts";
import * as manualPlayActions from "./actions/manual-play.ts";
import * as playbackActions from "./actions/playback.ts";
import * as problemActions from "./actions/problem.ts";
import * as shellActions from "./actions/shell.ts";
import { type ActionsOf, bindActions } from "./bind-actions.ts";
import type { Dependencies } from "./dependencies.ts";
import { startComputerPlayer } from "./effects/computer-player.ts";
import { startPlaybackClock } from "./effects/playback-clock.ts";
import { startPreferences } from "./effects/preferences.ts";
import { startSolver } from "./effects/solver.ts";
import { startUrlSync } from "./effects/url-sync.ts";
import { createInitialState, type State, type StoreContext } from "./state.ts";

const ACTIONS = {
  ...documentActions,
  ...editActions,
  ...hintActions,
  ...manualPlayActions,
  ...playbackActions,
  ...problemActions,
  ...shellActions,
  undo,
  redo,
};

export type Actions = ActionsOf<typeof ACTIONS, StoreContext>;

/** It has no `setState`: the state changes only through `actions` and the effects. */
export interface AppStore extends Omit<StoreApi<State>, "setState"> {
  actions: Actions;
  /** Gives a feature that loads on demand the context for its own actions and effects. */
  connect<Feature>(createFeature: (store: StoreContext) => Feature): Feature;
  /** Opens the scenario in the URL, and starts the effects. A large board is solved only after `firstScreen`. */
  start(firstScreen?: Promise<void>): Promise<void>;
}

export function createAppStore(dependencies: Dependencies): AppStore {
  const store: StoreContext = { ...createStore(createInitialState), ...dependencies };
  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    actions: bindActions(ACTIONS, store),
    connect: (createFeature) => createFeature(store),
    async start(firstScreen) {
      startPreferences(store);
      startPlaybackClock(store);
      await startUrlSync(store);
      startSolver(store, firstScreen);
      startComputerPlayer(store);
    },
  };
}
