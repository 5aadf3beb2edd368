import type { Locator, Page } from "@playwright/test";
import { clickButtons, showButton } from "../e2e/controls.ts";
import type { RawScenario } from "../src/core/scenario/schema.ts";
import { ANSWER_READY_SELECTOR, type BrowserSession, measureRendererMemoryMb, withBrowser } from "./browser.ts";
import { formatInteger, printTable } from "./measure.ts";
import { BENCHMARK_CASES, IMPORTED_PILES } from "./scenarios.ts";

/** Records in `window.loadTimes` the first frames that show the board and the answer, in ms since navigation start. */
function observeLoadTimes(answerSelector: string): void {
  const loadTimes: { boardMs?: number; answerMs?: number } = {};
  Object.assign(window, { loadTimes });
  requestAnimationFrame(function pollFrame() {
    if (document.querySelector(".overlay button")) loadTimes.boardMs ??= performance.now();
    if (loadTimes.boardMs && document.querySelector(answerSelector)) loadTimes.answerMs ??= performance.now();
    else requestAnimationFrame(pollFrame);
  });
}

async function measureLoad(page: Page, url: string): Promise<string> {
  await page.goto("about:blank");
  await page.goto(url);
  const { boardMs, answerMs } = (await (
    await page.waitForFunction("window.loadTimes.answerMs && window.loadTimes")
  ).jsonValue()) as Record<string, number>;
  return `${formatInteger(boardMs)} / ${formatInteger(answerMs)}`;
}

/** Time in ms from a click on `control` to the frame that shows the new answer. */
export const measureClickToAnswer = (control: Locator): Promise<number> =>
  control.evaluate(async (element: HTMLElement, answerSelector) => {
    const startTime = performance.now();
    element.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(answerSelector));
    return performance.now() - startTime;
  }, ANSWER_READY_SELECTOR);

/** Returns the control that toggles a cell, changes a pile's rule, or lifts a simulated stick. */
export async function showEditControl(page: Page, { game, rule }: RawScenario): Promise<Locator> {
  if (game === "hopscotch") await clickButtons(page, "Block");
  else if (rule !== "physics") return showButton(page, rule === "flat" ? "Stacked" : "Flat");
  return page.locator(".overlay button").nth(3);
}

async function measureScenario(session: BrowserSession, scenario: RawScenario): Promise<string[]> {
  const page = await session.createPage();
  await page.addInitScript(observeLoadTimes, ANSWER_READY_SELECTOR);
  const url = await session.getScenarioUrl(scenario);
  const cold = await measureLoad(page, url);
  const memoryMb = await measureRendererMemoryMb(session.browser);
  const warm = await measureLoad(page, url);
  const editMs = await measureClickToAnswer(await showEditControl(page, scenario));
  await page.close();
  return [cold, warm, formatInteger(editMs), formatInteger(memoryMb)];
}

async function measureImport(session: BrowserSession, scenario: RawScenario): Promise<string[]> {
  const page = await session.createPage();
  await page.goto(session.url);
  await clickButtons(page, "Import");
  const buffer = Buffer.from((scenario.sticks as number[][]).map(String).join("\n"));
  const startTime = performance.now();
  await page.locator("input[type=file]").setInputFiles({ name: "pile.csv", mimeType: "text/csv", buffer });
  await page.locator("dialog .primary").waitFor();
  const previewMs = performance.now() - startTime;
  const answerMs = await measureClickToAnswer(page.locator("dialog .primary"));
  const editMs = await measureClickToAnswer(await showEditControl(page, scenario));
  await page.close();
  return [previewMs, answerMs, editMs].map(formatInteger);
}

export const runBenchmark = (): Promise<void> =>
  withBrowser(async (session) => {
    const rows: string[][] = [];
    for (const { name, small, large, largeLabel } of BENCHMARK_CASES)
      rows.push([
        name,
        ...(await measureScenario(session, small)).slice(0, 3),
        largeLabel,
        ...(await measureScenario(session, large)),
      ]);
    console.log("## Through the page, in ms: link to first picture / to answer, and edit to new answer\n");
    printTable(["Algorithm", "Small, cold", "Warm", "Edit", "Large", "Cold", "Warm", "Edit", "MB"], rows);

    const importRows: string[][] = [];
    for (const [name, createScenario] of Object.entries(IMPORTED_PILES))
      importRows.push([name, ...(await measureImport(session, createScenario()))]);
    printTable(["CSV file", "To preview", "Replace to answer", "Edit"], importRows);
  });
