import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import react from "@vitejs/plugin-react";
import sirv from "sirv";
import { build } from "vite";
import { clickButtons } from "../e2e/controls.ts";
import type { RawScenario } from "../src/core/scenario/schema.ts";
import { getDefaultTableSize } from "../src/core/sticks/toss.ts";
import { ANSWER_READY_SELECTOR, type BrowserSession, measureRendererMemoryMb, withBrowser } from "./browser.ts";
import { formatInteger, formatMilliseconds, formatRatio, printTable } from "./measure.ts";

/** One frame at 60 Hz, plus 10% tolerance. */
const FRAME_BUDGET_MS = 18.4;

/** Mean frame time in ms with `action` run once per frame, after two warm-up frames. */
const measureFrameTime = (page: Page, action: string, frameCount: number): Promise<number> =>
  page.evaluate(
    async ([action, frameCount]) => {
      const waitForFrame = (): Promise<number> => new Promise(requestAnimationFrame);
      let startTime = 0;
      for (let frame = -2; frame < frameCount; frame++) {
        (window as unknown as { actions: Record<string, (frame: number) => void> }).actions[action](frame + 2);
        await waitForFrame();
        if (frame < 0) startTime = performance.now();
      }
      return (performance.now() - startTime) / frameCount;
    },
    [action, frameCount] as const,
  );

/** Defines `window.actions` like the baseline page in lines/, implemented with synthetic input events. */
function installActions(): void {
  const surface = document.querySelector(".surface") as HTMLElement;
  const createPointerInit = (frame: number): object => ({
    clientX: 500 + 2 * frame,
    clientY: 400,
    pointerId: 1,
    bubbles: true,
    cancelable: true,
  });
  const getOverlayButtons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".overlay button")];
  const actions = {
    pan: (frame: number) => surface.dispatchEvent(new PointerEvent("pointermove", createPointerInit(frame + 4))),
    zoom: (frame: number) =>
      surface.dispatchEvent(new WheelEvent("wheel", { ...createPointerInit(0), deltaY: frame % 20 < 10 ? -8 : 8 })),
    step: () => document.querySelector<HTMLElement>(".timeline .primary")?.click(),
    pull() {
      const freeStickButton = getOverlayButtons().find((button) => button.ariaLabel?.endsWith("free"));
      if (freeStickButton) freeStickButton.click();
      else getOverlayButtons().at(-1)?.focus();
    },
    edit: (frame: number) => getOverlayButtons()[2 + (frame % 7)].click(),
  };
  Object.assign(window, { actions });
}

async function measureScenario(
  session: BrowserSession,
  scenario: RawScenario,
  actions: string[],
  shouldFitBoard = false,
): Promise<{ frameTimes: number[]; peakMemoryMb: number }> {
  const page = await session.createPage();
  await page.goto(await session.getScenarioUrl(scenario));
  await page.locator(ANSWER_READY_SELECTOR).waitFor();
  await page.evaluate(installActions);
  if (shouldFitBoard) await page.keyboard.press("f");
  await page.mouse.move(500, 400);
  const frameTimes: number[] = [];
  let peakMemoryMb = 0;
  for (const action of actions) {
    // The middle button pans regardless of the selected tool.
    if (action === "pan") await page.mouse.down({ button: "middle" });
    frameTimes.push(await measureFrameTime(page, action, 60));
    if (action === "pan") await page.mouse.up({ button: "middle" });
    await page.locator(ANSWER_READY_SELECTOR).waitFor();
    peakMemoryMb = Math.max(peakMemoryMb, await measureRendererMemoryMb(session.browser));
  }
  await page.close();
  return { frameTimes, peakMemoryMb };
}

async function measurePileFrames(session: BrowserSession): Promise<void> {
  const outputDirectory = mkdtempSync(join(tmpdir(), "lines-"));
  await build({
    root: "bench/lines",
    configFile: false,
    logLevel: "silent",
    plugins: [react()],
    build: { outDir: outputDirectory },
  });
  const server = createServer(sirv(outputDirectory));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const actions = ["pan", "zoom", "step", "pull"];
  const rows: string[][] = [];
  for (const count of [1000, 10_000, 100_000]) {
    const { frameTimes, peakMemoryMb } = await measureScenario(
      session,
      { game: "sticks", seed: 1, count, table: getDefaultTableSize(count) },
      actions,
    );
    const peerFrameTimes: number[][] = [];
    for (const query of ["", "?tuned"]) {
      const peer = await session.createPage();
      await peer.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${query}#${count}`);
      await peer.waitForFunction("window.actions");
      peerFrameTimes.push([]);
      for (const action of actions)
        peerFrameTimes.at(-1)?.push(await measureFrameTime(peer, action, count > 1000 ? 4 : 30));
      await peer.close();
    }
    for (const [index, action] of actions.entries()) {
      const ownTimeMs = frameTimes[index];
      const isMet = count === 100_000 ? peerFrameTimes[0][index] >= 20 * ownTimeMs : ownTimeMs <= FRAME_BUDGET_MS;
      const target = `${count === 100_000 ? "20×" : "60 Hz"} ${isMet ? "met" : "**missed**"}`;
      const peerCells = peerFrameTimes.map(
        (peer) => `${formatMilliseconds(peer[index])} (${formatRatio(peer[index] / ownTimeMs)})`,
      );
      rows.push([
        formatInteger(count),
        action,
        formatMilliseconds(ownTimeMs),
        ...peerCells,
        target,
        index === 0 ? formatInteger(peakMemoryMb) : "",
      ]);
    }
  }
  server.close();
  rmSync(outputDirectory, { recursive: true });
  console.log("## Frames of a pile, in ms\n");
  printTable(["Sticks", "Act", "Ours", "A Line per stick", "The same, tuned", "Target", "Our peak MB"], rows);
}

