import { useEffect, useMemo, useRef, useState } from "react";
import type { HandIn } from "../../core/course/document.ts";
import { readAnswer } from "../../core/course/goal.ts";
import type { GradeRow, Question } from "../../core/course/grade-table.ts";
import type { Mark } from "../../core/course/judge.ts";
import { getErrorMessage } from "../../core/errors.ts";
import type { Text } from "../../core/text/text.ts";
import { GRADING } from "../../i18n/course.ts";
import { BROWSER_DEPENDENCIES } from "../../store/browser-dependencies.ts";
import type { ProblemProgram } from "../../store/code/state.ts";
import { useJob } from "../dialogs/useJob.ts";

/** By the JSON of a `ProblemProgram`. It outlives the dialog, which closes for each replay. */
const programMarks = new Map<string, Mark>();

function getProgramKey({ page: { id, goal } }: Question, { answers }: HandIn): string | undefined {
  const answer = readAnswer("code", answers[id]);
  return goal?.kind === "code" && answer
    ? JSON.stringify({ problemId: goal.problem, ...answer } satisfies ProblemProgram)
    : undefined;
}

export interface Grades {
  rows?: GradeRow[];
  error?: Text;
  /** The distinct programs that have not been run. */
  pendingProgramCount: number;
  /** Set while programs run. */
  runFraction?: number;
  runPrograms(): Promise<void>;
  stopPrograms(): void;
}

/** Judges every answer afresh. Programs run only in `runPrograms`. Both arguments must keep their identity. */
export function useGrades(questions: Question[], handIns: HandIn[]): Grades {
  const pages = useMemo(
    () => questions.map(({ page }) => ({ page, answers: handIns.map(({ answers }) => answers[page.id]) })),
    [questions, handIns],
  );
  const { output, error } = useJob("grade", handIns.length > 0 ? pages : undefined);
  const [runState, setRunState] = useState<{ runFraction?: number; error?: Text }>({});
  const abortRef = useRef<AbortController>(undefined);
  useEffect(() => () => abortRef.current?.abort(), []);

  const keysByRow = handIns.map((handIn) => questions.map((question) => getProgramKey(question, handIn)));
  const pendingKeys = [...new Set(keysByRow.flat())].filter(
    (key): key is string => key !== undefined && !programMarks.has(key),
  );

  async function runPrograms(): Promise<void> {
    abortRef.current = new AbortController();
    const { signal } = abortRef.current;
    try {
      for (const [index, key] of pendingKeys.entries()) {
        setRunState({ runFraction: index / pendingKeys.length });
        const { checkInSandbox } = await import("../../sandbox/check.ts");
        const { verdict } = await checkInSandbox(JSON.parse(key), {
          signal,
          workerClient: BROWSER_DEPENDENCIES.workerClient,
        });
        programMarks.set(key, { score: Number(verdict === "accepted"), summary: GRADING.verdicts[verdict] });
      }
      setRunState({});
    } catch (runError) {
      setRunState({ error: signal.aborted ? undefined : getErrorMessage(runError) });
    }
  }

  return {
    rows:
      output &&
      handIns.map((handIn, row) => ({
        handIn,
        marks: keysByRow[row].map((key, column) => programMarks.get(key ?? "") ?? output[column][row]),
      })),
    error: error ?? runState.error,
    pendingProgramCount: pendingKeys.length,
    runFraction: runState.runFraction,
    runPrograms,
    stopPrograms: () => abortRef.current?.abort(),
  };
}
