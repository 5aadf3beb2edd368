import { CROSS, classifyIntersection } from "../../../geometry/intersection.ts";
import type { CrossingPairs, TestStep } from "../../../geometry/intersection-collector.ts";
import { computeOrientationAt } from "../../../geometry/orientation.ts";
import { compareEndpoints, normalizeStickDirections, sortEndpoints } from "../../../geometry/sweep/event-points.ts";
import { EventQueue, NO_EVENT } from "../../../geometry/sweep/event-queue.ts";
import { PairList } from "../../../geometry/sweep/pair-list.ts";
import { renumberByStart, type SortedPile } from "../../../geometry/sweep/renumber.ts";
import { type StatusTrack, SweepStatus } from "../../../geometry/sweep/status.ts";
import { translateToOrigin } from "../../../geometry/translation.ts";
import type { Tracer } from "../../../trace/tracer.ts";

/** In the fields, the stick index n stands for no stick. */
export type SweepSteps = TestStep & {
  /** The line moves to `event`, which `stickCount` sticks contain. For a crossing, `a` and `b` are two of them. */
  advance: { event: number; a: number; b: number; stickCount: number };
  /** The `pairCount` pairs from index `firstPair` of the answer meet at the event. */
  report: { firstPair: number; pairCount: number };
  /** The later crossing of the neighbors `a` and `b` leaves the queue. */
  cancel: { a: number; b: number };
  remove: { stick: number };
  /** The `stickCount` sticks from `lowest` up have reversed their order. */
  reverse: { lowest: number; stickCount: number };
  insert: { stick: number; below: number; above: number };
};

/** `phase` and `isQueued` (its crossing with its upper neighbor) are per stick; `counts` is indexed by COUNT_INDEXES. */
export type SweepTrack = StatusTrack | "phase" | "isQueued" | "counts";
export const PHASES = { waiting: 0, active: 1, finished: 2 } as const;
export const COUNT_INDEXES = { tests: 0, crossings: 1, poppedEndpoints: 2 } as const;

/** Bentley–Ottmann: finds all intersecting pairs in O((n + k) log n) time, listed in the order of the sweep. */
export function sweepCrossings(pileEndpoints: Float64Array, trace?: Tracer<SweepSteps, SweepTrack>): CrossingPairs {
  const endpoints = normalizeStickDirections(translateToOrigin(pileEndpoints).endpoints);
  const sortedPile = { endpoints, sortedEndpoints: sortEndpoints(endpoints) };
  // Renumbering changes no event, but a trace must name the sticks as the board does.
  const pile = trace ? sortedPile : renumberByStart(sortedPile);
  const sweep = new Sweep(pile, trace);
  for (let event = sweep.queue.peekEvent(); event !== NO_EVENT; event = sweep.queue.peekEvent())
    sweep.handleEvent(event);
  return sweep.pairs.buildPairs(pile);
}

class Sweep {
  readonly queue: EventQueue;
  readonly pairs = new PairList();
  private readonly status: SweepStatus;
  private readonly endpoints: Float64Array;
  private readonly trace?: Tracer<SweepSteps, SweepTrack>;
  private testCount = 0;

  constructor({ endpoints, sortedEndpoints }: SortedPile, trace?: Tracer<SweepSteps, SweepTrack>) {
    const stickCount = endpoints.length / 4;
    this.endpoints = endpoints;
    this.trace = trace;
    this.queue = new EventQueue(endpoints, sortedEndpoints);
    this.status = new SweepStatus(stickCount, trace);
    trace?.declareTrack("phase", new Uint8Array(stickCount));
    trace?.declareTrack("isQueued", new Uint8Array(stickCount));
    trace?.declareTrack("counts", [0, 0, 0]);
  }

