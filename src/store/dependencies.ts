import type { RawScenario } from "../core/scenario/schema.ts";
import type { WorkerClient } from "../worker/client.ts";

export type Cancel = () => void;

export interface Clock {
  /** Monotonic time in milliseconds. */
  getTime(): number;
  setTimer(callback: () => void, delayMs: number): Cancel;
  requestFrame(callback: () => void): Cancel;
}

/** The URL hash and its history entries. Hashes exclude the leading "#". */
export interface UrlHistory {
  getHash(): string;
  pushHash(hash: string): void;
  replaceHash(hash: string): void;
  /** `listener` runs when the user navigates, not when `pushHash` or `replaceHash` is called. */
  addNavigationListener(listener: () => void): void;
  /** How the page was loaded: "navigate" for a link, "reload", or "back_forward". */
  getNavigationType(): string;
  /** `listener` runs whenever the page may be about to unload, and must be synchronous. */
  addUnloadListener(listener: () => void): void;
}

/** Persistent, and shared by all tabs. A record is a result of `flattenScenario`. */
export interface RecordStore {
  /** In ascending order. */
  listIds(): Promise<string[]>;
  readRecord(id: string): Promise<RawScenario | undefined>;
  /** Deletes `replacedId` in the same transaction. */
  writeRecord(id: string, values: RawScenario, replacedId?: string): Promise<void>;
  deleteRecords(ids: string[]): Promise<void>;
}

export interface AppStorage {
  readPreference(key: string): string | undefined;
  writePreference(key: string, value: string): void;
  /** The session belongs to one tab, and survives a reload. Throws if the storage is denied. */
  readSession(): string | undefined;
  /** Returns false if the storage is denied or full. */
  writeSession(text: string): boolean;
  openRecords(): Promise<RecordStore>;
}

export interface Device {
  languages: readonly string[];
  prefersReducedMotion(): boolean;
  prefersDarkTheme(): boolean;
  addThemeListener(listener: () => void): void;
}

/** Everything that the store needs from its environment. */
export interface Dependencies {
  workerClient: Pick<WorkerClient, "run" | "cancel">;
  storage: AppStorage;
  history: UrlHistory;
  clock: Clock;
  device: Device;
}
