import { compareEndpoints, EventPoints } from "./event-points.ts";

export const NO_EVENT = -1;

/**
 * The sweep's priority queue: the endpoints, sorted once, merged with a binary heap of crossings. A stick has at most
 * one crossing queued, with its upper neighbor, so memory is O(n). Events are the point indexes of `EventPoints`.
 */
export class EventQueue {
  readonly points: EventPoints;
  poppedEndpointCount = 0;
  private readonly endpoints: Float64Array;
  private readonly sortedEndpoints: Int32Array;
  /** 1-based. */
  private readonly heap: Int32Array;
  private heapSize = 0;
  /** Per event, its index in `heap`, or 0. */
  private readonly heapIndexes: Int32Array;

  constructor(endpoints: Float64Array, sortedEndpoints: Int32Array) {
    const stickCount = endpoints.length / 4;
    this.endpoints = endpoints;
    this.points = new EventPoints(endpoints);
    this.sortedEndpoints = sortedEndpoints;
    this.heap = new Int32Array(stickCount + 1);
    this.heapIndexes = new Int32Array(3 * stickCount + 1);
  }

  /** The first event, or NO_EVENT. An endpoint precedes a crossing at the same point. */
  peekEvent(): number {
    if (this.poppedEndpointCount === this.sortedEndpoints.length) return NO_EVENT;
    const endpoint = this.sortedEndpoints[this.poppedEndpointCount];
    return this.heapSize > 0 && this.points.comparePoints(this.heap[1], endpoint) < 0 ? this.heap[1] : endpoint;
  }

  /** Removes and returns the first endpoint if it coincides with `endpoint`; otherwise returns NO_EVENT. */
  popEndpointAt(endpoint: number): number {
    const { sortedEndpoints, poppedEndpointCount: index } = this;
    if (index === sortedEndpoints.length || compareEndpoints(this.endpoints, sortedEndpoints[index], endpoint) !== 0)
      return NO_EVENT;
    return sortedEndpoints[this.poppedEndpointCount++];
  }

  /** The queued crossing of `stick` with its upper neighbor, or NO_EVENT. */
  getCrossing(stick: number): number {
    const event = this.points.endpointCount + stick;
    return this.heapIndexes[event] > 0 ? event : NO_EVENT;
  }

  /** `lower` must have no queued crossing. */
  addCrossing(lower: number, upper: number): void {
    this.siftEvent(this.points.setCrossing(lower, upper), ++this.heapSize);
  }

  /** Removes the queued crossing of `stick`. Returns false if there is none. */
  removeCrossing(stick: number): boolean {
    const event = this.getCrossing(stick);
    if (event === NO_EVENT) return false;
    const lastEvent = this.heap[this.heapSize--];
    if (lastEvent !== event) this.siftEvent(lastEvent, this.heapIndexes[event]);
    this.heapIndexes[event] = 0;
    return true;
  }

  /** Stores `event` in the heap, given a vacant `index`. Moving the vacancy to a leaf first halves the comparisons. */
  private siftEvent(event: number, index: number): void {
    const { heap, heapSize, points } = this;
    for (let child = 2 * index; child <= heapSize; index = child, child *= 2) {
      if (child < heapSize && points.comparePoints(heap[child + 1], heap[child]) < 0) child++;
      this.storeEvent(heap[child], index);
    }
    for (; index > 1 && points.comparePoints(event, heap[index >> 1]) < 0; index >>= 1)
      this.storeEvent(heap[index >> 1], index);
    this.storeEvent(event, index);
  }

  private storeEvent(event: number, index: number): void {
    this.heap[index] = event;
    this.heapIndexes[event] = index;
  }
}
