import { computeExactDeterminant, computeOrientationAdaptive } from "./exact.ts";

// `endpoints` holds x1, y1, x2, y2 per stick. The determinant is twice the signed area of triangle ABC.

/** The maximum relative error of parsing a decimal or of one floating-point operation. */
export const UNIT_ROUNDOFF = 2 ** -53;

/** The largest power of ten that a double holds exactly. */
const MAX_SCALE = 1e22;

/** 1 if C is left of AB, −1 if right, 0 if collinear. Exact for the coordinates' shortest decimal representations. */
export function computeOrientation(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  return computeOrientationAt(Float64Array.of(ax, ay, bx, by, cx, cy), 0, 4);
}

/** The exact orientation determinant as a decimal string, such as "-32e-1". */
export function formatExactDeterminant(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): string {
  return computeExactDeterminant(Float64Array.of(ax, ay, bx, by, cx, cy), 0, 4);
}

/** The orientation determinant in floating point. Rounding error may change its sign. */
export function computeFloatDeterminant(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}

/** `computeOrientation` for the endpoints A and B of `stick` and the point C at `endpoints[offset]`. */
export function computeOrientationAt(endpoints: Float64Array, stick: number, offset: number): number {
  const ax = endpoints[4 * stick];
  const ay = endpoints[4 * stick + 1];
  const abx = endpoints[4 * stick + 2] - ax;
  const aby = endpoints[4 * stick + 3] - ay;
  const acx = endpoints[offset] - ax;
  const acy = endpoints[offset + 1] - ay;
  const determinant = abx * acy - aby * acx;

  // Each difference has an error of at most 4 · UNIT_ROUNDOFF · magnitude, which is scaled by the other factor.
  const span = Math.abs(abx) + Math.abs(aby) + Math.abs(acx) + Math.abs(acy);
  const magnitude = Math.abs(ax) + Math.abs(ay) + span;
  const errorBound = 8 * UNIT_ROUNDOFF * magnitude * (span + 8 * UNIT_ROUNDOFF * magnitude);
  if (Math.abs(determinant) > errorBound) return 2 * Number(determinant > 0) - 1;
  return isTriviallyCollinear(endpoints, 4 * stick, offset, errorBound)
    ? 0
    : computeOrientationAdaptive(endpoints, stick, offset, magnitude, span);
}

/** Whether a determinant computed within `errorBound` of zero is provably zero without extended precision. */
function isTriviallyCollinear(
  endpoints: Float64Array,
  stickOffset: number,
  offset: number,
  errorBound: number,
): boolean {
  // Equal doubles are equal decimals, which decides shared endpoints, horizontal and vertical lines, and y = ±x.
  const x = endpoints[offset];
  const y = endpoints[offset + 1];
  if (x === endpoints[stickOffset + 2] && y === endpoints[stickOffset + 3]) return true;
  if (
    (x === endpoints[stickOffset] || endpoints[stickOffset + 1] === endpoints[stickOffset + 3]) &&
    (y === endpoints[stickOffset + 1] || endpoints[stickOffset] === endpoints[stickOffset + 2])
  )
    return true;
  const slope =
    endpoints[stickOffset + 1] === endpoints[stickOffset] && endpoints[stickOffset + 3] === endpoints[stickOffset + 2]
      ? 1
      : -1;
  if (
    y === slope * x &&
    endpoints[stickOffset + 1] === slope * endpoints[stickOffset] &&
    endpoints[stickOffset + 3] === slope * endpoints[stickOffset + 2]
  )
    return true;

  // If all coordinates are multiples of 1/scale, the determinant is a multiple of 1/scale², so any smaller value is
  // zero.
  let scale = 1;
  while (200 * errorBound * scale * scale < 1 && scale < MAX_SCALE) scale *= 10;
  return (
    2 * errorBound < 1 &&
    isOnLattice(endpoints, offset, scale) &&
    isOnLattice(endpoints, stickOffset, scale) &&
    isOnLattice(endpoints, stickOffset + 2, scale)
  );
}

const isOnLattice = (endpoints: Float64Array, offset: number, scale: number): boolean =>
  Math.floor(endpoints[offset] * scale + 0.5) / scale === endpoints[offset] &&
  Math.floor(endpoints[offset + 1] * scale + 0.5) / scale === endpoints[offset + 1];
