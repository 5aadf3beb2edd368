import { useEffect, useMemo } from "react";
import type { Mark } from "../../core/course/judge.ts";
import { MAX_STARS } from "../../core/course/play-judge.ts";
import { getProgressEntry } from "../../core/course/progress.ts";
import { progressActions, useProgress } from "../../store/progress/progress-store.ts";
import { useJob } from "../dialogs/useJob.ts";
import type { CoursePage } from "./useCoursePage.ts";

export const recordAnswer = ({ course, page }: CoursePage, answer: unknown, isDone: boolean = false): void =>
  progressActions.recordProgress({ course: course.id, page: page.id, answer, stars: isDone ? MAX_STARS : undefined });

/** The kept answer to a page, and its mark by the judge that the teacher will use. `isDone` must keep its identity. */
export function useRecordedAnswer(
  { course, page }: CoursePage,
  isDone: (mark: Mark) => boolean,
): { answer: unknown; mark?: Mark } {
  const json = useProgress(({ progress }) =>
    JSON.stringify(getProgressEntry(progress, course.id, page.id)?.answer ?? null),
  );
  const pages = useMemo(() => [{ page, answers: [JSON.parse(json)] }], [page, json]);
  const mark = useJob("judge", pages).output?.[0][0];
  useEffect(() => {
    if (mark && isDone(mark)) progressActions.recordProgress({ course: course.id, page: page.id, stars: MAX_STARS });
  }, [mark, isDone, course.id, page.id]);
  return { answer: pages[0].answers[0], mark };
}
