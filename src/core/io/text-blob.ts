const PART_BYTES = 2 ** 21;

/**
 * Encodes `texts` as one UTF-8 `Blob`, which the browser stores outside the page's memory. One buffer is reused for
 * every part, because Chromium would keep the chunks of a stream until its next major garbage collection.
 */
export async function createTextBlob(texts: Iterable<string>): Promise<Blob> {
  const encoder = new TextEncoder();
  const buffer = new Uint8Array(PART_BYTES);
  const parts: Blob[] = [];
  let byteCount = 0;
  async function flushBuffer(): Promise<void> {
    // Unlike the `Blob` constructor, a `Response` lets the browser put the part in a temporary file.
    parts.push(await new Response(buffer.subarray(0, byteCount)).blob());
    byteCount = 0;
  }
  for (let text of texts)
    while (text) {
      const { read, written } = encoder.encodeInto(text, buffer.subarray(byteCount));
      byteCount += written;
      text = text.slice(read);
      if (text) await flushBuffer();
    }
  await flushBuffer();
  return new Blob(parts);
}
