import type { Tracer } from "../../trace/tracer.ts";
import { type Court, getEnergyBetween } from "../court.ts";

export type JumpSteps = {
  /** The hopper lands on `cell`, which is `path[index]`. */
  jump: { cell: number; index: number; cumulativeEnergy: number };
};

export type PathSteps = JumpSteps & {
  /** The last `jumpCount` jumps of the path are reconstructed. */
  back: { jumpCount: number };
};

type StepTracer<S extends JumpSteps> = Pick<Tracer<S>, "step">;

/** Follows `predecessor` from Finish to `start`, then traces the jumps of the resulting path. */
export function reconstructPath(
  court: Court,
  start: number,
  predecessor: Int32Array,
  trace?: StepTracer<PathSteps>,
): number[] {
  let jumpCount = 0;
  for (let cell = court.finish; cell !== start; cell = predecessor[cell]) {
    jumpCount++;
    trace?.step("back", { jumpCount });
  }
  const path = new Array<number>(jumpCount + 1);
  for (let cell = court.finish; jumpCount >= 0; cell = predecessor[cell]) path[jumpCount--] = cell;
  tracePathJumps(court, path, trace);
  return path;
}

export function tracePathJumps(court: Court, path: readonly number[], trace?: StepTracer<JumpSteps>): void {
  if (!trace) return;
  for (let index = 1, cumulativeEnergy = 0; index < path.length; index++) {
    cumulativeEnergy += getEnergyBetween(court, path[index - 1], path[index]);
    trace.step("jump", { cell: path[index], index, cumulativeEnergy });
  }
}

export const computePathEnergy = (court: Court, path: readonly number[]): number =>
  path.reduce((sum, cell, index) => (index === 0 ? 0 : sum + getEnergyBetween(court, path[index - 1], cell)), 0);
