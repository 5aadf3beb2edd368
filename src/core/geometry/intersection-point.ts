import { computeExactDeterminant } from "./exact.ts";
import { CROSS, classifyIntersection, getOverlapMax, getOverlapMin, TOUCH } from "./intersection.ts";
import { computeOrientationAt } from "./orientation.ts";
import { translatePair } from "./translation.ts";

/**
 * A crossing's floating-point fraction has an error of at most 16 · UNIT_ROUNDOFF · magnitude · span / |AB × CD|. Above
 * this ratio of |AB × CD| to magnitude · span, that is well below 1e-6.
 */
export const MIN_RELATIVE_CROSS_PRODUCT = 1e-8;

/** The fraction in [0, 1] along stick `a` (AB) at which stick `b` (CD) crosses it. */
function computeCrossingFraction(endpoints: Float64Array, a: number, b: number): number {
  const ax = endpoints[4 * a];
  const ay = endpoints[4 * a + 1];
  const abx = endpoints[4 * a + 2] - ax;
  const aby = endpoints[4 * a + 3] - ay;
  const cx = endpoints[4 * b];
  const cy = endpoints[4 * b + 1];
  const cdx = endpoints[4 * b + 2] - cx;
  const cdy = endpoints[4 * b + 3] - cy;
  const cross = abx * cdy - aby * cdx;
  const span = Math.abs(abx) + Math.abs(aby) + Math.abs(cdx) + Math.abs(cdy);
  const magnitude = Math.abs(ax) + Math.abs(ay) + span;
  if (Math.abs(cross) > MIN_RELATIVE_CROSS_PRODUCT * magnitude * span)
    return ((cx - ax) * cdy - (cy - ay) * cdx) / cross;
  const translated = translatePair(endpoints, a, b);
  if (translated) return computeCrossingFraction(translated.endpoints, 0, 1);
  const sideA = Number(computeExactDeterminant(endpoints, b, 4 * a));
  return sideA / (sideA - Number(computeExactDeterminant(endpoints, b, 4 * a + 2)));
}

/** The intersection point of sticks `a` and `b`, which must intersect. For an overlap, its midpoint. */
export function computeIntersectionPoint(
  endpoints: Float64Array,
  a: number,
  b: number,
  kind: number = classifyIntersection(endpoints, a, b),
): [number, number] {
  if (kind === CROSS) {
    const fraction = computeCrossingFraction(endpoints, a, b);
    return [interpolateCoordinate(endpoints, 4 * a, fraction), interpolateCoordinate(endpoints, 4 * a + 1, fraction)];
  }
  const endpointOffset = kind === TOUCH ? findTouchingEndpoint(endpoints, a, b) : -1;
  if (endpointOffset >= 0) return [endpoints[endpointOffset], endpoints[endpointOffset + 1]];
  return [
    (getOverlapMin(endpoints, 4 * a, 4 * b) + getOverlapMax(endpoints, 4 * a, 4 * b)) / 2,
    (getOverlapMin(endpoints, 4 * a + 1, 4 * b + 1) + getOverlapMax(endpoints, 4 * a + 1, 4 * b + 1)) / 2,
  ];
}

/** Interpolates one coordinate at `fraction` along a stick. `i` is that coordinate's offset in the first endpoint. */
const interpolateCoordinate = (endpoints: Float64Array, i: number, fraction: number): number =>
  endpoints[i] + fraction * (endpoints[i + 2] - endpoints[i]);

/** The offset of the endpoint that lies on the other stick, or −1 if all four endpoints are collinear. */
function findTouchingEndpoint(endpoints: Float64Array, a: number, b: number): number {
  const isCOnAB = computeOrientationAt(endpoints, a, 4 * b) === 0;
  const isDOnAB = computeOrientationAt(endpoints, a, 4 * b + 2) === 0;
  if (isCOnAB || isDOnAB) return isCOnAB && isDOnAB ? -1 : isCOnAB ? 4 * b : 4 * b + 2;
  return computeOrientationAt(endpoints, b, 4 * a) === 0 ? 4 * a : 4 * a + 2;
}
