import { CLASSIC_LANE_LINK, expect, test } from "./playground.ts";

test("hovering an array entry explains its cell", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&step=5`);
  await expect(page.getByText("Jump 1 or 2 for 1 energy, 3 for 2, 4 for 3")).toBeVisible();
  await app.clickButtons("Why?");
  const { x } = await app.getCenter(app.getCell(4));
  const surface = await page.locator(".surface").boundingBox();
  await page.mouse.move(x, surface.y + surface.height - 15);
  await expect(app.explanation).toContainText("Cell 4 costs 2");
});
