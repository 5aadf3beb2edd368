import type { Tracer } from "../../../trace/tracer.ts";
import { type Court, getJumpEnergy, NO_CELL, OPEN } from "../../court.ts";
import { type PathSteps, reconstructPath } from "../path.ts";

export type DpSteps = PathSteps & { settle: { cell: number; solvedCount: number; relaxationCount: number } };
export type DpTrack = "energy" | "predecessor";

export interface EnergyAnswer {
  energy: number | null;
  path: number[];
}

/** Stands for infinity on a court without terrain, where the input limits keep every finite total below it. */
const INT32_UNREACHABLE = 2 ** 30 - 2 ** 10;

/** DAG shortest path, O(cells × jumps). Jumps go right or down, so cell order is a topological order. */
export function findMinEnergyPath(court: Court, start: number, trace?: Tracer<DpSteps, DpTrack>): EnergyAnswer {
  const { cols, finish, cellTypes, jumps } = court;
  // Skipping the call on a level court saves a fifth of the time.
  const isLevel = court.terrain === undefined;
  // Integer arithmetic is faster, but totals with terrain can pass 2^31.
  const unreachable = court.terrain ? Infinity : INT32_UNREACHABLE;
  const energy = new (court.terrain ? Float64Array : Int32Array)(court.size).fill(unreachable);
  const predecessor = new Int32Array(court.size);
  energy[start] = 0;
  predecessor[start] = NO_CELL;
  trace?.declareTrack("energy", new Float64Array(court.size).fill(Infinity).fill(0, start, start + 1));
  trace?.declareTrack("predecessor", predecessor);

  let solvedCount = 0;
  let relaxationCount = 0;
  for (let cell = start + 1, col = cell % cols; cell <= finish; cell++, col = col + 1 < cols ? col + 1 : 0) {
    if (cellTypes[cell] !== OPEN) continue;
    let minEnergy = unreachable;
    let bestPredecessor = NO_CELL;
    for (let i = 0; i < jumps.length; i++) {
      const jump = jumps[i];
      if (jump.colOffset > col || jump.cellOffset > cell) continue;
      relaxationCount++;
      const from = cell - jump.cellOffset;
      // `jumps` is sorted by length, so the strict comparison breaks ties in favor of the shortest jump.
      const total = energy[from] + (isLevel ? jump.energy : getJumpEnergy(court, jump, from, cell));
      if (total < minEnergy) {
        minEnergy = total;
        bestPredecessor = from;
      }
    }
    energy[cell] = minEnergy;
    predecessor[cell] = bestPredecessor;
    trace?.set("energy", cell, minEnergy === unreachable ? Infinity : minEnergy);
    trace?.set("predecessor", cell, bestPredecessor);
    trace?.step("settle", { cell, solvedCount: ++solvedCount, relaxationCount });
  }

  if (energy[finish] === unreachable) return { energy: null, path: [] };
  return { energy: energy[finish], path: reconstructPath(court, start, predecessor, trace) };
}
