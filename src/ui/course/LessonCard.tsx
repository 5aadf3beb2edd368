import { ArrowRight, X } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import type { Lesson } from "../../core/course/lesson.ts";
import { getLessonLink, LESSON_COURSE } from "../../core/course/lessons.ts";
import { MAX_STARS } from "../../core/course/play-judge.ts";
import { isCheckpointReached } from "../../core/course/task.ts";
import { COURSE } from "../../i18n/dialogs.ts";
import { actions, getState, useStore } from "../../store/app-store.ts";
import { observeState } from "../../store/course/observe.ts";
import { useTranslate } from "../../store/hooks.ts";
import { progressActions } from "../../store/progress/progress-store.ts";
import { Button } from "../controls/Button.tsx";
import { RichText } from "../controls/RichText.tsx";
import { COURSE_ENTRIES } from "./course-entries.ts";
import { openLink } from "./LinkMenu.tsx";
import { PageCard } from "./PageCard.tsx";

function LessonTable({ title, rows: [headings, ...rows] }: NonNullable<Lesson["table"]>): ReactNode {
  const translate = useTranslate();
  return (
    <details>
      <summary>{translate(title)}</summary>
      <table aria-label={translate(title)}>
        <thead>
          <tr>
            {headings.map((heading, index) => (
              <th key={index}>{translate(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{translate(heading)}</th>
              {cells.map((cell, index) => (
                <td key={index}>{translate(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** The number of the lesson's checkpoints that the learner has reached, in order. */
function useReachedCount({ goal: { checkpoints }, scenario }: Lesson): number {
  const [count, setCount] = useState(0);
  const isReached = useStore((state) => {
    const observation = count < checkpoints.length && observeState(state);
    return Boolean(observation && isCheckpointReached(checkpoints[count], observation, scenario));
  });
  if (isReached) setCount(count + 1);
  return count;
}

function EntryCard({ index }: { index: number }): ReactNode {
  const translate = useTranslate();
  const { lesson, label } = COURSE_ENTRIES[index];
  const reachedCount = useReachedCount(lesson);
  const isDone = reachedCount === lesson.goal.checkpoints.length;
  const [isExplained, setExplained] = useState(false);
  const conclusion = (isDone || isExplained) && lesson.conclusion;
  useEffect(() => {
    if (lesson.isManualPlay) actions.selectTool("play");
  }, [lesson]);
  useEffect(() => {
    progressActions.recordProgress({
      course: LESSON_COURSE.id,
      page: lesson.id,
      stars: isDone ? MAX_STARS : undefined,
    });
  }, [lesson, isDone]);

  function turnPage(offset: number): void {
    const target = COURSE_ENTRIES[index + offset]?.lesson;
    if (target) void openLink(`${getLessonLink(target)}${getState().scenario.view.present ? "&present=1" : ""}`);
  }

  return (
    <PageCard
      label={label}
      title={lesson.title}
      hasConclusion={Boolean(conclusion)}
      onTurn={turnPage}
      buttons={
        <>
          {index + 1 < COURSE_ENTRIES.length && (
            <Button
              variant="quiet"
              labelVisibility="wide"
              icon={ArrowRight}
              label={COURSE.next}
              onClick={() => turnPage(1)}
            />
          )}
          <Button
            variant="quiet"
            labelVisibility="never"
            icon={X}
            label={COURSE.close}
            onClick={() => actions.updateView({ lesson: undefined })}
          />
        </>
      }
    >
      <p>
        <RichText text={conclusion || lesson.text} /> <b className="task">{translate(COURSE.taskPrefix)}</b>{" "}
        <RichText text={lesson.task} />{" "}
        <b role="status" className={isDone ? "done" : "task"}>
          {reachedCount > 0 && `✓ ${translate(isDone ? COURSE.done : COURSE.partDone)} `}
        </b>
        {lesson.conclusion && !conclusion && (
          <Button variant="link" className="inline" label={COURSE.explain} onClick={() => setExplained(true)} />
        )}
      </p>
      {lesson.table && <LessonTable {...lesson.table} />}
    </PageCard>
  );
}

export default function LessonCard(): ReactNode {
  const lessonId = useStore((state) => state.scenario.view.lesson);
  const index = COURSE_ENTRIES.findIndex(({ lesson }) => lesson.id === lessonId);
  useEffect(() => {
    if (index < 0 && lessonId) actions.showErrorMessage(COURSE.unknown(lessonId));
  }, [index, lessonId]);
  return index >= 0 && <EntryCard key={index} index={index} />;
}
