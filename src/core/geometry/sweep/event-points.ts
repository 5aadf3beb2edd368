import { scaleToIntegers } from "../exact.ts";
import { UNIT_ROUNDOFF } from "../orientation.ts";

// The sweep orders points by x, then by y. That tilts the line infinitesimally, so a vertical stick is no special case.
// Endpoint 2s is the start of stick s and 2s + 1 is its end; endpoint e is at offset 2e in `endpoints`.

export const compareEndpoints = (endpoints: Float64Array, first: number, second: number): number =>
  endpoints[2 * first] - endpoints[2 * second] || endpoints[2 * first + 1] - endpoints[2 * second + 1];

/** A copy of `endpoints` in which every stick starts at the endpoint that the sweep reaches first. */
export function normalizeStickDirections(endpoints: Float64Array): Float64Array {
  const oriented = endpoints.slice();
  for (let start = 0; start < endpoints.length / 2; start += 2) {
    if (compareEndpoints(endpoints, start, start + 1) <= 0) continue;
    for (let i = 0; i < 4; i++) oriented[2 * start + i] = endpoints[2 * start + (i ^ 2)];
  }
  return oriented;
}

const DIGIT_BITS = 10;

/** All endpoint indexes in sweep order; coincident ones by index. */
export function sortEndpoints(endpoints: Float64Array): Int32Array {
  const count = endpoints.length / 2;
  let minX = Infinity;
  let maxX = -Infinity;
  for (let endpoint = 0; endpoint < count; endpoint++) {
    minX = Math.min(minX, endpoints[2 * endpoint]);
    maxX = Math.max(maxX, endpoints[2 * endpoint]);
  }
  // A radix sort on quantized x, which leaves only the runs of equal keys to compare.
  const keyBits = (count < 2 ** 15 ? 2 : 3) * DIGIT_BITS;
  const maxKey = (1 << keyBits) - 1;
  const keys = new Int32Array(count);
  let sorted: Int32Array = new Int32Array(count);
  for (let endpoint = 0; endpoint < count; endpoint++) {
    keys[endpoint] = ((endpoints[2 * endpoint] - minX) / (maxX - minX)) * maxKey;
    sorted[endpoint] = endpoint;
  }
  for (let shift = 0; shift < keyBits; shift += DIGIT_BITS) sorted = sortByDigit(sorted, keys, shift);
  const compareIndexes = (first: number, second: number): number => compareEndpoints(endpoints, first, second);
  for (let start = 0, end = 1; start < count; start = end++) {
    while (end < count && keys[sorted[end]] === keys[sorted[start]]) end++;
    if (end - start > 2) sorted.subarray(start, end).sort(compareIndexes);
    else if (end - start === 2 && compareIndexes(sorted[start], sorted[start + 1]) > 0)
      [sorted[start], sorted[start + 1]] = [sorted[start + 1], sorted[start]];
  }
  return sorted;
}

/** A stable counting sort of `indexes` by the DIGIT_BITS bits of their `keys` from `shift` up. */
function sortByDigit(indexes: Int32Array, keys: Int32Array, shift: number): Int32Array {
  const mask = (1 << DIGIT_BITS) - 1;
  const starts = new Int32Array(mask + 2);
  for (let i = 0; i < keys.length; i++) starts[((keys[i] >> shift) & mask) + 1]++;
  for (let digit = 1; digit < starts.length; digit++) starts[digit] += starts[digit - 1];
  const sorted = new Int32Array(indexes.length);
  for (let i = 0; i < indexes.length; i++) sorted[starts[(keys[indexes[i]] >> shift) & mask]++] = indexes[i];
  return sorted;
}

/** The point (x / denominator, y / denominator), where denominator > 0. */
type RationalPoint = [x: bigint, y: bigint, denominator: bigint];

/**
 * The points of the sweep's events, compared exactly. Point e < 2n is endpoint e, and point 2n + s is the latest
 * crossing set for stick s.
 */
export class EventPoints {
  /** Per point: x, y and their error bounds. A bound of 0 means that the coordinate is one of the input's decimals. */
  private readonly estimates: Float64Array;
  /** Per stick, the other stick of its crossing. */
  private readonly otherSticks: Int32Array;
  /** Per point, computed only when its estimate is inconclusive. */
  private readonly rationalPoints: (RationalPoint | undefined)[];
  private readonly endpoints: Float64Array;
  readonly endpointCount: number;

