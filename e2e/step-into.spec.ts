import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, test } from "./playground.ts";

const getActiveLine = (page) => page.locator(".code [aria-current]");

test("Step into walks the lines of a DP step, and Step back reverses it", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await expect(app.getButton("Step into")).toBeHidden();
  await app.clickButtons("Study", /^Step into/);
  await expect(getActiveLine(page)).toContainText("for each open cell");
  await app.clickButtons("Step into");
  await expect(getActiveLine(page)).toContainText("for each jump");
  await page.keyboard.press("i");
  await app.expectNarration("0 + 1 = 1");
  await expect(app.slider).toHaveValue("0");
  await app.clickButtons("Step into");
  await app.expectNarration("Cell 1 costs 1");
  await expect(app.slider).toHaveValue("1");
  await app.clickButtons("Step back");
  await app.expectNarration("0 + 1 = 1");
  await app.clickButtons("Step back", "Step back", "Step back");
  await expect(getActiveLine(page)).toContainText("[start] ← 0");

  await app.clickButtons("Step into", "DP step", "DP step", "Step back");
  await app.expectNarration("Cell 1 costs 1");
});

test("a substep is in the link, survives a reload, and ends with an edit", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&algo=bfs&step=1`);
  await app.clickButtons("Step into", "Step into");
  await app.expectUrl(/step=1&substep=2/);
  await page.reload();
  await app.expectNarration("Take cell 1 from the front");
  await app.clickOnBoard(app.getCell(10));
  await app.expectUrl(/blocked=5,8,10,12.*step=1&end/);
});

test("Predict shows its question instead of a substep", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&predict=1&step=1&substep=5`);
  await app.expectNarration("What is the least energy to reach cell 2?");
  await expect(app.getButton("Step into")).toBeHidden();
  await page.getByRole("textbox", { name: "Your answer" }).blur();
  await page.keyboard.press("i");
  await app.expectNarration("What is the least energy to reach cell 2?");
  await expect(getActiveLine(page)).toContainText("the least");
});

test("the Lessons menu starts with the classic examples", async ({ app, page }) => {
  await app.openScenario(FLAT_PILE_LINK);
  await app.clickButtons("Lessons");
  const group = page.locator("[popover]").getByRole("navigation").first();
  await expect(group).toHaveAccessibleName("Classic examples");
  await group.getByRole("link").first().click();
  await page.getByText("Each round's pressures").click();
  await expect(page.getByRole("row", { name: /^Locked/ })).toBeVisible();
  await app.clickButtons("Next lesson");
  const secondExample = page.getByRole("region", { name: "Classic example 2" });
  await expect(secondExample).toBeVisible();
  await app.clickButtons("Go to end");
  await expect(secondExample).toContainText("0-1 BFS");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the first step folds the lesson, and Step into works by touch", async ({ app, page }) => {
    await app.openScenario(`${CLASSIC_LANE_LINK}&lesson=classic-obstacles`);
    const lessonText = page.getByText("The least energy is");
    await expect(lessonText).toBeVisible();
    await app.getButton("DP step").tap();
    await expect(lessonText).toBeHidden();
    await app.getButton("Step into").tap();
    await app.expectNarration("Next is cell 2");
    const board = await app.getBox(page.locator(".surface"));
    expect((await app.getCenter(app.getCell(15))).y).toBeLessThan(board.y + board.height);
    await app.getButton("Read the lesson").tap();
    await expect(lessonText).toBeVisible();
  });
});
