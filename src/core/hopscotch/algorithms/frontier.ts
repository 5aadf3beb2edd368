import type { Tracer } from "../../trace/tracer.ts";
import { type Court, NO_CELL } from "../court.ts";
import type { PathSteps } from "./path.ts";

export const UNVISITED = 0;
export const QUEUED = 1;
export const EXPANDED = 2;

export type FrontierTrack = "state" | "predecessor" | "cost";

export type FrontierSteps = PathSteps & {
  /** `cell` is expanded. The queue then occupies the indexes [`head`, `tail`). */
  visit: { cell: number; expandedCount: number; head: number; tail: number };
};

type FrontierTracer = Pick<Tracer<FrontierSteps, FrontierTrack>, "declareTrack" | "set">;

/** Per-cell state, predecessor and cost of a single-source graph search. */
export class Frontier {
  readonly state: Uint8Array;
  readonly predecessor: Int32Array;
  readonly cost: Float64Array;
  expandedCount = 0;
  private readonly trace?: FrontierTracer;

  constructor({ size }: Court, start: number, trace?: FrontierTracer) {
    this.state = new Uint8Array(size);
    this.predecessor = new Int32Array(size).fill(NO_CELL);
    this.cost = new Float64Array(size).fill(Number.POSITIVE_INFINITY);
    this.relaxCell(start, NO_CELL, 0);
    this.trace = trace;
    trace?.declareTrack("state", this.state);
    trace?.declareTrack("predecessor", this.predecessor);
    trace?.declareTrack("cost", this.cost);
  }

  relaxCell(cell: number, predecessor: number, cost: number): void {
    this.state[cell] = QUEUED;
    this.predecessor[cell] = predecessor;
    this.cost[cell] = cost;
    this.trace?.set("state", cell, QUEUED);
    this.trace?.set("predecessor", cell, predecessor);
    this.trace?.set("cost", cell, cost);
  }

  markExpanded(cell: number): void {
    this.state[cell] = EXPANDED;
    this.expandedCount++;
    this.trace?.set("state", cell, EXPANDED);
  }
}
