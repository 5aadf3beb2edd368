import type { ColliderDesc, RigidBody, Rotation, Vector, World } from "@dimforge/rapier3d-deterministic-compat";
import { getEngine } from "./engine.ts";
import { STICK_DENSITY, STICK_LENGTH, STICK_THICKNESS } from "./model.ts";

/** Engine seconds per real second. Time is scaled because Rapier's tolerances assume metre-sized bodies. */
export const TIME_SCALE = 8;
export const STEPS_PER_SECOND = 60 * TIME_SCALE;
/** Centimetres per second squared. */
export const GRAVITY = 981;
const ANGULAR_DAMPING = 0.375;
const TABLE_HALF_WIDTH = 100;
const TABLE_HALF_DEPTH = 5;

/** Converts an acceleration, force or stiffness from real seconds to engine seconds. */
export const toEngineUnits = (perSecondSquared: number): number => perSecondSquared / (TIME_SCALE * TIME_SCALE);

/** Creates a world that contains only the table, whose surface is z = 0. */
export function createWorld(friction: number): World {
  const { World, ColliderDesc } = getEngine();
  const world = new World({ x: 0, y: 0, z: -toEngineUnits(GRAVITY) });
  world.timestep = TIME_SCALE / STEPS_PER_SECOND;
  world.numSolverIterations = 4;
  // Must exceed the distance that a stick falls in one step, to prevent tunnelling.
  world.integrationParameters.normalizedPredictionDistance = 0.4;
  const table = ColliderDesc.cuboid(TABLE_HALF_WIDTH, TABLE_HALF_WIDTH, TABLE_HALF_DEPTH);
  world.createCollider(table.setTranslation(0, 0, -TABLE_HALF_DEPTH).setFriction(friction));
  return world;
}

/** Avoids Rapier's `World.restoreSnapshot`, which leaks 2 kB per call until a finalizer runs. */
export function restoreWorld(serializedWorld: Uint8Array): World {
  const { SerializationPipeline, World } = getEngine();
  const pipeline = new SerializationPipeline();
  const rawWorld = pipeline.raw.deserializeAll(serializedWorld);
  pipeline.free();
  if (!rawWorld) throw new Error(`Cannot deserialize serializedWorld (${serializedWorld.length} bytes).`);
  const world = World.fromRaw(rawWorld);
  rawWorld.free();
  return world;
}

/** Frees `world` after `callback`, because WebAssembly memory is not garbage-collected. */
export function withWorld<Result>(world: World, callback: (world: World) => Result): Result {
  try {
    return callback(world);
  } finally {
    world.free();
  }
}

export function addBody(world: World, collider: ColliderDesc, centre: Vector, rotation: Rotation): RigidBody {
  const body = world.createRigidBody(
    getEngine()
      .RigidBodyDesc.dynamic()
      .setTranslation(centre.x, centre.y, centre.z)
      .setRotation(rotation)
      .setAngularDamping(ANGULAR_DAMPING)
      .setCanSleep(false),
  );
  world.createCollider(collider, body);
  return body;
}

/** The cross-section is square, because cylindrical sticks never stop rolling. */
export function addStick(world: World, friction: number, centre: Vector, rotation: Rotation): RigidBody {
  const collider = getEngine().ColliderDesc.cuboid(STICK_LENGTH / 2, STICK_THICKNESS / 2, STICK_THICKNESS / 2);
  return addBody(world, collider.setDensity(STICK_DENSITY).setFriction(friction), centre, rotation);
}
