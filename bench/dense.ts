import type { Page } from "@playwright/test";
import { clickButtons, getButton } from "../e2e/controls.ts";
import type { RawScenario } from "../src/core/scenario/schema.ts";
import { getMedian } from "../src/core/testing/median.ts";
import { ANSWER_READY_SELECTOR, type BrowserSession, measureRendererPeakMb, withBrowser } from "./browser.ts";
import { measureSolve } from "./command.ts";
import { formatInteger, formatMilliseconds, formatRatio, printTable } from "./measure.ts";
import { createDenseScenario, SEED } from "./scenarios.ts";

const DRAG_FRAME_COUNT = 120;
/** Identifies the page's main thread in a trace. */
const MARK_NAME = "page-main-thread";

const waitForAnswer = (page: Page): Promise<void> => page.locator(ANSWER_READY_SELECTOR).first().waitFor();

async function measureFirstSteadyStep(session: BrowserSession, seed: number): Promise<string[]> {
  const scenario = { game: "sticks", rule: "physics", algo: "steady", seed, count: 41 };
  const solveMs = measureSolve(JSON.stringify({ ...scenario, pulls: 1 })).timeMs;
  const page = await session.createPage();
  await page.goto(await session.getScenarioUrl(scenario));
  await clickButtons(page, "Steady step");
  const waitForNarration = async (text: string): Promise<number> =>
    Number(
      await page.waitForFunction(
        `document.querySelector(".narration").textContent.includes("${text}") && performance.now()`,
      ),
    );
  const firstStepMs = await waitForNarration("A trial lift");
  for (let step = 2; step <= 13; step++) await clickButtons(page, "Steady step");
  const firstPullMs = await waitForNarration("disturbed least");
  await page.close();
  return [String(seed), ...[solveMs, firstStepMs, firstPullMs].map(formatInteger), formatRatio(firstStepMs / solveMs)];
}

async function selectMoveTool(page: Page): Promise<void> {
  await clickButtons(page, "Move");
  await page.waitForLoadState("networkidle");
}

/** Drags the stick of the last overlay item along a circle, one move per frame. Returns each frame's time in ms. */
async function dragStick(page: Page, frameCount: number): Promise<number[]> {
  const box = await page.locator(".overlay button").last().boundingBox();
  if (!box) throw new Error("The overlay has no visible stick.");
  const start = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  const frameTimesMs = await page.evaluate(
    async ({ x, y, frameCount }) => {
      const surface = document.querySelector(".surface") as HTMLElement;
      const timestamps = [performance.now()];
      for (let frame = 1; frame <= frameCount; frame++) {
        const [clientX, clientY] = [x + 80 * Math.sin(frame / 6), y + 80 * (1 - Math.cos(frame / 6))];
        surface.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, pointerId: 1, bubbles: true }));
        await new Promise(requestAnimationFrame);
        timestamps.push(performance.now());
      }
      return timestamps.slice(1).map((timestamp, frame) => timestamp - timestamps[frame]);
    },
    { ...start, frameCount },
  );
  await page.mouse.up();
  // The editor of the selected stick shows that the pointer hit one.
  await page.getByLabel("x1", { exact: true }).waitFor({ timeout: 5000 });
  return frameTimesMs;
}

