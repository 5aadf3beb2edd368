import { type Edit, NO_ITEM } from "../contracts/board.ts";
import { ValidationError } from "../errors.ts";
import { BLOCKED, OPEN, STONE, type TerrainKey } from "./court.ts";
import type { CourtBoard } from "./scenario.ts";
import { type CourtScene, getCourtShape } from "./scene.ts";

type CourtEdit = Edit<CourtBoard> & { board: CourtBoard };

/** Does not validate: `buildCourtScene` rejects a blocked cell or a stone at Start or Finish. */
export function setCellTypes(
  { scenario: { board }, court }: CourtScene,
  cells: readonly number[],
  cellType: number,
): CourtEdit {
  const changedCells = new Set(cells.filter((cell) => court.cellTypes[cell] !== cellType));
  function updateList(list: number[], listCellType: number): number[] {
    if (listCellType === cellType) return insertSorted(list, changedCells);
    return [...changedCells].some((cell) => court.cellTypes[cell] === listCellType)
      ? list.filter((cell) => !changedCells.has(cell))
      : list;
  }
  return { board: { ...board, blocked: updateList(board.blocked, BLOCKED), stones: updateList(board.stones, STONE) } };
}

/** Preserves sort order, which keeps links readable. */
function insertSorted(list: number[], cells: Iterable<number>): number[] {
  const merged = list.slice();
  for (const cell of cells) merged.splice(merged.findLastIndex((other) => other < cell) + 1, 0, cell);
  return merged;
}

/** An all-zero layer is stored as the empty list, which keeps it out of links. */
export const normalizeTerrainLayer = (values: number[]): number[] => (values.some((value) => value > 0) ? values : []);

/** Sets the cost or the height of each of `cells` to `value`. */
export function setTerrain(
  { scenario: { board }, court }: CourtScene,
  key: TerrainKey,
  cells: Iterable<number>,
  value: number,
): CourtEdit {
  const values = board[key].length > 0 ? board[key].slice() : new Array<number>(court.size).fill(0);
  for (const cell of cells) values[cell] = value;
  return { board: { ...board, [key]: normalizeTerrainLayer(values) } };
}

/** The minimal scenario keys for a court: `cells` for a plain lane, with default `start` and `finish` omitted. */
export function getShapeKeys(rows: number, cols: number, start: number, finish: number): Partial<CourtBoard> {
  const endpoints = { start: start === 0 ? undefined : start, finish: finish === rows * cols - 1 ? undefined : finish };
  const isLane = rows === 1 && cols >= 2 && endpoints.start === undefined && endpoints.finish === undefined;
  return isLane
    ? { cells: cols - 2, rows: undefined, cols: undefined, ...endpoints }
    : { cells: undefined, rows, cols, ...endpoints };
}

/** Moves Start or Finish to `cell`, which becomes open. */
export function moveEndpoint(scene: CourtScene, endpoint: "start" | "finish", cell: number): CourtEdit {
  const { rows, cols } = scene.court;
  const [start, finish] = endpoint === "start" ? [cell, scene.court.finish] : [scene.court.start, cell];
  if (start === finish) throw new ValidationError("Start and Finish need different cells.", "起点和终点不能是同一格。");
  return {
    board: { ...setCellTypes(scene, [cell], OPEN).board, ...getShapeKeys(rows, cols, start, finish) },
  };
}

/** Cells within the new bounds keep their row, column, type and terrain. New cells have cost and height 0. */
export function resizeCourt({ court, scenario: { board } }: CourtScene, rows: number, cols: number): CourtEdit {
  const { size } = getCourtShape({ ...board, ...getShapeKeys(rows, cols, 0, rows * cols - 1) });
  function mapCell(cell: number): number {
    const [row, col] = [Math.floor(cell / court.cols), cell % court.cols];
    return row < rows && col < cols ? row * cols + col : NO_ITEM;
  }
  const [mappedStart, mappedFinish] = [court.start, court.finish].map(mapCell);
  const finish = court.finish === court.size - 1 || mappedFinish === NO_ITEM ? size - 1 : mappedFinish;
  const start = mappedStart !== NO_ITEM && mappedStart !== finish ? mappedStart : finish === 0 ? size - 1 : 0;
  const mapCells = (cells: number[]): number[] =>
    cells.map(mapCell).filter((cell) => cell !== NO_ITEM && cell !== start && cell !== finish);
  function mapTerrainLayer(values: number[]): number[] {
    const mappedValues = new Array<number>(values.length > 0 ? size : 0).fill(0);
    values.forEach((value, cell) => {
      if (mapCell(cell) !== NO_ITEM) mappedValues[mapCell(cell)] = value;
    });
    return normalizeTerrainLayer(mappedValues);
  }
  return {
    board: {
      ...board,
      ...getShapeKeys(rows, cols, start, finish),
      blocked: mapCells(board.blocked),
      stones: mapCells(board.stones),
      costs: mapTerrainLayer(board.costs),
      heights: mapTerrainLayer(board.heights),
    },
    mapItem: mapCell,
  };
}

function findInteriorCells({ court }: CourtScene, predicate: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < court.size; cell++)
    if (cell !== court.start && cell !== court.finish && predicate(cell)) cells.push(cell);
  return cells;
}

export function throwStone(scene: CourtScene, random: () => number): CourtEdit {
  const openCells = findInteriorCells(
    scene,
    (cell) => scene.court.cellTypes[cell] === OPEN && cell !== scene.manualPath.cell,
  );
  if (openCells.length === 0) throw new ValidationError("No open cell is left for a stone.", "没有空地可以放石子了。");
  return setCellTypes(scene, [openCells[Math.floor(random() * openCells.length)]], STONE);
}

/** Blocks each cell with probability `density`, except Start, Finish and stones. */
export const setRandomBlockedCells = (scene: CourtScene, density: number, random: () => number): CourtEdit => ({
  board: {
    ...scene.scenario.board,
    blocked: findInteriorCells(scene, (cell) => random() < density && scene.court.cellTypes[cell] !== STONE),
  },
});
