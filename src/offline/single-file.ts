import { LoadError } from "../core/errors.ts";
import InlineWorker from "../worker/main.ts?worker&inline";

// In the single file, this module replaces worker/spawn.ts and sandbox/python-files.ts, which load other files.

export const spawnWorker = (): Worker => new InlineWorker();

export function fetchPythonFiles(): never {
  throw new LoadError(
    "Python is not part of this single file. Choose JavaScript, or open the site.",
    "单文件版不包含 Python。请改用 JavaScript，或打开网站。",
  );
}
