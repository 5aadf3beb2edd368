import type { CourseDocument, DocumentPage } from "../../core/course/document.ts";
import { useStore } from "../../store/app-store.ts";
import { useCourseStore } from "../../store/course/course-store.ts";

export interface CoursePage {
  course: CourseDocument;
  page: DocumentPage;
}

/** The page that the scenario names, if this browser has its course. */
export function useCoursePage(): CoursePage | undefined {
  const courseId = useStore((state) => state.scenario.view.course);
  const pageId = useStore((state) => state.scenario.view.lesson);
  const course = useCourseStore(({ received }) => received.find(({ id }) => id === courseId));
  const page = course?.pages.find(({ id }) => id === pageId);
  return course && page && { course, page };
}
