// Lengths are in centimetres, with x and y on the table and z up. Displacements are in millimetres.

export const STICK_LENGTH = 18;
export const STICK_THICKNESS = 0.3;
/** Grams per cubic centimetre. */
export const STICK_DENSITY = 0.7;
export const MAX_STICKS = 41;
/** A pull is a fault when another stick moves further than this. */
export const TOLERANCE_MM = 2;
/** Rigid segments in the gripped stick. Odd, so that there is a middle segment. */
export const SEGMENT_COUNT = 5;
export const POINTS_PER_STICK = SEGMENT_COUNT + 1;
export const FRAMES_PER_SECOND = 60;

export interface Material {
  /** Coulomb friction coefficient, for stick-stick and stick-table contacts. */
  readonly friction: number;
  /** Young's modulus in megapascals. Only the gripped stick bends, so it does not change the toss. */
  readonly stiffness: number;
}

export const FRICTION_RANGE = { min: 0.2, max: 1, step: 0.05 } as const;
export const STIFFNESS_RANGE = { min: 15, max: 150, step: 5 } as const;
export const DEFAULT_MATERIAL: Material = { friction: 0.5, stiffness: 25 };

export interface Grip {
  /** From 0 at the stick's first point to 1 at its last. The gripper holds the segment that contains it. */
  readonly at: number;
  /** The slide direction, as integers of any magnitude. Both are 0 for a lift. */
  readonly dx: number;
  readonly dy: number;
}

/** Off centre, so that the longer end deflects visibly. */
export const DEFAULT_GRIP: Grip = { at: 0.3, dx: 0, dy: 0 };

/** x, y, z of `POINTS_PER_STICK` evenly spaced points along each stick's axis; NaN for a removed stick. */
export type Pose = Float32Array;
export const POSE_STRIDE = 3 * POINTS_PER_STICK;

/** Frames for playback at `FRAMES_PER_SECOND`, starting in slow motion. The last frame is the resulting pose. */
export type Clip = readonly Pose[];

/** A pile at rest. Immutable plain data, so a simulation can restart from any earlier snapshot. */
export interface PhysicsSnapshot {
  readonly material: Material;
  readonly pose: Pose;
  readonly serializedWorld: Uint8Array;
  /** Each stick's rigid-body handle in `serializedWorld`. */
  readonly bodyHandles: readonly number[];
}

export interface SettleResult {
  readonly snapshot: PhysicsSnapshot;
  /** Simulated time. */
  readonly seconds: number;
  /** False if the pile was still moving at the settling timeout. */
  readonly isSettled: boolean;
  readonly clip?: Clip;
}

export interface PullResult extends SettleResult {
  /** Per stick, the maximum displacement of either endpoint, rounded to 0.1 mm; 0 for pulled and removed sticks. */
  readonly displacements: Float64Array;
  /** The maximum of `displacements`. */
  readonly disturbance: number;
  readonly isFault: boolean;
}

export interface TrialResult {
  readonly disturbance: number;
  /** True if the trial stopped early, so that `disturbance` is a lower bound for the full pull. */
  readonly isLowerBound: boolean;
}

export const getStickCount = (pose: Pose): number => pose.length / POSE_STRIDE;

export const isStickRemoved = (pose: Pose, stick: number): boolean => Number.isNaN(pose[stick * POSE_STRIDE]);

export const getRemainingSticks = (pose: Pose): number[] =>
  Array.from({ length: getStickCount(pose) }, (_, stick) => stick).filter((stick) => !isStickRemoved(pose, stick));
