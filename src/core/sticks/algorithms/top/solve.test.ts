import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  clusteredPileArbitrary,
  createDegeneratePileArbitrary,
  createParallelBundles,
  createTracerSpy,
  generateEndpoints,
} from "../../../testing/segments.ts";
import { tossSticks } from "../../toss.ts";
import { testAllPairs } from "../all-pairs/solve.ts";
import { findFreeSticks, type TopInput, type TopSteps } from "./solve.ts";

const createStackedInput = (endpoints: Float64Array): TopInput => ({
  endpoints,
  isFlat: false,
  woven: [],
  isWoven: () => false,
  isRemoved: new Uint8Array(endpoints.length / 4),
});

/** `lowerCount` horizontal sticks under `upperCount` vertical sticks. */
const createCrossedBundles = (lowerCount: number, upperCount: number): Float64Array =>
  generateEndpoints(0, lowerCount + upperCount, (_, i) =>
    i < lowerCount ? [lowerCount, i, lowerCount + upperCount, i] : [i, 0, i, lowerCount],
  );

function solveByBruteForce({ endpoints, isFlat, isWoven, isRemoved }: TopInput): number[] {
  const { count, a, b } = testAllPairs(endpoints);
  const isPinned = isRemoved.slice();
  for (let i = 0; i < count; i++) {
    if (isRemoved[a[i]] || isRemoved[b[i]]) continue;
    if (isFlat || !isWoven(a[i], b[i])) isPinned[a[i]] = 1;
    if (isFlat || isWoven(a[i], b[i])) isPinned[b[i]] = 1;
  }
  return [...isPinned.keys()].filter((stick) => !isPinned[stick]);
}

test("equals brute force under both rules, with weaving and pulled sticks", () => {
  const tossedPile = fc.nat().map((seed) => tossSticks(seed, 40, 10));
  const pile = fc.oneof(
    { weight: 4, arbitrary: createDegeneratePileArbitrary(0, 15) },
    { weight: 4, arbitrary: tossedPile },
    clusteredPileArbitrary,
  );
  const period = fc.integer({ min: 1, max: 12 });
  const property = fc.property(pile, fc.boolean(), period, period, (endpoints, isFlat, weavePeriod, removalPeriod) => {
    const isRemoved = new Uint8Array(endpoints.length / 4).map((_, stick) =>
      Number(stick % (removalPeriod + 1) === removalPeriod),
    );
    const isWoven = (a: number, b: number): boolean => (a + 2 * b) % weavePeriod === 1;
    const { a, b } = testAllPairs(endpoints);
    const woven = Array.from(a, (_, i) => [a[i], b[i]]).filter(([first, second]) => isWoven(first, second));
    const input: TopInput = {
      endpoints,
      isFlat,
      isRemoved,
      isWoven,
      woven: woven.map((pair, i) => (i % 2 ? pair : pair.reverse())),
    };
    expect(findFreeSticks(input)).toEqual(solveByBruteForce(input));
  });
  return fc.assert(property, { seed: 5, numRuns: 150 });
});

test("takes one step per stick, from the top down", () => {
  const trace = createTracerSpy<TopSteps>();
  expect(findFreeSticks(createStackedInput(Float64Array.of(0, 0, 2, 2, 5, 0, 6, 0, 0, 2, 2, 0)), trace)).toEqual([
    1, 2,
  ]);
  expect(trace.steps).toMatchObject([
    { kind: "free", fields: { stick: 2 } },
    { kind: "free", fields: { stick: 1 } },
    { kind: "pinned", fields: { stick: 0, pinner: 2 } },
  ]);
});

test.each([
  ["a dense table", () => tossSticks(1, 100_000, 10)],
  ["a sparse table", () => tossSticks(1, 20_000, 350)],
  ["parallel bundles", () => createParallelBundles(20_000)],
])("needs few tests per stick on %s", (_, createEndpoints) => {
  const endpoints = createEndpoints();
  const trace = createTracerSpy<TopSteps>();
  findFreeSticks(createStackedInput(endpoints), trace);
  expect(trace.steps.at(-1)?.fields.testCount).toBeLessThan((20 * endpoints.length) / 4);
});

test.each([false, true])("is not quadratic on one bundle across another (flat: %s)", (isFlat) => {
  const trace = createTracerSpy<TopSteps>();
  const free = findFreeSticks({ ...createStackedInput(createCrossedBundles(23_000, 17_000)), isFlat }, trace);
  expect(free).toEqual(isFlat ? [] : Array.from({ length: 17_000 }, (_, i) => 23_000 + i));
  expect(trace.steps.map(({ fields }) => fields.stick)).toEqual(Array.from({ length: 40_000 }, (_, i) => 39_999 - i));
  expect(trace.steps.at(-1)?.fields.testCount).toBeLessThan(100 * 40_000);
});

test("finds a woven pin by a stick that the current grid excludes", () => {
  const isWoven = (a: number, b: number): boolean => a === 5 && b === 5_000;
  const free = findFreeSticks({
    ...createStackedInput(createCrossedBundles(4_000, 4_000)),
    woven: [[5, 5_000]],
    isWoven,
  });
  expect([free.length, free.includes(5_000)]).toEqual([3_999, false]);
});
