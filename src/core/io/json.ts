import { checkNumberCount, ValidationError } from "../errors.ts";
import { FIELDS, type RawScenario } from "../scenario/schema.ts";
import { formatCount, formatList, formatValue, type Text, t } from "../text/text.ts";
import { formatTabSeparated } from "./delimited-text.ts";
import { type ColumnRole, createLineError, READABLE_FORMATS } from "./import-result.ts";
import { findJsonErrorPosition } from "./json-syntax.ts";
import { getHeaderRoles } from "./stick-columns.ts";

/** Scenario records, or an array converted to one line of `text` per element. */
type JsonContent = { records: unknown[] } | { text: string; columns?: ColumnRole[] };

/** A syntax error names its line, counted from `firstLine`. */
export function parseJson(text: string, firstLine = 1): unknown {
  checkNumberCount(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    throw createLineError(
      firstLine - 1 + findJsonErrorPosition(text).line,
      `This is not valid JSON (${message}).`,
      `这不是合法的 JSON（${message}）。`,
    );
  }
}

const isRecord = (value: unknown): value is RawScenario =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isScenarioRecord = (value: unknown): boolean =>
  isRecord(value) &&
  Object.keys(value).some((key) => key === "game" || Object.values(FIELDS).some((table) => Object.hasOwn(table, key)));
const isScalarRow = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every((cell) => typeof cell !== "object" || cell === null);
const isPointPair = (value: unknown): value is unknown[][] =>
  Array.isArray(value) && value.length === 2 && value.every((point) => isScalarRow(point) && point.length === 2);

/** Rows of four numbers that cannot be a matrix of 0 and 1. They need no text parser, which is three times slower. */
export const isCoordinateRows = (value: unknown): value is number[][] =>
  Array.isArray(value) &&
  value.every((row) => Array.isArray(row) && row.length === 4 && row.every((cell) => typeof cell === "number")) &&
  value.some((row: number[]) => row.some((cell) => cell !== 0 && cell !== 1));

function describeJson(value: unknown): Text {
  if (isRecord(value)) {
    if (
      typeof value.type === "string" &&
      ["features", "geometry", "geometries", "coordinates"].some((key) => key in value)
    )
      return t("GeoJSON", " GeoJSON");
    const keys = formatList(Object.keys(value).map(formatValue));
    return keys.en
      ? t(`a JSON object with the keys ${keys.en}`, `带有 ${keys.zh} 键的 JSON 对象`)
      : t("an empty JSON object", "空的 JSON 对象");
  }
  if (!Array.isArray(value)) return t(`the JSON value ${formatValue(value)}`, ` JSON 值 ${formatValue(value)}`);
  return value.length > 0 && value.every((element) => typeof element === "number")
    ? t(
        `a list of ${formatCount(value.length, "number")}, such as jump lengths or costs`,
        `由 ${value.length} 个数组成的列表，例如跳跃长度或花费`,
      )
    : t(`a JSON array of ${formatCount(value.length, "element")}`, `含 ${value.length} 个元素的 JSON 数组`);
}

export function extractJsonContent(value: unknown): JsonContent {
  const elements: unknown[] = Array.isArray(value) ? value : [value];
  if (Array.isArray(value) && value.length > 0) {
    if (value.every(isScalarRow)) return { text: formatTabSeparated(value) };
    if (value.every(isPointPair))
      return { text: formatTabSeparated(value.map((pair) => pair.flat())), columns: ["x1", "y1", "x2", "y2"] };
    if (value.every((element) => typeof element === "string")) return { text: value.join("\n") };
    if (value.every(isRecord)) {
      const keys = [...new Set(value.flatMap(Object.keys))];
      const columns = getHeaderRoles(keys);
      if (columns.includes("x1"))
        return { text: formatTabSeparated(value.map((record) => keys.map((key) => record[key]))), columns };
    }
  }
  if (elements.some(isScenarioRecord)) return { records: elements };
  const { en, zh } = describeJson(value);
  throw new ValidationError(`This seems to be ${en}. ${READABLE_FORMATS.en}`, `这似乎是${zh}。${READABLE_FORMATS.zh}`);
}
