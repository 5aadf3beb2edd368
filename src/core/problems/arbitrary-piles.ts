import { generateInteger, LARGE_SIZE, listDeletions, pickItem, SCALE_DIVISORS, shrinkInteger } from "./arbitrary.ts";
import type { Random } from "./problem.ts";

// The generators and shrinkers of the stick problems. `endpoints` holds x1, y1, x2, y2 per stick.

const MAX_DEGENERATE_COUNT = 30;
const LINE_DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, -1],
];

/** Integer coordinates within ±`range`, at most `maxExtent` apart per axis. No stick has zero length. */
export function generateSticks(random: Random, count: number, range: number, maxExtent: number): Float64Array {
  const endpoints = new Float64Array(4 * count);
  const generateNear = (start: number): number =>
    generateInteger(random, Math.max(-range, start - maxExtent), Math.min(range, start + maxExtent));
  for (let index = 0; index < count;) {
    const [x, y] = [generateInteger(random, -range, range), generateInteger(random, -range, range)];
    endpoints.set([x, y, generateNear(x), generateNear(y)], 4 * index);
    if (hasLength(endpoints, index)) index++;
  }
  return endpoints;
}

/** Short sticks on one line, where every cross product is 0. They overlap, touch end to end, or are apart. */
export function generateCollinearSticks(random: Random, count: number): Float64Array {
  const [dx, dy] = pickItem(random, LINE_DIRECTIONS);
  const sticks = Array.from({ length: count }, () => {
    const start = generateInteger(random, 0, 2 * count);
    const end = start + pickItem(random, [-3, -2, -1, 1, 2, 3]);
    // Adding 0 turns −0 into 0.
    return [start * dx + 0, start * dy + 0, end * dx + 0, end * dy + 0];
  });
  return new Float64Array(sticks.flat());
}

/** A small pile is often collinear or on a tiny lattice, full of touches. A large one has O(`count`) crossings. */
export function generatePile(random: Random, count: number): Float64Array {
  if (count <= MAX_DEGENERATE_COUNT && random() < 0.3) return generateCollinearSticks(random, count);
  const range = count <= MAX_DEGENERATE_COUNT ? pickItem(random, [1, 2, 4, 20, 10_000]) : 1_000_000;
  const relativeExtent = count >= LARGE_SIZE ? 2 : pickItem(random, [2, 4, 8]);
  return generateSticks(random, count, range, Math.ceil((relativeExtent * range) / Math.sqrt(count)));
}

const hasLength = (endpoints: Float64Array, index: number): boolean =>
  endpoints[4 * index] !== endpoints[4 * index + 2] || endpoints[4 * index + 1] !== endpoints[4 * index + 3];

export const deleteSticks = (endpoints: Float64Array, start: number, count: number): Float64Array =>
  endpoints.filter((_, offset) => offset < 4 * start || offset >= 4 * (start + count));

/** Every candidate has a smaller sum of magnitudes, and no larger maximum. */
function* listCoordinateChanges(endpoints: Float64Array): Generator<Float64Array> {
  // Scaling and translating the whole pile keep the touches that moving one endpoint would break.
  for (const divisor of SCALE_DIVISORS) yield endpoints.map((value) => Math.trunc(value / divisor) + 0);
  for (const axis of [0, 1]) {
    const values = endpoints.filter((_, offset) => offset % 2 === axis).sort();
    const shift = Math.trunc(Math.min(Math.max(0, values[0]), values[values.length - 1]));
    if (shift !== 0) yield endpoints.map((value, offset) => (offset % 2 === axis ? value - shift : value));
  }
  for (const [offset, value] of endpoints.entries()) {
    for (const magnitude of shrinkInteger(Math.ceil(Math.abs(value)), 0))
      yield endpoints.with(offset, Math.sign(value) * magnitude + 0);
  }
}

/** Moves coordinates toward 0, without collapsing a stick to a point. */
export function* shrinkCoordinates(endpoints: Float64Array): Generator<Float64Array> {
  for (const simpler of listCoordinateChanges(endpoints))
    if (simpler.every((_, offset) => hasLength(simpler, offset >> 2))) yield simpler;
}

/** Deletes rows of `sticksPerRow` sticks, keeping at least one, then shrinks coordinates. */
export function* shrinkSticks(endpoints: Float64Array, sticksPerRow: number = 1): Generator<Float64Array> {
  for (const [start, count] of listDeletions(endpoints.length / 4 / sticksPerRow, 1))
    yield deleteSticks(endpoints, start * sticksPerRow, count * sticksPerRow);
  yield* shrinkCoordinates(endpoints);
}
