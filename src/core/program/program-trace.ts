import type { Trace } from "../trace/trace.ts";

export const PROGRAM_LIMITS = {
  lines: 100_000,
  callDepth: 500,
  /** Variables and container entries, over the whole run. */
  slots: 400_000,
  /** The entries that are recorded of a container, by its nesting depth. */
  entries: [10_000, 128, 16],
  /** Besides the innermost call, the variables of this many outermost calls are recorded. */
  outerFrames: 3,
  textLength: 60,
  outputLength: 4_000_000,
} as const;

/** A variable's name, an index, or a map's key as text unless it is an integer. */
export type Key = string | number;

/** The key of a container's length, which counts entries that are not recorded too. */
export const LENGTH_KEY = "";

/** A call's variables or a container. Each key has a slot, which is an index into every track. */
export interface HeapObject {
  shape: "frame" | "list" | "tuple" | "set" | "map";
  slots: Map<Key, number>;
}

/** A node of the call tree. Call 0 is the program's top level. */
export interface Call {
  name: string;
  argumentText: string;
  /** The `HeapObject` of its variables. */
  frame: number;
  /** Undefined if it never returned. */
  resultText?: string;
}

/** The values of the track `tags`. From `FIRST_TEXT_TAG` on, a tag refers to an element of `texts`. */
export const ABSENT_TAG = 0;
export const NUMBER_TAG = 1;
export const REFERENCE_TAG = 2;
export const FIRST_TEXT_TAG = 3;

/** `numbers` holds a slot's numeric value, NaN if it has none, or for a reference the index of the object. */
export type ProgramTrack = "tags" | "numbers" | "writeSteps";

export type ProgramStepFields = { line: number; call: number; outputLength: number };
/** A step is a line that has run, with its effects. A call interrupts its line, whose rest is another step. */
export type ProgramSteps = Record<"line" | "call" | "return", ProgramStepFields>;

/** The run of a learner's program, in either language, as structured-cloneable data. */
export interface ProgramTrace {
  trace: Trace;
  objects: HeapObject[];
  texts: string[];
  calls: Call[];
  /** What the recorded steps printed. */
  output: string;
  /** Whether the program ran on after the last step. */
  isTruncated: boolean;
}
