import { expectNoAxeViolations } from "./axe.ts";
import { expect, test } from "./playground.ts";

const LANE_LINK = "game=hopscotch&cells=8&blocked=3&stones=6";

const getActiveNode = (page) => page.locator("[role=treeitem][aria-current=step]");

test("a click on a node goes to its step, and later nodes stay selectable", async ({ app, page }) => {
  await app.openScenario(`${LANE_LINK}&algo=memo&step=18`);
  await app.expectNarration("f(4) returns 2 at once. Plain recursion would make 8 calls here.");
  await expect(app.getCounter("calls")).toHaveText("14");
  await expect(app.getCounter("table hits")).toHaveText("6");
  await expect(getActiveNode(page)).toHaveAccessibleName("f(4) = 2, read from the table");

  await page.getByRole("treeitem", { name: "f(1) = 1, read from the table" }).last().click();
  await expect(app.slider).toHaveValue("16");
  await page.getByRole("treeitem", { name: "f(4) = ?, later step" }).click();
  await expect(app.slider).toHaveValue("18");
});

test("the keyboard folds a subtree and goes to a node, without stepping the timeline", async ({ app, page }) => {
  await app.openScenario(`${LANE_LINK}&algo=recursion&step=30`);
  await page.getByRole("tree").focus();
  for (const key of ["Home", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByRole("treeitem")).toHaveCount(2);
  await expect(getActiveNode(page)).toHaveAttribute("aria-expanded", "false");
  await expect(app.slider).toHaveValue("30");
  await page.keyboard.press("Enter");
  await app.expectNarration("f(9) calls f(8)");
  await getActiveNode(page).locator(".tree-fold").click();
  await expect(getActiveNode(page)).toHaveAttribute("aria-expanded", "true");
  await expect(app.slider).toHaveValue("2");
});

test("at the step limit, only the nodes around the active one are rendered", async ({ app, page }) => {
  for (const link of ["cells=20&algo=recursion", "cells=1000000&algo=memo"]) {
    await app.openScenario(`game=hopscotch&${link}&step=49999`);
    await expect(getActiveNode(page)).toBeInViewport();
    expect(await page.locator(".tree-node, .tree-edge").count()).toBeLessThan(400);
  }
});

test("in Compare, a node of the second tree goes to the step of its own run", async ({ app, page }) => {
  await app.openScenario(`${LANE_LINK}&algo=recursion&vs=memo&step=18`);
  await page.getByRole("region", { name: "Data structure ②" }).getByRole("tree").press("ArrowUp");
  await page.keyboard.press("Enter");
  await app.expectNarration("② Cell 1 is already in the table");
});

test("recursion refuses a long lane and offers memo", async ({ app }) => {
  await app.openScenario("game=hopscotch&cells=100&algo=recursion");
  await app.expectNarration(/would make \d\.\d × 10²⁸ calls/);
  await app.clickButtons("Use memo");
  await app.expectNarration("the table is empty");
  await app.clickButtons("Go to end");
  await app.expectNarration("Done: 51 energy");
  await app.expectUrl(/algo=memo/);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`a search tree gives the reason for a cut, and passes axe in the ${colorScheme} theme`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.openScenario("game=sticks&seed=42&count=12&rule=flat&algo=fewest-forced&step=14");
    await expect(getActiveNode(page)).toHaveAccessibleName("at least 3, cannot beat 3, cut");
    await expectNoAxeViolations(app);
  });
}