  /** Handles all sticks that contain the point of `event` at once, however many there are. */
  handleEvent(event: number): void {
    const { queue, status, trace } = this;
    const isEndpoint = event < queue.points.endpointCount;
    const below = isEndpoint ? this.findStickBelowEndpoint(event) : this.findStickBelowCrossing(event);
    const arriving = isEndpoint ? this.listSticksAtEndpoint(event, below) : this.listSticksAtCrossing(event, below);
    const starting = isEndpoint ? this.popStartingSticks(event) : [];
    const highest = arriving.length > 0 ? arriving[arriving.length - 1] : below;
    const above = status.getStickAbove(highest);
    for (let i = 0; i < arriving.length - 1; i++) this.removeCrossing(arriving[i]);
    const stickCount = arriving.length + starting.length;
    trace?.step("advance", {
      event,
      a: isEndpoint ? event >> 1 : arriving[0],
      b: isEndpoint ? status.sentinel : highest,
      stickCount,
    });

    if (stickCount > 1) this.reportPairs(arriving, starting);
    if (this.removeCrossing(below)) trace?.step("cancel", { a: below, b: status.getStickAbove(below) });
    if (highest !== below && this.removeCrossing(highest)) trace?.step("cancel", { a: highest, b: above });

    if (arriving.length > 0) this.reverseSticks(isEndpoint ? this.removeEndingSticks(arriving, event) : arriving);
    if (starting.length > 0) this.insertSticks(starting, below, above);

    // The sticks that leave the point diverge, so only the outermost two have new neighbors to test.
    const lowest = status.getStickAbove(below);
    this.testNeighbors(below, lowest);
    if (lowest !== above) this.testNeighbors(status.getStickBelow(above), above);
  }

  /** 1 if `endpoint` is above the line of `stick`, −1 if below, 0 if on it. */
  private getSide(stick: number, endpoint: number): number {
    return endpoint >> 1 === stick ? 0 : computeOrientationAt(this.endpoints, stick, 2 * endpoint);
  }

  /** `stick` must be in the status. It then spans the x of `endpoint`, so y alone decides unless it spans that too. */
  private isStickBelow(stick: number, endpoint: number): boolean {
    const { endpoints } = this;
    const isStartLower = endpoints[4 * stick + 1] < endpoints[2 * endpoint + 1];
    const isEndLower = endpoints[4 * stick + 3] < endpoints[2 * endpoint + 1];
    return isStartLower === isEndLower ? isStartLower : this.getSide(stick, endpoint) > 0;
  }

  private isEndAt(stick: number, endpoint: number): boolean {
    return compareEndpoints(this.endpoints, 2 * stick + 1, endpoint) === 0;
  }

  private isZeroLength(stick: number): boolean {
    return this.isEndAt(stick, 2 * stick);
  }

  /** Orders sticks that start at one point from bottom to top, with those of zero length last. */
  private compareSlopes(a: number, b: number): number {
    return this.getSide(b, 2 * a + 1) || Number(this.isZeroLength(a)) - Number(this.isZeroLength(b));
  }

  private areCollinear(a: number, b: number): boolean {
    return this.getSide(a, 2 * b) === 0 && this.getSide(a, 2 * b + 1) === 0;
  }

  /** Whether the neighbors `lower` and `upper` both contain the crossing `event`, given that one of them does. */
  private doNeighborsShareCrossing(lower: number, upper: number, event: number): boolean {
    const { queue, status } = this;
    if (lower === status.sentinel || upper === status.sentinel) return false;
    const crossing = queue.getCrossing(lower);
    if (crossing === NO_EVENT) return this.areCollinear(lower, upper);
    return crossing === event || queue.points.comparePoints(crossing, event) === 0;
  }

  /** A start needs a search. An end belongs to a stick of the status, because a zero-length stick's start comes first. */
  private findStickBelowEndpoint(endpoint: number): number {
    const { status } = this;
    if (endpoint % 2 === 0) return status.findHighestStick((stick) => this.isStickBelow(stick, endpoint));
    let below = status.getStickBelow(endpoint >> 1);
    while (below !== status.sentinel && this.getSide(below, endpoint) === 0) below = status.getStickBelow(below);
    return below;
  }

  private findStickBelowCrossing(event: number): number {
    for (let upper = event - this.queue.points.endpointCount; ;) {
      const lower = this.status.getStickBelow(upper);
      if (!this.doNeighborsShareCrossing(lower, upper, event)) return lower;
      upper = lower;
    }
  }

  /** The sticks of the status that contain the crossing `event`, from `below` up. */
  private listSticksAtCrossing(event: number, below: number): number[] {
    const sticks: number[] = [];
    for (let lower = this.status.getStickAbove(below); ;) {
      sticks.push(lower);
      const upper = this.status.getStickAbove(lower);
      if (!this.doNeighborsShareCrossing(lower, upper, event)) return sticks;
      lower = upper;
    }
  }

  /** The sticks of the status that contain `endpoint`, from `below` up. */
  private listSticksAtEndpoint(endpoint: number, below: number): number[] {
    const { status } = this;
    const sticks: number[] = [];
    let stick = status.getStickAbove(below);
    for (; stick !== status.sentinel && this.getSide(stick, endpoint) === 0; stick = status.getStickAbove(stick))
      sticks.push(stick);
    return sticks;
  }

