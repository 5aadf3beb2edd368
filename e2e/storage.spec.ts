import { readFileSync } from "node:fs";
import { FIELDS } from "../src/core/scenario/schema.ts";
import { CLASSIC_LANE_LINK, expect, Playground, TRIANGLE_LINK, test } from "./playground.ts";

/** Each line is `{hash, key, value}`: a URL hash and the IndexedDB record that format version 1 stored for it. */
const RECORD_LINES = readFileSync("src/store/version-1-records.jsonl", "utf8").trim().split("\n");

/** Runs in the page. Decodes the `$undefined` and `$float64Array` markers in `value` and stores it under `key`. */
async function storeRecord({ key, value }) {
  const record = Object.fromEntries(
    Object.entries(value).map(([name, encoded]) => {
      if (encoded.$undefined) return [name, undefined];
      return [name, encoded.$float64Array ? Float64Array.from(encoded.$float64Array) : encoded];
    }),
  );
  await new Promise((resolve, reject) => {
    const request = indexedDB.open("sticks-and-stones");
    request.onupgradeneeded = () => request.result.createObjectStore("scenarios");
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const transaction = request.result.transaction("scenarios", "readwrite");
      transaction.objectStore("scenarios").put(record, key);
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    };
  });
}

/** Converts a record value to its form in a JSON export, where each stick is a row of 4 coordinates. */
function toExportedValue(encoded) {
  if (encoded.$undefined) return undefined;
  const coordinates = encoded.$float64Array;
  if (!coordinates) return encoded;
  return Array.from({ length: coordinates.length / 4 }, (_, row) => coordinates.slice(4 * row, 4 * row + 4));
}

for (const line of RECORD_LINES) {
  const { hash, key, value } = JSON.parse(line);
  test(`the version 1 ${value.game} record ${key} loads from IndexedDB with every key intact`, async ({
    app,
    page,
  }) => {
    await app.openScenario();
    await page.evaluate(storeRecord, { key, value });
    await app.openScenario(hash.slice(1));
    await expect(app.alert).toHaveCount(0);

    const exported = JSON.parse(await app.captureDownload(() => app.clickButtons("Export", "Scenario (JSON)")));
    // An export omits each key that has its default value.
    const defaults = Object.entries(FIELDS[value.game]).map(([name, field]) => [name, field.defaultValue]);
    const expected = Object.entries(value).map(([name, encoded]) => [name, toExportedValue(encoded)]);
    expect({ ...Object.fromEntries(defaults), ...exported }).toEqual({
      v: 1,
      ...Object.fromEntries([...defaults, ...expected]),
    });
    await app.clickButtons("My boards");
    await expect(getBoardRows(app)).toHaveCount(1);
  });
}

const getBoardRows = ({ page }) => page.getByRole("dialog").getByRole("listitem");
const exportScenario = async (app) =>
  JSON.parse(await app.captureDownload(() => app.clickButtons("Export", "Scenario (JSON)")));

async function reloadPage(app) {
  await app.page.reload();
  await app.waitUntilSolved();
}

async function switchGame(app, name) {
  await app.clickButtons(name);
  await expect(app.getButton(name === "Hopscotch" ? "Block" : "Pull")).toBeVisible();
  await app.waitUntilSolved();
}

async function drawStick(app, yFraction = 0.3) {
  await app.clickButtons("Draw");
  await app.dragPointer(await app.getBoardPoint(0.3, yFraction), await app.getBoardPoint(0.6, yFraction + 0.1));
}

async function importLargePile(app) {
  const rows = Array.from({ length: 6000 }, (_, index) => {
    const [x, y] = [index % 77, Math.floor(index / 77)];
    return `${x} ${y} ${x + 0.5} ${y + 0.25}`;
  });
  await app.clickButtons("Import");
  await app.page
    .locator("input[type=file]")
    .setInputFiles({ name: "pile.txt", mimeType: "text/plain", buffer: Buffer.from(rows.join("\n")) });
  await app.clickButtons("Replace the board");
  await expect(app.getCounter("left")).toHaveText("6,000");
}

