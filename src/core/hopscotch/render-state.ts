import type { Text } from "../text/text.ts";

export type CellStatus = "waiting" | "done" | "win" | "lose";

export interface Arc {
  from: number;
  to: number;
  label?: Text | string;
  tone?: "best" | "bad";
}

/** One value per cell: a labelled row under a lane, or text in the cells of a grid. */
export interface CellArray {
  /** As in the pseudocode, such as "dp[i]". */
  name: Text | string;
  /** Undefined if the entry is not set at this step. */
  getValue(cell: number): Text | string | undefined;
  /** Whether the entry is underlined. */
  isFlagged?(cell: number): boolean;
  /** Whether the entry is marked as an error. */
  isWrong?(cell: number): boolean;
  /** By default a cell that cannot be landed on shows no entry. */
  includesClosedCells?: boolean;
  /** An optional array is omitted on a grid, and on a lane that is short of space. */
  isOptional?: boolean;
  /** The digits that an entry must hold without rounding. */
  digitCount?: number;
}

/** Input of the court renderer. */
export interface CourtRenderState {
  hopper: number;
  /** Bitmask of the collected stones. */
  stoneMask: number;
  /** The same arrays at every step, so that stepping never moves the cells. Optional arrays are last. */
  arrays?: readonly CellArray[];
  getStatus?(cell: number): CellStatus | undefined;
  /** What holds the cells whose status is "waiting". The legend names it. */
  waitingIn?: "queue" | "stack";
  /** Heatmap intensity in [0, 1]. */
  getHeat?(cell: number): number | undefined;
  /** Whether a cell's cost and height take its center, and its index is subdued. For play without arrays. */
  emphasizesTerrain?: boolean;
  focus?: number;
  /** The names of index variables, at their cells. */
  pointers?: readonly { cell: number; label: string }[];
  bad?: readonly number[];
  arcs?: readonly Arc[];
  /** The part of a path from index `from` on. */
  path?: { cells: readonly number[]; from?: number };
}
