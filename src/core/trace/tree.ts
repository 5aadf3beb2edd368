import type { Replay } from "./replay.ts";
import { ENTER_EVENT, TREE_EVENT_SIZE } from "./trace.ts";

export const NO_NODE = -1;

/** The first index in [`low`, `high`) at which the ascending `values` exceed `limit`, or `high`. */
export function findUpperBound(
  values: ArrayLike<number>,
  limit: number,
  low = 0,
  high: number = values.length,
): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The tree that the enter and exit events of a trace describe. Nodes are numbered in preorder. */
export class TraceTree {
  readonly replay: Replay;
  readonly parents: number[] = [];
  readonly depths: number[] = [];
  /** The descendants of `node` are the nodes in (`node`, `subtreeEnds[node]`). */
  readonly subtreeEnds: number[] = [];
  readonly enterSteps: number[] = [];
  readonly exitSteps: number[] = [];
  /** The arguments of `Tracer.exitNode`. */
  readonly values: number[] = [];
  readonly tags: number[] = [];

  constructor(replay: Replay) {
    this.replay = replay;
    const events = replay.treeEvents;
    let current = NO_NODE;
    for (let offset = 0; offset < events.length; offset += TREE_EVENT_SIZE) {
      if (events[offset] === ENTER_EVENT) {
        this.depths.push(current === NO_NODE ? 0 : this.depths[current] + 1);
        this.enterSteps.push(events[offset + 1]);
        for (const column of [this.subtreeEnds, this.exitSteps, this.values, this.tags]) column.push(0);
        current = this.parents.push(current) - 1;
      } else {
        this.subtreeEnds[current] = this.parents.length;
        this.exitSteps[current] = events[offset + 1];
        this.values[current] = events[offset + 2];
        this.tags[current] = events[offset + 3];
        current = this.parents[current];
      }
    }
  }

  countEnteredNodes(step: number): number {
    return findUpperBound(this.enterSteps, step);
  }

  /** The deepest node that is open during `step`, the steps of its own events included; NO_NODE if there is none. */
  findActiveNode(step: number): number {
    let node = this.countEnteredNodes(step) - 1;
    while (node !== NO_NODE && this.exitSteps[node] < step) node = this.parents[node];
    return node;
  }

  /** Whether `node` is `descendant` or one of its ancestors. */
  containsNode(node: number, descendant: number): boolean {
    return node <= descendant && descendant < this.subtreeEnds[node];
  }
}

const treeCache = new WeakMap<Replay, TraceTree>();

/** Indexes the events of `replay` on first use. */
export function getTraceTree(replay: Replay): TraceTree {
  const tree = treeCache.get(replay) ?? new TraceTree(replay);
  treeCache.set(replay, tree);
  return tree;
}
