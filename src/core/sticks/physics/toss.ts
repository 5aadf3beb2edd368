import type { RigidBody, Vector, World } from "@dimforge/rapier3d-deterministic-compat";
import { createSeededRandom } from "../../util/random.ts";
import { ClipRecorder } from "./clip-recorder.ts";
import type { Material, SettleResult } from "./model.ts";
import { Simulation } from "./simulation.ts";
import { validateToss } from "./validation.ts";
import { normalizeVector, ZERO_VECTOR } from "./vector.ts";
import { addStick, createWorld, TIME_SCALE, withWorld } from "./world.ts";

const MIN_DROP_HEIGHT = 3;
/** Slightly more than `STICK_THICKNESS`, so that no sticks start in contact. */
const DROP_HEIGHT_STEP = 0.35;
/** About the z axis, in radians per second. */
const MAX_ANGULAR_SPEED = 5;
const SLOW_MOTION_FACTOR = 4;
const MAX_CLIP_SECONDS = 3;

/** Rejection-samples a nonzero point of the unit disc, which gives a random direction without trigonometry. */
function sampleUnitDisc(random: () => number): Vector {
  for (;;) {
    const x = 2 * random() - 1;
    const y = 2 * random() - 1;
    if (x * x + y * y <= 1 && (x !== 0 || y !== 0)) return { x, y, z: 0 };
  }
}

/** Adds a horizontal stick with outward velocity and spin. Saved links depend on the order of the `random` calls. */
function addTossedStick(
  world: World,
  random: () => number,
  stick: number,
  radius: number,
  friction: number,
): RigidBody {
  const direction = sampleUnitDisc(random);
  const halfAngleVector = normalizeVector(sampleUnitDisc(random));
  const centre = {
    x: (direction.x * radius) / 2,
    y: (direction.y * radius) / 2,
    z: MIN_DROP_HEIGHT + stick * DROP_HEIGHT_STEP,
  };
  const body = addStick(world, friction, centre, { x: 0, y: 0, z: halfAngleVector.y, w: halfAngleVector.x });
  const speed = (3 * radius) / TIME_SCALE;
  body.setLinvel({ x: direction.x * speed, y: direction.y * speed, z: 0 }, true);
  body.setAngvel({ ...ZERO_VECTOR, z: ((2 * random() - 1) * MAX_ANGULAR_SPEED) / TIME_SCALE }, true);
  return body;
}

/** Stick 0 lands first. */
export function tossPile(seed: number, count: number, material: Material, shouldRecord = false): SettleResult {
  validateToss(count, material);
  const random = createSeededRandom(seed);
  // Small enough for many crossings, large enough to leave several free sticks.
  const radius = 7 + 0.7 * Math.sqrt(count);
  return withWorld(createWorld(material.friction), (world) => {
    const sticks = Array.from({ length: count }, (_, stick) => [
      addTossedStick(world, random, stick, radius, material.friction),
    ]);
    const simulation = new Simulation(
      world,
      sticks,
      shouldRecord ? new ClipRecorder(SLOW_MOTION_FACTOR, MAX_CLIP_SECONDS) : undefined,
    );
    return simulation.createResult(material, simulation.runUntilSettled());
  });
}
