import { createSeededRandom } from "../util/random.ts";

export const DEFAULT_TABLE_SIZE = 10;

/** `Math.cos` differs in the last bit between JavaScript engines; rounding makes the result portable. */
const roundToThousandths = (value: number): number => Math.round(value * 1000) / 1000;

/** Returns x1, y1, x2, y2 per stick. Saved links depend on the number and order of `random` calls. */
export function tossSticks(seed: number, count: number, tableSize: number): Float64Array {
  const random = createSeededRandom(seed);
  const endpoints = new Float64Array(4 * count);
  for (let offset = 0; offset < endpoints.length; offset += 4) {
    const x = random() * tableSize;
    const y = random() * tableSize;
    const angle = random() * Math.PI;
    const length = 2 + 3 * random();
    endpoints[offset] = roundToThousandths(x);
    endpoints[offset + 1] = roundToThousandths(y);
    endpoints[offset + 2] = roundToThousandths(x + length * Math.cos(angle));
    endpoints[offset + 3] = roundToThousandths(y + length * Math.sin(angle));
  }
  return endpoints;
}

/** A table size that keeps the density of `count` sticks near that of a small pile on the default table. */
export const getDefaultTableSize = (count: number): number =>
  count <= 50 ? DEFAULT_TABLE_SIZE : Math.round(Math.sqrt(count) * (count <= 500 ? 1.5 : 2.5));
