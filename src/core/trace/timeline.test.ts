import { expect, it } from "vitest";
import { buildScene, getComparedScenarios, loadAlgorithm } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { applyMoves } from "../scenario/play.ts";
import { TracePresenter } from "./presenter.ts";
import { recordRun } from "./run.ts";
import { createTimeline } from "./timeline.ts";

async function createComparison(link) {
  const presenters = [];
  for (const scenario of getComparedScenarios(await parseLink(link))) {
    const run = await recordRun(scenario);
    presenters.push(new TracePresenter(buildScene(scenario), await loadAlgorithm(scenario), run));
  }
  return { presenters, timeline: createTimeline(presenters) };
}

it("aligns the n-th decisions of two runs and skips no step of either", async () => {
  const { presenters, timeline } = await createComparison(
    "game=sticks&seed=176019&count=10&table=5&pulls=4&vs=best-score",
  );
  const pullSteps = [0, 1].map((runIndex) => {
    const runSteps = Array.from({ length: timeline.length + 1 }, (_, step) => timeline.toRunStep(runIndex, step));
    expect([...new Set(runSteps)]).toEqual([...Array(presenters[runIndex].replay.length + 1).keys()]);
    return [...runSteps.keys()].filter(
      (step) => runSteps[step] !== runSteps[step - 1] && presenters[runIndex].replay.getKind(runSteps[step]) === "pull",
    );
  });
  expect(pullSteps[0]).toHaveLength(4);
  expect(pullSteps[0]).toEqual(pullSteps[1]);
});

it("reports that two runs agree only if neither trace is truncated", async () => {
  expect((await createComparison("game=hopscotch&cells=3&vs=buckets")).timeline.difference.step).toBe(0);
  expect((await createComparison("game=hopscotch&cells=1000000&vs=bfs")).timeline.difference).toBeUndefined();
});

it("applies the budget of either compared algorithm to a manual move", async () => {
  const [{ scene }] = (await createComparison("game=hopscotch&cells=10&vs=budget&budget=6")).presenters;
  expect(applyMoves(scene, [4]).play.budget).toBe(3);
});
