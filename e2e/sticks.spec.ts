import { expect, FLAT_PILE_LINK, TRIANGLE_LINK, test } from "./playground.ts";

const createTriangleTransform = (app) =>
  app.createWorldToScreen(["Crossing, 1 over 0", [4.5, 0]], ["Crossing, 2 over 0", [1.5, 0]]);

test("the first screen is a stacked pile that greedy clears", async ({ app }) => {
  await app.openScenario();
  await expect(app.getButton(/^Stick \d+,/)).toHaveCount(16);
  await app.clickButtons("Greedy step");
  await app.expectNarration("Stick 5 is pulled for 20 points");
  await expect(app.getStick(5)).toHaveCount(0);
  await app.clickButtons("Go to end");
  await app.expectNarration("cleared");
});

test("seed 42 on a flat table has 5 crossings and leaves 6", async ({ app }) => {
  await app.openScenario(FLAT_PILE_LINK);
  await expect(app.getCounter("crossings")).toHaveText("5");
  await app.expectAnswer("0, 3, 6, 7, 9, 11");
  for (const stick of [0, 3, 6, 7, 9, 11]) {
    await app.clickButtons("Greedy step");
    await app.expectNarration(`Stick ${stick} is pulled`);
  }
  await app.expectNarration("6 sticks are locked: each meets another");
  await app.clickButtons("Stacked", "Go to end");
  await app.expectNarration("cleared");
});

test("a click on a stick's body pulls it if it is free, and says what pins it if not", async ({ app, page }) => {
  await app.openScenario(TRIANGLE_LINK);
  const toScreen = await createTriangleTransform(app);
  await app.clickButtons("Pull");
  const clickWorldPoint = (x, y) => page.mouse.click(toScreen(x, y).x, toScreen(x, y).y);
  await clickWorldPoint(3, 0);
  await app.expectNarration("Stick 0 is pinned by sticks 1 and 2");
  await expect(page.getByRole("row", { name: "0 2 1, 2 1" })).toBeVisible();
  // Sample 3 px off the stick's axis, outside the outline drawn after it is pulled.
  const getStick2Alpha = async () => (await app.getPixelColor({ ...toScreen(2, 1), x: toScreen(2, 1).x + 3 }))[3];
  await expect.poll(getStick2Alpha).toBe(255);
  await clickWorldPoint(2, 1);
  await app.expectNarration("You pulled stick 2 for 3 points. That frees stick 1.");
  await expect(app.getCounter("score")).toHaveText("3");
  await expect.poll(getStick2Alpha).toBe(0);
  await clickWorldPoint(3, 0);
  await app.clickButtons("Force it, for no points");
  await app.expectNarration("You forced stick 0");
  await expect(app.getCounter("score")).toHaveText("3");
});

test("greedy steps and manual pulls alternate on one pile, and a link keeps both", async ({ app, openSharedLink }) => {
  await app.openScenario(FLAT_PILE_LINK);
  await app.clickButtons("Greedy step");
  await app.clickOnBoard(app.getStick(7));
  await app.clickButtons("Greedy step");
  await app.expectNarration("Stick 3 is pulled");
  await app.expectUrl(/moves=0,7&step=1&end=1$/);
  const reopenedApp = await openSharedLink();
  await reopenedApp.expectNarration("Stick 3 is pulled");
  await expect(reopenedApp.getCounter("left")).toHaveText("9");
});

test("tossing takes a count and a seed, grows the table, and can be undone", async ({ app }) => {
  await app.openScenario(FLAT_PILE_LINK);
  await app.clickButtons("Pile settings");
  await app.getField("Seed").fill("7");
  await app.submitField("Sticks", 2000);
  await app.expectUrl(/seed=7&count=2000&table=112/);
  await expect(app.getCounter("left")).toHaveText("2,000");
  await app.clickButtons("Undo");
  await expect(app.getCounter("left")).toHaveText("12");
  await app.clickButtons("Redo", "Pile settings", "Mikado set, 41 sticks");
  await app.expectUrl(/count=41&values=/);
  const values = new URLSearchParams(app.page.url()).get("values").split(",");
  expect([20, 10, 5, 3, 2].map((value) => values.filter((entry) => entry === String(value)).length)).toEqual([
    1, 5, 5, 15, 15,
  ]);
});

