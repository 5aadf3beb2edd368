import FlatQueue from "flatqueue";
import { NO_CELL } from "../../court.ts";

/**
 * A monotone priority queue of cells, first in, first out among equal energies. Each bucket is a circular doubly linked
 * list, so that a cell moves to a cheaper bucket in O(1) time and is never stored twice.
 */
export class BucketQueue {
  /** Indexed by cell, followed by one sentinel per bucket. A node that is in no list links to itself. */
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private readonly cellCount: number;
  private readonly bucketCount: number;
  /** Min-heap of the energies of the buckets in use. Avoids scanning empty buckets when jump energies are large. */
  private readonly energies = new FlatQueue<number>();
  private readonly isBucketInUse: Uint8Array;

  /** Queued energies must exceed the minimum by at most `maxSpread`, so that the buckets form a ring buffer. */
  constructor(cellCount: number, maxSpread: number) {
    this.cellCount = cellCount;
    this.bucketCount = maxSpread + 1;
    this.next = new Int32Array(cellCount + this.bucketCount);
    for (let node = 0; node < this.next.length; node++) this.next[node] = node;
    this.previous = this.next.slice();
    this.isBucketInUse = new Uint8Array(this.bucketCount);
  }

  /** Appends `cell` to the bucket of `energy`, and removes it from its former bucket. */
  enqueueCell(cell: number, energy: number): void {
    const { next, previous } = this;
    const bucket = energy % this.bucketCount;
    const sentinel = this.cellCount + bucket;
    this.unlinkCell(cell);
    previous[cell] = previous[sentinel];
    next[cell] = sentinel;
    next[previous[sentinel]] = cell;
    previous[sentinel] = cell;
    if (!this.isBucketInUse[bucket]) this.energies.push(energy, energy);
    this.isBucketInUse[bucket] = 1;
  }

  /** Removes the first cell of the lowest bucket. Returns NO_CELL if the queue is empty. */
  dequeueCell(): number {
    while (this.energies.length > 0) {
      const bucket = (this.energies.peek() as number) % this.bucketCount;
      const node = this.next[this.cellCount + bucket];
      if (node < this.cellCount) {
        this.unlinkCell(node);
        return node;
      }
      this.isBucketInUse[bucket] = 0;
      this.energies.pop();
    }
    return NO_CELL;
  }

  private unlinkCell(cell: number): void {
    const { next, previous } = this;
    next[previous[cell]] = next[cell];
    previous[next[cell]] = previous[cell];
    next[cell] = previous[cell] = cell;
  }
}
