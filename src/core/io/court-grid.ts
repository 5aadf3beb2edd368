import { getShapeKeys } from "../hopscotch/edits.ts";
import { LIMITS } from "../limits.ts";
import type { RawScenario } from "../scenario/schema.ts";
import { formatNumber, formatValue, type Text, t } from "../text/text.ts";
import { createLineError, type ImportReport, type Line } from "./import-result.ts";

// Converts rows of one symbol per cell to a court, for every court format.

/** The symbols of each kind of cell. */
export interface Legend {
  open: string;
  blocked: string;
  stone: string;
  start: string;
  finish: string;
  /** Lists the symbols, for error messages. */
  help: Text;
}

type CellKind = Exclude<keyof Legend, "help">;
const CELL_KINDS = ["open", "blocked", "stone", "start", "finish"] as const;

export function checkCourtSize(line: number, cellCount: number): void {
  if (cellCount <= LIMITS.cells + 2) return;
  throw createLineError(
    line,
    `this court is past the limit of ${formatNumber(LIMITS.cells)} cells. Draw a smaller one.`,
    `场地超过了 ${formatNumber(LIMITS.cells)} 格的上限，请缩小。`,
  );
}

export function addNoteOnce({ notes }: ImportReport, note: Text): void {
  if (!notes.some(({ en }) => en === note.en)) notes.push(note);
}

export function buildCourt(rows: Line[], legend: Legend, report: ImportReport): RawScenario {
  const cols = rows[0].text.length;
  checkCourtSize(rows[0].number, rows.length * cols);
  const kindBySymbol = new Map(
    CELL_KINDS.flatMap((kind) => [...legend[kind]].map((symbol) => [symbol, kind] as const)),
  );
  const cells: Record<CellKind, number[]> = { open: [], blocked: [], stone: [], start: [], finish: [] };
  rows.forEach(({ number, text }, row) => {
    let col = 0;
    for (const symbol of text) {
      const kind = kindBySymbol.get(symbol);
      if (!kind) {
        throw createLineError(
          number,
          `${formatValue(symbol)} in column ${col + 1} is not a cell. ${legend.help.en}`,
          `第 ${col + 1} 列的 ${formatValue(symbol)} 不是格子。${legend.help.zh}`,
        );
      }
      if (cells[kind].push(row * cols + col++) > 1 && (kind === "start" || kind === "finish")) {
        throw createLineError(
          number,
          `${formatValue(symbol)} is a second ${kind}; a court has one.`,
          `${formatValue(symbol)} 是第二个${kind === "start" ? "起点" : "终点"}，而场地只能有一个。`,
        );
      }
    }
    if (col !== cols) {
      throw createLineError(
        number,
        `this row has ${col} cells, but the first has ${cols}.`,
        `这一行有 ${col} 格，而第一行有 ${cols} 格。`,
      );
    }
  });

  const lastCell = rows.length * cols - 1;
  const start = cells.start[0] ?? (cells.blocked[0] === 0 ? cells.open[0] : undefined) ?? 0;
  const finish = cells.finish[0] ?? (cells.blocked.at(-1) === lastCell ? cells.open.at(-1) : undefined) ?? lastCell;
  if (cells.start.length === 0 && start !== 0)
    addNoteOnce(
      report,
      t("The first cell is blocked, so Start is the first open cell.", "第一格是障碍格，因此起点取第一个空地。"),
    );
  if (cells.finish.length === 0 && finish !== lastCell)
    addNoteOnce(
      report,
      t("The last cell is blocked, so Finish is the last open cell.", "最后一格是障碍格，因此终点取最后一个空地。"),
    );
  return {
    game: "hopscotch",
    ...getShapeKeys(rows.length, cols, start, finish),
    blocked: cells.blocked,
    stones: cells.stone,
  };
}
