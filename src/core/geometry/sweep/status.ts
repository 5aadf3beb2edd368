import type { StepSchema, Tracer } from "../../trace/tracer.ts";

/** Per node of the status: the node above it, and its stick. */
export type StatusTrack = "nodeAbove" | "nodeStick";
type StatusTracer = Pick<Tracer<StepSchema, StatusTrack>, "declareTrack" | "set">;

/** A pseudorandom integer in [0, 2³⁰). */
function hashIndex(index: number): number {
  let hash = index + 1;
  for (let round = 0; round < 3; round++) hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
  return hash >>> 2;
}

/**
 * The sticks that the sweep line meets, from bottom to top. A treap gives search in expected O(log n) time, and a
 * circular list through its nodes gives neighbors in O(1).
 */
export class SweepStatus {
  /** The index n: the neighbor of the lowest and highest sticks, the null child, and the parent of the root. */
  readonly sentinel: number;
  private readonly nodeStick: Int32Array;
  private readonly stickNode: Int32Array;
  private readonly nodeAbove: Int32Array;
  private readonly nodeBelow: Int32Array;
  /** Entry 2 · node is the lower child, and the next is the upper child. The root is the sentinel's lower child. */
  private readonly children: Int32Array;
  /** Per node, the index in `children` that holds it. */
  private readonly parentSlots: Int32Array;
  private readonly priorities: Int32Array;
  private readonly trace?: StatusTracer;

  constructor(stickCount: number, trace?: StatusTracer) {
    const nodeCount = stickCount + 1;
    this.sentinel = stickCount;
    this.nodeStick = new Int32Array(nodeCount);
    this.priorities = new Int32Array(nodeCount);
    for (let node = 0; node < nodeCount; node++) {
      this.nodeStick[node] = node;
      this.priorities[node] = node === stickCount ? 2 ** 30 : hashIndex(node);
    }
    this.stickNode = this.nodeStick.slice();
    this.nodeAbove = new Int32Array(nodeCount).fill(stickCount);
    this.nodeBelow = this.nodeAbove.slice();
    this.children = new Int32Array(2 * nodeCount).fill(stickCount);
    this.parentSlots = new Int32Array(nodeCount);
    this.trace = trace;
    trace?.declareTrack("nodeAbove", this.nodeAbove);
    trace?.declareTrack("nodeStick", this.nodeStick);
  }

  getStickAbove(stick: number): number {
    return this.nodeStick[this.nodeAbove[this.stickNode[stick]]];
  }

  getStickBelow(stick: number): number {
    return this.nodeStick[this.nodeBelow[this.stickNode[stick]]];
  }

  /** The highest stick that satisfies `isBelow`, or the sentinel. Such sticks must be a prefix of the order. */
  findHighestStick(isBelow: (stick: number) => boolean): number {
    const { children, nodeStick, sentinel } = this;
    let highest = sentinel;
    for (let node = children[2 * sentinel]; node !== sentinel;) {
      const isNodeBelow = isBelow(nodeStick[node]);
      if (isNodeBelow) highest = nodeStick[node];
      node = children[2 * node + Number(isNodeBelow)];
    }
    return highest;
  }

  /** Inserts `stick` directly above `below`, or at the bottom if `below` is the sentinel. */
  insertStick(stick: number, below: number): void {
    const { children, parentSlots, priorities, sentinel } = this;
    const node = this.stickNode[stick];
    const lower = this.stickNode[below];
    const upper = this.nodeAbove[lower];
    this.linkNodes(lower, node);
    this.linkNodes(node, upper);
    // Of two consecutive nodes, exactly one has no child on the side of the other.
    this.setChild(children[2 * upper] === sentinel ? 2 * upper : 2 * lower + 1, node);
    while (priorities[node] > priorities[parentSlots[node] >> 1]) this.rotateUp(node);
  }

  removeStick(stick: number): void {
    const { children, priorities, sentinel } = this;
    const node = this.stickNode[stick];
    this.linkNodes(this.nodeBelow[node], this.nodeAbove[node]);
    for (;;) {
      const lower = children[2 * node];
      const upper = children[2 * node + 1];
      if (lower === sentinel || upper === sentinel) {
        this.setChild(this.parentSlots[node], lower === sentinel ? upper : lower);
        return;
      }
      this.rotateUp(priorities[lower] > priorities[upper] ? lower : upper);
    }
  }

  swapSticks(a: number, b: number): void {
    const node = this.stickNode[a];
    this.storeStick(a, this.stickNode[b]);
    this.storeStick(b, node);
  }

  private storeStick(stick: number, node: number): void {
    this.nodeStick[node] = stick;
    this.stickNode[stick] = node;
    this.trace?.set("nodeStick", node, stick);
  }

  private linkNodes(lower: number, upper: number): void {
    this.nodeAbove[lower] = upper;
    this.nodeBelow[upper] = lower;
    this.trace?.set("nodeAbove", lower, upper);
  }

  private setChild(slot: number, node: number): void {
    this.children[slot] = node;
    this.parentSlots[node] = slot;
  }

  private rotateUp(node: number): void {
    const slot = this.parentSlots[node];
    const parent = slot >> 1;
    const innerSlot = 2 * node + 1 - (slot & 1);
    this.setChild(this.parentSlots[parent], node);
    this.setChild(slot, this.children[innerSlot]);
    this.setChild(innerSlot, parent);
  }
}
