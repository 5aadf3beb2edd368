import type { Item } from "../../core/contracts/panel.ts";
import { LocalizedError } from "../../core/errors.ts";
import { buildScene, getComparedScenarios, getRules } from "../../core/registry.ts";
import { applyMoves } from "../../core/scenario/play.ts";
import { joinSentences } from "../../core/text/text.ts";
import { MANUAL_PLAY } from "../../i18n/shell.ts";
import { hasComputerPlayer, isComputersTurn, selectAlgorithmMoves } from "../selectors.ts";
import type { State, StatusMessage, StoreContext, Tool } from "../state.ts";
import { commitChange } from "./commit.ts";
import { seekStep } from "./playback.ts";

export const showStatusMessage = (store: StoreContext, statusMessage: StatusMessage): void =>
  store.setState({ statusMessage, isPlaying: false });

/** Moves from the position that is shown: the algorithm's moves in run `runIndex` become part of the game. */
export function playMove(store: StoreContext, item: number, runIndex = 0, grip?: number[]): void {
  const state = store.getState();
  // Until the last pull is simulated, the board does not show the position that this move would apply to.
  if (getRules(state.scenario).prepareSimulation && !state.simulation) return;
  const algorithmMoves = selectAlgorithmMoves(state, runIndex);
  if (isComputersTurn(state) || (algorithmMoves.length > 0 && hasComputerPlayer(state))) {
    seekStep(store, 0);
    showStatusMessage(store, {
      narration: isComputersTurn(state) ? MANUAL_PLAY.computersTurn : MANUAL_PLAY.backToGame,
    });
    return;
  }
  try {
    const scenario = applyMoves(buildScene(state.scenario), [...algorithmMoves, item], grip);
    getComparedScenarios(scenario).forEach(buildScene);
    commitChange(store, () => ({ scenario }), { step: 0 });
  } catch (error) {
    if (!(error instanceof LocalizedError)) throw error;
    showStatusMessage(store, {
      narration: joinSentences(error.text, algorithmMoves.length > 0 && MANUAL_PLAY.rewindToPlay),
    });
  }
}

export const updateTerrainBrush = (store: StoreContext, settings: Partial<State["terrainBrush"]>): void =>
  store.setState(({ terrainBrush }) => ({ terrainBrush: { ...terrainBrush, ...settings } }));

export function selectTool(store: StoreContext, tool: Tool): void {
  const { scenario, step, timeline } = store.getState();
  // A finished run leaves the hopper on Finish, where there is nothing to play.
  if (tool === "play" && scenario.game === "hopscotch" && step === timeline?.length) seekStep(store, 0);
  store.setState({ tool, selectedStick: undefined, statusMessage: undefined, hovered: undefined });
}

export const selectStick = (store: StoreContext, stick: number | undefined): void =>
  store.setState({ selectedStick: stick });

export function setHoveredItem(store: StoreContext, item: Item | undefined, runIndex = 0): void {
  const { hovered } = store.getState();
  if (String(item) !== String(hovered?.item) || (item && runIndex !== hovered?.runIndex))
    store.setState({ hovered: item && { item, runIndex } });
}
