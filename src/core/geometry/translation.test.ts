import Big from "big.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sweepCrossings } from "../sticks/algorithms/sweep/solve.ts";
import { findFreeSticks } from "../sticks/algorithms/top/solve.ts";
import { tossSticks } from "../sticks/toss.ts";
import { listCrossings } from "./crossing-list.ts";
import { findCrossingPairs, findCrossings } from "./crossings.ts";
import { buildGridOutline, getGridLines } from "./grid/outline.ts";
import { classifyIntersection, INTERSECTION_KINDS } from "./intersection.ts";
import { computeIntersectionPoint } from "./intersection-point.ts";
import { translateToOrigin } from "./translation.ts";

const offsetArbitrary = fc.oneof(
  fc.constantFrom(1e10, -1e12, 2 ** 40, 2 ** 49, 1e14, 9e14, -9e14, 1e15 - 100),
  fc.double({ min: 1e10, max: 9e14, noNaN: true }),
);

test("subtracts the origin exactly from the shortest decimal of each coordinate", async () => {
  const distanceArbitrary = fc.oneof(
    fc.integer({ min: -800, max: 800 }).map((count) => count / 16),
    fc.integer({ min: -5e8, max: 5e8 }).map((count) => count / 1e7),
  );
  await fc.assert(
    fc.property(offsetArbitrary, fc.array(distanceArbitrary, { minLength: 8, maxLength: 8 }), (offset, distances) => {
      const original = Float64Array.from(distances, (distance) => offset + distance);
      const { endpoints, origin } = translateToOrigin(original);
      expect(Math.max(...endpoints.map(Math.abs))).toBeLessThan(102);
      expect(
        Array.from(endpoints, (value, i) =>
          Big(value)
            .plus(origin[i % 2])
            .toString(),
        ),
      ).toEqual(Array.from(original, (value) => Big(value).toString()));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("moves only an axis on which the whole pile is far away", () => {
  const nearPile = tossSticks(1, 10, 10);
  expect(translateToOrigin(nearPile).endpoints).toBe(nearPile);
  expect(translateToOrigin(Float64Array.of(9e14, 9e14, 9e14 + 2.5, 0.1))).toEqual({
    endpoints: Float64Array.of(0, 9e14, 2.5, 0.1),
    origin: [9e14, 0],
  });
});

test.each([1e12, -9e14])("every search agrees with the pair test at offset %d", (offset) => {
  const endpoints = tossSticks(2, 150, 15).map((value) => value + offset);
  const sticks = Array.from({ length: 150 }, (_, stick) => stick);
  const expectedPairs = sticks.flatMap((a) =>
    sticks.slice(a + 1).flatMap((b) => {
      const kind = INTERSECTION_KINDS[classifyIntersection(endpoints, a, b)];
      return kind === "apart" ? [] : { a, b, kind };
    }),
  );
  for (const search of [findCrossingPairs, sweepCrossings])
    expect(listCrossings(endpoints, search(endpoints)).slice()).toMatchObject(expectedPairs);

  const input = { endpoints, isFlat: false, woven: [], isWoven: () => false, isRemoved: new Uint8Array(150) };
  expect(findFreeSticks(input)).toEqual(sticks.filter((stick) => expectedPairs.every(({ a }) => a !== stick)));

  const { a, b, x, y } = findCrossings(endpoints);
  const pointErrors = Array.from(a, (_, i) => {
    const [expectedX, expectedY] = computeIntersectionPoint(endpoints, a[i], b[i]);
    return Math.hypot(x[i] - expectedX, y[i] - expectedY);
  });
  expect(Math.max(...pointErrors)).toBeLessThan(4e-16 * Math.abs(offset));
  const lineCoordinates = getGridLines(buildGridOutline(endpoints)).flat();
  expect(Math.max(...lineCoordinates.map((value) => Math.abs(value - offset)))).toBeLessThan(25);
});
