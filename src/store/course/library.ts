import type { CourseDocument, Document, HandIn } from "../../core/course/document.ts";
import type { AppStorage } from "../dependencies.ts";

/** The documents in this browser. Each collection is stored as one JSON array, which all tabs share. */
export interface Library {
  /** The courses that the user writes. A received course never replaces one. */
  drafts: CourseDocument[];
  /** The courses that were opened to be taken, or previewed. */
  received: CourseDocument[];
  handIns: HandIn[];
}

export type CollectionName = keyof Library;

const getKey = (name: CollectionName): string => `courses.${name}`;

export function readCollection<Name extends CollectionName>(storage: AppStorage, name: Name): Library[Name] {
  return JSON.parse(storage.readPreference(getKey(name)) ?? "[]");
}

/** Returns false if the storage is denied or full. */
export function writeCollection(storage: AppStorage, name: CollectionName, documents: Document[]): boolean {
  const json = JSON.stringify(documents);
  storage.writePreference(getKey(name), json);
  return storage.readPreference(getKey(name)) === json;
}

/** Replaces the course with the same id in its position, or else appends `course`. */
export const putCourse = (courses: CourseDocument[], course: CourseDocument): CourseDocument[] =>
  courses.some(({ id }) => id === course.id)
    ? courses.map((other) => (other.id === course.id ? course : other))
    : [...courses, course];
