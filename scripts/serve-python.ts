import { createReadStream } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const SCRIPT_PATTERN = /\/node_modules\/(pyodide\/pyodide(?:\.asm)?\.mjs)$/;

/** Serves Pyodide's scripts unchanged. The dev server would add an import of its client, which the sandbox cannot fetch. */
export function servePythonScripts(): Plugin {
  return {
    name: "serve-python-scripts",
    configureServer({ middlewares }): void {
      middlewares.use(({ url }, response, next) => {
        const specifier = url?.match(SCRIPT_PATTERN)?.[1];
        if (specifier) createReadStream(fileURLToPath(import.meta.resolve(specifier))).pipe(response);
        else next();
      });
    },
  };
}