  /** Pops every endpoint that coincides with `event`, and returns the sticks that start there. */
  private popStartingSticks(event: number): number[] {
    const { queue, trace } = this;
    const sticks: number[] = [];
    for (let endpoint = queue.popEndpointAt(event); endpoint !== NO_EVENT; endpoint = queue.popEndpointAt(event)) {
      if (endpoint % 2 === 1) continue;
      sticks.push(endpoint >> 1);
      // A zero-length stick never enters the status.
      if (trace && this.isZeroLength(endpoint >> 1)) trace.set("phase", endpoint >> 1, PHASES.finished);
    }
    trace?.set("counts", COUNT_INDEXES.poppedEndpoints, queue.poppedEndpointCount);
    trace?.reportProgress(queue.poppedEndpointCount / queue.points.endpointCount);
    return sticks;
  }

  /** Reports each pair at its first common point: collinear `arriving` sticks, which are consecutive, met earlier. */
  private reportPairs(arriving: number[], starting: number[]): void {
    const { pairs, trace } = this;
    const firstPair = pairs.count;
    for (let i = 1, collinearStart = 0; i < arriving.length; i++) {
      if (!this.areCollinear(arriving[i - 1], arriving[i])) collinearStart = i;
      for (let j = 0; j < collinearStart; j++) pairs.addPair(arriving[i], arriving[j]);
    }
    for (let i = 0; i < starting.length; i++) {
      for (const stick of arriving) pairs.addPair(starting[i], stick);
      for (let j = 0; j < i; j++) pairs.addPair(starting[i], starting[j]);
    }
    if (pairs.count === firstPair) return;
    trace?.set("counts", COUNT_INDEXES.crossings, pairs.count);
    trace?.step("report", { firstPair, pairCount: pairs.count - firstPair });
  }

  /** Removes the `sticks` that end at `endpoint` from the status, and returns the others. */
  private removeEndingSticks(sticks: number[], endpoint: number): number[] {
    const continuing: number[] = [];
    for (const stick of sticks) {
      if (this.isEndAt(stick, endpoint)) {
        this.status.removeStick(stick);
        this.trace?.set("phase", stick, PHASES.finished);
        this.trace?.step("remove", { stick });
      } else continuing.push(stick);
    }
    return continuing;
  }

  private reverseSticks(sticks: number[]): void {
    if (sticks.length < 2) return;
    for (let i = 0, j = sticks.length - 1; i < j; i++, j--) this.status.swapSticks(sticks[i], sticks[j]);
    this.trace?.step("reverse", { lowest: sticks[sticks.length - 1], stickCount: sticks.length });
  }

  /** Merges `sticks`, which start at one point, by slope into the sticks through it, between `below` and `above`. */
  private insertSticks(sticks: number[], below: number, above: number): void {
    const { status, trace } = this;
    if (sticks.length > 1) sticks.sort((a, b) => this.compareSlopes(a, b));
    for (const stick of sticks) {
      if (this.isZeroLength(stick)) continue;
      let next = status.getStickAbove(below);
      for (; next !== above && this.getSide(next, 2 * stick + 1) > 0; next = status.getStickAbove(next)) below = next;
      status.insertStick(stick, below);
      trace?.set("phase", stick, PHASES.active);
      trace?.step("insert", { stick, below, above: next });
      below = stick;
    }
  }

  /** Queues a proper crossing ahead of the line. A touch or an overlap begins at an endpoint, which is already queued. */
  private testNeighbors(lower: number, upper: number): void {
    const { status, trace } = this;
    if (lower === status.sentinel || upper === status.sentinel) return;
    const kind = classifyIntersection(this.endpoints, lower, upper);
    if (kind === CROSS && this.getSide(lower, 2 * upper + 1) < 0) {
      this.queue.addCrossing(lower, upper);
      trace?.set("isQueued", lower, 1);
    }
    this.testCount++;
    trace?.set("counts", COUNT_INDEXES.tests, this.testCount);
    trace?.step("test", {
      a: Math.min(lower, upper),
      b: Math.max(lower, upper),
      kind,
      testCount: this.testCount,
      crossingCount: this.pairs.count,
    });
  }

  private removeCrossing(stick: number): boolean {
    const wasQueued = this.queue.removeCrossing(stick);
    if (wasQueued) this.trace?.set("isQueued", stick, 0);
    return wasQueued;
  }
}
