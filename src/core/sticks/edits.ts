import Big from "big.js";
import { discardItem, type Edit, NO_ITEM } from "../contracts/board.ts";
import { LimitError, ValidationError } from "../errors.ts";
import { APART, classifyIntersection } from "../geometry/intersection.ts";
import { LIMITS } from "../limits.ts";
import { formatNumber } from "../text/text.ts";
import { createSeededRandom } from "../util/random.ts";
import { MAX_STICKS } from "./physics/model.ts";
import { DEFAULT_VALUES, getStickValue } from "./pile.ts";
import { getStickCount, isCoordinate, type PileBoard, type SticksScenario } from "./scenario.ts";
import type { PileScene } from "./scene.ts";
import { DEFAULT_TABLE_SIZE, getDefaultTableSize } from "./toss.ts";

type PileEdit = Edit<PileBoard> & { board: PileBoard };

export const createBoard = (
  sticks: Float64Array,
  attributes?: Pick<PileBoard, "values" | "colors" | "woven">,
): PileBoard => ({
  sticks,
  seed: undefined,
  count: undefined,
  table: DEFAULT_TABLE_SIZE,
  values: undefined,
  colors: undefined,
  woven: [],
  ...attributes,
});

export const getStickEndpoints = ({ pile }: PileScene, stick: number): number[] =>
  Array.from(pile.endpoints.subarray(4 * stick, 4 * stick + 4));

/** Moves `stick`, or appends it if it equals `pile.count`. Woven pairs that no longer intersect are removed. */
export function setStickEndpoints(
  { scenario, pile }: PileScene,
  stick: number,
  endpoints: readonly number[],
): PileEdit {
  const invalidCoordinate = endpoints.find((value) => !isCoordinate(value));
  if (invalidCoordinate !== undefined) {
    throw new ValidationError(
      `A coordinate must be 0 or between 1e-100 and 1e15 in size, not ${invalidCoordinate}.`,
      `坐标应为 0 或绝对值在 1e-100 到 1e15 之间，而不是 ${invalidCoordinate}。`,
    );
  }
  if (stick >= LIMITS.sticks) {
    throw new LimitError(
      `A pile holds at most ${formatNumber(LIMITS.sticks)} sticks. Delete one first.`,
      `棍堆最多有 ${formatNumber(LIMITS.sticks)} 根棍，请先删掉一根。`,
    );
  }
  const sticks = new Float64Array(4 * Math.max(pile.count, stick + 1));
  sticks.set(pile.endpoints);
  sticks.set(endpoints, 4 * stick);
  const { values, colors, woven } = scenario.board;
  const isAppended = stick === pile.count;
  return {
    board: createBoard(sticks, {
      values: values && isAppended ? [...values, getStickValue(stick)] : values,
      colors: colors && isAppended ? [...colors, pile.getColorIndex(stick)] : colors,
      woven: woven.filter(([a, b]) => classifyIntersection(sticks, a, b) !== APART),
    }),
  };
}

/** Keeps only the sticks in `order`, in that order. Each keeps its value, its color, and its side of every weave. */
function reorderSticks({ scenario: { board }, pile }: PileScene, order: readonly number[]): PileEdit {
  const sticks = new Float64Array(4 * order.length).map(
    (_, offset) => pile.endpoints[4 * order[offset >> 2] + (offset & 3)],
  );
  const newIndexes = new Int32Array(pile.count).fill(NO_ITEM);
  order.forEach((stick, index) => {
    newIndexes[stick] = index;
  });
  const mapItem = (stick: number): number => newIndexes[stick];
  // A woven pair that changes order needs no weave any more: the order now puts the same stick on top.
  const woven = board.woven
    .filter(([a, b]) => a < b === mapItem(a) < mapItem(b))
    .map((pair) => pair.map(mapItem))
    .filter((pair) => !pair.includes(NO_ITEM));
  const omitDefaults = (list: number[], getDefault: (stick: number) => number): number[] | undefined =>
    list.every((value, stick) => value === getDefault(stick)) ? undefined : list;
  const values = omitDefaults(order.map(pile.getValue), getStickValue);
  const colors = omitDefaults(order.map(pile.getColorIndex), (stick) => stick % DEFAULT_VALUES.length);
  return { board: createBoard(sticks, { values, colors, woven }), mapItem };
}

