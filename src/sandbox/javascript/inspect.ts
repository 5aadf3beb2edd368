import type { HeapObject } from "../../core/program/program-trace.ts";

export const isContainer = (value: unknown): value is object => typeof value === "object" && value !== null;

export function getShape(container: object): Exclude<HeapObject["shape"], "frame" | "tuple"> {
  if (Array.isArray(container) || ArrayBuffer.isView(container)) return "list";
  return container instanceof Set ? "set" : "map";
}

/** Reads no accessor, so that no code of the program runs. */
export function listEntries(container: object): Iterable<[unknown, unknown]> {
  if (container instanceof Map || container instanceof Set) return container.entries();
  return Object.entries(Object.getOwnPropertyDescriptors(container)).flatMap(([key, descriptor]) =>
    descriptor.enumerable && "value" in descriptor ? [[key, descriptor.value] as [string, unknown]] : [],
  );
}

/** A one-line form of `value`, like that of Node's `console.log`. Containers below `depth` levels are elided. */
export function inspectValue(value: unknown, depth: number = 3, maxEntryCount: number = 100): string {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "[Function]";
  if (!isContainer(value)) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  const shape = getShape(value);
  const [open, close] = shape === "list" ? "[]" : "{}";
  if (depth === 0) return `${open}…${close}`;
  const parts: string[] = [];
  const entries = shape === "list" ? Array.prototype.entries.call(value) : listEntries(value);
  for (const [key, entry] of entries) {
    if (parts.length === maxEntryCount) return `${open} ${parts.join(", ")}, … ${close}`;
    const prefix = shape !== "map" ? "" : `${value instanceof Map ? inspectValue(key, 0) : key}: `;
    parts.push(prefix + inspectValue(entry, depth - 1, maxEntryCount));
  }
  return parts.length === 0 ? open + close : `${open} ${parts.join(", ")} ${close}`;
}
