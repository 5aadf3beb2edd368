import type { Tracer } from "../../../trace/tracer.ts";
import { applyDrift, type Court, findJump, getJumpEnergy, type Jump, NO_CELL } from "../../court.ts";
import { createGustGenerator } from "../../gusts.ts";
import type { Policy, WindModel } from "./solve.ts";

export type SimulationSteps = {
  /** One jump of the first run. */
  gust: { from: number; aim: number; drift: number; landingCell: number; cumulativeEnergy: number };
  /** The histogram after `runCount` runs. The first bin starts at `lowerBound`. */
  batch: { runCount: number; mean: number; lowerBound: number; binWidth: number };
};

const MAX_RUNS = 10_000;
const BIN_COUNT = 24;
/** Limit over all runs. Bounds the running time on long courts or in strong wind by reducing the run count. */
const MAX_TOTAL_JUMPS = 3_000_000;

type SimulationTracer = Pick<Tracer<SimulationSteps, "histogram">, "declareTrack" | "set" | "step">;

/** Monte Carlo simulation of the policy. Returns the energy of each run and traces the jumps of the first. */
export function simulateRuns(
  court: Court,
  start: number,
  windModel: WindModel,
  { aim }: Policy,
  seed: number,
  trace?: SimulationTracer,
): number[] {
  const sampleDrift = createGustGenerator(seed, windModel.wind);
  const runEnergies: number[] = [];
  for (let jumpCount = 0; runEnergies.length < MAX_RUNS;) {
    let energy = 0;
    for (let cell = start; cell !== court.finish;) {
      if (++jumpCount > MAX_TOTAL_JUMPS) return runEnergies;
      const jump = findJump(court, cell, aim[cell]) as Jump;
      const drift = sampleDrift();
      const landingCell = applyDrift(court, cell, jump, drift);
      energy += getJumpEnergy(court, jump, cell, landingCell) + (landingCell === NO_CELL ? windModel.penalty : 0);
      if (runEnergies.length === 0)
        trace?.step("gust", { from: cell, aim: aim[cell], drift, landingCell, cumulativeEnergy: energy });
      if (landingCell !== NO_CELL) cell = landingCell;
    }
    runEnergies.push(energy);
  }
  return runEnergies;
}

/** Traces the histogram in batches that each grow the sample by about 50%, to show the mean converging. */
export function traceHistogram(runEnergies: readonly number[], trace: SimulationTracer): void {
  const sorted = Float64Array.from(runEnergies).sort();
  const lowerBound = Math.floor(sorted[0]);
  // Outliers above the 99.8th percentile are clamped to the last bin.
  const binWidth = Math.ceil((sorted[Math.floor(0.998 * sorted.length)] - lowerBound + 1) / BIN_COUNT);
  const counts = new Float64Array(BIN_COUNT);
  trace.declareTrack("histogram", counts);
  for (let runCount = 0, sum = 0; runCount < runEnergies.length;) {
    for (
      const batchEnd = Math.min(runEnergies.length, Math.ceil(1.5 * runCount + 2));
      runCount < batchEnd;
      runCount++
    ) {
      sum += runEnergies[runCount];
      counts[Math.min(BIN_COUNT - 1, Math.floor((runEnergies[runCount] - lowerBound) / binWidth))]++;
    }
    for (let bin = 0; bin < BIN_COUNT; bin++) trace.set("histogram", bin, counts[bin]);
    trace.step("batch", { runCount, mean: sum / runCount, lowerBound, binWidth });
  }
}
