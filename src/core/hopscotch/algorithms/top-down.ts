import { type Tracer, traceLeaf } from "../../trace/tracer.ts";
import { type Court, getJumpEnergy, type Jump, NO_CELL, OPEN } from "../court.ts";
import type { DpSteps, DpTrack, EnergyAnswer } from "./dp/solve.ts";
import { reconstructPath } from "./path.ts";

/** A call of f(`cell`) from f(`caller`); `caller` is NO_CELL for the root. `callOrdinal` is 1 for a cell's first call. */
export type CallFields = { cell: number; caller: number; callOrdinal: number };

/** `settle` is the return of a call that `call` began. */
export type TopDownSteps = DpSteps & {
  call: CallFields;
  /** `cell` is the start, so the call returns 0. */
  baseCase: CallFields;
  /** The call returns the value in the table. */
  tableHit: CallFields;
};

/** `callCounts` and `states` are per cell. */
export type TopDownTrack = DpTrack | "callCounts" | "states" | "stats";

/** Values of the `states` track; 0 is a cell that was never called. */
export const ON_STACK = 1;
export const SOLVED = 2;

/** Indexes into the `stats` track. A repeat is a call for a cell that was called before. */
export const STAT_INDEX = { callCount: 0, repeatCount: 1, depth: 2 } as const;

export interface TopDownAnswer extends EnergyAnswer {
  calls: number;
}

const MAX_TRACE_STEPS = 50_000;

/**
 * The cell from which `jump` lands on `cell`; NO_CELL unless it is open and neither above nor to the left of `start`.
 */
export function getSourceCell({ cols, cellTypes }: Court, start: number, cell: number, jump: Jump): number {
  const from = cell - jump.cellOffset;
  return from >= start && (cell % cols) - jump.colOffset >= start % cols && cellTypes[from] === OPEN ? from : NO_CELL;
}

/**
 * Evaluates the recurrence of `findMinEnergyPath` from Finish. The call stack is explicit, as a lane is deeper than an
 * engine's. A cell is on the stack at most once, so its frame is its entry in each array.
 */
export function solveTopDown(
  court: Court,
  start: number,
  usesTable: boolean,
  trace?: Tracer<TopDownSteps, TopDownTrack>,
): TopDownAnswer {
  const { size, finish, jumps } = court;
  const energy = new Float64Array(size).fill(Infinity);
  const predecessor = new Int32Array(size).fill(NO_CELL);
  const callCounts = new Uint32Array(size);
  const jumpIndexes = new Uint16Array(size);
  const stack = new Int32Array(size);
  let [depth, callCount, repeatCount, solvedCount, relaxationCount] = [0, 0, 0, 0, 0];
  trace?.declareTrack("energy", energy);
  trace?.declareTrack("predecessor", predecessor);
  trace?.declareTrack("callCounts", callCounts);
  trace?.declareTrack("states", callCounts);
  trace?.declareTrack("stats", [0, 0, 0]);
  trace?.limitSteps(MAX_TRACE_STEPS);

  function traceResult(cell: number): void {
    trace?.set("energy", cell, energy[cell]);
    trace?.set("predecessor", cell, predecessor[cell]);
    trace?.set("states", cell, SOLVED);
  }

  /** Relaxes the pending jump of the top frame with the value that f(`from`) returned. */
  function relaxPendingJump(from: number): void {
    if (depth === 0) return;
    const cell = stack[depth - 1];
    const total = energy[from] + getJumpEnergy(court, jumps[jumpIndexes[cell] - 1], from, cell);
    relaxationCount++;
    // `jumps` is sorted by length, so the strict comparison breaks ties in favor of the shortest jump.
    if (total >= energy[cell]) return;
    energy[cell] = total;
    predecessor[cell] = from;
  }

  function beginCall(cell: number, caller: number): void {
    const callOrdinal = ++callCounts[cell];
    callCount++;
    if (callOrdinal > 1) repeatCount++;
    trace?.set("callCounts", cell, callOrdinal);
    trace?.set("stats", STAT_INDEX.callCount, callCount);
    trace?.set("stats", STAT_INDEX.repeatCount, repeatCount);
    const isTableHit = usesTable && callOrdinal > 1;
    if (isTableHit || cell === start) {
      if (!isTableHit) {
        energy[cell] = 0;
        traceResult(cell);
      }
      trace?.step(isTableHit ? "tableHit" : "baseCase", { cell, caller, callOrdinal });
      traceLeaf(trace, energy[cell]);
      relaxPendingJump(cell);
      return;
    }
    energy[cell] = Infinity;
    jumpIndexes[cell] = 0;
    stack[depth++] = cell;
    trace?.set("states", cell, ON_STACK);
    trace?.set("stats", STAT_INDEX.depth, depth);
    trace?.step("call", { cell, caller, callOrdinal });
    trace?.enterNode();
  }

  beginCall(finish, NO_CELL);
  while (depth > 0) {
    const cell = stack[depth - 1];
    if (jumpIndexes[cell] < jumps.length) {
      const from = getSourceCell(court, start, cell, jumps[jumpIndexes[cell]++]);
      if (from !== NO_CELL) beginCall(from, cell);
      continue;
    }
    depth--;
    solvedCount++;
    if (depth === 0) trace?.liftStepLimit();
    traceResult(cell);
    trace?.set("stats", STAT_INDEX.depth, depth);
    trace?.step("settle", { cell, solvedCount, relaxationCount });
    trace?.exitNode(energy[cell]);
    relaxPendingJump(cell);
  }

  if (energy[finish] === Infinity) return { energy: null, path: [], calls: callCount };
  return { energy: energy[finish], path: reconstructPath(court, start, predecessor, trace), calls: callCount };
}
