import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { createTestStore, waitUntil } from "../testing/test-store.ts";
import { MIN_WRITE_INTERVAL_MS } from "./url-sync.ts";

const LANE = "game=hopscotch&cells=5";

async function expectHash({ clock, history }, pattern) {
  clock.advanceTime(MIN_WRITE_INTERVAL_MS);
  await waitUntil(() => expect(history.getHash()).toMatch(pattern));
}

it("pushes an entry for an edit and replaces it for a step", async () => {
  const store = await createTestStore(LANE);
  store.actions.setKeys({ blocked: [2] });
  await expectHash(store, "blocked=2");
  await store.waitUntilSolved();
  store.actions.seekStep(3);
  await expectHash(store, "step=3");
  expect(store.history.entries).toEqual([LANE, `v=1&${LANE}&blocked=2&step=3&end=1`]);
});

it("writes a burst of edits once", async () => {
  const store = await createTestStore(LANE);
  for (const cell of [1, 2, 3]) store.actions.setKeys({ blocked: [cell] });
  await expectHash(store, "blocked=3");
  expect(store.history.entries).toHaveLength(2);
});

it("opens a link on navigation, as an undoable entry", async () => {
  const { history, actions, getKeys } = await createTestStore(LANE);
  await history.navigateTo("game=sticks&seed=1&count=3");
  expect(getKeys().count).toBe(3);
  actions.undo();
  expect(getKeys().cells).toBe(5);
});

it("keeps the scenario and restores its URL after an invalid link", async () => {
  const store = await createTestStore(LANE);
  await store.history.navigateTo("game=chess");
  expect(store.getState().errorMessage.en).toContain('"chess"');
  await expectHash(store, LANE);
});

it("never writes the URL of an embed", async () => {
  const { actions, clock, history, waitUntilSolved } = await createTestStore(`${LANE}&embed=1`);
  actions.playMove(2);
  clock.advanceTime(MIN_WRITE_INTERVAL_MS);
  await waitUntilSolved();
  expect(history.entries).toEqual([`${LANE}&embed=1`]);
});

const OTHER_LINK = "game=sticks&seed=1&count=3";

it("does not overwrite a link whose navigation event has not fired yet", async () => {
  const { actions, clock, history } = await createTestStore(LANE);
  actions.setKeys({ blocked: [2] });
  history.entries.push(OTHER_LINK);
  clock.advanceTime(MIN_WRITE_INTERVAL_MS);
  await setImmediate();
  expect(history.entries).toEqual([LANE, OTHER_LINK]);
});

it("does not overwrite a link with a write in flight, or with a step made while it loads", async () => {
  const { actions, clock, history, getKeys } = await createTestStore(LANE);
  actions.seekStep(1);
  clock.advanceTime(0);
  const navigation = history.navigateTo(OTHER_LINK);
  actions.seekStep(2);
  clock.advanceTime(MIN_WRITE_INTERVAL_MS);
  await navigation;
  await setImmediate();
  expect(history.entries).toEqual([LANE, OTHER_LINK]);
  expect(getKeys().count).toBe(3);
});
