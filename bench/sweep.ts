import { Session } from "node:inspector/promises";
import { sweepCrossings } from "../src/core/sticks/algorithms/sweep/solve.ts";
import { compareWithPeers } from "./crossings.ts";
import { formatInteger, formatMilliseconds, formatRatio, type Job, measureBestTimes, printTable } from "./measure.ts";
import { ISECT_SWEEP } from "./peers.ts";
import { DEGENERATE_WORKLOADS, SCALING_WORKLOADS, SKEWED_WORKLOADS, STANDARD_WORKLOADS } from "./workloads.ts";

const TARGET_SPEEDUP = 2;
/** Each level of the status tree and of the event heap calls one of these. */
const COMPARISON_NAMES = ["isStickBelow", "comparePoints"];

/** Counts calls with V8's precise coverage, which slows the code down; so it must follow all timing. */
async function countComparisons(job: Job): Promise<number> {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.startPreciseCoverage", { callCount: true });
  job();
  const { result } = await session.post("Profiler.takePreciseCoverage");
  await session.post("Profiler.stopPreciseCoverage");
  session.disconnect();
  const functions = result
    .flatMap((script) => script.functions)
    .filter(({ functionName }) => COMPARISON_NAMES.includes(functionName));
  return functions.reduce((sum, { ranges }) => sum + ranges[0].count, 0);
}

/** Prints the growth of the time and of the comparisons at ten times the sticks, beside that of (n + k) log n. */
async function measureScaling(): Promise<void> {
  const measurements = SCALING_WORKLOADS.map(({ name, count, generateEndpoints }) => {
    const counts = [count, 10 * count];
    const jobs = counts
      .map((stickCount) => generateEndpoints(stickCount))
      .map((endpoints) => () => sweepCrossings(endpoints));
    const costs = counts.map((stickCount, i) => (stickCount + jobs[i]().count) * Math.log(stickCount));
    return { name, counts, jobs, costs, timesMs: measureBestTimes(jobs, 1500) };
  });
  const rows: string[][] = [];
  for (const { name, counts, jobs, costs, timesMs } of measurements) {
    const comparisonCounts = [await countComparisons(jobs[0]), await countComparisons(jobs[1])];
    const growths = [timesMs, comparisonCounts, costs].map(([small, large]) => formatRatio(large / small));
    rows.push([name, counts.map(formatInteger).join(" → "), timesMs.map(formatMilliseconds).join(" → "), ...growths]);
  }
  console.log("### At ten times the size\n");
  printTable(["Workload", "Sticks", "Time", "Time grows", "Comparisons grow", "(n + k) log n grows"], rows);
}

export async function runBenchmark(): Promise<void> {
  const workloads = [...STANDARD_WORKLOADS, ...DEGENERATE_WORKLOADS, ...SKEWED_WORKLOADS];
  compareWithPeers(
    "The sweep line",
    workloads.map((workload) => ({ ...workload, targetSpeedup: TARGET_SPEEDUP })),
    [ISECT_SWEEP],
    sweepCrossings,
  );
  await measureScaling();
}
