import { COURSE_LIMITS, type CourseDocument, DOCUMENT_VERSION, type DocumentPage } from "../../core/course/document.ts";
import { captureScenario } from "../../core/course/page-scenario.ts";
import { tryFormatLink } from "../../core/scenario/link.ts";
import { parseScenario } from "../../core/scenario/schema.ts";
import { TEACHER } from "../../i18n/course.ts";
import { closeDialog, openDialog, showErrorMessage } from "../actions/shell.ts";
import { selectCurrentScenario } from "../selectors.ts";
import { putCourse } from "./library.ts";
import { type CourseContext, type CourseState, updateCollection } from "./state.ts";

/** 64 random bits. `randomUUID` would need a secure context. */
const createId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const selectCourse = ({ courses }: CourseContext, selectedId: string): void =>
  courses.setState({ selectedId, rejections: [], addedPageId: undefined });

export function openCourses({ app, courses }: CourseContext, tab: CourseState["tab"] = courses.getState().tab): void {
  courses.setState({ tab, addedPageId: undefined });
  openDialog(app, "courses");
}

export function saveDraft(context: CourseContext, course: CourseDocument): void {
  updateCollection(context, "drafts", (drafts) => putCourse(drafts, course));
  context.courses.setState({ selectedId: course.id });
}

export function createDraft(context: CourseContext): CourseDocument {
  const course: CourseDocument = { format: "course", v: DOCUMENT_VERSION, id: createId(), title: "", pages: [] };
  saveDraft(context, course);
  return course;
}

export function deleteDraft(context: CourseContext, courseId: string): void {
  updateCollection(context, "drafts", (drafts) => drafts.filter(({ id }) => id !== courseId));
  updateCollection(context, "received", (received) => received.filter(({ id }) => id !== courseId));
  context.courses.setState(({ drafts }) => ({ selectedId: drafts.at(-1)?.id }));
}

export function updateDraft(
  context: CourseContext,
  courseId: string,
  update: (course: CourseDocument) => Partial<CourseDocument>,
): void {
  updateCollection(context, "drafts", (drafts) =>
    drafts.map((course) => (course.id === courseId ? { ...course, ...update(course) } : course)),
  );
}

export const updatePage = (
  context: CourseContext,
  courseId: string,
  pageId: string,
  changes: Partial<DocumentPage>,
): void =>
  updateDraft(context, courseId, ({ pages }) => ({
    pages: pages.map((page) => (page.id === pageId ? { ...page, ...changes } : page)),
  }));

export const movePage = (context: CourseContext, courseId: string, index: number, targetIndex: number): void =>
  updateDraft(context, courseId, ({ pages }) => ({
    pages: pages.toSpliced(index, 1).toSpliced(targetIndex, 0, pages[index]),
  }));

/** Appends what is on screen to the selected draft, or to a new one. */
export async function addScreenToCourse(context: CourseContext): Promise<void> {
  const { app, courses } = context;
  const scenario = captureScenario(selectCurrentScenario(app.getState()));
  const fitsInLink = (await tryFormatLink(parseScenario(scenario))) !== undefined;
  const { drafts, selectedId } = courses.getState();
  const course = drafts.find(({ id }) => id === selectedId) ?? drafts.at(-1);
  if (!fitsInLink || (course?.pages.length ?? 0) >= COURSE_LIMITS.pages) {
    closeDialog(app);
    return showErrorMessage(app, fitsInLink ? TEACHER.tooManyPages : TEACHER.boardTooLarge);
  }
  const { id: courseId } = course ?? createDraft(context);
  const page = { id: createId(), scenario, text: "" };
  updateDraft(context, courseId, ({ pages }) => ({ pages: [...pages, page] }));
  openCourses(context, "write");
  courses.setState({ selectedId: courseId, addedPageId: page.id });
}
