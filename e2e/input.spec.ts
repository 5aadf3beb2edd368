import { createServer } from "node:http";
import { toScreen } from "../src/canvas/camera.ts";
import { computeBounds, getEndpoints } from "../src/canvas/physics/paint.ts";
import { computePileCameraBounds } from "../src/canvas/pile/visible-set.ts";
import { getLessonLink, LESSONS } from "../src/core/course/lessons.ts";
import { prepareScene, validateScenario } from "../src/core/registry.ts";
import { parseLink } from "../src/core/scenario/link.ts";
import { findPins } from "../src/core/sticks/physics/pins.ts";
import { test as base, CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, Playground, TRIANGLE_LINK } from "./playground.ts";

/** Stick 1 lies on stick 0, and they cross at the center of the board. */
const CROSS_LINK = "game=sticks&sticks=0,0,4,4,0,4,4,0";
const GRID_LINK = "game=hopscotch&rows=6&cols=6";

const test = base.extend({
  /** Dispatches real touch events. Each frame lists the position of every finger. */
  async touch({ page }, use) {
    const session = await page.context().newCDPSession(page);
    async function dispatchFrames(frames) {
      for (const [index, touchPoints] of frames.entries()) {
        const isNewFinger = touchPoints.length > (frames[index - 1]?.length ?? 0);
        await session.send("Input.dispatchTouchEvent", { type: isNewFinger ? "touchStart" : "touchMove", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const createPath = ({ x, y }, dx, dy) =>
      Array.from({ length: 21 }, (_, index) => [{ x: x + (dx * index) / 20, y: y + (dy * index) / 20 }]);
    await use({
      dispatchFrames,
      createPath,
      tap: (point) => dispatchFrames([[point]]),
      swipe: (from, dx, dy) => dispatchFrames(createPath(from, dx, dy)),
      // Explicit timestamps keep the interval independent of the machine's load.
      async doubleTap(point) {
        const startSeconds = Date.now() / 1000;
        for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
          const touchPoints = type === "touchStart" ? [point] : [];
          await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: startSeconds + 0.08 * index });
        }
      },
    });
  },

  /** Serves a host page with an embed of `link` at `offsetTop`, and returns the page object of the frame. */
  async openEmbed({ app, page }, use) {
    let html = "";
    const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use(async (link, offsetTop = 0) => {
      html = `<!doctype html><meta name="viewport" content="width=device-width"><input autofocus>
        <div style="height:${offsetTop}px"></div>
        <iframe src="${app.url}#${link}&embed=1" width="720" height="540" style="border:0;max-width:100%"></iframe>
        <div style="height:3000px"></div>`;
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const embed = new Playground(page.frames()[1], app.url);
      await embed.waitUntilSolved();
      return embed;
    });
    server.close();
  },
});

const getScrollY = (page) => page.evaluate(() => scrollY);
const expectNoEdit = (app) => expect(app.page.getByRole("button", { name: "Undo", disabled: false })).toHaveCount(0);

/** Drags the board sideways and then to `target`, so that `locator` ends up there. */
async function panItemTo(app, touch, locator, target) {
  const from = await app.getBoardPoint(0.04, 0.2);
  const item = await app.getCenter(locator);
  const turningPoint = { x: from.x + 40, y: from.y };
  await touch.dispatchFrames([
    ...touch.createPath(from, 40, 0),
    ...touch.createPath(turningPoint, target.x - item.x - 40, target.y - item.y),
  ]);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a tap does not press the Inspector button that appears under the finger", async ({ app, page, touch }) => {
    await app.openScenario();
    await app.clickButtons("Move");
    await app.clickOnBoard(app.getStick(7));
    const deleteButton = await app.getCenter(app.getButton("Delete"));
    await page.keyboard.press("Escape");
    // The nearest point that is on the canvas and clear of the Fit button.
    const limit = await app.getBoardPoint(0.75, 0.95);
    const target = { x: Math.min(deleteButton.x, limit.x), y: Math.min(deleteButton.y, limit.y) };
    await panItemTo(app, touch, app.getStick(7), target);
    await touch.tap(target);
    await expect(page.getByRole("group", { name: /^Stick \d+$/ })).toBeVisible();
    await expectNoEdit(app);
    // A tap after the double-tap interval does press it.
    await page.waitForTimeout(400);
    await touch.tap(await app.getCenter(app.getButton("Delete")));
    await expect(app.getStick(15)).toHaveCount(0);
  });

  test("a tap on a pinned stick near the bottom does not force it", async ({ app, page, touch }) => {
    await app.openScenario(CROSS_LINK);
    await page.evaluate(() => {
      globalThis.clickCount = 0;
      addEventListener("click", () => globalThis.clickCount++, { capture: true });
    });
    await panItemTo(app, touch, app.getStick(0), await app.getBoardPoint(0.7, 0.8));
    await touch.tap(await app.getCenter(app.getStick(0)));
    await expect(app.getButton(/^Force/)).toBeVisible();
    await expectNoEdit(app);
    expect(await page.evaluate(() => globalThis.clickCount)).toBe(0);
  });

  test("a double tap on a crossing pulls one stick", async ({ app, touch }) => {
    await app.openScenario(CROSS_LINK);
    await app.clickButtons("Why?");
    await expect(app.page.locator(".sheet-handle")).toHaveAttribute("aria-expanded", "false");
    const crossing = await app.getCenter(app.getButton("Crossing, 1 over 0"));
    await app.clickButtons("Pull");
    await touch.doubleTap(crossing);
    await expect(app.getStick(1)).toHaveCount(0);
    await expect(app.getStick(0)).toHaveCount(1);
  });

  test("a tap that closes a menu commits its field and blocks no cell", async ({ app, page, touch }) => {
    await app.openScenario(GRID_LINK);
    await app.clickButtons("Court settings");
    await app.getField("Rows").fill("7");
    await touch.tap(await app.getCenter(app.getCell(30)));
    await expect(page.locator(":popover-open")).toHaveCount(0);
    await app.expectUrl(/rows=7/);
    await expect(app.getButton(/^Cell \d+, blocked/)).toHaveCount(0);
  });

  test("the page does not scroll, so both a vertical and a horizontal swipe paint", async ({ app, page, touch }) => {
    for (const cells of [
      [14, 20, 26],
      [13, 14, 15],
    ]) {
      await app.openScenario(GRID_LINK);
      const [from, to] = [await app.getCenter(app.getCell(cells[2])), await app.getCenter(app.getCell(cells[0]))];
      await touch.swipe(from, to.x - from.x, to.y - from.y);
      await app.expectUrl(`blocked=${cells}&`);
      expect(await getScrollY(page)).toBe(0);
    }
  });

  test("a vertical swipe draws with Draw, without scrolling", async ({ app, page, touch }) => {
    await app.openScenario(CROSS_LINK);
    await app.clickButtons("Draw");
    await expect(app.getButton("Add a stick")).toBeVisible();
    await touch.swipe(await app.getBoardPoint(0.2, 0.7), 0, -120);
    await expect(app.getStick(2)).toHaveCount(1);
    expect(await getScrollY(page)).toBe(0);
  });

  test("a swipe that starts on a slider scrolls without moving it", async ({ app, page, touch }) => {
    await app.openScenario("game=hopscotch&cells=19&algo=budget&budget=12");
    await app.expandSheet();
    const slider = page.locator(".slider input").first();
    const sheet = page.locator(".sidebar-body");
    await app.waitForLayout();
    await slider.evaluate((input) => input.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await app.getBox(slider);
    // The sheet keeps scrolling after the finger has left it.
    const scrollTopBefore = await sheet.evaluate((body) => {
      body.addEventListener("scrollend", () => Object.assign(body, { finalScrollTop: body.scrollTop }));
      return body.scrollTop;
    });
    await touch.swipe({ x: x + 0.9 * width, y: y + height / 2 }, 0, 120);
    await expect.poll(() => sheet.evaluate((body) => body.finalScrollTop)).toBeLessThan(scrollTopBefore);
    await expect(slider).toHaveValue("12");
    await slider.scrollIntoViewIfNeeded();
    await touch.swipe(await app.getCenter(slider), width / 2, 0);
    await expect(slider).toHaveValue(await slider.getAttribute("max"));
    const box = await app.getBox(slider);
    await touch.tap({ x: box.x + 4, y: box.y + box.height / 2 });
    await expect(slider).toHaveValue(await slider.getAttribute("min"));
  });

  test("a pinch zooms, and undoes what its first finger painted", async ({ app, page, touch }) => {
    await app.openScenario(GRID_LINK);
    const getCellPitch = async () =>
      (await app.getCenter(app.getCell(20))).y - (await app.getCenter(app.getCell(14))).y;
    const pitchBefore = await getCellPitch();
    const { x, y } = await app.getCenter(app.getCell(14));
    await touch.dispatchFrames([
      ...touch.createPath({ x: x - 30, y }, 30, 0),
      ...Array.from({ length: 10 }, (_, index) => [
        { x, y },
        { x, y: y + 50 + 8 * index },
      ]),
    ]);
    await expect.poll(getCellPitch).toBeGreaterThan(1.5 * pitchBefore);
    await expectNoEdit(app);
    expect(await getScrollY(page)).toBe(0);
  });

  test("a swipe over an embed scrolls its host, and the loop goes on", async ({ page, touch, openEmbed }) => {
    const embed = await openEmbed(`${CLASSIC_LANE_LINK}&loop=0,12`, 200);
    await touch.swipe(await embed.getCenter(embed.getCell(2)), 10, -150);
    await expect.poll(() => getScrollY(page)).toBeGreaterThan(80);
    await expect(embed.getButton("Pause")).toBeVisible();
    await expect(embed.getButton(/^Cell \d+, blocked/)).toHaveCount(3);
  });
});

