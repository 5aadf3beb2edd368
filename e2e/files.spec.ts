import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, runSolveCommand, test } from "./playground.ts";

const createFilePayload = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function importFile(app, name, text) {
  await app.clickButtons("Import");
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.clickButtons("Pick a file")]);
  await chooser.setFiles(createFilePayload(name, text));
}

async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    },
    [name, text],
  );
  await page.locator(".surface").dispatchEvent("drop", { dataTransfer });
}

test("a dropped progress file is merged on request, and the game stays", async ({ app, page }) => {
  const text = readFileSync("src/core/course/progress-golden.jsonl", "utf8");
  await app.openScenario(`${FLAT_PILE_LINK}&moves=3`);
  await dropFile(page, "cut.json", text.slice(0, 90));
  await app.clickButtons("Load progress");
  await expect(app.alert).toContainText("Line 1, column 87 is not valid JSON");
  await dropFile(page, "progress.json", text);
  await expect(app.getField("Text to import")).toHaveValue(text);
  await expect(app.alert).toHaveCount(0);
  await app.getButton("Load progress").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Merged the progress of 3 pages.");
  await app.clickButtons("Close");
  await app.expectNarration("You pulled stick 3");
  await app.clickButtons("Puzzles");
  await expect(app.getButton("1 Best score 3 of 3 stars")).toBeVisible();
});

test("a selected CSV file is previewed before it replaces the board", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await importFile(app, "pile.csv", "\uFEFFMy pile\r\nY1;X1;X2;Y2;Value\r\n0;0;2,5;2;7\r\n\r\n2;0;2;0;4\r\n");
  await expect(page.getByRole("dialog")).toContainText("2 sticks");
  await expect(page.getByRole("dialog")).toContainText("Line 1 is taken as a title");
  expect(page.url()).toContain(CLASSIC_LANE_LINK);
  await app.clickButtons("Replace the board");
  await app.expectUrl(/sticks=0,0,2.5,2,0,2,2,0&values=7,4/);
  await app.clickButtons("Undo");
  await app.expectAnswer("Least energy 9");
});

test("import handles pasted contest cases and a dropped ASCII court, and reports the line of a parse error", async ({
  app,
  page,
}) => {
  await app.openScenario(FLAT_PILE_LINK);
  await page.evaluate(() => navigator.clipboard.writeText("1\n0 0 1 1\n2\n0 0 2 2\n0 2 2 0\n0\n"));
  await page.keyboard.press("Control+v");
  await app.selectOption("Which one", "1");
  await app.clickButtons("Replace the board");
  await app.expectUrl(/sticks=0,0,2,2,0,2,2,0&end/);

  await dropFile(page, "court.txt", "S.#\n.oF");
  await expect(page.getByRole("dialog")).toContainText("A grid of 2 × 3, 1 blocked, 1 stone");
  await app.getField("Text to import").fill("0 0 1 1\n0 1 <i>one</i> 0");
  await expect(app.alert).toHaveText('Line 2: x2 is "<i>one</i>", which is not a number.');
  await app.clickButtons("Close");
  await expect(app.getCounter("left")).toHaveText("2");
});

test("an ambiguous table asks first, and the role of each column can be changed", async ({ app, page }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await importFile(app, "ids.csv", "41,0,1,2,3\n42,4,5,6,7\n");
  await expect(app.alert).toContainText("two ways");
  await expect(app.getButton("Replace the board")).toHaveCount(0);
  await app.clickButtons("An id first");
  const secondColumn = page.getByRole("combobox", { name: "Column 2" });
  await secondColumn.focus();
  await secondColumn.selectOption("y1");
  await expect(page.getByRole("combobox", { name: "Column 3" })).toHaveValue("x1");
  await expect(app.getButton("Replace the board")).toBeEnabled();
  await expect(secondColumn).toBeFocused();
  await app.clickButtons("Replace the board");
  await app.expectUrl(/sticks=1,0,2,3,5,4,6,7&end/);
});

test("a matrix of 0 and 1 can be sticks or a court, and a court can be walked as a maze", async ({ app, page }) => {
  await app.openScenario();
  await importFile(app, "maze.txt", "0 1 0 0\n0 1 0 0\n0 0 0 0\n");
  await app.clickButtons("3 sticks");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("3 sticks");
  await app.clickButtons("Court");
  await expect(page.getByRole("dialog")).toContainText("A grid of 3 × 4, 2 blocked");
  await page.getByLabel("Walk it as a maze").check();
  await app.clickButtons("Replace the board");
  await app.expectUrl(/blocked=1,5.*&jumps=1,1&backward=1&algo=bfs/);
});

test("a workbook offers its sheets, and an empty or non-UTF-8 file gets a message", async ({ app, page }) => {
  await app.openScenario();
  await importFile(app, "book.xlsx", readFileSync("src/core/io/fixtures/workbook.xlsx"));
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("2 sticks");
  await app.selectOption("Sheet", { label: "Court" });
  await expect(page.getByRole("dialog")).toContainText("A grid of 3 × 4, 2 blocked");
  for (const [content, message] of [
    ["", "the text is empty"],
    [Buffer.from("x1,y1,x2,y2,é\n0,0,2,2,1", "latin1"), "not UTF-8"],
  ]) {
    await app.clickButtons("Close");
    await importFile(app, "pile.csv", content);
    await expect(app.alert).toContainText(message);
  }
});

