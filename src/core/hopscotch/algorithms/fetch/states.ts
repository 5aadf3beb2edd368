export const NO_STATE = -1;

/** Number of a cell's most recently settled states that `isDominated` compares against. */
const MAX_DOMINANCE_CHECKS = 32;

/** The discovered (cell, stoneMask) states, indexed in insertion order, in an open-addressing hash table. */
export class StateTable {
  readonly cell: Int32Array;
  readonly stoneMask: Int32Array;
  readonly energy: Float64Array;
  readonly heuristic: Int32Array;
  readonly parent: Int32Array;
  readonly isSettled: Uint8Array;
  count = 0;
  /** State index + 1, or 0 for an empty slot. */
  private readonly slots: Int32Array;
  /** Per-cell linked lists of settled states, latest first: the list heads and the next pointers. */
  private readonly lastSettledByCell: Int32Array;
  private readonly previousSettled: Int32Array;

  constructor(capacity: number, cellCount: number) {
    this.cell = new Int32Array(capacity);
    this.stoneMask = new Int32Array(capacity);
    this.energy = new Float64Array(capacity);
    this.heuristic = new Int32Array(capacity);
    this.parent = new Int32Array(capacity);
    this.isSettled = new Uint8Array(capacity);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity)));
    this.lastSettledByCell = new Int32Array(cellCount).fill(NO_STATE);
    this.previousSettled = new Int32Array(capacity);
  }

  findState(cell: number, stoneMask: number): number {
    return this.slots[this.findSlot(cell, stoneMask)] - 1;
  }

  addState(cell: number, stoneMask: number, heuristic: number): number {
    const state = this.count++;
    this.slots[this.findSlot(cell, stoneMask)] = state + 1;
    this.cell[state] = cell;
    this.stoneMask[state] = stoneMask;
    this.heuristic[state] = heuristic;
    return state;
  }

  settleState(state: number): void {
    this.isSettled[state] = 1;
    this.previousSettled[state] = this.lastSettledByCell[this.cell[state]];
    this.lastSettledByCell[this.cell[state]] = state;
  }

  /** Whether a recently settled state has the same cell, a superset of the stones of `state`, and no more energy. */
  isDominated(state: number): boolean {
    const { stoneMask, energy } = this;
    let other = this.lastSettledByCell[this.cell[state]];
    for (
      let checkCount = 0;
      checkCount < MAX_DOMINANCE_CHECKS && other !== NO_STATE;
      checkCount++, other = this.previousSettled[other]
    ) {
      if ((stoneMask[state] & ~stoneMask[other]) === 0 && energy[other] <= energy[state]) return true;
    }
    return false;
  }

  reconstructPath(state: number): number[] {
    const path: number[] = [];
    for (let current = state; current !== NO_STATE; current = this.parent[current]) path.push(this.cell[current]);
    return path.reverse();
  }

  private findSlot(cell: number, stoneMask: number): number {
    const slotMask = this.slots.length - 1;
    let slot = (Math.imul(Math.imul(cell, 0x85ebca6b) ^ stoneMask, 0x9e3779b1) >>> Math.clz32(slotMask)) & slotMask;
    for (; this.slots[slot] !== 0; slot = (slot + 1) & slotMask) {
      const state = this.slots[slot] - 1;
      if (this.cell[state] === cell && this.stoneMask[state] === stoneMask) break;
    }
    return slot;
  }
}
