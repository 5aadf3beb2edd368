import { expect, runSolveCommand, TRIANGLE_LINK, test } from "./playground.ts";

const PHYSICS_LINK = "game=sticks&rule=physics&seed=6&count=12";

test("the page and the CLI agree on the steady strategy", async ({ app }) => {
  const link = "game=sticks&rule=physics&algo=steady&seed=1&count=12";
  const [{ pulled }] = runSolveCommand([`#${link}`]).answers;
  expect(pulled).toHaveLength(12);
  await app.openScenario(link);
  await app.expectAnswer(`Pulls ${pulled.join(", ")} for`);
});

test("the engine loads only when selected, and the toss is animated", async ({ app, page }) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await app.openScenario("game=sticks&seed=6&count=12");
  expect(requests.filter((url) => url.includes("rapier"))).toEqual([]);
  await app.pauseClock();
  await app.clickButtons("Physics");
  await expect(page.locator(".physics .overlay button")).toHaveCount(12, { timeout: 60_000 });
  await app.waitForLayout();
  await page.clock.runFor(100);
  const initialImage = await app.getCanvasDataUrl();
  await page.clock.resume();
  await expect.poll(app.getCanvasDataUrl).not.toBe(initialImage);
  expect(requests.filter((url) => url.includes("rapier"))).not.toEqual([]);
});

test("a top stick can fault; trials show where geometry is wrong", async ({ app, page }) => {
  await app.openScenario(`${PHYSICS_LINK}&algo=steady`);
  await app.clickButtons("Steady step");
  await app.expectNarration(
    "A trial lift of stick 9 moves another by 5.3 mm. Geometry calls it free, yet it would fault.",
  );
  await app.clickButtons("Go to start");
  await app.clickOnBoard(app.getStick(9));
  await app.expectNarration(/You lifted stick 9. Fault: sticks? .* moved up to 5.3 mm/);
  await app.clickButtons("Undo");
  await app.waitUntilSolved();
  await app.clickOnBoard(app.getStick(11));
  await app.expectNarration("scores 20 points");
  await page.getByRole("slider", { name: "Friction" }).fill("0.9");
  await app.expectUrl(/friction=0.9/);
});

test("a drag or a key slides a stick out, and a link replays the same pulls", async ({ app, page, openSharedLink }) => {
  await app.openScenario(PHYSICS_LINK);
  const grip = await app.getCenter(app.getStick(0));
  await app.dragPointer(grip, { x: grip.x, y: grip.y + 60 });
  await app.expectNarration("You slid out stick 0");
  await app.getStick(3).focus();
  await page.keyboard.press("Shift+ArrowRight");
  await app.expectNarration("You slid out stick 3");
  await app.expectUrl(/moves=0,3&grips=0,30,0,-20,1,30,1,0/);
  await app.waitUntilSolved();
  await (await openSharedLink()).expectNarration(await app.narration.innerText());
});

test("a player's turn lasts until a fault, then passes to the computer", async ({ app }) => {
  await app.openScenario(PHYSICS_LINK);
  await app.selectOption("Players", "againstComputer");
  await app.waitUntilSolved();
  await app.clickOnBoard(app.getStick(11));
  await app.expectNarration("Player 1 is next");
  await app.clickOnBoard(app.getStick(0));
  await app.expectNarration("Player 2 lifted");
});

test("if the engine does not load, the page shows an error and the other rules work", async ({ app, page }) => {
  await page.context().route("**/rapier*", (route) => route.abort());
  await app.openScenario(PHYSICS_LINK);
  await app.expectNarration("Part of this page could not be loaded");
  await app.clickButtons("Stacked", "Greedy step");
  await app.expectNarration("is pulled");
});

test("switching to physics and back preserves an edited pile", async ({ app }) => {
  await app.openScenario(`${TRIANGLE_LINK}&woven=0,2`);
  await app.clickButtons("Physics");
  await app.expectUrl(/rule=physics/);
  await app.clickButtons("Stacked");
  await app.expectNarration("3 sticks are locked");
});
