import readXlsxFile from "read-excel-file/universal";
import { ValidationError } from "../errors.ts";
import type { TextDocument } from "./decode.ts";
import { formatTabSeparated } from "./delimited-text.ts";

/** Returns the non-empty sheets, in which line numbers equal row numbers. */
export async function readWorkbook(buffer: ArrayBuffer): Promise<TextDocument[]> {
  const sheets = await readXlsxFile(buffer).catch(() => {
    throw new ValidationError(
      "This is a ZIP archive, but not a readable .xlsx workbook. Save it again as .xlsx or CSV UTF-8.",
      "这是 ZIP 压缩包，但不是可读取的 .xlsx 工作簿。请重新另存为 .xlsx 或 CSV UTF-8。",
    );
  });
  const documents = sheets
    .filter(({ data }) => data.length > 0)
    .map(({ sheet, data }) => ({ sheetName: sheet, text: formatTabSeparated(data) }));
  return documents.length > 0 ? documents : [{ text: "" }];
}