test("a typed value goes to the stick that it was typed for", async ({ app }) => {
  await app.openScenario(TRIANGLE_LINK);
  await app.clickButtons("Move");
  await app.clickOnBoard(app.getStick(0));
  await app.getField("Value").fill("9");
  await app.clickOnBoard(app.getStick(2));
  await app.expectUrl(/values=9,2,3&/);
  await expect(app.getField("Value")).toHaveValue("3");
});

test("a click that closes a menu commits its field and blocks no cell; Escape discards", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickButtons("Court settings");
  await app.getField("Cells").fill("20");
  await app.clickOnBoard(app.getCell(1));
  await app.expectUrl(/cells=20&blocked=5,8,12&/);
  await app.clickButtons("Court settings");
  await app.getField("Cells").fill("30");
  await page.keyboard.press("Escape");
  await expect(app.getButton("Court settings")).toBeFocused();
});

test("under Physics, a click beside a crossing lifts the stick that is painted there", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const link = "game=sticks&rule=physics&seed=6&count=10";
  await app.openScenario(link);
  const pose = (await prepareScene(await validateScenario(await parseLink(link)))).simulation.tossedPose;
  const [minX, minY, maxX, maxY] = computeBounds([pose]);
  const { x, y, width, height } = await app.getBox(page.locator(".surface"));
  const corners = Float64Array.of(minX, minY, maxX, maxY, minX, maxY, maxX, minY);
  const { initialCamera } = computePileCameraBounds(corners, { width, height }, false);
  const pins = findPins(pose);
  const pin = pins.find(({ over }) => !pins.some(({ under }) => under === over));
  const crossing = toScreen({ ...initialCamera, width, height, yDirection: -1 }, pin.x, pin.y);
  // 2 px along the buried stick: nearer to its axis, but within the stroke of the top stick.
  const [x1, y1, x2, y2] = getEndpoints(pose).subarray(4 * pin.under);
  const angle = Math.atan2(y1 - y2, x2 - x1);
  await page.mouse.click(x + crossing.x + 2 * Math.cos(angle), y + crossing.y + 2 * Math.sin(angle));
  await app.expectUrl(new RegExp(`moves=${pin.over}&`));
});

