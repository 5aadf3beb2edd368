import { deepStrictEqual } from "node:assert";
import { findCrossings } from "../src/core/geometry/crossings.ts";
import { findMinEnergyPath } from "../src/core/hopscotch/algorithms/dp/solve.ts";
import type { CourtScene } from "../src/core/hopscotch/scene.ts";
import { buildScene, validateScenario } from "../src/core/registry.ts";
import { parseScenario } from "../src/core/scenario/schema.ts";
import { solveGreedy } from "../src/core/sticks/algorithms/greedy/solve.ts";
import { createPile } from "../src/core/sticks/pile.ts";
import { Position } from "../src/core/sticks/position.ts";
import { getDefaultTableSize, tossSticks } from "../src/core/sticks/toss.ts";
import { Replay } from "../src/core/trace/replay.ts";
import { recordRun } from "../src/core/trace/run.ts";
import { createSeededRandom } from "../src/core/util/random.ts";
import {
  formatInteger,
  formatMilliseconds,
  formatRatio,
  formatTargetStatus,
  measureBestTimes,
  measureTime,
  printTable,
} from "./measure.ts";
import { sampleCells } from "./scenarios.ts";

/** The crossings are precomputed, as for the baseline; the timed `runGreedy` still builds the pin graph. */
function prepareGreedyRun(
  count: number,
  tableSize: number,
): { crossings: ReturnType<typeof findCrossings>; runGreedy(): number[] } {
  const endpoints = tossSticks(11, count, tableSize);
  const crossings = findCrossings(endpoints);
  const runGreedy = (): number[] =>
    solveGreedy(new Position(createPile(endpoints, () => crossings, false, [])), { prefer: "pressure", force: false })
      .pulled;
  return { crossings, runGreedy };
}

/** Baseline: for each pull, recomputes every in-degree from the adjacency `matrix` and takes the minimum. */
function runNaiveGreedy(count: number, matrix: Uint8Array): number[] {
  const isRemoved = new Uint8Array(count);
  const pulled: number[] = [];
  while (pulled.length < count) {
    let bestStick = -1;
    let minInDegree = count;
    for (let stick = 0; stick < count; stick++) {
      if (isRemoved[stick]) continue;
      let inDegree = 0;
      for (let upper = stick + 1; upper < count; upper++) inDegree += matrix[stick * count + upper] & ~isRemoved[upper];
      if (inDegree < minInDegree) [bestStick, minInDegree] = [stick, inDegree];
    }
    isRemoved[bestStick] = 1;
    pulled.push(bestStick);
  }
  return pulled;
}

function measureGreedy(): void {
  const rows = [10, getDefaultTableSize(2000)].map((tableSize) => {
    const { crossings, runGreedy } = prepareGreedyRun(2000, tableSize);
    const matrix = new Uint8Array(2000 * 2000);
    for (let i = 0; i < crossings.count; i++) matrix[2000 * crossings.a[i] + crossings.b[i]] = 1;
    const baselineMs = measureTime(() => deepStrictEqual(runNaiveGreedy(2000, matrix), runGreedy()));
    const [ownTimeMs] = measureBestTimes([runGreedy]);
    return [
      String(tableSize),
      formatInteger(crossings.count),
      formatMilliseconds(ownTimeMs),
      formatMilliseconds(baselineMs),
      formatRatio(baselineMs / ownTimeMs),
      formatTargetStatus(baselineMs / ownTimeMs, 100),
    ];
  });
  console.log("## Greedy clearing 2,000 sticks, in ms\n");
  printTable(["Table", "Crossings", "Ours", "Rescanning a matrix", "Lead", "Target"], rows);

  const scalingRows = [1000, 10_000, 100_000].map((count) => {
    const { crossings, runGreedy } = prepareGreedyRun(count, Math.sqrt(count));
    const [time] = measureBestTimes([runGreedy]);
    return [
      formatInteger(count),
      formatInteger(crossings.count),
      formatMilliseconds(time),
      formatInteger((1e6 * time) / (count + crossings.count)),
    ];
  });
  printTable(["Sticks, on a table of side √n", "Crossings", "ms", "ns per stick and crossing"], scalingRows);
}

