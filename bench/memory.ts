import { statSync } from "node:fs";
import { clickButtons } from "../e2e/controls.ts";
import type { RawScenario } from "../src/core/scenario/schema.ts";
import { ANSWER_READY_SELECTOR, type BrowserSession, measureRendererPeakMb, withBrowser } from "./browser.ts";
import { measureSolve } from "./command.ts";
import { measureClickToAnswer, showEditControl } from "./latency.ts";
import { formatInteger, printTable } from "./measure.ts";
import { createDenseScenario, createGridScenario, createLaneScenario, createStoneScenario } from "./scenarios.ts";

/** The energy is convex in the length, so that a search improves the cost of each cell many times. */
const HUNDRED_JUMPS = Array.from({ length: 100 }, (_, index) => [index + 1, Math.ceil((index + 1) ** 2 / 10)]);

const createWideCourt = (algo: string, keys: RawScenario = {}): RawScenario => ({
  ...createGridScenario(1000),
  jumps: HUNDRED_JUMPS,
  algo,
  ...keys,
});

/** The largest inputs that the limits allow, for the algorithms that hold the most. */
export const LIMIT_CASES: Record<string, RawScenario> = {
  ...Object.fromEntries(
    ["greedy", "grid", "sweep", "best-score"].map((algo) => [
      `${algo}, 4.7 million crossings`,
      createDenseScenario(13_000, { algo }),
    ]),
  ),
  "greedy, the same, flat and forced": createDenseScenario(13_000, { rule: "flat", force: true }),
  "fewest-forced, the same, flat": createDenseScenario(13_000, { rule: "flat", algo: "fewest-forced" }),
  "all-pairs, 10,000 sticks": createDenseScenario(10_000, { table: 7.5, algo: "all-pairs" }),
  "grid, 200,000 sticks": createDenseScenario(200_000, { table: 175, algo: "grid" }),
  ...Object.fromEntries(
    ["buckets", "bfs", "reach"].map((algo) => [
      `${algo}, 1,000 × 1,000, 100 jumps, backward`,
      createWideCourt(algo, { backward: true }),
    ]),
  ),
  ...Object.fromEntries(
    ["dp", "memo", "ways", "duel"].map((algo) => [`${algo}, 1,000 × 1,000, 100 jumps`, createWideCourt(algo)]),
  ),
  ...Object.fromEntries(
    ["memo", "reach", "wind"].map((algo) => [`${algo}, 1,000,000 cells`, { ...createLaneScenario(1_000_000), algo }]),
  ),
  "grid against sweep, 4.7 million crossings": createDenseScenario(13_000, { algo: "grid", vs: "sweep" }),
  "memo against reach, 1,000,000 cells": { ...createLaneScenario(1_000_000), algo: "memo", vs: "reach" },
  "budget, 4,900 cells": { ...createLaneScenario(4900), algo: "budget" },
  "fetch, 30 × 30, 20 stones": { ...createStoneScenario(30, 20), algo: "fetch" },
};

/** The peak after opening, going to the last step and one edit, and then after downloading the CSV of the answer. */
async function measurePage(session: BrowserSession, scenario: RawScenario): Promise<string[]> {
  const page = await session.createPage();
  const url = await session.getScenarioUrl(scenario);
  page.on("pageerror", (error) => {
    throw error;
  });
  const openTime = performance.now();
  await page.goto(url);
  await page.locator(ANSWER_READY_SELECTOR).first().waitFor();
  const answerMs = performance.now() - openTime;
  await page.keyboard.press("End");
  await page.evaluate("new Promise(requestAnimationFrame)");
  await page.keyboard.press("Home");
  await measureClickToAnswer(await showEditControl(page, scenario));
  const answerMb = await measureRendererPeakMb(session.browser);
  await clickButtons(page, "Export");
  const exportTime = performance.now();
  const [download] = await Promise.all([page.waitForEvent("download"), clickButtons(page, "Answer (CSV)")]);
  const fileMb = statSync(await download.path()).size / 2 ** 20;
  const figures = [answerMs, answerMb, performance.now() - exportTime, await measureRendererPeakMb(session.browser)];
  await page.close();
  return [...figures, fileMb].map(formatInteger);
}

export async function measureLimitCase(session: BrowserSession, name: string): Promise<string[]> {
  const { timeMs, peakMb, error } = measureSolve(JSON.stringify(LIMIT_CASES[name]));
  if (error) throw new Error(`${name}: ${error}`);
  return [name, formatInteger(timeMs), formatInteger(peakMb), ...(await measurePage(session, LIMIT_CASES[name]))];
}

export const runBenchmark = (): Promise<void> =>
  withBrowser(async (session) => {
    const rows: string[][] = [];
    for (const name of Object.keys(LIMIT_CASES)) rows.push(await measureLimitCase(session, name));
    console.log("## At the limits: time in ms and peak memory in MB\n");
    printTable(["Case", "`solve`", "MB", "Page", "MB", "Then its CSV", "MB", "File MB"], rows);
  });