test("Delete removes the stick that the mouse picked", async ({ app, page }) => {
  await app.openScenario(TRIANGLE_LINK);
  await app.clickButtons("Move");
  await app.getStick(0).focus();
  await app.clickOnBoard(app.getStick(2));
  await expect(app.getField("Value")).toHaveValue("3");
  await page.keyboard.press("Delete");
  await app.expectUrl(/sticks=0,0,6,0,5,-1,2,5&/);
});

test("a double click pulls one stick, and two quick clicks on different sticks pull two", async ({ app, page }) => {
  await app.openScenario(CROSS_LINK);
  const lowerLabel = await app.getCenter(app.getStick(0));
  await app.clickButtons("Why?");
  const { x, y } = await app.getCenter(app.getButton("Crossing, 1 over 0"));
  await app.clickButtons("Pull");
  await page.mouse.dblclick(x, y, { delay: 60 });
  await expect(app.getCounter("left")).toHaveText("1");
  await app.clickButtons("Undo");
  await expect(app.getCounter("left")).toHaveText("2");
  await page.mouse.click(x, y);
  await page.mouse.click(lowerLabel.x, lowerLabel.y);
  await app.expectUrl(/moves=1,0/);
});

for (const name of ["Algorithm", "Speed"]) {
  test(`after a choice by mouse in the ${name} menu, keys control the player`, async ({ app, page }) => {
    await app.openScenario(CLASSIC_LANE_LINK);
    const select = page.getByRole("combobox", { name, exact: true });
    const initialValue = await select.inputValue();
    await select.click();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(select).not.toHaveValue(initialValue);
    await app.waitUntilSolved();
    const value = await select.inputValue();
    await page.keyboard.press("ArrowRight");
    await expect(app.slider).toHaveValue("1");
    await expect(select).toHaveValue(value);
    await app.pauseClock();
    await page.keyboard.press("Space");
    await expect(app.getButton("Pause")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(app.getButton("Play")).toBeVisible();
  });
}

test("a select that was reached by keyboard keeps its arrow keys", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.slider.focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("combobox", { name: "Speed" })).toHaveValue("2");
  await expect(app.slider).toHaveValue("0");
});

