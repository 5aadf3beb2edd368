import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { constants } from "node:zlib";
import compression from "compression";
import sirv from "sirv";

const DEFAULT_PORT = "4173";
const SITE_DIRECTORY = fileURLToPath(new URL("../site", import.meta.url));

// `dev` looks up each file per request, so a rebuild needs no restart. `etag` stays off: it is derived from size and
// modification time, which two releases of index.html can share.
const serveFile = sirv(SITE_DIRECTORY, {
  dev: true,
  setHeaders(response, pathname) {
    // The name of every file in assets/ contains its content hash.
    if (pathname.startsWith("/assets/")) response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
  },
});

/** Typed for Express, but it uses only Node's own request and response. */
const compressResponse = compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } } }) as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

function handleRequest(request: IncomingMessage, response: ServerResponse): void {
  // sirv throws on an inverted range, and HTTP allows a server to ignore the header.
  delete request.headers.range;
  response.setHeader("Cache-Control", "no-cache");
  // A sandboxed iframe has an opaque origin, so it can load module scripts only with a wildcard CORS header.
  response.setHeader("Access-Control-Allow-Origin", "*");
  function closeResponseWithError(error: unknown): void {
    console.error(`Cannot serve ${JSON.stringify(request.url)}: ${error}`);
    response.destroy();
  }
  // A rebuild can remove a file between its lookup and its read. sirv neither handles that nor closes an aborted read.
  response.on("pipe", (fileStream) => {
    fileStream.on("error", closeResponseWithError);
    response.on("close", () => fileStream.destroy());
  });
  try {
    compressResponse(request, response, () => serveFile(request, response));
  } catch (error) {
    closeResponseWithError(error);
  }
}

export async function startServer(port: string = DEFAULT_PORT): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port must be a number from 0 to 65535, not "${port}".`);
  const server = createServer(handleRequest);
  try {
    await once(server.listen(Number(port), "127.0.0.1"), "listening");
  } catch (error) {
    throw new Error(
      `Cannot serve on port ${port} (${(error as NodeJS.ErrnoException).code}). Choose another with --port.`,
    );
  }
  console.log(`Sticks & Stones is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}
