import { ArrowLeft, ArrowRight, List, RotateCcw, Send, X } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { getProgressEntry } from "../../core/course/progress.ts";
import { withView } from "../../core/scenario/schema.ts";
import { GRADING, STUDENT, TEACHER } from "../../i18n/course.ts";
import { actions, getState, useStore } from "../../store/app-store.ts";
import { courseActions, useCourseStore } from "../../store/course/course-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { progressActions, useProgress } from "../../store/progress/progress-store.ts";
import { Button } from "../controls/Button.tsx";
import { Menu, MenuItem } from "../controls/Menu.tsx";
import { HandInDialog } from "./HandInDialog.tsx";
import { PageCard } from "./PageCard.tsx";
import { PageGoal } from "./PageGoal.tsx";
import { type CoursePage, useCoursePage } from "./useCoursePage.ts";

const leaveCourse = (): Promise<void> => actions.switchMode("explore");

function PageList({ course, page, onHandIn }: CoursePage & { onHandIn?(): void }): ReactNode {
  const translate = useTranslate();
  const progress = useProgress((state) => state.progress);
  return (
    <div className="items">
      <h2 className="heading">{translate(course.title || TEACHER.untitled)}</h2>
      {course.pages.map(({ id, title }, index) => (
        <MenuItem
          key={id}
          label={title ? `${index + 1}. ${title}` : STUDENT.untitledPage(index + 1)}
          aria-current={id === page.id || undefined}
          onClick={() => courseActions.openPage(course, { pageId: id })}
        >
          {Boolean(getProgressEntry(progress, course.id, id)?.stars) && <span className="item-note">✓</span>}
        </MenuItem>
      ))}
      <hr />
      {page.goal?.kind !== "predict" && (
        <MenuItem
          icon={RotateCcw}
          label={STUDENT.restart}
          onClick={() => courseActions.openPage(course, { pageId: page.id, isRestart: true })}
        />
      )}
      {onHandIn && <MenuItem icon={Send} label={STUDENT.handIn} onClick={onHandIn} />}
    </div>
  );
}

function StudentCard({ course, page }: CoursePage): ReactNode {
  const index = course.pages.indexOf(page);
  const isLast = index === course.pages.length - 1;
  const isPresenting = useStore((state) => state.scenario.view.present);
  const isDone = useProgress(({ progress }) => Boolean(getProgressEntry(progress, course.id, page.id)?.stars));
  const [isHandingIn, setHandingIn] = useState(false);
  const handleHandIn = !isPresenting && course.pages.some(({ goal }) => goal) ? () => setHandingIn(true) : undefined;
  useEffect(() => {
    progressActions.recordProgress({ course: course.id, page: page.id });
  }, [course.id, page.id]);

  function turnPage(offset: number): void {
    const target = course.pages[index + offset];
    if (target) void courseActions.openPage(course, { pageId: target.id });
  }

  return (
    <PageCard
      label={STUDENT.page(index + 1, course.pages.length)}
      title={page.title || course.title}
      hasConclusion={isDone && Boolean(page.conclusion)}
      onTurn={turnPage}
      buttons={
        <>
          <Menu variant="quiet" labelVisibility="never" icon={List} label={STUDENT.pages} width={300} hasArrow={false}>
            {() => <PageList course={course} page={page} onHandIn={handleHandIn} />}
          </Menu>
          {isLast ? (
            handleHandIn && <Button variant="quiet" icon={Send} label={STUDENT.handIn} onClick={handleHandIn} />
          ) : (
            <Button
              variant="quiet"
              labelVisibility="wide"
              icon={ArrowRight}
              label={STUDENT.next}
              onClick={() => turnPage(1)}
            />
          )}
          <Button variant="quiet" labelVisibility="never" icon={X} label={STUDENT.close} onClick={leaveCourse} />
          {isHandingIn && <HandInDialog course={course} onClose={() => setHandingIn(false)} />}
        </>
      }
      footer={<PageGoal course={course} page={page} />}
    >
      <p className="course-text">{page.text}</p>
      {isDone && page.conclusion && <p className="course-text conclusion">{page.conclusion}</p>}
    </PageCard>
  );
}

/** Says whose answer is on the board. */
function ReplayCard(): ReactNode {
  const translate = useTranslate();
  const replay = useCourseStore((state) => state.replay);
  const guess = useStore(({ step }) => replay?.guesses?.find((other) => other.step === step));
  return (
    replay && (
      <section className="lesson replay" aria-label={translate(replay.caption)}>
        <h2>{translate(replay.caption)}</h2>
        <div className="row">
          <Button
            variant="quiet"
            labelVisibility="wide"
            icon={ArrowLeft}
            label={GRADING.back}
            onClick={() => courseActions.openCourses("grade")}
          />
          <Button variant="quiet" labelVisibility="never" icon={X} label={STUDENT.close} onClick={leaveCourse} />
        </div>
        {replay.guesses && (
          <p role="status">{guess && `${guess.isCorrect ? "✓" : "✗"} ${translate(GRADING.guessed(guess.text))}`}</p>
        )}
      </section>
    )
  );
}

export default function CourseCard(): ReactNode {
  const coursePage = useCoursePage();
  const isReplay = useStore(({ scenario }) => scenario.view.lesson === undefined);
  const hasReplay = useCourseStore((state) => state.replay !== undefined);
  const isUnknown = isReplay ? !hasReplay : !coursePage;
  useEffect(() => {
    if (!isUnknown || getState().scenario.view.course === undefined) return;
    void actions
      .openScenario(withView(getState().scenario, { course: undefined, lesson: undefined, goal: false }))
      .then(() => isReplay || actions.showErrorMessage(STUDENT.unknownCourse));
  }, [isUnknown, isReplay]);
  return coursePage ? <StudentCard key={coursePage.page.id} {...coursePage} /> : <ReplayCard />;
}
