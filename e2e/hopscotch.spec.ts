import { CLASSIC_LANE_LINK, expect, test } from "./playground.ts";

test("dp solves the classic lane for 9: table fill, path reconstruction, then playback", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.expectAnswer("Least energy 9: 0 → 2 → 4 → 6 → 9 → 11 → 13 → 15 → 16");
  await app.clickButtons("DP step");
  await app.expectNarration("Cell 1 costs 1");
  await app.slider.fill("9");
  await app.expectNarration("Cell 13 costs 7: reach cell 11 for 6");
  await expect(page.getByRole("row", { name: "Hop 2 11 6 + 1 = 7 best" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Hop 1 12 blocked" })).toBeVisible();
  await expect(page.locator(".code [aria-current]")).toContainText("the least");
  await app.slider.fill("13");
  await app.expectNarration("Tracing back: Finish was reached from cell 15");
  await app.clickButtons("Go to end");
  await expect(app.getCell(16)).toHaveAccessibleName(/the hopper is here/);
});

test("clicks block cells and place stones, and an unsolvable lane reports its gap", async ({ app }) => {
  await app.openScenario("game=hopscotch&cells=10");
  await app.expectAnswer("Least energy 6");
  await app.clickOnBoard(app.getCell(3), app.getCell(4), app.getCell(5));
  await expect(app.answer).toContainText("Least energy 7");
  await app.clickButtons("Stone");
  await app.clickOnBoard(app.getCell(6));
  await expect(app.answer).toContainText("No route: cells 3 to 6 are all closed, and the longest jump is 4");
  await app.clickOnBoard(app.getCell(6), app.getCell(0));
  await expect(app.alert).toContainText("Cell 0 is Start");
  await app.expectUrl(/cells=10&blocked=3,4,5&reveal=1&end=1/);
});

test("manual play shows landings and energy, and compares with the optimum", async ({ app, openSharedLink }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickButtons("Hop");
  await expect(app.getCell(3)).toHaveAccessibleName(/can land for 2/);
  await app.clickOnBoard(app.getCell(5));
  await app.expectNarration("Cell 5 is blocked");
  await app.clickOnBoard(...[4, 6, 10, 14, 16].map(app.getCell));
  await expect(app.getCounter("energy spent")).toHaveText("11");
  await app.expectNarration("The best is 9 energy, 2 under yours");
  await (await openSharedLink()).expectNarration("2 under yours");
});

test("a drag paints as one edit; endpoints can be dragged; resizing keeps in-range cells", async ({ app }) => {
  await app.openScenario("game=hopscotch&rows=4&cols=6");
  await app.dragPointer(await app.getCenter(app.getCell(7)), await app.getCenter(app.getCell(11)));
  await app.dragPointer(await app.getCenter(app.getCell(23)), await app.getCenter(app.getCell(20)));
  await app.expectUrl(/finish=20&blocked=7,8,9,10,11&/);
  await app.clickButtons("Court settings");
  await app.submitField("Columns", 4);
  await app.expectUrl(/cols=4&finish=14&blocked=5,6,7&/);
  await app.clickButtons("Throw a stone");
  await app.expectUrl(/stones=\d+&/);
  await app.submitField("Start", 99);
  await expect(app.alert).toContainText("“Start” must be a whole number from 0 to 15, but it is 99.");
  await app.page.keyboard.press("Escape");
  await app.clickButtons("Undo", "Undo", "Undo", "Undo");
  await app.expectUrl(/rows=4&cols=6&end=1/);
  await app.clickButtons("Court settings");
  await app.page.getByRole("slider", { name: "Blocked cells" }).fill("0.8");
  await app.clickButtons("Random court");
  await app.expectUrl(/blocked=(\d+,){5}/);
});

test("the table of jumps can be edited; backward jumps are rejected only for dp", async ({ app, page }) => {
  await app.openScenario("game=hopscotch&cells=7");
  await app.clickButtons("Jumps");
  await app.submitField("Energy of jump 4", 0);
  await app.expectAnswer("Least energy 0: 0 → 4 → 8");
  await page.getByLabel("Allow backward jumps").click();
  await expect(app.alert).toContainText('"dp" needs forward-only jumps');
  await page.keyboard.press("Escape");
  await app.selectOption("Algorithm", "bfs");
  await app.clickButtons("Jumps");
  await page.getByLabel("Allow backward jumps").check();
  await app.expectUrl(/backward=1&algo=bfs/);
});

test("reach shows its deque, bfs its queue, buckets its buckets", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&algo=reach&step=1`);
  await expect(page.locator(".strip li")).toHaveText(["2", "1", "3", "4"]);
  await app.openScenario(`${CLASSIC_LANE_LINK}&algo=bfs&step=1`);
  await expect(page.locator(".strip li")).toHaveText(["1", "2", "3", "4"]);
  await app.openScenario(`${CLASSIC_LANE_LINK}&algo=buckets&step=1`);
  await expect(page.locator(".strip")).toHaveText(["112", "23", "34"]);
});

test("budget has a slider, a table and a plot whose points show routes", async ({ app, page }) => {
  await app.openScenario("game=hopscotch&cells=19&algo=budget");
  await app.expectAnswer("5 jumps for 15 energy");
  await page.getByRole("slider", { name: "Energy left" }).fill("12");
  await app.expectAnswer("8 jumps for 12 energy");
  await app.clickButtons("6 jumps for 14 energy");
  await app.expectNarration("Done: 6 jumps for 14 energy");
  await expect(page.locator(".matrix tbody tr").last()).toHaveText(/^10.*10$/);
  await app.clickButtons("Go to start", "Hop");
  await app.clickOnBoard(app.getCell(4));
  await app.expectUrl(/budget=11&moves=4/);
});

test("fetch shows the mask and a cell's states, is playable, and rejects a 21st stone", async ({ app, page }) => {
  await app.openScenario("game=hopscotch&rows=5&cols=7&blocked=9,10,18,29&stones=4,15,25&algo=fetch&step=4");
  await expect(page.getByText("The mask: 011₂ = 3")).toBeVisible();
  await app.clickButtons("Why?");
  await app.clickOnBoard(app.getCell(3));
  await expect(app.explanation.getByRole("row", { name: "001₂ 2 0" })).toBeVisible();
  await app.clickButtons("Go to start", "Hop");
  await app.clickOnBoard(...[3, 2, 16, 30, 32, 34].map(app.getCell));
  await app.expectNarration("7 energy is the best possible");
  await app.openScenario(
    `game=hopscotch&cells=45&algo=fetch&stones=${Array.from({ length: 20 }, (_, i) => 2 * i + 2)}`,
  );
  await app.clickButtons("Stone");
  await app.clickOnBoard(app.getCell(1));
  await expect(app.alert).toContainText("at most 20 stones, and this would be 21");
});

test("wind shows outcomes, a run and a histogram, and applies gusts to manual jumps", async ({
  app,
  page,
  openSharedLink,
}) => {
  await app.openScenario("game=hopscotch&cells=12&blocked=5,9&algo=wind&wind=0.2,0.2&penalty=6&step=8");
  await app.expectNarration("In calm air cell 4 would be better");
  await expect(page.getByRole("row", { name: /^true 60% 7/ })).toBeVisible();
  await app.pauseClock();
  await app.clickButtons("Watch a windy run");
  await app.playUntilNarration("In the wind");
  await app.clickButtons("Go to end");
  await page.clock.resume();
  await app.expectNarration(/After 10,000 runs the mean is 11\.\d+.*exact expectation is 11.52/);
  await page.getByRole("slider", { name: "Chance short" }).fill("0.5");
  await page.getByRole("slider", { name: "Chance long" }).fill("0.5");
  await expect(app.alert).toContainText("must sum to less than 1");
  await app.clickButtons("Go to start", "Hop");
  await app.clickOnBoard(app.getCell(2));
  await app.expectNarration("A gust carries it one cell short");
  await app.expectUrl(/moves=1&gusts=0,2,-1/);
  await (await openSharedLink()).expectNarration("A gust carries it one cell short");
});

test("three players duel, two of them the computer", async ({ app }) => {
  await app.openScenario("game=hopscotch&cells=8&algo=duel");
  await app.selectOption("Players", "3");
  await app.clickButtons("Duel step", "Duel step");
  await app.expectNarration("Cell 8 wins");
  await app.clickButtons("Go to start");
  await app.selectOption("Player 2", "computer");
  await app.selectOption("Player 3", "computer");
  await app.clickOnBoard(app.getCell(4));
  await app.expectNarration("Player 3 wins");
});

test("a million cells have an overview, and play thousands of steps a second", async ({ app, page }) => {
  await app.openScenario("game=hopscotch&cells=1000000");
  await app.expectAnswer("Least energy 500,001");
  const overview = page.getByRole("slider", { name: "Lane overview" });
  await overview.fill(String(Math.round(Number(await overview.getAttribute("max")) / 2)));
  await app.clickOnBoard(app.getCell(500000));
  await app.expectUrl(/blocked=500000/);
  await app.submitField("Step number", 9);
  await expect(app.slider).toHaveValue("9");
  await app.selectOption("Speed", "10000");
  await app.clickButtons("Play");
  await expect.poll(async () => Number(await app.slider.inputValue())).toBeGreaterThan(5000);
  await app.clickButtons("Go to end");
  await app.expectNarration(/The timeline leaves out the next [\d,]+ steps.*Done: 500,001 energy/);
});

test("switching to the grid and back preserves the lane", async ({ app }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickButtons("Grid");
  await app.expectUrl(/rows=6&cols=9&blocked=5,8&/);
  await app.clickButtons("Lane");
  await app.expectUrl(/cells=15&blocked=5,8,12&stones=7&end/);
});
