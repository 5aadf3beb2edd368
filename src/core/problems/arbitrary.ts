import type { Random } from "./problem.ts";

// Building blocks of the generators and shrinkers.

/** From this size, an input tests running time, so generators choose the worst case instead of a random shape. */
export const LARGE_SIZE = 10_000;

export const generateInteger = (random: Random, min: number, max: number): number =>
  min + Math.floor(random() * (max - min + 1));

export const pickItem = <Item>(random: Random, items: readonly Item[]): Item =>
  items[generateInteger(random, 0, items.length - 1)];

/** Integers in [`min`, `max`]. A narrow range, which produces ties, is as likely as the full one in a small list. */
export function generateIntegers(random: Random, count: number, min: number, max: number): number[] {
  const upperBound = count >= LARGE_SIZE ? max : Math.min(max, pickItem(random, [min + 2, min + 20, max, max]));
  return Array.from({ length: count }, () => generateInteger(random, min, upperBound));
}

/** The integers from 1 to `max` in ascending order, each included with `probability`. */
export const generateSubset = (random: Random, max: number, probability: number): number[] =>
  Array.from({ length: max }, (_, index) => index + 1).filter(() => random() < probability);

/** The ranges [start, start + count) to delete from a list: halves, then quarters, down to single items. */
export function* listDeletions(length: number, minLength: number): Generator<[start: number, count: number]> {
  for (let chunkSize = length - minLength; chunkSize > 0; chunkSize >>= 1) {
    for (let start = 0; start < length; start += chunkSize) yield [Math.min(start, length - chunkSize), chunkSize];
  }
}

/** Integers from `min` toward `value`, excluding `value`. */
export function* shrinkInteger(value: number, min: number): Generator<number> {
  for (let distance = value - min; distance >= 1; distance = Math.floor(distance / 2)) yield value - distance;
}

/** Deletes items down to `minLength`, then shrinks one item at a time. */
export function* shrinkList<Item>(
  items: readonly Item[],
  minLength: number,
  shrinkItem: (item: Item) => Iterable<Item> = () => [],
): Generator<Item[]> {
  for (const [start, count] of listDeletions(items.length, minLength)) yield items.toSpliced(start, count);
  for (const [index, item] of items.entries()) for (const simpler of shrinkItem(item)) yield items.with(index, simpler);
}

/** Scaling every value at once keeps their order, which a failure often depends on. */
export const SCALE_DIVISORS = [1_000, 10, 2];

export function* shrinkIntegers(values: readonly number[], minLength: number, min: number): Generator<number[]> {
  yield* shrinkList(values, minLength);
  if (values.every((value) => value <= min)) return;
  for (const divisor of SCALE_DIVISORS) yield values.map((value) => min + Math.trunc((value - min) / divisor));
  yield* shrinkList(values, values.length, (value) => shrinkInteger(value, min));
}
