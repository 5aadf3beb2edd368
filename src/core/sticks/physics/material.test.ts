import { beforeAll, describe, expect, it } from "vitest";
import {
  createBridgePile,
  getMaxDeflection,
  getMaxPenetration,
  measureCantileverDeflection,
  measureSlopeSlide,
} from "../../testing/physics.ts";
import { loadEngine } from "./engine.ts";
import { DEFAULT_MATERIAL, FRICTION_RANGE, type Grip, STIFFNESS_RANGE } from "./model.ts";
import { pullStick } from "./pull.ts";
import { getDisplacement } from "./simulation.ts";
import { tossPile } from "./toss.ts";

beforeAll(loadEngine);

const SLIDE_GRIP: Grip = { at: 0.9, dx: 1, dy: 0 };

describe("stiffness", () => {
  it.each([STIFFNESS_RANGE.min, DEFAULT_MATERIAL.stiffness, STIFFNESS_RANGE.max])(
    "of %i MPa deflects as a cantilever beam does",
    (stiffness) => {
      for (const grippedIndex of [0, 1, 2]) {
        const { measured, predicted } = measureCantileverDeflection({ ...DEFAULT_MATERIAL, stiffness }, grippedIndex);
        expect(Math.abs(measured / predicted - 1)).toBeLessThan(0.15);
      }
    },
  );

  it("changes how far a loaded stick bends, and what it disturbs", () => {
    const [soft, stiff] = [STIFFNESS_RANGE.min, STIFFNESS_RANGE.max].map((stiffness) =>
      pullStick(createBridgePile({ ...DEFAULT_MATERIAL, stiffness }, 6), 0, undefined, true),
    );
    expect(getMaxDeflection(soft.clip ?? [], 0)).toBeGreaterThan(3 * getMaxDeflection(stiff.clip ?? [], 0));
    expect(Math.abs(soft.disturbance - stiff.disturbance)).toBeGreaterThan(5);
  });
});

describe("friction", () => {
  it.each([FRICTION_RANGE.min, DEFAULT_MATERIAL.friction, FRICTION_RANGE.max])(
    "of %f slips at the angle of friction",
    (friction) => {
      const degrees = (Math.atan(friction) * 180) / Math.PI;
      expect(measureSlopeSlide(friction, degrees - 0.5)).toBeLessThan(0.1);
      expect(measureSlopeSlide(friction, degrees + 0.5)).toBeGreaterThan(5);
    },
  );

  it("changes what a pull disturbs in the same pile", () => {
    const [lowFriction, highFriction] = [FRICTION_RANGE.min, FRICTION_RANGE.max].map((friction) =>
      pullStick(createBridgePile({ ...DEFAULT_MATERIAL, friction }, 6), 0),
    );
    expect(Math.abs(lowFriction.disturbance - highFriction.disturbance)).toBeGreaterThan(5);
  });

  it("of 0 drags no stick: the joints of the gripped stick do not catch it", () => {
    const snapshot = createBridgePile({ ...DEFAULT_MATERIAL, friction: 0 }, 3);
    const { clip = [] } = pullStick(snapshot, 0, SLIDE_GRIP, true);
    const poseAfterTwoJoints = clip.find((pose) => pose[0] > snapshot.pose[0] + 6);
    expect(poseAfterTwoJoints && getDisplacement(snapshot.pose, poseAfterTwoJoints, 2)).toBeLessThan(1);
  });
});

describe.each([FRICTION_RANGE.min, FRICTION_RANGE.max])("with friction %f", (friction) => {
  it.each([STIFFNESS_RANGE.min, STIFFNESS_RANGE.max])(
    "and %i MPa, pulls of the bottom sticks are numerically stable",
    (stiffness) => {
      const toss = tossPile(3, 24, { friction, stiffness });
      const lift = pullStick(toss.snapshot, 0, { at: 0, dx: 0, dy: 0 });
      const slide = pullStick(lift.snapshot, 1, SLIDE_GRIP);
      for (const { snapshot, isSettled } of [toss, lift, slide]) {
        expect(isSettled).toBe(true);
        expect(getMaxPenetration(snapshot.pose)).toBeLessThan(0.05);
      }
      // The gripper travels at most 360 mm; a much larger displacement indicates solver instability.
      expect(Math.max(lift.disturbance, slide.disturbance)).toBeLessThan(500);
    },
  );
});
