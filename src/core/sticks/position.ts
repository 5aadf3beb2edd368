import type { Tracer } from "../trace/tracer.ts";
import type { Pile } from "./pile.ts";
import { findPinLookup } from "./pin-cache.ts";
import { createPinLookup, type PinLookup } from "./pin-graph.ts";
import { scanPinned, scanPinning } from "./pin-patch.ts";

export type PositionTrack = "isRemoved" | "inDegree";

export type PullSteps = {
  pull: { stick: number; points: number; isForced: number; pullCount: number; score: number };
};

type PositionTracer = Pick<Tracer<never, PositionTrack>, "declareTrack" | "set">;

/** The state of a pile, from a `Position` or from the tracks of a trace. */
export interface PileState {
  isRemoved: ArrayLike<number>;
  /** How many remaining sticks pin each stick. */
  inDegree: ArrayLike<number>;
}

export const isFree = ({ isRemoved, inDegree }: PileState, stick: number): boolean =>
  !isRemoved[stick] && inDegree[stick] === 0;

const sortRemainingSticks = (sticks: Int32Array, isRemoved: ArrayLike<number>): number[] =>
  Array.from(sticks.filter((stick) => !isRemoved[stick]).sort());

export const getPinningSticks = (pile: Pile, { isRemoved }: Pick<PileState, "isRemoved">, stick: number): number[] =>
  sortRemainingSticks(findPinLookup(pile)?.listPinning(stick) ?? scanPinning(pile, stick), isRemoved);

export const getPinnedSticks = (pile: Pile, { isRemoved }: Pick<PileState, "isRemoved">, stick: number): number[] =>
  sortRemainingSticks(findPinLookup(pile)?.listPinned(stick) ?? scanPinned(pile, stick), isRemoved);

/** Mutable pile state. A pull takes O(out-degree) time. */
export class Position implements PileState {
  readonly pile: Pile;
  readonly isRemoved: Uint8Array;
  readonly inDegree: Int32Array;
  remainingCount: number;
  private readonly pins: PinLookup;

  /** A solver must keep the default `pins`: patched pins have another order, which would change its trace. */
  constructor(pile: Pile, pulledSticks: readonly number[] = [], pins: PinLookup = createPinLookup(pile.getPinGraph())) {
    this.pins = pins;
    this.pile = pile;
    this.isRemoved = new Uint8Array(pile.count);
    this.inDegree = new Int32Array(pile.count);
    for (let stick = 0; stick < pile.count; stick++) this.inDegree[stick] = pins.getInDegree(stick);
    this.remainingCount = pile.count;
    for (const stick of pulledSticks) this.pullStick(stick);
  }

  clone(): Position {
    const pulledSticks = Array.from(this.isRemoved.keys()).filter((stick) => this.isRemoved[stick]);
    return new Position(this.pile, pulledSticks, this.pins);
  }

  declareTracks(trace: PositionTracer | undefined): void {
    trace?.declareTrack("isRemoved", this.isRemoved);
    trace?.declareTrack("inDegree", this.inDegree);
  }

  /**
   * Removes `stick` and returns its score (0 if it was pinned). Calls `onUnpin` for each remaining stick whose in-degree
   * it lowers to `maxInDegree` or less.
   */
  pullStick(stick: number, trace?: PositionTracer, onUnpin?: (stick: number) => void, maxInDegree = 0): number {
    const pinnedSticks = this.pins.listPinned(stick);
    const { isRemoved, inDegree } = this;
    isRemoved[stick] = 1;
    this.remainingCount--;
    trace?.set("isRemoved", stick, 1);
    for (let i = 0; i < pinnedSticks.length; i++) {
      const lower = pinnedSticks[i];
      // A branch on `isRemoved` alone would be unpredictable in a flat pile.
      const isRemaining = 1 - isRemoved[lower];
      const degree = inDegree[lower] - isRemaining;
      inDegree[lower] = degree;
      if (trace && isRemaining) trace.set("inDegree", lower, degree);
      if (isRemaining & Number(degree <= maxInDegree)) onUnpin?.(lower);
    }
    return inDegree[stick] === 0 ? this.pile.getValue(stick) : 0;
  }
}

/**
 * Returns a cycle in which each stick is pinned by the next; empty if a stick is free or none remains.
 * If no stick is free, every in-degree is positive, so following incoming edges must revisit a stick.
 */
export function findLockingCycle(pile: Pile, state: PileState): number[] {
  let stick = -1;
  for (let candidate = pile.count - 1; candidate >= 0; candidate--) {
    if (isFree(state, candidate)) return [];
    if (!state.isRemoved[candidate]) stick = candidate;
  }
  if (stick < 0) return [];
  const visitOrder = new Map<number, number>();
  while (!visitOrder.has(stick)) {
    visitOrder.set(stick, visitOrder.size);
    const pinningSticks = getPinningSticks(pile, state, stick);
    // Choosing the most recently visited stick gives the shortest cycle on this path.
    stick = pinningSticks.reduce((best, next) =>
      (visitOrder.get(next) ?? -1) > (visitOrder.get(best) ?? -1) ? next : best,
    );
  }
  return [...visitOrder.keys()].slice(visitOrder.get(stick));
}