test("the first click makes a GIF of a typed range", async ({ app }) => {
  await app.openScenario(`${FLAT_PILE_LINK}&algo=all-pairs`);
  await app.clickButtons("Export", "Animation (GIF)…");
  await app.getField("From step").fill("50");
  await app.getField("To step").fill("52");
  await expect(app.alert).toHaveCount(0);
  const gif = await app.captureDownload(() => app.getButton("Make the GIF").click({ delay: 60 }));
  expect(gif.toString("latin1", 0, 3)).toBe("GIF");
});

test("Start over restores the board, step and camera of an embed", async ({ page, openEmbed }) => {
  const embed = await openEmbed(`${TRIANGLE_LINK}&step=1`);
  const sentence = await embed.narration.innerText();
  const label = await embed.getCenter(embed.getStick(0));
  await embed.clickButtons("Go to start");
  const { x, y } = await embed.getCenter(embed.getStick(2));
  await page.mouse.click(x, y);
  await expect(embed.getStick(2)).toHaveCount(0);
  await page.keyboard.press("+");
  await embed.clickButtons("Zoom in", "Start over");
  await expect(embed.slider).toHaveValue("1");
  await expect(embed.narration).toHaveText(sentence);
  expect(await embed.getCenter(embed.getStick(0))).toEqual(label);
  await embed.clickButtons("Go to start");
  await expect(embed.getButton(/^Stick \d+,/)).toHaveCount(3);
});

test("Start over restarts the loop of an embed", async ({ openEmbed }) => {
  const embed = await openEmbed(`${CLASSIC_LANE_LINK}&loop=0,12`);
  await embed.clickButtons("Pause", "Start over");
  await expect(embed.getButton("Pause")).toBeVisible();
});

