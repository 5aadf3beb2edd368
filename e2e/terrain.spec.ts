import { CLASSIC_LANE_LINK, expect, test } from "./playground.ts";

const LANE_LINK = "game=hopscotch&cells=4&jumps=1,1,2,1";

test("paints heights by drag and costs by keyboard, and charges both", async ({ app }) => {
  await app.openScenario(LANE_LINK);
  await app.clickButtons("Terrain");
  await app.submitField("Value", 4);
  await app.dragPointer(await app.getCenter(app.getCell(1)), await app.getCenter(app.getCell(3)));
  await app.expectUrl(/heights=0,4,4,4,0,0/);
  expect((await app.getCenter(app.getCell(1))).y).toBeLessThan((await app.getCenter(app.getCell(0))).y - 30);

  await app.clickButtons("Cost");
  await app.getCell(2).press("Enter");
  await expect(app.getCell(2)).toHaveAccessibleName(/cost 4, height 4/);
  await expect(app.page.locator(".legend")).toContainText("cost to land");

  await app.clickButtons("Hop");
  await app.clickOnBoard(app.getCell(2));
  await app.expectNarration("That cost 9 (jump 1 + cost 4 + climb 4)");
  await app.clickButtons("Undo", "Undo", "Undo");
  await expect(app.getCell(2)).not.toHaveAccessibleName(/height/);
});

test("keeps an invalid typed list, and keeps a valid one through a resize", async ({ app }) => {
  await app.openScenario(LANE_LINK);
  await app.clickButtons("Terrain", "Type");
  await app.getField("Heights").fill("10 30 40");
  await app.getField("Heights").blur();
  await expect(app.alert).toContainText("“Heights” needs 6 numbers");
  await expect(app.getField("Heights")).toHaveValue("10 30 40");
  await app.getField("Heights").fill("[30, 10, 60, 10, 60, 50]");
  await app.getButton("Apply").last().click();
  await app.expectUrl(/heights=30,10,60,10,60,50/);
  await app.page.keyboard.press("Escape");
  await app.clickButtons("Court settings");
  await app.submitField("Cells", 5);
  await app.expectUrl(/heights=30,10,60,10,60,50,0/);
});

test("names the field that has an invalid number", async ({ app }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickButtons("Jumps");
  await app.submitField("Energy of jump 1", "-2");
  await expect(app.alert).toContainText("“Energy of jump 1” must be a whole number from 0 to 1,000, but it is -2.");
});

test("counts the ways step by step", async ({ app }) => {
  await app.openScenario(`${LANE_LINK}&algo=ways`);
  await app.clickButtons("Count step", "Count step", "Count step");
  await app.expectNarration("Cell 3 has 3 ways: 2 + 1");
  await app.clickButtons("Go to end");
  await app.expectNarration("Done: 8 ways to Finish");
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a tap paints a cell, and a second tap erases it", async ({ app }) => {
    await app.openScenario(LANE_LINK);
    await app.clickButtons("Terrain", "Cost");
    await app.getCell(2).tap();
    await expect(app.getCell(2)).toHaveAccessibleName(/cost 3/);
    await app.getCell(2).tap();
    await expect(app.getCell(2)).not.toHaveAccessibleName(/cost/);
  });
});
