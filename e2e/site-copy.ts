import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./playground.ts";
import { startServer } from "./server.js";

export const test = base.extend({
  /** Serves a temporary copy of the build, so that a test can modify the files in `siteDirectory`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  async server({}, use) {
    const directory = mkdtempSync(join(tmpdir(), "sticks-and-stones-"));
    cpSync("dist", directory, { recursive: true });
    writeFileSync(join(directory, "package.json"), '{"type":"module"}');
    const { url, stop } = await startServer(join(directory, "cli/main.js"));
    await use({ url, stop, siteDirectory: join(directory, "site") });
    stop();
    rmSync(directory, { recursive: true });
  },
});
