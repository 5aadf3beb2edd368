import { ValidationError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { RawScenario } from "../scenario/schema.ts";
import { isCoordinate } from "../sticks/scenario.ts";
import { formatList, formatNumber, formatValue, t } from "../text/text.ts";
import { isCountRow, splitContestCases, throwStickLimitError } from "./contest-cases.ts";
import {
  createNumberParser,
  type DelimitedTable,
  hasStickData,
  isNumberLike,
  MAX_LINE_LENGTH,
  parseDelimitedText,
  type Row,
} from "./delimited-text.ts";
import {
  addTitleNote,
  type ColumnRole,
  createLineError,
  type ImportReport,
  isParsedRole,
  type Line,
  READABLE_FORMATS,
} from "./import-result.ts";
import {
  COORDINATE_ROLES,
  describeUnusedColumns,
  getHeaderRoles,
  inferRoles,
  isHeader,
  normalizeHeader,
  validateRoles,
} from "./stick-columns.ts";

/** The number of leading rows searched for the header or the first data row. */
const MAX_TITLE_ROWS = 30;
/** The limit on the rows of all cases together. */
const MAX_ROWS = 500_000;
export const PREVIEW_ROW_COUNT = 3;
const VALUE_COLUMN_NOTE = t("The number after y2 is read as the stick's value.", "y2 之后的数被当作棍的分值。");

/** Runs before the text is split into cells, which dominates memory use. */
function checkInputSize(lines: Line[]): void {
  const overlongLine = lines.find(({ text }) => text.length > MAX_LINE_LENGTH);
  if (overlongLine)
    throw createLineError(
      overlongLine.number,
      `this is over ${formatNumber(MAX_LINE_LENGTH)} letters long. Put each stick on a line of its own.`,
      `这一行超过了 ${formatNumber(MAX_LINE_LENGTH)} 个字符。请每根棍单独写一行。`,
    );
  const stickLines = lines.filter(({ text }) => /\d\D+\d/.test(text));
  if (stickLines.length <= MAX_ROWS + MAX_TITLE_ROWS) return;
  if (!lines.some(({ text }) => /^\s*\d+\s*$/.test(text))) throwStickLimitError(stickLines[LIMITS.sticks].number);
  throw createLineError(
    stickLines[MAX_ROWS].number,
    `the cases together are past the limit of ${formatNumber(MAX_ROWS)} rows in one file. Split it into parts.`,
    `各组合计超过了单个文件 ${formatNumber(MAX_ROWS)} 行的上限，请拆分。`,
  );
}

function parsePile(table: DelimitedTable, rows: Row[], roles: ColumnRole[], hasHeader: boolean): RawScenario {
  if (rows.length > LIMITS.sticks) throwStickLimitError(rows[LIMITS.sticks].line);
  const columnIndexes = [...COORDINATE_ROLES, "value" as const]
    .map((role) => roles.indexOf(role))
    .filter((index) => index >= 0);
  // Trailing empty cells are absent from a row. Under a header, the error names the empty column instead.
  const minWidth = hasHeader ? 0 : roles.findLastIndex(isParsedRole) + 1;
  const parseNumber = createNumberParser(
    table,
    rows.map(({ line, cells }) => ({ line, cells: columnIndexes.map((index) => cells[index] ?? "") })),
  );
  const sticks: number[][] = [];
  const values: number[] = [];
  for (const { line, cells } of rows) {
    if (cells.length > roles.length || cells.length < minWidth) {
      throw createLineError(
        line,
        `expected ${roles.length} cells (${roles.join(" ")}), but found ${cells.length}: ${formatValue(cells.join(" "))}.`,
        `应有 ${roles.length} 项（${roles.join(" ")}），实际有 ${cells.length} 项：${formatValue(cells.join(" "))}。`,
      );
    }
    const numbers = columnIndexes.map((index, column) => {
      const [cell, name] = [cells[index] ?? "", roles[index]];
      const value = parseNumber(cell, line);
      if (value === undefined) {
        throw cell === ""
          ? createLineError(line, `${name} is empty.`, `${name} 是空的。`)
          : createLineError(
              line,
              `${name} is ${formatValue(cell)}, which is not a number.`,
              `${name} 是 ${formatValue(cell)}，不是数字。`,
            );
      }
      if (column < 4 && !isCoordinate(value)) {
        throw createLineError(
          line,
          `${name} is ${cell}, but must be 0 or between 1e-100 and 1e15 in size.`,
          `${name} 是 ${cell}，但它应为 0 或绝对值在 1e-100 到 1e15 之间。`,
        );
      }
      if (column === 4 && !(Number.isInteger(value) && value >= 0 && value <= LIMITS.value)) {
        throw createLineError(
          line,
          `the value is ${cell}, but must be a whole number from 0 to ${formatNumber(LIMITS.value)}.`,
          `分值是 ${cell}，但它应为 0 到 ${formatNumber(LIMITS.value)} 的整数。`,
        );
      }
      return value;
    });
    sticks.push(numbers.slice(0, 4));
    values.push(...numbers.slice(4));
  }
  return { game: "sticks", sticks, values: columnIndexes.length === 5 ? values : undefined };
}

/** Tolerates invalid cells, so that a malformed row is reported instead of skipped as a title. */
const isDataRow = ({ cells }: Row): boolean =>
  2 * cells.filter(isNumberLike).length > cells.length || cells.slice(0, 3).every(isNumberLike);

/** Returns the index of the header, or else of the first data row. The rows before it are titles. */
function findTableStart({ rows, delimiter }: DelimitedTable): { startIndex: number; hasHeader: boolean } {
  const leadingRows = rows.slice(0, MAX_TITLE_ROWS);
  const firstStickIndex = leadingRows.findIndex(({ cells }) => hasStickData(cells.join(" ")));
  const headerIndex = leadingRows
    .slice(0, firstStickIndex < 0 ? undefined : firstStickIndex)
    .findLastIndex(({ cells }) => isHeader(cells));
  if (headerIndex >= 0) return { startIndex: headerIndex, hasHeader: true };
  const startIndex = leadingRows.findIndex((row, index) => index === firstStickIndex || isDataRow(row));
  const previousCells = rows[startIndex - 1]?.cells ?? [];
  if (previousCells.length < 4) return { startIndex, hasHeader: false };
  // A preceding row as wide as a stick may be a malformed row or an unrecognized header.
  const isMalformedRow =
    previousCells.length === rows[startIndex].cells.length &&
    previousCells.filter((cell) => /^[-+.]?\d|^nan$/i.test(cell)).length >= 2;
  const hasHeader =
    !isMalformedRow &&
    previousCells.some(
      (cell) => typeof delimiter === "string" || (/^(.?[xy]|[xy].)$/i.test(cell) && !/^(my|by)$/i.test(cell)),
    );
  return { startIndex: isMalformedRow || hasHeader ? startIndex - 1 : startIndex, hasHeader };
}

const TOTAL_LABEL_PATTERN = /^((grand )?totals?|sum|合计|总计):?$/i;

/** Removes comments, and the labelled row of totals that ends many spreadsheets. */
function removeAnnotations(rows: Row[], report: ImportReport): Row[] {
  const isComment = ({ cells }: Row): boolean => /^(#|\/\/)( |$)/.test(cells[0]) && !isHeader(cells);
  const { en, zh } = formatList(rows.filter(isComment).map(({ line }) => line));
  if (en) report.notes.push(t(`These lines are comments: ${en}.`, `第 ${zh} 行是注释。`));
  const totalRow = rows.slice(-1).find(({ cells }) => TOTAL_LABEL_PATTERN.test(cells.find(Boolean) as string));
  if (totalRow)
    report.notes.push(
      t(`Line ${totalRow.line} is skipped as a row of totals.`, `第 ${totalRow.line} 行是汇总行，已跳过。`),
    );
  return rows.filter((row) => row !== totalRow && !isComment(row));
}

/**
 * Parses rows of x1 y1 x2 y2 and an optional value, from spreadsheet or programming-contest input. `columns` replaces
 * the header and the inferred roles.
 */
export function parseStickRows(
  text: string,
  lines: Line[],
  report: ImportReport,
  columns?: ColumnRole[],
): RawScenario[] {
  checkInputSize(lines);
  const table = parseDelimitedText(text, lines);
  table.rows = removeAnnotations(table.rows, report);
  const { startIndex, hasHeader } = findTableStart(table);
  if (startIndex < 0) {
    const firstLine = formatValue(lines[0].text.trim());
    throw createLineError(
      lines[0].number,
      `${firstLine} does not begin a table of sticks. ${READABLE_FORMATS.en}`,
      `${firstLine} 不是棍数据表的开头。${READABLE_FORMATS.zh}`,
    );
  }
  report.format = "sticks";
  addTitleNote(
    report,
    table.rows.slice(0, startIndex).map(({ line }) => line),
  );
  const startRow = table.rows[startIndex];
  const bodyRows = table.rows.slice(hasHeader ? startIndex + 1 : startIndex);
  if (bodyRows.length === 0)
    throw createLineError(startRow.line, "there are no sticks under the header.", "表头下面没有任何棍。");
  const cases = !hasHeader && isCountRow(startRow) ? splitContestCases(bodyRows) : [bodyRows];

  const getIndent = ({ line }: Row): number => lines.find(({ number }) => number === line)?.text.search(/[^ ]/) ?? 0;
  const isIndented = hasHeader && typeof table.delimiter !== "string" && getIndent(startRow) > getIndent(bodyRows[0]);
  const header = hasHeader ? normalizeHeader(startRow.cells, bodyRows, isIndented, columns) : undefined;

  return cases.map((rows) => {
    if (rows.length === 0) return { game: "sticks", sticks: [] };
    const roles = columns ?? (header ? getHeaderRoles(header) : inferRoles(rows));
    if (!report.table) {
      report.table = { header, rows: rows.slice(0, PREVIEW_ROW_COUNT).map(({ cells }) => cells), columns: roles };
      report.notes.push(...describeUnusedColumns(roles, rows, header));
      if (!columns && !header && roles.includes("value")) report.notes.push(VALUE_COLUMN_NOTE);
    }
    const violation = validateRoles(roles);
    if (violation && columns)
      throw new ValidationError(`The list of columns ${violation.en}`, `列的设置${violation.zh}`);
    if (violation) throw createLineError(startRow.line, `the header ${violation.en}`, `表头${violation.zh}`);
    return parsePile(table, rows, roles, hasHeader);
  });
}
