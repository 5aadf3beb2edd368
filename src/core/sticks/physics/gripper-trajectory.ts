import type { RigidBody, Vector } from "@dimforge/rapier3d-deterministic-compat";
import { type Grip, SEGMENT_COUNT, STICK_LENGTH } from "./model.ts";
import { addScaledVector, getStickAxis, normalizeVector, scaleVector } from "./vector.ts";

/** A linear gripper motion with smoothstep easing. */
export interface GripperMotion {
  readonly offset: Vector;
  readonly seconds: number;
}

const LIFT_MOTION: GripperMotion = { offset: { x: 0, y: 0, z: 4 }, seconds: 0.4 };
const SLIDE_SECONDS = 0.6;

export const getGrippedSegmentIndex = ({ at }: Grip): number =>
  Math.min(SEGMENT_COUNT - 1, Math.floor(at * SEGMENT_COUNT));

const isLift = ({ dx, dy }: Grip): boolean => dx === 0 && dy === 0;

/** Slides towards (`x`, `y`), following any upward slope of `axis` to avoid pushing into the supporting sticks. */
function createSlideMotion(axis: Vector, x: number, y: number): GripperMotion {
  const horizontal = normalizeVector({ x, y, z: 0 });
  const rise = Math.max(0, axis.z * (axis.x * horizontal.x + axis.y * horizontal.y));
  return { offset: scaleVector(normalizeVector({ ...horizontal, z: rise }), STICK_LENGTH), seconds: SLIDE_SECONDS };
}

export const getFirstMotion = (grippedBody: RigidBody, grip: Grip): GripperMotion =>
  isLift(grip) ? LIFT_MOTION : createSlideMotion(getStickAxis(grippedBody.rotation()), grip.dx, grip.dy);

/**
 * For a stick still pinned after the first motion: a slide continues; a lift slides towards the end nearer the grip.
 */
export function getSecondMotion(grippedBody: RigidBody, grip: Grip): GripperMotion {
  if (!isLift(grip)) return getFirstMotion(grippedBody, grip);
  const axis = getStickAxis(grippedBody.rotation());
  const isForward = grip.at === 0.5 ? axis.z >= 0 : grip.at > 0.5;
  return isForward ? createSlideMotion(axis, axis.x, axis.y) : createSlideMotion(axis, -axis.x, -axis.y);
}

/** The gripper position `elapsedSeconds` after `motion` began at `start`. */
export function getGripperPosition(start: Vector, motion: GripperMotion, elapsedSeconds: number): Vector {
  const fraction = Math.min(1, elapsedSeconds / motion.seconds);
  return addScaledVector(start, motion.offset, fraction * fraction * (3 - 2 * fraction));
}
