import { expect, it } from "vitest";
import { prepareScene } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { EMPTY_TEXT, t } from "../text/text.ts";
import { createBaseView, TracePresenter } from "./presenter.ts";
import { Recorder } from "./recorder.ts";

it.each([
  ["game=sticks", 0],
  ["game=sticks", 2],
  ["game=hopscotch", 0],
  ["game=hopscotch", 2],
])("presents an algorithm with only solve and summarizeAnswer, for %s and %i steps", async (link, stepCount) => {
  const algorithm = {
    solve(_, trace) {
      for (let index = 0; index < stepCount; index++) trace?.step("visit", { index });
      return 42;
    },
    summarizeAnswer: (answer) => t(`The answer is ${answer}.`, `答案是 ${answer}。`),
  };
  const expectedSummary = t("The answer is 42.", "答案是 42。");
  const scene = await prepareScene(await parseLink(link));
  const recorder = new Recorder();
  const answer = algorithm.solve(scene, recorder);
  const presenter = new TracePresenter(scene, algorithm, { answer, trace: recorder.finish() });

  expect([presenter.replay.length, presenter.summary, presenter.optionHints]).toEqual([stepCount, expectedSummary, {}]);
  const { renderState, counters } = createBaseView(scene);
  for (let step = 0; step <= stepCount; step++) {
    const view = presenter.getView(step);
    expect(view.narration).toEqual(step === stepCount ? expectedSummary : EMPTY_TEXT);
    expect([view.line, view.panels, view.counters]).toEqual([undefined, [], counters]);
    expect(Object.keys(view.renderState)).toEqual(Object.keys(renderState));
    expect(presenter.explainItem([0])).toBeUndefined();
    expect(presenter.getQuestion()).toBeUndefined();
    expect(presenter.describeDecision(step)).toBeUndefined();
    expect(presenter.getMoves()).toEqual([]);
    expect(presenter.seekQuestion()).toBe(false);
  }
});
