import { formatNumber, type Text, t } from "../../text/text.ts";
import { type Court, findJump, NO_CELL } from "../court.ts";
import type { CellArray } from "../render-state.ts";

/** `isSet` tells whether the run has written the entry of a cell. */
export const createNumberArray = (
  name: Text | string,
  values: ArrayLike<number>,
  isSet: (cell: number) => boolean,
): CellArray => ({ name, getValue: (cell) => (isSet(cell) ? formatNumber(values[cell]) : undefined) });

/** `prev[i]`, and the length of the jump from `prev[i]` to i. */
export function createPredecessorArrays(
  { court, manualPath }: { court: Court; manualPath: { cell: number } },
  predecessor: ArrayLike<number>,
  isReached: (cell: number) => boolean,
): CellArray[] {
  const isSet = (cell: number): boolean => cell !== manualPath.cell && isReached(cell) && predecessor[cell] !== NO_CELL;
  return [
    { name: "prev[i]", getValue: (cell) => (isSet(cell) ? String(predecessor[cell]) : undefined), isOptional: true },
    {
      name: t("jump", "跳几格"),
      getValue: (cell) => (isSet(cell) ? findJump(court, predecessor[cell], cell)?.length.toString() : undefined),
      isOptional: true,
    },
  ];
}
