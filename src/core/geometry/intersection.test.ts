import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createDegeneratePileArbitrary, toEndpoints } from "../testing/segments.ts";
import { createSeededRandom } from "../util/random.ts";
import { APART, classifyIntersection, doSegmentsIntersectNaive, INTERSECTION_KINDS } from "./intersection.ts";
import { createIntersectionBuffer, filterIntersecting } from "./intersection-filter.ts";
import { computeIntersectionPoint } from "./intersection-point.ts";
import { computeOrientation, formatExactDeterminant } from "./orientation.ts";

const DECIMAL_PLACES = 130;

/** The shortest decimal representation of `value`, times 10^DECIMAL_PLACES. */
function toScaledInteger(value: number): bigint {
  const [mantissa, power] = value.toExponential().split("e");
  const [integerPart, fraction = ""] = mantissa.split(".");
  return BigInt(integerPart + fraction) * 10n ** BigInt(DECIMAL_PLACES + Number(power) - fraction.length);
}

type Vector = [bigint, bigint];
const subtractVectors = (p: Vector, q: Vector): Vector => [p[0] - q[0], p[1] - q[1]];
const computeCrossProduct = (p: Vector, q: Vector): bigint => p[0] * q[1] - p[1] * q[0];
const sortPair = (a: bigint, b: bigint): bigint[] => (a < b ? [a, b] : [b, a]);
const computeDotProduct = (p: Vector, q: Vector): bigint => p[0] * q[0] + p[1] * q[1];

/** Solves A + t·r = C + u·s in BigInt arithmetic, independently of the orientation predicate. */
function computeReferenceIntersection(first: number[], second: number[]): { kind: string; at?: number[] } {
  const [A, B, C, D] = [first, second].flatMap((stick) =>
    [0, 2].map((k): Vector => [toScaledInteger(stick[k]), toScaledInteger(stick[k + 1])]),
  );
  const [r, s, q] = [subtractVectors(B, A), subtractVectors(D, C), subtractVectors(C, A)];
  const interpolatePoint = (t: bigint, divisor: bigint): number[] =>
    [0, 1].map((k) => Number(`${A[k] + (r[k] * t) / divisor}e-${DECIMAL_PLACES}`));
  if (computeDotProduct(r, r) === 0n) {
    if (computeDotProduct(s, s) > 0n) return computeReferenceIntersection(second, first);
    return computeDotProduct(q, q) === 0n ? { kind: "touch", at: first.slice(0, 2) } : { kind: "apart" };
  }
  if (computeCrossProduct(r, s) !== 0n) {
    const sign = computeCrossProduct(r, s) > 0n ? 1n : -1n;
    const [t, u, denominator] = [
      computeCrossProduct(q, s) * sign,
      computeCrossProduct(q, r) * sign,
      computeCrossProduct(r, s) * sign,
    ];
    if (t < 0n || t > denominator || u < 0n || u > denominator) return { kind: "apart" };
    return {
      kind: t % denominator === 0n || u % denominator === 0n ? "touch" : "cross",
      at: interpolatePoint(t, denominator),
    };
  }
  if (computeCrossProduct(q, r) !== 0n) return { kind: "apart" };
  const [minProjection, maxProjection] = sortPair(computeDotProduct(q, r), computeDotProduct(subtractVectors(D, A), r));
  const [from, to] = [sortPair(minProjection, 0n)[1], sortPair(maxProjection, computeDotProduct(r, r))[0]];
  return from > to
    ? { kind: "apart" }
    : { kind: from < to ? "overlap" : "touch", at: interpolatePoint(from + to, 2n * computeDotProduct(r, r)) };
}

const getLength = ([x1, y1, x2, y2]: number[]): number => Math.hypot(x2 - x1, y2 - y1);

function expectMatchesReference(first: number[], second: number[]): void {
  const endpoints = toEndpoints([first, second]);
  const { kind, at } = computeReferenceIntersection(first, second);
  const buffer = createIntersectionBuffer(2);
  const filteredKind = filterIntersecting(endpoints, 0, Int32Array.of(1), 1, buffer, 0) === 1 ? buffer.kinds[0] : APART;
  expect([INTERSECTION_KINDS[classifyIntersection(endpoints, 0, 1)], INTERSECTION_KINDS[filteredKind]]).toEqual([
    kind,
    kind,
  ]);
  if (!at) return;
  const [x, y] = computeIntersectionPoint(endpoints, 0, 1);
  const tolerance = 1e-6 * Math.max(getLength(first), getLength(second)) + 1e-15 * Math.hypot(...at);
  expect(Math.hypot(x - at[0], y - at[1])).toBeLessThanOrEqual(tolerance);
}

