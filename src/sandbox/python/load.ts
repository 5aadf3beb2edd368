import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { PythonFiles } from "../protocol.ts";

const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

const importModule = <Module>(source: Blob): Promise<Module> =>
  import(/* @vite-ignore */ URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** Python raises `MemoryError` when its memory cannot grow. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pageCount: number): number {
    if (this.buffer.byteLength + pageCount * WASM_PAGE_BYTES <= MAX_MEMORY_BYTES) return grow.call(this, pageCount);
    throw new RangeError(`The memory is limited to ${MAX_MEMORY_BYTES} bytes.`);
  };
}

/** Starts Pyodide inside the sandbox, which can fetch nothing, from the files that the page has fetched. */
export async function loadPython(files: PythonFiles): Promise<PyodideAPI> {
  limitMemory();
  // Pyodide refuses a worker that has `importScripts`, although it needs only `import()`.
  Object.assign(globalThis, { importScripts: undefined });
  const [loader, engine] = await Promise.all([
    importModule<{ loadPyodide: typeof loadPyodide }>(files.loader),
    importModule<{ default: PyodideConfig["createPyodideModule"] }>(files.engine),
  ]);
  const { fetch } = globalThis;
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(files.wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(files.library);
  try {
    return await loader.loadPyodide({
      indexURL: "sandbox://python/",
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule: engine.default,
    });
  } finally {
    globalThis.fetch = fetch;
  }
}
