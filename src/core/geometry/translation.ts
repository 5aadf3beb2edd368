import { selectEndpoints } from "./grid/order.ts";

// Far from the origin, a double differs noticeably from the decimal that it stands for, so no floating-point test is
// conclusive. Translating the decimals exactly changes no intersection, and makes those tests conclusive again.

/** A pile whose decimal coordinates, plus `origin`, equal those of another pile. */
export interface TranslatedPile {
  endpoints: Float64Array;
  /** x and y, both integers. */
  origin: [number, number];
}

/** Below this magnitude, translation gains nothing. */
const MIN_ORIGIN = 1e6;
/** Adding and subtracting this rounds to an integer, half to even, as the shortest decimal representation does. */
const ROUNDING_ADDEND = 1.5 * 2 ** 52;

/** Moves a pile next to the origin along each axis on which it is small and far away. Copies only if it moves. */
export function translateToOrigin(endpoints: Float64Array): TranslatedPile {
  const origin: [number, number] = [chooseOrigin(endpoints, 0), chooseOrigin(endpoints, 1)];
  if (origin[0] === 0 && origin[1] === 0) return { endpoints, origin };
  const translated = endpoints.slice();
  for (const axis of [0, 1]) {
    const offset = origin[axis];
    if (offset === 0) continue;
    for (let i = axis; i < endpoints.length; i += 2) translated[i] = subtractFromDecimal(endpoints[i], offset);
  }
  return { endpoints: translated, origin };
}

/** Sticks `a` and `b` as sticks 0 and 1 of a translated pile, or undefined if they cannot be moved. */
export function translatePair(endpoints: Float64Array, a: number, b: number): TranslatedPile | undefined {
  const pair = selectEndpoints(endpoints, [a, b]);
  const translated = translateToOrigin(pair);
  return translated.endpoints === pair ? undefined : translated;
}

/** An integer for which `subtractFromDecimal` is exact on every coordinate of `axis`, or 0. */
function chooseOrigin(endpoints: Float64Array, axis: number): number {
  const origin = Math.trunc(endpoints[axis]);
  const magnitude = Math.abs(origin);
  if (!(magnitude >= MIN_ORIGIN)) return 0;
  // A shortest representation has at most 17 digits. Within this distance, a difference has at most 15, so a double
  // represents it; and multiplying one by a power of ten, up to its last digit, is exact.
  const fractionDigitCount = 17 - Math.floor(Math.log10(magnitude));
  const maxDistance = magnitude / (8 * 5 ** fractionDigitCount);
  for (let i = axis; i < endpoints.length; i += 2) if (Math.abs(endpoints[i] - origin) > maxDistance) return 0;
  return origin;
}

/** The shortest decimal representation of `value`, minus the nearby integer `origin`. */
function subtractFromDecimal(value: number, origin: number): number {
  for (let scale = 1; ; scale *= 10) {
    const difference = ((value - origin) * scale + ROUNDING_ADDEND - ROUNDING_ADDEND) / scale;
    if (origin + difference === value) return difference;
  }
}
