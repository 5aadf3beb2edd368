import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, Playground, test } from "./playground.ts";

test("the timeline responds to its buttons, its slider and the keyboard", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickButtons("DP step", "DP step", "Step back");
  await expect(app.slider).toHaveValue("1");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(app.slider).toHaveValue("2");
  await app.pauseClock();
  await page.keyboard.press("Space");
  await app.playUntilNarration("Cell 4 costs");
  await page.keyboard.press("Space");
  await page.clock.resume();
  await expect(app.getButton("Play")).toBeVisible();
  await app.slider.fill("9");
  await app.expectNarration("Cell 13 costs 7");
  await app.selectOption("Speed", "100");
  await app.clickButtons("Play");
  await app.expectNarration("Done: 9 energy");
  await app.clickButtons("Go to start");
  await expect(app.slider).toHaveValue("0");
});

test("reload, Back, Forward, a pasted link and Undo all preserve the scenario", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickOnBoard(app.getCell(2));
  await app.expectUrl(/#v=1&game=hopscotch&cells=15&blocked=2,5,8,12&stones=7&end=1$/);
  await app.clickOnBoard(app.getCell(3));
  await app.expectUrl(/blocked=2,3,5/);
  await page.goBack();
  await expect(app.getCell(3)).toHaveAccessibleName(/open/);
  await page.goForward();
  await expect(app.getCell(3)).toHaveAccessibleName(/blocked/);
  await app.clickButtons("DP step");
  await app.expectUrl(/step=1/);
  await page.reload();
  await app.expectNarration("Cell 1 costs 1");
  await page.goto(`${app.url}#${FLAT_PILE_LINK}`);
  await expect(app.getCounter("crossings")).toHaveText("5");
  await page.keyboard.press("Control+z");
  await expect(app.getCell(3)).toHaveAccessibleName(/blocked/);
  await app.clickButtons("Pick-up sticks");
  await expect(app.getStick(0)).toBeAttached();
  await app.clickButtons("Hopscotch");
  await expect(app.getCell(3)).toHaveAccessibleName(/blocked/);
});

test("an invalid link shows an error and preserves the scenario", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&step=3`);
  for (const [link, message] of [
    ["v=1&game=hopscotch&cells=15&blocked=5", "cut short"],
    ["v=2&game=sticks&end=1", "newer release"],
    ["v=1&z=AAAA&end=1", "damaged"],
    ["game=sticks&seed=1&count=<b>x</b>", 'count is "<b>x</b>"'],
    ["game=sticks&sticks=0,0,1,1,5,5,6,5&woven=0,1", "sticks 0 and 1, which do not meet"],
    ["game=sticks&seed=1&count=3&values=1,2", '"values" has 2 numbers for 3 sticks'],
    ["game=hopscotch&cells=5&colour=red", 'Unknown key "colour"'],
  ]) {
    await page.goto(`${app.url}#${link}`);
    await expect(app.alert).toContainText(message);
    await app.expectNarration("Cell 3 costs 2");
    await app.expectUrl(/cells=15&blocked=5,8,12&stones=7&step=3/);
  }
  await app.openScenario("game=chess");
  await expect(app.alert).toContainText('"chess"');
  await expect(app.getButton("Greedy step")).toBeVisible();
});

test("language and theme switch, and the link carries the language", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&step=9`);
  await app.clickButtons("Dark theme", "中文");
  await app.expectNarration("第 13 格需要 7 点体力");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await app.expectUrl(/lang=zh/);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.getButton("DP：下一步")).toBeVisible();
});

test("the wheel zooms, a drag pans, and F fits the board again", async ({ app, page }) => {
  await app.openScenario(FLAT_PILE_LINK);
  const initialCenter = await app.getCenter(app.getStick(9));
  const corner = await app.getBoardPoint(0.03, 0.1);
  await app.dragPointer(corner, { x: corner.x + 40, y: corner.y });
  await expect.poll(async () => Math.round((await app.getCenter(app.getStick(9))).x - initialCenter.x)).toBe(40);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await app.getCenter(app.getStick(9))).x - initialCenter.x).toBeGreaterThan(60);
  await page.keyboard.press("f");
  await expect.poll(() => app.getCenter(app.getStick(9))).toEqual(initialCenter);
});

for (const link of ["", "game=hopscotch"]) {
  test(`the first screen of "#${link}" loads at most 215 kB of gzipped script, in one round trip`, async ({
    app,
    page,
  }) => {
    const scripts = [];
    let lateRequestCount = 0;
    // A latency of 1 s, counted from when the parser has run the inline scripts.
    const firstRoundTrip = page
      .waitForRequest("**/*.js")
      .then(() => page.waitForFunction(() => document.readyState !== "loading", null, { polling: 50 }))
      .then(() => page.waitForTimeout(1000));
    await page.route("**/*.js", async (route) => {
      lateRequestCount += Number(scripts.length > 0);
      await firstRoundTrip;
      await route.continue();
    });
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
    await app.openScenario(link);
    await page.waitForLoadState("networkidle");
    const gzippedBytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(gzippedBytes).toBeGreaterThan(100_000);
    expect(gzippedBytes).toBeLessThanOrEqual(215_000);
    expect(lateRequestCount).toBe(0);
  });
}

test("the site works under a sub-path, including the worker", async ({ page }) => {
  const serveStatic = sirv("dist/site");
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/deep/down/")) return response.writeHead(404).end();
    request.url = request.url.slice("/deep/down".length);
    serveStatic(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const app = new Playground(page, `http://127.0.0.1:${server.address().port}/deep/down/`);
  await app.openScenario(`${FLAT_PILE_LINK}&algo=fewest-forced`);
  await app.expectAnswer("3 forced pulls");
  expect(await app.copyShareLink()).toContain("/deep/down/#v=1");
  server.close();
});

test("a crashed worker shows an error and allows export and retry", async ({ app, page }) => {
  await page.route("**/assets/main-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw new Error('crash')" }),
  );
  await app.openScenario(`${FLAT_PILE_LINK}&algo=fewest-forced`);
  await app.expectNarration("The solver stopped unexpectedly");
  await app.clickButtons("Export");
  expect(JSON.parse(await app.captureDownload(() => app.clickButtons("Scenario (JSON)")))).toMatchObject({
    seed: 42,
    rule: "flat",
  });
  await page.unrouteAll();
  await app.clickButtons("Try again");
  await app.expectAnswer("3 forced pulls");
});

test("a rendering error shows a message, and the scenario can be saved", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { roundRect } = prototype;
    window.restoreRoundRect = () => Object.assign(prototype, { roundRect });
    prototype.roundRect = undefined;
  });
  await app.clickButtons("DP step");
  await expect(app.alert).toContainText("could not be drawn");
  expect(JSON.parse(await app.captureDownload(() => app.clickButtons("Save the scenario")))).toMatchObject({
    cells: 15,
    step: 1,
  });
  await page.evaluate(() => window.restoreRoundRect());
  await app.clickButtons("Try again");
  await expect(app.getCell(1)).toBeVisible();
});
