import type { Text } from "../text/text.ts";
import type { Page } from "./course.ts";
import type { TaskGoal } from "./task.ts";

/** A page of the built-in course. A test checks every number in its texts against the solvers. */
export interface Lesson extends Page<TaskGoal> {
  title: Text;
  text: Text;
  conclusion?: Text;
  goal: TaskGoal;
  /** The goal in words. */
  task: Text;
  /** The task starts with manual play, so the lesson opens with that tool selected. */
  isManualPlay?: boolean;
  /** Shown on request. The first row and the first column are headings. */
  table?: { title: Text; rows: (Text | string | number)[][] };
}
