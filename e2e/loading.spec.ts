import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { showButton } from "./controls.ts";
import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, Playground } from "./playground.ts";
import { test } from "./site-copy.ts";

const MESSAGE = "Part of this page could not be loaded";

const rejectChunkRequests = (page, chunkName) =>
  page.context().route(`**/assets/${chunkName}`, (route) => route.abort());

/** Clicks Try again, and waits for the reload. */
async function retryWithReload(app, buttonName: string | RegExp = /Try again/) {
  await Promise.all([app.page.waitForEvent("load"), app.getButton(buttonName).first().click()]);
  await app.waitUntilSolved();
}

const OFFLINE_ACTIONS = {
  dialog: [(app) => app.clickButtons("Import"), (app) => app.page.getByRole("dialog")],
  menu: [(app) => app.clickButtons("Export"), (app) => app.getButton("Scenario (JSON)")],
  "Share menu": [(app) => app.clickButtons("Share"), (app) => app.page.getByText("Link copied.")],
  game: [(app) => app.clickButtons("Hopscotch"), (app) => app.getCell(1)],
  "physics board": [(app) => app.clickButtons("Physics"), (app) => app.page.locator(".physics canvas").first()],
};

for (const [name, [performAction, locateResult]] of Object.entries(OFFLINE_ACTIONS)) {
  test(`offline, loading a ${name} leaves the game playable, and the retry keeps it`, async ({
    app,
    page,
    context,
  }) => {
    await app.openScenario(FLAT_PILE_LINK);
    await expect(app.slider).not.toHaveAttribute("max", "0");
    // Loads the settings menu, so that the request that fails is the one for the physics board.
    await expect(await showButton(page, "Physics")).toBeVisible();
    await page.keyboard.press("Escape");
    await context.setOffline(true);
    await performAction(app);
    await expect(app.alert).toContainText(MESSAGE);
    await expect(page.locator(":popover-open")).toHaveCount(0);
    await app.clickButtons("Try again");
    await expect(app.getButton("No connection. Try again")).toBeVisible();
    await app.clickOnBoard(app.getStick(0));
    await app.expectNarration("You pulled stick 0");

    await performAction(app);
    await expect(app.alert).toContainText(MESSAGE);
    await context.setOffline(false);
    await retryWithReload(app);
    await app.expectNarration("You pulled stick 0");
    await performAction(app);
    await expect(locateResult(app)).toBeVisible();
    await expect(app.alert).toHaveCount(0);
  });
}

for (const [name, chunkName] of [
  ["an algorithm", "visualization-*"],
  ["the worker's entry", "main-*"],
  ["a chunk of the worker", "worker-shared-*"],
]) {
  test(`without ${name}, the board stays and the retry solves it`, async ({ app, page, context }) => {
    await rejectChunkRequests(page, chunkName);
    await app.openScenario(`${FLAT_PILE_LINK}&algo=fewest-forced&lang=zh`);
    await app.expectNarration("页面的一部分没能加载");
    await expect(page.locator(".overlay button")).toHaveCount(12);
    await context.unrouteAll();
    await retryWithReload(app, "重试");
    await app.expectAnswer("3");
    await expect(app.getButton("重试")).toHaveCount(0);
  });
}

for (const [buttonName, chunkName] of [
  ["Move", "editing-*"],
  ["Hint", "main-*"],
]) {
  test(`${buttonName} without its script shows an error and keeps the board`, async ({ app, page }) => {
    await app.openScenario(`${FLAT_PILE_LINK}&moves=0`);
    await rejectChunkRequests(page, chunkName);
    await app.clickButtons(buttonName);
    await expect(app.alert).toContainText(MESSAGE);
    await expect(app.alert.getByRole("button", { name: "Try again" })).toBeVisible();
    await expect(app.getStick(3)).toBeVisible();
  });
}

test("the retry of a dialog's job keeps the text that was typed", async ({ app, page, context }) => {
  await app.openScenario(FLAT_PILE_LINK);
  await app.clickButtons("Import");
  await rejectChunkRequests(page, "main-*");
  const textArea = page.getByRole("dialog").locator("textarea");
  await textArea.fill("0,0,6,0\n5,-1,2,5");
  await expect(app.alert).toContainText(MESSAGE);
  await context.unrouteAll();
  await app.clickButtons("Try again");
  await expect(page.getByRole("dialog")).toContainText("2 sticks");
  await expect(textArea).toHaveValue("0,0,6,0\n5,-1,2,5");
});

test("an edit survives the retry when its link cannot be compressed", async ({ app, page, context }) => {
  const blockedCells = Array.from({ length: 500 }, (_, index) => 3 * index + 20);
  await rejectChunkRequests(page, "compression-*");
  await app.openScenario(`game=hopscotch&cells=1600&blocked=${blockedCells}`);
  await app.selectOption("Algorithm", "bfs");
  await expect(app.alert).toContainText(MESSAGE);
  await context.unrouteAll();
  await retryWithReload(app);
  await expect(page.getByRole("combobox", { name: "Algorithm", exact: true })).toHaveValue("bfs");
});

for (const [name, chunkName] of [
  ["the entry script", "index-*.js"],
  ["the stylesheet", "index-*.css"],
  ["any rules", "{court,sticks}-*"],
  ["the rules of the link", "court-*"],
]) {
  test(`start-up without ${name} shows a message, and the retry opens the link`, async ({ app, page, context }) => {
    await rejectChunkRequests(page, chunkName);
    await page.goto(`${app.url}#${CLASSIC_LANE_LINK}`);
    await expect(app.alert).toContainText("could not be loaded. Check the connection");
    await context.unrouteAll();
    await retryWithReload(app);
    await expect(app.getCell(5)).toHaveAccessibleName(/blocked/);
    await expect(app.alert).toHaveCount(0);
  });
}

test("after a rebuild, the retry loads the new site and keeps the game", async ({ page, server }) => {
  const app = new Playground(page, server.url);
  await app.openScenario(FLAT_PILE_LINK);
  await app.clickOnBoard(app.getStick(0));
  // The menu must have loaded before its script is renamed.
  await expect(await showButton(page, "Import")).toBeVisible();
  const assetsDirectory = join(server.siteDirectory, "assets");
  const scriptPaths = readdirSync(assetsDirectory).flatMap((name) =>
    name.endsWith(".js") ? join(assetsDirectory, name) : [],
  );
  for (const path of [...scriptPaths, join(server.siteDirectory, "index.html")])
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(/(-[\w-]{8})\.js\b/g, "$1.rebuilt.js"));
  for (const path of scriptPaths) renameSync(path, path.replace(/\.js$/, ".rebuilt.js"));

  await app.clickButtons("Import");
  await expect(app.alert).toContainText(MESSAGE);
  await retryWithReload(app);
  await app.expectNarration("You pulled stick 0");
  await app.clickButtons("Import");
  await expect(page.getByRole("dialog")).toBeVisible();
});
