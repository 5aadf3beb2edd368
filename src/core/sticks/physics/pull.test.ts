import { beforeAll, describe, expect, it } from "vitest";
import { ValidationError } from "../../errors.ts";
import { getMedian } from "../../testing/median.ts";
import { createBridgePile, createSeeds, pullByInDegree } from "../../testing/physics.ts";
import { loadEngine } from "./engine.ts";
import { DEFAULT_GRIP, DEFAULT_MATERIAL, getRemainingSticks, type PhysicsSnapshot, TOLERANCE_MM } from "./model.ts";
import { pullStick, runTrialPull } from "./pull.ts";
import { tossPile } from "./toss.ts";

let snapshots: PhysicsSnapshot[];

beforeAll(async () => {
  await loadEngine();
  snapshots = createSeeds(10).map((seed) => tossPile(seed, 12, DEFAULT_MATERIAL).snapshot);
});

describe("a pull", () => {
  it("is no fault for a top stick; for a pinned stick it is a fault and reports the displacements", () => {
    const snapshot = createBridgePile(DEFAULT_MATERIAL, 0);
    expect(pullStick(snapshot, 2).isFault).toBe(false);
    const { isFault, displacements, disturbance, snapshot: after } = pullStick(snapshot, 0);
    expect(isFault).toBe(true);
    expect(displacements[0]).toBe(0);
    expect(displacements[2]).toBe(disturbance);
    expect(getRemainingSticks(after.pose)).toEqual([1, 2]);
  });

  it("slides in the direction of the grip", () => {
    const snapshot = createBridgePile(DEFAULT_MATERIAL, 0);
    const { clip = [] } = pullStick(snapshot, 0, { at: 0.5, dx: 0, dy: -3 }, true);
    expect(clip[40][0]).toBeCloseTo(snapshot.pose[0], 0);
    expect(clip[40][1]).toBeLessThan(snapshot.pose[1] - 5);
  });

  it("does not mutate its snapshot, and is deterministic with or without recording", () => {
    const copy = structuredClone(snapshots[0]);
    const unrecorded = pullStick(snapshots[0], 3);
    const recorded = pullStick(copy, 3, DEFAULT_GRIP, true);
    expect(snapshots[0].pose).toEqual(copy.pose);
    expect(recorded.displacements).toEqual(unrecorded.displacements);
    expect(recorded.clip?.[0]).toHaveLength(copy.pose.length);
    expect(recorded.clip?.at(-1)).toEqual(unrecorded.snapshot.pose);
    expect(pullStick(recorded.snapshot, 5).snapshot.pose).toEqual(pullStick(unrecorded.snapshot, 5).snapshot.pose);
  });

  it("disturbs far more when the stick has a high in-degree", () => {
    const [top, pinned] = [pullByInDegree(snapshots, 0, 0), pullByInDegree(snapshots, 3, Infinity)].map((pulls) =>
      getMedian(pulls.map(({ disturbance }) => disturbance)),
    );
    expect(pinned).toBeGreaterThan(10 * Math.max(top, TOLERANCE_MM));
  });

  it("rejects a removed or invalid stick, and an invalid grip", () => {
    const { snapshot } = pullStick(createBridgePile(DEFAULT_MATERIAL, 0), 2);
    for (const stick of [2, 3, -1, 0.5]) expect(() => pullStick(snapshot, stick)).toThrow(ValidationError);
    expect(() => pullStick(snapshot, 0, { ...DEFAULT_GRIP, at: 1.1 })).toThrow(ValidationError);
    expect(() => pullStick(snapshot, 0, { ...DEFAULT_GRIP, dx: Number.NaN })).toThrow(ValidationError);
  });
});

describe("a trial", () => {
  it.each([0, 11])("of stick %i returns the full pull's disturbance, or a flagged lower bound", (stick) => {
    const { disturbance } = pullStick(snapshots[0], stick);
    expect(runTrialPull(snapshots[0], stick)).toEqual({ disturbance, isLowerBound: false });
    const boundedTrial = runTrialPull(snapshots[0], stick, 5);
    expect(boundedTrial.isLowerBound).toBe(disturbance > 5);
    expect(boundedTrial.disturbance).toBeLessThanOrEqual(disturbance);
  });
});
