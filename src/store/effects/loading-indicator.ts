import { type AnyView, getComparedScenarios, getRules, type Scene } from "../../core/registry.ts";
import { createBaseView, mergeViewLayers } from "../../core/trace/presenter.ts";
import type { Cancel } from "../dependencies.ts";
import { selectScene } from "../selectors.ts";
import type { StoreContext } from "../state.ts";

/** Most runs arrive within this delay, so the board repaints once instead of twice. */
export const LOADING_DELAY_MS = 80;

function createUnsolvedView(scene: Scene): AnyView {
  const baseView = createBaseView(scene);
  if (scene.scenario.play.moves.length === 0) return baseView;
  const lastMove = getRules(scene.scenario).describeLastMove(scene);
  return { ...mergeViewLayers(baseView, lastMove), narration: lastMove.narration };
}

/** Shows the position after the manual moves, without a run. */
export function showUnsolvedViews(store: StoreContext): void {
  const state = store.getState();
  const views = getComparedScenarios(state.scenario).map((scenario) =>
    createUnsolvedView(selectScene(state, scenario)),
  );
  store.setState({
    presenters: [],
    timeline: undefined,
    isStreaming: false,
    question: undefined,
    views,
    viewBoardId: state.boardId,
  });
}

export interface LoadingIndicator {
  /** Replaces the stale views with a progress bar after `LOADING_DELAY_MS`. A second call keeps the first deadline. */
  schedule(): void;
  cancel(): void;
}

export function createLoadingIndicator(store: StoreContext): LoadingIndicator {
  let cancelTimer: Cancel | undefined;
  return {
    schedule() {
      cancelTimer ??= store.clock.setTimer(() => {
        cancelTimer = undefined;
        store.setState({ progress: 0 });
        showUnsolvedViews(store);
      }, LOADING_DELAY_MS);
    },
    cancel() {
      cancelTimer?.();
      cancelTimer = undefined;
    },
  };
}
