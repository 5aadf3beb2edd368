import { createSizeLimitError, ValidationError } from "../errors.ts";
import { LIMITS } from "../limits.ts";

/** A text file, or one sheet of a workbook as tab-separated text. */
export interface TextDocument {
  sheetName?: string;
  text: string;
}

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

export const createEncodingError = (): ValidationError =>
  new ValidationError(
    "This is not UTF-8 text. Save it as CSV UTF-8, or give the .xlsx file.",
    "这不是 UTF-8 文本。请另存为 CSV UTF-8，或直接使用 .xlsx 文件。",
  );

/** Returns at least one document. */
export async function decodeFile(file: Blob): Promise<TextDocument[]> {
  if (file.size > LIMITS.bytes) throw createSizeLimitError();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte))
    return (await import("./xlsx.ts")).readWorkbook(bytes.buffer);
  try {
    return [{ text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) }];
  } catch {
    throw createEncodingError();
  }
}
