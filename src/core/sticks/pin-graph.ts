import { type AdjacencyList, buildAdjacencyList, type EdgeList, getNeighbors } from "../graph/adjacency-list.ts";

/** Directed graph with an edge from each stick to every stick that it pins. Used by the stacked and flat rules. */
export interface PinGraph {
  /** The sticks that pin each stick. */
  incoming: AdjacencyList;
  /** The sticks that each stick pins. */
  outgoing: AdjacencyList;
}

/** The pins of one stick at a time. Unlike a `PinGraph`, it can be patched after an edit without being copied. */
export interface PinLookup {
  getInDegree(stick: number): number;
  /** The sticks that pin `stick`. The result must not be mutated. */
  listPinning(stick: number): Int32Array;
  /** The sticks that `stick` pins. The result must not be mutated. */
  listPinned(stick: number): Int32Array;
}

/** `isAbove(upper, lower)` is called for intersecting sticks. Without it, the pile is flat and each pins the other. */
export function buildPinGraph(
  count: number,
  crossings: EdgeList,
  isAbove?: (upper: number, lower: number) => boolean,
): PinGraph {
  const outgoing = buildAdjacencyList(count, crossings, isAbove ?? (() => true));
  return {
    incoming: isAbove ? buildAdjacencyList(count, crossings, (lower, upper) => isAbove(upper, lower)) : outgoing,
    outgoing,
  };
}

export const createPinLookup = ({ incoming, outgoing }: PinGraph): PinLookup => ({
  getInDegree: (stick) => incoming.offsets[stick + 1] - incoming.offsets[stick],
  listPinning: (stick) => getNeighbors(incoming, stick),
  listPinned: (stick) => getNeighbors(outgoing, stick),
});
