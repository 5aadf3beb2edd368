import type { ReferenceTable } from "../problems/reference-tables.ts";
import type { ProgramMemory, Value, Variable } from "./memory.ts";
import type { HeapObject } from "./program-trace.ts";
import type { Subscript } from "./subscripts.ts";

// Finds the arrays of a program that have an entry per cell or per stick. An item is a cell or a stick.

/** A pile is one row of sticks. */
export interface BoardShape {
  rows: number;
  cols: number;
  isPile: boolean;
}

/** Index 0 belongs to item `offset`, counted from the last item if `isReversed`. */
interface Placement {
  offset: number;
  isReversed: boolean;
}

const TABLE_NAME_PATTERN = /^(dp|memo)/i;
const PREDECESSOR_NAME_PATTERN = /^(prev|parent)/i;
/** Programs often allocate a few entries more than they need. */
const MAX_PADDING = 10;
const MAX_SEARCHED_CALLS = 50;
const MAX_COMPARED_ITEMS = 2000;

export class BoardArray {
  readonly name: string;
  readonly container: HeapObject;
  /** The step that bound `name` to the array. */
  readonly creationStep: number;
  readonly placement: Placement;
  readonly isNested: boolean;
  private readonly memory: ProgramMemory;
  private readonly shape: BoardShape;

  /** `memory` must be at the end of the run. */
  constructor(memory: ProgramMemory, shape: BoardShape, variable: Variable, placement: Placement) {
    this.memory = memory;
    this.shape = shape;
    this.name = variable.name;
    this.container = variable.container as HeapObject;
    this.creationStep = variable.writeStep;
    this.placement = placement;
    this.isNested = shape.rows > 1 && memory.readEntry(this.container, 0)?.container !== undefined;
  }

  private get extents(): number[] {
    return this.isNested ? [this.shape.rows, this.shape.cols] : [this.shape.rows * this.shape.cols];
  }

  getIndexes(item: number): number[] {
    const { offset, isReversed } = this.placement;
    const positions = this.isNested ? [Math.floor(item / this.shape.cols), item % this.shape.cols] : [item];
    return positions.map((position, axis) => (isReversed ? this.extents[axis] - 1 - position : position) - offset);
  }

  /** The inverse of `getIndexes`; undefined outside the board. */
  findItem(indexes: number[]): number | undefined {
    const { offset, isReversed } = this.placement;
    let item = 0;
    for (const [axis, extent] of this.extents.entries()) {
      const position = indexes[axis] + offset;
      if (!Number.isInteger(position) || position < 0 || position >= extent) return undefined;
      item = item * extent + (isReversed ? extent - 1 - position : position);
    }
    return item;
  }

  readValue(item: number): Value | undefined {
    const [first, second] = this.getIndexes(item);
    const value = this.memory.readEntry(this.container, first);
    return this.isNested ? this.memory.readEntry(value?.container, second) : value;
  }

  /** "dp[4]". */
  formatEntryName(item: number): string {
    return `${this.name}[${this.getIndexes(item).join("][")}]`;
  }
}

/** A program may mark an unreachable cell with a large number, a negative one or no number. */
export const isExpectedValue = ({ number }: Value, expected: number): boolean =>
  number === expected || (expected === Number.POSITIVE_INFINITY && !(number >= 0 && number < 1e9));

export interface BoardArrays {
  /** The program's main table first. */
  arrays: BoardArray[];
  /** Our table, if it has the meaning of `arrays[0]`. */
  reference?: ReferenceTable;
}

/** The containers at the end of the run that the program subscripts, including those of calls that have returned. */
function listCandidates(memory: ProgramMemory, subscripts: Subscript[]): Variable[] {
  const { calls, objects } = memory.recording;
  const variables = calls
    .slice(0, MAX_SEARCHED_CALLS)
    .flatMap(({ frame }) =>
      [...memory.listEntries(objects[frame])].map(([name, value]) => ({ ...value, name: String(name) })),
    )
    .filter(({ name, container }) => container && subscripts.some((subscript) => subscript.name === name));
  return variables.filter(
    (variable, index) =>
      variables.findIndex(({ name, container }) => name === variable.name || container === variable.container) ===
      index,
  );
}

