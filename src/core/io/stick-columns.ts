import { formatList, formatValue, type Text, t } from "../text/text.ts";
import { isNumberLike, type Row } from "./delimited-text.ts";
import { AmbiguityError, type ColumnRole, type ImportChoice, isParsedRole } from "./import-result.ts";

// Assigns a role to each column of a table of sticks.

export const COORDINATE_ROLES: ColumnRole[] = ["x1", "y1", "x2", "y2"];
const VALUE_COLUMN_PATTERN = /^(values?|scores?|points?|worth|分值|分数)$/;
const ZERO_BASED_NAMES = ["x0", "y0", "x1", "y1"];

/** "X 1", "x_1 (cm)" and "start x" all normalize to "x1". */
function normalizeColumnName(cell: string): string {
  const name = cell
    .toLowerCase()
    .replace(/[([].*/, "")
    .replace(/[^\p{L}\d]/gu, "");
  const endpointSuffix = /start|from|起点/.test(name) ? "1" : /end|to|终点/.test(name) ? "2" : "";
  const axis = name.replace(/start|from|起点|end|to|终点/, "");
  return VALUE_COLUMN_PATTERN.test(name)
    ? "value"
    : endpointSuffix && /^[xy]$/.test(axis)
      ? axis + endpointSuffix
      : name;
}

export function getHeaderRoles(cells: string[]): ColumnRole[] {
  const names = cells.map(normalizeColumnName);
  const isZeroBased = names.includes("x0") && !names.includes("x2");
  const coordinateNames: string[] = isZeroBased ? ZERO_BASED_NAMES : COORDINATE_ROLES;
  return names.map((name) =>
    name === "value" || name === "id" ? name : (COORDINATE_ROLES[coordinateNames.indexOf(name)] ?? "skip"),
  );
}

export const isHeader = (cells: string[]): boolean =>
  getHeaderRoles(cells).filter((role) => COORDINATE_ROLES.includes(role)).length >= 2;

/** Describes a missing or repeated role, as the predicate of a sentence. */
export function validateRoles(roles: ColumnRole[]): Text | undefined {
  const missingRole = COORDINATE_ROLES.find((role) => !roles.includes(role));
  if (missingRole)
    return t(
      `has no column ${missingRole}; it needs x1, y1, x2 and y2.`,
      `缺少 ${missingRole} 列；需要 x1、y1、x2、y2。`,
    );
  const repeatedRole = roles.find((role, index) => isParsedRole(role) && roles.indexOf(role) < index);
  return repeatedRole && t(`has ${repeatedRole} twice.`, `中 ${repeatedRole} 出现了两次。`);
}

/** Names, or the markers of a list, such as `1.` and `1)`. */
function isLabelColumn(rows: Row[], column: number): boolean {
  const isLabel = ({ cells }: Row): boolean => {
    const cell = cells[column] ?? "";
    // NumPy prints every whole number with a trailing point.
    if (/^\d+[.):]$/.test(cell)) return column === 0 && !cells.slice(1).some((other) => /^-?\d+\.$/.test(other));
    return !/^[+-]?[.,]?\d|^nan$/i.test(cell);
  };
  return rows.every(isLabel) && rows.some(({ cells }) => cells[column]);
}

/** Whole numbers that count up, with few gaps, or that are distinct and larger than the three numbers after them. */
function isIdColumn(rows: Row[], column: number): boolean {
  if (rows.length < 2 || !rows.every(({ cells }) => /^\d+$/.test(cells[column]))) return false;
  const ids = rows.map(({ cells }) => Number(cells[column]));
  // A gap is a deleted row. With a first number of 0 or only two rows, coordinates are more likely.
  const maxGapCount = ids[0] > 0 && ids.length > 2 ? ids.length : 0;
  const isIncreasing = ids.every((id, index) => index === 0 || id > ids[index - 1]);
  if (isIncreasing && ids[ids.length - 1] - ids[0] < ids.length + maxGapCount) return true;
  const minId = ids.reduce((min, id) => Math.min(min, id));
  const isBelowIds = (cell: string): boolean => Math.abs(Number.parseFloat(cell)) < minId;
  return (
    rows.every(({ cells }) => cells.slice(column + 1, column + 4).every(isBelowIds)) && new Set(ids).size === ids.length
  );
}

const isValueColumn = (rows: Row[], column: number): boolean =>
  rows.every(({ cells }) => /^\d+([.,]0+)?$/.test(cells[column]));

function createAmbiguityError(idFirst: ColumnRole[], valueLast: ColumnRole[]): AmbiguityError {
  const createChoice = (label: Text, columns: ColumnRole[]): ImportChoice => ({ label, options: { columns } });
  return new AmbiguityError(
    createChoice(t("an id first", "第一列是编号"), idFirst),
    createChoice(t("a value last", "最后一列是分值"), valueLast),
  );
}

/** Infers the roles of a table without a header from the width of its first row and the contents of its columns. */
export function inferRoles(rows: Row[]): ColumnRole[] {
  const { cells } = rows[0];
  const numericColumns = [...cells.keys()].filter((column) => !isLabelColumn(rows, column));
  const assignRoles = (roles: ColumnRole[]): ColumnRole[] =>
    cells.map((_, column) => roles[numericColumns.indexOf(column)] ?? (column === 0 ? "id" : "skip"));
  const idFirst: ColumnRole[] = ["id", ...COORDINATE_ROLES, "value"];
  const valueLast: ColumnRole[] = [...COORDINATE_ROLES, "value"];
  const hasIds = isIdColumn(rows, numericColumns[0]);
  if (hasIds && numericColumns.length === 5 && isValueColumn(rows, numericColumns[4]))
    throw createAmbiguityError(assignRoles(idFirst), assignRoles(valueLast));
  if (hasIds && [5, 6].includes(numericColumns.length)) return assignRoles(idFirst);
  return [4, 5].includes(numericColumns.length) ? assignRoles(valueLast) : COORDINATE_ROLES;
}

/**
 * Returns `header` with one cell per column of `rows`. Plotting tools write the header as a comment, and pandas and R
 * print no name above the index; pandas indents the header instead (`isIndented`).
 */
export function normalizeHeader(header: string[], rows: Row[], isIndented: boolean, columns?: ColumnRole[]): string[] {
  if (/^(#|%|\/\/)$/.test(header[0]) && rows[0].cells.length < header.length) return header.slice(1);
  if (!rows.every(({ cells }) => cells.length === header.length + 1)) return header;
  if (isIndented || isLabelColumn(rows, 0)) return ["", ...header];
  if (columns) return isParsedRole(columns[0]) ? header : ["", ...header];
  if (!isIdColumn(rows, 0)) return header;
  const roles = getHeaderRoles(header);
  const isValueLast = !roles.includes("value") && isValueColumn(rows, header.length);
  if (isValueLast) throw createAmbiguityError(["id", ...roles], [...roles, "value"]);
  return rows.every(({ cells }) => isNumberLike(cells[header.length])) ? ["", ...header] : header;
}

/** Names each column that is not parsed, by its header or else by its 1-based number. */
export function describeUnusedColumns(roles: ColumnRole[], rows: Row[], header?: string[]): Text[] {
  const names = roles.flatMap((role, column) =>
    isParsedRole(role) || !rows.some(({ cells }) => cells[column])
      ? []
      : [header?.[column] ? formatValue(header[column]) : column + 1],
  );
  if (names.length === 0) return [];
  const { en, zh } = formatList(names);
  const english = names.length === 1 ? `Column ${en} is not used.` : `Columns ${en} are not used.`;
  return [t(english, `${typeof names[0] === "number" ? "第 " : ""}${zh} 列没有用到。`)];
}