const mixedScalePair = createDegeneratePileArbitrary(2, 2).map((endpoints) => [
  Array.from(endpoints.slice(-8, -4)),
  Array.from(endpoints.slice(-4)),
]);
const latticePair = createDegeneratePileArbitrary(2, 2).map((endpoints) => [
  Array.from(endpoints.slice(0, 4)),
  Array.from(endpoints.slice(4, 8)),
]);

/** The second stick's endpoints lie on the first stick's line, offset by ±`perturbation` in y. */
const nearlyParallel = fc
  .tuple(fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 6, maxLength: 6 }), fc.integer({ min: 5, max: 17 }))
  .map(([digits, power]) => {
    const [x, y, dx, dy, from, to] = digits.map((value) => value / 1e6);
    const perturbation = 10 ** -power;
    const first = [x + 50, y + 50, x + 50 + dx, y + 50 + dy];
    return [
      first,
      [
        first[0] + from * dx,
        first[1] + from * dy - perturbation,
        first[0] + to * dx,
        first[1] + to * dy + perturbation,
      ],
    ];
  });

describe("computeOrientation", () => {
  test("is exact on the decimals as written", () => {
    expect(computeOrientation(0, 0, 1, 3, 0.1, 0.3)).toBe(0);
    expect(computeOrientation(0, 0, 1, 3, 0.1, 0.30000000000000004)).toBe(1);
    expect(computeOrientation(0, 0, 1, 3, 0.1, 0.29999999999999993)).toBe(-1);
  });

  test("formats the exact determinant", () => {
    expect(formatExactDeterminant(0, 0, 1, 3, 0.1, 0.3)).toBe("0e-2");
    expect(formatExactDeterminant(0.1, 0.2, 0.4, 0.3, 0.2, 0.1)).toBe("-4e-2");
  });
});

describe("classifyIntersection", () => {
  test("matches the BigInt reference in kind and point", () => {
    const property = fc.property(fc.oneof(mixedScalePair, latticePair, nearlyParallel), ([first, second]) =>
      expectMatchesReference(first, second),
    );
    return fc.assert(property, { seed: 1, numRuns: 4000 });
  });

  test("matches the BigInt reference on nearly collinear piles with full-precision coordinates", () => {
    const line = fc.tuple(
      fc.constantFrom(1, -1, 2, 10, 0.7),
      fc.constantFrom(0, 0, 3),
      fc.constantFrom(1e-30, 1, 1e12),
    );
    const property = fc.property(line, fc.constantFrom(0, 1e4), fc.nat(), ([slope, intercept, scale], shift, seed) => {
      const random = createSeededRandom(seed);
      const createPoint = (x = scale * (shift / 100 + random())): number[] => [x, slope * x + intercept * scale];
      const sticks = Array.from({ length: 12 }, () => [...createPoint(), ...createPoint()]);
      const endpoints = toEndpoints(sticks);
      const actualKinds = sticks.flatMap((_, a) =>
        sticks.map((_, b) => INTERSECTION_KINDS[classifyIntersection(endpoints, a, b)]),
      );
      expect(actualKinds).toEqual(
        sticks.flatMap((first) => sticks.map((second) => computeReferenceIntersection(first, second).kind)),
      );
    });
    return fc.assert(property, { seed: 6, numRuns: 150 });
  });

  test("is independent of stick order and endpoint order", () => {
    const property = fc.property(fc.oneof(latticePair, nearlyParallel), ([first, second]) => {
      const endpoints = toEndpoints([first, second, [...first.slice(2), ...first.slice(0, 2)]]);
      const kind = classifyIntersection(endpoints, 0, 1);
      expect([
        classifyIntersection(endpoints, 1, 0),
        classifyIntersection(endpoints, 2, 1),
        classifyIntersection(endpoints, 1, 2),
      ]).toEqual([kind, kind, kind]);
    });
    return fc.assert(property, { seed: 2, numRuns: 1500 });
  });

  test.each([1e-100, 1e-80, 1e-60])(
    "detects a crossing at scale %d, where determinant products can underflow",
    (unit) => {
      expectMatchesReference([unit, unit, 3 * unit, 3 * unit], [unit, 3 * unit, 3 * unit, unit]);
    },
  );

  test("returns a touching endpoint without rounding", () => {
    expect(computeIntersectionPoint(Float64Array.of(0, 0, 1, 3, 0.1, 0.3, 5, 0), 0, 1)).toEqual([0.1, 0.3]);
  });

  test("classifies as apart two sticks that the naive test reports as intersecting", () => {
    const endpoints = Float64Array.of(1.2, 1.2, 2.4, 2.8, 3.6, 4.4, 4.8, 6);
    expect(doSegmentsIntersectNaive(endpoints, 0, 1)).toBe(true);
    expect(INTERSECTION_KINDS[classifyIntersection(endpoints, 0, 1)]).toBe("apart");
  });
});
