import { defineConfig } from "@playwright/test";
import { getLaunchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    // Most tests count or block requests, which a cache would answer. offline.spec.ts allows it.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    launchOptions: getLaunchOptions(),
  },
});
