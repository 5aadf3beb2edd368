import { expect, it } from "vitest";
import { createLinkPresenter } from "../../testing/views.ts";

it.each([
  ["dp", 8],
  ["buckets", 7],
])("the end view of %s includes the manual moves in its totals", async (algo, jumpCount) => {
  const presenter = await createLinkPresenter(`game=hopscotch&cells=15&blocked=5,8,12&stones=7&moves=2&algo=${algo}`);
  expect(presenter.getView(presenter.replay.length).narration.en).toContain(`**9 energy** in ${jumpCount} jumps`);
});

it("labels and explains the cells of the budget's path with the energy along that path", async () => {
  const presenter = await createLinkPresenter("game=hopscotch&cells=15&blocked=5,8,12&stones=7&algo=budget&budget=11");
  const { narration, renderState } = presenter.getView(presenter.replay.length);
  expect(narration.en).toContain("5 jumps for 11 energy");
  expect(renderState.arrays[0].getValue(16)).toBe("11");
  expect(presenter.explainItem([16]).narration.en).toContain("In 5 jumps, **Finish** costs **11**");
});
