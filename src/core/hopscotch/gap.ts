import { memoizeLast } from "../util/memoize.ts";
import { type Court, OPEN } from "./court.ts";
import type { CourtScene } from "./scene.ts";

/** Whether Finish is left of or above `cell` while all jumps go forward. */
export const isFinishBehind = ({ cols, finish, jumps }: Court, cell: number): boolean =>
  (finish < cell || finish % cols < cell % cols) && jumps.every((jump) => jump.cellOffset > 0);

/** On a lane, the first run of non-open cells before Finish that the longest jump cannot clear; else empty. */
export const findImpassableGap = memoizeLast(({ court, manualPath, scenario }: CourtScene): number[] => {
  if (
    court.rows > 1 ||
    scenario.rules.variant === "fetch" ||
    court.jumps.length === 0 ||
    isFinishBehind(court, manualPath.cell)
  )
    return [];
  const maxJumpLength = Math.max(...court.jumps.map((jump) => jump.length));
  const direction = Math.sign(court.finish - manualPath.cell);
  const { cellTypes, finish } = court;
  let cell = manualPath.cell;
  let gapLength = 0;
  for (; cell !== finish; cell += direction) {
    if (cellTypes[cell] !== OPEN) gapLength++;
    else if (gapLength >= maxJumpLength) break;
    else gapLength = 0;
  }
  const firstCell = direction > 0 ? cell - gapLength : cell + 1;
  return gapLength >= maxJumpLength ? Array.from({ length: gapLength }, (_, offset) => firstCell + offset) : [];
});
