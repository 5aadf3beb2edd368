import { useStore as useZustandStore } from "zustand";
import { appStore } from "../app-store.ts";
import { getCourseStore } from "./create-course-store.ts";
import type { CourseState } from "./state.ts";

const courseStore = appStore.connect(getCourseStore);

export const courseActions = courseStore.actions;

export const useCourseStore = <Selected>(selector: (state: CourseState) => Selected): Selected =>
  useZustandStore(courseStore, selector);
