import { CLASSIC_LANE_LINK, expect, test } from "./playground.ts";

const VIEWPORTS = { desktop: { width: 1280, height: 720 }, phone: { width: 390, height: 844 } };
/** Stick 0 runs along the top, 1 along the bottom, and 2 from corner to corner. */
const SPREAD_PILE_LINK = "game=sticks&sticks=0,12,8,12,0,0,8,0,0,1,8,11";

async function expectDisjoint(app, card, ...locators) {
  await expect(card).toBeInViewport({ ratio: 1 });
  const a = await app.getBox(card);
  for (const locator of locators) {
    const b = await locator.boundingBox();
    const isOverlapping = a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(isOverlapping, `${card} covers ${locator}`).toBe(false);
  }
}

async function hoverItem(app, locator) {
  const { x, y } = await app.getCenter(locator);
  await app.page.mouse.move(x, y);
}

for (const [name, viewport] of Object.entries(VIEWPORTS)) {
  test.describe(name, () => {
    test.use({ viewport });

    test("the Why card covers neither its stick or cell nor the score", async ({ app, page }) => {
      const header = page.locator(".board-header");
      await app.openScenario(SPREAD_PILE_LINK);
      for (const stick of [0, 1, 2]) {
        await hoverItem(app, app.getStick(stick));
        await expect(app.explanation).toHaveAttribute("data-item", String(stick));
        await expect(app.explanation).toContainText(`Stick ${stick}`);
        await expectDisjoint(app, app.explanation, app.getStick(stick), header);
      }
      await app.openScenario(`${CLASSIC_LANE_LINK}&step=999`);
      for (const cell of [1, 2, 13]) {
        await hoverItem(app, app.getCell(cell));
        await expect(page.locator(`.why[data-item="${cell}"]`)).not.toBeEmpty();
        await expectDisjoint(app, app.explanation, app.getCell(cell), header);
      }
    });

    test("the Inspector avoids the selected stick, and never resizes the board", async ({ app, page }) => {
      await app.openScenario(SPREAD_PILE_LINK);
      await app.clickButtons("Edit");
      const surfaceBox = await app.getBox(page.locator(".surface"));
      for (const stick of [0, 1, 2]) {
        await app.clickOnBoard(app.getStick(stick));
        const inspector = page.getByRole("group", { name: `Stick ${stick}` });
        await expectDisjoint(app, inspector, app.getStick(stick), page.locator(".board-header"));
        expect(await app.getBox(page.locator(".surface"))).toEqual(surfaceBox);
        // Deselect, because the Inspector may cover the next stick.
        const { x, y } = await app.getBoardPoint(0.02, 0.5);
        await page.mouse.click(x, y);
      }
    });

    test("the notice covers neither the edited item, the Inspector nor the score", async ({ app, page }) => {
      const notice = page.getByRole("status", { name: "Notice" });
      await app.openScenario(`${CLASSIC_LANE_LINK}&moves=2,4,6`);
      await app.clickButtons("Block");
      await app.clickOnBoard(app.getCell(4));
      await expect(notice).not.toBeEmpty();
      await expectDisjoint(app, notice, app.getCell(4), page.locator(".board-header"));

      await app.openScenario(`${SPREAD_PILE_LINK}&moves=2`);
      await app.clickButtons("Edit");
      await app.clickOnBoard(app.getStick(0));
      await app.submitField("y1", -5);
      await app.clickButtons("To the top");
      await expect(notice).not.toBeEmpty();
      await expectDisjoint(app, notice, page.locator(".inspector"), page.locator(".board-header"));
    });
  });
}

for (const viewport of [VIEWPORTS.phone, { width: 844, height: 390 }]) {
  test(`at ${viewport.width} × ${viewport.height}, an error covers neither the sentence, the timeline nor its menu`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.openScenario(CLASSIC_LANE_LINK);
    await app.clickButtons("Court settings");
    await app.submitField("Start", 99);
    await expectDisjoint(app, app.alert, app.narration, page.locator(".timeline"), page.locator(":popover-open"));
  });
}

test("the hover card drops a cell that scrolls away from a stationary pointer", async ({ app, page }) => {
  await app.openScenario("game=hopscotch&cells=300&step=5");
  const point = await app.getCenter(app.getCell(3));
  await page.mouse.move(point.x, point.y);
  await expect(app.explanation).toHaveAttribute("data-item", "3");
  await page.keyboard.press("End");
  await expect(app.getCell(299)).toBeInViewport();
  await expect(app.explanation).not.toHaveAttribute("data-item", "3");
});
