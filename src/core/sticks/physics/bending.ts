import type { ColliderDesc, RigidBody, World } from "@dimforge/rapier3d-deterministic-compat";
import { getEngine } from "./engine.ts";
import { type Material, SEGMENT_COUNT, STICK_DENSITY, STICK_LENGTH, STICK_THICKNESS } from "./model.ts";
import { addScaledVector, getStickAxis, IDENTITY_ROTATION, ZERO_VECTOR } from "./vector.ts";
import { addBody, toEngineUnits } from "./world.ts";

const SEGMENT_LENGTH = STICK_LENGTH / SEGMENT_COUNT;
const DYNES_PER_CM2_PER_MEGAPASCAL = 1e7;
const CROSS_SECTION_AREA = STICK_THICKNESS * STICK_THICKNESS;
const SECOND_MOMENT_OF_AREA = (CROSS_SECTION_AREA * CROSS_SECTION_AREA) / 12;
const SEGMENT_MASS = STICK_DENSITY * CROSS_SECTION_AREA * SEGMENT_LENGTH;
/** 16 times a rod's inertia, on every axis, so that the joints converge in as few iterations as the rigid pile. */
const SEGMENT_INERTIA = (16 * SEGMENT_MASS * SEGMENT_LENGTH * SEGMENT_LENGTH) / 12;
/** Damping divided by stiffness, in engine seconds. A larger value slows convergence, which softens the joints. */
const RELAXATION_TIME = 0.1;
const TAPER_LENGTH = 1;
const TAPER_DEPTH = 0.05;

/** Inner ends taper inside the adjacent segment, because a square end would catch sticks that slide over the joint. */
function createSegmentCollider(index: number, friction: number): ColliderDesc {
  const vertices: number[] = [];
  const addSquare = (x: number, halfWidth: number): number =>
    vertices.push(
      x,
      halfWidth,
      halfWidth,
      x,
      halfWidth,
      -halfWidth,
      x,
      -halfWidth,
      halfWidth,
      x,
      -halfWidth,
      -halfWidth,
    );
  for (const side of [-1, 1]) {
    addSquare((side * SEGMENT_LENGTH) / 2, STICK_THICKNESS / 2);
    const hasNeighbour = index + side >= 0 && index + side < SEGMENT_COUNT;
    if (hasNeighbour) addSquare(side * (SEGMENT_LENGTH / 2 + TAPER_LENGTH), STICK_THICKNESS / 2 - TAPER_DEPTH);
  }
  const hull = getEngine().ColliderDesc.convexHull(new Float32Array(vertices));
  if (!hull) throw new Error(`The convex hull of the segment at index=${index} is degenerate.`);
  const inertia = { x: SEGMENT_INERTIA, y: SEGMENT_INERTIA, z: SEGMENT_INERTIA };
  return hull.setFriction(friction).setMassProperties(SEGMENT_MASS, ZERO_VECTOR, inertia, IDENTITY_ROTATION);
}

/** Adds a spherical joint whose angular springs model one segment of beam: EI / length per radian. */
function joinSegments(world: World, first: RigidBody, second: RigidBody, stiffness: number): void {
  const { JointAxis, JointData, MotorModel, SphericalImpulseJoint } = getEngine();
  const springConstant = toEngineUnits(
    (stiffness * DYNES_PER_CM2_PER_MEGAPASCAL * SECOND_MOMENT_OF_AREA) / SEGMENT_LENGTH,
  );
  const jointData = JointData.spherical(
    { ...ZERO_VECTOR, x: SEGMENT_LENGTH / 2 },
    { ...ZERO_VECTOR, x: -SEGMENT_LENGTH / 2 },
  );
  const { handle } = world.createImpulseJoint(jointData, first, second, true);
  // Rapier returns a spherical joint as a generic joint, which has no motor methods.
  const joint = new SphericalImpulseJoint(world.impulseJoints.raw, world.bodies, handle);
  joint.setContactsEnabled(false);
  for (const axis of [JointAxis.AngX, JointAxis.AngY, JointAxis.AngZ]) {
    joint.configureMotorModel(axis, MotorModel.ForceBased);
    joint.configureMotorPosition(axis, 0, springConstant, springConstant * RELAXATION_TIME);
  }
}

/**
 * Replaces `rigidBody` with a chain of spring-jointed segments; the segment at `grippedIndex` is kinematic.
 * Only the gripped stick bends, because a pile of elastic sticks never comes to rest.
 */
export function convertToElasticStick(
  world: World,
  rigidBody: RigidBody,
  material: Material,
  grippedIndex: number,
): RigidBody[] {
  const centre = rigidBody.translation();
  const rotation = rigidBody.rotation();
  world.removeRigidBody(rigidBody);
  const segments = Array.from({ length: SEGMENT_COUNT }, (_, index) => {
    const offset = (index + 0.5) * SEGMENT_LENGTH - STICK_LENGTH / 2;
    return addBody(
      world,
      createSegmentCollider(index, material.friction),
      addScaledVector(centre, getStickAxis(rotation), offset),
      rotation,
    );
  });
  segments[grippedIndex].setBodyType(getEngine().RigidBodyType.KinematicPositionBased, true);
  for (let index = 1; index < SEGMENT_COUNT; index++) {
    joinSegments(world, segments[index - 1], segments[index], material.stiffness);
  }
  return segments;
}
