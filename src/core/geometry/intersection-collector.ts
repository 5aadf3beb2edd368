import { LimitError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { formatNumber } from "../text/text.ts";
import type { Tracer } from "../trace/tracer.ts";
import type { OrderedPile } from "./grid/order.ts";
import { APART } from "./intersection.ts";
import { createIntersectionBuffer, filterIntersecting, type IntersectionBuffer } from "./intersection-filter.ts";
import { computeIntersectionPoint } from "./intersection-point.ts";

/** All intersecting pairs of sticks, as column arrays of `count` entries, with a < b. */
export interface CrossingPairs {
  count: number;
  a: Int32Array;
  b: Int32Array;
  kind: Uint8Array;
}

/** The pairs with their intersection points, which take twice the memory of the pairs. */
export interface Crossings extends CrossingPairs {
  x: Float64Array;
  y: Float64Array;
}

export type TestStep = {
  /** One pair is tested. `kind` indexes `INTERSECTION_KINDS`, and the counts include this test. */
  test: { a: number; b: number; kind: number; testCount: number; crossingCount: number };
};

/** The length that chunks grow to, unless one stick's candidates need more. */
const CHUNK_LENGTH = 2 ** 14;

/** Consecutive pairs, in runs that share a stick a. */
interface Chunk extends IntersectionBuffer {
  /** The index of its first pair among all pairs. */
  firstPair: number;
  length: number;
}

/**
 * Tests pairs of sticks and buffers those that intersect, in chunks, so that growing copies nothing. The result's arrays
 * are allocated only after the count is known to be within `LIMITS.crossings`.
 */
export class IntersectionCollector {
  count = 0;
  testCount = 0;
  private readonly chunks: Chunk[] = [];
  /** The run of stick a is the pairs from `runOffsets[a]` up to `runOffsets[a + 1]`. */
  private readonly runOffsets: Int32Array;
  private readonly pile: OrderedPile;
  private readonly keepsFractions: boolean;
  private readonly trace?: Pick<Tracer<TestStep>, "step">;

  /** Only `buildCrossings` needs `keepsFractions`, which more than doubles the memory. */
  constructor(pile: OrderedPile, keepsFractions: boolean, trace?: Pick<Tracer<TestStep>, "step">) {
    this.pile = pile;
    this.keepsFractions = keepsFractions;
    this.trace = trace;
    this.runOffsets = new Int32Array(pile.endpoints.length / 4 + 1);
    this.startChunk(1);
  }

  /**
   * Tests stick `a` against the first `candidateCount` `candidates`, all of higher index, and stores the intersecting
   * pairs. Call once for every stick, in ascending order.
   */
  testCandidates(a: number, candidates: Int32Array, candidateCount: number): void {
    let chunk = this.chunks[this.chunks.length - 1];
    if (chunk.length + candidateCount >= chunk.sticks.length) chunk = this.startChunk(candidateCount + 1);
    const start = chunk.length;
    chunk.length = filterIntersecting(this.pile.endpoints, a, candidates, candidateCount, chunk, start);
    if (this.trace) this.tracePairTests(a, candidates, candidateCount, chunk, start);
    this.count += chunk.length - start;
    this.testCount += candidateCount;
    this.runOffsets[a + 1] = this.count;
    if (this.count > LIMITS.crossings) throw createCrossingLimitError();
  }

  private startChunk(minCapacity: number): Chunk {
    const capacity = minCapacity + Math.min(this.count + this.runOffsets.length, CHUNK_LENGTH);
    const previous = this.chunks.at(-1)?.fractions;
    const isReusable = !this.keepsFractions && previous && previous.length >= capacity;
    const { sticks, kinds, fractions } = createIntersectionBuffer(capacity, isReusable ? previous : undefined);
    const chunk = { sticks, kinds, fractions, firstPair: this.count, length: 0 };
    this.chunks.push(chunk);
    return chunk;
  }

  /** Emits one step per tested pair. A separate loop, so that untraced runs have no overhead. */
  private tracePairTests(a: number, candidates: Int32Array, candidateCount: number, chunk: Chunk, start: number): void {
    const { originalIndexes } = this.pile;
    for (let i = 0, end = start; i < candidateCount; i++) {
      const b = candidates[i];
      const kind = end < chunk.length && chunk.sticks[end] === b ? chunk.kinds[end++] : APART;
      this.trace?.step("test", {
        a: originalIndexes?.[a] ?? a,
        b: originalIndexes?.[b] ?? b,
        kind,
        testCount: this.testCount + i + 1,
        crossingCount: chunk.firstPair + end,
      });
    }
  }

  buildPairs(): CrossingPairs {
    return restoreIndexes(this.concatenateChunks(), this.pile);
  }

  buildCrossings(): Crossings {
    const { count } = this;
    const crossings = { ...this.concatenateChunks(), x: new Float64Array(count), y: new Float64Array(count) };
    for (const chunk of this.chunks) writePoints(this.pile.endpoints, this.runOffsets, chunk, crossings);
    return restoreIndexes(crossings, this.pile);
  }

  private concatenateChunks(): CrossingPairs {
    const { count, runOffsets } = this;
    const [a, b, kind] = [new Int32Array(count), new Int32Array(count), new Uint8Array(count)];
    for (let stick = 0; stick < runOffsets.length - 1; stick++) {
      const start = runOffsets[stick];
      const end = runOffsets[stick + 1];
      // A call to `fill` costs as much as a few dozen stores.
      if (end - start > 32) a.fill(stick, start, end);
      else for (let i = start; i < end; i++) a[i] = stick;
    }
    for (const { sticks, kinds, firstPair, length } of this.chunks) {
      b.set(sticks.subarray(0, length), firstPair);
      kind.set(kinds.subarray(0, length), firstPair);
    }
    return { count, a, b, kind };
  }
}

/** Writes `x` and `y` for the pairs of `chunk`. */
function writePoints(
  endpoints: Float64Array,
  runOffsets: Int32Array,
  { fractions, firstPair, length }: Chunk,
  { a, b, kind, x, y }: Crossings,
): void {
  let fractionSum = 0;
  for (let pair = firstPair | 0; pair < firstPair + length;) {
    const stick = a[pair];
    const ax = endpoints[4 * stick];
    const ay = endpoints[4 * stick + 1];
    const abx = endpoints[4 * stick + 2] - ax;
    const aby = endpoints[4 * stick + 3] - ay;
    for (const end = runOffsets[stick + 1]; pair < end; pair++) {
      const fraction = fractions[(pair - firstPair) | 0];
      x[pair] = ax + fraction * abx;
      y[pair] = ay + fraction * aby;
      fractionSum += fraction;
    }
  }
  if (!Number.isNaN(fractionSum)) return;
  for (let pair = firstPair; pair < firstPair + length; pair++) {
    if (!Number.isNaN(fractions[pair - firstPair])) continue;
    const point = computeIntersectionPoint(endpoints, a[pair], b[pair], kind[pair]);
    x[pair] = point[0];
    y[pair] = point[1];
  }
}

/** Renumbers the sticks of `pairs` in place, to their indexes before reordering. */
function restoreIndexes<Pairs extends CrossingPairs>(pairs: Pairs, { originalIndexes }: OrderedPile): Pairs {
  if (!originalIndexes) return pairs;
  const { a, b } = pairs;
  for (let i = 0; i < a.length; i++) {
    const first = originalIndexes[a[i]];
    const second = originalIndexes[b[i]];
    // Branchless swap, so that a < b.
    const swapDelta = (second - first) & ((second - first) >> 31);
    a[i] = first + swapDelta;
    b[i] = second - swapDelta;
  }
  return pairs;
}

export function createCrossingLimitError(): LimitError {
  const limit = formatNumber(LIMITS.crossings);
  return new LimitError(
    `This pile has more than ${limit} crossings, the most that can be listed. Try a larger table, fewer sticks, or the algorithm "top", which finds the free sticks without listing crossings.`,
    `棍堆的交点超过了 ${limit} 个的上限，无法全部列出。请加大桌面、减少棍，或改用算法“top”：它不列交点就能找出可抽的棍。`,
  );
}
