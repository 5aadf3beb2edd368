import type { Tracer } from "../../../trace/tracer.ts";
import { type Court, getJumpEnergy, getLandingCell, NO_CELL } from "../../court.ts";
import { Frontier, type FrontierSteps, type FrontierTrack, UNVISITED } from "../frontier.ts";
import { reconstructPath } from "../path.ts";

export interface ReachAnswer {
  reachable: boolean;
  path: number[];
}

/** Maximum energy of a jump whose landing cell is pushed to the front of the deque. */
export const MAX_PUSH_FRONT_ENERGY = 1;

/** Deque search, O(cells × jumps). A cell keeps its first predecessor, so the path may not have minimum energy. */
export function findAnyPath(
  court: Court,
  start: number,
  trace?: Tracer<FrontierSteps, FrontierTrack | "queue">,
): ReachAnswer {
  const frontier = new Frontier(court, start, trace);
  const { state, cost } = frontier;
  // Ring buffer. Each cell is pushed at most once, so it cannot overflow and `head` stays non-negative.
  const deque = new Int32Array(court.size);
  let head = court.size;
  let tail = head + 1;
  deque[0] = start;
  trace?.declareTrack("queue", deque);

  while (head < tail && state[court.finish] === UNVISITED) {
    const cell = deque[head++ % court.size];
    frontier.markExpanded(cell);
    for (const jump of court.jumps) {
      const next = getLandingCell(court, cell, jump);
      if (next === NO_CELL || state[next] !== UNVISITED) continue;
      const energy = getJumpEnergy(court, jump, cell, next);
      frontier.relaxCell(next, cell, cost[cell] + energy);
      const slot = (energy <= MAX_PUSH_FRONT_ENERGY ? --head : tail++) % court.size;
      deque[slot] = next;
      trace?.set("queue", slot, next);
    }
    trace?.step("visit", { cell, expandedCount: frontier.expandedCount, head, tail });
  }

  const reachable = state[court.finish] !== UNVISITED;
  return { reachable, path: reachable ? reconstructPath(court, start, frontier.predecessor, trace) : [] };
}
