import type { Tracer } from "../../../trace/tracer.ts";
import { type Court, type Jump, OPEN } from "../../court.ts";

export const WAYS_MODULUS = 1_000_000_007;

export type WaysSteps = { settle: { cell: number; solvedCount: number; additionCount: number } };
export type WaysTrack = "ways" | "isReduced";

export interface WaysAnswer {
  /** The number of paths to Finish, modulo `WAYS_MODULUS`. */
  ways: number;
  /** Whether the exact count is at least `WAYS_MODULUS`. If so, 0 `ways` does not imply that no path exists. */
  isReduced: boolean;
}

/** One jump per offset. Jumps that differ only in energy give the same sequence of cells. */
export const getDistinctJumps = ({ jumps }: Court): Jump[] => [
  ...new Map(jumps.map((jump) => [`${jump.rowOffset},${jump.colOffset}`, jump])).values(),
];

/** Counts the paths in a DAG, O(cells × jumps). Jumps go right or down, so cell order is a topological order. */
export function countWays(court: Court, start: number, trace?: Tracer<WaysSteps, WaysTrack>): WaysAnswer {
  const { cols, finish, cellTypes } = court;
  const jumps = getDistinctJumps(court);
  const ways = new Int32Array(court.size);
  const isReduced = new Uint8Array(court.size);
  ways[start] = 1;
  trace?.declareTrack("ways", ways);
  trace?.declareTrack("isReduced", isReduced);

  for (let cell = start + 1, solvedCount = 0, additionCount = 0; cell <= finish; cell++) {
    if (cellTypes[cell] !== OPEN) continue;
    const col = cell % cols;
    let sum = 0;
    for (const { colOffset, cellOffset } of jumps) {
      if (colOffset > col || cellOffset > cell) continue;
      additionCount++;
      sum += ways[cell - cellOffset];
      isReduced[cell] |= isReduced[cell - cellOffset];
    }
    if (sum >= WAYS_MODULUS) isReduced[cell] = 1;
    ways[cell] = sum % WAYS_MODULUS;
    trace?.set("ways", cell, ways[cell]);
    trace?.set("isReduced", cell, isReduced[cell]);
    trace?.step("settle", { cell, solvedCount: ++solvedCount, additionCount });
  }
  return { ways: ways[finish], isReduced: isReduced[finish] === 1 };
}
