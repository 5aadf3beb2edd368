import type { PhysicsSnapshot, Pose } from "../../model.ts";
import { computeInDegrees } from "../../pins.ts";
import { runTrialPull } from "../../pull.ts";
import { sortSticksByInDegree } from "../greedy/solve.ts";
import type { StrategyTracer } from "../pull-loop.ts";

/** `selectLeastDisturbing` runs trials on at most this many sticks, those with the lowest in-degree. */
export const MAX_CANDIDATES = 12;
/** A trial worse than the best still runs up to this disturbance, so that small values are reported exactly. */
const MIN_TRIAL_BOUND_MM = 10;

/** Ascending in-degree tends to find a tight bound first, so that later trials stop early. */
export const listCandidates = (pose: Pose, inDegrees: Int32Array): number[] =>
  sortSticksByInDegree(pose, inDegrees).slice(0, MAX_CANDIDATES);

/** The candidate with the smallest disturbance; ties go to the lowest index. Returns -1 for an empty pile. */
export function selectLeastDisturbing(snapshot: PhysicsSnapshot, trace?: StrategyTracer): number {
  const inDegrees = computeInDegrees(snapshot.pose);
  let bestStick = -1;
  let minDisturbance = Infinity;
  for (const stick of listCandidates(snapshot.pose, inDegrees)) {
    const { disturbance, isLowerBound } = runTrialPull(snapshot, stick, Math.max(minDisturbance, MIN_TRIAL_BOUND_MM));
    trace?.step("trial", { stick, disturbance, isLowerBound: Number(isLowerBound), inDegree: inDegrees[stick] });
    if (disturbance < minDisturbance || (disturbance === minDisturbance && stick < bestStick)) {
      bestStick = stick;
      minDisturbance = disturbance;
    }
  }
  return bestStick;
}
