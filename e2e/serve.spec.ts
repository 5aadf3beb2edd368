import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "./playground.ts";
import { test } from "./site-copy.ts";

/** Uses a raw socket, because `fetch` normalizes the request target. */
async function getStatus(server, target, header = "Accept: */*") {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write(`GET ${target} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n${header}\r\n\r\n`);
  return Number((await text(socket)).split(" ")[1]);
}

test("the server survives invalid ranges and malformed URLs", async ({ server }) => {
  for (const range of ["bytes=5-2", "bytes=-5", "bytes=99999999-", "bytes=a-b", "x"])
    expect(await getStatus(server, "/", `Range: ${range}`), range).toBe(200);
  for (const target of ["/%", "/%E0%A4%A", "/%00", "//[", "*", "/assets", "/../cli/main.js", `/${"a".repeat(5000)}`])
    expect([400, 404], target).toContain(await getStatus(server, target));
  expect(await getStatus(server, "/")).toBe(200);
});

test("the server follows a rebuild that removes and adds files", async ({ server }) => {
  expect(await getStatus(server, "/icon.svg")).toBe(200);
  rmSync(join(server.siteDirectory, "icon.svg"));
  writeFileSync(join(server.siteDirectory, "assets/added-12345678.js"), "export {};");
  expect(await getStatus(server, "/icon.svg")).toBe(404);
  expect(await getStatus(server, "/assets/added-12345678.js")).toBe(200);
});

test("only existing hashed assets are cacheable", async ({ server }) => {
  const getCacheControl = async (path) => (await fetch(server.url + path)).headers.get("Cache-Control");
  const [assetName] = readdirSync(join(server.siteDirectory, "assets"));
  expect(await getCacheControl(`assets/${assetName}`)).toContain("immutable");
  for (const path of ["", "index.html", "assets/missing.js"]) expect(await getCacheControl(path)).toBe("no-cache");
});

test("a revisit shows an upgraded page that has the same size and modification time", async ({ page, server }) => {
  const path = join(server.siteDirectory, "index.html");
  for (const title of ["version 1", "version 2"]) {
    writeFileSync(path, `<title>${title}</title>`);
    utimesSync(path, 1e9, 1e9);
    await page.goto(server.url);
    expect(await page.title()).toBe(title);
    await page.goto("about:blank");
  }
});

test("no chunk imports the worker's entry", ({ server }) => {
  const directory = join(server.siteDirectory, "assets");
  const names = readdirSync(directory).filter((name) => name.endsWith(".js"));
  const [entryName] = names.filter((name) => name.startsWith("main-"));
  const entrySource = readFileSync(join(directory, entryName), "utf8");
  expect(entrySource).toContain("self.onmessage");
  const hasEntryImport = (name) => readFileSync(join(directory, name), "utf8").includes(`./${entryName}`);
  expect(names.filter(hasEntryImport)).toEqual([]);
});

test("the server compresses for a client that accepts it", async ({ server }) => {
  const name = readdirSync(join(server.siteDirectory, "assets")).find((other) => /^index-.*js$/.test(other));
  for (const encoding of ["br", "gzip"]) {
    const response = await fetch(`${server.url}assets/${name}`, { headers: { "Accept-Encoding": encoding } });
    expect(response.headers.get("Content-Encoding")).toBe(encoding);
    expect(await response.text()).toBe(readFileSync(join(server.siteDirectory, "assets", name), "utf8"));
  }
});
