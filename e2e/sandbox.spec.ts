import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { expectVerdict, formatCodeLink, getEditor, getVerdict, typeProgram } from "./code-page.ts";
import { test as base, expect } from "./playground.ts";

const RUN = "Run on this board";
const SUB_PATH = "/some/sub/path/";

const test = base.extend({
  /** A plain static host, without CORS headers. It serves the site under a sub-path, and logs any other request. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  async host({}, use) {
    const serveFile = sirv("dist/site");
    const otherRequests = [];
    const server = createServer((request, response) => {
      if (request.url.startsWith(SUB_PATH))
        return serveFile(Object.assign(request, { url: request.url.slice(SUB_PATH.length - 1) }), response);
      otherRequests.push(request.url);
      response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end();
    });
    server.on("upgrade", (request, socket) => otherRequests.push(request.url) && socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    await use({ origin, url: origin + SUB_PATH, otherRequests });
    server.closeAllConnections();
    server.close();
  },
});

/** Tries each way to make a request, and then waits synchronously for the requests to leave. */
const createNetworkProbe = (origin) => `
  const url = "${origin}/probe";
  const attempts = [
    () => fetch(url + "-fetch", { mode: "no-cors" }).catch(() => {}),
    () => import(url + "-import").catch(() => {}),
    () => importScripts(url + "-script"),
    () => { const request = new XMLHttpRequest(); request.open("GET", url + "-xhr", false); request.send(); },
    () => new WebSocket(url.replace("http", "ws") + "-socket"),
    () => new EventSource(url + "-events"),
    () => new FontFace("probe", "url(" + url + "-font)").load().catch(() => {}),
    () => new Worker(URL.createObjectURL(new Blob(['fetch("' + url + '-nested")']))),
  ];
  for (const attempt of attempts) try { attempt(); } catch {}`;

const STORAGE_PROBE = `
  const found = [typeof document, typeof parent, typeof localStorage, self.origin];
  try { indexedDB.open("keyval-store"); found.push("indexedDB"); } catch {}
  try { if (caches) found.push("caches"); } catch {}
  try { new BroadcastChannel("page").postMessage("from the program"); } catch {}
  postMessage("from the program");
  found.join(" ")`;

const EVALUATORS = {
  javascript: (script) => `console.log((0, eval)(${JSON.stringify(script)}))`,
  python: (script) => `import js\nprint(js.eval(${JSON.stringify(script)}))`,
};

const RUNAWAYS = {
  javascript: [
    ["for (;;) {}", "Too slow"],
    ["const f = () => f() + 1; f()", "Recursion too deep"],
    [
      "const hold = () => { for (const all = []; ; ) all.push(Array(1e6).fill(0.5)) }; hold()",
      /Out of memory|Too slow/,
    ],
    ["for (let text = 'x'; ; ) text += text", "Out of memory"],
    ["for (;;) try { console.log('x'.repeat(1000)) } catch {}", "Too much output"],
  ],
  python: [
    ["def f(): return f() + 1\nf()", "Recursion too deep"],
    ["all = []\nwhile True: all.append(b'x' * 10**7)", "Out of memory"],
    ["while True: print('x' * 1000)", "Too much output"],
    ["while True: pass", "Too slow"],
  ],
};

test("the network probe reaches the host from an ordinary worker", async ({ page, host }) => {
  await page.goto(host.url);
  await page.evaluate(
    (script) => void new Worker(URL.createObjectURL(new Blob([script]))),
    createNetworkProbe(host.origin),
  );
  await expect.poll(() => new Set(host.otherRequests.filter((path) => path.includes("probe"))).size).toBe(8);
});

test("a program from a link runs only when the reader presses Run", async ({ app, page, host }) => {
  await page.goto(
    `${host.url}#${formatCodeLink("javascript", "console.log(41 + 1)", "problem=least-energy&step=5&loop=0,5")}`,
  );
  await expect(getEditor(page)).toHaveText("console.log(41 + 1)");
  await app.clickOnBoard(app.getCell(1));
  await page.keyboard.press("ArrowRight");
  await page.reload();
  await expect(page.locator(".program-state pre")).toContainText("12 6");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expectVerdict(page, RUN, "prints 42");
  await expect(page.locator("iframe")).toHaveCount(1);
});

for (const [language, evaluateScript] of Object.entries(EVALUATORS)) {
  test(`${language} reaches neither the network, nor the page, nor its storage`, async ({ page, host }) => {
    const code = evaluateScript(`${createNetworkProbe(host.origin)}\n${STORAGE_PROBE}`);
    await page.goto(`${host.url}#${formatCodeLink(language, code)}`);
    await page.evaluate(() => {
      window.received = [];
      addEventListener("message", ({ data }) => window.received.push(data));
      window.channel = Object.assign(new BroadcastChannel("page"), {
        onmessage: ({ data }) => window.received.push(data),
      });
    });
    await expectVerdict(page, RUN, "prints “undefined undefined undefined null”,");
    // The sandbox stays alive, so a request that it had started would have arrived by the time that this one has.
    await expectVerdict(page, "Check", "Wrong answer");
    await page.evaluate((url) => fetch(url), `${host.origin}/last`);
    expect(host.otherRequests).toEqual(["/last"]);
    expect(await page.evaluate(() => window.received)).toEqual([]);
  });

  test(`each runaway ${language} program ends with a message, and the draft survives`, async ({ page, host }) => {
    test.slow();
    await page.goto(`${host.url}#mode=code&problem=least-energy&language=${language}`);
    for (const [code, message] of RUNAWAYS[language]) {
      await typeProgram(page, code);
      await expectVerdict(page, RUN, message);
    }
    await page.goto("about:blank");
    await page.goto(`${host.url}#mode=code&problem=least-energy&language=${language}`);
    await expect(getEditor(page)).toHaveText(RUNAWAYS[language].at(-1)[0]);
  });

  test(`Stop ends a ${language} run and a check, and the next run works`, async ({ app, page, host }) => {
    const endlessLoop = RUNAWAYS[language].find(([, message]) => message === "Too slow")[0];
    await page.goto(`${host.url}#${formatCodeLink(language, evaluateScript("1"))}`);
    await expectVerdict(page, RUN, "prints 1,");
    await typeProgram(page, endlessLoop);
    for (const [buttonName, activity] of [
      [RUN, "Running"],
      ["Check", /Checking|Loading/],
    ]) {
      // Otherwise the time limit could end the program before Stop does.
      await app.pauseClock();
      await expectVerdict(page, buttonName, activity);
      await expectVerdict(page, "Stop", "Stopped");
      await page.clock.resume();
    }
    await expect(app.getButton("Stop")).toBeHidden();
    await typeProgram(page, evaluateScript("2"));
    await expectVerdict(page, RUN, "prints 2,");
  });
}

test("a failed download of Python is reported, shows progress on retry, and then works", async ({
  app,
  page,
  host,
}) => {
  await page.context().route("**/python_stdlib*", (route) => route.abort(), { times: 1 });
  await page.goto(`${host.url}#${formatCodeLink("python", "print(5)")}`);
  await app.clickButtons(RUN);
  await expect(app.alert).toContainText("Python could not be downloaded");
  const { promise: progressShown, resolve: continueDownload } = Promise.withResolvers();
  await page.context().route("**/python_stdlib*", (route) => progressShown.then(() => route.continue()));
  await app.clickButtons(RUN);
  await expect(page.getByRole("progressbar", { name: "Loading Python…" })).toBeVisible();
  continueDownload();
  await expect(getVerdict(page)).toContainText("prints 5", { timeout: 90_000 });
  await expect(app.alert).toBeHidden();
});
