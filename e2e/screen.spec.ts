import { CLASSIC_LANE_LINK, expect, test } from "./playground.ts";

const getFontSize = (locator) => locator.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

async function isPageScrollable(app) {
  await app.waitForLayout();
  return app.page.evaluate(() => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    return scrollHeight > innerHeight || scrollWidth > innerWidth;
  });
}

/** The sticks and cells themselves are not counted. */
const CONTROLS = ":is(button, select, input, textarea, a[href]):not(.overlay *):visible";

test("the first screen has at most 20 controls", async ({ app, page }) => {
  for (const link of ["game=sticks", "game=hopscotch"]) {
    await app.openScenario(link);
    expect(await page.locator(CONTROLS).count()).toBeLessThanOrEqual(20);
  }
});

test("pull, step, block and share need no menu or mode", async ({ app, page }) => {
  await app.openScenario();
  await app.clickOnBoard(app.getStick(11));
  await expect(app.getCounter("score")).toHaveText("20");
  await app.getButton("Greedy step").click();
  await expect(app.getCounter("score")).toHaveText("40");
  await app.getButton("Hopscotch").click();
  await expect(app.getCell(6)).toBeAttached();
  await expect(page.locator(".answer")).toHaveText("Show the answer");
  await app.clickOnBoard(app.getCell(6));
  await expect(page.locator(".answer")).toContainText("No route");
  expect(await app.copyShareLink()).toContain("blocked=5,6,8,12");
});

test("the answer is shown on request, kept in the link, and hidden again for a new board", async ({ app, page }) => {
  await app.openScenario();
  await app.getButton("Show the answer").click();
  await expect(page.locator(".answer")).toContainText("93 points");
  await app.openScenario((await app.copyShareLink()).split("#")[1]);
  await expect(page.locator(".answer")).toContainText("93 points");
  await app.getButton("New pile").click();
  await expect(app.getButton("Show the answer")).toBeVisible();
  await app.expectUrl(/seed=(?!792853)\d+&count=16&table=8/);
});

test("a finished game shows its total, its standing and a next game", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&moves=2,6,10,14`);
  await app.clickOnBoard(app.getButton(/^(Finish|Cell 16),/));
  const result = page.getByRole("region", { name: "Game over" });
  await expect(result).toContainText(/energy spent11.*The best is 9 energy/);
  await result.getByRole("button", { name: "Next game" }).click();
  await expect(result).toBeHidden();
  await expect(app.getCounter("energy spent")).toHaveText("0");
});

test("the three methods for the least energy are one click apart", async ({ app, page }) => {
  await app.openScenario("game=hopscotch");
  await app.clickButtons("DP step");
  for (const [method, id] of Object.entries({ Recursion: "recursion", Memo: "memo", Table: "dp" })) {
    await page.getByRole("group", { name: "Method" }).getByRole("button", { name: method }).click();
    await expect(page.getByRole("combobox", { name: "Algorithm" })).toHaveValue(id);
  }
});

test("Compare shows both codes, stages and sentences, with one lane over the other", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.openScenario("game=hopscotch&vs=bfs&step=3");
  await app.expectNarration(/①.*②/s);
  for (const label of "①②")
    await expect(page.getByRole("list", { name: `Pseudocode ${label}` })).toBeInViewport({ ratio: 1 });
  for (const label of "①②")
    await expect(page.getByRole("region", { name: `Data structure ${label}` })).toBeInViewport({ ratio: 1 });
  const [first, second] = await Promise.all([0, 1].map((index) => page.locator(".surface").nth(index).boundingBox()));
  expect([second.x, second.y > first.y + first.height]).toEqual([first.x, true]);
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width} × ${viewport.height}, everything for playing is in view, sheet open or closed`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const link of ["game=sticks", "game=hopscotch", "game=hopscotch&vs=bfs"]) {
      await app.openScenario(`${link}&step=2`);
      for (const name of ["Pick-up sticks", "Hopscotch", "Explore", "Puzzles", "Code", "More", "Share"])
        await expect(app.getButton(name)).toBeInViewport({ ratio: 0.99 });
      for (const isExpanded of [false, true]) {
        if (isExpanded) await page.locator(".sheet-handle").click();
        for (const selector of [".surface", ".scoreboard", ".narration p", ".timeline .primary"])
          await expect(page.locator(selector).first()).toBeInViewport({ ratio: isExpanded ? 0.5 : 0.99 });
        await expect(page.getByRole("combobox", { name: "Algorithm" })).toBeVisible({ visible: isExpanded });
        expect(await isPageScrollable(app)).toBe(false);
      }
    }
  });
}

test("the header fits in one row at every width", async ({ app, page }) => {
  await app.openScenario();
  for (const width of [360, 599, 600, 760, 900, 1100]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(app.getButton("Share")).toBeInViewport({ ratio: 0.99 });
    expect(await isPageScrollable(app)).toBe(false);
  }
});

test("Present scales the type, steps by clicker, edits nothing, and shows a QR code of the link", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.openScenario(`${CLASSIC_LANE_LINK}&present=1`);
  expect(await getFontSize(app.narration)).toBeGreaterThanOrEqual(28);
  expect(await getFontSize(page.locator(".code li").first())).toBeGreaterThanOrEqual(22);
  await expect(app.getButton("Block")).toHaveCount(0);
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(app.slider).toHaveValue("2");
  expect(await isPageScrollable(app)).toBe(false);
  await app.getButton("QR code").click();
  await expect(page.getByRole("dialog").getByRole("img", { name: `${CLASSIC_LANE_LINK}&step=2&end=1` })).toBeVisible();
  await page.keyboard.press("Escape");
  await app.getButton("Leave Present").click();
  await expect(app.getButton("Block")).toBeVisible();
});
