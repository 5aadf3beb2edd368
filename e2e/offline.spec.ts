import { copyFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COURT_BOARD } from "../src/core/hopscotch/board.ts";
import { PILE_BOARD } from "../src/core/sticks/board.ts";
import { expectVerdict, formatCodeLink } from "./code-page.ts";
import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, Playground } from "./playground.ts";
import { test } from "./site-copy.ts";

const PHYSICS_LINK = "game=sticks&rule=physics&seed=1&count=3";
const RUN = "Run on this board";
/** The server compresses each file on request, and Python has 13 MB. */
const CACHING_OPTIONS = { timeout: 90_000 };

test.use({ serviceWorkers: "allow" });
test.slow();

const waitUntilCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, CACHING_OPTIONS);

/** Opens `hash` in the page that is already loaded, and waits for the run of its algorithm. */
async function expectSolves(app, hash) {
  await app.page.goto(`${app.url}#${hash}&step=1`);
  await expect(app.page.getByRole("combobox", { name: "Algorithm", exact: true })).toHaveValue(
    /algo=([\w-]+)/.exec(hash)[1],
  );
  await app.waitUntilSolved();
  await expect(app.slider).toHaveValue("1");
  await expect(app.alert).toHaveCount(0);
}

test("after one visit, every algorithm, Puzzles and JavaScript work with the host gone", async ({ page, server }) => {
  const app = new Playground(page, server.url);
  await app.openScenario(FLAT_PILE_LINK);
  await waitUntilCached(page);
  server.stop();
  await expectSolves(app, `${FLAT_PILE_LINK}&algo=fewest-forced`);
  await app.openScenario();
  for (const [link, board] of [
    ["game=sticks&seed=42&count=8", PILE_BOARD],
    ["game=hopscotch&cells=8&stones=3", COURT_BOARD],
  ])
    for (const id of Object.keys(board.algorithms)) await expectSolves(app, `${link}&algo=${id}`);
  await app.clickButtons("Puzzles");
  await expect(page.locator(".goal-board canvas")).toBeVisible();
  await app.openScenario(formatCodeLink("javascript", "console.log(9)"));
  await expectVerdict(page, RUN, "Right on this board");
  await app.clickButtons("Python", RUN);
  await expect(app.alert).toContainText("Python could not be downloaded");
});

test("Physics is cached once used, and Python on request", async ({ page, context, server }) => {
  const app = new Playground(page, server.url);
  await app.openScenario(PHYSICS_LINK);
  await waitUntilCached(page);
  await app.clickButtons("Use offline", "Keep Python");
  await expect(page.locator(".pack").last()).toContainText("Kept", CACHING_OPTIONS);
  // The dialog reads the status when it opens, and Physics is cached in the background.
  await expect(async () => {
    await app.clickButtons("Close", "Use offline");
    expect(await page.locator(".pack").first().textContent()).toContain("Kept");
  }).toPass(CACHING_OPTIONS);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await session.send("Network.clearBrowserCache");
  server.stop();
  await app.openScenario(formatCodeLink("python", "print(9)"));
  await expectVerdict(page, RUN, "Right on this board");
  await expectSolves(app, `${PHYSICS_LINK}&algo=steady`);
});

/** Renames every script, as a new release does. */
function deployNewVersion(siteDirectory) {
  const assetsDirectory = join(siteDirectory, "assets");
  const scriptPaths = readdirSync(assetsDirectory).flatMap((name) =>
    name.endsWith(".js") ? join(assetsDirectory, name) : [],
  );
  for (const path of [...scriptPaths, join(siteDirectory, "index.html"), join(siteDirectory, "service-worker.js")])
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(/(-[\w-]{8})\.js\b/g, "$1.next.js"));
  for (const path of scriptPaths) renameSync(path, path.replace(/\.js$/, ".next.js"));
}

const listScriptUrls = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => (name.endsWith(".js") ? name : [])),
  );