/** The offset that the length of the array suggests; undefined if it has no entry per item. */
function inferOffset(
  memory: ProgramMemory,
  { rows, cols, isPile }: BoardShape,
  variable: Variable,
): number | undefined {
  const container = variable.container as HeapObject;
  const isNamedTable = TABLE_NAME_PATTERN.test(variable.name) || PREDECESSOR_NAME_PATTERN.test(variable.name);
  if (container.shape !== "list") return container.shape === "map" && isNamedTable ? 0 : undefined;
  const isNested = memory.readEntry(container, 0)?.container !== undefined;
  const surplus = memory.getLength(container) - (rows > 1 && isNested ? rows : rows * cols);
  if (isPile) return surplus === 0 ? 0 : surplus === 1 ? -1 : undefined;
  // A lane's array may leave out Start and Finish.
  if (surplus < (rows > 1 ? 0 : -2) || (surplus > MAX_PADDING && !isNamedTable)) return undefined;
  return surplus === -2 ? 1 : 0;
}

/** Agreement on an unreachable cell or a zero is likely by chance, and counts less. */
function scoreAgreement(array: BoardArray, { values }: ReferenceTable): { score: number; fraction: number } {
  let [score, matchCount, comparedCount] = [0, 0, 0];
  for (let item = 0; item < Math.min(values.length, MAX_COMPARED_ITEMS); item++) {
    const value = array.readValue(item);
    if (value) comparedCount++;
    if (!value || !isExpectedValue(value, values[item])) continue;
    matchCount++;
    score += values[item] === 0 || !Number.isFinite(values[item]) ? 0.5 : 1;
  }
  return { score, fraction: matchCount / Math.max(1, comparedCount) };
}

/** `memory` must be at the end of the run. */
export function findBoardArrays(
  memory: ProgramMemory,
  shape: BoardShape,
  subscripts: Subscript[],
  references: ReferenceTable[],
): BoardArrays {
  const fitting = listCandidates(memory, subscripts).flatMap((variable) => {
    const offset = inferOffset(memory, shape, variable);
    return offset === undefined ? [] : [{ variable, placement: { offset, isReversed: false } }];
  });
  const isAssigned = (name: string): boolean => subscripts.some((use) => use.name === name && use.isAssigned);

  // Of equal scores the first wins, so the likeliest placement comes first.
  let best: { array: BoardArray; reference: ReferenceTable; score: number } | undefined;
  for (const { variable } of fitting) {
    const isNamedTable = TABLE_NAME_PATTERN.test(variable.name);
    if (PREDECESSOR_NAME_PATTERN.test(variable.name) || !(isNamedTable || isAssigned(variable.name))) continue;
    for (const reference of references) {
      const isReversed = reference.cellStep < 0;
      const offset = isReversed ? reference.values.length - 1 - reference.firstCell : reference.firstCell;
      const array = new BoardArray(memory, shape, variable, { offset, isReversed });
      const { score, fraction } = scoreAgreement(array, reference);
      const isComparable = isNamedTable ? score > 0 : score >= 2.5 && fraction >= 0.5;
      if (isComparable && score > (best?.score ?? 0)) best = { array, reference, score };
    }
  }

  const getLength = (container?: HeapObject): number | undefined => container && memory.getLength(container);
  const others = fitting
    .filter(({ variable }) => variable.name !== best?.array.name)
    .map(({ variable, placement }) => {
      const isParallel = best && getLength(variable.container) === getLength(best.array.container);
      return new BoardArray(memory, shape, variable, isParallel ? (best?.array.placement ?? placement) : placement);
    });
  const getRank = ({ name }: BoardArray): number => (TABLE_NAME_PATTERN.test(name) ? 0 : isAssigned(name) ? 1 : 2);
  const arrays = [...(best ? [best.array] : []), ...others.sort((a, b) => getRank(a) - getRank(b))];

  // An array that shares no index with the main table, such as the cost of each jump, fits only by chance.
  const listIndexes = ({ name }: BoardArray): string[] =>
    subscripts.flatMap((use) => (use.name === name ? use.indexes.join() : []));
  const isRelated = (array: BoardArray): boolean =>
    shape.isPile || listIndexes(array).some((index) => listIndexes(arrays[0]).includes(index));
  return { arrays: arrays.filter(isRelated), reference: best?.reference };
}
