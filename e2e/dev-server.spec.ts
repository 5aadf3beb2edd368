import { test } from "@playwright/test";
import { createServer } from "vite";
import { expectVerdict, formatCodeLink } from "./code-page.ts";

test("the dev server runs programs in both languages", async ({ page }) => {
  test.slow();
  const server = await (await createServer({ server: { port: 0 }, logLevel: "error" })).listen();
  try {
    for (const [language, code] of Object.entries({ javascript: "console.log(6 * 7)", python: "print(6 * 7)" })) {
      await page.goto("about:blank");
      await page.goto(`${server.resolvedUrls.local[0]}#${formatCodeLink(language, code)}`);
      await expectVerdict(page, "Run on this board", "prints 42");
    }
  } finally {
    await server.close();
  }
});
