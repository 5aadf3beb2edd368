import type { Tracer } from "../../../trace/tracer.ts";
import { type Court, getJumpEnergy, getLandingCell, MAX_TERRAIN_VALUE, NO_CELL } from "../../court.ts";
import type { EnergyAnswer } from "../dp/solve.ts";
import { EXPANDED, Frontier, type FrontierSteps, type FrontierTrack } from "../frontier.ts";
import { reconstructPath } from "../path.ts";
import { BucketQueue } from "./bucket-queue.ts";

/** Dial's algorithm, O(cells × jumps). Energies are non-negative, so costs in the lowest bucket are final. */
export function runDial(court: Court, start: number, trace?: Tracer<FrontierSteps, FrontierTrack>): EnergyAnswer {
  const frontier = new Frontier(court, start, trace);
  const { state, cost } = frontier;
  const maxTerrainEnergy = court.terrain ? 2 * MAX_TERRAIN_VALUE : 0;
  const queue = new BucketQueue(court.size, maxTerrainEnergy + Math.max(0, ...court.jumps.map((jump) => jump.energy)));

  queue.enqueueCell(start, 0);
  while (state[court.finish] !== EXPANDED) {
    const cell = queue.dequeueCell();
    if (cell === NO_CELL) break;
    const energy = cost[cell];
    frontier.markExpanded(cell);
    for (const jump of court.jumps) {
      const next = cell === court.finish ? NO_CELL : getLandingCell(court, cell, jump);
      const total = energy + getJumpEnergy(court, jump, cell, next);
      if (next === NO_CELL || cost[next] <= total) continue;
      frontier.relaxCell(next, cell, total);
      queue.enqueueCell(next, total);
    }
    trace?.step("visit", { cell, expandedCount: frontier.expandedCount, head: 0, tail: 0 });
  }

  if (state[court.finish] !== EXPANDED) return { energy: null, path: [] };
  return { energy: cost[court.finish], path: reconstructPath(court, start, frontier.predecessor, trace) };
}
