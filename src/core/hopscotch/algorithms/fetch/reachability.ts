import { type Court, canLandOn, getAdjacentStoneMask, NO_CELL, offsetCell, STONE } from "../../court.ts";

/** The subgraph of a court that is reachable from the start cell. */
export interface Reachability {
  /** Landing cell at `cell * court.jumps.length + jumpIndex`, or `NO_CELL` if the jump cannot land. */
  targets: Int32Array;
  /** Per cell, the mask of stones picked up there, and the mask of the stone required to land there. */
  pickupMask: Int32Array;
  requiredMask: Int32Array;
  isReachable: Uint8Array;
  /** Mask of all stones that are held initially or can be collected. */
  collectibleMask: number;
}

/** Flood fill. Jumps are reversible and opened cells stay open, so a single path can visit every cell found. */
export function computeReachability(court: Court, start: number, initialMask: number): Reachability {
  const { size, jumps, stones } = court;
  const targets = new Int32Array(size * jumps.length).fill(NO_CELL);
  const pickupMask = new Int32Array(size);
  const requiredMask = new Int32Array(size);
  const isReachable = new Uint8Array(size);
  const cells = [start];
  /** Stone cells within jump range, retried whenever a stone is picked up. */
  const pendingStoneCells = new Set<number>();
  let collectibleMask = initialMask;

  function visitCell(cell: number): void {
    if (cell === NO_CELL || isReachable[cell]) return;
    if (canLandOn(court, cell, collectibleMask)) {
      isReachable[cell] = 1;
      cells.push(cell);
    } else if (court.cellTypes[cell] === STONE) pendingStoneCells.add(cell);
  }

  isReachable[start] = 1;
  for (const cell of cells) {
    pickupMask[cell] = getAdjacentStoneMask(court, cell);
    collectibleMask |= pickupMask[cell];
    if (pickupMask[cell] !== 0) for (const stone of pendingStoneCells) visitCell(stone);
    for (const { rowOffset, colOffset } of jumps) visitCell(offsetCell(court, cell, rowOffset, colOffset));
  }

  for (const cell of cells) {
    jumps.forEach(({ rowOffset, colOffset }, jumpIndex) => {
      const target = offsetCell(court, cell, rowOffset, colOffset);
      if (target !== NO_CELL && isReachable[target]) targets[cell * jumps.length + jumpIndex] = target;
    });
  }
  stones.forEach((cell, stone) => {
    requiredMask[cell] = 1 << stone;
  });
  return { targets, pickupMask, requiredMask, isReachable, collectibleMask };
}
