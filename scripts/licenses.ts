import { appendFileSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** The site ships these in a worker or the sandbox, where Vite's own list does not look. */
const PACKAGE_NAMES = [
  "@dimforge/rapier3d-deterministic-compat",
  "acorn",
  "acorn-walk",
  "magic-string",
  "@jridgewell/sourcemap-codec",
  "pyodide",
];

function formatLicense(packageName: string): string {
  const directory = join("node_modules", packageName);
  const { version, license, homepage = "" } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
  const texts = globSync("LICEN[CS]E*", { cwd: directory }).map((name) => readFileSync(join(directory, name), "utf8"));
  return `\n## ${packageName} - ${version} (${license})\n\n${[homepage, ...texts].join("\n\n").trim()}\n`;
}

export const appendWorkerLicenses = (): Plugin => ({
  name: "worker-licenses",
  apply: "build",
  writeBundle: ({ dir = "" }) => appendFileSync(join(dir, "licenses.md"), PACKAGE_NAMES.map(formatLicense).join("")),
});
