import { beforeAll, describe, expect, it } from "vitest";
import { ValidationError } from "../../errors.ts";
import { countTunnellingEvents, createSeeds, getMaxPenetration, measureSnapshotDrift } from "../../testing/physics.ts";
import { loadEngine } from "./engine.ts";
import { DEFAULT_MATERIAL, FRAMES_PER_SECOND, MAX_STICKS, TOLERANCE_MM } from "./model.ts";
import { findPins } from "./pins.ts";
import { tossPile } from "./toss.ts";

beforeAll(loadEngine);

describe("a toss", () => {
  it.each(createSeeds(20))("of seed %i settles with no tunnelling, and does not drift afterwards", (seed) => {
    const { snapshot, isSettled, clip = [] } = tossPile(seed, MAX_STICKS, DEFAULT_MATERIAL, true);
    expect(isSettled).toBe(true);
    expect(clip.length).toBeGreaterThan(FRAMES_PER_SECOND);
    expect(clip.length).toBeLessThanOrEqual(3 * FRAMES_PER_SECOND);
    expect(clip.at(-1)).toBe(snapshot.pose);
    expect(countTunnellingEvents(clip)).toBe(0);
    expect(getMaxPenetration(snapshot.pose)).toBeLessThan(0.05);
    expect(measureSnapshotDrift(snapshot, 0.5)).toBeLessThan(TOLERANCE_MM / 4);
  });

  it("is deterministic, and independent of recording and stiffness", () => {
    const { pose } = tossPile(1, 12, DEFAULT_MATERIAL).snapshot;
    expect(tossPile(1, 12, DEFAULT_MATERIAL, true).snapshot.pose).toEqual(pose);
    expect(tossPile(1, 12, { ...DEFAULT_MATERIAL, stiffness: 100 }).snapshot.pose).toEqual(pose);
    expect(tossPile(2, 12, DEFAULT_MATERIAL).snapshot.pose).not.toEqual(pose);
  });

  it("produces more than 18 pins from 12 sticks", () => {
    for (const seed of createSeeds(5)) {
      expect(findPins(tossPile(seed, 12, DEFAULT_MATERIAL).snapshot.pose).length).toBeGreaterThan(18);
    }
  });

  it("rejects an invalid count, friction or stiffness", () => {
    for (const count of [-1, 1.5, MAX_STICKS + 1])
      expect(() => tossPile(1, count, DEFAULT_MATERIAL)).toThrow(ValidationError);
    expect(() => tossPile(1, 3, { ...DEFAULT_MATERIAL, friction: 0 })).toThrow(ValidationError);
    expect(() => tossPile(1, 3, { ...DEFAULT_MATERIAL, stiffness: Number.NaN })).toThrow(ValidationError);
  });
});
