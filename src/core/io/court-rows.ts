import { checkCourtSize } from "./court-grid.ts";
import { normalizeCell } from "./delimited-text.ts";
import type { Line } from "./import-result.ts";

// Converts the lines of one drawn court to rows of one uppercase symbol per cell.

/** 0 or 1 printed as a floating-point number, such as `1.` or `0.000E+00`. */
const FLOAT_BIT_PATTERN = /(?<=^|[\s,;[])([01])(\.0*|(\.0+)?E\+0+)(?=$|[\s,;\]])/g;

/** Such a row needs no normalization, which would dominate the time for a tall court. */
export const isPlainRow = (text: string): boolean => /^[.#]+$/.test(text);

/** NFKC expands an autocorrected ellipsis (U+2026) to three dots, and converts full-width forms. */
export const normalizeSymbols = (text: string): string =>
  isPlainRow(text) ? text : text.normalize("NFKC").toUpperCase().replace(FLOAT_BIT_PATTERN, "$1");

export const removePadding = (text: string): string =>
  isPlainRow(text) ? text : normalizeSymbols(text).replace(/[\s,;|"'[\]]/g, "");

export const CELL_DELIMITER_PATTERN = /[\t,;]/;

/** Whether `lines` write open cells with a symbol. Otherwise a space or an empty cell is open. */
export const hasOpenSymbol = (lines: Line[]): boolean => lines.some(({ text }) => /[.0…．]/.test(text));

function splitDelimitedRows(texts: string[], isPadded: boolean): string[] {
  // A cell with several symbols is a whole row in one cell of a spreadsheet.
  const rows = texts.map((text) =>
    text
      .split(CELL_DELIMITER_PATTERN)
      .map((cell) => removePadding(normalizeCell(cell)) || " ")
      .join(""),
  );
  return isPadded ? removeIndent(rows) : rows;
}

function removeIndent(texts: string[]): string[] {
  const indent = texts.reduce((min, text) => Math.min(min, text.search(/\S|$/)), Number.POSITIVE_INFINITY);
  return texts.map((text) => text.slice(indent).trimEnd());
}

export function splitCourtRows(lines: Line[]): Line[] {
  const texts = lines.map(({ text }) => normalizeSymbols(text));
  const isPadded = hasOpenSymbol(lines);
  let rows: string[];
  if (texts.some((text) => CELL_DELIMITER_PATTERN.test(text.trim()))) rows = splitDelimitedRows(texts, isPadded);
  // Spaces are also padding if they separate every two symbols.
  else if (isPadded || !texts.some((text) => /\S\S/.test(text))) rows = texts.map(removePadding);
  else rows = removeIndent(texts);

  // Editors and spreadsheets drop the blank cells at the end of a row.
  const hasBlankCells = !isPadded && rows.some((row) => row.includes(" "));
  const width = hasBlankCells ? rows.reduce((max, row) => Math.max(max, row.length), 0) : 0;
  checkCourtSize(lines[0].number, width * rows.length);
  return rows.map((row, index) => ({ number: lines[index].number, text: row.padEnd(width) }));
}
