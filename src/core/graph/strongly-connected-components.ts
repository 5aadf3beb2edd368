import type { AdjacencyList } from "./adjacency-list.ts";

/**
 * Returns the strongly connected components of two or more vertices, smallest first (iterative Tarjan's algorithm).
 * Ignores each vertex whose `isRemoved` entry is nonzero.
 */
export function findStronglyConnectedComponents(
  { offsets, neighbors }: AdjacencyList,
  isRemoved: Uint8Array,
): number[][] {
  const vertexCount = offsets.length - 1;
  const nextEdge = offsets.slice();
  /**
   * `index` is a vertex's 1-based index in `componentStack`, or 0 if unvisited; `lowLink` is the lowest `index`
   * reachable from it.
   */
  const index = new Int32Array(vertexCount);
  const lowLink = new Int32Array(vertexCount);
  const isAssigned = isRemoved.slice();
  const componentStack: number[] = [];
  const dfsStack: number[] = [];
  const components: number[][] = [];

  function visitVertex(vertex: number): void {
    index[vertex] = lowLink[vertex] = componentStack.push(vertex);
    dfsStack.push(vertex);
  }

  for (let root = 0; root < vertexCount; root++) {
    if (!isAssigned[root]) visitVertex(root);
    while (dfsStack.length > 0) {
      const vertex = dfsStack[dfsStack.length - 1];
      // The scan stops at an unvisited neighbor, and examines it again once its `lowLink` is known.
      let [edge, low] = [nextEdge[vertex], lowLink[vertex]];
      const end = offsets[vertex + 1];
      for (; edge < end; edge++) {
        const neighbor = neighbors[edge];
        if (isAssigned[neighbor]) continue;
        if (index[neighbor] === 0) break;
        low = Math.min(low, lowLink[neighbor]);
      }
      nextEdge[vertex] = edge;
      lowLink[vertex] = low;
      if (edge < end) {
        visitVertex(neighbors[edge]);
        continue;
      }
      dfsStack.pop();
      if (lowLink[vertex] < index[vertex]) continue;
      const component = componentStack.splice(index[vertex] - 1);
      for (const member of component) isAssigned[member] = 1;
      if (component.length > 1) components.push(component.sort((a, b) => a - b));
    }
  }
  return components.sort((a, b) => a.length - b.length || a[0] - b[0]);
}
