import type { Replay } from "../trace/replay.ts";
import { getTraceTree, NO_NODE } from "../trace/tree.ts";
import {
  ABSENT_TAG,
  FIRST_TEXT_TAG,
  type HeapObject,
  type Key,
  LENGTH_KEY,
  PROGRAM_LIMITS,
  type ProgramStepFields,
  type ProgramTrace,
  REFERENCE_TAG,
} from "./program-trace.ts";

/** A variable or a container's entry, at the cursor. */
export interface Value {
  /** NaN if the value is not numeric. */
  number: number;
  /** Set unless it is a plain number or a container. */
  text?: string;
  container?: HeapObject;
  /** The step that last changed it. Changes inside `container` do not count. */
  writeStep: number;
}

export interface Variable extends Value {
  name: string;
}

/** The variables of one open call. */
export interface Scope {
  call: number;
  variables: Variable[];
}

/** An entry that the step at the cursor changed: `keys` lead from the variable `name` to it. */
export interface Change {
  name: string;
  keys: Key[];
  value: Value;
}

const BRACKETS: Record<HeapObject["shape"], string> = { frame: "{}", list: "[]", tuple: "()", set: "{}", map: "{}" };

/** A program's numbers are shown unrounded and without separators, as it would print them. */
export const formatScalar = ({ text, number }: Pick<Value, "text" | "number">): string =>
  text ?? String(number).replace("Infinity", "∞");

/** Reads a program's variables at the cursor of `replay`. */
export class ProgramMemory {
  readonly recording: ProgramTrace;
  readonly replay: Replay;

  /** `slots` as arrays, because each step scans the slots of every visible container. */
  private readonly slotLists = new Map<HeapObject, { keys: Key[]; slots: Int32Array }>();

  constructor(recording: ProgramTrace, replay: Replay) {
    this.recording = recording;
    this.replay = replay;
  }

  getStepFields(step: number = this.replay.cursor): ProgramStepFields {
    return step === 0 ? { line: 0, call: 0, outputLength: 0 } : (this.replay.getStep(step).fields as ProgramStepFields);
  }

  readEntry(object: HeapObject | undefined, key: Key): Value | undefined {
    const { tags, numbers, writeSteps } = this.replay.tracks;
    const slot = object?.slots.get(key);
    if (slot === undefined || tags[slot] === ABSENT_TAG) return undefined;
    const [tag, number, writeStep] = [tags[slot], numbers[slot], writeSteps[slot]];
    if (tag === REFERENCE_TAG) return { number: Number.NaN, container: this.recording.objects[number], writeStep };
    return { number, text: this.recording.texts[tag - FIRST_TEXT_TAG], writeStep };
  }

  getLength(container: HeapObject): number {
    return this.readEntry(container, LENGTH_KEY)?.number ?? 0;
  }

  *listEntries(object: HeapObject): Generator<[Key, Value]> {
    for (const key of object.slots.keys()) {
      const value = key === LENGTH_KEY ? undefined : this.readEntry(object, key);
      if (value) yield [key, value];
    }
  }

  private getSlotList(object: HeapObject): { keys: Key[]; slots: Int32Array } {
    const list = this.slotLists.get(object) ?? {
      keys: [...object.slots.keys()],
      slots: Int32Array.from(object.slots.values()),
    };
    this.slotLists.set(object, list);
    return list;
  }

  /** At most `count` consecutive entries around the one that was written last, and how many precede them. */
  listLatestEntries(object: HeapObject, count: number): { skippedCount: number; entries: [Key, Value][] } {
    const { tags, writeSteps } = this.replay.tracks;
    const { keys, slots } = this.getSlotList(object);
    const present: number[] = [];
    let latest = 0;
    for (let index = 0; index < slots.length; index++) {
      if (tags[slots[index]] === ABSENT_TAG || keys[index] === LENGTH_KEY) continue;
      present.push(index);
      if (writeSteps[slots[index]] > writeSteps[slots[present[latest]]]) latest = present.length - 1;
    }
    const start = Math.max(0, Math.min(latest - Math.floor(count / 2), present.length - count));
    const entries = present
      .slice(start, start + count)
      .map((index): [Key, Value] => [keys[index], this.readEntry(object, keys[index]) as Value]);
    return { skippedCount: start, entries };
  }

  /** The current call, then the outermost open calls of other functions, from the inside out. */
  listScopes(): Scope[] {
    const { calls, objects } = this.recording;
    const { parents } = getTraceTree(this.replay);
    const path: number[] = [];
    for (let call = this.getStepFields().call; call !== NO_NODE; call = parents[call]) path.push(call);
    const shownCalls = [path[0], ...path.slice(1).slice(-PROGRAM_LIMITS.outerFrames)];
    return shownCalls
      .filter((call, index) => shownCalls.findIndex((other) => calls[other].name === calls[call].name) === index)
      .map((call) => ({
        call,
        variables: [...this.listEntries(objects[calls[call].frame])].map(([name, value]) => ({
          ...value,
          name: String(name),
        })),
      }));
  }

  /** The variables that names refer to at the cursor; an inner one hides an outer one. */
  listVariables(): Variable[] {
    const variables = this.listScopes().flatMap((scope) => scope.variables);
    return variables.filter(({ name }, index) => variables.findIndex((other) => other.name === name) === index);
  }

  /** The changes of the step at the cursor, in or below `value`. A container that lost entries is one change. */
  *listChanges(name: string, value: Value, keys: Key[] = []): Generator<Change> {
    const { container } = value;
    const { cursor, tracks } = this.replay;
    if (value.writeStep === cursor) return yield { name, keys, value };
    if (!container || keys.length === PROGRAM_LIMITS.entries.length) return;
    const changedKeys: Key[] = [];
    const childKeys: Key[] = [];
    const { tags, writeSteps } = tracks;
    const list = this.getSlotList(container);
    for (let index = 0; index < list.slots.length; index++) {
      if (writeSteps[list.slots[index]] === cursor) changedKeys.push(list.keys[index]);
      else if (tags[list.slots[index]] === REFERENCE_TAG) childKeys.push(list.keys[index]);
    }
    const entryKeys = changedKeys.filter((key) => key !== LENGTH_KEY);
    const isWholeChange =
      container.shape === "set" || entryKeys.length !== 1 || this.readEntry(container, entryKeys[0]) === undefined;
    if (changedKeys.length > 0 && isWholeChange) return yield { name, keys, value };
    for (const key of [...entryKeys, ...childKeys])
      yield* this.listChanges(name, this.readEntry(container, key) as Value, [...keys, key]);
  }

  /** One line of at most about `maxLength` characters. */
  formatValue(value: Value, maxLength: number = 40): string {
    const { container } = value;
    if (!container) return formatScalar(value);
    let text = "";
    let count = 0;
    for (const [key, entry] of this.listEntries(container)) {
      if (text.length >= maxLength) break;
      const entryText = container.shape === "set" ? "" : this.formatValue(entry, maxLength - text.length - 4);
      const prefix = { set: String(key), map: `${key}: ` }[container.shape as string] ?? "";
      text += `${count++ > 0 ? ", " : ""}${prefix}${entryText}`;
    }
    const [open, close] = BRACKETS[container.shape];
    return `${open}${text}${count < this.getLength(container) ? `${count > 0 ? ", " : ""}…` : ""}${close}`;
  }
}
