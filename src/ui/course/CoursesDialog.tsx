import { Plus } from "lucide";
import type { DragEvent, ReactNode } from "react";
import { DOCUMENT, GRADING, TEACHER } from "../../i18n/course.ts";
import { COURSE } from "../../i18n/dialogs.ts";
import { courseActions, useCourseStore } from "../../store/course/course-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { Select } from "../controls/fields.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { Dialog, ErrorMessage } from "../dialogs/Dialog.tsx";
import { CourseEditor } from "./CourseEditor.tsx";
import { GradeView } from "./GradeView.tsx";
import "./marks.css";
import "./teacher.css";

const TABS = [
  ["write", TEACHER.write],
  ["grade", TEACHER.grade],
] as const;

function handleDrop(event: DragEvent): void {
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  void courseActions.addDocuments([...event.dataTransfer.files]);
}

function Rejections(): ReactNode {
  const translate = useTranslate();
  const rejections = useCourseStore((state) => state.rejections);
  return (
    rejections.length > 0 && (
      <div className="error-message rejections" role="alert" tabIndex={0}>
        <b>{translate(GRADING.skipped)}</b>
        <ul>
          {rejections.map(({ source, reason }, index) => (
            <li key={index}>
              <b>{translate(source)}</b> {translate(reason)}
            </li>
          ))}
        </ul>
      </div>
    )
  );
}

/** The teacher's dialog: write a course, and grade its hand-ins. */
export default function CoursesDialog(): ReactNode {
  const { tab, drafts, received, selectedId, unstored } = useCourseStore((state) => state);
  // A teacher on another computer can grade with a received copy.
  const courses =
    tab === "write" ? drafts : [...drafts, ...received.filter(({ id }) => drafts.every((draft) => draft.id !== id))];
  const course = courses.find(({ id }) => id === selectedId) ?? courses.at(-1);
  return (
    <Dialog title={COURSE.myCourses}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: each tab has a button that chooses files */}
      <div className="stack courses" onDrop={handleDrop}>
        <div className="row wrapping">
          <SegmentedControl label={TEACHER.view} options={TABS} value={tab} onChange={courseActions.openCourses} />
          {course && (
            <Select
              isLabelHidden
              label={TEACHER.course}
              value={course.id}
              options={courses.map(({ id, title }) => [id, title || TEACHER.untitled])}
              onChange={courseActions.selectCourse}
            />
          )}
          {tab === "write" && course && (
            <Button labelVisibility="wide" icon={Plus} label={TEACHER.newCourse} onClick={courseActions.createDraft} />
          )}
        </div>
        <ErrorMessage text={unstored.length > 0 ? DOCUMENT.notStored : undefined} />
        <Rejections />
        {tab === "write" ? <CourseEditor course={course} /> : <GradeView key={course?.id} course={course} />}
      </div>
    </Dialog>
  );
}
