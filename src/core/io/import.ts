import { createSizeLimitError, getErrorMessage, LimitError, ValidationError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { validateScenario } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { parseScenario, type RawScenario, type Scenario, withKeys } from "../scenario/schema.ts";
import { formatNumber, joinSentences, t } from "../text/text.ts";
import { isDrawnCourt, parseAsciiCourts } from "./ascii-court.ts";
import { hasBinaryRows, isBinaryCourt, parseBinaryCourts } from "./binary-court.ts";
import { createEncodingError } from "./decode.ts";
import { hasStickData } from "./delimited-text.ts";
import {
  AmbiguityError,
  addTitleNote,
  createLineError,
  type ImportOptions,
  type ImportReport,
  type ImportResult,
  type Line,
  LineError,
} from "./import-result.ts";
import { extractJsonContent, isCoordinateRows, parseJson } from "./json.ts";
import { findLinks, removeLinks } from "./links.ts";
import { isOctileMap, parseOctileMap } from "./octile-map.ts";
import { COORDINATE_ROLES } from "./stick-columns.ts";
import { PREVIEW_ROW_COUNT, parseStickRows } from "./stick-rows.ts";

// The entry point of import: selects the parser for a text, and validates what it returns.

/** A scenario that is parsed on demand, so that an error in it does not affect the others. */
interface Entry {
  parse(): Scenario | Promise<Scenario>;
  /** The line to name in a validation error. */
  line?: number;
}

const SAMPLE_LINE_COUNT = 30;
const MAZE_KEYS = { jumps: [[1, 1]], backward: true, algo: "bfs" };
const ARRAY_LINE_NOTE = t("Each element of the JSON array counts as one line.", "JSON 数组的每个元素算作一行。");

const createEntries = (records: unknown[]): Entry[] =>
  records.map((record) => ({ parse: () => parseScenario(record) }));

/** A line of tabs is kept, because it can be a row of empty cells. */
function getNonEmptyLines(text: string): Line[] {
  const lines: Line[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const newlineIndex = text.indexOf("\n", start);
    const end = newlineIndex < 0 ? text.length : newlineIndex;
    const line = text.slice(start, end);
    if (/[^ ]/.test(line) && lines.push({ number, text: line }) > LIMITS.lines) {
      throw new LimitError(
        `This is past the limit of ${formatNumber(LIMITS.lines)} lines. Split it into parts.`,
        `内容超过了 ${formatNumber(LIMITS.lines)} 行的上限，请拆分后再试。`,
      );
    }
    start = end + 1;
  }
  return lines;
}

function parseBoards(text: string, lines: Line[], options: ImportOptions, report: ImportReport): RawScenario[] {
  const format =
    options.format ??
    (!options.columns && (isOctileMap(lines) || isDrawnCourt(lines) || isBinaryCourt(lines)) ? "court" : "sticks");
  if (format === "sticks") return parseStickRows(text, lines, report, options.columns);
  report.format = "court";
  if (isOctileMap(lines)) return parseOctileMap(lines, report);
  return hasBinaryRows(lines) && !isDrawnCourt(lines)
    ? parseBinaryCourts(lines, report)
    : parseAsciiCourts(lines, report);
}

const isJsonLine = ({ text }: Line): boolean => /^\s*\{/.test(text);

/** JSON Lines, or links with any prose around them. A link in the title of a board does not count. */
function isRecordList(lines: Line[]): boolean {
  const sample = lines.slice(0, SAMPLE_LINE_COUNT);
  if (sample.some(({ text }) => /^\s*\{.*\}\s*$/.test(text))) return !/^\s*(\[|\{\s*$)/.test(lines[0].text);
  if (isJsonLine(lines[0]) || !sample.some(({ text }) => findLinks(text).length > 0)) return false;
  return !isDrawnCourt(lines) && !sample.some(({ text }) => hasStickData(removeLinks(text)));
}

function parseRecordList(lines: Line[], report: ImportReport): Entry[] {
  const titleLineNumbers: number[] = [];
  const isJsonLines = lines.some(isJsonLine);
  const entries = lines.flatMap(({ number, text }): Entry[] => {
    const line = lines.length > 1 ? number : undefined;
    const links = isJsonLine({ number, text }) ? [] : findLinks(text);
    if (links.length > 0) return links.map((link) => ({ parse: () => parseLink(link), line }));
    if (text.trim() === "") return [];
    // Only prose around links is skipped. A fragment of a link is an error.
    if (isJsonLines || /\w=/.test(text) || hasStickData(text))
      return [{ parse: () => parseScenario(parseJson(text, number)), line }];
    titleLineNumbers.push(number);
    return [];
  });
  addTitleNote(report, titleLineNumbers);
  return entries;
}

function parseJsonDocument(value: unknown, options: ImportOptions, report: ImportReport): Entry[] {
  if (options.format !== "court" && !options.columns && isCoordinateRows(value)) {
    report.table = { rows: value.slice(0, PREVIEW_ROW_COUNT).map((row) => row.map(String)), columns: COORDINATE_ROLES };
    return createEntries([{ game: "sticks", sticks: value }]);
  }
  const content = extractJsonContent(value);
  if ("records" in content) return createEntries(content.records);
  try {
    return parseLines(content.text, { ...options, columns: options.columns ?? content.columns }, report);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    const { en, zh } = joinSentences(error.text, ARRAY_LINE_NOTE);
    throw new ValidationError(en, zh);
  }
}

function parseLines(text: string, options: ImportOptions, report: ImportReport): Entry[] {
  if (text.trim() === "")
    throw new ValidationError("There is nothing to read: the text is empty.", "没有可读取的内容：文本是空的。");
  const lines = getNonEmptyLines(text);
  if (isRecordList(lines)) return parseRecordList(lines, report);
  return createEntries(parseBoards(text, lines, options, report));
}

function parseText(input: string, options: ImportOptions, report: ImportReport): Entry[] {
  if (input.length > LIMITS.bytes) throw createSizeLimitError();
  if (input.includes("\0")) throw createEncodingError();
  // Pasted text may include Markdown code fences. Blanking those lines preserves line numbers.
  const text = input
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w* *$/gm, "");
  if (!/^\s*[[{]/.test(text)) return parseLines(text, options, report);
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (error) {
    // JSON Lines, Markdown links, bracketed rows and NumPy's matrices also begin with a bracket.
    const isJson = /^\s*(\{|\[\s*([{"\]]|\[(?! *-?[\d.]+ +-?\d)|$)|\[ *\n)/.test(text);
    if (isJson && !isRecordList(getNonEmptyLines(text))) throw error;
    return parseLines(text, options, report);
  }
  return parseJsonDocument(value, options, report);
}

function createErrorResult(error: unknown, report: ImportReport, line?: number): ImportResult {
  const { en, zh } = getErrorMessage(error);
  return {
    ...report,
    error: line === undefined || error instanceof LineError ? t(en, zh) : createLineError(line, en, zh).text,
    choices: error instanceof AmbiguityError ? error.choices : undefined,
  };
}

function applyOptions(scenario: Scenario, { isMaze, algo }: ImportOptions): Scenario {
  const mazeKeys = isMaze && scenario.game === "hopscotch" ? MAZE_KEYS : {};
  return withKeys(scenario, algo === undefined ? mazeKeys : { ...mazeKeys, algo });
}

/** Yields one result per scenario in `text`, or one error if `text` as a whole is invalid or ambiguous. */
export async function* importScenarios(text: string, options: ImportOptions = {}): AsyncGenerator<ImportResult> {
  const report: ImportReport = { notes: [] };
  let entries: Entry[];
  try {
    entries = parseText(text, options, report);
  } catch (error) {
    yield createErrorResult(error, report);
    return;
  }
  for (const { parse, line } of entries) {
    try {
      yield { ...report, scenario: await validateScenario(applyOptions(await parse(), options)) };
    } catch (error) {
      yield createErrorResult(error, report, line);
    }
  }
}

const MAX_LISTED_SCENARIOS = 1000;

/** Collects up to MAX_LISTED_SCENARIOS results for selection, followed by an error result if `text` has more. */
export async function listImportResults(text: string, options?: ImportOptions): Promise<ImportResult[]> {
  const results: ImportResult[] = [];
  for await (const result of importScenarios(text, options)) {
    if (results.length === MAX_LISTED_SCENARIOS) {
      const limit = formatNumber(MAX_LISTED_SCENARIOS);
      return [
        ...results,
        {
          notes: [],
          error: t(
            `Only the first ${limit} scenarios are offered. Split the file for the rest.`,
            `只列出前 ${limit} 个场景，其余请拆分文件后再导入。`,
          ),
        },
      ];
    }
    results.push(result);
  }
  return results;
}
