import { IllegalMoveError, ValidationError } from "../errors.ts";
import { formatList, joinSentences, type Text, t } from "../text/text.ts";
import {
  applyDrift,
  BLOCKED,
  type Court,
  canLandOn,
  findJump,
  getAdjacentStoneMask,
  getJumpEnergy,
  NO_CELL,
  offsetCell,
} from "./court.ts";
import type { HopscotchScenario } from "./scenario.ts";

/** The state after the user's moves. */
export interface ManualPath {
  cell: number;
  cells: number[];
  /** The total energy spent up to each entry of `cells`. */
  cumulativeEnergy: number[];
  energy: number;
  /** Bitmask of the collected stones. */
  stoneMask: number;
  /** Whether `cell` is Finish and, if the algorithm collects stones, all are collected. */
  isFinished: boolean;
}

const createIllegalMoveError = (moveIndex: number, cell: number, cause: Text): IllegalMoveError =>
  new IllegalMoveError(
    moveIndex,
    joinSentences(
      t(
        `Move ${moveIndex + 1} in "moves", to cell ${cell}, is illegal.`,
        `"moves" 的第 ${moveIndex + 1} 步（跳到第 ${cell} 格）不合法。`,
      ),
      cause,
    ),
  );

/** Returns the reason that a jump to `target` is illegal, or undefined if it is legal. */
export function validateJump(
  court: Court,
  { cell, stoneMask, isFinished }: ManualPath,
  target: number,
): Text | undefined {
  if (isFinished) return t("The hopper has already finished.", "已经到达终点了。");
  if (target >= court.size) return t("That cell is off the court.", "这一格不在场地内。");
  if (!canLandOn(court, target, stoneMask)) {
    return court.cellTypes[target] === BLOCKED
      ? t(`Cell ${target} is blocked: jump over it.`, `第 ${target} 格是障碍格，只能跳过去。`)
      : t(`Cell ${target} holds a stone: jump over it.`, `第 ${target} 格有石子，是禁跳格，只能跳过去。`);
  }
  if (findJump(court, cell, target)) return undefined;
  const landingCells = getLandings(court, cell, stoneMask).map((landing) => landing.cell);
  return joinSentences(
    t(`No jump goes from cell ${cell} to cell ${target}.`, `没有哪种跳法能从第 ${cell} 格跳到第 ${target} 格。`),
    landingCells.length > 0 &&
      t(`You can land on ${formatList(landingCells).en}.`, `可以落在第 ${formatList(landingCells).zh} 格。`),
  );
}

/** Every legal landing cell one jump away, with its minimum energy. */
export function getLandings(court: Court, from: number, stoneMask: number): { cell: number; energy: number }[] {
  const energyByCell = new Map<number, number>();
  for (const jump of court.jumps) {
    const cell = offsetCell(court, from, jump.rowOffset, jump.colOffset);
    if (cell !== NO_CELL && canLandOn(court, cell, stoneMask) && !energyByCell.has(cell))
      energyByCell.set(cell, getJumpEnergy(court, jump, from, cell));
  }
  return [...energyByCell].map(([cell, energy]) => ({ cell, energy }));
}

export function replayMoves(
  court: Court,
  { play: { moves, gusts }, rules: { penalty } }: HopscotchScenario,
  collectsStones: boolean,
): ManualPath {
  const path: ManualPath = {
    cell: court.start,
    cells: [],
    cumulativeEnergy: [],
    energy: 0,
    stoneMask: 0,
    isFinished: false,
  };
  const gustByMove = new Map(gusts.map(([moveIndex, target, drift]) => [moveIndex, { target, drift }]));
  const gustIndex = gusts.findIndex(([moveIndex]) => moveIndex >= moves.length);
  if (gustIndex >= 0) {
    const [moveIndex] = gusts[gustIndex];
    throw new ValidationError(
      `gusts[${gustIndex}] refers to move index ${moveIndex}, but "moves" has length ${moves.length}.`,
      `gusts[${gustIndex}] 指向下标为 ${moveIndex} 的一步，但 "moves" 的长度为 ${moves.length}。`,
    );
  }

  function appendCell(cell: number): void {
    path.cell = cell;
    path.cells.push(cell);
    path.cumulativeEnergy.push(path.energy);
    if (collectsStones) path.stoneMask |= getAdjacentStoneMask(court, cell);
    path.isFinished = cell === court.finish && (!collectsStones || path.stoneMask === 2 ** court.stones.length - 1);
  }

  appendCell(court.start);
  moves.forEach((cell, moveIndex) => {
    const { target, drift } = gustByMove.get(moveIndex) ?? { target: cell, drift: 0 };
    const cause = validateJump(court, path, target);
    const jump = findJump(court, path.cell, target);
    if (cause || !jump) throw createIllegalMoveError(moveIndex, cell, cause as Text);
    const landingCell = drift === 0 ? target : applyDrift(court, path.cell, jump, drift);
    if (cell !== (landingCell === NO_CELL ? path.cell : landingCell)) {
      throw createIllegalMoveError(moveIndex, cell, t("Its gust does not end there.", "那阵风不会把小人吹到这一格。"));
    }
    path.energy += getJumpEnergy(court, jump, path.cell, landingCell) + (landingCell === NO_CELL ? penalty : 0);
    appendCell(cell);
  });
  return path;
}
