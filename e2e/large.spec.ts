import { expect, runSolveCommand, test } from "./playground.ts";

test("steady steps are shown while the later ones are simulated", async ({ app, page }) => {
  await page.goto(`${app.url}#game=sticks&rule=physics&algo=steady&seed=6&count=41`);
  await app.clickButtons("Steady step");
  await expect(app.narration).toContainText("A trial lift of stick", { timeout: 60_000 });
  await expect(page.locator(".step-counter")).toContainText("so far");
  await expect(app.getButton("Cancel")).toBeVisible();
});

test("a drag on a large pile updates the crossing count before the pointer is released", async ({ app }) => {
  await app.openScenario("game=sticks&seed=3&count=2000");
  const crossings = app.getCounter("crossings");
  const initialCount = await crossings.innerText();
  await app.clickButtons("Move");
  let draggedCount: string;
  await app.dragPointer(await app.getBoardPoint(0.5, 0.5), await app.getBoardPoint(0.9, 0.2), async () => {
    await app.waitUntilSolved();
    await expect(crossings).not.toHaveText(initialCount);
    draggedCount = await crossings.innerText();
  });
  await expect(crossings).toHaveText(draggedCount);
  await app.clickButtons("Undo");
  await expect(crossings).toHaveText(initialCount);
});

test("a CSV of many chunks has the crossings that solve prints", async ({ app }) => {
  const link = "game=sticks&seed=3&count=600&algo=grid";
  const [{ crossings }] = runSolveCommand([`#${link}`]).answers;
  expect(crossings.length).toBeGreaterThan(5000);
  await app.openScenario(link);
  const file = await app.captureDownload(() => app.clickButtons("Export", "Answer (CSV)"));
  expect(String(file).trim().split("\r\n").slice(1)).toEqual(
    crossings.map(({ a, b, kind, at }) => [a, b, kind, at].join()),
  );
});

test("a pile whose pin graph was freed can be played again after Undo", async ({ app }) => {
  await app.openScenario("game=sticks&seed=3&count=5000");
  await app.clickButtons("Flat");
  await app.expectUrl(/rule=flat/);
  await app.waitUntilSolved();
  await app.clickButtons("Undo");
  await app.expectUrl(/^(?!.*rule=flat)/);
  await app.waitUntilSolved();
  await app.clickButtons("Hint", "Do it");
  await expect(app.getCounter("left")).toHaveText("4,999");
});
