import { ValidationError } from "../errors.ts";
import { findCrossingPairs } from "../geometry/crossings.ts";
import { APART, classifyIntersection } from "../geometry/intersection.ts";
import { formatCount, formatNumber } from "../text/text.ts";
import { memoizeLast } from "../util/memoize.ts";
import { createPile, type Pile } from "./pile.ts";
import { withPinCache } from "./pin-cache.ts";
import type { PileBoard, SticksScenario } from "./scenario.ts";
import { DEFAULT_TABLE_SIZE, tossSticks } from "./toss.ts";

export interface PileScene {
  kind: "pile";
  scenario: SticksScenario;
  pile: Pile;
  /** 1 for each stick in `scenario.play.moves`. */
  isRemoved: Uint8Array;
}

// Memoized: moves and options do not change the geometry, which is expensive to compute.
const getTossedEndpoints = memoizeLast(tossSticks);
const getPile = memoizeLast(
  (endpoints: Float64Array, isFlat: boolean, woven: number[][], values?: number[], colors?: number[]) =>
    withPinCache(createPile(endpoints, () => findCrossingPairs(endpoints), isFlat, woven, values, colors)),
);

function getEndpoints({ sticks, seed, count, table }: PileBoard): Float64Array {
  if (sticks && seed === undefined && count === undefined && table === DEFAULT_TABLE_SIZE) return sticks;
  if (!sticks && seed !== undefined && count !== undefined) return getTossedEndpoints(seed, count, table);
  throw new ValidationError(
    'A pile needs either "sticks", or a toss with both "seed" and "count", and not the two together.',
    '棍堆要么给出 "sticks"，要么同时给出 "seed" 和 "count"，两种方式不能混用。',
  );
}

function checkStickIndexes(key: string, sticks: readonly number[], count: number): void {
  const invalidIndex = sticks.find((stick) => stick >= count);
  if (invalidIndex === undefined) return;
  throw new ValidationError(
    `"${key}" names stick ${invalidIndex}, but the pile has ${formatCount(count, "stick")}, numbered from 0.`,
    `"${key}" 提到了 ${invalidIndex} 号棍，但一共只有 ${formatNumber(count)} 根棍（从 0 开始编号）。`,
  );
}

export function getRemovedFlags(moves: readonly number[], count: number): Uint8Array {
  checkStickIndexes("moves", moves, count);
  const isRemoved = new Uint8Array(count);
  for (const stick of moves) {
    if (isRemoved[stick])
      throw new ValidationError(`"moves" pulls stick ${stick} twice.`, `"moves" 把 ${stick} 号棍抽了两次。`);
    isRemoved[stick] = 1;
  }
  return isRemoved;
}

export function checkValues(board: PileBoard, count: number): void {
  for (const key of ["values", "colors"] as const) {
    const { length } = board[key] ?? { length: count };
    if (length === count) continue;
    throw new ValidationError(
      `"${key}" has ${formatCount(length, "number")} for ${formatCount(count, "stick")}; each stick needs one.`,
      `"${key}" 有 ${length} 个数，而棍有 ${count} 根；每根棍都需要一个。`,
    );
  }
}

export function buildPileScene(scenario: SticksScenario): PileScene {
  const { board, rules, play } = scenario;
  const { woven, values } = board;
  const { pair } = scenario.solver;
  const endpoints = getEndpoints(board);
  const count = endpoints.length / 4;
  checkValues(board, count);
  checkStickIndexes("woven", woven.flat(), count);
  for (const [a, b] of woven) {
    if (a !== b && classifyIntersection(endpoints, a, b) !== APART) continue;
    throw new ValidationError(
      `"woven" lists sticks ${a} and ${b}, which do not meet. Only a crossing can be woven.`,
      `"woven" 中的 ${a} 号棍和 ${b} 号棍并不相交，只有交点才能交织。`,
    );
  }
  checkStickIndexes("pair", pair ?? [], count);
  if (pair && pair[0] === pair[1]) {
    throw new ValidationError(
      `"pair" needs two different sticks, but both are stick ${pair[0]}.`,
      `"pair" 需要两根不同的棍，但两根都是 ${pair[0]} 号棍。`,
    );
  }
  const pile = getPile(endpoints, rules.rule === "flat", woven, values, board.colors);
  return { kind: "pile", scenario, pile, isRemoved: getRemovedFlags(play.moves, count) };
}
