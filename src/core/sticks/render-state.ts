import type { Item } from "../contracts/panel.ts";
import type { ViewLayer } from "../contracts/view.ts";

/** Input of the pile renderer. Points are in table coordinates. */
export interface PileRenderState {
  isRemoved: ArrayLike<number>;
  /** Returns undefined if it is not yet known. */
  isFree?(stick: number): boolean | undefined;
  isFaded?(stick: number): boolean;
  /** Whether every label shows its stick's value. */
  hasValues?: boolean;
  /** Up to two characters that replace the index in a stick's label. */
  getLabelText?(stick: number): string;
  /** A short badge on the stick. */
  getBadge?(stick: number): string | undefined;
  /** Whether the badges are a search's ✓ and ✕, which the legend explains. */
  hasChoiceBadges?: boolean;
  /** The array that the badges show, for the legend. */
  badgeName?: string;
  focus?: readonly number[];
  good?: readonly number[];
  bad?: readonly number[];
  /** The last pulled stick, drawn as an outline at its former position. */
  ghost?: number;
  /** Whether the crossing of `a` and `b` has a marker. If undefined, no markers are drawn. */
  isMarked?(a: number, b: number): boolean;
  /** Highlighted crossings. */
  pairs?: readonly Item[];
  /** The pair of sticks under test. */
  pair?: Item;
  /** Each stick is pinned by the next, and the last by the first. */
  cycle?: readonly number[];
  /** Polygons as x, y, x, y, … */
  regions?: { points: readonly number[]; tone: "focus" | "left" | "right" }[];
  /** Thin lines as x1, y1, x2, y2. */
  lines?: readonly (readonly number[])[];
  points?: { x: number; y: number; name: string; focus?: boolean }[];
  hasAxes?: boolean;
  /** Segments as x1, y1, x2, y2, … that the initial camera shows besides the sticks. */
  extent?: readonly number[];
  /** The vectors AB and AC, given as ax, ay, bx, by, cx, cy, and the signed area of their parallelogram. */
  crossProduct?: { points: readonly number[]; area?: { sign: number; label: string } };
  /** A vertical line through `point`, which moves right. `queuedPoints` are points at which it will stop. */
  sweepLine?: { point: [x: number, y: number]; queuedPoints: [x: number, y: number][] };
}

/** Hides which sticks are free: for a question about the next pull, or for play without hints. */
export const HINTS_HIDDEN_LAYER: ViewLayer<PileRenderState> = {
  panels: [],
  renderState: { isFree: undefined, good: [] },
};
