import type { Tracer } from "../../../trace/tracer.ts";
import { type Court, getLandingCell, NO_CELL, OPEN } from "../../court.ts";
import { type JumpSteps, tracePathJumps } from "../path.ts";

export type DuelSteps = JumpSteps & { settle: { cell: number; solvedCount: number } };
export type DuelTrack = "rank" | "successor";

export interface DuelAnswer {
  place: number;
  path: number[];
  /** The first player's final rank after each legal first jump. */
  worths: { cell: number; place: number }[];
}

/** Ranks are cyclic: a player ranks one below the next player, or first if `nextPlayerRank` is last. */
export const getPreviousPlayerRank = (nextPlayerRank: number, playerCount: number): number =>
  (nextPlayerRank % playerCount) + 1;

/**
 * Backward induction, O(cells × jumps). `rank[cell]` is the best rank that the player to move from `cell` can force.
 */
export function solveDuel(
  court: Court,
  start: number,
  playerCount: number,
  trace?: Tracer<DuelSteps, DuelTrack>,
): DuelAnswer {
  const rank = new Uint8Array(court.size);
  const successor = new Int32Array(court.size).fill(NO_CELL);
  const getJumpsFrom = (cell: number): Court["jumps"] => (cell === court.finish ? [] : court.jumps);
  trace?.declareTrack("rank", rank);
  trace?.declareTrack("successor", successor);

  for (let cell = court.size - 1, solvedCount = 0; cell >= start; cell--) {
    if (court.cellTypes[cell] !== OPEN) continue;
    // With no legal jump, the previous player wins and the player to move ranks last.
    rank[cell] = playerCount;
    for (const jump of getJumpsFrom(cell)) {
      const next = getLandingCell(court, cell, jump);
      if (
        next === NO_CELL ||
        (successor[cell] !== NO_CELL && getPreviousPlayerRank(rank[next], playerCount) >= rank[cell])
      )
        continue;
      rank[cell] = getPreviousPlayerRank(rank[next], playerCount);
      successor[cell] = next;
    }
    trace?.set("rank", cell, rank[cell]);
    trace?.set("successor", cell, successor[cell]);
    trace?.step("settle", { cell, solvedCount: ++solvedCount });
  }

  const path: number[] = [];
  for (let cell = start; cell !== NO_CELL; cell = successor[cell]) path.push(cell);
  tracePathJumps(court, path, trace);
  const firstLandings = new Set(getJumpsFrom(start).map((jump) => getLandingCell(court, start, jump)));
  firstLandings.delete(NO_CELL);
  const firstJumpRanks = [...firstLandings].map((cell) => ({
    cell,
    place: getPreviousPlayerRank(rank[cell], playerCount),
  }));
  return { place: rank[start], path, worths: firstJumpRanks };
}
