import { type CourseDocument, DOCUMENT_VERSION, type HandIn } from "../../core/course/document.ts";
import { findLatestEntry, getProgressEntry } from "../../core/course/progress.ts";
import { LocalizedError, ValidationError } from "../../core/errors.ts";
import { validateScenario } from "../../core/registry.ts";
import { type Scenario, withView } from "../../core/scenario/schema.ts";
import { STUDENT } from "../../i18n/course.ts";
import { replaceScenario } from "../actions/document.ts";
import { closeDialog, showError } from "../actions/shell.ts";
import { putCourse } from "./library.ts";
import { type CourseContext, updateCollection } from "./state.ts";

export interface PageOptions {
  /** Defaults to the page that the student saw last. */
  pageId?: string;
  /** Leaves out the student's answer so far. */
  isRestart?: boolean;
}

/** Keeps `course` in this browser, and returns the scenario of one of its pages. */
export async function preparePage(
  context: CourseContext,
  course: CourseDocument,
  options: PageOptions,
): Promise<Scenario> {
  const progress = context.getProgress();
  const pageId = options.pageId ?? findLatestEntry(progress, course.id)?.page;
  const page = course.pages.find(({ id }) => id === pageId) ?? course.pages.at(0);
  if (!page) throw new ValidationError(STUDENT.emptyCourse.en, STUDENT.emptyCourse.zh);
  const answer = options.isRestart ? undefined : getProgressEntry(progress, course.id, page.id)?.answer;
  const { workerClient } = context.app;
  const scenario = await workerClient.run("answerScenario", { page, answer }).catch((error) => {
    // A new version of the course can make the kept answer illegal.
    if (answer === undefined || !(error instanceof LocalizedError)) throw error;
    return workerClient.run("answerScenario", { page, answer: undefined });
  });
  updateCollection(context, "received", (received) => putCourse(received, course));
  return validateScenario(withView(scenario, { course: course.id, lesson: page.id }));
}

export async function openPage(
  context: CourseContext,
  course: CourseDocument,
  options: PageOptions = {},
): Promise<void> {
  const { app } = context;
  closeDialog(app);
  try {
    const scenario = await preparePage(context, course, options);
    replaceScenario(app, withView(scenario, { present: app.getState().scenario.view.present }));
    // The answer is in the progress, so the replaced page has lost no moves.
    app.setState({ notice: undefined });
  } catch (error) {
    showError(app, error);
  }
}

export function createHandIn({ getProgress }: CourseContext, course: CourseDocument, name: string): HandIn {
  const answers = course.pages.flatMap(({ id, goal }) => {
    const answer = goal && getProgressEntry(getProgress(), course.id, id)?.answer;
    return answer === undefined ? [] : [[id, answer]];
  });
  return {
    format: "hand-in",
    v: DOCUMENT_VERSION,
    course: course.id,
    courseTitle: course.title,
    name: name.trim(),
    answers: Object.fromEntries(answers),
  };
}
