import type { RawScenario } from "../scenario/schema.ts";
import { t } from "../text/text.ts";
import { generateInteger, listDeletions, pickItem } from "./arbitrary.ts";
import { assertJumps, CELL_NOUN, createFreeJumps, getCourtInstance, solveWays } from "./courts.ts";
import { type Problem, printLines } from "./problem.ts";
import { solveBothDirections } from "./reference-tables.ts";
import { formatOrdinal, parseTokens, type TokenReader } from "./token-reader.ts";

const MAX_SIDE = 1_000;
const REDUCED_SIDE = 600;
/** The judge's bound, which generated and shrunk inputs respect. */
const MIN_GENERATED_SIDE = 2;
const JUMPS = createFreeJumps(1);

function readRows(reader: TokenReader): string[] {
  const rowCount = reader.readInteger("h", 1, MAX_SIDE);
  const colCount = reader.readInteger("w", 1, MAX_SIDE);
  return Array.from({ length: rowCount }, (_, index) => {
    let row = reader.readToken();
    while (row.length < colCount && reader.hasToken(true)) row += reader.readToken();
    if (row.length !== colCount || /[^.#]/.test(row)) {
      const { en, zh } = formatOrdinal(t("row", "行网格"), index, rowCount);
      const expected = t(`${en}, ${colCount} of "." and "#"`, `${zh}（${colCount} 个 "." 或 "#"）`);
      throw reader.createError(expected, { actual: row });
    }
    if ((index === 0 && row.startsWith("#")) || (index === rowCount - 1 && row.endsWith("#")))
      throw reader.createError(t('"." in the first and the last cell', '"."（第一格和最后一格）'), { actual: "#" });
    return row;
  });
}

function toScenario(rows: string[]): RawScenario {
  const cells = rows.join("");
  const blocked: number[] = [];
  for (let cell = cells.indexOf("#"); cell >= 0; cell = cells.indexOf("#", cell + 1)) blocked.push(cell);
  return { game: "hopscotch", rows: rows.length, cols: rows[0].length, blocked, jumps: JUMPS, algo: "ways" };
}

/** The first and the last cell are always open. */
function createRows(rowCount: number, colCount: number, isWall: (row: number, col: number) => boolean): string[] {
  const isCorner = (row: number, col: number): boolean => row + col === 0 || row + col === rowCount + colCount - 2;
  return Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: colCount }, (_, col) => (!isCorner(row, col) && isWall(row, col) ? "#" : ".")).join(""),
  );
}

export const problem: Problem<string[]> = {
  statement: t(
    "Walk from the top left cell of a grid to the bottom right, one cell right or down at a time, never entering a wall. Count the ways.",
    "从网格的左上角走到右下角，每次向右或向下走一格，不能进入障碍格。求有多少种走法。",
  ),
  inputFormat: t(
    "h w, then h rows of w characters: . is open and # is a wall. Both corners are open. h, w ≤ 1,000.",
    "第一行是 h w，随后 h 行，每行 w 个字符：. 是空地，# 是障碍格。起点和终点是空地。h, w ≤ 1,000。",
  ),
  outputFormat: t("The number of ways, modulo 1,000,000,007.", "走法数，对 1,000,000,007 取模。"),
  sample: "4 6\n....#.\n.#....\n...#..\n#.....\n",

  parse: (text) => parseTokens(text, readRows),
  print: (rows) => printLines([`${rows.length} ${rows[0].length}`, ...rows]),
  solve: (rows) => solveWays(toScenario(rows)),
  solveTables(rows) {
    const reversed = rows.map((row) => [...row].reverse().join("")).reverse();
    return solveBothDirections("ways", toScenario(rows), toScenario(reversed));
  },

  toScenarios: (rows) => [toScenario(rows)],
  fromScenario(scenario) {
    const court = getCourtInstance(scenario, ["rows", "closedCells"], true);
    assertJumps(court, JUMPS);
    const walls = new Set(court.closedCells);
    return createRows(court.rows, court.cols, (row, col) => walls.has(row * court.cols + col));
  },

  sizeUnit: CELL_NOUN,
  getSize: (rows) => rows.length * rows[0].length,
  maxSize: MAX_SIDE,
  reducedSize: REDUCED_SIDE,
  generate(random, size) {
    const side = Math.max(MIN_GENERATED_SIDE, size);
    const otherSide = size >= REDUCED_SIDE ? side : generateInteger(random, MIN_GENERATED_SIDE, side);
    const [rowCount, colCount] = random() < 0.5 ? [side, otherSide] : [otherSide, side];
    const wallProbability = pickItem(random, size <= 10 ? [0, 0.1, 0.3] : [0.01, 0.05]);
    return createRows(rowCount, colCount, () => random() < wallProbability);
  },
  *shrink(rows) {
    const [rowCount, colCount] = [rows.length, rows[0].length];
    const isWall = (row: number, col: number): boolean => rows[row][col] === "#";
    for (const [start, count] of listDeletions(rowCount, MIN_GENERATED_SIDE))
      yield createRows(rowCount - count, colCount, (row, col) => isWall(row < start ? row : row + count, col));
    for (const [start, count] of listDeletions(colCount, MIN_GENERATED_SIDE))
      yield createRows(rowCount, colCount - count, (row, col) => isWall(row, col < start ? col : col + count));
    for (const [rowIndex, row] of rows.entries()) {
      for (const { index } of row.matchAll(/#/g))
        yield rows.with(rowIndex, `${row.slice(0, index)}.${row.slice(index + 1)}`);
    }
  },
};
