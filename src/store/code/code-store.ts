import { useStore as useZustandStore } from "zustand";
import { checkInSandbox } from "../../sandbox/check.ts";
import { executeProgram } from "../../sandbox/client.ts";
import { appStore, useStore } from "../app-store.ts";
import { createCodeStore } from "./create-code-store.ts";
import { type CodeState, getProgram } from "./state.ts";

const codeStore = appStore.connect((store) => createCodeStore(store, { executeProgram, checkInSandbox }));

export const codeActions = codeStore.actions;

export const useCodeStore = <Selected>(selector: (state: CodeState) => Selected): Selected =>
  useZustandStore(codeStore, selector);

/** False while the program of a problem is loading. */
export function useIsProgramReady(): boolean {
  const hasTemplates = useCodeStore((state) => state.templates !== undefined);
  return useStore(({ scenario }) => getProgram(scenario) !== undefined) && hasTemplates;
}

/** The line of the step at the cursor or, at the end of a failed run or check, the line of the error. */
export function useMarkedLine(): { line?: number; tone: "current" | "error" } {
  const run = useCodeStore((state) => state.run);
  const check = useCodeStore((state) => state.check);
  const code = useStore((state) => state.scenario.view.code);
  const step = useStore((state) => state.step);
  const memory = run?.analysis?.memory;
  const isAtEnd = step >= (memory?.replay.length ?? 0);
  const stepLine = memory?.getStepFields(Math.min(step, memory.replay.length)).line;
  if (run?.result.status === "error" && isAtEnd) return { line: run.result.line ?? stepLine, tone: "error" };
  if (check?.report.verdict === "error" && check.code === code && (!memory || step === 0))
    return { line: check.report.line, tone: "error" };
  return { line: stepLine, tone: "current" };
}
