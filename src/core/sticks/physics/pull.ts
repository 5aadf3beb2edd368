import type { RigidBody } from "@dimforge/rapier3d-deterministic-compat";
import { convertToElasticStick } from "./bending.ts";
import { ClipRecorder } from "./clip-recorder.ts";
import {
  type GripperMotion,
  getFirstMotion,
  getGrippedSegmentIndex,
  getGripperPosition,
  getSecondMotion,
} from "./gripper-trajectory.ts";
import {
  DEFAULT_GRIP,
  type Grip,
  getStickCount,
  type PhysicsSnapshot,
  type PullResult,
  TOLERANCE_MM,
  type TrialResult,
} from "./model.ts";
import { findPins } from "./pins.ts";
import { getDisplacement, type Simulation, TICKS_PER_SECOND, withRestoredSimulation } from "./simulation.ts";
import { validatePull } from "./validation.ts";

const SLOW_MOTION_FACTOR = 2;
const MAX_CLIP_SECONDS = 1.5;

/** Applied before the fault test, so that the displayed value is the value compared with `TOLERANCE_MM`. */
const roundToTenth = (mm: number): number => Math.round(mm * 10) / 10;

/** Simulates the removal of one stick and tracks the maximum displacement of every other stick. */
class PullSimulation {
  readonly displacements: Float64Array;
  disturbance = 0;
  private readonly simulation: Simulation;
  private readonly snapshot: PhysicsSnapshot;
  private readonly stick: number;
  private readonly maxDisturbance: number;

  constructor(simulation: Simulation, snapshot: PhysicsSnapshot, stick: number, maxDisturbance: number) {
    this.simulation = simulation;
    this.snapshot = snapshot;
    this.stick = stick;
    this.maxDisturbance = maxDisturbance;
    this.displacements = new Float64Array(getStickCount(snapshot.pose));
  }

  /** Returns whether the pile settled. Stops early once `disturbance` exceeds `maxDisturbance`. */
  run(grip: Grip): boolean {
    const { world, sticks } = this.simulation;
    const segments = convertToElasticStick(
      world,
      sticks[this.stick][0],
      this.snapshot.material,
      getGrippedSegmentIndex(grip),
    );
    const grippedBody = segments[getGrippedSegmentIndex(grip)];
    sticks[this.stick] = segments;
    if (!this.moveGripper(grippedBody, getFirstMotion(grippedBody, grip))) return false;
    if (this.isPinned() && !this.moveGripper(grippedBody, getSecondMotion(grippedBody, grip))) return false;
    for (const segment of segments) world.removeRigidBody(segment);
    sticks[this.stick] = [];
    return this.simulation.runUntilSettled(() => this.updateDisplacements());
  }

  private moveGripper(grippedBody: RigidBody, motion: GripperMotion): boolean {
    const start = grippedBody.translation();
    let elapsedSeconds = 0;
    for (let tick = 0; tick < motion.seconds * TICKS_PER_SECOND; tick++) {
      this.simulation.runTick((seconds) => {
        elapsedSeconds += seconds;
        grippedBody.setNextKinematicTranslation(getGripperPosition(start, motion, elapsedSeconds));
      });
      if (!this.updateDisplacements()) return false;
    }
    return true;
  }

  private isPinned(): boolean {
    return findPins(this.simulation.pose).some(({ under }) => under === this.stick);
  }

  /** Returns whether `disturbance` is still at most `maxDisturbance`. */
  private updateDisplacements(): boolean {
    for (let other = 0; other < this.displacements.length; other++) {
      if (other === this.stick) continue;
      this.displacements[other] = Math.max(
        this.displacements[other],
        roundToTenth(getDisplacement(this.snapshot.pose, this.simulation.pose, other)),
      );
      this.disturbance = Math.max(this.disturbance, this.displacements[other]);
    }
    return this.disturbance <= this.maxDisturbance;
  }
}

/** Removes `stick`, even on a fault, and simulates until the pile settles. */
export function pullStick(
  snapshot: PhysicsSnapshot,
  stick: number,
  grip: Grip = DEFAULT_GRIP,
  shouldRecord = false,
): PullResult {
  validatePull(snapshot.pose, stick, grip);
  return withRestoredSimulation<PullResult>(
    snapshot,
    shouldRecord ? new ClipRecorder(SLOW_MOTION_FACTOR, MAX_CLIP_SECONDS) : undefined,
    (simulation) => {
      const pullSimulation = new PullSimulation(simulation, snapshot, stick, Infinity);
      const isSettled = pullSimulation.run(grip);
      const { displacements, disturbance } = pullSimulation;
      return {
        ...simulation.createResult(snapshot.material, isSettled),
        displacements,
        disturbance,
        isFault: disturbance > TOLERANCE_MM,
      };
    },
  );
}

/** Simulates the same pull as `pullStick` with `DEFAULT_GRIP`, stopping once it exceeds `maxDisturbance` mm. */
export function runTrialPull(snapshot: PhysicsSnapshot, stick: number, maxDisturbance = Infinity): TrialResult {
  validatePull(snapshot.pose, stick, DEFAULT_GRIP);
  return withRestoredSimulation(snapshot, undefined, (simulation) => {
    const pullSimulation = new PullSimulation(simulation, snapshot, stick, maxDisturbance);
    pullSimulation.run(DEFAULT_GRIP);
    return { disturbance: pullSimulation.disturbance, isLowerBound: pullSimulation.disturbance > maxDisturbance };
  });
}
