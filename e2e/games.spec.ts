import { CLASSIC_LANE_LINK, expect, test } from "./playground.ts";

const getNotice = (page) => page.getByRole("status", { name: "Notice" });

test("an edit that takes back moves says how many, and its button restores them", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&moves=2,4,6,9,11`);
  await app.clickButtons("Block");
  await app.clickOnBoard(app.getCell(4));
  await expect(getNotice(page)).toContainText("4 moves taken back");
  await getNotice(page).getByRole("button", { name: "Undo" }).click();
  await app.expectNarration("You jumped to cell 11");
  await expect(getNotice(page)).toBeEmpty();
});

test("Grid starts a new game, and Lane returns to the former board and game after an edit", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&moves=2,4`);
  await app.clickButtons("Grid", "Block");
  await expect(getNotice(page)).toContainText("new game");
  await app.clickOnBoard(app.getCell(20));
  await app.clickButtons("Lane");
  await app.expectUrl(`${CLASSIC_LANE_LINK}&moves=2,4`);
});

test("in Predict, a click on an answered step edits nothing and keeps the score", async ({ app }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&predict=1&right=2,3&step=2`);
  await app.clickOnBoard(app.getCell(3));
  await app.expectNarration("a click only answers a question");
  await expect(app.getCounter("predicted")).toHaveText("2/2");
  await expect(app.getCell(3)).not.toHaveAccessibleName(/blocked/);
});

test("a hop in mid-run starts from the hopper that is shown", async ({ app }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&step=25`);
  await app.clickButtons("Hop");
  await app.clickOnBoard(app.getCell(2));
  await app.expectNarration("No jump goes from cell 11 to cell 2");
  await app.clickOnBoard(app.getCell(13));
  await app.expectUrl("moves=2,4,6,9,11,13&");
});

test("the computer moves although the step button is pressed on its turn", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&algo=duel&computer=2`);
  await app.pauseClock();
  await app.clickOnBoard(app.getCell(1));
  await page.keyboard.press("ArrowRight");
  await page.clock.resume();
  await app.expectNarration("Player 2 jumped");
});