const BASELINE_MAX_JUMP_LENGTH = 4;
const BASELINE_JUMP_COSTS = Int32Array.of(0, 1, 1, 2, 3);

/** Baseline: the same energy and path from a DP loop specialized to lanes and the default jumps. */
function solveLaneBaseline(isClosed: Uint8Array): { energy: number; path: number[] } {
  const energy = new Int32Array(isClosed.length).fill(2 ** 30);
  const lastJumpLength = new Uint8Array(isClosed.length);
  energy[0] = 0;
  for (let cell = 1; cell < isClosed.length; cell++) {
    if (isClosed[cell]) continue;
    let minEnergy = 2 ** 30;
    let bestLength = 0;
    for (let length = 1; length <= BASELINE_MAX_JUMP_LENGTH && length <= cell; length++) {
      const total = energy[cell - length] + BASELINE_JUMP_COSTS[length];
      if (total >= minEnergy) continue;
      minEnergy = total;
      bestLength = length;
    }
    energy[cell] = minEnergy;
    lastJumpLength[cell] = bestLength;
  }
  let jumpCount = 0;
  for (let cell = isClosed.length - 1; cell > 0; cell -= lastJumpLength[cell]) jumpCount++;
  const path = new Array<number>(jumpCount + 1);
  for (let cell = isClosed.length - 1; jumpCount >= 0; cell -= lastJumpLength[cell]) path[jumpCount--] = cell;
  return { energy: energy[isClosed.length - 1], path };
}

async function measureLaneSolvers(): Promise<void> {
  const rows: string[][] = [];
  for (const density of [0, 0.25]) {
    const scenario = await validateScenario(
      parseScenario({ game: "hopscotch", cells: 1e6, blocked: sampleCells(1e6, density, 12) }),
    );
    const { court } = buildScene(scenario) as CourtScene;
    const jobs = [() => findMinEnergyPath(court, 0), () => solveLaneBaseline(court.cellTypes)];
    deepStrictEqual(jobs[0](), jobs[1]());
    const [ownTimeMs, baselineMs] = measureBestTimes(jobs, 800);
    rows.push([
      `${100 * density}%`,
      formatMilliseconds(ownTimeMs),
      formatMilliseconds(baselineMs),
      formatRatio(ownTimeMs / baselineMs),
      `1.5× ${ownTimeMs <= 1.5 * baselineMs ? "met" : "**missed**"}`,
    ]);
  }
  console.log("## dp on a million cells, untraced, in ms\n");
  printTable(["Blocked", "Ours", "Bare loop", "Ours ÷ bare", "Target"], rows);

  const seekRows: string[][] = [];
  for (const algo of ["dp", "bfs"]) {
    const replay = new Replay((await recordRun(parseScenario({ game: "hopscotch", cells: 1e6, algo }))).trace);
    const random = createSeededRandom(13);
    const targetSteps = [
      0,
      replay.length,
      0,
      ...Array.from({ length: 100 }, () => Math.floor(random() * replay.length)),
    ];
    const durationsMs = targetSteps.map((step) => measureTime(() => replay.seek(step))).sort((a, b) => a - b);
    const worstMs = durationsMs[durationsMs.length - 1];
    seekRows.push([
      algo,
      formatInteger(replay.length),
      formatMilliseconds(durationsMs[durationsMs.length >> 1]),
      formatMilliseconds(worstMs),
      `16.7 ${worstMs <= 16.7 ? "met" : "**missed**"}`,
    ]);
  }
  console.log("## Seeking, end to end and at random, in ms\n");
  printTable(["Trace", "Steps", "Median", "Worst", "Target"], seekRows);
}

export async function runBenchmark(): Promise<void> {
  measureGreedy();
  await measureLaneSolvers();
}
