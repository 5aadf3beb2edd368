import type { ProgramRecorder } from "../../core/program/program-recorder.ts";
import { type Key, LENGTH_KEY, PROGRAM_LIMITS } from "../../core/program/program-trace.ts";
import { getShape, inspectValue, isContainer, listEntries } from "./inspect.ts";

/** What has been recorded of one container. */
interface Snapshot {
  id: number;
  depth: number;
  items: unknown[];
  entries: Map<Key, unknown>;
  /** The entries that are recorded as references. */
  children: Map<Key, object>;
  scanNumber: number;
}

function toKey(key: unknown, isProperty: boolean): Key {
  if (isProperty) return /^-?\d{1,15}$/.test(key as string) ? Number(key) : (key as string) || "''";
  return Number.isInteger(key) ? (key as number) : inspectValue(key, 1, 4);
}

/** Records how containers differ from their snapshots. Snapshots go by identity, so aliases stay consistent. */
export class HeapScanner {
  private readonly recorder: ProgramRecorder;
  private readonly snapshots = new WeakMap<object, Snapshot>();
  private scanNumber = 0;

  constructor(recorder: ProgramRecorder) {
    this.recorder = recorder;
  }

  /** Within one scan each container is compared once. */
  startScan(): void {
    this.scanNumber++;
  }

  /** A container is recorded as a reference if `depth` is within the limit, and otherwise as elided text. */
  recordEntry(owner: number, key: Key, value: unknown, depth: number): void {
    if (typeof value === "number") this.recorder.setNumber(owner, key, value);
    else if (isContainer(value) && depth < PROGRAM_LIMITS.entries.length)
      this.recorder.setReference(owner, key, this.scanContainer(value, depth));
    else {
      const isNumeric = typeof value === "boolean" || typeof value === "bigint";
      const shown = typeof value === "string" ? value.slice(0, PROGRAM_LIMITS.textLength) : value;
      this.recorder.setText(owner, key, inspectValue(shown, 0), isNumeric ? Number(value) : Number.NaN);
    }
  }

  /** Returns the index of the container's `HeapObject`. */
  scanContainer(container: object, depth: number): number {
    const shape = getShape(container);
    const snapshot = this.snapshots.get(container) ?? {
      id: this.recorder.createObject(shape),
      depth,
      items: [],
      entries: new Map(),
      children: new Map(),
      scanNumber: -1,
    };
    if (snapshot.scanNumber === this.scanNumber) return snapshot.id;
    snapshot.scanNumber = this.scanNumber;
    this.snapshots.set(container, snapshot);
    const length =
      shape === "list" ? this.scanList(container as unknown[], snapshot) : this.scanEntries(container, snapshot);
    this.recorder.setNumber(snapshot.id, LENGTH_KEY, length);
    for (const child of snapshot.children.values()) this.scanContainer(child, snapshot.depth + 1);
    return snapshot.id;
  }

  private updateEntry({ id, depth, children }: Snapshot, key: Key, value: unknown): void {
    children.delete(key);
    const isExpanded = isContainer(value) && children.size < (PROGRAM_LIMITS.entries[depth + 1] ?? 0);
    if (isExpanded) children.set(key, value);
    this.recordEntry(id, key, value, isExpanded ? depth + 1 : Number.POSITIVE_INFINITY);
  }

  private deleteEntry({ id, children }: Snapshot, key: Key): void {
    children.delete(key);
    this.recorder.deleteEntry(id, key);
  }

  private scanList(list: unknown[], snapshot: Snapshot): number {
    const { items } = snapshot;
    const count = Math.min(list.length ?? 0, PROGRAM_LIMITS.entries[snapshot.depth]);
    for (let index = 0; index < count; index++) {
      if (index < items.length && items[index] === list[index]) continue;
      items[index] = list[index];
      this.updateEntry(snapshot, index, items[index]);
    }
    for (; items.length > count; items.pop()) this.deleteEntry(snapshot, items.length - 1);
    return list.length ?? 0;
  }

  private scanEntries(container: object, snapshot: Snapshot): number {
    const isPlainObject = !(container instanceof Map || container instanceof Set);
    const entries = new Map<Key, unknown>();
    let count = 0;
    for (const [rawKey, rawValue] of listEntries(container)) {
      if (count++ >= PROGRAM_LIMITS.entries[snapshot.depth]) continue;
      const [key, value] = [toKey(rawKey, isPlainObject), container instanceof Set || rawValue];
      entries.set(key, value);
      if (!snapshot.entries.has(key) || snapshot.entries.get(key) !== value) this.updateEntry(snapshot, key, value);
    }
    for (const key of snapshot.entries.keys()) if (!entries.has(key)) this.deleteEntry(snapshot, key);
    snapshot.entries = entries;
    return count;
  }
}
