import { createSeededRandom } from "../util/random.ts";

/** Each call returns a drift: -1 shortens the jump by one cell, 1 lengthens it, 0 leaves it unchanged. */
export function createGustGenerator(
  seed: number,
  [shortProbability, longProbability]: readonly number[],
): () => number {
  const random = createSeededRandom(seed);
  // Discard the first sample, which is strongly correlated between nearby seeds.
  random();
  return () => {
    const sample = random();
    return sample < shortProbability ? -1 : sample < shortProbability + longProbability ? 1 : 0;
  };
}
