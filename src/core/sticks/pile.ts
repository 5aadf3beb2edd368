import type { CrossingPairs } from "../geometry/crossings.ts";
import { memoizeOnce } from "../util/memoize.ts";
import { buildPinGraph, type PinGraph } from "./pin-graph.ts";

/** Stick i has colour i mod 6 and, unless the scenario sets `values`, the value at that index. */
export const DEFAULT_VALUES = [1, 2, 3, 5, 10, 20];

export const getStickValue = (stick: number, values?: readonly number[]): number =>
  values?.[stick] ?? DEFAULT_VALUES[stick % DEFAULT_VALUES.length];

/** The initial pile, before any pull. */
export interface Pile {
  count: number;
  /** x1, y1, x2, y2 per stick. */
  endpoints: Float64Array;
  /** Whether intersecting sticks pin each other. */
  isFlat: boolean;
  woven: readonly (readonly number[])[];
  getValue(stick: number): number;
  getColorIndex(stick: number): number;
  /** Requires a < b. */
  isWoven(a: number, b: number): boolean;
  /** Whether `upper` lies above `lower`. The two sticks must intersect. */
  isAbove(upper: number, lower: number): boolean;
  /** Throws a `LimitError` above `LIMITS.crossings`. */
  getCrossings(): CrossingPairs;
  /** Computed on first use. Throws a `LimitError` above `LIMITS.crossings`. */
  getPinGraph(): PinGraph;
}

export function createPile(
  endpoints: Float64Array,
  getCrossings: () => CrossingPairs,
  isFlat: boolean,
  woven: readonly (readonly number[])[],
  values?: readonly number[],
  colors?: readonly number[],
): Pile {
  const count = endpoints.length / 4;
  const wovenPairs = new Set(woven.map(([a, b]) => Math.min(a, b) * count + Math.max(a, b)));
  const isWoven = (a: number, b: number): boolean => wovenPairs.size > 0 && wovenPairs.has(a * count + b);
  const isAbove = (upper: number, lower: number): boolean =>
    upper > lower ? !isWoven(lower, upper) : isWoven(upper, lower);
  return {
    count,
    endpoints,
    isFlat,
    woven,
    getValue: (stick) => getStickValue(stick, values),
    getColorIndex: (stick) => colors?.[stick] ?? stick % DEFAULT_VALUES.length,
    isWoven,
    isAbove,
    getCrossings,
    getPinGraph: memoizeOnce(() => buildPinGraph(count, getCrossings(), isFlat ? undefined : isAbove)),
  };
}
