import { getNeighbors } from "../../../graph/adjacency-list.ts";
import type { Position } from "../../position.ts";

/** Game state with undoable moves, over the sticks that clean pulls can reach. They are indexed by descending value. */
export class DuelState {
  /** Maps each local index to the stick's index in the pile. */
  readonly sticks: number[];
  readonly values: number[];
  readonly successors: number[][];
  private readonly inDegree: number[];
  private readonly removedBits: number[];
  /** The number of pins among the remaining sticks. */
  private edgeCount: number;

  constructor({ pile, inDegree }: Position, playableSticks: readonly number[]) {
    this.sticks = playableSticks.toSorted((a, b) => pile.getValue(b) - pile.getValue(a));
    const ranks = new Map(this.sticks.map((stick, rank) => [stick, rank]));
    this.values = this.sticks.map((stick) => pile.getValue(stick));
    this.successors = this.sticks.map((stick) =>
      Array.from(getNeighbors(pile.getPinGraph().outgoing, stick)).flatMap((pinned) => ranks.get(pinned) ?? []),
    );
    this.inDegree = this.sticks.map((stick) => inDegree[stick]);
    this.edgeCount = this.inDegree.reduce((sum, degree) => sum + degree, 0);
    this.removedBits = new Array(Math.ceil(playableSticks.length / 16)).fill(0);
  }

  get areAllFree(): boolean {
    return this.edgeCount === 0;
  }

  /** The transposition table key: the set of removed sticks, independent of the pull order. */
  getKey(): string {
    return String.fromCharCode(...this.removedBits);
  }

  /** Returns the remaining sticks by descending value. */
  listRemaining(): number[] {
    const remaining: number[] = [];
    for (let stick = 0; stick < this.sticks.length; stick++) {
      if (((this.removedBits[stick >> 4] >> (stick & 15)) & 1) === 0) remaining.push(stick);
    }
    return remaining;
  }

  isFree(stick: number): boolean {
    return this.inDegree[stick] === 0;
  }

  /** Returns a subset of the free sticks that contains an optimal move, by descending ordering score. */
  getCandidateMoves(remaining: number[]): number[] {
    // A free stick with the maximum remaining value dominates: no stick that it frees is worth more to the opponent.
    const bestFree = remaining.find((stick) => this.isFree(stick)) as number;
    if (this.values[bestFree] === this.values[remaining[0]]) return [bestFree];
    // Free sticks that pin nothing differ only in value.
    const bestIsolated = remaining.find((stick) => this.isFree(stick) && this.successors[stick].length === 0);
    return remaining
      .filter((stick) => stick === bestIsolated || (this.isFree(stick) && this.successors[stick].length > 0))
      .sort((a, b) => this.getOrderingScore(b) - this.getOrderingScore(a));
  }

  makeMove(stick: number): void {
    this.toggleRemoved(stick, -1);
  }

  undoMove(stick: number): void {
    this.toggleRemoved(stick, 1);
  }

  /** The value of `stick` minus the highest value among the sticks that pulling it would free. */
  private getOrderingScore(stick: number): number {
    let maxFreedValue = 0;
    for (const pinned of this.successors[stick])
      if (this.inDegree[pinned] === 1) maxFreedValue = Math.max(maxFreedValue, this.values[pinned]);
    return this.values[stick] - maxFreedValue;
  }

  private toggleRemoved(stick: number, delta: number): void {
    this.removedBits[stick >> 4] ^= 1 << (stick & 15);
    for (const pinned of this.successors[stick]) this.inDegree[pinned] += delta;
    this.edgeCount += delta * this.successors[stick].length;
  }
}
