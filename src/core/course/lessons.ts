import { t } from "../text/text.ts";
import { CLASSIC_EXAMPLES } from "./classics.ts";
import type { Course } from "./course.ts";
import { COURT_LESSONS } from "./court-lessons.ts";
import type { Lesson } from "./lesson.ts";
import { STICK_LESSONS } from "./stick-lessons.ts";
import type { TaskGoal } from "./task.ts";

export const LESSONS: Lesson[] = [...STICK_LESSONS, ...COURT_LESSONS];

/** Links and progress store the ids of its pages. */
export const LESSON_COURSE = {
  id: "lessons",
  title: t("Lessons", "课程"),
  pages: [...CLASSIC_EXAMPLES, ...LESSONS],
} satisfies Course<TaskGoal>;

/** A URL hash, without its "#". Every value of a lesson's scenario is a number, a name or a list of numbers. */
export const getLessonLink = ({ id, scenario }: Lesson): string =>
  Object.entries({ ...scenario, lesson: id })
    .map(([key, value]) => `${key}=${value}`)
    .join("&");
