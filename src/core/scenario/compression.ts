import { createSizeLimitError } from "../errors.ts";
import { LIMITS } from "../limits.ts";

/** Deflate expands at most about 1,000 times, so one input chunk of this size overshoots the limit by little. */
const CHUNK_BYTES = 4096;

export async function compressText(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops as soon as the output passes `LIMITS.bytes`. */
export async function decompressText(compressed: string): Promise<string> {
  const binary = atob(compressed.replaceAll("-", "+").replaceAll("_", "/"));
  let offset = 0;
  const deflated = new ReadableStream<BufferSource>({
    pull(controller) {
      controller.enqueue(Uint8Array.from(binary.slice(offset, offset + CHUNK_BYTES), (char) => char.charCodeAt(0)));
      offset += CHUNK_BYTES;
      if (offset >= binary.length) controller.close();
    },
  });
  let byteCount = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      byteCount += chunk.length;
      if (byteCount > LIMITS.bytes) controller.error();
      else controller.enqueue(chunk);
    },
  });
  const inflated = deflated.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(inflated.pipeThrough(limiter)).text().catch((error) => {
    throw byteCount > LIMITS.bytes ? createSizeLimitError() : error;
  });
}
