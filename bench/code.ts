import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { getButton } from "../e2e/controls.ts";
import { PROBLEMS } from "../src/core/problems/index.ts";
import { PROGRAM_EXTENSIONS, type ProgramLanguage } from "../src/core/problems/load-program.ts";
import { type BrowserSession, withBrowser } from "./browser.ts";
import { formatInteger, formatMilliseconds, printTable } from "./measure.ts";

const LANGUAGES = Object.keys(PROGRAM_EXTENSIONS) as ProgramLanguage[];
const SEEK_COUNT = 200;

export const readSolution = (problemId: string, language: ProgramLanguage): string =>
  readFileSync(`src/core/problems/programs/${problemId}/solution.${PROGRAM_EXTENSIONS[language]}`, "utf8");

/** Only changes the hash, so a loaded Python stays loaded. */
async function openProgram(
  page: Page,
  url: string,
  keys: string,
  language: ProgramLanguage,
  code: string,
): Promise<void> {
  await page.goto(`${url}#${keys}&mode=code&language=${language}&code=${encodeURIComponent(code)}&end=1`);
  await page.locator(".verdict.idle").waitFor();
  await page.locator(".cm-content").waitFor();
  await page.locator(".program-state pre").waitFor();
}

/** Time in ms from a click on the button to the frame that shows the verdict, which must match `expected`. */
async function measureVerdict(page: Page, buttonName: string, expected: RegExp): Promise<number> {
  await getButton(page, buttonName).click({ trial: true });
  const timeMs = await getButton(page, buttonName).evaluate(async (button: HTMLElement) => {
    const startTime = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelector(".verdict [aria-busy=true]"));
    return performance.now() - startTime;
  });
  const verdict = await page.locator(".verdict").innerText();
  if (!expected.test(verdict)) throw new Error(`Expected a verdict that matches ${expected}, got: ${verdict}`);
  return timeMs;
}

/** The main-thread time of each seek to a pseudorandom step, through rendering and layout, in ascending order. */
const measureSeeks = (page: Page): Promise<number[]> =>
  page.getByRole("slider", { name: "Step", exact: true }).evaluate(async (slider: HTMLInputElement, seekCount) => {
    const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set;
    const timesMs: number[] = [];
    for (let index = 1; index <= seekCount; index++) {
      await new Promise(requestAnimationFrame);
      const startTime = performance.now();
      setValue?.call(slider, Math.round(((index * 0.618034) % 1) * Number(slider.max)));
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await Promise.resolve();
      slider.getBoundingClientRect();
      timesMs.push(performance.now() - startTime);
    }
    return timesMs.sort((a, b) => a - b);
  }, SEEK_COUNT);

async function measureLanguage({ createPage, url }: BrowserSession, language: ProgramLanguage) {
  const page = await createPage();
  await openProgram(page, url, "problem=frog-1", language, readSolution("frog-1", language));
  const firstRunMs = await measureVerdict(page, "Run on this board", /^Right/);
  const verdictTimes: string[] = [];
  for (const problemId of Object.keys(PROBLEMS)) {
    await openProgram(page, url, `problem=${problemId}`, language, readSolution(problemId, language));
    verdictTimes.push(formatInteger(await measureVerdict(page, "Check", /^Accepted/)));
  }
  const solution = readSolution("least-energy", language);
  await openProgram(page, url, "problem=least-energy", language, solution.replace("i - 4", "i - 3"));
  verdictTimes.push(formatInteger(await measureVerdict(page, "Check", /^Wrong/)));

  const traceRows: string[][] = [];
  for (const cellCount of [500, 5_000, 50_000]) {
    // The page would run an identical program again by itself.
    await openProgram(
      page,
      url,
      `game=hopscotch&cells=${cellCount}&problem=least-energy`,
      language,
      solution + " ".repeat(traceRows.length),
    );
    const runMs = await measureVerdict(page, "Run on this board", /^Right/);
    const stepCount = Number(await page.getByRole("slider", { name: "Step", exact: true }).getAttribute("max"));
    const seekTimes = await measureSeeks(page);
    const seekFigures = [SEEK_COUNT / 2, 0.95 * SEEK_COUNT].map((rank) => formatMilliseconds(seekTimes[rank]));
    traceRows.push([language, ...[cellCount, stepCount, runMs].map(formatInteger), ...seekFigures]);
  }
  await page.close();
  return { verdictTimes: [...verdictTimes, formatInteger(firstRunMs)], traceRows };
}

export const runBenchmark = (): Promise<void> =>
  withBrowser(async (session) => {
    const results = [];
    for (const language of LANGUAGES) results.push(await measureLanguage(session, language));
    const titles = [...Object.keys(PROBLEMS), "A wrong least-energy, shrunk and traced", "The first Run, with loading"];
    console.log("## Code\n");
    printTable(
      ["From Check to the verdict", ...LANGUAGES],
      titles.map((title, row) => [title, ...results.map(({ verdictTimes }) => verdictTimes[row])]),
    );
    printTable(
      ["Language", "Cells", "Traced lines", "Run to verdict", "Seek, median", "Seek, 95th percentile"],
      results.flatMap(({ traceRows }) => traceRows),
    );
  });
