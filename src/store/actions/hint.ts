import { buildScene, getRules } from "../../core/registry.ts";
import { applyMoves } from "../../core/scenario/play.ts";
import { MANUAL_PLAY } from "../../i18n/shell.ts";
import { hasComputerPlayer, hasHint, selectAdoptableMoves } from "../selectors.ts";
import type { StatusMessage, StoreContext } from "../state.ts";
import { seekStep } from "./playback.ts";
import { showError } from "./shell.ts";

async function computeHint(store: StoreContext): Promise<StatusMessage> {
  const state = store.getState();
  const scenario = applyMoves(buildScene(state.scenario), selectAdoptableMoves(state, 0));
  const item = await store.workerClient.run("hint", scenario);
  if (item === undefined) return { narration: MANUAL_PLAY.noHint };
  return {
    ...getRules(scenario).describeHint(buildScene(scenario), item),
    offeredMove: { label: MANUAL_PLAY.applyHint, item, runIndex: 0 },
  };
}

export async function requestHint(store: StoreContext): Promise<void> {
  if (!hasHint(store.getState())) return;
  if (hasComputerPlayer(store.getState())) seekStep(store, 0);
  const pendingMessage = { narration: MANUAL_PLAY.thinking };
  store.setState({ isPlaying: false, statusMessage: pendingMessage });
  const hint = await computeHint(store).catch((error) => void showError(store, error));
  // A move or a step clears `pendingMessage`, which makes the hint stale.
  if (store.getState().statusMessage === pendingMessage) store.setState({ statusMessage: hint });
}
