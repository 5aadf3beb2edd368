import type { ReferenceTable } from "../problems/reference-tables.ts";
import { type BoardArray, isExpectedValue } from "./board-arrays.ts";
import type { ProgramMemory } from "./memory.ts";
import { evaluateIndex, type Subscript } from "./subscripts.ts";

export interface WrongEntry {
  item: number;
  /** The step after which the entry keeps its wrong value. */
  step: number;
}

/**
 * For an entry that keeps its initial value: the last step that could have set it, which is the end of the first run
 * of steps whose line has an assigned subscript, such as `dp[i]`, at `item`.
 */
function findLastVisit(
  memory: ProgramMemory,
  array: BoardArray,
  subscripts: Subscript[],
  item: number,
): number | undefined {
  const uses = subscripts.filter(({ name }) => name === array.name);
  const isTarget = ({ indexes }: Subscript): boolean =>
    uses.some((use) => use.isAssigned && String(use.indexes) === String(indexes));
  const targetsByLine = Map.groupBy(uses.filter(isTarget), ({ line }) => line);
  let lastVisit: number | undefined;
  for (let step = array.creationStep + 1; step <= memory.replay.length; step++) {
    const targets = targetsByLine.get(memory.getStepFields(step).line);
    if (!targets) continue;
    memory.replay.seek(step);
    const variables = memory.listVariables();
    const isAtItem = ({ indexes }: Subscript): boolean =>
      array.findItem(indexes.map((index) => evaluateIndex(index, variables))) === item;
    if (targets.some(isAtItem)) lastVisit = step;
    else if (lastVisit) break;
  }
  return lastVisit;
}

/** The entry that is the first to get its final, wrong value. Moves the cursor of `memory`. */
export function findFirstWrongEntry(
  memory: ProgramMemory,
  array: BoardArray,
  { values }: ReferenceTable,
  subscripts: Subscript[],
): WrongEntry | undefined {
  memory.replay.seek(memory.replay.length);
  const written: WrongEntry[] = [];
  const unwrittenItems: number[] = [];
  for (const [item, expected] of values.entries()) {
    const value = array.readValue(item);
    if (!value || isExpectedValue(value, expected)) continue;
    if (value.writeStep > array.creationStep) written.push({ item, step: value.writeStep });
    else unwrittenItems.push(item);
  }
  // A table is filled from one of its ends, so only the outermost unwritten entries can be first.
  const outermostItems = new Set([...unwrittenItems.slice(0, 1), ...unwrittenItems.slice(-1)]);
  const unwritten = [...outermostItems].map((item) => ({ item, step: findLastVisit(memory, array, subscripts, item) }));
  const visited = unwritten.filter((entry): entry is WrongEntry => entry.step !== undefined);
  // A base case that nothing visits is wrong from the start. Any other such entry is to blame only if no other is.
  const skipped = unwritten.find(({ step }) => step === undefined);
  const isBaseCase = skipped && array.getIndexes(skipped.item).every((index) => index === 0);
  const [first] = isBaseCase ? [] : [...written, ...visited].sort((a, b) => a.step - b.step);
  return first ?? (skipped && { item: skipped.item, step: array.creationStep });
}