test("a drawn stick survives a switch of games and a reload", async ({ app }) => {
  await app.openScenario(TRIANGLE_LINK);
  await drawStick(app);
  await switchGame(app, "Hopscotch");
  await reloadPage(app);
  await switchGame(app, "Pick-up sticks");
  await expect(app.getCounter("left")).toHaveText("4");
});

test("a drawn pile survives Physics and a reload", async ({ app }) => {
  await app.openScenario(TRIANGLE_LINK);
  const { sticks } = await exportScenario(app);
  await app.clickButtons("Physics");
  await app.expectUrl(/rule=physics/);
  await reloadPage(app);
  await app.clickButtons("Stacked");
  expect((await exportScenario(app)).sticks).toEqual(sticks);
});

test("an edit survives a reload before the URL is written", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await page.evaluate(() => Object.assign(history, { pushState() {}, replaceState() {} }));
  await app.clickOnBoard(app.getCell(2), app.getCell(10));
  await reloadPage(app);
  await app.expectUrl(/blocked=2,5,8,10,12/);
});

test("a link opened during playback at 10× wins", async ({ app, page }) => {
  await app.openScenario();
  for (let attempt = 0; attempt < 6; attempt++) {
    await page.goto(`${app.url}#game=hopscotch&cells=${400 + attempt}`);
    await expect(app.getButton("DP step")).toBeVisible();
    await app.waitUntilSolved();
    await app.selectOption("Speed", "10");
    await app.clickButtons("Play");
    await app.expectUrl(/step=/);
    // Each attempt navigates at another offset within the interval between two URL writes.
    await page.waitForTimeout(60 * attempt);
    await page.goto(`${app.url}#${TRIANGLE_LINK}`);
    await expect(app.getCounter("left")).toHaveText("3");
    // A stale write would be due within one interval.
    await page.waitForTimeout(400);
    expect(page.url()).toContain(TRIANGLE_LINK);
  }
});

test("a large board is one record in two tabs, until both edit it", async ({ app, context }) => {
  await app.openScenario();
  const otherApp = new Playground(await context.newPage(), app.url);
  await otherApp.openScenario();
  // A tab in the background gets one frame a second, and each click waits for two frames.
  for (const tab of [otherApp, app]) {
    await tab.page.bringToFront();
    await importLargePile(tab);
    await tab.expectUrl(/#local=/);
  }
  for (let count = 1; count <= 22; count++) await switchGame(app, count % 2 ? "Hopscotch" : "Pick-up sticks");
  await otherApp.page.bringToFront();
  await reloadPage(otherApp);
  await otherApp.clickButtons("My boards");
  await expect(getBoardRows(otherApp)).toHaveText([/6,000 sticks/]);
  await otherApp.clickButtons("Close");

  await drawStick(otherApp);
  await app.page.bringToFront();
  await drawStick(app);
  await drawStick(app, 0.6);
  await reloadPage(app);
  await expect(app.getCounter("left")).toHaveText("6,002");
  await app.expectUrl(/#local=/);
  await app.clickButtons("My boards");
  await expect(getBoardRows(app)).toHaveText([/6,002 sticks/, /6,001 sticks/]);
});

test("My boards keeps, saves, opens and deletes a board", async ({ app, page }) => {
  await app.openScenario(TRIANGLE_LINK);
  await app.clickButtons("My boards");
  await app.getButton("Keep the current board").dblclick();
  await expect(getBoardRows(app)).toHaveText([/3 sticks.*Kept/]);
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickButtons("My boards");
  expect(JSON.parse(await app.captureDownload(() => app.clickButtons("Save as a file"))).sticks).toHaveLength(3);
  await app.clickButtons("Open");
  await expect(app.getCounter("left")).toHaveText("3");
  await app.clickButtons("My boards", "Delete", "Cancel", "Delete", "Delete permanently");
  await expect(page.getByText("No boards yet.")).toBeVisible();
});

test("denied IndexedDB is reported plainly on read", async ({ app, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await app.openScenario("local=a_000001&step=0");
  await expect(app.alert).toContainText("The browser denies access to your stored boards.");
});

test("full storage is reported, and the board survives a reload", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.openScenario();
  await importLargePile(app);
  await expect(app.alert).toContainText("storage is full");
  await reloadPage(app);
  await expect(app.getCounter("left")).toHaveText("6,000");
});
