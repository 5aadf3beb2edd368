export const NO_STICK = -1;

/**
 * An indexed binary min-heap of sticks, whose ranks change. A decrease moves a stick up, usually by no level at all.
 * An increase is applied only when the stick reaches the top, so most cost nothing.
 */
export class RankQueue {
  /** 1-based. */
  private readonly heap: Int32Array;
  private size = 0;
  /** Per stick: its index in `heap`, and the rank by which it is stored, which is Infinity if it is absent. */
  private readonly heapIndexes: Int32Array;
  private readonly ranks: Float64Array;
  private readonly getRank: (stick: number) => number;

  /** Ranks must be distinct. A stick of rank Infinity is never popped. */
  constructor(stickCount: number, getRank: (stick: number) => number) {
    this.heap = new Int32Array(stickCount + 1);
    this.heapIndexes = new Int32Array(stickCount);
    this.ranks = new Float64Array(stickCount).fill(Infinity);
    this.getRank = getRank;
  }

  /** Adds `stick`. Must be called again whenever its rank may have decreased. */
  updateStick(stick: number): void {
    const { heap, ranks } = this;
    const rank = this.getRank(stick);
    if (rank >= ranks[stick]) return;
    let index = ranks[stick] === Infinity ? ++this.size : this.heapIndexes[stick];
    ranks[stick] = rank;
    for (; index > 1 && rank < ranks[heap[index >> 1]]; index >>= 1) this.storeStick(heap[index >> 1], index);
    this.storeStick(stick, index);
  }

  /** Removes and returns the stick of lowest rank, or NO_STICK. */
  popStick(): number {
    const { heap, ranks } = this;
    while (this.size > 0) {
      const stick = heap[1];
      const [storedRank, rank] = [ranks[stick], this.getRank(stick)];
      ranks[stick] = rank === storedRank ? Infinity : rank;
      this.siftDown(ranks[stick] === Infinity ? heap[this.size--] : stick);
      if (rank === storedRank) return stick;
    }
    return NO_STICK;
  }

  /** Stores `stick` in the heap, whose root is vacant. */
  private siftDown(stick: number): void {
    const { heap, ranks, size } = this;
    let index = 1;
    for (let child = 2; child <= size; index = child, child *= 2) {
      if (child < size && ranks[heap[child + 1]] < ranks[heap[child]]) child++;
      if (ranks[stick] < ranks[heap[child]]) break;
      this.storeStick(heap[child], index);
    }
    this.storeStick(stick, index);
  }

  private storeStick(stick: number, index: number): void {
    this.heap[index] = stick;
    this.heapIndexes[stick] = index;
  }
}
