import { existsSync, readFileSync } from "node:fs";
import { type Browser, chromium, type Page } from "@playwright/test";
import { startServer } from "../e2e/server.js";
import { getLaunchOptions } from "../scripts/chromium.js";
import { formatLink } from "../src/core/scenario/link.ts";
import { parseScenario, type RawScenario } from "../src/core/scenario/schema.ts";

export interface BrowserSession {
  browser: Browser;
  url: string;
  /** Opens a page in a new browser context, with an empty cache. */
  createPage(): Promise<Page>;
  getScenarioUrl(scenario: RawScenario): Promise<string>;
}

export async function withBrowser(callback: (session: BrowserSession) => Promise<void>): Promise<void> {
  const [{ url, stop }, browser] = await Promise.all([startServer(), chromium.launch(getLaunchOptions())]);
  async function createPage(): Promise<Page> {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      locale: "en-US",
      serviceWorkers: "block",
    });
    page.setDefaultTimeout(120_000);
    return page;
  }
  try {
    await callback({
      browser,
      url,
      createPage,
      getScenarioUrl: async (scenario) => `${url}#${await formatLink(parseScenario(scenario))}`,
    });
  } finally {
    await browser.close();
    stop();
  }
}

export const ANSWER_READY_SELECTOR = ".answer[aria-busy=false]";

/**
 * The maximum of `getSizeKb` over the renderer processes, in MB. It receives a reader of /proc/PID/status.
 * A page's workers run in its renderer process. Linux only; elsewhere NaN.
 */
async function measureRendererMb(
  browser: Browser,
  getSizeKb: (readField: (name: string) => number) => number,
): Promise<number> {
  if (process.platform !== "linux") return Number.NaN;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const sizesKb = processInfo
    .filter(({ type, id }) => type === "renderer" && existsSync(`/proc/${id}`))
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"))
    .map((status) => getSizeKb((name) => Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1] ?? 0)));
  return Math.max(...sizesKb) / 1024;
}

/** The resident memory now, without file-backed pages such as the executable. */
export const measureRendererMemoryMb = (browser: Browser): Promise<number> =>
  measureRendererMb(browser, (readField) => readField("RssAnon") + readField("RssShmem"));

/** The same at its peak since the process started. */
export const measureRendererPeakMb = (browser: Browser): Promise<number> =>
  measureRendererMb(browser, (readField) => readField("VmHWM") - readField("RssFile"));
