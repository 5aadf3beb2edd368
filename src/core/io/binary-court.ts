import { LIMITS } from "../limits.ts";
import type { RawScenario } from "../scenario/schema.ts";
import { t } from "../text/text.ts";
import { parseAsciiCourts } from "./ascii-court.ts";
import { normalizeSymbols, removePadding } from "./court-rows.ts";
import { hasStickData } from "./delimited-text.ts";
import { AmbiguityError, type ImportReport, type Line } from "./import-result.ts";
import { isHeader } from "./stick-columns.ts";

// A court written as a matrix of 0 (open) and 1 (blocked), which can look like rows of sticks.

/** A matrix with fewer rows, and as wide as a stick, is sticks. */
const MIN_AMBIGUOUS_ROW_COUNT = 3;

const isSeparated = ({ text }: Line): boolean => !/\w\w/.test(normalizeSymbols(text));

/** Either every symbol is separated or none is, which excludes a size line such as `10 10`. */
function isBinaryRow(line: Line): boolean {
  const symbols = removePadding(line.text);
  const isUniform = isSeparated(line) || !/\w\W+\w/.test(normalizeSymbols(line.text));
  return /^[01SFE]{2,}$/.test(symbols) && /[01]/.test(symbols) && isUniform;
}

/** The lines before the final run of binary rows, and that run. */
function splitMatrix(allLines: Line[]): { titles: Line[]; rows: Line[] } {
  const lines = allLines.filter(({ text }) => /[^\s,;[\]]/.test(text));
  const isLastSeparated = lines.length > 0 && isSeparated(lines[lines.length - 1]);
  const isRow = (line: Line): boolean => isBinaryRow(line) && isSeparated(line) === isLastSeparated;
  const startIndex = lines.findLastIndex((line) => !isRow(line)) + 1;
  return { titles: lines.slice(0, startIndex), rows: lines.slice(startIndex) };
}

export const hasBinaryRows = (lines: Line[]): boolean => splitMatrix(lines).rows.length > 0;

/** Throws an `AmbiguityError` if `lines` are valid both as a court and as sticks. */
export function isBinaryCourt(lines: Line[]): boolean {
  // With too many rows for a court, only the reading as sticks is left, and its limit is checked without a scan.
  if (lines.length > LIMITS.cells / 4 && hasStickData(lines[lines.length - 1].text)) return false;
  const { titles, rows } = splitMatrix(lines);
  const isTableLine = (line: Line): boolean =>
    hasStickData(line.text) || [/[\t,;|]/, /\s+/].some((delimiter) => isHeader(line.text.split(delimiter)));
  if (rows.length === 0 || titles.some(isTableLine)) return false;
  const widths = new Set(rows.map(({ text }) => removePadding(text).length));
  const isStickShaped =
    isSeparated(rows[0]) &&
    (widths.has(4) || widths.has(5)) &&
    !rows.some(({ text }) => /[SFE]/.test(normalizeSymbols(text)));
  if (!isStickShaped) return true;
  // In contest input, a court follows its two dimensions and sticks follow their count.
  const sizes = /^[\d\s,;]+$/.exec(titles.at(-1)?.text ?? "")?.[0].match(/\d+/g) ?? [];
  if (sizes.length === 2) return true;
  const isSquare = widths.has(rows.length);
  if ((sizes.length === 1 && !isSquare) || widths.size > 1 || rows.length < MIN_AMBIGUOUS_ROW_COUNT) return false;
  const size = `${rows.length} × ${[...widths][0]}`;
  throw new AmbiguityError(
    { label: t(`${rows.length} sticks`, `${rows.length} 根棍`), options: { format: "sticks" } },
    { label: t(`a court of ${size}`, `一个 ${size} 的场地`), options: { format: "court" } },
  );
}

export const parseBinaryCourts = (lines: Line[], report: ImportReport): RawScenario[] =>
  parseAsciiCourts(lines, report, isBinaryRow);
