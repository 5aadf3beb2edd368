import { beforeAll, describe, expect, it } from "vitest";
import { createBridgePile, createSeeds } from "../../../../testing/physics.ts";
import { createTracerSpy } from "../../../../testing/segments.ts";
import type { StepFields } from "../../../../trace/tracer.ts";
import { loadEngine } from "../../engine.ts";
import { DEFAULT_MATERIAL, type PhysicsSnapshot } from "../../model.ts";
import { tossPile } from "../../toss.ts";
import { selectLeastPinned } from "../greedy/solve.ts";
import { pullGreedily, type StickSelector, type StrategySteps } from "../pull-loop.ts";
import { selectLeastDisturbing } from "./solve.ts";

beforeAll(loadEngine);

const tossTwelveSticks = (seed: number): PhysicsSnapshot => tossPile(seed, 12, DEFAULT_MATERIAL).snapshot;

describe("selectLeastDisturbing", () => {
  it("faults less often than geometric greedy", () => {
    const snapshots = createSeeds(6).map(tossTwelveSticks);
    const countFaults = (selectStick: StickSelector): number =>
      snapshots.flatMap((snapshot) => pullGreedily(snapshot, selectStick).faults).length;
    expect(countFaults(selectLeastDisturbing)).toBeLessThan(countFaults(selectLeastPinned));
  });

  it("takes the top stick, then breaks the tie by index", () => {
    expect(pullGreedily(createBridgePile(DEFAULT_MATERIAL, 0), selectLeastDisturbing)).toEqual({
      pulled: [2, 0, 1],
      faults: [],
    });
  });

  it("traces each trial and then pulls the best, with the same answer as untraced", () => {
    const progress: number[] = [];
    const trace = {
      ...createTracerSpy<StrategySteps>(),
      reportProgress: (fraction: number) => void progress.push(fraction),
    };
    const listFields = (kind: keyof StrategySteps): StepFields[] =>
      trace.steps.filter((step) => step.kind === kind).map(({ fields }) => fields);
    const snapshot = tossTwelveSticks(1);
    expect(pullGreedily(snapshot, selectLeastDisturbing, { maxPulls: 2, trace })).toEqual(
      pullGreedily(snapshot, selectLeastDisturbing, { maxPulls: 2 }),
    );
    const trials = listFields("trial");
    expect(trials).toHaveLength(12 + 11);
    const [best] = trials.slice(0, 12).sort((a, b) => a.disturbance - b.disturbance || a.stick - b.stick);
    expect(listFields("pull")[0]).toMatchObject({ stick: best.stick, disturbance: best.disturbance });
    expect(progress).toEqual([0.5, 1]);
  });

  it("selects no stick from an empty pile", () => {
    const { snapshot } = tossPile(1, 0, DEFAULT_MATERIAL);
    expect([selectLeastDisturbing(snapshot), selectLeastPinned(snapshot)]).toEqual([-1, -1]);
    expect(pullGreedily(snapshot, selectLeastDisturbing)).toEqual({ pulled: [], faults: [] });
  });
});
