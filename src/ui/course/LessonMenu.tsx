import { BookOpen, Play } from "lucide";
import type { ReactNode } from "react";
import { getLessonLink, LESSON_COURSE } from "../../core/course/lessons.ts";
import { findLatestEntry, getProgressEntry } from "../../core/course/progress.ts";
import type { Game } from "../../core/scenario/schema.ts";
import { t } from "../../core/text/text.ts";
import { TEACHER } from "../../i18n/course.ts";
import { COURSE } from "../../i18n/dialogs.ts";
import { useStore } from "../../store/app-store.ts";
import { courseActions, useCourseStore } from "../../store/course/course-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { useProgress } from "../../store/progress/progress-store.ts";
import { type MenuContentProps, MenuItem } from "../controls/Menu.tsx";
import { COURSE_ENTRIES } from "./course-entries.ts";
import { LinkMenu, openLink } from "./LinkMenu.tsx";

const DONE_NOTE = t("✓ done", "✓ 已完成");

export default function LessonMenu({ close }: MenuContentProps): ReactNode {
  const translate = useTranslate();
  const currentId = useStore((state) => state.scenario.view.lesson);
  const progress = useProgress((state) => state.progress);
  const received = useCourseStore((state) => state.received);
  const latestId = findLatestEntry(progress, LESSON_COURSE.id)?.page;
  const latest = LESSON_COURSE.pages.find(({ id }) => id === latestId && id !== currentId);
  const items = COURSE_ENTRIES.map(({ lesson, group, number }) => ({
    game: lesson.scenario.game as Game,
    group,
    number,
    title: lesson.title,
    link: getLessonLink(lesson),
    isCurrent: lesson.id === currentId,
    note: getProgressEntry(progress, LESSON_COURSE.id, lesson.id)?.stars ? DONE_NOTE : undefined,
  }));
  return (
    <>
      {latest && (
        <div className="items">
          <MenuItem
            icon={Play}
            label={COURSE.resume}
            description={latest.title}
            onClick={() => openLink(getLessonLink(latest))}
          />
        </div>
      )}
      {received.length > 0 && (
        <div className="items">
          <h2 className="heading">{translate(COURSE.received)}</h2>
          {received.map((course) => (
            <MenuItem
              key={course.id}
              icon={BookOpen}
              label={course.title || TEACHER.untitled}
              onClick={() => courseActions.openPage(course)}
            />
          ))}
        </div>
      )}
      <LinkMenu items={items} close={close} />
    </>
  );
}
