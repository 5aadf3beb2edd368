import Papa from "papaparse";
import { formatValue, normalizeTypography } from "../text/text.ts";
import { createLineError, type Line } from "./import-result.ts";

// Parses delimited text, detecting the delimiter and the decimal and thousands separators.

export interface Row {
  line: number;
  cells: string[];
}

export interface DelimitedTable {
  rows: Row[];
  delimiter: string | RegExp;
}

/** Also separates points written as `(0, 0) (2, 2)`. */
const ANY_DELIMITER = /[\s,;|()[\]]+/;
const DELIMITERS = ["\t", ";", ",", "|", /\s+/, ANY_DELIMITER];
const SAMPLE_LINE_COUNT = 60;
export const MAX_LINE_LENGTH = 2000;
/** A horizontal rule, as in a Markdown table, or a comment after the last number of a row. */
const DECORATION_PATTERN = /^[ |:+=-]+$|(?<=\d\)?)[ \t]+(#|\/\/)[^"\n]*$/gm;

export const isNumberLike = (cell: string): boolean =>
  /^[+-]?[.,]?\d[\d.,' ]*(?<!,)(e[+-]?\d+)?$/i.test(cell) && !/ (?!\d{3}(\D|$))/.test(cell);

/** Whether `line` has enough numbers for a stick, whatever its delimiter. Such a line is never a title. */
export const hasStickData = (line: string): boolean =>
  normalizeTypography(line.slice(0, MAX_LINE_LENGTH)).replaceAll('"', "").split(ANY_DELIMITER).filter(isNumberLike)
    .length >= 4;

export const formatTabSeparated = (rows: unknown[][]): string => Papa.unparse(rows, { delimiter: "\t", newline: "\n" });

/**
 * Strips whitespace, a spreadsheet's leading apostrophe, and quotes that the CSV parser kept because of a leading
 * space.
 */
export const normalizeCell = (cell: string): string =>
  cell
    .trim()
    .replace(/^'|^"(.*)"$/, "$1")
    .trim();

function splitCells(text: string, delimiter: string | RegExp): { data: string[][]; errors: Papa.ParseError[] } {
  return typeof delimiter === "string"
    ? Papa.parse<string[]>(text, { delimiter, newline: "\n" })
    : { data: text.split("\n").map((line) => line.split(delimiter).filter(Boolean)), errors: [] };
}

function splitRows(text: string, delimiter: string | RegExp): Row[] {
  const { data, errors } = splitCells(text, delimiter);
  const rows: Row[] = [];
  let line = 1;
  for (const [rowIndex, rawCells] of data.entries()) {
    // A quoted cell may contain line breaks. Two stray quotes are valid CSV, but enclose the rows between them.
    const continuationLines = rawCells.flatMap((cell) => (cell.includes("\n") ? cell.split("\n").slice(1) : []));
    if (rowIndex === errors[0]?.row || continuationLines.some(hasStickData)) {
      throw createLineError(
        line,
        'a quote (") opens a cell, but no quote closes it at the end of that cell. Close the quote or remove it.',
        '有一个单元格以引号（"）开头，却没有在末尾闭合。请补上或删去引号。',
      );
    }
    const cells = rawCells.map(normalizeCell);
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > 0) rows.push({ line, cells });
    line += 1 + continuationLines.length;
  }
  return rows;
}

const normalizeText = (text: string): string =>
  normalizeTypography(text)
    .replace(DECORATION_PATTERN, "")
    .replace(/^(\d+)[)、]/gm, "$1. ");

function inferDelimiter(lines: Line[]): string | RegExp {
  const sample = lines.slice(0, SAMPLE_LINE_COUNT).map(({ text }) => normalizeText(text));
  // The score is the count of lines with at least 4 numbers or column names. If there are none, the delimiter that
  // yields the most numbers gives the best error message. Lines are split separately, so a stray quote affects one.
  const scores = DELIMITERS.map((delimiter) => {
    const counts = sample.map(
      (line) =>
        (splitCells(line, delimiter).data[0] ?? [])
          .map(normalizeCell)
          .filter((cell) => isNumberLike(cell) || /^[xy][012]$/i.test(cell)).length,
    );
    return counts.filter((count) => count >= 4).length || counts.reduce((sum, count) => sum + count, 0) / 1e6;
  });
  const bestScore = Math.max(...scores);
  // The last delimiter splits almost any text, so an earlier one with at least half of `bestScore` takes precedence.
  return DELIMITERS[scores.findIndex((score) => score >= (bestScore >= 1 ? Math.max(1, bestScore / 2) : bestScore))];
}

export function parseDelimitedText(text: string, lines: Line[]): DelimitedTable {
  const delimiter = inferDelimiter(lines);
  const rows = splitRows(normalizeText(text), delimiter);
  // The table may be indented by empty columns.
  const leadingEmptyColumns = rows.reduce(
    (min, { cells }) => (cells.length < 4 ? min : Math.min(min, cells.findIndex(Boolean))),
    Number.POSITIVE_INFINITY,
  );
  for (const { cells } of rows) cells.splice(0, Math.min(leadingEmptyColumns, cells.findIndex(Boolean)));
  return { rows, delimiter };
}

const AMBIGUOUS_NUMBER_PATTERN = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const getOtherSeparator = (separator: string): string => (separator === "." ? "," : ".");

/**
 * The decimal separator of `cell`, or undefined if absent or ambiguous. `hasGrouping`: it also has a thousands
 * separator.
 */
function inferDecimalSeparator(cell: string): { separator: string; hasGrouping: boolean } | undefined {
  const separators = cell.replace(/[^.,]/g, "");
  if (separators === "" || AMBIGUOUS_NUMBER_PATTERN.test(cell)) return undefined;
  const lastSeparator = separators[separators.length - 1];
  return {
    separator:
      separators.length > 1 && separators[0] === lastSeparator ? getOtherSeparator(lastSeparator) : lastSeparator,
    hasGrouping: separators.length > 1,
  };
}

/** Creates a parser with one number format for all `rows`. It throws on an ambiguous or inconsistent number. */
export function createNumberParser(
  { delimiter }: DelimitedTable,
  rows: Row[],
): (cell: string, line: number) => number | undefined {
  let inferredSeparator: string | undefined;
  let hasGrouping = false;
  let hasComma = false;
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (
        !cell.includes(",") &&
        (inferredSeparator || !cell.includes(".")) &&
        cell.indexOf(".") === cell.lastIndexOf(".")
      )
        continue;
      if (!isNumberLike(cell)) continue;
      const inference = inferDecimalSeparator(cell);
      inferredSeparator ??= inference?.separator;
      hasGrouping ||= inference?.hasGrouping === true;
      hasComma ||= cell.includes(",");
    }
  }
  const separator = inferredSeparator ?? (delimiter === ";" && hasComma ? "," : ".");
  const isGroupingAllowed = hasGrouping || (inferredSeparator === "." && delimiter === ",");
  const pattern = new RegExp(
    `^[+-]?(\\d*|[1-9]\\d{0,2}([${getOtherSeparator(separator)}' ]\\d{3})+)([${separator}]\\d*)?(e[+-]?\\d+)?$`,
    "i",
  );
  const groupSeparatorPattern = new RegExp(`[${getOtherSeparator(separator)}' ]`, "g");

  return (cell, line) => {
    if (!isNumberLike(cell)) return undefined;
    if (cell.includes(getOtherSeparator(separator)) && !isGroupingAllowed && AMBIGUOUS_NUMBER_PATTERN.test(cell)) {
      const [asDecimal, asInteger] = [cell.replace(",", "."), cell.replace(/[.,]/, "")];
      throw createLineError(
        line,
        `${formatValue(cell)} could mean ${asDecimal} or ${asInteger}. Use decimal points throughout, and no thousands marks.`,
        `${formatValue(cell)} 既可能是 ${asDecimal}，也可能是 ${asInteger}。请统一使用小数点，并去掉千位分隔符。`,
      );
    }
    if (pattern.test(cell)) return Number(cell.replace(groupSeparatorPattern, "").replace(separator, "."));
    throw createLineError(
      line,
      `${formatValue(cell)} does not fit the other numbers, whose decimal mark is "${separator}".`,
      `${formatValue(cell)} 与其他数的写法不一致，它们的小数点是 "${separator}"。`,
    );
  };
}
