import { expect, TRIANGLE_LINK, test } from "./playground.ts";

const SWEEP_LINK = `${TRIANGLE_LINK}&algo=sweep`;

const getStatusEntries = (page) => page.locator(".strip-panel li");
const getQueueRows = (page) => page.getByRole("table", { name: /^Event queue/ }).locator("tbody tr");

test("the sweep updates its line, status and queue at each step", async ({ app, page }) => {
  await app.openScenario(SWEEP_LINK);
  await expect(getQueueRows(page)).toHaveCount(6);
  const initialImage = await app.getCanvasDataUrl();
  await app.clickButtons("Sweep step");
  await app.expectNarration("The line moves to (0, 0), where stick 0 starts");
  await expect.poll(app.getCanvasDataUrl).not.toBe(initialImage);
  await app.clickButtons(...Array(4).fill("Sweep step"));
  await app.expectNarration("They cross ahead of the line");
  await expect(getStatusEntries(page)).toHaveText(["0", "2"]);
  await expect(getQueueRows(page).first()).toHaveText("crossing02(1.5, 0)");
  await app.clickButtons(...Array(3).fill("Sweep step"));
  await expect(getStatusEntries(page)).toHaveText(["2", "0"]);
  await app.clickButtons("Go to end");
  await app.expectNarration("3 crossings among 3 pairs");
});

test("hovering over a queued crossing explains it", async ({ app, page }) => {
  await app.openScenario(`${SWEEP_LINK}&step=5`);
  await getQueueRows(page).first().hover();
  await expect(app.explanation).toContainText(/Sticks 0 and 2 cross at \(1.5, 0\).*has yet to note it/);
});

test("the sweep skips a stick that was pulled manually", async ({ app, page }) => {
  await app.openScenario(SWEEP_LINK);
  await app.clickOnBoard(app.getStick(2));
  await expect(getQueueRows(page)).toHaveCount(4);
  await app.clickButtons("Go to end");
  await app.expectNarration("1 crossing among 1 pair");
});

test("the orientation test reveals one result per step", async ({ app, page }) => {
  await app.openScenario("game=sticks&sticks=0,0,4,3,1,3,4,0&algo=orientation");
  for (const hiddenCount of [4, 3, 2, 1, 0]) {
    await expect(page.getByRole("cell", { name: /= \?$/ })).toHaveCount(hiddenCount);
    await expect(app.narration).not.toContainText("cross");
    await app.clickButtons("Next test");
  }
  await app.expectNarration("Sticks 0 and 1 cross");
});

test("dragging a stick before the first orientation test shows the verdict at once", async ({ app }) => {
  await app.openScenario("game=sticks&sticks=0,0,4,3,1,3,4,0&algo=orientation");
  await app.waitForChunk("editing");
  const { x, y } = await app.getCenter(app.getStick(1));
  await app.dragPointer({ x, y }, { x: x + 20, y }, () => app.expectNarration("Sticks 0 and 1 cross"));
});
