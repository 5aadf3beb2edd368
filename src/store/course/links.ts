import { COURSE_LIMITS, type Document, formatDocumentLink, readDocuments } from "../../core/course/document.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { closeDialog, showError } from "../actions/shell.ts";
import { selectCurrentScenario } from "../selectors.ts";
import { openCourses } from "./authoring.ts";
import { addDocuments } from "./grading.ts";
import type { CourseContext } from "./state.ts";
import { openPage, preparePage } from "./taking.ts";

/** Undefined if the link would be too long to paste. */
export async function tryFormatDocumentLink(document: Document, pageId?: string): Promise<string | undefined> {
  const link = `${pageId ? `page=${pageId}&` : ""}${await formatDocumentLink(document)}`;
  return link.length <= COURSE_LIMITS.linkLength ? link : undefined;
}

/** The link of a received course that opens it at `pageId`. It holds none of the student's answers. */
export async function formatPageLink(
  { courses }: CourseContext,
  courseId: string,
  pageId?: string,
): Promise<string | undefined> {
  const course = courses.getState().received.find(({ id }) => id === courseId);
  return course && pageId && tryFormatDocumentLink(course, pageId);
}

async function showHandIns(context: CourseContext, text: string): Promise<void> {
  await addDocuments(context, [text]);
  openCourses(context, "grade");
}

/** The scenario that a document's link opens: a page of a course or, behind the marks, the current one. */
export async function readDocumentLink(context: CourseContext, hash: string): Promise<Scenario> {
  const document = await readDocuments(hash)[0];
  if (document.format === "course") return preparePage(context, document, { pageId: /^page=([\w-]+)/.exec(hash)?.[1] });
  await showHandIns(context, hash);
  return selectCurrentScenario(context.app.getState());
}

/** For a file or a text that was given to Import. */
export async function openDocuments(context: CourseContext, text: string): Promise<void> {
  const [first, ...others] = await Promise.allSettled(readDocuments(text));
  if (others.length > 0) await showHandIns(context, text);
  else if (first.status === "rejected") {
    closeDialog(context.app);
    showError(context.app, first.reason);
  } else await (first.value.format === "course" ? openPage(context, first.value) : showHandIns(context, text));
}
