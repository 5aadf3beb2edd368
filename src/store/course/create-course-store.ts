import { createStore, type StoreApi } from "zustand/vanilla";
import { memoizeLast } from "../../core/util/memoize.ts";
import { type ActionsOf, bindActions } from "../bind-actions.ts";
import { getProgressStore } from "../progress/create-progress-store.ts";
import type { StoreContext } from "../state.ts";
import * as authoringActions from "./authoring.ts";
import * as gradingActions from "./grading.ts";
import { readCollection } from "./library.ts";
import { formatPageLink, openDocuments, readDocumentLink } from "./links.ts";
import type { CourseContext, CourseState } from "./state.ts";
import { createHandIn, openPage } from "./taking.ts";

const ACTIONS = {
  ...authoringActions,
  ...gradingActions,
  createHandIn,
  formatPageLink,
  openDocuments,
  openPage,
  readDocumentLink,
};

export interface CourseStore extends Omit<StoreApi<CourseState>, "setState"> {
  actions: ActionsOf<typeof ACTIONS, CourseContext>;
}

/** One per application store, which both the URL and the components reach. */
export const getCourseStore = memoizeLast((app: StoreContext): CourseStore => {
  const drafts = readCollection(app.storage, "drafts");
  const courses = createStore<CourseState>(() => ({
    drafts,
    received: readCollection(app.storage, "received"),
    handIns: readCollection(app.storage, "handIns"),
    unstored: [],
    selectedId: drafts.at(-1)?.id,
    tab: "write",
    rejections: [],
  }));
  return {
    ...courses,
    actions: bindActions(ACTIONS, {
      app,
      courses,
      getProgress: () => getProgressStore(app.storage).getState().progress,
    }),
  };
});
