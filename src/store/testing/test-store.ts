import { expect, vi } from "vitest";
import { serializeScenario } from "../../core/scenario/schema.ts";
import { JOBS } from "../../worker/jobs.ts";
import { createAppStore } from "../create-store.ts";

const FRAME_MS = 16;

/** Time passes only in `advanceTime`. */
function createManualClock() {
  let time = 0;
  const timers = new Set();
  function setTimer(callback, delayMs) {
    const timer = { callback, dueTime: time + delayMs };
    timers.add(timer);
    return () => timers.delete(timer);
  }
  function advanceTime(durationMs) {
    const endTime = time + durationMs;
    for (;;) {
      const [timer] = [...timers].sort((a, b) => a.dueTime - b.dueTime);
      if (!timer || timer.dueTime > endTime) break;
      timers.delete(timer);
      time = timer.dueTime;
      timer.callback();
    }
    time = endTime;
  }
  return { getTime: () => time, setTimer, requestFrame: (callback) => setTimer(callback, FRAME_MS), advanceTime };
}

export function createMemoryHistory(initialHash, isReload = false) {
  const entries = [initialHash];
  let listener = () => {};
  const unloadListeners = [];
  return {
    entries,
    getNavigationType: () => (isReload ? "reload" : "navigate"),
    addUnloadListener: (unloadListener) => unloadListeners.push(unloadListener),
    unloadPage() {
      for (const unloadListener of unloadListeners) unloadListener();
    },
    getHash: () => entries.at(-1),
    pushHash: (hash) => entries.push(hash),
    replaceHash: (hash) => entries.splice(-1, 1, hash),
    addNavigationListener(newListener) {
      listener = newListener;
    },
    navigateTo(hash) {
      entries.push(hash);
      return listener();
    },
  };
}

function createMemoryRecords() {
  const values = new Map();
  return {
    values,
    listIds: async () => [...values.keys()].sort(),
    readRecord: async (id) => structuredClone(values.get(id)),
    async writeRecord(id, record, replacedId) {
      values.delete(replacedId);
      values.set(id, structuredClone(record));
    },
    async deleteRecords(ids) {
      for (const id of ids) values.delete(id);
    },
  };
}

/** The storage of one tab. Pass the `records` of another to simulate a second tab. */
export function createMemoryStorage(records = createMemoryRecords()) {
  const preferences = new Map();
  let session: string | undefined;
  return {
    records,
    readPreference: (key) => preferences.get(key),
    writePreference: (key, value) => preferences.set(key, value),
    readSession: () => session,
    writeSession(text) {
      session = text;
      return true;
    },
    openRecords: async () => records,
  };
}

/** Runs jobs on this thread, with the superseding of `WorkerClient`. While `gate` is pending, no job starts. */
function createInlineWorkerClient() {
  const latestJobs = new Map();
  const client = {
    gate: undefined,
    cancel: (name) => latestJobs.delete(name),
    run: (name, input, _onProgress, onPartialOutput) =>
      new Promise((resolve, reject) => {
        const sendPartialOutput = (createOutput) => latestJobs.get(name) === job && onPartialOutput?.(createOutput());
        const job = Promise.resolve(client.gate).then(() => JOBS[name](input, () => {}, sendPartialOutput));
        latestJobs.set(name, job);
        const wrapIfLatest = (settle) => (value) => latestJobs.get(name) === job && settle(value);
        job.then(wrapIfLatest(resolve), wrapIfLatest(reject));
      }),
  };
  return client;
}

const DEVICE = {
  languages: ["en-US"],
  prefersReducedMotion: () => false,
  prefersDarkTheme: () => false,
  addThemeListener() {},
};

export const waitUntil = (assertion) => vi.waitFor(assertion, { interval: 1, timeout: 30_000 });

/** A started store with in-memory dependencies, which has opened and solved `hash`. */
export async function createTestStore(hash = "", overrides = {}) {
  const dependencies = {
    workerClient: createInlineWorkerClient(),
    storage: createMemoryStorage(),
    history: createMemoryHistory(hash),
    clock: createManualClock(),
    ...overrides,
    device: { ...DEVICE, ...overrides.device },
  };
  const store = createAppStore(dependencies);
  const waitUntilSolved = () => waitUntil(() => expect(store.getState().isSolving).toBe(false));
  await store.start();
  await waitUntilSolved();
  return {
    ...store,
    ...dependencies,
    waitUntilSolved,
    getKeys: () => serializeScenario(store.getState().scenario),
    getNarration: () => store.getState().views[0].narration.en,
  };
}

/** Unloads `store`, and starts a new one on the same URL and storage. */
export function reloadTestStore({ history, storage, device }) {
  history.unloadPage();
  return createTestStore("", { history: createMemoryHistory(history.getHash(), true), storage, device });
}
