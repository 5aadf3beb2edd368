import { useStore as useZustandStore } from "zustand";
import { BROWSER_DEPENDENCIES } from "../browser-dependencies.ts";
import { getProgressStore, PROGRESS_KEY, type ProgressState } from "./create-progress-store.ts";

/** The page's progress in puzzles, lessons and courses. */
export const progressStore = getProgressStore(BROWSER_DEPENDENCIES.storage);

export const progressActions = progressStore.actions;

addEventListener("storage", ({ key }) => key?.endsWith(PROGRESS_KEY) && progressActions.syncProgress());

export const useProgress = <Selected>(selector: (state: ProgressState) => Selected): Selected =>
  useZustandStore(progressStore, selector);
