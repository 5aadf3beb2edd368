import type { Counter } from "../contracts/panel.ts";
import type { Rules, TurnState } from "../contracts/rules.ts";
import type { StepView } from "../contracts/view.ts";
import { describeSuggestion } from "../text/hints.ts";
import { describeTurnState, formatPlayerName, getPlayerScores, rankByScore } from "../text/players.ts";
import { joinSentences, t } from "../text/text.ts";
import { memoizeLast } from "../util/memoize.ts";
import {
  describeFreed,
  describeLock,
  formatPoints,
  formatStickName,
  LABELS,
  PULLS_USED_UP,
  TABLE_CLEARED,
} from "./messages.ts";
import type { Pile } from "./pile.ts";
import { cachePinGraph, findPinLookup, isPinGraphNeeded, tryGetPinGraph } from "./pin-cache.ts";
import type { PinGraph } from "./pin-graph.ts";
import { applyPulls, getPullLimitCounters, getRemainingPulls, mapSticks, rewindPulls } from "./play.ts";
import { findLockingCycle, getPinnedSticks, isFree, type PileState, Position } from "./position.ts";
import type { PileRenderState } from "./render-state.ts";
import type { SticksScenario } from "./scenario.ts";
import { buildPileScene, type PileScene } from "./scene.ts";

/** The state after the user's moves. */
export interface ManualPlayState {
  position: Position;
  score: number;
  /** The scores of the moves at even and at odd indexes: players 1 and 2 of a duel. */
  scores: [number, number];
  forcedCount: number;
}

const replayMoves = memoizeLast((pile: Pile, moves: readonly number[]): ManualPlayState => {
  const position = new Position(pile, [], findPinLookup(pile));
  const scores: [number, number] = [0, 0];
  let forcedCount = 0;
  moves.forEach((stick, moveIndex) => {
    if (!isFree(position, stick)) forcedCount++;
    scores[moveIndex % 2] += position.pullStick(stick);
  });
  return { position, score: scores[0] + scores[1], scores, forcedCount };
});

/** The result is memoized and must not be mutated; `createPosition` returns a mutable position. */
export const getManualPlayState = ({ pile, scenario }: PileScene): ManualPlayState =>
  replayMoves(pile, scenario.play.moves);
export const createPosition = ({ pile, scenario }: PileScene): Position => new Position(pile, scenario.play.moves);

export const isDuel = ({ scenario }: PileScene): boolean => scenario.rules.variant === "duel";

/** False until the pin graph of a large pile is precomputed, and if the crossing count exceeds `LIMITS.crossings`. */
export const hasPinGraph = (pile: Pile): boolean => findPinLookup(pile) !== undefined;

export const getPileRenderState = (state: PileState): PileRenderState => ({
  isRemoved: state.isRemoved,
  isFree: (stick) => isFree(state, stick),
  isMarked: () => true,
});

/** Outlines the pulled `stick` and highlights the sticks that it freed. */
export function getPullRenderState(
  pile: Pile,
  state: PileState,
  stick: number,
): Partial<PileRenderState> & { good: number[] } {
  return { ghost: stick, good: getPinnedSticks(pile, state, stick).filter((lower) => isFree(state, lower)) };
}

function countRemainingCrossings(pile: Pile, { isRemoved, inDegree }: PileState): number {
  let edgeCount = 0;
  for (let stick = 0; stick < pile.count; stick++) if (!isRemoved[stick]) edgeCount += inDegree[stick];
  return pile.isFlat ? edgeCount / 2 : edgeCount;
}

export const getPileCounters = (pile: Pile, state: PileState, pulledCount: number, score: number): Counter[] => [
  [pulledCount, LABELS.pulled],
  [pile.count - pulledCount, LABELS.left],
  [countRemainingCrossings(pile, state), LABELS.crossings],
  [score, LABELS.score],
];

function isGameOver(scene: PileScene): boolean {
  if (!hasPinGraph(scene.pile)) return false;
  const { position } = getManualPlayState(scene);
  return (
    position.remainingCount === 0 ||
    getRemainingPulls(scene.scenario) === 0 ||
    findLockingCycle(scene.pile, position).length > 0
  );
}

