import engineUrl from "pyodide/pyodide.asm.mjs?url";
import wasmUrl from "pyodide/pyodide.asm.wasm?url";
import loaderUrl from "pyodide/pyodide.mjs?url";
import libraryUrl from "pyodide/python_stdlib.zip?url";
import { LoadError } from "../core/errors.ts";
import { cacheUsedPack } from "../offline/client.ts";
import type { PythonFiles } from "./protocol.ts";

/** Of all four files. Content-Length would give the compressed size, while a stream counts decompressed bytes. */
const APPROXIMATE_BYTE_COUNT = 13_400_000;

/** The page fetches them, because a static host sends no CORS headers to the sandbox's opaque origin. */
export async function fetchPythonFiles(onProgress: (fraction: number) => void): Promise<PythonFiles> {
  let byteCount = 0;
  async function fetchFile(url: string): Promise<Blob> {
    const { ok, body, status } = await fetch(url);
    if (!ok || !body) throw new Error(`HTTP status ${status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        byteCount += chunk.length;
        onProgress(Math.min(1, byteCount / APPROXIMATE_BYTE_COUNT));
        controller.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter)).blob();
  }
  try {
    const [loader, engine, wasm, library] = await Promise.all(
      [loaderUrl, engineUrl, wasmUrl, libraryUrl].map(fetchFile),
    );
    cacheUsedPack("python");
    return { loader, engine, wasm, library };
  } catch {
    throw new LoadError(
      "Python could not be downloaded. Check the connection and try again, or use JavaScript.",
      "Python 没能下载。请检查网络后重试，或改用 JavaScript。",
    );
  }
}
