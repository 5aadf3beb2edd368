import { type Tracer, traceLeaf } from "../../../trace/tracer.ts";
import type { Position } from "../../position.ts";
import {
  BacktrackingSearch,
  CHOSEN,
  getGreedyOrderByValue,
  MAX_DEPTH,
  markOthersEliminated,
  type SearchSteps,
  type SearchTrack,
} from "../search.ts";
import { DuelState } from "./game.ts";

/** Bound types: how a searched margin relates to the true margin. */
export const EXACT = 0;
export const LOWER_BOUND = 1;
const UPPER_BOUND = 2;
/** The work budget was exhausted before the move was fully searched. */
export const UNKNOWN_BOUND = 3;

/**
 * Player 0 moves first. A `margin` is the points of `player` minus the opponent's, from that position on; `record`,
 * `done` and `pull` give player 0's margin over the whole game.
 */
export type Steps = SearchSteps & {
  /** Greedy play by both players gives `margin`. The `lockedCount` sticks that never become free are eliminated. */
  start: { margin: number; playableCount: number; lockedCount: number };
  /** `player` tries `stick`, one of `moveCount` candidate moves. */
  choose: { stick: number; player: number; value: number; moveCount: number };
  /** No remaining stick is pinned, so the players alternate by descending value, `player` first. */
  leaf: { margin: number; player: number; remainingCount: number };
  /** The transposition table supplies `margin`. `boundType` is EXACT, LOWER_BOUND or UPPER_BOUND. */
  tableHit: { margin: number; player: number; boundType: number };
  /** Beta cutoff: `player` can get `margin`, which is at least `beta`, so `untriedCount` moves are skipped. */
  prune: { margin: number; beta: number; player: number; untriedCount: number };
  /**
   * Undoes the pull of `stick` and any single-candidate moves after it. The pull gave `player` this `margin`;
   * `boundType` is EXACT, LOWER_BOUND or UPPER_BOUND.
   */
  backtrack: { stick: number; player: number; margin: number; boundType: number };
  /** The exact margin of one first move. */
  rootMove: { stick: number; margin: number };
};
export type Track = SearchTrack;

export interface MoveValue {
  stick: number;
  margin: number;
}

export interface Answer {
  /** For the player to move. */
  margin: number;
  pulled: number[];
  proven: boolean;
  /** Exact margins, sorted by stick index: of every first move if `proven`, otherwise of those fully searched. */
  worths: MoveValue[];
}

/** Bounds on a position's margin. `bestMove` is set only when the margin is exact. */
interface TranspositionEntry {
  lowerBound: number;
  upperBound: number;
  bestMove?: number;
}

export const DEFAULT_WORK_BUDGET = 400_000_000;
const WORK_PER_NODE = 40;
const WORK_PER_TABLE_ENTRY = 450;

const getBoundType = (margin: number, alpha: number, beta: number): number =>
  margin <= alpha ? UPPER_BOUND : margin >= beta ? LOWER_BOUND : EXACT;

/** The first player's margin when the players take `values` alternately, in order. */
const computeAlternatingSum = (values: number[]): number =>
  values.reduceRight((remainder, value) => value - remainder, 0);

/** Two players alternate clean pulls until none is free. Negamax with alpha-beta pruning and a transposition table. */
export function solveDuel(
  position: Position,
  trace?: Tracer<Steps, Track>,
  workBudget: number = DEFAULT_WORK_BUDGET,
): Answer {
  const { getValue } = position.pile;
  const search = new BacktrackingSearch(position, workBudget, trace);
  const greedyOrder = getGreedyOrderByValue(position);
  const greedyMargin = computeAlternatingSum(greedyOrder.map(getValue));
  search.setBest(greedyMargin, greedyOrder);
  const lockedCount = markOthersEliminated(search, position, greedyOrder);
  trace?.step("start", { margin: greedyMargin, playableCount: greedyOrder.length, lockedCount });
  trace?.enterNode();

  let moveValues: MoveValue[] = [];
  const areAllFree = greedyOrder.every((stick) => position.inDegree[stick] === 0);
  if (greedyOrder.length <= MAX_DEPTH)
    moveValues = evaluateRootMoves(new DuelState(position, greedyOrder), search, trace);
  else if (areAllFree) moveValues = evaluateFreeSticks(greedyOrder, getValue);
  const isProven = !search.isStopped && (greedyOrder.length <= MAX_DEPTH || areAllFree);

  search.finishAndPull(search.best, isProven, 2);
  return {
    margin: search.bestValue,
    pulled: search.best,
    proven: isProven,
    worths: moveValues.sort((a, b) => a.stick - b.stick),
  };
}

