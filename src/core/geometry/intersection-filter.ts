import { APART, CROSS, classifyIntersection } from "./intersection.ts";
import { MIN_RELATIVE_CROSS_PRODUCT } from "./intersection-point.ts";
import { UNIT_ROUNDOFF } from "./orientation.ts";

/** The sticks that another stick meets, as parallel arrays. */
export interface IntersectionBuffer {
  sticks: Int32Array;
  /** CROSS until written. */
  kinds: Uint8Array;
  /** How far along the other stick they cross, in [0, 1]. NaN if the point needs `computeIntersectionPoint`. */
  fractions: Float64Array;
}

export const createIntersectionBuffer = (
  capacity: number,
  fractions: Float64Array = new Float64Array(capacity),
): IntersectionBuffer => ({ sticks: new Int32Array(capacity), kinds: new Uint8Array(capacity).fill(CROSS), fractions });

/**
 * Tests stick `a` (AB) against the first `candidateCount` `candidates` (CD). Writes those that it meets to `buffer` from
 * index `start`, and returns the end index. `buffer` needs room for all candidates and one more entry.
 * Floating point decides the clear cases, and `classifyIntersection` the others.
 */
export function filterIntersecting(
  endpoints: Float64Array,
  a: number,
  candidates: Int32Array,
  candidateCount: number,
  buffer: IntersectionBuffer,
  start: number,
): number {
  const { sticks, fractions } = buffer;
  const ax = endpoints[4 * a];
  const ay = endpoints[4 * a + 1];
  const abx = endpoints[4 * a + 2] - ax;
  const aby = endpoints[4 * a + 3] - ay;
  const magnitude = Math.abs(ax) + Math.abs(ay);
  // Padded for the product of two rounding errors, and for underflow.
  const spanAB = Math.abs(abx) + Math.abs(aby) + 16 * UNIT_ROUNDOFF * magnitude + 1e-140;
  const apartThreshold = 256 * UNIT_ROUNDOFF;
  const crossThreshold = -2 * MIN_RELATIVE_CROSS_PRODUCT;
  let end = start | 0;
  let clearCrossingCount = 0;
  let b = 0;
  let fraction = 0;
  let isKept = 0;
  for (let i = 0, count = candidateCount | 0; i < count; i++) {
    const candidate = candidates[i];
    const offset = candidate << 2;
    const cx = endpoints[offset];
    const cy = endpoints[offset | 1];
    const cdx = endpoints[offset | 2] - cx;
    const cdy = endpoints[offset | 3] - cy;
    // Branchless append, because the outcome is unpredictable: a disjoint pair is written, then overwritten. It lags by
    // one candidate, so that the loads above do not wait for a store whose index is still being computed.
    sticks[end] = b;
    fractions[end] = fraction;
    end = (end + isKept) | 0;

    // sideB is sideA − cross and sideD is sideC + cross, so either two differ in sign if |their sum| < |cross|. `gap` is
    // max(|sideA + sideB|, |sideC + sideD|) − |cross|, by max(|s|, |t|) = (|s + t| + |s − t|) / 2.
    const sideA = (cx - ax) * cdy - (cy - ay) * cdx;
    const sideC = abx * (cy - ay) - aby * (cx - ax);
    const cross = abx * cdy - aby * cdx;
    const gap = Math.abs(sideA + sideC) + Math.abs(sideA - sideC - cross) - Math.abs(cross);
    // Its error is below `apartThreshold` · `scale` if |AC| ≤ `span`. That holds if the sticks meet, so none is dropped.
    // It also follows from a clearly negative `gap`, so no crossing is invented.
    const span = spanAB + Math.abs(cdx) + Math.abs(cdy);
    const scale = span * (magnitude + span);
    const isClearCrossing = Number(gap < crossThreshold * scale);
    clearCrossingCount = (clearCrossingCount + isClearCrossing) | 0;
    isKept = Number(gap < apartThreshold * scale);
    // An unclear candidate is stored as its complement.
    b = candidate ^ (isClearCrossing - 1);
    fraction = sideA / cross;
  }
  sticks[end] = b;
  fractions[end] = fraction;
  end += isKept;
  // A separate loop, because a call inside the loop above would slow every pair.
  return end - start === clearCrossingCount ? end : classifyUnclear(endpoints, a, buffer, start, end);
}

/** Classifies the entries in [`start`, `end`) that are complemented, removes those apart, and returns the end. */
function classifyUnclear(
  endpoints: Float64Array,
  a: number,
  { sticks, kinds, fractions }: IntersectionBuffer,
  start: number,
  end: number,
): number {
  let newEnd = start;
  for (let i = start; i < end; i++) {
    const isClearCrossing = sticks[i] >= 0;
    const b = isClearCrossing ? sticks[i] : ~sticks[i];
    const kind = isClearCrossing ? CROSS : classifyIntersection(endpoints, a, b);
    if (kind === APART) continue;
    sticks[newEnd] = b;
    kinds[newEnd] = kind;
    fractions[newEnd] = fractions[i];
    if (!isClearCrossing) fractions[newEnd] = Number.NaN;
    newEnd++;
  }
  return newEnd;
}
