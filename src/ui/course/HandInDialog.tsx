import { type ReactNode, useState } from "react";
import { COURSE_LIMITS, type CourseDocument } from "../../core/course/document.ts";
import { DOCUMENT, STUDENT } from "../../i18n/course.ts";
import { courseActions } from "../../store/course/course-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Dialog } from "../dialogs/Dialog.tsx";
import { DocumentActions } from "./DocumentActions.tsx";

export function HandInDialog({ course, onClose }: { course: CourseDocument; onClose(): void }): ReactNode {
  const translate = useTranslate();
  const [name, setName] = useState("");
  const handIn = courseActions.createHandIn(course, name);
  const questionCount = course.pages.filter(({ goal }) => goal).length;
  return (
    <Dialog title={STUDENT.handIn} onClose={onClose}>
      <p>{translate(STUDENT.answeredCount(Object.keys(handIn.answers).length, questionCount))}</p>
      <label className="field">
        <span>{translate(STUDENT.name)}</span>
        <input
          autoComplete="name"
          maxLength={COURSE_LIMITS.nameLength}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <p className="description">{translate(STUDENT.handInHelp)}</p>
      <DocumentActions document={handIn} fileName={handIn.name} isDisabled={handIn.name === ""} />
      <p className="description">{translate(DOCUMENT.notExam)}</p>
    </Dialog>
  );
}