test("text is read as a problem: the sample if it is blank, and an error keeps the board", async ({ app, page }) => {
  await app.openScenario(FLAT_PILE_LINK);
  await app.clickButtons("Import");
  await page.getByRole("dialog").getByRole("button", { name: "Problem" }).click();
  await app.selectOption("Which problem", "frog-1");
  await expect(page.getByRole("dialog")).toContainText("the problem's sample");
  await app.getField("Text to import").fill("3\n5 x 9");
  await expect(app.alert).toContainText(/Line 2.*"x"/);
  expect(page.url()).toContain(FLAT_PILE_LINK);
  await app.getField("Text to import").fill("3\n5 20 9");
  await app.clickButtons("Replace the board");
  await app.expectUrl(/heights=5,20,9.*problem=frog-1/);
});

test("the page opens an address that was percent-encoded or followed by punctuation", async ({ app }) => {
  const link = `v=1&${CLASSIC_LANE_LINK}&end=1`;
  for (const hash of [encodeURIComponent(link), `${link}).`, `${link}。`, link.replaceAll("&", "&amp;")]) {
    await app.openScenario(hash);
    await app.expectAnswer("Least energy 9");
  }
});

test("the scenario, the answer and the steps are exported, and the scenario opens again", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&moves=2&step=3`);
  const exportFile = async (name) => app.captureDownload(() => app.clickButtons("Export", name));
  const json = String(await exportFile("Scenario (JSON)"));
  expect(runSolveCommand(["-"], json).answers).toEqual([{ energy: 8, path: [2, 4, 6, 9, 11, 13, 15, 16] }]);
  expect(String(await exportFile("Answer (CSV)"))).toMatch(/^\uFEFFenergy,path\r\n8,2\r\n,4\r\n/);
  expect(String(await exportFile("Step table (CSV)"))).toContain(
    '1,dp[i] ← the least; note prev[i],"Cell 3 costs 1: reach cell 2 for 0',
  );
  const sentence = await app.narration.innerText();
  await app.openScenario();
  await importFile(app, "saved.json", json);
  await app.clickButtons("Replace the board");
  await app.expectNarration(sentence);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a PNG is 2400 px wide, and a GIF covers a range of steps and can be canceled", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&step=5`);
  const png = await app.captureDownload(() => app.clickButtons("Export", "Picture of the board (PNG)"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2400]);
  expect(png.length).toBeGreaterThan(50_000);

  // The encoder yields to a timer after each frame, so it cannot finish before Cancel.
  await app.pauseClock();
  await app.clickButtons("Export", "Animation (GIF)…", "Make the GIF");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.clickButtons("Cancel");
  await page.clock.resume();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.submitField("From step", 2);
  await app.submitField("To step", 4);
  const gif = await app.captureDownload(() => app.clickButtons("Make the GIF"));
  const frameCount = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...gif],
  );
  expect(frameCount).toBe(3);
  await expect(app.slider).toHaveValue("5");
});

test("a scenario too large for a link persists across a reload, and Share offers the file", async ({ app, page }) => {
  await app.openScenario();
  const rows = Array.from({ length: 6000 }, (_, i) =>
    [i % 77, Math.floor(i / 77), (i % 77) + 0.5, i / 77 + 0.25].join(" "),
  );
  await importFile(app, "many.txt", rows.join("\n"));
  await app.clickButtons("Replace the board");
  await expect(app.getCounter("left")).toHaveText("6,000");
  await app.clickButtons("Greedy step");
  await app.expectUrl(/#local=\w+&step=1$/);
  await page.reload();
  await expect(app.getCounter("left")).toHaveText("5,999");
  await app.clickButtons("Share");
  await expect(page.getByText("too large for a link")).toBeVisible();
  expect(JSON.parse(await app.captureDownload(() => app.clickButtons("Save the scenario"))).sticks).toHaveLength(6000);
});

test("a long link is deflated, and round-trips", async ({ app, openSharedLink }) => {
  await app.openScenario(`game=hopscotch&cells=3000&blocked=${Array.from({ length: 600 }, (_, i) => 5 * i + 1)}`);
  const reopenedApp = await openSharedLink();
  expect(reopenedApp.page.url()).toMatch(/#v=1&z=[\w-]+&sum=\w+&end=1$/);
  await app.expectAnswer("Least energy");
  await reopenedApp.expectAnswer(await app.answer.textContent());
});

test("the embed loops in a sandboxed frame, lets the page scroll, and links to the full page", async ({
  app,
  page,
}) => {
  await app.openScenario(`${FLAT_PILE_LINK}&algo=fewest-forced`);
  await app.clickButtons("Share");
  await page.getByLabel("Loop").check();
  await app.submitField("From step", 1);
  await app.submitField("To step", 2);
  await expect(app.getField("Embed code")).toHaveValue(/loop=1,2&amp;embed=1/);
  const snippet = (await app.getField("Embed code").inputValue()).replace("<iframe", '<iframe sandbox="allow-scripts"');
  const hostServer = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(`${snippet}<div style="height:3000px"></div>`),
  );
  await new Promise((resolve) => hostServer.listen(0, "127.0.0.1", resolve));
  await page.goto(`http://127.0.0.1:${hostServer.address().port}/`);

  const frame = page.frameLocator("iframe");
  const narration = frame.getByRole("status", { name: "Narration" });
  for (const sentence of ["Only loops of pins", "Greedy needs 4", "Only loops of pins"]) {
    await expect.poll(() => narration.innerText(), { intervals: [100] }).toContain(sentence);
  }
  await expect(frame.getByRole("button", { name: /^(Share|Undo|More)$/ })).toHaveCount(0);
  await expect(frame.getByRole("link", { name: "Open in Sticks & Stones" })).toHaveAttribute(
    "href",
    /algo=fewest-forced&step=1&end=1$/,
  );
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  hostServer.close();
});
