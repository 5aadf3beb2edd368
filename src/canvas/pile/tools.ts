import type { Item } from "../../core/contracts/panel.ts";
import { computeGridStep } from "../../core/geometry/distance.ts";
import { getAlgorithmEntry } from "../../core/registry.ts";
import { describePinned } from "../../core/sticks/messages.ts";
import { isOverCrossingLimit } from "../../core/sticks/pin-cache.ts";
import { getPinningSticks } from "../../core/sticks/position.ts";
import type { PileRenderState } from "../../core/sticks/render-state.ts";
import { isDuel } from "../../core/sticks/rules.ts";
import type { PileScene } from "../../core/sticks/scene.ts";
import { MANUAL_PLAY } from "../../i18n/shell.ts";
import { actions, getState } from "../../store/app-store.ts";
import type { ViewTransform } from "../camera.ts";
import type { VisibleSet } from "./visible-set.ts";

// Item activation for each tool, shared by pointer and keyboard input.

export interface PileToolContext {
  scene: PileScene;
  renderState: PileRenderState;
  visibleSet: VisibleSet;
  runIndex: number;
  weavePair(pair: Item): void;
}

export const getSnapStep = (transform: ViewTransform): number => computeGridStep(14 / transform.scale);
export const isPairSelectionMode = ({ scenario }: PileScene): boolean =>
  getAlgorithmEntry(scenario).selectsPair === true;

function pullStick({ scene, renderState, runIndex }: PileToolContext, stick: number): void {
  if (isOverCrossingLimit(scene.pile)) {
    actions.showStatusMessage({ narration: MANUAL_PLAY.pileTooDense });
    return;
  }
  // A second click may arrive before `renderState` reflects the first.
  const { moves } = getState().scenario.play;
  if (moves.includes(stick)) return;
  const pinningSticks = getPinningSticks(scene.pile, renderState, stick).filter((other) => !moves.includes(other));
  if (pinningSticks.length === 0) {
    actions.playMove(stick, runIndex);
    return;
  }
  const statusMessage = {
    narration: describePinned(scene.pile, stick, pinningSticks),
    renderState: {
      focus: [stick],
      bad: pinningSticks,
      pairs: pinningSticks.map((other) => [stick, other]),
      good: [],
      cycle: [],
      ghost: undefined,
    },
    rejectedStick: stick,
    offeredMove: isDuel(scene) ? undefined : { label: MANUAL_PLAY.force, item: stick, runIndex },
  };
  actions.showStatusMessage(statusMessage);
}

/** Selects `item` if it is a pair; otherwise pairs it with the last selected stick. */
function selectPair({ renderState: { pair: currentPair = [] } }: PileToolContext, item: Item): void {
  const pair = item.length > 1 ? item : [currentPair[1], item[0]];
  if (pair[0] !== undefined && pair[0] !== pair[1]) actions.setKeys({ pair });
}

export function activateItem(context: PileToolContext, item: Item): void {
  const { tool } = getState();
  const [stick, other] = item;
  if (tool === "why") actions.setHoveredItem(item, context.runIndex);
  else if (tool === "play" && actions.tryAnswerQuestion(stick)) return;
  else if (tool === "play" && isPairSelectionMode(context.scene)) selectPair(context, item);
  else if (tool === "play") pullStick(context, stick);
  else if (tool !== "weave") actions.selectStick(stick);
  else if (context.scene.pile.isFlat) actions.showStatusMessage({ narration: MANUAL_PLAY.flatWeave });
  else if (other !== undefined) context.weavePair(item);
}
