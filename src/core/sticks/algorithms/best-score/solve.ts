import type { AdjacencyList } from "../../../graph/adjacency-list.ts";
import { type Tracer, traceLeaf } from "../../../trace/tracer.ts";
import type { Position } from "../../position.ts";
import { solveGreedy } from "../greedy/solve.ts";
import {
  BacktrackingSearch,
  CHOSEN,
  ELIMINATED,
  EXCLUDED,
  getGreedyOrderByValue,
  markOthersEliminated,
  type SearchSteps,
  type SearchTrack,
  UNMARKED,
} from "../search.ts";

export type Steps = SearchSteps & {
  /**
   * Greedy gives the initial best `score`. Clean pulls can reach `playableCount` sticks; the other `lockedCount` are
   * eliminated.
   */
  start: { score: number; playableCount: number; lockedCount: number };
  /**
   * Branches on the most valuable undecided stick: taken (CHOSEN) with the `otherCount` sticks above it, or skipped
   * (EXCLUDED) with the `otherCount` below it. `score` and `remainingPulls` are the values after the decision.
   */
  choose: { stick: number; mark: number; otherCount: number; score: number; remainingPulls: number };
  /** The most valuable undecided stick is free, so it is taken without branching. */
  takeDominant: { stick: number; score: number; remainingPulls: number };
  /** `count` sticks, of which `stick` is the most valuable, need more than `remainingPulls` pulls. */
  eliminate: { count: number; stick: number; remainingPulls: number };
  /** `score` plus the values of the `candidateCount` candidates is `bound`, which does not exceed `best`. */
  prune: { bound: number; best: number; score: number; candidateCount: number };
  /** The decision on `stick` is undone. */
  backtrack: { stick: number; mark: number };
};
export type Track = SearchTrack;

export interface Answer {
  score: number;
  pulled: number[];
  proven: boolean;
}

export const DEFAULT_WORK_BUDGET = 300_000_000;
const WORK_PER_STICK = 6;
/** Above this many sticks a traversal misses the CPU cache, so its work is multiplied by `CACHE_MISS_FACTOR`. */
const MAX_CACHED_STICKS = 20_000;
const CACHE_MISS_FACTOR = 4;

/**
 * Branch and bound for the highest score in at most `maxPulls` clean pulls. Taking a stick requires taking every stick
 * above it.
 */
