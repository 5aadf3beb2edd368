import { solveScenario } from "../src/core/registry.ts";
import { parseScenario, type RawScenario, splitIntoRows } from "../src/core/scenario/schema.ts";
import { getDefaultTableSize, tossSticks } from "../src/core/sticks/toss.ts";
import { formatInteger, formatMilliseconds, formatRatio, printTable } from "./measure.ts";
import { SEED } from "./scenarios.ts";

const ROUND_COUNT = 5;

/** A hard case, and the easy case that it is compared with. */
type Comparison = [title: string, hard: RawScenario, easy: RawScenario];

const createDensePile = (count: number): RawScenario => ({
  sticks: splitIntoRows(tossSticks(SEED, count, 10), 4),
  rule: "flat",
});

const compareWithGreedy = (title: string, pile: RawScenario, keys: RawScenario): Comparison => [
  title,
  { ...pile, ...keys },
  pile,
];

const FORCING_CASES: Comparison[] = [
  compareWithGreedy("force, 3,100 identical sticks", { sticks: Array(3100).fill([0, 0, 1, 1]) }, { force: true }),
  compareWithGreedy("force, flat, dense 6,500", createDensePile(6500), { force: true }),
  ...[3250, 6500, 13_000].map((count) =>
    compareWithGreedy(`fewest-forced, flat, dense ${formatInteger(count)}`, createDensePile(count), {
      algo: "fewest-forced",
    }),
  ),
];

/** 20,000 sticks, each moved along both axes by `getOffset` of its index. */
const createOffsetPile = (algo: string, getOffset: (stick: number) => number): RawScenario => ({
  algo,
  sticks: splitIntoRows(
    tossSticks(SEED, 20_000, getDefaultTableSize(20_000)).map((value, i) => value + getOffset(i >> 2)),
    4,
  ),
});

const compareWithNearPile = (title: string, algo: string, getOffset: (stick: number) => number): Comparison => [
  title,
  createOffsetPile(algo, getOffset),
  createOffsetPile(algo, () => 0),
];

const OFFSET_CASES: Comparison[] = [
  ...["grid", "greedy", "top", "sweep"].map((algo) => compareWithNearPile(`${algo}, at 9e14`, algo, () => 9e14)),
  compareWithNearPile("grid, at 1e12", "grid", () => 1e12),
  compareWithNearPile("grid, at 9e14 but for one stick", "grid", (stick) => (stick === 0 ? 0 : 9e14)),
  compareWithNearPile("grid, half at 9e14 and half at −9e14", "grid", (stick) => (stick % 2 ? 9e14 : -9e14)),
];

/** Includes finding the crossings: solving another large pile first evicts them from the cache. */
async function measureSolve(keys: RawScenario): Promise<number> {
  const scenario = parseScenario({ game: "sticks", ...keys });
  await solveScenario(parseScenario({ game: "sticks", seed: 1, count: 600 }));
  const startTime = performance.now();
  await solveScenario(scenario);
  return performance.now() - startTime;
}

async function printComparisons(title: string, easyLabel: string, comparisons: Comparison[]): Promise<void> {
  const rows: string[][] = [];
  for (const [name, hard, easy] of comparisons) {
    let [easyMs, hardMs] = [Infinity, Infinity];
    for (let round = 0; round < ROUND_COUNT; round++) {
      easyMs = Math.min(easyMs, await measureSolve(easy));
      hardMs = Math.min(hardMs, await measureSolve(hard));
    }
    rows.push([name, formatMilliseconds(hardMs), formatMilliseconds(easyMs), formatRatio(hardMs / easyMs)]);
  }
  console.log(`## ${title}\n`);
  printTable(["Run", "Time", easyLabel, "Ratio"], rows);
}

export async function runBenchmark(): Promise<void> {
  await printComparisons("Forcing, beside plain greedy on the same pile", "Plain greedy", FORCING_CASES);
  await printComparisons(
    "20,000 sticks near the coordinate limit, beside the same toss near 0",
    "Near 0",
    OFFSET_CASES,
  );
}
