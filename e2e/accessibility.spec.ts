import { expectNoAxeViolations } from "./axe.ts";
import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, TRIANGLE_LINK, test } from "./playground.ts";

const SCREEN_LINKS = [
  "game=sticks&seed=42&count=12&algo=all-pairs&vs=grid&step=9&lesson=grid",
  `${FLAT_PILE_LINK}&algo=fewest-forced&step=6`,
  `${TRIANGLE_LINK}&algo=orientation&predict=1`,
  "game=sticks&rule=physics&algo=steady&seed=1&count=4&step=2",
  "game=hopscotch&cells=19&algo=budget&step=30",
  "game=hopscotch&cells=12&algo=wind&step=99",
  "game=hopscotch&cells=5000&algo=buckets&step=9&lang=zh",
  `${CLASSIC_LANE_LINK}&embed=1`,
];

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`${colorScheme} theme`, () => {
    test.use({ colorScheme });

    for (const link of SCREEN_LINKS) {
      test(`axe reports no violations on #${link}`, async ({ app }) => {
        await app.openScenario(link);
        await expectNoAxeViolations(app);
      });
    }

    test("axe reports no violations with menus and dialogs open or closed", async ({ app, page }) => {
      test.slow();
      const buttonSequencesByLink = {
        [`${TRIANGLE_LINK}&moves=2`]: [
          ["Pile settings"],
          ["More"],
          ["Study"],
          ["Lessons"],
          ["Share"],
          ["Import"],
          ["Review my game"],
          ["Keyboard shortcuts"],
          ["Export"],
          ["Export", "Animation (GIF)…"],
          ["Find a counterexample"],
          ["Draw", "Add a stick"],
        ],
        [CLASSIC_LANE_LINK]: [["Court settings"], ["Jumps"]],
      };
      for (const [link, buttonSequences] of Object.entries(buttonSequencesByLink)) {
        await app.openScenario(link);
        await expectNoAxeViolations(app);
        for (const buttons of buttonSequences) {
          await app.clickButtons(...buttons);
          await expect(page.locator("dialog, :popover-open > *, fieldset.inspector").first()).toBeVisible();
          await app.waitUntilSolved();
          await expect(page.getByRole("progressbar")).toHaveCount(0);
          await expectNoAxeViolations(app);
          do await page.keyboard.press("Escape");
          while (await page.locator(":popover-open").count());
        }
      }
    });
  });
}

async function pressKeys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test("sticks can be played, woven and moved by keyboard alone", async ({ app, page }) => {
  await app.openScenario(TRIANGLE_LINK);
  while (!(await app.getStick(0).evaluate((button) => button === document.activeElement))) await pressKeys(page, "Tab");
  await pressKeys(page, "Enter");
  await app.expectNarration("Stick 0 is pinned");
  await pressKeys(page, "End", "Enter");
  await app.expectNarration("You pulled stick 2");
  await expect(app.getStick(1)).toBeFocused();
  await pressKeys(page, "Escape", "ArrowRight");
  await app.expectNarration("Stick 1 is pulled");
  await pressKeys(page, "Control+z");
  await app.getButton("Edit").press("Enter");
  await expect(app.getButton("Move")).toBeFocused();
  await app.getButton("Weave").press("Enter");
  await pressKeys(page, "b", "ArrowRight", "Enter");
  await app.expectNarration("3 sticks are locked");
  await app.getButton("Move").press("Enter");
  await pressKeys(page, "b", "Home", "Shift+ArrowUp");
  // Both ends rise by the snap step, which depends on the zoom.
  await app.expectUrl(/sticks=0,(0\.[125]),6,\1,/);
  await pressKeys(page, "?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
});

test("hopscotch can be edited and hopped by keyboard alone", async ({ app, page }) => {
  await app.openScenario("game=hopscotch&rows=2&cols=3");
  await pressKeys(page, "b", "ArrowRight", "Enter");
  await expect(app.getCell(1)).toHaveAccessibleName(/blocked/);
  await app.getButton("Hop").press("Space");
  await pressKeys(page, "b", "ArrowRight", "Enter", "ArrowDown", "Enter");
  await app.expectNarration("2 energy is the best possible");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("board and primary button are in view, there is no horizontal overflow, and touch targets are at least 44 px", async ({
    app,
    page,
  }) => {
    for (const link of [
      "",
      CLASSIC_LANE_LINK,
      `${CLASSIC_LANE_LINK}&lang=zh&lesson=dp`,
      `${CLASSIC_LANE_LINK}&vs=reach&lesson=best-score`,
      "game=hopscotch&cells=12&algo=wind",
    ]) {
      await app.openScenario(link);
      await expect(page.locator(".board").first()).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".timeline .primary")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      const undersizedControls = await page
        .locator("button:not(.overlay *), select, input:not([type=checkbox]), label.check")
        .evaluateAll((controls) =>
          controls
            .filter((control) => control.offsetParent && Math.min(control.offsetWidth, control.offsetHeight) < 44)
            .map((control) => control.outerHTML.slice(0, 120)),
        );
      expect(undersizedControls).toEqual([]);
    }
  });

  test("a tap triggers one action, and a pinch zooms without triggering any", async ({ app, page }) => {
    await app.openScenario(CLASSIC_LANE_LINK);
    const { x, y } = await app.getCenter(app.getCell(9));
    await page.touchscreen.tap(x, y);
    await expect(app.getCell(9)).toHaveAccessibleName(/blocked/);
    const cdpSession = await page.context().newCDPSession(page);
    const getTouchPoints = (offset) => [
      { x: x - offset, y, id: 0 },
      { x: x + offset, y, id: 1 },
    ];
    const initialX = (await app.getCenter(app.getCell(10))).x;
    await cdpSession.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: getTouchPoints(30) });
    for (const offset of [45, 60])
      await cdpSession.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: getTouchPoints(offset) });
    await cdpSession.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await app.getCenter(app.getCell(10))).x).toBeGreaterThan(initialX + 20);
    await app.expectUrl(/blocked=5,8,9,12&/);

    await app.openScenario(TRIANGLE_LINK);
    const topStickCenter = await app.getCenter(app.getStick(2));
    await page.touchscreen.tap(topStickCenter.x, topStickCenter.y);
    await app.expectNarration("You pulled stick 2");
  });
});
