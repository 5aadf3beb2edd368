/** Compressed sparse row format: the neighbors of vertex v are at indexes [`offsets[v]`, `offsets[v + 1]`). */
export interface AdjacencyList {
  offsets: Int32Array;
  neighbors: Int32Array;
}

/** Undirected edges: for each i below `count`, edge i joins the vertices `a[i]` and `b[i]`. */
export interface EdgeList {
  count: number;
  a: ArrayLike<number>;
  b: ArrayLike<number>;
}

export const getNeighbors = ({ offsets, neighbors }: AdjacencyList, vertex: number): Int32Array =>
  neighbors.subarray(offsets[vertex], offsets[vertex + 1]);

/**
 * Builds a directed graph that contains each direction of each edge for which `hasEdge(source, target)` is true.
 * A vertex's neighbors are in reverse edge order.
 */
export function buildAdjacencyList(
  vertexCount: number,
  { count: edgeCount, a, b }: EdgeList,
  hasEdge: (source: number, target: number) => boolean,
): AdjacencyList {
  const offsets = new Int32Array(vertexCount + 1);
  for (let edge = 0; edge < edgeCount; edge++) {
    if (hasEdge(a[edge], b[edge])) offsets[a[edge]]++;
    if (hasEdge(b[edge], a[edge])) offsets[b[edge]]++;
  }
  for (let vertex = 0; vertex < vertexCount; vertex++) offsets[vertex + 1] += offsets[vertex];
  // Each list is filled back to front, which leaves `offsets[vertex]` at its first index.
  const neighbors = new Int32Array(offsets[vertexCount]);
  for (let edge = 0; edge < edgeCount; edge++) {
    if (hasEdge(a[edge], b[edge])) neighbors[--offsets[a[edge]]] = b[edge];
    if (hasEdge(b[edge], a[edge])) neighbors[--offsets[b[edge]]] = a[edge];
  }
  return { offsets, neighbors };
}

/** Reverses the edges, which lead to `targetCount` vertices. Every source needs a neighbor. The lists are ascending. */
export function transposeAdjacencyList({ offsets, neighbors }: AdjacencyList, targetCount: number): AdjacencyList {
  const targetOffsets = new Int32Array(targetCount + 1);
  const sources = new Int32Array(neighbors.length);
  for (let edge = 0; edge < neighbors.length; edge++) targetOffsets[neighbors[edge]]++;
  for (let target = 0, sum = 0; target <= targetCount; target++) {
    sum += targetOffsets[target];
    targetOffsets[target] = sum;
  }
  // One flat loop, because short lists of unpredictable length would mispredict a nested one.
  for (let edge = neighbors.length - 1, source = offsets.length - 2; edge >= 0; edge--) {
    sources[--targetOffsets[neighbors[edge]]] = source;
    source -= Number(edge === offsets[source]);
  }
  return { offsets: targetOffsets, neighbors: sources };
}
