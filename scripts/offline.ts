import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin, PluginOption, Rolldown } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import type { OfflineManifest } from "../src/offline/manifest.ts";
import { bundleScript } from "./script-text.ts";

const SINGLE_FILE_NAME = "sticks-and-stones.html";
const SITE_DIRECTORY = "dist/site";

/** Writes service-worker.js, with the list of the site's files. */
export const writeServiceWorker = (): Plugin => ({
  name: "service-worker",
  apply: "build",
  async writeBundle({ dir = SITE_DIRECTORY }, bundle) {
    const html = readFileSync(join(dir, "index.html"), "utf8");
    const paths = [
      ...Object.keys(bundle).filter((path) => path.startsWith("assets/")),
      ...readdirSync("public"),
    ].sort();
    const { code } = await bundleScript(resolve("src/offline/service-worker.ts"), this.environment.config.build.target);
    const manifest: OfflineManifest = { html, paths };
    writeFileSync(join(dir, "service-worker.js"), `const MANIFEST = ${JSON.stringify(manifest)};\n${code}`);
  },
});

/** Builds dist/sticks-and-stones.html, and copies it into the site for download. The site must be built first. */
export const buildSingleFile = (): PluginOption => [
  viteSingleFile(),
  {
    name: "single-file",
    enforce: "pre",
    resolveId: (id) => (/\/(spawn|python-files)\.ts$/.test(id) ? resolve("src/offline/single-file.ts") : undefined),
    transformIndexHtml: {
      order: "pre",
      handler: (html) =>
        html
          .replace(/ *<link rel="(manifest|apple-touch-icon)".*\n/g, "")
          .replace("/icon.svg", `data:image/svg+xml;base64,${readFileSync("public/icon.svg", "base64")}`),
    },
  } satisfies Plugin,
  {
    name: "write-single-file",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const licenses = readFileSync(join(SITE_DIRECTORY, "licenses.md"), "utf8").replaceAll("<", "&lt;");
        const html = String((bundle["index.html"] as Rolldown.OutputAsset).source);
        const bodyEnd = html.lastIndexOf("</body>");
        const path = join("dist", SINGLE_FILE_NAME);
        writeFileSync(
          path,
          `${html.slice(0, bodyEnd)}<template id="licenses">${licenses}</template>${html.slice(bodyEnd)}`,
        );
        copyFileSync(path, join(SITE_DIRECTORY, SINGLE_FILE_NAME));
      },
    },
  } satisfies Plugin,
];
