import type { RigidBody, World } from "@dimforge/rapier3d-deterministic-compat";
import type { ClipRecorder } from "./clip-recorder.ts";
import {
  getStickCount,
  isStickRemoved,
  type Material,
  type PhysicsSnapshot,
  POSE_STRIDE,
  type Pose,
  SEGMENT_COUNT,
  type SettleResult,
  STICK_LENGTH,
} from "./model.ts";
import { getStickAxis } from "./vector.ts";
import { restoreWorld, STEPS_PER_SECOND, withWorld } from "./world.ts";

/** The pose is sampled once per tick, whether or not a clip is recorded. */
const STEPS_PER_TICK = 4;
export const TICKS_PER_SECOND = STEPS_PER_SECOND / STEPS_PER_TICK;
/** The pile is at rest when no endpoint moves `REST_THRESHOLD_MM` or more over this many ticks. */
const REST_TICKS = 12;
const REST_THRESHOLD_MM = 0.05;
const MAX_SETTLING_TICKS = 6 * TICKS_PER_SECOND;
const LAST_POINT_OFFSET = POSE_STRIDE - 3;

function getSquaredDistance(from: Pose, to: Pose, offset: number): number {
  const x = to[offset] - from[offset];
  const y = to[offset + 1] - from[offset + 1];
  const z = to[offset + 2] - from[offset + 2];
  return x * x + y * y + z * z;
}

/** The larger displacement of the two endpoints of `stick`, in millimetres; 0 for a removed stick. */
export function getDisplacement(from: Pose, to: Pose, stick: number): number {
  if (isStickRemoved(to, stick)) return 0;
  const offset = stick * POSE_STRIDE;
  return (
    10 *
    Math.sqrt(Math.max(getSquaredDistance(from, to, offset), getSquaredDistance(from, to, offset + LAST_POINT_OFFSET)))
  );
}

export function getMaxDisplacement(from: Pose, to: Pose): number {
  let maxDisplacement = 0;
  for (let stick = 0; stick < getStickCount(to); stick++)
    maxDisplacement = Math.max(maxDisplacement, getDisplacement(from, to, stick));
  return maxDisplacement;
}

/** A stick has one body when rigid, `SEGMENT_COUNT` bodies when elastic, and none when removed. */
function readPose(sticks: readonly (readonly RigidBody[])[]): Pose {
  const pose = new Float32Array(sticks.length * POSE_STRIDE).fill(Number.NaN);
  sticks.forEach((bodies, stick) => {
    const segmentsPerBody = SEGMENT_COUNT / bodies.length;
    bodies.forEach((body, index) => {
      const centre = body.translation();
      const axis = getStickAxis(body.rotation());
      for (let pointIndex = 0; pointIndex <= segmentsPerBody; pointIndex++) {
        const offset = ((pointIndex - segmentsPerBody / 2) * STICK_LENGTH) / SEGMENT_COUNT;
        const poseIndex = stick * POSE_STRIDE + 3 * (index * segmentsPerBody + pointIndex);
        pose[poseIndex] = centre.x + axis.x * offset;
        pose[poseIndex + 1] = centre.y + axis.y * offset;
        pose[poseIndex + 2] = centre.z + axis.z * offset;
      }
    });
  });
  return pose;
}

/** A Rapier world, the bodies of its sticks and an optional clip recorder. */
export class Simulation {
  readonly world: World;
  readonly sticks: RigidBody[][];
  pose: Pose;
  private tickCount = 0;
  private readonly recorder: ClipRecorder | undefined;

  constructor(world: World, sticks: RigidBody[][], recorder?: ClipRecorder) {
    this.world = world;
    this.sticks = sticks;
    this.pose = readPose(sticks);
    this.recorder = recorder;
  }

  /** `onStep` is called before each step with the step's duration in real seconds. */
  runTick(onStep?: (seconds: number) => void): void {
    for (let step = 0; step < STEPS_PER_TICK; step++) {
      this.recorder?.recordStep(() => readPose(this.sticks));
      onStep?.(1 / STEPS_PER_SECOND);
      this.world.step();
    }
    this.tickCount++;
    this.pose = readPose(this.sticks);
  }

  /** Runs until rest or `MAX_SETTLING_TICKS`, and returns whether it settled. `shouldContinue` is called every tick. */
  runUntilSettled(shouldContinue: () => boolean = () => true): boolean {
    for (let elapsedTicks = 0; elapsedTicks < MAX_SETTLING_TICKS; elapsedTicks += REST_TICKS) {
      const poseBefore = this.pose;
      for (let tick = 0; tick < REST_TICKS; tick++) {
        this.runTick();
        if (!shouldContinue()) return false;
      }
      if (getMaxDisplacement(poseBefore, this.pose) < REST_THRESHOLD_MM) return true;
    }
    return false;
  }

  createResult(material: Material, isSettled: boolean): SettleResult {
    const bodyHandles = this.sticks.map(([body]) => body?.handle ?? Number.NaN);
    const snapshot = { material, pose: this.pose, serializedWorld: this.world.takeSnapshot(), bodyHandles };
    return {
      snapshot,
      isSettled,
      seconds: this.tickCount / TICKS_PER_SECOND,
      clip: this.recorder?.finishClip(this.pose),
    };
  }
}

/** Restores a Rapier world from `snapshot`, passes its simulation to `callback`, and frees it afterwards. */
export function withRestoredSimulation<Result>(
  snapshot: PhysicsSnapshot,
  recorder: ClipRecorder | undefined,
  callback: (simulation: Simulation) => Result,
): Result {
  return withWorld(restoreWorld(snapshot.serializedWorld), (world) => {
    const sticks = snapshot.bodyHandles.map((handle, stick) =>
      isStickRemoved(snapshot.pose, stick) ? [] : [world.getRigidBody(handle)],
    );
    return callback(new Simulation(world, sticks, recorder));
  });
}
