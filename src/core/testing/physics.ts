import type { Rotation, Vector } from "@dimforge/rapier3d-deterministic-compat";
import { convertToElasticStick } from "../sticks/physics/bending.ts";
import {
  type Clip,
  DEFAULT_GRIP,
  isStickRemoved,
  type Material,
  type PhysicsSnapshot,
  POSE_STRIDE,
  type Pose,
  type PullResult,
  SEGMENT_COUNT,
  STICK_DENSITY,
  STICK_LENGTH,
  STICK_THICKNESS,
} from "../sticks/physics/model.ts";
import { computeInDegrees, findPins } from "../sticks/physics/pins.ts";
import { pullStick } from "../sticks/physics/pull.ts";
import {
  getMaxDisplacement,
  Simulation,
  TICKS_PER_SECOND,
  withRestoredSimulation,
} from "../sticks/physics/simulation.ts";
import { IDENTITY_ROTATION, ZERO_VECTOR } from "../sticks/physics/vector.ts";
import { addStick, createWorld, GRAVITY, toEngineUnits, withWorld } from "../sticks/physics/world.ts";

export const createSeeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** Counts the pins whose over and under sticks swap between consecutive frames. */
export function countTunnellingEvents(clip: Clip): number {
  let swapCount = 0;
  let previousPins = new Set<number>();
  for (const pose of clip) {
    const pins = findPins(pose);
    swapCount += pins.filter(({ over, under }) => previousPins.has(under * pose.length + over)).length;
    previousPins = new Set(pins.map(({ over, under }) => over * pose.length + under));
  }
  return swapCount;
}

/** The maximum penetration of a stick into another stick or the table, in centimetres. */
export function getMaxPenetration(pose: Pose): number {
  const heights = pose.filter((value, index) => index % 3 === 2 && !Number.isNaN(value));
  const tablePenetration = STICK_THICKNESS / 2 - Math.min(...heights);
  return Math.max(0, tablePenetration, ...findPins(pose).map(({ gap }) => STICK_THICKNESS - gap));
}

/** The maximum displacement of any stick, in millimetres, over `seconds` with no pull. */
function measureDrift(simulation: Simulation, seconds: number): number {
  const start = simulation.pose;
  let maxDisplacement = 0;
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
    simulation.runTick();
    maxDisplacement = Math.max(maxDisplacement, getMaxDisplacement(start, simulation.pose));
  }
  return maxDisplacement;
}

export const measureSnapshotDrift = (snapshot: PhysicsSnapshot, seconds: number): number =>
  withRestoredSimulation(snapshot, undefined, (simulation) => measureDrift(simulation, seconds));

/** Stick 2 lies across sticks 0 and 1, which run along x. */
export function createBridgePile(material: Material, x: number): PhysicsSnapshot {
  const quarterTurn: Rotation = { ...ZERO_VECTOR, z: Math.SQRT1_2, w: Math.SQRT1_2 };
  const transforms: [Vector, Rotation][] = [
    [{ x: 0, y: -6, z: STICK_THICKNESS / 2 }, IDENTITY_ROTATION],
    [{ x: 0, y: 6, z: STICK_THICKNESS / 2 }, IDENTITY_ROTATION],
    [{ x, y: 0, z: 1.5 * STICK_THICKNESS }, quarterTurn],
  ];
  return withWorld(createWorld(material.friction), (world) => {
    const sticks = transforms.map((transform) => [addStick(world, material.friction, ...transform)]);
    const simulation = new Simulation(world, sticks);
    return simulation.createResult(material, simulation.runUntilSettled()).snapshot;
  });
}

/** Tip deflection of a horizontal stick in centimetres: simulated, and predicted for a cantilever (w L⁴ / 8 E I). */
export function measureCantileverDeflection(
  material: Material,
  grippedIndex: number,
): { measured: number; predicted: number } {
  const height = STICK_LENGTH;
  const measured = withWorld(createWorld(material.friction), (world) => {
    const rigidBody = addStick(world, material.friction, { ...ZERO_VECTOR, z: height }, IDENTITY_ROTATION);
    const simulation = new Simulation(world, [convertToElasticStick(world, rigidBody, material, grippedIndex)]);
    simulation.runUntilSettled();
    return height - simulation.pose[POSE_STRIDE - 1];
  });
  const overhang = STICK_LENGTH * (1 - (grippedIndex + 0.5) / SEGMENT_COUNT);
  const weightPerCm = STICK_DENSITY * STICK_THICKNESS ** 2 * GRAVITY;
  const rigidity = (material.stiffness * 1e7 * STICK_THICKNESS ** 4) / 12;
  return { measured, predicted: (weightPerCm * overhang ** 4) / (8 * rigidity) };
}

/** Millimetres that a stick slides lengthwise in 0.5 s with gravity tilted by `degrees`. */
export function measureSlopeSlide(friction: number, degrees: number): number {
  return withWorld(createWorld(friction), (world) => {
    const stick = addStick(world, friction, { ...ZERO_VECTOR, z: STICK_THICKNESS / 2 }, IDENTITY_ROTATION);
    const simulation = new Simulation(world, [[stick]]);
    simulation.runUntilSettled();
    const angle = (degrees * Math.PI) / 180;
    world.gravity = { x: toEngineUnits(GRAVITY) * Math.sin(angle), y: 0, z: -toEngineUnits(GRAVITY) * Math.cos(angle) };
    return measureDrift(simulation, 0.5);
  });
}

/** The maximum distance of a point of `stick` from its chord over all frames of `clip`, in centimetres. */
export function getMaxDeflection(clip: Clip, stick: number): number {
  let maxDeflection = 0;
  for (const pose of clip.filter((frame) => !isStickRemoved(frame, stick))) {
    const getOffsetFromFirstPoint = (pointIndex: number): number[] =>
      [0, 1, 2].map((axis) => pose[stick * POSE_STRIDE + 3 * pointIndex + axis] - pose[stick * POSE_STRIDE + axis]);
    const chord = getOffsetFromFirstPoint(SEGMENT_COUNT);
    for (let pointIndex = 1; pointIndex < SEGMENT_COUNT; pointIndex++) {
      const offset = getOffsetFromFirstPoint(pointIndex);
      const fraction = offset.reduce((sum, value, axis) => sum + value * chord[axis], 0) / Math.hypot(...chord) ** 2;
      maxDeflection = Math.max(
        maxDeflection,
        Math.hypot(...offset.map((value, axis) => value - fraction * chord[axis])),
      );
    }
  }
  return maxDeflection;
}

/** For each snapshot, records the pull of the first stick with an in-degree in [`minInDegree`, `maxInDegree`]. */
export const pullByInDegree = (
  snapshots: readonly PhysicsSnapshot[],
  minInDegree: number,
  maxInDegree: number,
): (PullResult & { stick: number })[] =>
  snapshots.flatMap((snapshot) => {
    const stick = computeInDegrees(snapshot.pose).findIndex(
      (inDegree) => inDegree >= minInDegree && inDegree <= maxInDegree,
    );
    return stick < 0 ? [] : { ...pullStick(snapshot, stick, DEFAULT_GRIP, true), stick };
  });
