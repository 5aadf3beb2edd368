import type { StoreApi } from "zustand/vanilla";
import type { CourseDocument } from "../../core/course/document.ts";
import type { GuessMark } from "../../core/course/judge.ts";
import type { Progress } from "../../core/course/progress.ts";
import type { Text } from "../../core/text/text.ts";
import type { StoreContext } from "../state.ts";
import { type CollectionName, type Library, readCollection, writeCollection } from "./library.ts";

export interface CourseState extends Library {
  /** The collections whose last write failed, so that they are only in memory. */
  unstored: CollectionName[];
  /** The course in the teacher's dialog. */
  selectedId?: string;
  tab: "write" | "grade";
  /** The page that was just added, whose text gets the focus. */
  addedPageId?: string;
  /** The files and links of the last drop that were not graded, each with the reason. */
  rejections: { source: Text | string; reason: Text }[];
  /** The answer that was last opened from the marks. Its scenario names a course, but no page. */
  replay?: { caption: Text; guesses?: GuessMark[] };
}

/** The first parameter of the course actions. */
export interface CourseContext {
  app: StoreContext;
  courses: StoreApi<CourseState>;
  getProgress(): Progress;
}

/** Applies `update` to the stored collection, which another tab may have changed. */
export function updateCollection<Name extends CollectionName>(
  { app, courses }: CourseContext,
  name: Name,
  update: (documents: Library[Name]) => Library[Name],
): void {
  const state = courses.getState();
  const documents = update(state.unstored.includes(name) ? state[name] : readCollection(app.storage, name));
  const unstored = state.unstored.filter((other) => other !== name);
  // Unchanged documents keep their identity, so that nothing derived from them is computed again.
  const known = new Map(state[name].map((document) => [JSON.stringify(document), document]));
  courses.setState({
    [name]: documents.map((document) => known.get(JSON.stringify(document)) ?? document),
    unstored: writeCollection(app.storage, name, documents) ? unstored : [...unstored, name],
  });
}

/** The draft, or else a received copy. */
export const findCourse = ({ drafts, received }: CourseState, id?: string): CourseDocument | undefined =>
  [...drafts, ...received].find((course) => course.id === id);
