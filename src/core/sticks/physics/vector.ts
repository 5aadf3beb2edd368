import type { Rotation, Vector } from "@dimforge/rapier3d-deterministic-compat";

export const ZERO_VECTOR: Vector = { x: 0, y: 0, z: 0 };
export const IDENTITY_ROTATION: Rotation = { ...ZERO_VECTOR, w: 1 };

export const scaleVector = (v: Vector, factor: number): Vector => ({
  x: v.x * factor,
  y: v.y * factor,
  z: v.z * factor,
});

export const addScaledVector = (origin: Vector, direction: Vector, distance: number): Vector => ({
  x: origin.x + direction.x * distance,
  y: origin.y + direction.y * distance,
  z: origin.z + direction.z * distance,
});

export const normalizeVector = (v: Vector): Vector => scaleVector(v, 1 / Math.sqrt(v.x * v.x + v.y * v.y + v.z * v.z));

/** Rotates the unit x vector, which is every stick's local axis, by a quaternion. */
export const getStickAxis = ({ x, y, z, w }: Rotation): Vector => ({
  x: 1 - 2 * (y * y + z * z),
  y: 2 * (x * y + w * z),
  z: 2 * (x * z - w * y),
});
