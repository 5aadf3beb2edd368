import { type AdjacencyList, getNeighbors } from "../graph/adjacency-list.ts";
import { findUpperBound } from "../trace/tree.ts";
import { LazyList } from "../util/lazy-list.ts";
import { sortIntoBands } from "./grid/order.ts";
import { INTERSECTION_KINDS } from "./intersection.ts";
import type { CrossingPairs } from "./intersection-collector.ts";
import { computeIntersectionPoint } from "./intersection-point.ts";
import { translateToOrigin } from "./translation.ts";

export interface Crossing {
  a: number;
  b: number;
  kind: "cross" | "touch" | "overlap";
  at: [number, number];
}

/** Row `a` lists 4 · b + kind for each pair of `a`, in ascending order. */
function sortIntoRows(stickCount: number, { count, a, b, kind }: CrossingPairs): AdjacencyList {
  const offsets = new Int32Array(stickCount + 1);
  for (let pair = 0; pair < count; pair++) offsets[a[pair]]++;
  for (let stick = 0; stick < stickCount; stick++) offsets[stick + 1] += offsets[stick];
  const rows = { offsets, neighbors: new Int32Array(count) };
  for (let pair = 0; pair < count; pair++) rows.neighbors[--offsets[a[pair]]] = 4 * b[pair] + kind[pair];
  for (let stick = 0; stick < stickCount; stick++) getNeighbors(rows, stick).sort();
  return rows;
}

/** The answer records of the pairs, sorted by `a`, then `b`. `mapStick` renumbers the sticks, and must be increasing. */
export function listCrossings(
  pileEndpoints: Float64Array,
  pairs: CrossingPairs,
  mapStick: (stick: number) => number = (stick) => stick,
): LazyList<Crossing> {
  const { endpoints, origin } = translateToOrigin(pileEndpoints);
  const stickCount = endpoints.length / 4;
  const { offsets, neighbors } = sortIntoRows(stickCount, pairs);
  // A point is interpolated along the stick that `findCrossings` visits first, so that both round it identically.
  const ranks = new Int32Array(stickCount);
  for (const [rank, stick] of sortIntoBands(endpoints).entries()) ranks[stick] = rank;
  return new LazyList(pairs.count, (index) => {
    const a = findUpperBound(offsets, index) - 1;
    const b = neighbors[index] >> 2;
    const kind = neighbors[index] & 3;
    const first = ranks[a] < ranks[b] ? a : b;
    const at = computeIntersectionPoint(endpoints, first, a + b - first, kind);
    at[0] += origin[0];
    at[1] += origin[1];
    return {
      a: mapStick(a),
      b: mapStick(b),
      kind: INTERSECTION_KINDS[kind] as Crossing["kind"],
      at,
    };
  });
}
