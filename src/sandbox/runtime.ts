import type { ProgramRecorder } from "../core/program/program-recorder.ts";

export interface ProgramIo {
  input: string;
  writeOutput(text: string): void;
  writeErrorOutput(text: string): void;
}

/** A syntax error, an uncaught exception or a nonzero exit status. */
export interface ProgramFailure {
  message: string;
  line?: number;
  /** Whether the runtime cannot run another program. */
  isFatal?: boolean;
}

/** Runs `code` to its end. With a `recorder`, it also reports each line. */
export type Runtime = (code: string, io: ProgramIo, recorder?: ProgramRecorder) => Promise<ProgramFailure | undefined>;
