import type { Tracer } from "../../../trace/tracer.ts";
import { DEFAULT_GRIP, getRemainingSticks, type PhysicsSnapshot, type PullResult } from "../model.ts";
import { computeInDegrees } from "../pins.ts";
import { pullStick } from "../pull.ts";
import { selectLeastPinned } from "./greedy/solve.ts";

export type StrategySteps = {
  /** `isLowerBound` is 1 if the trial stopped early; `inDegree` 0 means free by the geometric rule. */
  trial: { stick: number; disturbance: number; isLowerBound: number; inDegree: number };
  /** `isFault` is 1 or 0; `geometricChoice` is the stick that `selectLeastPinned` returns. */
  pull: { stick: number; disturbance: number; isFault: number; inDegree: number; geometricChoice: number };
};

export type StrategyTracer = Pick<Tracer<StrategySteps>, "step" | "reportProgress">;
export type StickSelector = (snapshot: PhysicsSnapshot, trace?: StrategyTracer) => number;

export interface GreedyOptions {
  /** By default, every stick is pulled. */
  readonly maxPulls?: number;
  readonly trace?: StrategyTracer;
  /** Whether to record a clip of each pull. */
  readonly shouldRecord?: boolean;
  /** Called just before the `pull` step is traced. */
  readonly onPull?: (stick: number, pull: PullResult) => void;
}

export interface GreedyAnswer {
  readonly pulled: number[];
  /** The pulled sticks that displaced another by more than `TOLERANCE_MM`. */
  readonly faults: number[];
}

/** Pulls the stick that `selectStick` returns until the pile is empty or `maxPulls` is reached. */
export function pullGreedily(
  initialSnapshot: PhysicsSnapshot,
  selectStick: StickSelector,
  options: GreedyOptions = {},
): GreedyAnswer {
  const { maxPulls = Infinity, trace, shouldRecord, onPull } = options;
  const pullCount = Math.min(maxPulls, getRemainingSticks(initialSnapshot.pose).length);
  const pulled: number[] = [];
  const faults: number[] = [];
  let snapshot = initialSnapshot;
  while (pulled.length < pullCount) {
    const stick = selectStick(snapshot, trace);
    const pull = pullStick(snapshot, stick, DEFAULT_GRIP, shouldRecord);
    pulled.push(stick);
    if (pull.isFault) faults.push(stick);
    onPull?.(stick, pull);
    trace?.step("pull", {
      stick,
      disturbance: pull.disturbance,
      isFault: Number(pull.isFault),
      inDegree: computeInDegrees(snapshot.pose)[stick],
      geometricChoice: selectLeastPinned(snapshot),
    });
    trace?.reportProgress(pulled.length / pullCount);
    snapshot = pull.snapshot;
  }
  return { pulled, faults };
}
