import { BookPlus, Eye, Presentation, Trash2, Undo2 } from "lucide";
import { type ReactNode, useState } from "react";
import { COURSE_LIMITS, type CourseDocument } from "../../core/course/document.ts";
import { DOCUMENT, TEACHER } from "../../i18n/course.ts";
import { SCREEN } from "../../i18n/screen.ts";
import { courseActions } from "../../store/course/course-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { setPresenting } from "../present/fullscreen.ts";
import { DocumentActions } from "./DocumentActions.tsx";
import { FileButton } from "./FileButton.tsx";
import { PageEditor } from "./PageEditor.tsx";

function CourseForm({ course, onDelete }: { course: CourseDocument; onDelete(undo: () => void): void }): ReactNode {
  const translate = useTranslate();
  const isEmpty = course.pages.length === 0;
  const previewCourse = (): Promise<void> =>
    courseActions.openPage(course, { pageId: course.pages[0].id, isRestart: true });

  function presentCourse(): void {
    setPresenting(true);
    void previewCourse();
  }

  function deletePage(index: number): void {
    const page = course.pages[index];
    courseActions.updateDraft(course.id, ({ pages }) => ({ pages: pages.filter(({ id }) => id !== page.id) }));
    onDelete(() => courseActions.updateDraft(course.id, ({ pages }) => ({ pages: pages.toSpliced(index, 0, page) })));
  }

  function deleteCourse(): void {
    courseActions.deleteDraft(course.id);
    onDelete(() => courseActions.saveDraft(course));
  }

  return (
    <>
      <label className="field">
        <span>{translate(TEACHER.courseTitle)}</span>
        <input
          maxLength={COURSE_LIMITS.titleLength}
          value={course.title}
          onChange={({ target }) => courseActions.updateDraft(course.id, () => ({ title: target.value }))}
        />
      </label>
      <ol className="stack">
        {course.pages.map((page, index) => (
          <PageEditor key={page.id} course={course} index={index} onDelete={() => deletePage(index)} />
        ))}
      </ol>
      <DocumentActions document={course} fileName={course.title || course.id} isDisabled={isEmpty}>
        <Button icon={Eye} label={TEACHER.preview} isAriaDisabled={isEmpty} onClick={previewCourse} />
        <Button icon={Presentation} label={SCREEN.present} isAriaDisabled={isEmpty} onClick={presentCourse} />
        <Button
          variant="quiet"
          labelVisibility="never"
          icon={Trash2}
          label={TEACHER.deleteCourse}
          onClick={deleteCourse}
        />
      </DocumentActions>
    </>
  );
}

export function CourseEditor({ course }: { course?: CourseDocument }): ReactNode {
  const translate = useTranslate();
  const [undoStack, setUndoStack] = useState<(() => void)[]>([]);

  function undoDeletion(): void {
    undoStack.at(-1)?.();
    setUndoStack(undoStack.slice(0, -1));
  }

  return (
    <>
      {course && <CourseForm course={course} onDelete={(undo) => setUndoStack([...undoStack, undo])} />}
      <p className="description">{translate(TEACHER.help)}</p>
      <div className="row wrapping">
        {undoStack.length > 0 && <Button icon={Undo2} label={TEACHER.undoDelete} onClick={undoDeletion} />}
        <Button icon={BookPlus} label={TEACHER.addBoard} onClick={courseActions.addScreenToCourse} />
        <FileButton label={TEACHER.openFile} />
      </div>
      <p className="description">{translate(DOCUMENT.notExam)}</p>
    </>
  );
}
