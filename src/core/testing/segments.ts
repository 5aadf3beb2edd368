import * as fc from "fast-check";
import type { Step } from "../trace/replay.ts";
import type { StepSchema, Tracer } from "../trace/tracer.ts";
import { createSeededRandom } from "../util/random.ts";

export const toEndpoints = (sticks: number[][]): Float64Array => Float64Array.from(sticks.flat());

export function generateEndpoints(
  seed: number,
  count: number,
  createStick: (random: () => number, i: number) => number[],
): Float64Array {
  const random = createSeededRandom(seed);
  return toEndpoints(Array.from({ length: count }, (_, i) => createStick(random, i)));
}

/** Four dense, widely separated groups of long parallel sticks, each at a different angle. */
export const createParallelBundles = (count: number): Float64Array =>
  generateEndpoints(1, count, (random, i) => {
    const x = 1000 * (i % 4) + 5 * random();
    return [x, 0, x + 70 * (i % 4) - 100, 100];
  });

/** Disjoint sticks that point radially away from the origin. */
export const createRadialSticks = (count: number): Float64Array =>
  generateEndpoints(0, count, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [Math.cos(angle), Math.sin(angle), 50 * Math.cos(angle), 50 * Math.sin(angle)];
  });

const latticeCoordinate = fc.integer({ min: -4, max: 4 });
const latticeStick = fc.tuple(latticeCoordinate, latticeCoordinate, latticeCoordinate, latticeCoordinate);

/** Translates a lattice stick and scales it by a power of ten, keeping its decimals exact. */
const decimalTransform = fc
  .tuple(fc.constantFrom(0, 0, 7, 123_456_789, 9e13), fc.constantFrom(0, 1, -1, -1, -3, -9, -40, -100))
  .map(
    ([offset, power]) =>
      (stick: number[]) =>
        stick.map((value) => Number(`${value + offset}e${power}`)),
  );

const anyMagnitude = fc
  .tuple(fc.integer({ min: -999, max: 999 }), fc.integer({ min: -100, max: 12 }))
  .map(([digits, power]) => Number(`${digits}e${power}`));

const degenerateStick: fc.Arbitrary<number[]> = fc.oneof(
  { weight: 3, arbitrary: latticeStick },
  latticeStick.map(([x, y]) => [x, y, x, y]),
  latticeStick.map(([x, y]) => [x, y, -x, -y]),
  latticeStick.map(([from, to]) => [from, 3 * from, to, 3 * to]),
);

/**
 * Piles with shared endpoints and collinear, zero-length and concurrent sticks, plus up to two outliers of any
 * magnitude.
 */
export const createDegeneratePileArbitrary = (minCount: number, maxCount: number): fc.Arbitrary<Float64Array> =>
  fc
    .tuple(
      fc.array(degenerateStick, { minLength: minCount, maxLength: maxCount, size: "max" }),
      // Floating-point multiples of 1/3 and 0.1 give nearly collinear points.
      fc.oneof(
        { weight: 4, arbitrary: decimalTransform },
        fc.constantFrom(0.1, 1 / 3).map((factor) => (stick: number[]) => stick.map((value) => value * factor)),
      ),
      fc.array(fc.tuple(anyMagnitude, anyMagnitude, anyMagnitude, anyMagnitude), { maxLength: 2 }),
    )
    .map(([sticks, transform, outliers]) => toEndpoints([...sticks.map(transform), ...outliers]));

/** Dense clusters of touching sticks at several scales, which force cell subdivision. */
export const clusteredPileArbitrary: fc.Arbitrary<Float64Array> = fc
  .tuple(
    fc.nat(),
    fc.array(fc.tuple(fc.integer({ min: -3, max: 0 }), latticeCoordinate, latticeCoordinate), {
      minLength: 2,
      maxLength: 4,
    }),
  )
  .map(([seed, clusters]) =>
    generateEndpoints(seed, 400, (random, i) => {
      const [power, x, y] = clusters[i % clusters.length];
      const getRandomInt = (bound: number): number => Math.floor(bound * random());
      const [u, v] = [getRandomInt(30), getRandomInt(30)];
      const lengthFactor = i % 37 === 0 ? 1000 : 1;
      const stick =
        x % 2
          ? [u, v, u + lengthFactor * (getRandomInt(5) - 2), v + lengthFactor * (getRandomInt(5) - 2)]
          : [u + 30 * v, 0, u + 30 * v + 900 * x + getRandomInt(3), 900];
      return stick.map((value, k) => Number(`${value + 1e6 * (k % 2 ? y : x)}e${power}`));
    }),
  );

/** A tracer that appends each step to `steps`. */
export function createTracerSpy<Steps extends StepSchema>(): Tracer<Steps> & { steps: Step[] } {
  const steps: Step[] = [];
  const doNothing = (): void => {};
  return {
    steps,
    step: (kind, fields) => void steps.push({ kind, fields }),
    declareTrack: doNothing,
    set: doNothing,
    limitSteps: doNothing,
    liftStepLimit: doNothing,
    reportProgress: doNothing,
  };
}