  constructor(endpoints: Float64Array) {
    const stickCount = endpoints.length / 4;
    this.endpoints = endpoints;
    this.endpointCount = 2 * stickCount;
    this.otherSticks = new Int32Array(stickCount);
    this.rationalPoints = new Array(3 * stickCount);
    this.estimates = new Float64Array(12 * stickCount);
    for (let i = 0; i < endpoints.length; i++) this.estimates[2 * i - (i & 1)] = endpoints[i];
  }

  /** Stores the point where sticks `a` and `b` properly cross, and returns its index. */
  setCrossing(a: number, b: number): number {
    const { endpoints, estimates } = this;
    const point = this.endpointCount + a;
    this.otherSticks[a] = b;
    this.rationalPoints[point] = undefined;

    const ax = endpoints[4 * a];
    const ay = endpoints[4 * a + 1];
    const cx = endpoints[4 * b];
    const cy = endpoints[4 * b + 1];
    const abx = endpoints[4 * a + 2] - ax;
    const aby = endpoints[4 * a + 3] - ay;
    const cdx = endpoints[4 * b + 2] - cx;
    const cdy = endpoints[4 * b + 3] - cy;
    const denominator = abx * cdy - aby * cdx;
    const fraction = Math.max(0, Math.min(1, ((cx - ax) * cdy - (cy - ay) * cdx) / denominator || 0));

    // Both determinants have the error bound of `computeOrientationAt`, and the exact fraction is in [0, 1].
    const span = Math.abs(abx) + Math.abs(aby) + Math.abs(cdx) + Math.abs(cdy);
    const roundingError = 16 * UNIT_ROUNDOFF * (Math.abs(ax) + Math.abs(ay) + span);
    const fractionError = Math.min(1, (2 * roundingError * (span + roundingError)) / Math.abs(denominator));
    // A vertical stick gives x exactly, and a horizontal one gives y.
    estimates[4 * point] = cdx === 0 ? cx : ax + fraction * abx;
    estimates[4 * point + 1] = cdy === 0 ? cy : ay + fraction * aby;
    estimates[4 * point + 2] = abx === 0 || cdx === 0 ? 0 : fractionError * Math.abs(abx) + roundingError;
    estimates[4 * point + 3] = aby === 0 || cdy === 0 ? 0 : fractionError * Math.abs(aby) + roundingError;
    return point;
  }

  /** Negative if the sweep reaches point `first` before `second`, and 0 if they coincide. */
  comparePoints(first: number, second: number): number {
    return this.compareCoordinates(first, second, 0) || this.compareCoordinates(first, second, 1);
  }

  private compareCoordinates(first: number, second: number, axis: number): number {
    const { estimates } = this;
    const difference = estimates[4 * first + axis] - estimates[4 * second + axis];
    const errorBound = estimates[4 * first + 2 + axis] + estimates[4 * second + 2 + axis];
    if (Math.abs(difference) > errorBound) return difference < 0 ? -1 : 1;
    return errorBound === 0 ? 0 : this.compareExactly(first, second, axis);
  }

  private compareExactly(first: number, second: number, axis: number): number {
    const firstPoint = this.getRationalPoint(first);
    const secondPoint = this.getRationalPoint(second);
    const left = firstPoint[axis] * secondPoint[2];
    const right = secondPoint[axis] * firstPoint[2];
    return left === right ? 0 : left < right ? -1 : 1;
  }

  private getRationalPoint(point: number): RationalPoint {
    this.rationalPoints[point] ??= this.computeRationalPoint(point);
    return this.rationalPoints[point];
  }

  private computeRationalPoint(point: number): RationalPoint {
    const { endpoints, endpointCount } = this;
    if (point < endpointCount) {
      const { integers, power } = scaleToIntegers([endpoints[2 * point], endpoints[2 * point + 1]]);
      return [integers[0], integers[1], 10n ** BigInt(-power)];
    }
    const a = point - endpointCount;
    const b = this.otherSticks[a];
    const { integers, power } = scaleToIntegers(
      [0, 1, 2, 3, 4, 5, 6, 7].map((i) => endpoints[4 * (i < 4 ? a : b) + (i % 4)]),
    );
    const [ax, ay, bx, by, cx, cy, dx, dy] = integers;
    const denominator = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
    const numerator = (cx - ax) * (dy - cy) - (cy - ay) * (dx - cx);
    const sign = denominator < 0n ? -1n : 1n;
    return [
      sign * (ax * denominator + numerator * (bx - ax)),
      sign * (ay * denominator + numerator * (by - ay)),
      sign * denominator * 10n ** BigInt(-power),
    ];
  }
}
