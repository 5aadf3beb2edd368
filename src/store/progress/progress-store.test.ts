import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { findLatestEntry, formatProgress, getProgressEntry, PROGRESS_LIMITS } from "../../core/course/progress.ts";
import { createMemoryStorage } from "../testing/test-store.ts";
import { createProgressStore, PROGRESS_BACKUP_KEY, PROGRESS_KEY } from "./create-progress-store.ts";

// A file of format version 1. Every later release must load it unchanged.
const GOLDEN_TEXT = readFileSync(new URL("../../core/course/progress-golden.jsonl", import.meta.url), "utf8");

const createTab = (storage = createMemoryStorage(), time = 100) => createProgressStore(storage, () => time);
const getEntry = (tab, page, course = "course") => getProgressEntry(tab.getState().progress, course, page);
const editGolden = (changes) => JSON.stringify({ ...JSON.parse(GOLDEN_TEXT), ...changes });

it.for([GOLDEN_TEXT, `\uFEFF${JSON.stringify(JSON.parse(GOLDEN_TEXT), null, 2).replaceAll("\n", "\r\n")}`])(
  "loads the golden file, and writes it back unchanged (%#)",
  async (text) => {
    const tab = createTab();
    expect(await tab.actions.importProgress(new Blob([text]))).toBe(3);
    expect(formatProgress(tab.getState().progress)).toBe(GOLDEN_TEXT);
    expect(findLatestEntry(tab.getState().progress, "puzzles-sticks")).toMatchObject({ page: "sticks-2", stars: 2 });
  },
);

it("keeps the best stars and the latest answer across a reload", () => {
  const storage = createMemoryStorage();
  const { actions } = createTab(storage);
  actions.recordProgress({ course: "course", page: "a", stars: 3, answer: 2 });
  actions.recordProgress({ course: "course", page: "a", stars: 1, answer: 1 });
  actions.recordProgress({ course: "course", page: "a" });
  expect(getEntry(createTab(storage), "a")).toMatchObject({ stars: 3, answer: 1 });
});

it("merges a file without lowering stars, and prefers a later move to a clock that is ahead", async () => {
  const tab = createTab();
  tab.actions.recordProgress({ course: "puzzles-sticks", page: "sticks-2", stars: 3 });
  await tab.actions.importProgress(new Blob([GOLDEN_TEXT]));
  tab.actions.recordProgress({ course: "puzzles-sticks", page: "sticks-1", answer: { moves: [2] } });
  expect(getEntry(tab, "sticks-2", "puzzles-sticks").stars).toBe(3);
  expect(getEntry(tab, "sticks-1", "puzzles-sticks")).toMatchObject({ stars: 3, answer: { moves: [2] } });
});

it("keeps both tabs' entries, also after one write overwrites the other", () => {
  const storage = createMemoryStorage();
  const [first, second] = [createTab(storage), createTab(storage)];
  first.actions.recordProgress({ course: "course", page: "a", stars: 1 });
  second.actions.recordProgress({ course: "course", page: "b", stars: 2 });
  const staleText = storage.readPreference(PROGRESS_KEY);
  first.actions.recordProgress({ course: "course", page: "c", stars: 3 });
  storage.writePreference(PROGRESS_KEY, staleText);
  first.actions.syncProgress();
  expect(["a", "b", "c"].map((page) => getEntry(createTab(storage), page).stars)).toEqual([1, 2, 3]);
});

it("reports storage that denies writes, and keeps the progress in memory", () => {
  const tab = createTab({ readPreference: () => undefined, writePreference() {} });
  tab.actions.recordProgress({ course: "course", page: "a", stars: 2 });
  expect([tab.getState().isStored, getEntry(tab, "a").stars]).toEqual([false, 2]);
});

it("backs up stored text that it cannot parse", () => {
  const storage = createMemoryStorage();
  storage.writePreference(PROGRESS_KEY, "{damaged");
  createTab(storage).actions.recordProgress({ course: "course", page: "a" });
  expect(storage.readPreference(PROGRESS_BACKUP_KEY)).toBe("{damaged");
});

it.for([
  ["Line 1, column 87 is not valid JSON", GOLDEN_TEXT.slice(0, 90)],
  ["Line 3, column 8 is not valid JSON", '{\r\n  "v": 1,\r\n  "a": ]\r\n}'],
  ['"format" must be', '{"game":"sticks"}'],
  ['"format" must be', "null"],
  ["has version 2", editGolden({ v: 2 })],
  ["entries.0.stars is 4", GOLDEN_TEXT.replace('"stars":0', '"stars":4')],
  ["20,001 entries", editGolden({ entries: new Array(PROGRESS_LIMITS.entries + 1).fill(0) })],
  ["up to 4 MB", " ".repeat(PROGRESS_LIMITS.bytes + 1)],
])("rejects a file, and changes nothing: %s", async ([message, text]) => {
  const tab = createTab();
  tab.actions.recordProgress({ course: "course", page: "a", stars: 2 });
  const { progress } = tab.getState();
  await expect(tab.actions.importProgress(new Blob([text]))).rejects.toThrow(message);
  expect(tab.getState().progress).toBe(progress);
});
