import { NO_ITEM } from "../contracts/board.ts";
import { listStickIndexes } from "../geometry/grid/order.ts";
import { APART, classifyIntersection } from "../geometry/intersection.ts";
import type { Pile } from "./pile.ts";
import type { PinLookup } from "./pin-graph.ts";

// Derives the pins of an edited pile from those of the pile before the edit, in O(n) time per changed stick.

/** An edit as deletions and insertions: a stick that is moved, restacked or woven is deleted and inserted again. */
export interface PileDiff {
  /** Per stick before the edit, its index after it, or `NO_ITEM` if it is deleted. */
  newIndexes: Int32Array;
  /** Per stick after the edit, its index before it, or `NO_ITEM` if it is inserted. */
  oldIndexes: Int32Array;
  deleted: number[];
  inserted: number[];
}

/** Matches equal sticks in stacking order. Undefined if that leaves over `maxChangeCount` deletions or insertions. */
export function diffPiles(before: Pile, after: Pile, maxChangeCount: number): PileDiff | undefined {
  if (before.isFlat !== after.isFlat) return undefined;
  const newIndexes = new Int32Array(before.count).fill(NO_ITEM);
  const oldIndexes = new Int32Array(after.count).fill(NO_ITEM);
  const [deleted, inserted]: number[][] = [[], []];
  const isTooLarge = (): boolean => Math.max(deleted.length, inserted.length) > maxChangeCount;
  function isSameStick(oldIndex: number, newIndex: number): boolean {
    if (oldIndex >= before.count || newIndex >= after.count) return false;
    for (let offset = 0; offset < 4; offset++)
      if (before.endpoints[4 * oldIndex + offset] !== after.endpoints[4 * newIndex + offset]) return false;
    return true;
  }
  for (let oldIndex = 0, newIndex = 0; oldIndex < before.count || newIndex < after.count;) {
    if (isSameStick(oldIndex, newIndex)) {
      newIndexes[oldIndex] = newIndex;
      oldIndexes[newIndex++] = oldIndex++;
      continue;
    }
    const isDeletion = newIndex === after.count || isSameStick(oldIndex + 1, newIndex);
    const isInsertion = !isDeletion && (oldIndex === before.count || isSameStick(oldIndex, newIndex + 1));
    if (!isInsertion) deleted.push(oldIndex++);
    if (!isDeletion) inserted.push(newIndex++);
    if (isTooLarge()) return undefined;
  }

  function replaceIfRewoven([a, b]: readonly number[]): void {
    if (a === NO_ITEM || b === NO_ITEM || newIndexes[a] === NO_ITEM || newIndexes[b] === NO_ITEM) return;
    if (before.isAbove(a, b) === after.isAbove(newIndexes[a], newIndexes[b])) return;
    deleted.push(a);
    inserted.push(newIndexes[a]);
    oldIndexes[newIndexes[a]] = NO_ITEM;
    newIndexes[a] = NO_ITEM;
  }
  for (const pair of before.woven) replaceIfRewoven(pair);
  for (const pair of after.woven) replaceIfRewoven(pair.map((stick) => oldIndexes[stick]));
  return isTooLarge() ? undefined : { newIndexes, oldIndexes, deleted, inserted };
}

const isPinning = (pile: Pile, upper: number, lower: number): boolean =>
  upper !== lower &&
  (pile.isFlat || pile.isAbove(upper, lower)) &&
  classifyIntersection(pile.endpoints, upper, lower) !== APART;

/** Tests every stick, and so needs no pin graph. */
export const scanPinning = (pile: Pile, stick: number): Int32Array =>
  listStickIndexes(pile.endpoints).filter((other) => isPinning(pile, other, stick));

/** Tests every stick, and so needs no pin graph. */
export const scanPinned = (pile: Pile, stick: number): Int32Array =>
  listStickIndexes(pile.endpoints).filter((other) => isPinning(pile, stick, other));

/** The pins of `pile`, which `diff` made from a pile with the pins `base`. */
export function patchPins(base: PinLookup, pile: Pile, diff: PileDiff): PinLookup {
  const { newIndexes, oldIndexes, deleted, inserted } = diff;
  const inDegrees = oldIndexes.map((oldIndex) => (oldIndex === NO_ITEM ? 0 : base.getInDegree(oldIndex)));
  for (const stick of deleted)
    for (const lower of base.listPinned(stick)) if (newIndexes[lower] !== NO_ITEM) inDegrees[newIndexes[lower]]--;
  for (const stick of inserted) for (const lower of scanPinned(pile, stick)) inDegrees[lower]++;
  for (const stick of inserted) inDegrees[stick] = scanPinning(pile, stick).length;

  /** Renumbers `oldNeighbors`, without the deleted sticks and with the inserted ones that pass `isNeighbor`. */
  function patchNeighbors(oldNeighbors: Int32Array, isNeighbor: (stick: number) => boolean): Int32Array {
    const neighbors = new Int32Array(oldNeighbors.length + inserted.length);
    let count = 0;
    for (let i = 0; i < oldNeighbors.length; i++)
      if (newIndexes[oldNeighbors[i]] !== NO_ITEM) neighbors[count++] = newIndexes[oldNeighbors[i]];
    for (const stick of inserted) if (isNeighbor(stick)) neighbors[count++] = stick;
    return neighbors.subarray(0, count);
  }
  return {
    getInDegree: (stick) => inDegrees[stick],
    listPinning: (stick) =>
      oldIndexes[stick] === NO_ITEM
        ? scanPinning(pile, stick)
        : patchNeighbors(base.listPinning(oldIndexes[stick]), (other) => isPinning(pile, other, stick)),
    listPinned: (stick) =>
      oldIndexes[stick] === NO_ITEM
        ? scanPinned(pile, stick)
        : patchNeighbors(base.listPinned(oldIndexes[stick]), (other) => isPinning(pile, stick, other)),
  };
}