test("an update leaves an open page whole on its old version, and a new page gets only the new one", async ({
  page,
  context,
  server,
}) => {
  const app = new Playground(page, server.url);
  await app.openScenario(FLAT_PILE_LINK);
  await waitUntilCached(page);
  await app.clickOnBoard(app.getStick(0));
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener("controllerchange", () => Object.assign(window, { isUpdated: true })),
  );
  deployNewVersion(server.siteDirectory);

  const newApp = new Playground(await context.newPage(), server.url);
  await newApp.openScenario(CLASSIC_LANE_LINK);
  await page.waitForFunction("window.isUpdated", null, CACHING_OPTIONS);
  await newApp.openScenario(CLASSIC_LANE_LINK);
  await page.bringToFront();
  await app.expectNarration("You pulled stick 0");
  await app.selectOption("Algorithm", "fewest-forced");
  await app.expectAnswer("3 forced pulls");
  expect((await listScriptUrls(page)).filter((url) => url.includes(".next."))).toEqual([]);

  await page.close();
  server.stop();
  // A navigation deletes the old files only if no page is open, and a closed page is listed as a client for a while.
  await expect(async () => {
    await newApp.openScenario(`${CLASSIC_LANE_LINK}&algo=bfs`);
    const cachedUrls = await newApp.page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    );
    expect(cachedUrls.filter((url) => /(?<!\.next)\.js$/.test(url))).toEqual([]);
  }).toPass(CACHING_OPTIONS);
  const newUrls = await listScriptUrls(newApp.page);
  expect([newUrls.length > 3, newUrls.filter((url) => !url.includes(".next."))]).toEqual([true, []]);
});

test("an embed registers no service worker, where the full page does", async ({ app, page }) => {
  await page.clock.install();
  // Counts calls, because a registration is listed only some time after its call.
  await page.addInitScript(() => {
    window.registerCallCount = 0;
    if (navigator.serviceWorker) navigator.serviceWorker.register = async () => window.registerCallCount++;
  });
  const countRegistrations = async () => {
    await page.clock.runFor(10_000);
    return page.evaluate("window.registerCallCount");
  };
  await app.openScenario(`${CLASSIC_LANE_LINK}&embed=1`);
  expect(await countRegistrations()).toBe(0);
  await app.openScenario(CLASSIC_LANE_LINK);
  expect(await countRegistrations()).toBe(1);
});

test("the site has one copy of Rapier", () => {
  const isEngine = (name) =>
    name.endsWith(".js") && readFileSync(join("dist/site/assets", name), "utf8").includes("rawintegrationparameters");
  expect(readdirSync("dist/site/assets").filter(isEngine)).toHaveLength(1);
});

test("the single file that the site offers runs from file://, and Share gives a copy that opens elsewhere", async ({
  app,
  page,
  browser,
}, testInfo) => {
  await app.openScenario();
  await app.clickButtons("Use offline");
  const offered = await app.captureDownload(() => page.getByRole("link", { name: "Download the single file" }).click());
  expect(offered.equals(readFileSync("dist/sticks-and-stones.html"))).toBe(true);
  const path = testInfo.outputPath("private name.html");
  copyFileSync("dist/sticks-and-stones.html", path);

  const fileApp = new Playground(page, pathToFileURL(path).href);
  const requestedUrls = [];
  page.on("request", (request) => /^(data|blob|about):/.test(request.url()) || requestedUrls.push(request.url()));
  await fileApp.openScenario(formatCodeLink("javascript", "console.log(9)"));
  await expectVerdict(page, "Check", "Wrong answer");
  await fileApp.clickButtons("Python", RUN);
  await expect(fileApp.alert).toContainText("Python is not part of this single file");
  await expectSolves(fileApp, `${PHYSICS_LINK}&algo=steady`);
  await fileApp.openScenario(FLAT_PILE_LINK);
  await fileApp.clickOnBoard(fileApp.getStick(0));
  expect(new Set(requestedUrls.map((url) => url.split("#")[0]))).toEqual(new Set([fileApp.url]));

  await fileApp.clickButtons("Share");
  const text = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const copyPath = testInfo.outputPath("copy.html");
  writeFileSync(copyPath, await fileApp.captureDownload(() => fileApp.clickButtons("Save a copy to send")));
  const recipient = new Playground(await browser.newPage(), pathToFileURL(copyPath).href);
  await recipient.page.goto(recipient.url);
  await recipient.expectNarration("You pulled stick 0");

  expect(text).toMatch(/^sticks-and-stones\.html#v=1&/);
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickButtons("Import");
  await page.getByRole("dialog").locator("textarea").fill(text);
  await expect(page.getByRole("dialog")).toContainText("12 sticks");
});
