import { getErrorMessage } from "../../core/errors.ts";
import { buildScene } from "../../core/registry.ts";
import { applyMoves } from "../../core/scenario/play.ts";
import type { Cancel } from "../dependencies.ts";
import { isComputersTurn } from "../selectors.ts";
import type { StoreContext } from "../state.ts";

/** Long enough to see whose move it was. */
const MOVE_DELAY_MS = 700;
/** Long enough to watch a simulated pull to its end. */
const SIMULATED_MOVE_DELAY_MS = 2200;

/**
 * The computer's move joins the history entry of the move that it answers, so that Undo takes back both.
 * Neither stepping through the timeline nor a failed run delays it.
 */
export function startComputerPlayer(store: StoreContext): void {
  let cancelTimer: Cancel | undefined;

  async function playComputerMove(): Promise<void> {
    const { scenario } = store.getState();
    const item = await store.workerClient.run("computerMove", scenario);
    if (item === undefined) return;
    store.setState((state) => ({
      scenario: applyMoves(buildScene(state.scenario), [item]),
      step: 0,
      substep: 0,
      stepIntoOrigin: undefined,
      isPlaying: false,
      gesture: undefined,
      statusMessage: undefined,
    }));
  }

  function scheduleMove(): void {
    const state = store.getState();
    cancelTimer?.();
    store.workerClient.cancel("computerMove");
    if (!isComputersTurn(state)) return;
    cancelTimer = store.clock.setTimer(
      () => playComputerMove().catch((error) => store.setState({ failure: getErrorMessage(error) })),
      state.simulation ? SIMULATED_MOVE_DELAY_MS : MOVE_DELAY_MS,
    );
  }

  store.subscribe((state, previous) => {
    const isRetry = previous.failure && !state.failure;
    if (isRetry || state.scenario !== previous.scenario || state.simulation !== previous.simulation) scheduleMove();
  });
  scheduleMove();
}
