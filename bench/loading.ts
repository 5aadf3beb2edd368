import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { getMedian } from "../src/core/testing/median.ts";
import { withBrowser } from "./browser.ts";
import { formatInteger, printTable } from "./measure.ts";

const ROUND_COUNT = 5;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** A page whose one script takes 200 kB on the wire, and only adds the element that `measureLoad` waits for. */
async function startReferenceServer(): Promise<{ url: string; stop(): void }> {
  const script = `document.body.innerHTML = '<div class="overlay"><button></button></div>';//`;
  const body = script + randomBytes(100_000).toString("hex").slice(script.length);
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
    response.end(
      url === "/"
        ? '<!doctype html><link rel="icon" href="data:,"><script type="module" src="script.js"></script>'
        : body,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, stop: () => server.close() };
}

/** Time in ms from the navigation to the first frame that shows the board. */
async function measureLoad(page: Page, url: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(async () => {
    while (!document.querySelector(".overlay button")) await new Promise(requestAnimationFrame);
    return performance.now();
  });
}

async function openSlowPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: "en-US" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  return page;
}

export const runBenchmark = (): Promise<void> =>
  withBrowser(async ({ browser, url }) => {
    const reference = await startReferenceServer();
    const urls = {
      "A page with one 200 kB script": reference.url,
      "Pick-up sticks": url,
      Hopscotch: `${url}#game=hopscotch`,
      "The single file, from disk": pathToFileURL("dist/sticks-and-stones.html").href,
    };
    const timesMs = Object.values(urls).map((): number[] => []);
    for (let round = 0; round < ROUND_COUNT; round++)
      for (const [index, pageUrl] of Object.values(urls).entries()) {
        const page = await openSlowPage(browser);
        timesMs[index].push(await measureLoad(page, pageUrl));
        await page.close();
      }
    reference.stop();

    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    const offlineTimesMs = [];
    for (let round = 0; round < ROUND_COUNT; round++) offlineTimesMs.push(await measureLoad(page, url));

    const medians = [...timesMs, offlineTimesMs].map(getMedian);
    console.log("## The first picture at 1.6 Mbit/s and 150 ms\n");
    printTable(
      ["Page", "Time", "Ratio"],
      [...Object.keys(urls), "A second visit, offline"].map((name, index) => [
        name,
        formatInteger(medians[index]),
        `${(medians[index] / medians[0]).toFixed(2)}×`,
      ]),
    );
  });
