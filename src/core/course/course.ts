import type { RawScenario } from "../scenario/schema.ts";
import type { Text } from "../text/text.ts";

/** Built-in courses have both languages and `**bold**` spans. A teacher's text is plain, in one language. */
export type CourseText = Text | string;

/** A scenario, a few sentences and an optional goal. Lessons, puzzles and teachers' courses are lists of these. */
export interface Page<Goal> {
  /** Unique within its course. Progress and hand-ins refer to it, so it survives reordering. */
  id: string;
  scenario: RawScenario;
  title?: CourseText;
  text: CourseText;
  goal?: Goal;
  /** Shown once the goal is reached, so it may give the answer. */
  conclusion?: CourseText;
}

export interface Course<Goal> {
  id: string;
  title: CourseText;
  pages: Page<Goal>[];
}
