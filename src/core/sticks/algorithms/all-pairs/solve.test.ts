import { expect, test } from "vitest";
import { APART, CROSS } from "../../../geometry/intersection.ts";
import { createTracerSpy } from "../../../testing/segments.ts";
import { type AllPairsSteps, MAX_STICKS, testAllPairs } from "./solve.ts";

test("tests the pairs in order, and finds a crossing between sticks with non-adjacent indexes", () => {
  const trace = createTracerSpy<AllPairsSteps>();
  expect(testAllPairs(Float64Array.of(0, 0, 2, 2, 5, 0, 6, 0, 0, 2, 2, 0), trace).count).toBe(1);
  expect(trace.steps).toEqual([
    { kind: "test", fields: { a: 0, b: 1, kind: APART, testCount: 1, crossingCount: 0 } },
    { kind: "test", fields: { a: 0, b: 2, kind: CROSS, testCount: 2, crossingCount: 1 } },
    { kind: "test", fields: { a: 1, b: 2, kind: APART, testCount: 3, crossingCount: 1 } },
  ]);
});

test("rejects more than MAX_STICKS sticks and suggests the grid algorithm", () => {
  expect(() => testAllPairs(new Float64Array(4 * (MAX_STICKS + 1)))).toThrow(/10,000 sticks.*grid/);
});