async function measureDrag(session: BrowserSession, count: number): Promise<string[]> {
  const page = await session.createPage();
  await page.goto(await session.getScenarioUrl(createDenseScenario(count)));
  await waitForAnswer(page);
  await selectMoveTool(page);
  let frameTimesMs: number[] = [];
  const tasks = await traceTasks(session, page, async () => {
    frameTimesMs = await dragStick(page, DRAG_FRAME_COUNT);
  });
  const cpuMs = tasks.reduce((sum, task) => sum + task.cpuMs, 0) / DRAG_FRAME_COUNT;
  await page.close();
  const meanMs = frameTimesMs.reduce((sum, frameMs) => sum + frameMs) / DRAG_FRAME_COUNT;
  return [formatInteger(count), ...[getMedian(frameTimesMs), meanMs, cpuMs].map(formatMilliseconds)];
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The start, wall time and thread CPU time, in microseconds. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/**
 * The wall time and the CPU time, in ms, of each task of the page's main thread during `action`. Collecting source
 * positions is subtracted: V8 does it only because Playwright attaches the inspector.
 */
async function traceTasks(
  { browser }: BrowserSession,
  page: Page,
  action: () => Promise<unknown>,
): Promise<{ wallMs: number; cpuMs: number }[]> {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing", "disabled-by-default-v8.compile"] });
  await action();
  await page.evaluate((name) => void performance.mark(name), MARK_NAME);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mark = events.find(({ name }) => name === MARK_NAME);
  if (!mark) throw new Error(`The trace has no event "${MARK_NAME}".`);
  const listEvents = (eventName: string): TraceEvent[] =>
    events.filter(({ name, pid, tid }) => name === eventName && pid === mark.pid && tid === mark.tid);
  const inspectorEvents = listEvents("V8.CollectSourcePositions");
  return listEvents("ThreadControllerImpl::RunTask").map((task) => {
    const nestedEvents = inspectorEvents.filter(({ ts }) => ts >= task.ts && ts < task.ts + (task.dur ?? 0));
    const getOwnMs = (key: "dur" | "tdur"): number =>
      nestedEvents.reduce((time, event) => time - (event[key] ?? 0), task[key] ?? 0) / 1000;
    return { wallMs: getOwnMs("dur"), cpuMs: getOwnMs("tdur") };
  });
}

/** Performed in order on one page. */
const PILE_ACTIONS: Record<string, (page: Page, url: string) => Promise<unknown>> = {
  Open: (page, url) => page.goto(url),
  async Hint(page) {
    await clickButtons(page, "Hint");
    await getButton(page, "Do it").waitFor();
  },
  "Do it": (page) => clickButtons(page, "Do it"),
  async Drag(page) {
    await selectMoveTool(page);
    await dragStick(page, 8);
  },
  Delete: (page) => page.keyboard.press("Delete"),
  Undo: (page) => clickButtons(page, "Undo"),
  "Go to end": (page) => getButton(page, "Go to end").dispatchEvent("click"),
};

/** One cell per action of `PILE_ACTIONS`, then the peak memory. */
export async function measureLongestTasks(session: BrowserSession, scenario: RawScenario): Promise<string[]> {
  const page = await session.createPage();
  const url = await session.getScenarioUrl(scenario);
  // A new browser window keeps both cores busy for a moment, which would preempt the page's tasks.
  await page.waitForTimeout(1500);
  const cells: string[] = [];
  for (const performAction of Object.values(PILE_ACTIONS)) {
    let answerMs = 0;
    const tasks = await traceTasks(session, page, async () => {
      const startTime = performance.now();
      await performAction(page, url);
      await waitForAnswer(page);
      answerMs = performance.now() - startTime;
      await page.waitForTimeout(200);
    });
    const [wallMs, cpuMs] = (["wallMs", "cpuMs"] as const).map((key) => Math.max(...tasks.map((task) => task[key])));
    cells.push(`${formatInteger(wallMs)} (${formatInteger(cpuMs)}) / ${formatInteger(answerMs)}`);
  }
  cells.push(formatInteger(await measureRendererPeakMb(session.browser)));
  await page.close();
  return cells;
}

export async function measureSteadySteps(session: BrowserSession): Promise<void> {
  const rows: string[][] = [];
  for (const seed of [SEED, SEED + 1, SEED + 2]) rows.push(await measureFirstSteadyStep(session, seed));
  console.log('## From a link to the first "Steady step" on 41 sticks, in ms\n');
  printTable(["Seed", "One pull through `solve`", "First step", "First pull", "First step ÷ `solve`"], rows);
}

export async function measureDrags(session: BrowserSession): Promise<void> {
  const rows: string[][] = [];
  for (const count of [18, 5000, 13_000]) rows.push(await measureDrag(session, count));
  console.log("## Dragging a stick on the default table\n");
  printTable(["Sticks", "Median frame, ms", "Mean frame, ms", "Main-thread CPU per frame, ms"], rows);
}

export async function measurePileActions(session: BrowserSession): Promise<void> {
  const columns = [[...Object.keys(PILE_ACTIONS), "Peak MB"]];
  for (const [count, rule] of [
    [18, "stacked"],
    [13_000, "stacked"],
    [13_000, "flat"],
  ] as const)
    columns.push(await measureLongestTasks(session, createDenseScenario(count, { rule })));
  console.log("## In ms: the longest main-thread task (by CPU time) / the time to the answer\n");
  printTable(
    ["Action", "18 sticks", "13,000", "13,000, flat"],
    columns[0].map((_, row) => columns.map((column) => column[row])),
  );
}

export const runBenchmark = (): Promise<void> =>
  withBrowser(async (session) => {
    for (const measureSection of [measureSteadySteps, measureDrags, measurePileActions]) await measureSection(session);
  });
