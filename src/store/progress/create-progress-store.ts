import { createStore, type StoreApi } from "zustand/vanilla";
import {
  checkProgressSize,
  formatProgress,
  getProgressEntry,
  mergeProgress,
  type Progress,
  type ProgressEntry,
  parseProgress,
} from "../../core/course/progress.ts";
import { LocalizedError } from "../../core/errors.ts";
import { memoizeLast } from "../../core/util/memoize.ts";
import type { AppStorage } from "../dependencies.ts";

export const PROGRESS_KEY = "progress.v1";
/** Receives stored text that cannot be parsed, before it is overwritten. */
export const PROGRESS_BACKUP_KEY = "progress.backup";

export interface ProgressState {
  progress: Progress;
  /** False if the browser denied the last write, so that the progress lasts only until the page unloads. */
  isStored: boolean;
}

export type ProgressUpdate = Pick<ProgressEntry, "course" | "page"> & Partial<Pick<ProgressEntry, "stars" | "answer">>;

export interface ProgressStore extends Omit<StoreApi<ProgressState>, "setState"> {
  actions: {
    /** Records a visit. Stars never decrease, and without `answer` the earlier one stays. */
    recordProgress(update: ProgressUpdate): void;
    /** Merges what another tab has stored, and stores again whatever that tab overwrote. */
    syncProgress(): void;
    /** Merges a progress file, and returns its number of entries. Rejects, changing nothing, if it is invalid. */
    importProgress(file: Blob): Promise<number>;
  };
}

export function createProgressStore(
  storage: Pick<AppStorage, "readPreference" | "writePreference">,
  getUnixTime: () => number,
): ProgressStore {
  const store = createStore<ProgressState>(() => ({ progress: new Map(), isStored: true }));
  /** The text that was last merged or written, which need not be parsed again. */
  let syncedText: string | undefined;

  function readProgress(): Progress {
    const { progress } = store.getState();
    const text = storage.readPreference(PROGRESS_KEY);
    if (text === undefined || text === syncedText) return progress;
    try {
      return mergeProgress(progress, parseProgress(text).values());
    } catch (error) {
      if (!(error instanceof LocalizedError)) throw error;
      storage.writePreference(PROGRESS_BACKUP_KEY, text);
      return progress;
    }
  }

  function writeProgress(progress: Progress): void {
    if (progress.size === 0) return;
    syncedText = formatProgress(progress);
    if (storage.readPreference(PROGRESS_KEY) !== syncedText) storage.writePreference(PROGRESS_KEY, syncedText);
    store.setState({ progress, isStored: storage.readPreference(PROGRESS_KEY) === syncedText });
  }

  const syncProgress = (): void => writeProgress(readProgress());
  syncProgress();
  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    actions: {
      syncProgress,
      recordProgress({ course, page, stars = 0, answer }) {
        const progress = readProgress();
        // An imported entry can come from a clock that is ahead of this one.
        const time = Math.max(getUnixTime(), (getProgressEntry(progress, course, page)?.time ?? 0) + 1);
        writeProgress(mergeProgress(progress, [{ course, page, stars, answer, time }]));
      },
      async importProgress(file) {
        checkProgressSize(file.size);
        const [{ text }] = await (await import("../../core/io/decode.ts")).decodeFile(file);
        const imported = parseProgress(text);
        const merged = mergeProgress(readProgress(), imported.values());
        // The merged progress must be within the limits too, or it could not be read back.
        writeProgress(parseProgress(formatProgress(merged)));
        return imported.size;
      },
    },
  };
}

/** One per storage, which both the components and the course actions reach. */
export const getProgressStore = memoizeLast(
  (storage: AppStorage): ProgressStore => createProgressStore(storage, Date.now),
);
