export const OPEN = 0;
export const BLOCKED = 1;
export const STONE = 2;
/** Sentinel cell index. */
export const NO_CELL = -1;

/** A jump in one direction. */
export interface Jump {
  length: number;
  energy: number;
  /** Signed offsets: rows down, columns right, and the resulting change in cell index. */
  rowOffset: number;
  colOffset: number;
  cellOffset: number;
}

export const TERRAIN_KEYS = ["costs", "heights"] as const;
export type TerrainKey = (typeof TERRAIN_KEYS)[number];
/** The maximum cost or height of a cell. */
export const MAX_TERRAIN_VALUE = 10_000;
/** Per cell: the energy to land on it, and its height. */
export type Terrain = Record<TerrainKey, Uint16Array>;

/** A grid in row-major order. A lane is a grid of one row. */
export interface Court {
  rows: number;
  cols: number;
  size: number;
  start: number;
  finish: number;
  /** OPEN, BLOCKED or STONE per cell. */
  cellTypes: Uint8Array;
  stones: readonly number[];
  /** Sorted by length, then by energy. */
  jumps: Jump[];
  /** Undefined if the board has neither `costs` nor `heights`. */
  terrain?: Terrain;
}

export const getClimb = ({ heights }: Terrain, from: number, to: number): number =>
  Math.abs(heights[to] - heights[from]);

/**
 * The energy of `jump` from `from` when it lands on `to`: its own energy + the cost of `to` + the height difference.
 * A stumble (`to` is NO_CELL) or a landing on `from` takes only its own energy.
 */
export function getJumpEnergy({ terrain }: Pick<Court, "terrain">, jump: Jump, from: number, to: number): number {
  if (terrain === undefined || to === NO_CELL || to === from) return jump.energy;
  return jump.energy + terrain.costs[to] + getClimb(terrain, from, to);
}

export function createJumps(
  rows: number,
  cols: number,
  jumpKinds: readonly (readonly number[])[],
  allowsBackward: boolean,
): Jump[] {
  const directions = [
    [0, 1],
    [1, 0],
    ...(allowsBackward
      ? [
          [0, -1],
          [-1, 0],
        ]
      : []),
  ];
  return jumpKinds
    .toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
    .flatMap(([length, energy]) =>
      directions.map(([y, x]) => ({
        length,
        energy,
        rowOffset: y * length,
        colOffset: x * length,
        cellOffset: (y * cols + x) * length,
      })),
    )
    .filter(({ rowOffset, colOffset }) => (rowOffset === 0 || rows > 1) && (colOffset === 0 || cols > 1));
}

/** The cell at the given offsets from `cell`, or NO_CELL if out of bounds. */
export function offsetCell({ rows, cols }: Court, cell: number, rowOffset: number, colOffset: number): number {
  const row = (cell / cols) | 0;
  const col = cell - row * cols + colOffset;
  return col >= 0 && col < cols && row + rowOffset >= 0 && row + rowOffset < rows
    ? cell + rowOffset * cols + colOffset
    : NO_CELL;
}

const filterOpenCell = ({ cellTypes }: Court, cell: number): number =>
  cell !== NO_CELL && cellTypes[cell] === OPEN ? cell : NO_CELL;

/** The cell that `jump` lands on, or NO_CELL unless it is in bounds and open. */
export function getLandingCell(court: Court, cell: number, jump: Jump): number {
  return filterOpenCell(court, offsetCell(court, cell, jump.rowOffset, jump.colOffset));
}

/** The lowest-energy jump between `from` and `to`, ignoring cell types. */
export const findJump = (court: Court, from: number, to: number): Jump | undefined =>
  court.jumps.find((jump) => to !== NO_CELL && offsetCell(court, from, jump.rowOffset, jump.colOffset) === to);

/** The energy of the lowest-energy jump from `from` to `to`, which must exist. */
export const getEnergyBetween = (court: Court, from: number, to: number): number =>
  getJumpEnergy(court, findJump(court, from, to) as Jump, from, to);

/** Bitmask of the stones orthogonally adjacent to `cell`; bit i is `court.stones[i]`. */
export function getAdjacentStoneMask(court: Court, cell: number): number {
  let mask = 0;
  for (const [rowOffset, colOffset] of [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ]) {
    const neighbor = offsetCell(court, cell, rowOffset, colOffset);
    if (neighbor !== NO_CELL && court.cellTypes[neighbor] === STONE) mask |= 1 << court.stones.indexOf(neighbor);
  }
  return mask;
}

/** Whether `cell` is open or its stone is in `stoneMask`, the collected stones. */
export const canLandOn = (court: Court, cell: number, stoneMask: number): boolean =>
  court.cellTypes[cell] === OPEN ||
  (stoneMask !== 0 && court.cellTypes[cell] === STONE && ((stoneMask >> court.stones.indexOf(cell)) & 1) === 1);

/** The landing cell of a jump made one cell shorter (`drift` = -1) or longer (1). NO_CELL means a stumble. */
export function applyDrift(court: Court, cell: number, { rowOffset, colOffset }: Jump, drift: number): number {
  return filterOpenCell(
    court,
    offsetCell(court, cell, rowOffset + drift * Math.sign(rowOffset), colOffset + drift * Math.sign(colOffset)),
  );
}
