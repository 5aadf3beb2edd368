import { getNeighbors } from "../../../graph/adjacency-list.ts";
import type { PinGraph } from "../../pin-graph.ts";

/** Receives each reduction that `applyReductions` makes. */
export interface ReductionListener {
  onEliminate(vertices: number[]): void;
  onSelfLoop(vertex: number): void;
  onBypass(vertex: number, other: number): void;
}

/**
 * The undecided vertices of one strongly connected component, with an adjacency matrix. A vertex is the index of a
 * stick in the component; an edge leads from a stick to one that it pins.
 */
export class ResidualGraph {
  readonly vertices: number[];
  private readonly size: number;
  private readonly matrix: Uint8Array;
  /** Degrees count only edges between the remaining `vertices`. */
  private readonly inDegree: number[];
  private readonly outDegree: number[];

  private constructor(vertices: number[], matrix: Uint8Array, inDegree: number[], outDegree: number[]) {
    this.vertices = vertices;
    this.size = inDegree.length;
    this.matrix = matrix;
    this.inDegree = inDegree;
    this.outDegree = outDegree;
  }

  static fromComponent(component: readonly number[], pinGraph: PinGraph): ResidualGraph {
    const vertexByStick = new Map(component.map((stick, vertex) => [stick, vertex]));
    const createZeroArray = (): number[] => component.map(() => 0);
    const graph = new ResidualGraph(
      [...vertexByStick.values()],
      new Uint8Array(component.length ** 2),
      createZeroArray(),
      createZeroArray(),
    );
    for (const [stick, source] of vertexByStick) {
      for (const pinned of getNeighbors(pinGraph.outgoing, stick)) {
        const target = vertexByStick.get(pinned);
        if (target !== undefined) graph.addEdge(source, target);
      }
    }
    return graph;
  }

  clone(): ResidualGraph {
    return new ResidualGraph(this.vertices.slice(), this.matrix.slice(), this.inDegree.slice(), this.outDegree.slice());
  }

  removeVertex(vertex: number): void {
    this.vertices.splice(this.vertices.indexOf(vertex), 1);
    for (const other of this.vertices) {
      this.inDegree[other] -= this.getEdge(vertex, other);
      this.outDegree[other] -= this.getEdge(other, vertex);
    }
  }

  /**
   * Excludes `vertex` from the solution: removes it and links each predecessor to each successor, preserving cycles.
   */
  bypassVertex(vertex: number): void {
    this.removeVertex(vertex);
    for (const source of this.vertices) {
      if (!this.getEdge(source, vertex)) continue;
      for (const target of this.vertices) if (this.getEdge(vertex, target)) this.addEdge(source, target);
    }
  }

  /** Returns the vertex with the largest product of in-degree and out-degree. */
  findMaxDegreeVertex(): number {
    return this.vertices.reduce((best, vertex) =>
      this.getDegreeProduct(vertex) > this.getDegreeProduct(best) ? vertex : best,
    );
  }

  /** Applies the reduction rules until none matches. Returns the number of vertices that must be forced. */
  applyReductions(usesDegreeOneRule: boolean, listener?: ReductionListener): number {
    let forcedCount = 0;
    for (;;) {
      const eliminated = this.removeSourcesAndSinks();
      if (eliminated.length > 0) listener?.onEliminate(eliminated);

      const selfLoopVertex = this.vertices.find((vertex) => this.getEdge(vertex, vertex));
      if (selfLoopVertex !== undefined) {
        listener?.onSelfLoop(selfLoopVertex);
        this.removeVertex(selfLoopVertex);
        forcedCount++;
        continue;
      }

      // Degree-1 rule: every cycle through a vertex of in-degree or out-degree 1 also contains that sole neighbor.
      const degreeOneVertex = this.vertices.find(
        (vertex) => this.inDegree[vertex] === 1 || this.outDegree[vertex] === 1,
      );
      if (!usesDegreeOneRule || degreeOneVertex === undefined) return forcedCount;
      listener?.onBypass(degreeOneVertex, this.findSoleNeighbor(degreeOneVertex));
      this.bypassVertex(degreeOneVertex);
    }
  }

  /**
   * A lower bound on the feedback vertex set size, from vertex-disjoint subgraphs: a cycle needs 1 vertex, and a clique
   * of k vertices needs k - 1. Stops once the bound reaches `cutoff`.
   */
  computeLowerBound(cutoff: number): number {
    const graph = this.clone();
    let lowerBound = 0;
    while (graph.vertices.length > 0 && lowerBound < cutoff) {
      const vertex = graph.findMinDegreeVertex(graph.vertices);
      const clique = graph.findClique(vertex);
      const subgraph = clique.length > 1 ? clique : graph.findShortestCycle(vertex);
      if (subgraph.length === 0) graph.removeVertex(vertex);
      else lowerBound += Math.max(1, clique.length - 1);
      for (const member of subgraph) graph.removeVertex(member);
      lowerBound += graph.applyReductions(true);
    }
    return lowerBound;
  }

  private getEdge(source: number, target: number): number {
    return this.matrix[source * this.size + target];
  }

  private addEdge(source: number, target: number): void {
    if (this.getEdge(source, target)) return;
    this.matrix[source * this.size + target] = 1;
    this.outDegree[source]++;
    this.inDegree[target]++;
  }

  private getDegreeProduct(vertex: number): number {
    return this.inDegree[vertex] * this.outDegree[vertex];
  }

  private findMinDegreeVertex(vertices: number[]): number {
    return vertices.reduce((best, vertex) =>
      this.getDegreeProduct(vertex) < this.getDegreeProduct(best) ? vertex : best,
    );
  }

  private findSoleNeighbor(vertex: number): number {
    const hasSolePredecessor = this.inDegree[vertex] === 1;
    return this.vertices.find((other) =>
      hasSolePredecessor ? this.getEdge(other, vertex) : this.getEdge(vertex, other),
    ) as number;
  }

  /** Repeatedly removes vertices of in-degree or out-degree 0, which lie on no cycle, and returns them. */
  private removeSourcesAndSinks(): number[] {
    const eliminated: number[] = [];
    for (;;) {
      const sourceOrSink = this.vertices.find((vertex) => this.getDegreeProduct(vertex) === 0);
      if (sourceOrSink === undefined) return eliminated;
      this.removeVertex(sourceOrSink);
      eliminated.push(sourceOrSink);
    }
  }

  private findClique(vertex: number): number[] {
    const clique = [vertex];
    let candidates = this.vertices;
    for (;;) {
      const lastAdded = clique[clique.length - 1];
      candidates = candidates.filter((other) => this.getEdge(lastAdded, other) && this.getEdge(other, lastAdded));
      if (candidates.length === 0) return clique;
      clique.push(this.findMinDegreeVertex(candidates));
    }
  }

  /** Breadth-first search. Returns an empty array if no cycle contains `vertex`. */
  private findShortestCycle(vertex: number): number[] {
    const predecessor: number[] = new Array(this.size).fill(-1);
    const queue = [vertex];
    for (const source of queue) {
      for (const target of this.vertices) {
        if (predecessor[target] >= 0 || !this.getEdge(source, target)) continue;
        predecessor[target] = source;
        queue.push(target);
        if (!this.getEdge(target, vertex)) continue;
        const cycle = [vertex];
        for (let member = target; member !== vertex; member = predecessor[member]) cycle.push(member);
        return cycle;
      }
    }
    return [];
  }
}
