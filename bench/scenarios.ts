import { type RawScenario, splitIntoRows } from "../src/core/scenario/schema.ts";
import { DEFAULT_TABLE_SIZE, getDefaultTableSize } from "../src/core/sticks/toss.ts";
import { createSeededRandom } from "../src/core/util/random.ts";
import { generateBundles, generatePileWithOutlier } from "./workloads.ts";

/** Samples each cell in [1, cellCount] with probability `density`, never four in a row, so the lane stays solvable. */
export function sampleCells(cellCount: number, density: number, seed: number): number[] {
  const random = createSeededRandom(seed);
  const sampled: number[] = [];
  for (let cell = 1; cell <= cellCount; cell++)
    if (random() < density && sampled.at(-3) !== cell - 3) sampled.push(cell);
  return sampled;
}

/** Set SEED to time other piles and courts. */
export const SEED = Number(process.env.SEED ?? 90_125);

const createPileScenario = (count: number, keys: RawScenario = {}): RawScenario => ({
  game: "sticks",
  seed: SEED,
  count,
  table: getDefaultTableSize(count),
  ...keys,
});
export const createLaneScenario = (cells: number): RawScenario => ({
  game: "hopscotch",
  cells,
  blocked: sampleCells(Math.min(cells, 2000), 0.15, SEED),
});
export const createGridScenario = (sideLength: number): RawScenario => ({
  game: "hopscotch",
  rows: sideLength,
  cols: sideLength,
  blocked: sampleCells(Math.min(sideLength * sideLength - 2, 2000), 0.15, SEED),
});
export const createStoneScenario = (sideLength: number, stoneCount: number): RawScenario => ({
  game: "hopscotch",
  rows: sideLength,
  cols: sideLength,
  stones: sampleCells(sideLength * sideLength - 2, (2 * stoneCount) / sideLength ** 2, SEED).slice(0, stoneCount),
});

export interface BenchmarkCase {
  name: string;
  small: RawScenario;
  large: RawScenario;
  /** Describes the size of `large`. */
  largeLabel: string;
}

const createCase = (algo: string, small: RawScenario, large: RawScenario, largeLabel: string): BenchmarkCase => ({
  name: `${small.rule === "physics" ? "physics" : small.game} ${algo}`,
  small: { ...small, algo },
  large: { ...large, algo },
  largeLabel,
});

/** Every algorithm, at a typical size and near its size limit. */
export const BENCHMARK_CASES: BenchmarkCase[] = [
  ...["greedy", "grid", "sweep", "top", "orientation"].map((algo) =>
    createCase(algo, createPileScenario(18), createPileScenario(100_000), "100,000 sticks"),
  ),
  createCase("all-pairs", createPileScenario(18), createPileScenario(5000), "5,000 sticks"),
  createCase(
    "best-score",
    createPileScenario(18, { pulls: 5 }),
    createPileScenario(41, { table: 4, pulls: 12 }),
    "41 sticks",
  ),
  createCase(
    "fewest-forced",
    createPileScenario(18, { rule: "flat" }),
    createPileScenario(41, { table: 4, rule: "flat" }),
    "41 sticks",
  ),
  createCase("duel", createPileScenario(12), createPileScenario(20, { table: 4 }), "20 sticks"),
  ...["greedy", "steady"].map((algo) =>
    createCase(
      algo,
      createPileScenario(12, { rule: "physics" }),
      createPileScenario(41, { rule: "physics", pulls: 5 }),
      "41 sticks, 5 pulls",
    ),
  ),
  ...["dp", "memo", "ways", "reach", "wind"].map((algo) =>
    createCase(algo, createLaneScenario(15), createLaneScenario(1_000_000), "1,000,000 cells"),
  ),
  ...["bfs", "buckets", "duel"].map((algo) =>
    createCase(algo, createLaneScenario(15), createGridScenario(1000), "1,000 × 1,000"),
  ),
  createCase("recursion", createLaneScenario(15), { game: "hopscotch", cells: 23 }, "23 cells"),
  createCase("budget", createLaneScenario(15), createLaneScenario(4000), "4,000 cells"),
  createCase("fetch", createStoneScenario(6, 3), createStoneScenario(15, 20), "15 × 15, 20 stones"),
];

/** Piles with explicit coordinates, loaded as files. */
export const IMPORTED_PILES: Record<string, () => RawScenario> = {
  "100,000 in bundles": () => ({ game: "sticks", sticks: splitIntoRows(generateBundles(100_000), 4) }),
  "100,000 and one far away": () => ({
    game: "sticks",
    sticks: splitIntoRows(generatePileWithOutlier(100_000, [1e12, 1e12, 1e12 + 3, 1e12]), 4),
  }),
};

/** On the default table, 5,000 sticks have about 0.7 million crossings, and 13,000 about 4.7 million. */
export const createDenseScenario = (count: number, keys: RawScenario = {}): RawScenario =>
  createPileScenario(count, { table: DEFAULT_TABLE_SIZE, ...keys });
