import { type ReactNode, useEffect } from "react";
import { STUDENT } from "../../i18n/course.ts";
import { useStore } from "../../store/app-store.ts";
import { useCodeStore } from "../../store/code/code-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import type { CoursePage } from "./useCoursePage.ts";
import { recordAnswer } from "./useRecordedAnswer.ts";

/** The answer is the program on screen, unless it is one that the page itself supplies. */
export default function CodeGoal({ course, page }: CoursePage): ReactNode {
  const translate = useTranslate();
  const { language, code } = useStore((state) => state.scenario.view);
  const isOwn = useCodeStore(
    ({ templates }) =>
      templates !== undefined && !Object.values(templates).some(({ en, zh }) => code === en || code === zh),
  );
  const isAccepted = useCodeStore(({ check }) => isOwn && check?.report.verdict === "accepted" && check.code === code);
  useEffect(() => {
    if (isOwn && language && code !== undefined) recordAnswer({ course, page }, { language, code }, isAccepted);
  }, [course, page, language, code, isOwn, isAccepted]);
  return (
    <div className="page-goal code-goal">
      <p>{translate(STUDENT.codeGoal)}</p>
      {isAccepted && <b className="done">{`✓ ${translate(STUDENT.accepted)}`}</b>}
    </div>
  );
}
