import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { mergeConfig, normalizePath, type UserConfig } from "vite";
import { defineConfig } from "vitest/config";
import { appendWorkerLicenses } from "./scripts/licenses.ts";
import { buildSingleFile, writeServiceWorker } from "./scripts/offline.ts";
import { omitEngineFromPage, requestBoardEarly } from "./scripts/page-chunks.ts";
import { pruneKonva } from "./scripts/prune-konva.ts";
import { importScriptText } from "./scripts/script-text.ts";
import { servePythonScripts } from "./scripts/serve-python.ts";

/** Creates a chunk group of the modules whose path starts with one of `pathPrefixes`, relative to the project root. */
function createChunkGroup(name: string, pathPrefixes: string[]) {
  const absolutePrefixes = pathPrefixes.map((prefix) => normalizePath(resolve(import.meta.dirname, prefix)));
  return { name, test: (id: string) => absolutePrefixes.some((prefix) => normalizePath(id).startsWith(prefix)) };
}

/**
 * Merges modules that always load together, because each chunk is gzipped separately. A group also captures its
 * modules' static dependencies unless an earlier group has them, so shared groups come first.
 * Each board shares a chunk with its rules, so a scenario whose board cannot be fetched never replaces the current one.
 * Its default algorithm is in that chunk too.
 */
const CHUNK_GROUPS = [
  { name: "index", tags: ["$initial" as const] },
  createChunkGroup("board-shared", [
    "src/canvas/AccessibilityOverlay.tsx",
    "src/core/text/hints.ts",
    "src/canvas/draw.ts",
    "src/core/contracts/panel.ts",
  ]),
  createChunkGroup("sticks", [
    "src/canvas/pile/PileBoard.tsx",
    "src/canvas/pile/paint.ts",
    "src/canvas/pile/tools.ts",
    "src/canvas/pile/useStickOverlay.ts",
    "src/canvas/pile/visible-set.ts",
    "src/core/sticks/rules.ts",
    "src/core/sticks/algorithms/greedy/",
  ]),
  createChunkGroup("menus", [
    "src/ui/FloatingCards.tsx",
    "src/ui/MoreMenu.tsx",
    "src/ui/NumberGuess.tsx",
    "src/ui/sidebar/StudyMenu.tsx",
    "src/ui/sidebar/OptionControl.tsx",
  ]),
  createChunkGroup("physics", ["src/canvas/physics/PhysicsBoard.tsx", "src/core/sticks/physics/rules.ts"]),
  createChunkGroup("court", [
    "src/canvas/court/CourtBoard.tsx",
    "src/core/hopscotch/rules.ts",
    "src/ui/JumpCosts.tsx",
    "src/core/hopscotch/algorithms/dp/",
  ]),
];

/**
 * Keeps shared modules out of the worker's entry, so that no chunk imports it. WebKit would evaluate an imported entry
 * a second time, which duplicates its classes and caches.
 */
const WORKER_SHARED_GROUP = {
  name: "worker-shared",
  tags: ["$initial" as const],
  test: (id: string) => !normalizePath(id).endsWith("/src/worker/main.ts"),
};

/** The minimum browsers, as the README states them. They implement the ES2024 library that tsconfig.json allows. */
const BROWSER_TARGETS = ["chrome120", "firefox125", "safari17.4"];

const SITE_CONFIG: UserConfig = {
  plugins: [omitEngineFromPage(), requestBoardEarly(), writeServiceWorker(), appendWorkerLicenses()],
  worker: { format: "es", rolldownOptions: { output: { codeSplitting: { groups: [WORKER_SHARED_GROUP] } } } },
  build: {
    outDir: "dist/site",
    target: BROWSER_TARGETS,
    chunkSizeWarningLimit: 5000,
    // See `requestBoardEarly`.
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
    license: { fileName: "licenses.md" },
  },
};

const SINGLE_FILE_CONFIG: UserConfig = {
  plugins: [omitEngineFromPage(), buildSingleFile()],
  // The plugin would warn about the content security policy of the sandbox, which it takes for the page's.
  logLevel: "error",
  // A page from file:// cannot start a module worker.
  worker: { format: "iife" },
  build: {
    target: BROWSER_TARGETS,
    copyPublicDir: false,
    modulePreload: false,
    write: false,
    reportCompressedSize: false,
  },
};

/** The command carries its libraries, so installing it installs nothing else. */
const COMMAND_CONFIG: UserConfig = {
  ssr: { noExternal: true },
  build: {
    outDir: "dist/cli",
    copyPublicDir: false,
    license: { fileName: "licenses.md" },
    rolldownOptions: { input: "src/cli/main.ts", output: { chunkFileNames: "[name]-[hash].js" } },
  },
};

export default defineConfig(({ isSsrBuild, mode }) =>
  mergeConfig(
    {
      // Relative addresses let the site stand under any path.
      base: "./",
      plugins: [react(), pruneKonva(), importScriptText(), servePythonScripts()],
      resolve: { alias: { "konva/lib/Core.js": fileURLToPath(new URL("src/canvas/konva.ts", import.meta.url)) } },
      // Found at start-up, a library that only a worker or a menu imports cannot reload the page in mid-game.
      optimizeDeps: { entries: ["index.html", "src/worker/main.ts"] },
      test: { include: ["src/**/*.test.ts"], testTimeout: 60_000 },
    },
    isSsrBuild ? COMMAND_CONFIG : mode === "single-file" ? SINGLE_FILE_CONFIG : SITE_CONFIG,
  ),
);
