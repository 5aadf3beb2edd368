import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LimitError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { testAllPairs } from "../sticks/algorithms/all-pairs/solve.ts";
import { tossSticks } from "../sticks/toss.ts";
import {
  clusteredPileArbitrary,
  createDegeneratePileArbitrary,
  createParallelBundles,
  createRadialSticks,
  createTracerSpy,
  generateEndpoints,
} from "../testing/segments.ts";
import { listCrossings } from "./crossing-list.ts";
import { findCrossingPairs, findCrossings, type GridSteps } from "./crossings.ts";
import { buildGrid } from "./grid/grid.ts";
import { buildGridOutline, getCellPolygons, getGridLines } from "./grid/outline.ts";
import { classifyIntersection, INTERSECTION_KINDS } from "./intersection.ts";
import { computeIntersectionPoint } from "./intersection-point.ts";

function listGridCrossings(endpoints: Float64Array) {
  const { a, b, kind, x, y } = findCrossings(endpoints);
  return Array.from(a, (_, i) => ({ a: a[i], b: b[i], kind: INTERSECTION_KINDS[kind[i]], at: [x[i], y[i]] })).sort(
    (left, right) => left.a - right.a || left.b - right.b,
  );
}

function expectMatchesAllPairs(endpoints: Float64Array): void {
  expect(JSON.stringify(listGridCrossings(endpoints))).toBe(
    JSON.stringify(listCrossings(endpoints, testAllPairs(endpoints)).slice()),
  );
}

function countPairTests(endpoints: Float64Array): number {
  let testCount = 0;
  const recordStep = (kind: string): void => {
    if (kind === "test") testCount++;
  };
  findCrossings(endpoints, { ...createTracerSpy(), step: recordStep });
  return testCount;
}

/** No translation moves both groups to the origin. */
const createDistantGroups = (count: number) =>
  tossSticks(8, count, 2 * Math.sqrt(count)).map((value, i) => value + (i & 4 ? 9e14 : -9e14));

const countCells = (endpoints: Float64Array) => buildGrid(endpoints).sticksByCell.offsets.length - 1;

function countRootCells(endpoints: Float64Array): number {
  const { cols, rows } = buildGrid(endpoints).layout;
  return cols * rows;
}

/** Concentric squares rotated by `angle` radians. Adjacent sides touch at a corner. */
function createConcentricSquares(count: number, angle: number): Float64Array {
  const getCorner = (ring: number, k: number): number[] =>
    [Math.cos, Math.sin].map((trigFunction) => ring * trigFunction(angle + (Math.PI / 2) * (k % 4)));
  return generateEndpoints(0, count, (_, i) => [...getCorner(1 + (i >> 2), i), ...getCorner(1 + (i >> 2), i + 1)]);
}

