import type { RawScenario } from "../scenario/schema.ts";
import { formatValue, t } from "../text/text.ts";
import { addNoteOnce, buildCourt, type Legend } from "./court-grid.ts";
import { CELL_DELIMITER_PATTERN, hasOpenSymbol, isPlainRow, removePadding, splitCourtRows } from "./court-rows.ts";
import { hasStickData } from "./delimited-text.ts";
import { addTitleNote, createLineError, type ImportReport, type Line } from "./import-result.ts";

/** A court uses one of these. In a court with `#`, an `X` or a `*` is more likely to be a goal or a path. */
const BLOCKED_SYMBOLS = ["#", "█", "X", "*", "1"];
const SYMBOL_HELP = t(
  "Use . for open, # for blocked, o for a stone, S and F.",
  "请用 . 表示空地，# 表示障碍格，o 表示石子，S 和 F 表示起点和终点。",
);
const SAMPLE_LENGTH = 200;

/** Consecutive rows, and the line of contest input that gives their size. */
interface Block {
  rows: Line[];
  sizeLine?: Line;
}

/** Tolerates invalid characters, so that a malformed row is reported instead of skipped as a title. */
function isDrawnRow({ text }: Line): boolean {
  if (isPlainRow(text)) return true;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const symbols = removePadding(sample);
  if (2 * symbols.replace(/[^.#OSF]/g, "").length > symbols.length) return !/\d\.\d/.test(symbols);
  return /^[.#█X*OSFABEG]+$/.test(symbols) && !/[a-z][abeg]|[abeg][a-z]/i.test(sample);
}

const isSizeLine = ({ text }: Line): boolean => /^\s*\d+([\s,;x×]+\d+)?[\s,;]*$/.test(text);

/** A line such as `Case 2:`, which may directly follow the previous court. */
const isCaseTitle = ({ text }: Line): boolean => /^\s*(\p{L}{3,} #?|第 ?)\d/u.test(text);

/** Whether `line`, which is above the row `next`, is a row with invalid symbols, and not a title. */
function isMalformedRow({ text }: Line, next: Line): boolean {
  const symbols = removePadding(text);
  const isWord = /\p{Script=Han}/u.test(symbols) || new Set(symbols.match(/\p{L}/gu)).size >= 3;
  const isSameShape =
    symbols.length === removePadding(next.text).length && text.trim().length === next.text.trim().length;
  const [cells, nextCells] = [text, next.text].map((row) =>
    row.trim().split(CELL_DELIMITER_PATTERN.test(next.text) ? CELL_DELIMITER_PATTERN : / +/),
  );
  const symbolCount = cells.filter((cell) => /^[.#01OSFX]$/.test(removePadding(cell))).length;
  if (cells.length === nextCells.length && 2 * symbolCount > cells.length) return true;
  return hasStickData(text) || (isSameShape && (!isWord || /^\S*[.#]\S*$/.test(text.trim())));
}

export function isDrawnCourt(lines: Line[]): boolean {
  const lastLines: Line[] = [];
  for (let index = lines.length - 1; index >= 0 && lastLines.length < 3; index--)
    if (removePadding(lines[index].text.slice(0, SAMPLE_LENGTH))) lastLines.push(lines[index]);
  return (
    lastLines.some(isDrawnRow) &&
    !lastLines.some(({ text }) => /\d[\s,;]+-?[\d.]+[\s,;]+-?\d/.test(text.slice(0, 2000)))
  );
}

/** Splits at blank lines, titles and size lines. */
function splitBlocks(lines: Line[], isRow: (line: Line) => boolean, report: ImportReport): Block[] {
  const keepsEmptyRows = !hasOpenSymbol(lines.filter(isRow));
  const blocks: Block[] = [];
  const titleLineNumbers: number[] = [];
  let sizeLine: Line | undefined;
  let emptyRows: Line[] = [];
  lines.forEach((line, index) => {
    const rows = blocks.at(-1)?.rows ?? [];
    const isAdjacent = rows.at(-1)?.number === line.number - 1 - emptyRows.length;
    if (removePadding(line.text) === "") {
      // In a spreadsheet, an empty row between two rows is a row of open cells.
      if (keepsEmptyRows && CELL_DELIMITER_PATTERN.test(line.text)) emptyRows.push(line);
      return;
    }
    const next = lines[index + 1];
    if (!isRow(line) && isSizeLine(line)) {
      // Of two size lines in a row, the first is the number of cases.
      if (sizeLine) titleLineNumbers.push(sizeLine.number);
      sizeLine = line;
    } else if (
      isRow(line) ||
      (isAdjacent && !(next && isCaseTitle(line))) ||
      (next ? isMalformedRow(line, next) : hasStickData(line.text))
    ) {
      if (isAdjacent) for (const row of [...emptyRows, line]) rows.push(row);
      else blocks.push({ rows: [line], sizeLine });
      sizeLine = undefined;
    } else titleLineNumbers.push(line.number);
    emptyRows = [];
  });
  if (sizeLine && /[1-9]/.test(sizeLine.text)) blocks.push({ rows: [], sizeLine });
  addTitleNote(report, titleLineNumbers);
  return blocks;
}

/** A block of one row is part of a court with stray blank lines, unless the blocks cannot be one court. */
function isOneCourt(blocks: Block[]): boolean {
  const countBlocks = (pattern: RegExp): number =>
    blocks.filter(({ rows }) => rows.some(({ text }) => pattern.test(text))).length;
  const widths = new Set(blocks.map(({ rows }) => removePadding(rows[0]?.text ?? "").length));
  return (
    blocks.some(({ rows }) => rows.length === 1) &&
    blocks.slice(1).every(({ sizeLine }) => !sizeLine) &&
    widths.size === 1 &&
    countBlocks(/[SA]/i) <= 1 &&
    countBlocks(/[FBEG]/i) <= 1
  );
}

/** `sizeLine` has rows and columns in either order, or one of them, or the number of courts. */
function checkDeclaredSize(sizeLine: Line, rows: Line[], courtCount: number): void {
  const [first, second] = (sizeLine.text.match(/\d+/g) as string[]).map(Number);
  const [height, width] = [rows.length, rows[0]?.text.length ?? 0];
  const isMatch =
    second === undefined
      ? [height, width, courtCount].includes(first)
      : (first === height && second === width) || (first === width && second === height);
  if (isMatch && height > 0) return;
  const size = formatValue(sizeLine.text.trim());
  throw createLineError(
    sizeLine.number,
    `the size is ${size}, but the court under it has ${height} × ${width} cells.`,
    `声明的大小是 ${size}，但下面的场地是 ${height} × ${width} 格。`,
  );
}

function createLegend(rows: Line[], report: ImportReport): Legend {
  const blocked = BLOCKED_SYMBOLS.find((symbol) => rows.some(({ text }) => text.includes(symbol))) ?? "#";
  if (blocked !== "#") addNoteOnce(report, t(`"${blocked}" is read as blocked.`, `"${blocked}" 被当作障碍格。`));
  // Beside `#` and `.`, a 0 is more likely to be a mistyped stone.
  const isBinary = !rows.some(({ text }) => /[.#]/.test(text));
  return { open: isBinary ? ". 0" : ". ", blocked, stone: "O", start: "SA", finish: "FBEG", help: SYMBOL_HELP };
}

/** Parses courts drawn with one symbol per cell. `isRow` distinguishes their rows from titles. */
export function parseAsciiCourts(lines: Line[], report: ImportReport, isRow = isDrawnRow): RawScenario[] {
  let blocks = splitBlocks(lines, isRow, report);
  if (blocks.length === 0) {
    const firstLine = formatValue(lines[0].text.trim());
    throw createLineError(
      lines[0].number,
      `${firstLine} does not begin a court. ${SYMBOL_HELP.en}`,
      `${firstLine} 不是场地图的开头。${SYMBOL_HELP.zh}`,
    );
  }
  if (blocks.length > 1 && isOneCourt(blocks)) {
    blocks = [{ rows: blocks.flatMap(({ rows }) => rows), sizeLine: blocks[0].sizeLine }];
    report.notes.push(
      t("The rows between the blank lines are read as one court.", "被空行隔开的各行被当作同一个场地。"),
    );
  } else if (blocks.length > 1)
    report.notes.push(
      t(`This is read as ${blocks.length} separate courts.`, `内容被当作 ${blocks.length} 个独立的场地。`),
    );
  return blocks.map((block) => {
    const rows = block.rows.length > 0 ? splitCourtRows(block.rows) : [];
    if (block.sizeLine) checkDeclaredSize(block.sizeLine, rows, blocks.length);
    return buildCourt(rows, createLegend(rows, report), report);
  });
}
