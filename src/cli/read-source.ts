import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { ValidationError } from "../core/errors.ts";
import { decodeFile, type TextDocument } from "../core/io/decode.ts";
import { LIMITS } from "../core/limits.ts";

/** Reads the file at `path`, or standard input if `path` is `-`. */
export async function readDocuments(path: string): Promise<TextDocument[]> {
  const stream: Readable = path === "-" ? process.stdin : createReadStream(path);
  const chunks: Buffer<ArrayBuffer>[] = [];
  let byteCount = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      byteCount += chunk.length;
      // `decodeFile` reports the limit.
      if (byteCount > LIMITS.bytes) break;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ValidationError(`Cannot read "${path}" (${code}).`, `无法读取 "${path}"（${code}）。`);
  }
  return decodeFile(new Blob(chunks));
}
