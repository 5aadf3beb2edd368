import { LimitError } from "../../../errors.ts";
import { formatNumber } from "../../../text/text.ts";
import type { Tracer } from "../../../trace/tracer.ts";
import { type Court, getJumpEnergy, getLandingCell, NO_CELL } from "../../court.ts";
import { type JumpSteps, tracePathJumps } from "../path.ts";

/** Limit on the worst-case DP table size: maximum jump count × cell count. */
const MAX_TABLE_ENTRIES = 25_000_000;
const MAX_RELAXATIONS = 400_000_000;

export type BudgetSteps = JumpSteps & {
  /** `cell` costs `energy` with `jumpCount` jumps, less than `previousEnergy`, its minimum with fewer jumps. */
  improve: { cell: number; jumpCount: number; energy: number; from: number; previousEnergy: number };
};

export interface ParetoPoint {
  jumpCount: number;
  energy: number;
}

export interface BudgetAnswer {
  jumpCount: number | null;
  energy: number | null;
  path: number[];
  /** The Pareto front of (jumpCount, energy) over the paths to Finish, by ascending `jumpCount`. */
  tradeoff: ParetoPoint[];
}

function checkTableSize({ rows, cols, size, jumps }: Court): void {
  const entryCount = (rows + cols - 2) * size;
  const maxEntries = Math.min(MAX_TABLE_ENTRIES, Math.floor(MAX_RELAXATIONS / jumps.length));
  if (entryCount <= maxEntries) return;
  throw new LimitError(
    `"budget" may need a table of ${formatNumber(entryCount)} entries here, past its limit of ${formatNumber(maxEntries)}. Use a smaller court, or dp or bfs.`,
    `"budget" 在这里可能需要 ${formatNumber(entryCount)} 个表项，超过了 ${formatNumber(maxEntries)} 个的上限。请缩小场地，或改用 dp、bfs。`,
  );
}

/**
 * Bellman-Ford by rounds: row j holds the minimum energy to each cell in at most j jumps. Each round relaxes only the
 * jumps from cells that the previous round improved.
 */
export function findFewestJumpsWithinBudget(
  court: Court,
  start: number,
  budget: number,
  trace?: Tracer<BudgetSteps, "energy">,
): BudgetAnswer {
  checkTableSize(court);
  const { size, finish, jumps } = court;
  const energy = new Float64Array(size).fill(Number.POSITIVE_INFINITY);
  energy[start] = 0;
  trace?.declareTrack("energy", energy);
  trace?.limitSteps(200_000);

  /** Per row and cell, 1 + the index of the jump that improved the cell, or 0 if none did. */
  const incomingJumpRows: Uint8Array[] = [];
  const tradeoff: ParetoPoint[] = start === finish ? [{ jumpCount: 0, energy: 0 }] : [];
  const previousEnergy = new Float64Array(size);
  for (let improvedCells = [start]; improvedCells.length > 0;) {
    const incomingJump = new Uint8Array(size);
    const jumpCount = incomingJumpRows.push(incomingJump);
    previousEnergy.set(energy);
    for (const cell of improvedCells) {
      for (let i = 0; i < jumps.length; i++) {
        const next = getLandingCell(court, cell, jumps[i]);
        if (next === NO_CELL || next > finish) continue;
        const total = previousEnergy[cell] + getJumpEnergy(court, jumps[i], cell, next);
        if (total >= energy[next]) continue;
        energy[next] = total;
        incomingJump[next] = i + 1;
      }
    }
    improvedCells = [];
    for (let cell = start; cell <= finish; cell++) {
      if (incomingJump[cell] === 0) continue;
      improvedCells.push(cell);
      trace?.set("energy", cell, energy[cell]);
      trace?.step("improve", {
        cell,
        jumpCount,
        energy: energy[cell],
        from: cell - jumps[incomingJump[cell] - 1].cellOffset,
        previousEnergy: previousEnergy[cell],
      });
    }
    if (incomingJump[finish] > 0) tradeoff.push({ jumpCount, energy: energy[finish] });
  }
  trace?.liftStepLimit();

  const best = tradeoff.find((point) => point.energy <= budget);
  if (!best) return { jumpCount: null, energy: null, path: [], tradeoff };
  const path = [finish];
  for (let row = best.jumpCount - 1, cell = finish; row >= 0; row--) {
    cell -= jumps[incomingJumpRows[row][cell] - 1].cellOffset;
    path.push(cell);
  }
  tracePathJumps(court, path.reverse(), trace);
  return { ...best, path, tradeoff };
}
