import { useStore as useZustandStore } from "zustand";
import { BROWSER_DEPENDENCIES } from "./browser-dependencies.ts";
import { createAppStore } from "./create-store.ts";
import type { State } from "./state.ts";

/** The page's store. */
export const appStore = createAppStore(BROWSER_DEPENDENCIES);

export const { actions, getState } = appStore;

export const useStore = <Selected>(selector: (state: State) => Selected): Selected =>
  useZustandStore(appStore, selector);
