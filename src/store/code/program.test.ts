import { expect, it } from "vitest";
import { loadProgram } from "../../core/problems/load-program.ts";
import { createTestCodeStore } from "../testing/code-store.ts";
import { createMemoryStorage } from "../testing/test-store.ts";
import { getProgramOrigin } from "./program.ts";

const TASK = "mode=code&problem=least-energy&language=javascript";
const DRAFT_KEY = "draft.least-energy.javascript";

const getOrigin = (store) => getProgramOrigin(store.getState(), store.getCode());

it("starts with the starter code, and saves a draft per problem and language as it is typed", async () => {
  const store = await createTestCodeStore(TASK);
  expect(store.getCode()).toBe(await loadProgram("least-energy", "javascript", "starter"));
  store.actions.editCode("first");
  store.actions.selectProgramLanguage("python");
  await store.waitUntilReady();
  store.actions.editCode("second");
  await store.actions.selectProblem("top-sticks");
  await store.waitUntilReady();
  expect(store.getCode()).toBe(await loadProgram("top-sticks", "python", "starter"));

  const { storage } = store.app;
  expect((await createTestCodeStore(TASK, { storage })).getCode()).toBe("first");
  expect((await createTestCodeStore("mode=code&problem=least-energy", { storage })).getCode()).toBe("second");
});

it("keeps the draft while a linked program or the solution is shown and edited", async () => {
  const storage = createMemoryStorage();
  storage.writePreference(DRAFT_KEY, "mine");
  const store = await createTestCodeStore(`${TASK}&code=theirs`, { storage });
  expect([store.getCode(), getOrigin(store)]).toEqual(["theirs", "other"]);
  store.actions.editCode("theirs, edited");
  store.actions.showProgram("solution");
  expect(getOrigin(store)).toBe("solution");
  store.actions.editCode("solution, edited");
  expect(storage.readPreference(DRAFT_KEY)).toBe("mine");
  store.actions.saveDraft();
  expect([storage.readPreference(DRAFT_KEY), getOrigin(store)]).toEqual(["solution, edited", "draft"]);
});

it("does not overwrite what another tab has typed", async () => {
  const first = await createTestCodeStore(TASK);
  const second = await createTestCodeStore(TASK, { storage: first.app.storage });
  first.actions.editCode("from the first tab");
  second.actions.editCode("from the second tab");
  expect(first.app.storage.readPreference(DRAFT_KEY)).toBe("from the first tab");
  expect([second.getCode(), getOrigin(second)]).toEqual(["from the second tab", "other"]);
});

it.each([
  ["game=hopscotch&cells=6&blocked=2&stones=4&moves=1", "least-energy", "6 2\n2 4\n"],
  ["game=hopscotch&cells=1&heights=3,1,2&jumps=1,0,2,0", "frog-1", "3\n3 1 2\n"],
  ["game=sticks&sticks=0,0,2,2,0,2,2,0&algo=top", "top-sticks", "2\n0 0 2 2\n0 2 2 0\n0\n"],
  ["game=sticks&sticks=0,0,2,2,0,2,2,0&rule=flat", "flat-greedy", "2\n0 0 2 2\n0 2 2 0\n"],
])("opens %s as the solution of %s, and returns to the same game", async (link, problemId, input) => {
  const store = await createTestCodeStore(link);
  const keys = store.app.getKeys();
  await store.actions.openAsCode();
  await store.waitUntilReady();
  expect(store.getCode()).toBe(await loadProgram(problemId, "python", "solution"));
  expect(store.getState().boardCase.input).toBe(input);
  await store.app.actions.switchMode("explore");
  expect(store.app.getKeys()).toEqual(keys);
});

it("says why a board that fits no problem gives way to a sample", async () => {
  const store = await createTestCodeStore("game=hopscotch&cells=6&backward=1&algo=bfs");
  await store.app.actions.switchMode("code");
  await store.waitUntilReady();
  expect(store.app.getState().notice.text.en).toContain("no backward jumps");
});
