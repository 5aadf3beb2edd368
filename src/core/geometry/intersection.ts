import { computeFloatDeterminant, computeOrientationAt } from "./orientation.ts";
import { translatePair } from "./translation.ts";

// `endpoints` holds x1, y1, x2, y2 per stick. Stick `a` is segment AB, and stick `b` is segment CD.

export const APART = 0;
export const CROSS = 1;
export const TOUCH = 2;
export const OVERLAP = 3;
export const INTERSECTION_KINDS = ["apart", "cross", "touch", "overlap"] as const;

/** Classifies sticks `a` and `b` exactly as APART, CROSS, TOUCH or OVERLAP. */
export function classifyIntersection(endpoints: Float64Array, a: number, b: number): number {
  if (areIntervalsDisjoint(endpoints, 4 * a, 4 * b) | areIntervalsDisjoint(endpoints, 4 * a + 1, 4 * b + 1))
    return APART;

  const translated = isDistantStick(endpoints, a) && translatePair(endpoints, a, b);
  if (translated) return classifyIntersection(translated.endpoints, 0, 1);

  const sideC = computeOrientationAt(endpoints, a, 4 * b);
  const sideD = computeOrientationAt(endpoints, a, 4 * b + 2);
  if (sideC === sideD && sideC !== 0) return APART;
  // Collinear segments overlap if and only if their projections overlap on some axis.
  if (
    sideC === 0 &&
    sideD === 0 &&
    (doIntervalsOverlap(endpoints, 4 * a, 4 * b) || doIntervalsOverlap(endpoints, 4 * a + 1, 4 * b + 1))
  )
    return OVERLAP;

  const sideA = computeOrientationAt(endpoints, b, 4 * a);
  const sideB = computeOrientationAt(endpoints, b, 4 * a + 2);
  if (sideA === sideB && sideA !== 0) return APART;
  return sideA === 0 || sideB === 0 || sideC === 0 || sideD === 0 ? TOUCH : CROSS;
}

/** Whether rounding at the position of `stick` is large enough, relative to its length, to defeat floating point. */
const isDistantStick = (endpoints: Float64Array, stick: number): boolean =>
  Math.abs(endpoints[4 * stick]) + Math.abs(endpoints[4 * stick + 1]) >
  1e12 *
    (Math.abs(endpoints[4 * stick + 2] - endpoints[4 * stick]) +
      Math.abs(endpoints[4 * stick + 3] - endpoints[4 * stick + 1]) +
      1e-3);

// The next four functions compare the projections of two sticks on one axis. `i` and `j` are the offsets of their first
// endpoints' coordinates on that axis.

/** Returns 1 if the intervals are disjoint, else 0. */
function areIntervalsDisjoint(endpoints: Float64Array, i: number, j: number): number {
  const a = endpoints[i];
  const b = endpoints[i + 2];
  const c = endpoints[j];
  const d = endpoints[j + 2];
  const before = Number(a < c) & Number(a < d) & Number(b < c) & Number(b < d);
  const after = Number(a > c) & Number(a > d) & Number(b > c) & Number(b > d);
  return before | after;
}

function doIntervalsOverlap(endpoints: Float64Array, i: number, j: number): boolean {
  return getOverlapMin(endpoints, i, j) < getOverlapMax(endpoints, i, j);
}

export function getOverlapMin(endpoints: Float64Array, i: number, j: number): number {
  return Math.max(Math.min(endpoints[i], endpoints[i + 2]), Math.min(endpoints[j], endpoints[j + 2]));
}

export function getOverlapMax(endpoints: Float64Array, i: number, j: number): number {
  return Math.min(Math.max(endpoints[i], endpoints[i + 2]), Math.max(endpoints[j], endpoints[j + 2]));
}

/** The textbook intersection test in plain floating point. Deliberately not robust: it demonstrates rounding errors. */
export function doSegmentsIntersectNaive(endpoints: Float64Array, a: number, b: number): boolean {
  const getOrientation = (stick: number, offset: number): number => {
    const [x1, y1, x2, y2] = endpoints.subarray(4 * stick, 4 * stick + 4);
    return Math.sign(computeFloatDeterminant(x1, y1, x2, y2, endpoints[offset], endpoints[offset + 1]));
  };
  const isInInterval = (i: number, offset: number): boolean =>
    Math.min(endpoints[i], endpoints[i + 2]) <= endpoints[offset] &&
    endpoints[offset] <= Math.max(endpoints[i], endpoints[i + 2]);
  const isOnSegment = (stick: number, offset: number): boolean =>
    getOrientation(stick, offset) === 0 && isInInterval(4 * stick, offset) && isInInterval(4 * stick + 1, offset + 1);

  if (
    getOrientation(a, 4 * b) !== getOrientation(a, 4 * b + 2) &&
    getOrientation(b, 4 * a) !== getOrientation(b, 4 * a + 2)
  )
    return true;
  return isOnSegment(a, 4 * b) || isOnSegment(a, 4 * b + 2) || isOnSegment(b, 4 * a) || isOnSegment(b, 4 * a + 2);
}