test("weaving inverts a crossing, redraws it, and shows the locking cycle", async ({ app, page }) => {
  await app.openScenario(TRIANGLE_LINK);
  const toScreen = await createTriangleTransform(app);
  const crossing = toScreen(1.5, 0);
  // Sample 7 px from the crossing marker, where the upper stick's shadow darkens the lower stick.
  const getStick0Red = async () => (await app.getPixelColor({ x: crossing.x + 7, y: crossing.y }))[0];
  await expect.poll(getStick0Red).toBeLessThan(150);
  await page.mouse.click(crossing.x, crossing.y);
  await page.mouse.move(5, 5);
  await app.expectNarration("3 sticks are locked: a cycle holds them, with 0 under 1 under 2 under 0");
  await app.expectUrl(/woven=0,2/);
  await expect.poll(getStick0Red).toBeGreaterThan(200);
});

test("drawing snaps to an exact touch, and a drag updates crossings before release", async ({ app }) => {
  await app.openScenario(TRIANGLE_LINK);
  const toScreen = await createTriangleTransform(app);
  await app.clickButtons("Draw");
  await app.waitForLayout();
  await app.dragPointer(toScreen(3, -0.8), toScreen(3.02, -0.04));
  await app.expectUrl(/,3,-0.8,3,0&/);
  await expect(app.getCounter("crossings")).toHaveText("4");
  await app.clickButtons("Move");
  await app.dragPointer(toScreen(3, -0.4), toScreen(6, 2), () => expect(app.getCounter("crossings")).toHaveText("3"));
  await app.clickButtons("Undo");
  await expect(app.getCounter("crossings")).toHaveText("4");
  await app.clickButtons("Undo");
  await expect(app.getCounter("left")).toHaveText("3");
});

test("a stick can be edited, rotated, reordered and deleted; non-numeric input is reported", async ({ app }) => {
  await app.openScenario(TRIANGLE_LINK);
  await app.clickButtons("Move");
  await app.clickOnBoard(app.getStick(0));
  await app.submitField("x2", "six");
  await expect(app.alert).toContainText('x2 of stick 0 must be a number such as 2.5, not "six"');
  await app.submitField("x2", "6,5");
  await app.submitField("Value", 9);
  await app.expectUrl(/sticks=0,0,6.5,0,.*values=9,2,3/);
  await app.clickButtons("Turn left");
  await app.expectUrl(/sticks=0.111,-0.841,6.389,0.841,/);
  await app.clickButtons("To the top");
  await app.expectUrl(/values=2,3,9/);
  await app.clickButtons("Delete");
  await app.expectUrl(/sticks=5,-1,2,5,4,5,1,-1&values=2,3&/);
});

test("the orientation tests show their values, update during a drag, and report floating-point errors", async ({
  app,
  page,
}) => {
  await app.openScenario(TRIANGLE_LINK);
  await app.selectOption("Algorithm", "orientation");
  await app.expectNarration("Do sticks 0 and 1 meet?");
  await app.clickButtons("Next test");
  await expect(page.getByRole("row", { name: "AB, C (6)(−1) − (0)(5) = −6 right" })).toBeVisible();
  await app.waitForChunk("editing");
  const { x, y } = await app.getCenter(app.getStick(1));
  await app.dragPointer({ x, y }, { x, y: y - 110 }, () => app.expectNarration("C is left of AB"));
  await app.clickButtons("Go to end");
  await app.expectNarration("Sticks 0 and 1 are apart");
  await app.clickOnBoard(app.getStick(2));
  await app.expectNarration(/sticks 1 and 2/i);
  await app.openScenario("game=sticks&sticks=1.2,1.2,2.4,2.8,3.6,4.4,4.8,6&algo=orientation");
  await app.clickButtons("Go to end");
  await app.expectNarration("Plain floats say that they meet, which is wrong");
});

test("the crossing matrix fills and is linked to the board both ways", async ({ app, page }) => {
  await app.openScenario(`${TRIANGLE_LINK}&algo=all-pairs`);
  await app.clickButtons("Test a pair");
  await expect(page.getByRole("cell", { name: "✕" })).toHaveCount(2);
  await app.clickButtons("Go to end");
  await app.getStick(1).hover();
  await expect(page.locator(".matrix td.pointed")).toHaveCount(5);
  await page.getByRole("cell", { name: "✕" }).last().hover();
  await expect(app.explanation).toContainText("Sticks 1 and 2 cross at (3, 3)");
  await page.getByRole("cell", { name: "✕" }).last().click();
  await app.expectUrl(/algo=orientation&pair=2,1/);
});

