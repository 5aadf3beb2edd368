import { findUpperBound, NO_NODE, type TraceTree } from "./tree.ts";

/** Inclusive ranges of rows and depths. */
export interface TreeWindow {
  firstRow: number;
  lastRow: number;
  firstDepth: number;
  lastDepth: number;
}

/**
 * Assigns each node a row; its column is its depth. A first child shares its parent's row and any other node starts a
 * new one, so a row holds consecutive nodes, and entering a node never moves an earlier one.
 */
export class TreeLayout {
  private readonly tree: TraceTree;
  /** Per row, its first and its last node. */
  private readonly firstNodes: number[] = [];
  private readonly lastNodes: number[] = [];

  /** The descendants of `foldedNodes` are hidden. */
  constructor(tree: TraceTree, foldedNodes: ReadonlySet<number>) {
    this.tree = tree;
    for (let node = 0; node < tree.parents.length; node = tree.subtreeEnds[node]) {
      this.firstNodes.push(node);
      while (!foldedNodes.has(node) && tree.subtreeEnds[node] > node + 1) node++;
      this.lastNodes.push(node);
    }
  }

  /** The row of `node`, or of the folded ancestor that hides it. */
  getRow(node: number): number {
    return findUpperBound(this.firstNodes, node) - 1;
  }

  /** `node`, or the folded ancestor that hides it. */
  getVisibleNode(node: number): number {
    return node === NO_NODE ? NO_NODE : Math.min(node, this.lastNodes[this.getRow(node)]);
  }

  /** The visible nodes in `window`, among the first `nodeCount`. */
  listNodes({ firstRow, lastRow, firstDepth, lastDepth }: TreeWindow, nodeCount: number): number[] {
    const nodes: number[] = [];
    for (let row = Math.max(0, firstRow); row <= lastRow && row < this.firstNodes.length; row++) {
      const first = this.firstNodes[row];
      const depthOffset = first - this.tree.depths[first];
      const last = Math.min(this.lastNodes[row], depthOffset + lastDepth, nodeCount - 1);
      for (let node = Math.max(first, depthOffset + firstDepth); node <= last; node++) nodes.push(node);
    }
    return nodes;
  }

  /** The nodes below `window`, among the first `nodeCount`, whose edge from their parent passes through it. */
  listCrossingEdges({ lastRow, firstDepth, lastDepth }: TreeWindow, nodeCount: number): number[] {
    const { parents, depths, subtreeEnds } = this.tree;
    const firstBelow = this.firstNodes[lastRow + 1] ?? 0;
    const nodes: number[] = [];
    for (let node = firstBelow; node < nodeCount && depths[node] > Math.max(0, firstDepth); node = parents[node]) {
      if (depths[node] > lastDepth + 1) continue;
      const end = Math.min(nodeCount, subtreeEnds[parents[node]]);
      // The edge to the last child covers those to the children before it.
      let lastChild = node;
      while (subtreeEnds[lastChild] < end) lastChild = subtreeEnds[lastChild];
      if (lastChild >= firstBelow && this.getRow(parents[node]) <= lastRow) nodes.push(lastChild);
    }
    return nodes;
  }
}
