import type { ProgramTrace } from "../core/program/program-trace.ts";
import type { ProgramFailure } from "./runtime.ts";

export type PythonFiles = Record<"loader" | "engine" | "wasm" | "library", Blob>;

/** The first message to the sandbox's worker. It carries the port for all later messages. */
export interface StartRequest {
  /** Undefined for JavaScript. */
  pythonFiles?: PythonFiles;
}

export interface RunRequest {
  code: string;
  input: string;
  isTraced: boolean;
}

export interface RunOutcome {
  output: string;
  errorOutput: string;
  failure?: ProgramFailure;
}

/** A traced run sends its trace first, so that the trace arrives even if the program never ends. */
export type SandboxReply =
  { isReady: true } | { startError: string } | { trace: ProgramTrace } | { outcome: RunOutcome };

/** Recording stops after this long, and the program runs on. */
export const MAX_TRACING_MS = 8000;
