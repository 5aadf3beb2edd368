/** The distinct buffers of the typed arrays in the record `value` and in its nested records. */
export function listBuffers(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? [...new Set(Object.values(value).flatMap(listBuffers))] : [];
}

/** Smaller buffers can wait for the garbage collector. */
const MIN_LARGE_BYTES = 2 ** 20;

export const listLargeBuffers = (value: unknown): ArrayBuffer[] =>
  listBuffers(value).filter(({ byteLength }) => byteLength >= MIN_LARGE_BYTES) as ArrayBuffer[];

/** Frees the large buffers of `value` at once. Their typed arrays must not be used afterwards. */
export function freeBuffers(value: unknown): void {
  for (const buffer of listLargeBuffers(value)) buffer.transfer(0);
}