const listOtherSticks = ({ pile }: PileScene, stick: number): number[] =>
  Array.from({ length: pile.count - 1 }, (_, i) => (i < stick ? i : i + 1));

export const removeStick = (scene: PileScene, stick: number): PileEdit =>
  reorderSticks(scene, listOtherSticks(scene, stick));

/** Moves `stick` to `index` in the stacking order. */
export const moveToIndex = (scene: PileScene, stick: number, index: number): PileEdit =>
  reorderSticks(scene, listOtherSticks(scene, stick).toSpliced(index, 0, stick));

export function toggleWeave(
  { scenario: { board }, pile }: PileScene,
  firstStick: number,
  secondStick: number,
): PileEdit {
  const [a, b] = [Math.min(firstStick, secondStick), Math.max(firstStick, secondStick)];
  const otherPairs = board.woven.filter((pair) => !(pair.includes(a) && pair.includes(b)));
  return { board: { ...board, woven: pile.isWoven(a, b) ? otherPairs : [...otherPairs, [a, b]] } };
}

export const setStickValue = ({ pile }: PileScene, stick: number, value: unknown): Edit<PileBoard> => ({
  keys: { values: Array.from({ length: pile.count }, (_, index) => (index === stick ? value : pile.getValue(index))) },
});

/** Uses decimal arithmetic, so that three translations by 0.1 sum to exactly 0.3. */
export const translateStick = (endpoints: readonly number[], dx: Big.BigSource, dy: Big.BigSource): number[] =>
  endpoints.map((value, i) =>
    Big(value)
      .plus(i % 2 === 0 ? dx : dy)
      .toNumber(),
  );

/** Rotates counterclockwise about the midpoint. Coordinates are rounded to 4 significant digits of `halfLength`. */
export function rotateStick([x1, y1, x2, y2]: readonly number[], degrees: number): number[] {
  const halfLength = Math.hypot(x2 - x1, y2 - y1) / 2;
  const angle = Math.atan2(y2 - y1, x2 - x1) + (degrees * Math.PI) / 180;
  const decimalPlaces = 3 - Math.floor(Math.log10(halfLength || 1));
  const [x, y, dx, dy] = [(x1 + x2) / 2, (y1 + y2) / 2, halfLength * Math.cos(angle), halfLength * Math.sin(angle)];
  return [x - dx, y - dy, x + dx, y + dy].map((value) => Big(value).round(decimalPlaces).toNumber());
}

/** `tossKeys` are `seed`, `count`, and optionally `table` and `values`. */
export const tossNewPile = (tossKeys: Record<string, unknown>): Edit<PileBoard> => ({
  keys: { sticks: undefined, table: undefined, values: undefined, colors: undefined, woven: [], ...tossKeys },
  mapItem: discardItem,
});

export const clearPile = (): PileEdit => ({ board: createBoard(new Float64Array()), mapItem: discardItem });

/** Switches between the physics and the geometric board. They share only the seed and the count of a toss. */
export function switchBoard(board: PileBoard, rule: SticksScenario["rules"]["rule"]): PileEdit {
  const originalCount = getStickCount(board);
  const count = Math.min(MAX_STICKS, originalCount);
  const values = count === originalCount ? board.values : undefined;
  return {
    board: { ...board, sticks: undefined, colors: undefined, woven: [], seed: board.seed ?? 1, count, values },
    keys: { rule, algo: "greedy", vs: undefined, lesson: undefined, turns: false, computer: [] },
    mapItem: discardItem,
  };
}

const MIKADO_SET = [
  [1, 20],
  [5, 10],
  [5, 5],
  [15, 3],
  [15, 2],
];

/** The 41 sticks of the Mikado set, their values shuffled through the pile. */
export function tossMikadoSet(seed: number): Edit<PileBoard> {
  const random = createSeededRandom(seed + 1);
  const values = MIKADO_SET.flatMap(([count, value]) =>
    Array.from({ length: count }, () => ({ value, order: random() })),
  )
    .sort((a, b) => a.order - b.order)
    .map(({ value }) => value);
  return tossNewPile({ seed, count: values.length, table: getDefaultTableSize(values.length), values });
}