describe("findCrossings", () => {
  test("matches the all-pairs result on degenerate piles", () => {
    return fc.assert(fc.property(createDegeneratePileArbitrary(0, 30), expectMatchesAllPairs), {
      seed: 3,
      numRuns: 150,
    });
  });

  test("matches the all-pairs result when cells are subdivided", async () => {
    const piles = await fc.sample(clusteredPileArbitrary, { seed: 4, numRuns: 25 });
    expect(piles.filter((endpoints) => buildGrid(endpoints).isSubdivided).length).toBeGreaterThan(10);
    piles.forEach(expectMatchesAllPairs);
  });

  test("matches the all-pairs result when radial sticks force a binary split", () => {
    const endpoints = Float64Array.of(
      ...createRadialSticks(2_000),
      ...createRadialSticks(40),
      ...tossSticks(7, 40, 30),
    );
    expect(countRootCells(endpoints)).toBe(1);
    expect(buildGrid(endpoints).sticksByCell.neighbors.length).toBeLessThan(2 * (endpoints.length / 4));
    expect(countCells(endpoints)).toBeGreaterThan(30);
    expectMatchesAllPairs(endpoints);
  });

  test("matches the all-pairs result on two groups at the coordinate limit", () => {
    expectMatchesAllPairs(createDistantGroups(1_000));
  });

  test.each([Math.PI / 4, 0.4])("aligns the grid with concentric squares at angle %f", (angle) => {
    const endpoints = createConcentricSquares(4_000, angle);
    expect(
      Math.cos(4 * (Math.acos(buildGridOutline(endpoints).layout.cos) - Math.abs(angle - Math.PI / 4))),
    ).toBeCloseTo(1);
    expectMatchesAllPairs(endpoints);
  });

  test("preserves original stick indexes on a pile large enough to be reordered", () => {
    const endpoints = tossSticks(5, 17_000, 330);
    const crossings = listGridCrossings(endpoints);
    expect(JSON.stringify(listCrossings(endpoints, findCrossingPairs(endpoints)).slice())).toBe(
      JSON.stringify(crossings),
    );
    const prefixCrossings = crossings.filter(({ b }) => b < 5_000);
    expect(prefixCrossings.length).toBe(testAllPairs(endpoints.subarray(0, 4 * 5_000)).count);
    const invalidCrossings = crossings.filter(({ a, b, at }) => {
      const [x, y] = computeIntersectionPoint(endpoints, a, b);
      return a >= b || !classifyIntersection(endpoints, a, b) || !(Math.hypot(x - at[0], y - at[1]) < 1e-6);
    });
    expect(invalidCrossings).toEqual([]);
  });

  test.each([
    ["parallel bundles at several angles", () => createParallelBundles(10_000)],
    ["radial sticks", () => createRadialSticks(10_000)],
    [
      "sticks of every size",
      () => generateEndpoints(0, 10_000, (_, i) => [1.02 ** (i - 9_000), 0, 0, 1.02 ** (i - 9_000)]),
    ],
    ["a distant outlier", () => Float64Array.of(...tossSticks(6, 10_000, 250), 1e15, 1e15, 9e14, 1e15)],
    ["a very long stick", () => Float64Array.of(...tossSticks(6, 10_000, 250), -1e12, -1e12, 1e12, 1e12)],
    ["two groups at the coordinate limit", () => createDistantGroups(10_000)],
    ["collinear sticks", () => generateEndpoints(0, 10_000, (_, i) => [i, 2 * i, i + 1, 2 * i + 2])],
  ])("tests few pairs per stick on %s", (_, createEndpoints) => {
    expect(countPairTests(createEndpoints())).toBeLessThan(50 * 10_000);
  });

  test("rejects too many crossings in both languages, naming the limit and the top algorithm", () => {
    const expectedMessage = expect.stringMatching(/5,000,000.*top/);
    expect(() => findCrossings(tossSticks(1, 100_000, 10))).toThrow(
      expect.objectContaining({ text: { en: expectedMessage, zh: expectedMessage } }),
    );
  });

  test.each([1, 2])(
    "rejects full-precision collinear sticks on y = %i·x without BigInt arithmetic per pair",
    (slope) => {
      const endpoints = generateEndpoints(1, 8_000, (random) => [random(), random()].flatMap((x) => [x, slope * x]));
      expect(() => findCrossings(endpoints)).toThrow(LimitError);
    },
    30_000,
  );

  test("accepts exactly LIMITS.crossings crossings and rejects one more", () => {
    const rows = 2_000;
    const cols = LIMITS.crossings / rows;
    const lattice = generateEndpoints(0, rows + cols, (_, i) =>
      i < rows ? [0, i + 1, cols + 1, i + 1] : [i - rows + 1, 0, i - rows + 1, rows + 1],
    );
    expect(findCrossings(lattice).count).toBe(LIMITS.crossings);
    expect(() => findCrossings(Float64Array.of(...lattice, 0, 1, 0, 1))).toThrow(LimitError);
  });
});

describe("grid trace and outline", () => {
  const endpoints = tossSticks(42, 12, 10);

  test("has several cells per axis and reduces the pair test count", () => {
    const trace = createTracerSpy<GridSteps>();
    expect(findCrossings(endpoints, trace)).toEqual(findCrossings(endpoints));
    const { cols, rows } = buildGridOutline(endpoints).layout;
    expect(trace.steps[0]).toEqual({ kind: "buildGrid", fields: { cols, rows } });
    expect(Math.min(cols, rows)).toBeGreaterThan(3);
    expect(getGridLines(buildGridOutline(endpoints))).toHaveLength(cols + rows + 2);
    const tests = trace.steps.filter(({ kind }) => kind === "test");
    expect(tests.length).toBeLessThan(33);
    expect(tests.at(-1)?.fields).toMatchObject({ testCount: tests.length, crossingCount: 5 });
  });

  test("tests exactly the pairs that share a rendered cell", () => {
    const trace = createTracerSpy<GridSteps>();
    findCrossings(endpoints, trace);
    const cells = Array.from({ length: 12 }, (_, stick) =>
      getCellPolygons(buildGridOutline(endpoints), stick).map(String),
    );
    const expectedPairs = cells.flatMap((cellsA, a) =>
      cells.flatMap((cellsB, b) => (a < b && cellsA.some((cell) => cellsB.includes(cell)) ? [`${a},${b}`] : [])),
    );
    const testedPairs = trace.steps.filter(({ kind }) => kind === "test").map(({ fields: { a, b } }) => `${a},${b}`);
    expect(testedPairs.sort()).toEqual(expectedPairs.sort());
  });
});