test("grid says so when it subdivides cells", async ({ app }) => {
  await app.openScenario("game=sticks&seed=42&count=12&algo=grid&step=1");
  await expect(app.narration).toHaveText(/grid that it passes through\.$/);
  const spokes = Array.from({ length: 200 }, (_, i) =>
    [1, 10].flatMap((radius) => [Math.cos, Math.sin].map((project) => (radius * project(i / 32)).toFixed(3))),
  );
  await app.openScenario(`game=sticks&sticks=${spokes}&algo=grid&step=1`);
  await app.expectNarration("Crowded cells are then split");
});

test("grid counts the tests that it saves, and top scans the pile top-down", async ({ app }) => {
  await app.openScenario("game=sticks&seed=42&count=12&algo=grid&step=999");
  await app.expectNarration(/5 crossings among 66 pairs, with \d\d tests saved/);
  await app.openScenario(`${TRIANGLE_LINK}&algo=top`);
  await app.clickButtons("Check a stick", "Check a stick");
  await app.expectNarration("Stick 1 is pinned by stick 2");
});

test("greedy's options change its answer", async ({ app, page }) => {
  await app.openScenario(FLAT_PILE_LINK);
  await app.clickButtons("Options");
  await app.selectOption("Prefer", "value");
  await app.submitField("Pulls left", 2);
  await app.expectAnswer("Pulls sticks 11, 3 for 25 points");
  await app.submitField("Pulls left", "");
  await page.getByLabel("Force if stuck").check();
  await app.expectAnswer("Forces 4. Clears the table.");
});

test("a search backtracks, proves optimality, and replays its answer against greedy's", async ({ app, page }) => {
  await app.openScenario(`${FLAT_PILE_LINK}&algo=fewest-forced&step=6`);
  await app.expectNarration("Try forcing stick 10");
  await expect(page.getByRole("treeitem", { name: /^force #10/ })).toBeVisible();
  await app.pauseClock();
  await app.clickButtons("Play the winning order");
  await app.playUntilNarration("The plan pulls stick 0");
  await app.clickButtons("Go to end");
  await app.expectNarration("cleared with 3 forced pulls; greedy needs 4");
  await app.expectAnswer("Proven optimal");
});

test("a long search can be canceled, and is not reported as optimal when its budget is exhausted", async ({
  app,
  page,
}) => {
  // Presses Cancel at the first progress report, because a click from the test could arrive after the result.
  await page.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (!(document.querySelector(".narration progress")?.value > 0)) return;
      observer.disconnect();
      [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Cancel").click();
    }).observe(document, { subtree: true, childList: true, attributes: true }),
  );
  await app.openScenario("game=sticks&seed=3&count=120&algo=duel");
  await app.expectNarration("canceled");
  await app.clickButtons("Try again");
  await app.waitUntilSolved();
  await app.expectAnswer("not proven");
});

test("the duel takes turns, shows move values, and the computer responds", async ({ app, page }) => {
  await app.openScenario(`${TRIANGLE_LINK}&algo=duel`);
  await page.getByLabel("Show the worth of each move").check();
  await expect(page.getByRole("row", { name: "2 3 +2" })).toBeVisible();
  await app.selectOption("Player 2", "computer");
  await app.clickOnBoard(app.getStick(2));
  await app.expectNarration("Player 2 pulled stick 1");
  await app.clickOnBoard(app.getStick(0));
  await app.expectNarration("Player 1 wins, 4 to 2");
  await app.clickButtons("Undo", "Undo");
  await expect(app.getButton(/^Stick \d+,/)).toHaveCount(3);
});

test("100,000 dense sticks exceed the crossing limit, but top solves them", async ({ app }) => {
  await app.openScenario("game=sticks&seed=1&count=100000");
  await app.expectNarration("5,000,000");
  await app.selectOption("Algorithm", "top");
  await app.expectAnswer(/\d+ free sticks/);
  expect(await app.getButton(/^Stick \d+,/).count()).toBeLessThan(200);
});