function getTurnState(scene: PileScene): TurnState | undefined {
  if (!isDuel(scene)) return undefined;
  return isGameOver(scene)
    ? { standings: rankByScore(getManualPlayState(scene).scores) }
    : { currentPlayer: 1 + (scene.scenario.play.moves.length % 2) };
}

function describeLastMove(scene: PileScene): StepView<PileRenderState> {
  const { pile, scenario } = scene;
  if (!hasPinGraph(pile))
    return { narration: t("The algorithm starts from what your pulls left.", "算法从你抽棍后剩下的棍堆开始。") };
  const { position } = getManualPlayState(scene);
  const stick = scenario.play.moves[scenario.play.moves.length - 1];
  const renderState = getPullRenderState(pile, position, stick);
  const playerName = isDuel(scene) ? formatPlayerName(2 - (scenario.play.moves.length % 2)) : t("You", "你");
  const points = formatPoints(pile.getValue(stick));
  const moveDescription = position.inDegree[stick]
    ? t(
        `${playerName.en} forced **stick ${stick}**, which scores nothing.`,
        `${playerName.zh}强抽 **${stick} 号棍**，不得分。`,
      )
    : t(
        `${playerName.en} pulled **stick ${stick}** for ${points.en}.`,
        `${playerName.zh}抽出 **${stick} 号棍**，得 ${points.zh}。`,
      );
  const lock = describeLock(pile, position, position.remainingCount);
  const turnState = getTurnState(scene);
  const outcome = turnState
    ? joinSentences(lock?.narration, describeTurnState(turnState))
    : position.remainingCount === 0
      ? TABLE_CLEARED
      : (lock?.narration ?? (getRemainingPulls(scene.scenario) === 0 && PULLS_USED_UP));
  return {
    narration: joinSentences(moveDescription, describeFreed(renderState.good), outcome),
    renderState: { ...renderState, cycle: lock?.cycle },
  };
}

function describeHint(scene: PileScene, stick: number): StepView<PileRenderState> {
  const name = formatStickName(stick);
  const isPinned = hasPinGraph(scene.pile) && !isFree(getManualPlayState(scene).position, stick);
  return {
    narration: isPinned
      ? t(`Hint: nothing is free, so force **${name.en}**.`, `提示：没有可抽的棍了，强抽 **${name.zh}**。`)
      : describeSuggestion(name),
    renderState: { focus: [stick] },
  };
}

export const rules: Rules<SticksScenario, PileScene, PileRenderState> = {
  buildScene: buildPileScene,
  precomputation: {
    isNeeded: ({ pile }) => isPinGraphNeeded(pile),
    computeResult: ({ pile }) => tryGetPinGraph(pile),
    cacheResult: ({ pile }, graph) => cachePinGraph(pile, graph as PinGraph | undefined),
  },

  applyMoves: ({ scenario }, moves) => applyPulls(scenario, moves),
  rewindMoves: rewindPulls,
  mapItems: mapSticks,

  getBaseLayer(scene) {
    const { pile, isRemoved, scenario } = scene;
    if (!hasPinGraph(pile)) return { renderState: { isRemoved } };
    const { position, score } = getManualPlayState(scene);
    return {
      renderState: getPileRenderState(position),
      counters: getPileCounters(pile, position, scenario.play.moves.length, score),
    };
  },

  getScoreboard(scene) {
    if (!hasPinGraph(scene.pile)) return [];
    const { position, score, scores } = getManualPlayState(scene);
    const scoreCounters: Counter[] = isDuel(scene) ? getPlayerScores(scores) : [[score, LABELS.score]];
    return [...scoreCounters, [position.remainingCount, LABELS.left], ...getPullLimitCounters(scene.scenario)];
  },

  describeLastMove,
  describeHint,
  formatItemName: (_, stick) => formatStickName(stick),

  isGameOver,
  getTurnState,

  listOutcomes(scene) {
    const { moves } = scene.scenario.play;
    // An edit cannot wait for the worker, so this builds the graph if it must.
    if (!hasPinGraph(scene.pile) && !tryGetPinGraph(scene.pile)) return moves.map(() => "unknown");
    // A pulled stick keeps the in-degree that it had when it was pulled.
    const { inDegree } = getManualPlayState(scene).position;
    return moves.map((stick) => (inDegree[stick] > 0 ? "forced" : String(scene.pile.getValue(stick))));
  },
};
