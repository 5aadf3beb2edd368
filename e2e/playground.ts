import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { clickButtons, expandSheet, getButton } from "./controls.ts";
import { CLI_PATH, startServer } from "./server.js";

export { expect };

export const FLAT_PILE_LINK = "game=sticks&seed=42&count=12&rule=flat";
export const CLASSIC_LANE_LINK = "game=hopscotch&cells=15&blocked=5,8,12&stones=7";
/** Each stick lies on the one before: 0 along the bottom, 1 up the right, 2 up the left. */
export const TRIANGLE_LINK = "game=sticks&sticks=0,0,6,0,5,-1,2,5,4,5,1,-1";

export function runSolveCommand(args, input?) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [CLI_PATH, "solve", ...args], {
    input,
    // Node warns on standard error if both the runner's FORCE_COLOR and the user's NO_COLOR are set.
    env: { ...process.env, FORCE_COLOR: undefined },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return {
    status,
    stderr,
    answers: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

/** Page object. Pointer events go to the canvas by position; the accessibility overlay only supplies coordinates. */
export class Playground {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  get narration() {
    return this.page.getByRole("status", { name: /^(Narration|解说)$/ });
  }
  get answer() {
    return this.page.locator(".answer").first();
  }
  get slider() {
    return this.page.getByRole("slider", { name: "Step", exact: true });
  }
  get alert() {
    return this.page.getByRole("alert");
  }
  get explanation() {
    return this.page.getByRole("status", { name: "Why" });
  }

  getButton = (name) => getButton(this.page, name);
  clickButtons = (...names) => clickButtons(this.page, ...names);
  expandSheet = () => expandSheet(this.page);
  getStick = (index) => this.getButton(new RegExp(`^Stick ${index},`));
  getCell = (index) => this.getButton(new RegExp(`^Cell ${index},`));
  getField = (name) => this.page.getByRole("textbox", { name, exact: true });
  getCounter = (name) =>
    this.page.locator(".counters:not(.totals) div", { has: this.page.getByText(name, { exact: true }) }).locator("dd");
  selectOption = (name, value) => this.page.getByRole("combobox", { name, exact: true }).selectOption(value);
  expectNarration = (text) => expect(this.narration).toContainText(text);
  /** Polls until the URL matches `pattern`; the page updates its URL after a delay. */
  expectUrl = (pattern) => expect.poll(() => this.page.url()).toMatch(pattern);
  /** Polls, because a copy is asynchronous and the clipboard still holds an earlier test's text. */
  expectClipboard = (text) => expect.poll(() => this.page.evaluate(() => navigator.clipboard.readText())).toBe(text);

  async openScenario(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.url}#${hash}`);
    await this.waitForLayout();
  }

  /**
   * Waits for the run and for every lazy component. A link, a lesson or another game opens asynchronously, and the
   * previous scenario satisfies this wait, so first wait for something that only the next one shows.
   */
  async waitUntilSolved() {
    await expect(this.page.locator("html:not([data-busy]) .surface canvas").first()).toBeAttached({ timeout: 60_000 });
  }

  /** Waits until positions are final: the fonts have loaded, and React has rendered for the observed sizes. */
  async waitForLayout() {
    await this.waitUntilSolved();
    await this.page.evaluate(async () => {
      // A render for one size can change another size, or need another font.
      for (let pass = 0; pass < 2; pass++) {
        await document.fonts.ready;
        // This observer runs after those of the page, and unlike an animation frame it ignores `pauseClock`.
        const { promise, resolve } = Promise.withResolvers();
        const observer = new ResizeObserver(resolve);
        observer.observe(document.body);
        await promise;
        observer.disconnect();
        await scheduler.postTask(() => {});
      }
    });
  }

  /** Waits until the page has requested and evaluated the chunk `name`, which no lazy component imports. */
  async waitForChunk(name) {
    const url = await this.page.waitForFunction(
      (prefix) => performance.getEntriesByType("resource").find((entry) => entry.name.includes(prefix))?.name,
      `/assets/${name}-`,
    );
    await this.page.evaluate(`import(${JSON.stringify(await url.jsonValue())}).then(() => {})`);
    await this.waitForLayout();
  }

  /** Stops the page's timers and animation frames, so that a transient state lasts until the test advances the clock. */
  async pauseClock() {
    // `pauseAt` rejects a time that has passed when it arrives.
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 600_000);
  }

  /** Advances the paused clock by less than one step of playback at a time, until the narration contains `text`. */
  async playUntilNarration(text) {
    const readNextNarration = () => this.page.clock.runFor(100).then(() => this.narration.textContent());
    await expect.poll(readNextNarration, { intervals: [0] }).toContain(text);
  }

  async revealAnswer() {
    const button = this.getButton(/^(Show the answer|显示答案)$/);
    if (await button.isVisible()) await button.click();
  }

  /** Retries both steps, because a board that is still loading hides the answer again. */
  async expectAnswer(text) {
    await expect(async () => {
      await this.revealAnswer();
      await expect(this.answer).toContainText(text, { timeout: 1000 });
    }).toPass({ timeout: 40_000, intervals: [0] });
  }

  async submitField(name, text) {
    await this.getField(name).fill(String(text));
    await this.getField(name).press("Enter");
  }

  async getBox(locator) {
    await locator.waitFor({ state: "attached" });
    await this.waitForLayout();
    return locator.boundingBox();
  }

  async getCenter(locator) {
    const { x, y, width, height } = await this.getBox(locator);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The screen point at the given fractions of the first board's width and height. */
  async getBoardPoint(xFraction, yFraction) {
    const { x, y, width, height } = await this.getBox(this.page.locator(".surface").first());
    return { x: x + xFraction * width, y: y + yFraction * height };
  }

  async clickOnBoard(...locators) {
    for (const locator of locators) {
      const { x, y } = await this.getCenter(locator);
      await this.page.mouse.click(x, y);
      await this.waitUntilSolved();
    }
  }

  async dragPointer(from, to, beforeRelease?) {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 8 });
    await beforeRelease?.();
    await mouse.up();
    await this.waitUntilSolved();
  }

  /** Derives the world-to-screen transform from two crossings, each given as [accessible name, world point]. */
  async createWorldToScreen([first, from], [second, to]) {
    await this.clickButtons("Weave");
    const [a, b] = [await this.getCenter(this.getButton(first)), await this.getCenter(this.getButton(second))];
    const scale = Math.hypot(b.x - a.x, b.y - a.y) / Math.hypot(to[0] - from[0], to[1] - from[1]);
    return (x, y) => ({ x: a.x + (x - from[0]) * scale, y: a.y - (y - from[1]) * scale });
  }

  /** The RGBA value of the first canvas at a screen point. */
  getPixelColor = ({ x, y }) =>
    this.page
      .locator(".surface canvas")
      .first()
      .evaluate(
        (canvas, [x, y]) => {
          const box = canvas.getBoundingClientRect();
          return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data];
        },
        [x, y],
      );

  getCanvasDataUrl = () =>
    this.page
      .locator(".surface canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());

  async copyShareLink() {
    await this.clickButtons("Share");
    await expect(this.page.getByText("Link copied.")).toBeVisible();
    await this.page.keyboard.press("Escape");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async captureDownload(startDownload) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 90_000 }), startDownload()]);
    return readFileSync(await download.path());
  }
}

/** Every test also checks that the page threw no error and sent no request to another host. */
export const test = base.extend({
  siteUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const { url, stop } = await startServer();
      await use(url);
      stop();
    },
    { scope: "worker" },
  ],

  async app({ page, siteUrl }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page
      .context()
      .on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && errors.push(request.url()));
    await use(new Playground(page, siteUrl));
    expect(errors).toEqual([]);
  },

  /** Opens the Share link in a new browser context, with empty storage. */
  async openSharedLink({ app, browser }, use) {
    await use(async () => {
      const link = await app.copyShareLink();
      const reopenedApp = new Playground(
        await (await browser.newContext({ viewport: { width: 1440, height: 900 } })).newPage(),
        app.url,
      );
      await reopenedApp.openScenario(link.split("#")[1]);
      return reopenedApp;
    });
  },
});
