import { expect, it, vi } from "vitest";
import {
  createMemoryHistory,
  createMemoryStorage,
  createTestStore,
  reloadTestStore,
  waitUntil,
} from "./testing/test-store.ts";

const LANE = "game=hopscotch&cells=9";
const PILE = "game=sticks&sticks=0,0,6,0,5,-1,2,5";

it("restores both games and the last edit, before the URL is written", async () => {
  const store = await createTestStore(PILE);
  const pileKeys = store.getKeys();
  await store.actions.switchGame("hopscotch");
  store.actions.setKeys({ blocked: [2] });
  store.actions.setKeys({ blocked: [2, 4] });
  const reloaded = await reloadTestStore(await reloadTestStore(store));
  expect(reloaded.getKeys()).toEqual(store.getKeys());
  await reloaded.actions.switchGame("sticks");
  expect(reloaded.getKeys()).toEqual(pileKeys);
});

it("restores a game left under other rules, on the same board object", async () => {
  const store = await createTestStore(LANE);
  store.actions.playMove(2);
  store.actions.selectAlgorithm("algo", "duel");
  const { actions, getKeys, getState } = await reloadTestStore(store);
  expect(getKeys().moves).toBeUndefined();
  actions.selectAlgorithm("algo", "dp");
  expect(getKeys().moves).toEqual([2]);
  expect(getState().notice.alternative).toBeUndefined();
});

it("prefers an opened link to the session of the same hash, and keeps the other game", async () => {
  const store = await createTestStore(PILE);
  await store.history.navigateTo(LANE);
  store.actions.setKeys({ blocked: [2] });
  store.history.unloadPage();
  const { actions, getKeys } = await createTestStore(LANE, { storage: store.storage });
  expect(getKeys().blocked).toBeUndefined();
  await actions.switchGame("sticks");
  expect(getKeys().sticks).toHaveLength(2);
});

it("reports an invalid link again after a reload", async () => {
  const reloaded = await reloadTestStore(await createTestStore("game=chess"));
  expect(reloaded.getState().errorMessage.en).toContain('"chess"');
});

it.each(["{", "null", '{"boards":[{}],"games":[{"boardIndex":0}]}'])("ignores the corrupt session %s", async (text) => {
  const { getKeys } = await createTestStore(LANE, { storage: { ...createMemoryStorage(), readSession: () => text } });
  expect(getKeys().cells).toBe(9);
});

it("neither reads nor writes the session of an embed", async () => {
  const accessSession = vi.fn();
  const storage = { ...createMemoryStorage(), readSession: accessSession, writeSession: accessSession };
  const store = await createTestStore(`${LANE}&embed=1`, { storage });
  store.actions.playMove(2);
  expect((await reloadTestStore(store)).getKeys().moves).toBeUndefined();
  expect(accessSession).not.toHaveBeenCalled();
});

it("reports a denied session only when an edited board is left", async () => {
  const storage = { ...createMemoryStorage(), writeSession: () => false };
  const { actions, getState } = await createTestStore(PILE, { storage });
  await actions.switchGame("hopscotch");
  expect(getState().errorMessage).toBeUndefined();
  actions.setKeys({ blocked: [2] });
  expect(getState().errorMessage).toBeUndefined();
  await actions.switchGame("sticks");
  expect(getState().errorMessage.en).toContain("a reload would lose it");
});

it("restores the last edit if the URL is written after a reload has begun", async () => {
  const store = await createTestStore(LANE);
  store.actions.setKeys({ blocked: [2] });
  store.clock.advanceTime(1000);
  await waitUntil(() => expect(store.history.getHash()).toContain("blocked=2"));
  store.history.unloadPage();
  const reloaded = await createTestStore("", { history: createMemoryHistory(LANE, true), storage: store.storage });
  expect(reloaded.getKeys().blocked).toEqual([2]);
});
