import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { formatCodeLink } from "./code-page.ts";
import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, runSolveCommand } from "./playground.ts";
import { test as base } from "./site-copy.ts";
import { startWebKit } from "./webdriver.js";

const test = base.extend({
  async webkit({ server }, use) {
    const webkit = await startWebKit(server.url);
    await use(webkit);
    await webkit.stop();
  },
});

// `npm run test:webkit` runs the tests tagged @webkit, and `npm test` excludes them.
test.describe("WebKitGTK", { tag: "@webkit" }, () => {
  test("both games can be played", async ({ webkit }) => {
    await webkit.openScenario(`${FLAT_PILE_LINK}&lang=en`);
    await webkit.clickButton("Stick 0");
    await webkit.expectText("You pulled stick 0");
    await webkit.openScenario(`${CLASSIC_LANE_LINK}&lang=en`);
    await webkit.clickButton("Hop");
    await webkit.clickButton("Cell 2");
    await webkit.expectText("You jumped to cell 2");
  });

  test("an error from the worker is shown in Chinese", async ({ webkit }) => {
    await webkit.openScenario("game=sticks&seed=1&count=20000&rule=flat&algo=all-pairs&lang=zh");
    await webkit.expectText("逐对检测最多处理");
  });

  test("the first Share of a compressed link copies it", async ({ webkit }) => {
    const blockedCells = Array.from({ length: 900 }, (_, index) => 3 * index + 2);
    await webkit.openScenario(`game=hopscotch&cells=3000&blocked=${blockedCells}&lang=en`);
    await webkit.clickButton("Share");
    await webkit.expectText("Link copied.");
    const link = await webkit.runScript("return document.querySelector(':popover-open input').value");
    expect(link).toContain("&z=");
    expect(await webkit.readClipboard()).toBe(link);
  });

  test("physics gives the same answer as Node", async ({ webkit }) => {
    const link = "game=sticks&rule=physics&seed=6&count=10&algo=steady&lang=en";
    const [answer] = runSolveCommand([`#${link}`]).answers;
    // The end of the timeline shows the answer.
    await webkit.openScenario(`${link}&step=999`);
    await webkit.expectText(`Pulls ${answer.pulled.join(", ")} for ${answer.score}`);
  });

  for (const [language, code] of [
    ["javascript", "console.log(await fetch(location.origin).then(() => 'reached', () => 4 + 5))"],
    ["python", "print(4 + 5)"],
  ]) {
    test(`a ${language} program runs in the sandbox`, async ({ server, webkit }) => {
      const program = code.replace("location.origin", JSON.stringify(server.url));
      await webkit.openScenario(formatCodeLink(language, program, "problem=least-energy&lang=en"));
      await webkit.expectText("Not your draft");
      await webkit.clickButton("Run on this board");
      await webkit.expectText("Your program prints 9.");
    });
  }

  for (const chunkName of ["court", "main", "worker-shared"]) {
    test(`a missing ${chunkName} chunk shows a message, and Try again recovers`, async ({ server, webkit }) => {
      const directory = join(server.siteDirectory, "assets");
      const paths = readdirSync(directory).flatMap((name) =>
        name.startsWith(`${chunkName}-`) ? join(directory, name) : [],
      );
      for (const path of paths) renameSync(path, `${path}.removed`);
      await webkit.openScenario("game=hopscotch&cells=200&algo=bfs&step=9999&lang=en");
      await webkit.expectText("Part of this page could not be loaded");
      for (const path of paths) renameSync(`${path}.removed`, path);
      await webkit.clickButton("Try again");
      await webkit.expectText("Fewest jumps 51");
    });
  }
});
