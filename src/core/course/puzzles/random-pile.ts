import { findNearestPoint } from "../../geometry/distance.ts";
import { APART, classifyIntersection } from "../../geometry/intersection.ts";
import { computeIntersectionPoint } from "../../geometry/intersection-point.ts";
import type { RawScenario } from "../../scenario/schema.ts";
import { POSE_STRIDE, type Pose } from "../../sticks/physics/model.ts";
import { findPins } from "../../sticks/physics/pins.ts";
import { DEFAULT_VALUES } from "../../sticks/pile.ts";

export interface PileRecipe {
  count: number;
  /** Each stick crosses at most this many of those dropped before it. */
  maxCrossings: number;
  rule?: "flat";
  /** The probability that a crossing is woven. */
  wovenProbability?: number;
  pulls?: number;
}

/** Returns an integer from `min` to `max`, both included. */
export type RandomInteger = (min: number, max: number) => number;

/** Removes `count` random items from `items`, and returns them. */
export const drawItems = (items: number[], count: number, getInteger: RandomInteger): number[] =>
  Array.from({ length: count }, () => items.splice(getInteger(0, items.length - 1), 1)[0]);

// In table units. A phone shows one unit as about 5 pixels.
const [TABLE_WIDTH, TABLE_HEIGHT] = [60, 80];
const [MIN_LENGTH, MAX_LENGTH] = [30, 60];
const MIN_ENDPOINT_CLEARANCE = 4.9;
const MIN_ENDPOINT_DISTANCE = 9;
const MIN_CROSSING_DISTANCE = 4.5;
/** The squared sine of the smallest angle at a crossing, 30°. */
const MIN_SQUARED_SINE = 0.25;
const MAX_ATTEMPTS = 6000;
/** Laying out sticks is slower than solving, so each layout is tried with several sets of values. */
const VARIATIONS_PER_LAYOUT = 40;
const VALUES = [1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 7, 8, 9, 10, 12, 15, 20];

const getSquaredLength = (dx: number, dy: number): number => dx * dx + dy * dy;
const isNear = (a: number[], b: number[], distance: number): boolean =>
  getSquaredLength(a[0] - b[0], a[1] - b[1]) < distance * distance;

/** Whether the point (`x`, `y`) is clear of `stick`, with room for a label at each end of it. */
const isClearOf = (stick: number[], x: number, y: number): boolean =>
  findNearestPoint(stick, 0, x, y).distance >= MIN_ENDPOINT_CLEARANCE &&
  getSquaredLength(x - stick[0], y - stick[1]) >= MIN_ENDPOINT_DISTANCE ** 2 &&
  getSquaredLength(x - stick[2], y - stick[3]) >= MIN_ENDPOINT_DISTANCE ** 2;

const hasClearEnds = (stick: number[], other: number[]): boolean =>
  isClearOf(other, stick[0], stick[1]) && isClearOf(other, stick[2], stick[3]);

function isSteep([ax, ay, bx, by]: number[], [cx, cy, dx, dy]: number[]): boolean {
  const crossProduct = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const squaredLengths = getSquaredLength(bx - ax, by - ay) * getSquaredLength(dx - cx, dy - cy);
  return crossProduct * crossProduct >= MIN_SQUARED_SINE * squaredLengths;
}

interface Crossing {
  pair: [number, number];
  point: number[];
}

/** The crossings that `stick` adds to `sticks`, or undefined if a reader could not tell which stick is on top. */
function findLegibleCrossings(sticks: number[][], crossings: Crossing[], stick: number[]): Crossing[] | undefined {
  if (!sticks.every((other) => hasClearEnds(stick, other) && hasClearEnds(other, stick))) return undefined;
  const added: Crossing[] = [];
  for (const [index, other] of sticks.entries()) {
    const endpoints = Float64Array.from([...other, ...stick]);
    if (classifyIntersection(endpoints, 0, 1) === APART) continue;
    const point = computeIntersectionPoint(endpoints, 0, 1);
    const hasSameColor = (sticks.length - index) % DEFAULT_VALUES.length === 0;
    const isCrowded = [...crossings, ...added].some((crossing) => isNear(point, crossing.point, MIN_CROSSING_DISTANCE));
    if (hasSameColor || isCrowded || !isSteep(stick, other)) return undefined;
    added.push({ pair: [index, sticks.length], point });
  }
  return added;
}

/**
 * Piles with one layout that is legible on a phone, or none if the sticks do not fit. It uses no trigonometry, so every
 * JavaScript engine gives the same piles.
 */
export function createRandomPiles(recipe: PileRecipe, getInteger: RandomInteger): RawScenario[] {
  const { count, maxCrossings, rule, wovenProbability, pulls } = recipe;
  const sticks: number[][] = [];
  const crossings: Crossing[] = [];
  for (let attempt = 0; sticks.length < count; attempt++) {
    if (attempt === MAX_ATTEMPTS) return [];
    const stick = [TABLE_WIDTH, TABLE_HEIGHT, TABLE_WIDTH, TABLE_HEIGHT].map((max) => getInteger(0, max));
    const squaredLength = getSquaredLength(stick[2] - stick[0], stick[3] - stick[1]);
    if (squaredLength < MIN_LENGTH ** 2 || squaredLength > MAX_LENGTH ** 2) continue;
    const added = findLegibleCrossings(sticks, crossings, stick);
    // The bottom sticks may lie apart, so that the pile has several branches to choose from.
    const minCrossings = sticks.length < count / 3 ? 0 : 1;
    if (!added || added.length < minCrossings || added.length > maxCrossings) continue;
    sticks.push(stick);
    crossings.push(...added);
  }
  const pairs = crossings.map(({ pair }) => pair);
  const hasIsolatedStick = new Set(pairs.flat()).size < count;
  // Flat and woven piles are for forced pulls, where values do not matter.
  return Array.from({ length: hasIsolatedStick ? 0 : rule === "flat" ? 1 : VARIATIONS_PER_LAYOUT }, () => ({
    game: "sticks",
    sticks,
    rule,
    pulls,
    ...(wovenProbability
      ? { woven: pairs.filter(() => getInteger(0, 99) < 100 * wovenProbability) }
      : !rule && { values: drawItems([...VALUES], count, getInteger) }),
  }));
}

/** In centimetres. */
const MIN_PHYSICS_CROSSING_DISTANCE = 0.7;

/** Whether a reader can tell which stick is on top at every crossing of a tossed `pose`. */
export function isLegiblePose(pose: Pose): boolean {
  const getSegment = (stick: number): number[] =>
    [0, 1, POSE_STRIDE - 3, POSE_STRIDE - 2].map((offset) => pose[stick * POSE_STRIDE + offset]);
  return findPins(pose).every(
    (pin, index, pins) =>
      isSteep(getSegment(pin.over), getSegment(pin.under)) &&
      pins.slice(0, index).every(({ x, y }) => !isNear([x, y], [pin.x, pin.y], MIN_PHYSICS_CROSSING_DISTANCE)),
  );
}
