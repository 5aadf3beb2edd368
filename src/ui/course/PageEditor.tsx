import { ArrowDown, ArrowUp, Eye, Trash2 } from "lucide";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { COURSE_LIMITS, type CourseDocument, type DocumentPage } from "../../core/course/document.ts";
import { parseScenario } from "../../core/scenario/schema.ts";
import type { Text } from "../../core/text/text.ts";
import { STUDENT, TEACHER } from "../../i18n/course.ts";
import { courseActions, useCourseStore } from "../../store/course/course-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { BoardThumbnail } from "../dialogs/BoardThumbnail.tsx";
import { GoalPicker } from "./GoalPicker.tsx";

/** Twice the size at which it is shown, so that a lane keeps its numbers. */
const THUMBNAIL_SIZE = { width: 352, height: 220 };

export function PageEditor({
  course,
  index,
  onDelete,
}: {
  course: CourseDocument;
  index: number;
  onDelete(): void;
}): ReactNode {
  const translate = useTranslate();
  const page = course.pages[index];
  const scenarioJson = JSON.stringify(page.scenario);
  const scenario = useMemo(() => parseScenario(JSON.parse(scenarioJson)), [scenarioJson]);
  const textRef = useRef<HTMLTextAreaElement>(null);
  const isAdded = useCourseStore((state) => state.addedPageId === page.id);
  useEffect(() => {
    // After the dialog has taken the focus.
    if (isAdded) requestAnimationFrame(() => textRef.current?.focus());
  }, [isAdded]);

  const updatePage = (changes: Partial<DocumentPage>): void => courseActions.updatePage(course.id, page.id, changes);
  const renderButton = (icon: typeof Eye, label: Text, onClick: () => void, isAriaDisabled?: boolean): ReactNode => (
    <Button variant="quiet" labelVisibility="never" {...{ icon, label, onClick, isAriaDisabled }} />
  );
  const getTextProps = (key: "title" | "text" | "conclusion", label: Text) => ({
    "aria-label": translate(label),
    placeholder: translate(label),
    maxLength: key === "title" ? COURSE_LIMITS.titleLength : COURSE_LIMITS.textLength,
    value: page[key] ?? "",
    onChange: ({ target }: { target: { value: string } }) => updatePage({ [key]: target.value }),
  });

  return (
    <li className="page-editor" aria-label={translate(STUDENT.untitledPage(index + 1))}>
      <div className="preview">
        <BoardThumbnail scenario={scenario} size={THUMBNAIL_SIZE} />
        <div className="row">
          <b>{index + 1}</b>
          {renderButton(
            ArrowUp,
            TEACHER.moveUp,
            () => courseActions.movePage(course.id, index, index - 1),
            index === 0,
          )}
          {renderButton(
            ArrowDown,
            TEACHER.moveDown,
            () => courseActions.movePage(course.id, index, index + 1),
            index === course.pages.length - 1,
          )}
          {renderButton(Eye, TEACHER.previewPage, () =>
            courseActions.openPage(course, { pageId: page.id, isRestart: true }),
          )}
          {renderButton(Trash2, TEACHER.deletePage, onDelete)}
        </div>
      </div>
      <div className="stack">
        <input {...getTextProps("title", TEACHER.pageTitle)} />
        <textarea ref={textRef} rows={2} {...getTextProps("text", TEACHER.pageText)} />
        <GoalPicker scenario={scenario} goal={page.goal} onChange={(goal) => updatePage({ goal })} />
        {page.goal && <textarea rows={1} {...getTextProps("conclusion", TEACHER.conclusion)} />}
      </div>
    </li>
  );
}
