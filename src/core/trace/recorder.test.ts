import * as fc from "fast-check";
import { expect, it } from "vitest";
import { withSeed } from "../testing/scenarios.ts";
import { Recorder } from "./recorder.ts";
import { Replay } from "./replay.ts";
import { TRUNCATED } from "./trace.ts";

const stepsArbitrary = fc.array(fc.array(fc.tuple(fc.nat(4), fc.integer()), { maxLength: 4 }), { maxLength: 20 });

it("seeks to the state after any step, from any other, including across truncated steps", () =>
  fc.assert(
    fc.property(
      stepsArbitrary,
      fc.integer({ min: 1, max: 25 }),
      fc.array(fc.nat(25)),
      (writes, stepLimit, seekTargets) => {
        const recorder = new Recorder();
        const states = [[0, 0, 0, 0, 0]];
        recorder.declareTrack("cells", states[0]);
        recorder.limitSteps(stepLimit);
        for (const step of writes) {
          states.push(step.reduce((state, [index, value]) => state.with(index, value), states.at(-1)));
          for (const [index, value] of step) recorder.set("cells", index, value);
          recorder.step("write", { index: states.length - 1 });
        }
        const replay = new Replay(recorder.finish());
        expect(replay.length).toBe(Math.min(writes.length, stepLimit + 1));
        if (writes.length > stepLimit + 1)
          expect(replay.getStep(stepLimit + 1)).toEqual({
            kind: TRUNCATED,
            fields: { stepCount: writes.length - stepLimit },
          });
        for (const step of seekTargets) {
          replay.seek(step);
          expect([...replay.tracks.cells]).toEqual(step >= replay.length ? states.at(-1) : states[step]);
        }
      },
    ),
    withSeed(300),
  ));

it("replays each field under its name, whatever the order of the keys", () => {
  const recorder = new Recorder();
  recorder.step("jump", { from: 1, to: 2 });
  recorder.step("finish", {});
  recorder.step("jump", { to: 4, from: 3 });
  const replay = new Replay(recorder.finish());
  expect(replay.getFields("jump", 1)).toEqual({ from: 1, to: 2 });
  expect(replay.getFields("jump")).toEqual({ from: 3, to: 4 });
  expect(replay.getFields("jump", 2)).toBeUndefined();
});

it("throws past 256 step kinds or 32 tracks, and is intact up to them", () => {
  const recorder = new Recorder();
  for (let track = 0; track < 32; track++) recorder.declareTrack(`track${track}`, [0]);
  for (let kind = 0; kind < 256; kind++) {
    recorder.set("track31", 0, kind);
    recorder.step(`kind${kind}`, {});
  }
  expect(() => recorder.declareTrack("extra", [0])).toThrow("at most 32 tracks");
  expect(() => recorder.step("extra", {})).toThrow("at most 256 kinds");
  const replay = new Replay(recorder.finish());
  replay.seek(100);
  expect([replay.getKind(256), replay.tracks.track31[0]]).toEqual(["kind255", 99]);
});

it.each([
  [[1, 2, Number.POSITIVE_INFINITY], Float32Array],
  [[1, 0.1, 2], Float64Array],
  [[1, 2, 2 ** 24 + 1], Float64Array],
])("replays the values %j exactly from a log of the narrowest type", (values, ArrayType) => {
  const recorder = new Recorder();
  recorder.declareTrack("track", [0]);
  for (const value of values) {
    recorder.set("track", 0, value);
    recorder.step("write", { value });
  }
  const trace = recorder.finish();
  const replay = new Replay(trace);
  replay.seek(0);
  for (const [index, value] of values.entries()) {
    replay.seek(index + 1);
    expect([replay.tracks.track[0], replay.getStep(index + 1).fields.value]).toEqual([value, value]);
  }
  expect([trace.swapValues.constructor, trace.fieldValues.constructor]).toEqual([ArrayType, ArrayType]);
});