async function measureCourtFrames(session: BrowserSession): Promise<void> {
  const actions = ["pan", "step", "edit"];
  const rows: string[][] = [];
  let baselineTimes: number[] | undefined;
  for (const [name, keys, shouldFitBoard] of [
    ["15 cells", { cells: 15 }],
    ["1,000,000 cells", { cells: 1e6 }],
    ["1,000 × 1,000", { rows: 1000, cols: 1000 }],
    ["1,000 × 1,000, all in view", { rows: 1000, cols: 1000 }, true],
  ] as [string, RawScenario, boolean?][]) {
    const { frameTimes, peakMemoryMb } = await measureScenario(
      session,
      { game: "hopscotch", ...keys },
      actions,
      shouldFitBoard,
    );
    baselineTimes ??= frameTimes;
    const worstRatio = Math.max(...frameTimes.map((time, index) => time / (baselineTimes as number[])[index]));
    rows.push([
      name,
      ...frameTimes.map(formatMilliseconds),
      formatRatio(worstRatio),
      `2× ${worstRatio <= 2 ? "met" : "**missed**"}`,
      formatInteger(peakMemoryMb),
    ]);
  }
  console.log("## Frames of a court, in ms\n");
  printTable(["Court", ...actions, "Worst ÷ 15 cells", "Target", "Peak MB"], rows);
}

async function measureTossMemory(session: BrowserSession): Promise<void> {
  const page = await session.createPage();
  await page.goto(
    await session.getScenarioUrl({ game: "sticks", seed: 1, count: 100_000, table: getDefaultTableSize(100_000) }),
  );
  const peaksMb = [0, 0, 0, 0];
  for (let tossIndex = 0; tossIndex < 100; tossIndex++) {
    await clickButtons(page, "Pile settings", "New seed");
    await page.locator(ANSWER_READY_SELECTOR).waitFor();
    peaksMb[Math.floor(tossIndex / 25)] = Math.max(
      peaksMb[Math.floor(tossIndex / 25)],
      await measureRendererMemoryMb(session.browser),
    );
  }
  await page.close();
  console.log("## Peak memory over 100 tosses of 100,000 sticks, in MB\n");
  printTable(
    ["Tosses 1–25", "26–50", "51–75", "76–100", "Target"],
    [[...peaksMb.map(formatInteger), `400 ${Math.max(...peaksMb) < 400 ? "met" : "**missed**"}`]],
  );
}

async function measurePhysicsFrames(session: BrowserSession): Promise<void> {
  const page = await session.createPage();
  await page.goto(
    await session.getScenarioUrl({ game: "sticks", rule: "physics", algo: "steady", seed: 1, count: 41 }),
  );
  await page.locator(".overlay button").first().waitFor();
  await page.evaluate(installActions);
  const frameTimes = [await measureFrameTime(page, "zoom", 120)];
  await page.locator(".overlay button").last().dispatchEvent("click");
  frameTimes.push(await measureFrameTime(page, "zoom", 120));
  const wasSimulating = (await page.locator(ANSWER_READY_SELECTOR).count()) === 0;
  await page.close();
  console.log("## Frames of 41 real sticks while the steady hand simulates, in ms\n");
  printTable(
    ["The toss", "A pull", "Target"],
    [
      [
        ...frameTimes.map(formatMilliseconds),
        `60 Hz ${wasSimulating && Math.max(...frameTimes) <= FRAME_BUDGET_MS ? "met" : "**missed**"}`,
      ],
    ],
  );
}

export const runBenchmark = (): Promise<void> =>
  withBrowser(async (session) => {
    console.log(`Chromium ${session.browser.version()}, headless, 1440 × 900\n`);
    for (const measureSection of [measurePileFrames, measureCourtFrames, measureTossMemory, measurePhysicsFrames])
      await measureSection(session);
  });
