import { CLASSIC_EXAMPLES } from "../../core/course/classics.ts";
import { LESSONS } from "../../core/course/lessons.ts";
import { COURSE } from "../../i18n/dialogs.ts";

/** The course in order. The classic examples and the lessons are numbered separately. */
export const COURSE_ENTRIES = [
  ...CLASSIC_EXAMPLES.map((lesson, index) => ({
    lesson,
    group: COURSE.classics,
    number: index + 1,
    label: COURSE.classic(index + 1),
  })),
  ...LESSONS.map((lesson, index) => ({
    lesson,
    group: undefined,
    number: index + 1,
    label: COURSE.lesson(index + 1),
  })),
];
