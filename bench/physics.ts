import { selectLeastPinned } from "../src/core/sticks/physics/algorithms/greedy/solve.ts";
import { pullGreedily, type StickSelector } from "../src/core/sticks/physics/algorithms/pull-loop.ts";
import { selectLeastDisturbing } from "../src/core/sticks/physics/algorithms/steady/solve.ts";
import { loadEngine } from "../src/core/sticks/physics/engine.ts";
import {
  DEFAULT_GRIP,
  DEFAULT_MATERIAL,
  MAX_STICKS,
  type PhysicsSnapshot,
  type SettleResult,
  TOLERANCE_MM,
} from "../src/core/sticks/physics/model.ts";
import { pullStick } from "../src/core/sticks/physics/pull.ts";
import { tossPile } from "../src/core/sticks/physics/toss.ts";
import { getMedian } from "../src/core/testing/median.ts";
import { createSeeds, getMaxDeflection, measureSnapshotDrift, pullByInDegree } from "../src/core/testing/physics.ts";
import { printTable } from "./measure.ts";

type Row = readonly (string | number)[];

const SEEDS = createSeeds(20);
const SMALL_PILE_STICK_COUNT = 12;
const IDLE_SECONDS = 3;
const DEPTH_RANGES: [name: string, minDepth: number, maxDepth: number][] = [
  ["none", 0, 0],
  ["1 or 2", 1, 2],
  ["3 or more", 3, Infinity],
];

function printSection(title: string, header: string[], rows: Row[]): void {
  console.log(`${title}\n`);
  printTable(
    header,
    rows.map((row) => row.map(String)),
  );
}

const formatProportion = (count: number, total: number): string =>
  `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;

function measureWallTime<Result>(job: () => Result): { result: Result; wallSeconds: number } {
  const start = performance.now();
  const result = job();
  return { result, wallSeconds: (performance.now() - start) / 1000 };
}

function createSpeedRow(name: string, runs: { result: SettleResult; wallSeconds: number }[]): Row {
  const speeds = runs.map(({ result, wallSeconds }) => result.seconds / wallSeconds);
  return [
    name,
    getMedian(runs.map(({ result }) => result.seconds)).toFixed(2),
    getMedian(runs.map(({ wallSeconds }) => wallSeconds)).toFixed(2),
    `${getMedian(speeds).toFixed(1)}×`,
    `${Math.min(...speeds).toFixed(1)}×`,
    formatProportion(runs.filter(({ result }) => result.isSettled).length, runs.length),
  ];
}

function createDepthRow(snapshots: PhysicsSnapshot[], [name, minDepth, maxDepth]: (typeof DEPTH_RANGES)[number]): Row {
  const pulls = pullByInDegree(snapshots, minDepth, maxDepth);
  const disturbances = pulls.map(({ disturbance }) => disturbance);
  return [
    name,
    getMedian(disturbances),
    Math.max(...disturbances),
    formatProportion(pulls.filter(({ isFault }) => isFault).length, pulls.length),
    getMedian(pulls.map(({ clip = [], stick }) => getMaxDeflection(clip, stick))).toFixed(1),
  ];
}

function createFaultRow(name: string, snapshots: PhysicsSnapshot[], strategy: StickSelector): Row {
  const runs = snapshots.map((snapshot) => measureWallTime(() => pullGreedily(snapshot, strategy)));
  const faultCount = runs.flatMap(({ result }) => result.faults).length;
  return [
    name,
    formatProportion(faultCount, snapshots.length * SMALL_PILE_STICK_COUNT),
    getMedian(runs.map(({ wallSeconds }) => wallSeconds)).toFixed(2),
  ];
}

export async function runBenchmark(): Promise<void> {
  await loadEngine();
  const smallPiles = SEEDS.map((seed) => tossPile(seed, SMALL_PILE_STICK_COUNT, DEFAULT_MATERIAL).snapshot);
  const tosses = SEEDS.map((seed) => measureWallTime(() => tossPile(seed, MAX_STICKS, DEFAULT_MATERIAL, true)));
  const largePiles = tosses.map(({ result }) => result.snapshot);
  const createPullRow = (name: string, strategy: StickSelector): Row =>
    createSpeedRow(
      name,
      largePiles.map((snapshot) => measureWallTime(() => pullStick(snapshot, strategy(snapshot), DEFAULT_GRIP, true))),
    );

  printSection(
    `## The real pile\n\nSpeed with ${MAX_STICKS} sticks and a clip recorded, medians of ${SEEDS.length} seeds`,
    ["Action", "Simulated s", "Wall s", "Against real time", "Slowest", "Settled"],
    [
      createSpeedRow("Toss", tosses),
      createPullRow("Pull a top stick", selectLeastPinned),
      createPullRow("Pull the bottom stick", () => 0),
    ],
  );
  const maxDriftMm = Math.max(...largePiles.map((snapshot) => measureSnapshotDrift(snapshot, IDLE_SECONDS)));
  console.log(
    `\nLeft alone for ${IDLE_SECONDS} s, no stick in those piles moves more than ${maxDriftMm.toFixed(2)} mm.`,
  );
  printSection(
    `Disturbance by depth with ${MAX_STICKS} sticks, one pull a seed; a fault is over ${TOLERANCE_MM} mm`,
    ["Sticks over it", "Median mm", "Largest mm", "Faults", "Median bend, cm"],
    DEPTH_RANGES.map((depth) => createDepthRow(largePiles, depth)),
  );
  printSection(
    `Clearing ${SMALL_PILE_STICK_COUNT} sticks, ${SEEDS.length} seeds`,
    ["Greedy", "Faults", "Median wall s"],
    [
      createFaultRow("Steady hand", smallPiles, selectLeastDisturbing),
      createFaultRow("Geometric", smallPiles, selectLeastPinned),
    ],
  );
}
