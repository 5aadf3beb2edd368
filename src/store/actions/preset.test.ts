import { expect, it } from "vitest";
import { createLinkPresenter } from "../../core/testing/views.ts";
import { createTestStore } from "../testing/test-store.ts";

async function getSeedAfterSelectingWind(link) {
  const store = await createTestStore(link);
  store.actions.selectAlgorithm("algo", "wind");
  return store.getState().scenario.rules.seed;
}

it("selects a seed whose run has a gust when wind is selected", async () => {
  const seed = await getSeedAfterSelectingWind("game=hopscotch");
  const presenter = await createLinkPresenter(`game=hopscotch&algo=wind&seed=${seed}`);
  const narrations = Array.from({ length: presenter.replay.length }, (_, step) => presenter.getView(step).narration.en);
  expect(narrations.join()).toContain("A gust carries");
});

it("keeps a seed that the link sets", async () => {
  expect(await getSeedAfterSelectingWind("game=hopscotch&seed=5")).toBe(5);
});
