import type { Tracer } from "../../../trace/tracer.ts";
import { type Court, getLandingCell, NO_CELL } from "../../court.ts";
import { Frontier, type FrontierSteps, type FrontierTrack, UNVISITED } from "../frontier.ts";
import { reconstructPath } from "../path.ts";

export interface BfsAnswer {
  jumpCount: number | null;
  path: number[];
}

/** BFS, O(cells × jumps). The queue is ordered by jump count, so a cell's cost is final when it is discovered. */
export function findFewestJumps(
  court: Court,
  start: number,
  trace?: Tracer<FrontierSteps, FrontierTrack | "queue">,
): BfsAnswer {
  const frontier = new Frontier(court, start, trace);
  const { state, cost } = frontier;
  const queue = new Int32Array(court.size);
  let head = 0;
  let tail = 0;
  queue[tail++] = start;
  trace?.declareTrack("queue", queue);

  while (head < tail && state[court.finish] === UNVISITED) {
    const cell = queue[head++];
    frontier.markExpanded(cell);
    for (const jump of court.jumps) {
      const next = getLandingCell(court, cell, jump);
      if (next === NO_CELL || state[next] !== UNVISITED) continue;
      frontier.relaxCell(next, cell, cost[cell] + 1);
      trace?.set("queue", tail, next);
      queue[tail++] = next;
    }
    trace?.step("visit", { cell, expandedCount: frontier.expandedCount, head, tail });
  }

  if (state[court.finish] === UNVISITED) return { jumpCount: null, path: [] };
  return { jumpCount: cost[court.finish], path: reconstructPath(court, start, frontier.predecessor, trace) };
}
