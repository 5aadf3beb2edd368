import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKitGTK, which Playwright cannot drive, and returns a minimal WebDriver client. Needs an X display. */
export async function startWebKit(siteUrl) {
  const port = await findFreePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });

  async function sendCommand(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path} failed: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => sendCommand("/status")).toPass({ timeout: 20_000 });
  const { sessionId } = await sendCommand("/session", {
    capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } },
  });
  const sendSessionCommand = (path, ...args) => sendCommand(`/session/${sessionId}${path}`, ...args);
  await sendSessionCommand("/window/rect", { width: 1280, height: 900 });

  const findElement = async (xpath) =>
    Object.values(await sendSessionCommand("/element", { using: "xpath", value: xpath }))[0];
  const runScript = (script) => sendSessionCommand("/execute/sync", { script, args: [] });
  const sendActions = (type, actions) => sendSessionCommand("/actions", { actions: [{ type, id: type, actions }] });

  return {
    runScript,
    async openScenario(hash) {
      await sendSessionCommand("/url", { url: "about:blank" });
      await sendSessionCommand("/url", { url: `${siteUrl}#${hash}` });
    },
    /** Clicks the center of the button whose text, or label up to a comma, is `name`; on a board that hits the canvas. */
    async clickButton(name) {
      const id = await findElement(
        `//button[starts-with(concat(@aria-label, ","), "${name},") or normalize-space() = "${name}"]`,
      );
      const { x, y, width, height } = await sendSessionCommand(`/element/${id}/rect`);
      await sendActions("pointer", [
        { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]);
    },
    expectText: (text) =>
      expect.poll(() => runScript("return document.body.innerText"), { timeout: 60_000 }).toContain(text),
    /** Pastes into a new text area, because a script may not read the clipboard. */
    async readClipboard() {
      await runScript("document.body.appendChild(document.createElement('textarea')).focus()");
      const controlKey = "\uE009";
      await sendActions("key", [
        { type: "keyDown", value: controlKey },
        { type: "keyDown", value: "v" },
        { type: "keyUp", value: "v" },
        { type: "keyUp", value: controlKey },
      ]);
      return runScript("return document.activeElement.value");
    },
    stop: () => sendSessionCommand("", undefined, "DELETE").finally(() => driver.kill()),
  };
}