test("neither a drag nor a key edits an embed", async ({ app, page }) => {
  await app.openScenario(`${CROSS_LINK}&algo=orientation&embed=1`);
  await app.clickButtons("Go to end");
  const sentence = await app.narration.innerText();
  await app.dragPointer(await app.getCenter(app.getStick(0)), await app.getBoardPoint(0.05, 0.5));
  await app.getStick(0).focus();
  for (const key of ["Delete", "[", "Shift+ArrowUp"]) await page.keyboard.press(key);
  await expect(app.narration).toHaveText(sentence);
  await expect(page.getByRole("link", { name: "Open in Sticks & Stones" })).toHaveAttribute(
    "href",
    /sticks=0,0,4,4,0,4,4,0&/,
  );
});

test("a Predict embed neither takes the focus nor scrolls its host", async ({ page, openEmbed }) => {
  const embed = await openEmbed("game=hopscotch&cells=15&predict=1&step=1", 2000);
  await expect(embed.getField("Your answer")).toBeVisible();
  await expect(page.locator("input")).toBeFocused();
  expect(await getScrollY(page)).toBe(0);
});

test("the first difference names the sticks of the pile after a move", async ({ app }) => {
  await app.openScenario(`${FLAT_PILE_LINK}&algo=all-pairs&vs=grid&moves=0`);
  await app.clickButtons(/first difference/i);
  await app.expectNarration("the first tests 1 with 2, the second tests 1 with 5");
});

test("CSV exports keep negative numbers, and list both compared algorithms", async ({ app }) => {
  const exportFile = async (name) => String(await app.captureDownload(() => app.clickButtons("Export", name)));
  await app.openScenario("game=sticks&sticks=0,0,4,3,1,3,4,0&algo=orientation");
  expect(await exportFile("Answer (CSV)")).toContain(",-12,");
  await app.openScenario("game=hopscotch&cells=3&algo=reach&vs=dp");
  expect(await exportFile("Step table (CSV)")).toMatch(/^\uFEFFalgorithm,step,.*\r\nreach,0,.*\r\ndp,0,.*\r\ndp,1,/s);
});

test("the task of the lesson on greedy keeps the lesson open", async ({ app, page }) => {
  const index = LESSONS.findIndex(({ id }) => id === "best-score");
  await app.openScenario(getLessonLink(LESSONS[index]));
  await app.clickButtons("Find a counterexample");
  await app.expectNarration(/Greedy scores \d+ where \d+ is possible/);
  await expect(page.getByRole("region", { name: `Lesson ${index + 1}` })).toBeVisible();
});

test("each Toss gives a new pile, unless its seed is typed", async ({ app, page }) => {
  await app.openScenario("game=sticks&seed=123456&count=12");
  await app.clickButtons("Pile settings", "Toss");
  await app.expectUrl(/seed=\d{1,5}&count=12/);
  const seed = new URLSearchParams(page.url()).get("seed");
  await app.clickButtons("Pile settings");
  await app.getField("Seed").fill(seed);
  await app.submitField("Sticks", 13);
  await app.expectUrl(new RegExp(`seed=${seed}&count=13`));
});

test("a toss onto an empty table selects Pull", async ({ app }) => {
  await app.openScenario(FLAT_PILE_LINK);
  await app.clickButtons("Pile settings", /^Empty table/);
  await expect(app.getButton("Draw")).toHaveAttribute("aria-pressed", "true");
  await app.clickButtons("Pile settings", "Toss");
  await expect(app.getButton("Pull")).toHaveAttribute("aria-pressed", "true");
});

test("turning a stick left and then right restores it exactly", async ({ app }) => {
  await app.openScenario("game=sticks&sticks=0.12345,0,6,1.00001");
  await app.clickButtons("Move");
  await app.clickOnBoard(app.getStick(0));
  await app.clickButtons("Turn left", "Turn left");
  await expect(app.getField("x2")).not.toHaveValue("6");
  await app.clickButtons("Turn right", "Turn right");
  await expect(app.getField("x1")).toHaveValue("0.12345");
  await app.expectUrl(/sticks=0.12345,0,6,1.00001&/);
});