/** Records the principal variation, then computes the exact margin of every first move. */
function evaluateRootMoves(state: DuelState, search: BacktrackingSearch, tracer?: Tracer<Steps, Track>): MoveValue[] {
  const { sticks, values } = state;
  const transpositionTable = new Map<string, TranspositionEntry>();
  let trace = tracer;

  /** Returns the margin of the player to move: exact if between `alpha` and `beta`, otherwise a fail-soft bound. */
  function searchNegamax(alpha: number, beta: number): number {
    const player = search.depth % 2;
    search.countNode();
    search.consumeBudget(WORK_PER_NODE + sticks.length);
    if (state.areAllFree) {
      const remaining = state.listRemaining();
      const margin = computeAlternatingSum(remaining.map((stick) => values[stick]));
      trace?.step("leaf", { margin, player, remainingCount: remaining.length });
      traceLeaf(trace);
      return margin;
    }

    const entry = getTableEntry();
    if (entry.bestMove !== undefined || entry.lowerBound >= beta || entry.upperBound <= alpha) {
      const boundType = entry.bestMove !== undefined ? EXACT : entry.lowerBound >= beta ? LOWER_BOUND : UPPER_BOUND;
      const margin = boundType === UPPER_BOUND ? entry.upperBound : entry.lowerBound;
      trace?.step("tableHit", { margin, player, boundType });
      traceLeaf(trace);
      return margin;
    }

    const moves = state.getCandidateMoves(state.listRemaining());
    let best = -Infinity;
    let bestMove = moves[0];
    let triedCount = 0;
    while (triedCount < moves.length && best < beta && !search.isStopped) {
      const move = moves[triedCount++];
      const margin = evaluateMove(move, moves.length, Math.max(alpha, best), beta);
      if (margin > best) [best, bestMove] = [margin, move];
    }
    if (triedCount < moves.length && !search.isStopped) {
      search.countPrune();
      trace?.step("prune", { margin: best, beta, player, untriedCount: moves.length - triedCount });
      traceLeaf(trace);
    }

    const boundType = getBoundType(best, alpha, beta);
    if (boundType !== UPPER_BOUND) entry.lowerBound = best;
    if (boundType !== LOWER_BOUND) entry.upperBound = best;
    if (boundType === EXACT) entry.bestMove = bestMove;
    return best;
  }

  function evaluateMove(move: number, moveCount: number, alpha: number, beta: number): number {
    const player = search.depth % 2;
    search.consumeBudget(state.successors[move].length);
    state.makeMove(move);
    search.pushDecision(sticks[move], CHOSEN);
    trace?.step("choose", { stick: sticks[move], player, value: values[move], moveCount });
    trace?.enterNode();
    const margin = values[move] - searchNegamax(values[move] - beta, values[move] - alpha);
    state.undoMove(move);
    search.backtrack();
    const shouldTrace = moveCount > 1 || search.depth === 0;
    const boundType = search.isStopped ? UNKNOWN_BOUND : getBoundType(margin, alpha, beta);
    if (shouldTrace && !search.isStopped) trace?.step("backtrack", { stick: sticks[move], player, margin, boundType });
    trace?.exitNode(margin, boundType);
    return margin;
  }

  function getTableEntry(): TranspositionEntry {
    const key = state.getKey();
    let entry = transpositionTable.get(key);
    if (!entry) {
      entry = { lowerBound: -Infinity, upperBound: Infinity, bestMove: undefined };
      transpositionTable.set(key, entry);
      search.consumeBudget(WORK_PER_TABLE_ENTRY);
    }
    return entry;
  }

  /** The best move of an EXACT entry leads to another exact position, so the table holds the whole variation. */
  function getPrincipalVariation(firstMove: number): number[] {
    const variation: number[] = [];
    for (
      let move: number | undefined = firstMove;
      move !== undefined;
      move = transpositionTable.get(state.getKey())?.bestMove
    ) {
      variation.push(move);
      state.makeMove(move);
    }
    const remainder = state.listRemaining();
    for (const move of variation) state.undoMove(move);
    return [...variation, ...remainder].map((move) => sticks[move]);
  }

  const greedyResult = { margin: search.bestValue, order: search.best.slice() };
  const rootMoves = state.listRemaining().filter((move) => state.isFree(move));
  const candidateMoves = state.areAllFree ? rootMoves.slice(0, 1) : state.getCandidateMoves(state.listRemaining());
  // The greedy margin is not a lower bound, as its opponent is also greedy: the first exact margin replaces it.
  let best = -Infinity;
  for (const move of candidateMoves) {
    const margin = evaluateMove(move, candidateMoves.length, best, Infinity);
    if (search.isStopped) {
      if (best < greedyResult.margin) search.setBest(greedyResult.margin, greedyResult.order);
      return [];
    }
    if (margin <= best) continue;
    best = margin;
    search.recordBest(margin, getPrincipalVariation(move));
  }

  // Pruning leaves only bounds for the suboptimal root moves. Search them with a full window; trace only the results.
  trace = undefined;
  const moveValues: MoveValue[] = [];
  for (const move of rootMoves) {
    const margin = search.runUntraced(() => evaluateMove(move, rootMoves.length, -Infinity, Infinity));
    if (search.isStopped) break;
    moveValues.push({ stick: sticks[move], margin });
    tracer?.step("rootMove", { stick: sticks[move], margin });
  }
  return moveValues;
}

/**
 * Root move margins when no stick is pinned. Later moves follow `sticksByValue`, so a first move only flips the signs
 * of the values that precede it.
 */
function evaluateFreeSticks(sticksByValue: number[], getValue: (stick: number) => number): MoveValue[] {
  let prefixSum = 0;
  let suffixSum = computeAlternatingSum(sticksByValue.map(getValue));
  return sticksByValue.map((stick, index) => {
    const signedValue = index % 2 === 0 ? getValue(stick) : -getValue(stick);
    suffixSum -= signedValue;
    const margin = getValue(stick) - prefixSum + suffixSum;
    prefixSum += signedValue;
    return { stick, margin };
  });
}
