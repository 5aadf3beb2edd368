import { runDial } from "../hopscotch/algorithms/buckets/solve.ts";
import { type Court, STONE } from "../hopscotch/court.ts";

export interface StonePlacement {
  /** The least energy from Start to Finish with `stones` in place; -Infinity if there is no path. */
  energy: number;
  stones: number[];
}

export const withStone = (court: Court, cell: number): Court => ({
  ...court,
  cellTypes: court.cellTypes.with(cell, STONE),
});

/**
 * Places at most `stoneCount` stones to maximize the least energy, leaving Finish reachable. A placement that raises
 * the energy must block the current shortest path, so the search branches only on that path's cells.
 */
export function findBestStonePlacement(court: Court, stoneCount: number): StonePlacement {
  const { energy, path } = runDial(court, court.start);
  let best: StonePlacement = { energy: energy ?? -Infinity, stones: [] };
  for (const cell of stoneCount > 0 ? path.slice(1, -1) : []) {
    const rest = findBestStonePlacement(withStone(court, cell), stoneCount - 1);
    if (rest.energy > best.energy) best = { energy: rest.energy, stones: [cell, ...rest.stones] };
  }
  return best;
}