export function findBestScore(
  position: Position,
  maxPulls: number,
  trace?: Tracer<Steps, Track>,
  workBudget: number = DEFAULT_WORK_BUDGET,
): Answer {
  const { pile, isRemoved } = position;
  const { incoming, outgoing } = pile.getPinGraph();
  const search = new BacktrackingSearch(position, workBudget, trace);
  const { marks } = search;
  const sumValues = (sticks: number[]): number => sticks.reduce((sum, stick) => sum + pile.getValue(stick), 0);
  const playableSticks = getGreedyOrderByValue(position);
  const sticksByValue = playableSticks.toSorted((a, b) => pile.getValue(b) - pile.getValue(a));
  const visitStamps = new Int32Array(pile.count);
  let currentStamp = 0;

  /** Returns `stick` and the undecided sticks reachable from it. Stops once the result has more than `maxSize`. */
  function collectClosure(stick: number, { offsets, neighbors }: AdjacencyList, maxSize = Infinity): number[] {
    const closure = [stick];
    let edgeCount = 0;
    currentStamp++;
    for (let queueIndex = 0; queueIndex < closure.length && closure.length <= maxSize; queueIndex++) {
      const end = offsets[closure[queueIndex] + 1];
      for (let edge = offsets[closure[queueIndex]]; edge < end; edge++, edgeCount++) {
        const neighbor = neighbors[edge];
        if (isRemoved[neighbor] || marks[neighbor] !== UNMARKED || visitStamps[neighbor] === currentStamp) continue;
        visitStamps[neighbor] = currentStamp;
        closure.push(neighbor);
      }
    }
    search.consumeBudget(
      (edgeCount + WORK_PER_STICK * closure.length) * (pile.count > MAX_CACHED_STICKS ? CACHE_MISS_FACTOR : 1),
    );
    return closure;
  }

  /**
   * Returns up to `remainingPulls` undecided sticks of highest value, each reachable within `remainingPulls` pulls.
   * Eliminates the unreachable sticks that it encounters.
   */
  function findCandidates(remainingPulls: number): number[] {
    const candidates: number[] = [];
    const eliminatedSticks: number[] = [];
    let rank = 0;
    for (; rank < sticksByValue.length && candidates.length < remainingPulls && !search.isStopped; rank++) {
      const stick = sticksByValue[rank];
      if (marks[stick] !== UNMARKED) continue;
      if (collectClosure(stick, incoming, remainingPulls).length <= remainingPulls) candidates.push(stick);
      else {
        for (const lower of collectClosure(stick, outgoing)) {
          search.markStick(lower, ELIMINATED);
          eliminatedSticks.push(lower);
        }
      }
    }
    search.consumeBudget(rank);
    if (eliminatedSticks.length > 0)
      trace?.step("eliminate", { count: eliminatedSticks.length, stick: eliminatedSticks[0], remainingPulls });
    return candidates;
  }

  function tryPrune(score: number, candidates: number[]): boolean {
    const bound = score + sumValues(candidates);
    if (bound > search.bestValue) return false;
    search.countPrune();
    trace?.step("prune", { bound, best: search.bestValue, score, candidateCount: candidates.length });
    traceLeaf(trace);
    return true;
  }

  function searchNode(score: number, remainingPulls: number): void {
    search.countNode();
    const candidates = findCandidates(remainingPulls);
    if (search.isStopped || tryPrune(score, candidates)) return;
    if (candidates.length === 0) {
      search.consumeBudget(playableSticks.length);
      search.recordBest(
        score,
        playableSticks.filter((stick) => marks[stick] === CHOSEN),
      );
      return;
    }

    // Dominance: an order that omits a free stick of the highest value can swap its last pull for that stick.
    let dominantCount = 0;
    for (
      ;
      dominantCount < candidates.length && collectClosure(candidates[dominantCount], incoming, 1).length === 1;
      dominantCount++
    ) {
      search.markStick(candidates[dominantCount], CHOSEN);
      score += pile.getValue(candidates[dominantCount]);
      trace?.step("takeDominant", {
        stick: candidates[dominantCount],
        score,
        remainingPulls: remainingPulls - dominantCount - 1,
      });
      trace?.enterNode();
    }
    if (dominantCount > 0) searchNode(score, remainingPulls - dominantCount);
    else visitBranches(candidates[0], score, remainingPulls);
    for (; dominantCount > 0; dominantCount--) trace?.exitNode();
  }

  function visitBranches(stick: number, score: number, remainingPulls: number): void {
    for (const mark of [CHOSEN, EXCLUDED]) {
      if (search.isStopped) return;
      const isTaken = mark === CHOSEN;
      const closure = collectClosure(stick, isTaken ? incoming : outgoing);
      const childScore = isTaken ? score + sumValues(closure) : score;
      const childPulls = isTaken ? remainingPulls - closure.length : remainingPulls;
      search.pushDecision(stick, mark);
      for (const neighbor of closure.slice(1)) search.markStick(neighbor, isTaken ? CHOSEN : ELIMINATED);
      trace?.step("choose", {
        stick,
        mark,
        otherCount: closure.length - 1,
        score: childScore,
        remainingPulls: childPulls,
      });
      trace?.enterNode();
      searchNode(childScore, childPulls);
      search.backtrack();
      trace?.step("backtrack", { stick, mark });
      trace?.exitNode();
    }
  }

  const orderByIndex = solveGreedy(position.clone(), { prefer: "pressure", force: false }).pulled;
  const [greedyByValue, greedyByIndex] = [playableSticks.slice(0, maxPulls), orderByIndex.slice(0, maxPulls)];
  const initialBest = sumValues(greedyByValue) >= sumValues(greedyByIndex) ? greedyByValue : greedyByIndex;
  search.setBest(sumValues(initialBest), initialBest);
  const lockedCount = markOthersEliminated(search, position, playableSticks);
  trace?.step("start", { score: search.bestValue, playableCount: playableSticks.length, lockedCount });
  trace?.enterNode();

  // The root bound needs no graph traversal, so it proves easy piles of any size within the budget.
  if (!tryPrune(0, sticksByValue.slice(0, maxPulls))) searchNode(0, maxPulls);

  const isProven = !search.isStopped;
  search.finishAndPull(search.best, isProven);
  return { score: search.bestValue, pulled: search.best, proven: isProven };
}
