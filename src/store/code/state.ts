import type { StoreApi } from "zustand/vanilla";
import type { CheckProgress, CheckReport } from "../../core/problems/check.ts";
import type { ProgramKind, ProgramLanguage } from "../../core/problems/load-program.ts";
import type { ProgramAnalysis } from "../../core/program/analysis.ts";
import type { BoardCase } from "../../core/program/board-case.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import type { Text } from "../../core/text/text.ts";
import type { checkInSandbox } from "../../sandbox/check.ts";
import type { Execution, executeProgram } from "../../sandbox/client.ts";
import type { StoreContext } from "../state.ts";

/** The result of running the program on the board that is shown. */
export interface BoardRun extends Execution {
  isWrong: boolean;
  /** Undefined if no line ran. */
  analysis?: ProgramAnalysis;
}

/** Code mode's own state. The program itself is in `scenario.view`, so that links, reloads and Share have it. */
export interface CodeState {
  /** For the current problem and program language, by the language of the comments. */
  templates?: Record<ProgramKind, Text>;
  draft?: string;
  boardCase?: BoardCase | { mismatch: Text };
  activity?: "running" | "checking";
  loadFraction?: number;
  checkProgress?: CheckProgress;
  /** Set by Run and Check, and cleared when the program changes. Only then does an edit of the board run it again. */
  isRunAllowed: boolean;
  run?: BoardRun;
  /** The last check, and the text that it checked. */
  check?: { report: CheckReport; code: string };
  wasStopped: boolean;
  /** A phone shows one of the two. */
  pane: "editor" | "board";
}

export const INITIAL_CODE_STATE: CodeState = { isRunAllowed: false, wasStopped: false, pane: "editor" };

export interface CodeDependencies {
  executeProgram: typeof executeProgram;
  checkInSandbox: typeof checkInSandbox;
}

/** The first parameter of Code mode's actions. */
export interface CodeContext extends CodeDependencies {
  app: StoreContext;
  code: StoreApi<CodeState>;
  /** Aborts the current run or check. */
  abortController: AbortController;
}

export interface ProblemProgram {
  problemId: string;
  language: ProgramLanguage;
  code: string;
}

/** Undefined until the screen has filled in what a link leaves out. */
export function getProgram({ view: { mode, problem, language, code } }: Scenario): ProblemProgram | undefined {
  return mode === "code" && problem && language && code !== undefined
    ? { problemId: problem, language, code }
    : undefined;
}
