import { WorkerClient } from "../worker/client.ts";
import { spawnWorker } from "../worker/spawn.ts";
import type { AppStorage, Clock, Dependencies, Device, UrlHistory } from "./dependencies.ts";

const clock: Clock = {
  getTime: () => performance.now(),
  setTimer(callback, delayMs) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
  requestFrame(callback) {
    const frame = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(frame);
  },
};

const urlHistory: UrlHistory = {
  getHash: () => location.hash.slice(1),
  pushHash: (hash) => history.pushState(null, "", `#${hash}`),
  replaceHash: (hash) => history.replaceState(null, "", `#${hash}`),
  addNavigationListener: (listener) => addEventListener("hashchange", listener),
  getNavigationType: () =>
    (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming)?.type ?? "navigate",
  addUnloadListener(listener) {
    addEventListener("pagehide", listener);
    // A phone discards a background tab without "pagehide".
    document.addEventListener("visibilitychange", () => document.hidden && listener());
  },
};

const PREFERENCE_PREFIX = "sticks-and-stones.";
const SESSION_KEY = "sticks-and-stones.session";

// A sandboxed frame is denied localStorage; a preference then lasts until the page unloads.
const storage: AppStorage = {
  readPreference(key) {
    try {
      return localStorage.getItem(PREFERENCE_PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  writePreference(key, value) {
    try {
      localStorage.setItem(PREFERENCE_PREFIX + key, value);
    } catch {}
  },
  readSession: () => sessionStorage.getItem(SESSION_KEY) ?? undefined,
  writeSession(text) {
    try {
      // If the write exceeds the quota, an outdated session must not remain.
      sessionStorage.removeItem(SESSION_KEY);
      sessionStorage.setItem(SESSION_KEY, text);
      return true;
    } catch {
      return false;
    }
  },
  openRecords: async () => (await import("./scenario-storage.ts")).INDEXED_DB_RECORDS,
};

const darkThemeQuery = matchMedia("(prefers-color-scheme: dark)");

const device: Device = {
  languages: navigator.languages,
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  prefersDarkTheme: () => darkThemeQuery.matches,
  addThemeListener: (listener) => darkThemeQuery.addEventListener("change", listener),
};

export const BROWSER_DEPENDENCIES: Dependencies = {
  workerClient: new WorkerClient(spawnWorker),
  storage,
  history: urlHistory,
  clock,
  device,
};
