import type { RawScenario } from "../scenario/schema.ts";
import { t } from "../text/text.ts";
import { buildCourt, type Legend } from "./court-grid.ts";
import { createLineError, type ImportReport, type Line } from "./import-result.ts";

// The .map format of the Moving AI pathfinding benchmarks.

const LEGEND: Legend = {
  open: ".GS",
  blocked: "@OTW",
  stone: "",
  start: "",
  finish: "",
  help: t("A map has . G S for open and @ O T W for blocked.", "地图中 . G S 表示空地，@ O T W 表示障碍格。"),
};
const HEADER_LINE_COUNT = 4;

export const isOctileMap = (lines: Line[]): boolean => /^\s*type\s+octile\s*$/i.test(lines[0].text);

export function parseOctileMap(lines: Line[], report: ImportReport): RawScenario[] {
  const normalizedLines = lines.map(({ number, text }) => ({ number, text: text.trim().toUpperCase() }));
  const header = normalizedLines
    .slice(0, HEADER_LINE_COUNT)
    .map(({ text }) => text)
    .join(" ");
  const rows = normalizedLines.slice(HEADER_LINE_COUNT);
  const [height, width] = [/HEIGHT\s+(\d+)/, /WIDTH\s+(\d+)/].map((pattern) => Number(pattern.exec(header)?.[1]));
  if (!header.endsWith(" MAP") || !height || !width) {
    throw createLineError(
      lines[0].number,
      'expected the lines "height N", "width N" and "map" after this one.',
      '这一行之后应有 "height N"、"width N" 和 "map" 三行。',
    );
  }
  const actualWidth = rows[0]?.text.length ?? 0;
  if (rows.length !== height || actualWidth !== width) {
    throw createLineError(
      lines[1].number,
      `the header gives ${height} × ${width} cells, but the map has ${rows.length} × ${actualWidth}.`,
      `文件头声明 ${height} × ${width} 格，实际是 ${rows.length} × ${actualWidth} 格。`,
    );
  }
  return [buildCourt(rows, LEGEND, report)];
}
