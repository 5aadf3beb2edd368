import { expect, it } from "vitest";
import { flattenScenario, parseScenario } from "../core/scenario/schema.ts";
import { deleteBoard, keepBoard, listBoards } from "./board-records.ts";
import { MIN_WRITE_INTERVAL_MS } from "./effects/url-sync.ts";
import { createMemoryStorage, createTestStore, reloadTestStore, waitUntil } from "./testing/test-store.ts";

const LANE = "game=hopscotch&cells=5";
const blocked = Array.from({ length: 21_000 }, (_, index) => 2 * index + 1);
const createLargeLane = (keys = {}) => parseScenario({ game: "hopscotch", cells: 50_000, blocked, ...keys });
const getStoredStones = ({ records }) => [...records.values.values()].map(({ stones }) => String(stones)).sort();

const waitUntilStored = (store) =>
  waitUntil(() => {
    store.clock.advanceTime(MIN_WRITE_INTERVAL_MS);
    const [, id] = /^local=(\w+)/.exec(store.history.getHash());
    expect(store.storage.records.values.get(id).stones).toEqual(store.getState().scenario.board.stones);
  });

async function createLargeStore() {
  const store = await createTestStore(LANE);
  await store.actions.openScenario(createLargeLane());
  await waitUntilStored(store);
  return store;
}

const openInNewTab = (hash, { records }) => createTestStore(hash, { storage: createMemoryStorage(records) });

it("keeps one record through edits, switches, reloads and a second import", async () => {
  let store = await createLargeStore();
  const firstHash = store.history.getHash();
  store.actions.setKeys({ stones: [2] }, { refitsCamera: true });
  await store.actions.switchGame("sticks");
  store = await reloadTestStore(store);
  await store.actions.switchGame("hopscotch");
  store.actions.selectAlgorithm("algo", "duel");
  await waitUntilStored(store);
  await store.actions.openScenario(createLargeLane({ stones: [2] }));
  store.actions.setKeys({ algo: "bfs" });
  await waitUntil(() => expect([...store.storage.records.values.values()].map(({ algo }) => algo)).toEqual(["bfs"]));
  expect((await openInNewTab(firstHash, store.storage)).getKeys()).toMatchObject({ stones: [2], blocked });
});

it("restores an edit whose write never started", async () => {
  const store = await createLargeStore();
  const { records } = store.storage;
  store.storage.openRecords = () => new Promise(() => {});
  store.actions.setKeys({ stones: [4] });
  const storage = { ...store.storage, openRecords: async () => records };
  const reloaded = await reloadTestStore({ ...store, storage });
  await waitUntilStored(reloaded);
  expect(getStoredStones(storage)).toEqual(["4"]);
});

it("forks a record that two tabs edit", async () => {
  const first = await createLargeStore();
  const second = await openInNewTab(first.history.getHash(), first.storage);
  first.actions.setKeys({ stones: [2] });
  second.actions.setKeys({ stones: [4] });
  await Promise.all([first, second].map(waitUntilStored));
  expect(await listBoards(first.storage)).toHaveLength(2);
  expect((await reloadTestStore(first)).getKeys().stones).toEqual([2]);
  expect((await reloadTestStore(second)).getKeys().stones).toEqual([4]);
});

it("evicts nothing, and keeps a board that an edit clears", async () => {
  const store = await createLargeStore();
  store.actions.setKeys({ blocked: [] });
  store.actions.setKeys({ blocked, stones: [100] });
  for (let index = 1; index <= 21; index++) await store.actions.openScenario(createLargeLane({ stones: [2 * index] }));
  await waitUntilStored(store);
  expect(new Set(getStoredStones(store.storage)).size).toBe(23);
}, 30_000);

it("lists numbered revisions and their copies once, and deletes them together", async () => {
  const storage = createMemoryStorage();
  const records = { "1799218877839a_000001": 2, "1799218877839a_000002": 4, "1799218879999b_000000": 4 };
  for (const [id, stone] of Object.entries({ ...records, "1799218880000c_000001": 6 }))
    storage.records.values.set(id, flattenScenario(createLargeLane({ stones: [stone] })));
  expect((await createTestStore("local=1799218877839a_000001&step=0", { storage })).getKeys().stones).toEqual([2]);
  const boards = await listBoards(storage);
  expect(boards.map(({ savedTime }) => savedTime)).toEqual([1799218880000, 1799218879999]);
  await deleteBoard(storage, boards[1]);
  expect(getStoredStones(storage)).toEqual(["6"]);
});

it("keeps a small board once, as a snapshot", async () => {
  const { actions, storage, getState } = await createTestStore(LANE);
  expect(await keepBoard(storage, getState().scenario)).toBe(await keepBoard(storage, getState().scenario));
  actions.setKeys({ stones: [2] });
  await keepBoard(storage, getState().scenario);
  expect(getStoredStones(storage)).toEqual(["", "2"]);
});

it("keeps a snapshot when an edit makes its board too large for a link", async () => {
  const store = await createTestStore("game=hopscotch&cells=50000");
  await keepBoard(store.storage, store.getState().scenario);
  await store.actions.openScenario((await listBoards(store.storage))[0].scenario);
  store.actions.setKeys({ blocked, stones: [2] });
  await waitUntilStored(store);
  expect(getStoredStones(store.storage)).toEqual(["", "2"]);
});

it.each([
  ["QuotaExceededError", "storage is full"],
  ["SecurityError", "will not store this board"],
])("reports a write that fails with %s, and keeps the record and the edit", async (name, expectedMessage) => {
  const store = await createLargeStore();
  store.storage.records.writeRecord = () => Promise.reject(new DOMException("refused", name));
  store.actions.setKeys({ stones: [2] });
  await waitUntil(() => expect(store.getState().errorMessage.en).toContain(expectedMessage));
  expect(getStoredStones(store.storage)).toEqual([""]);
  expect((await reloadTestStore(store)).getKeys().stones).toEqual([2]);
});

it("reports a denied read and a missing record", async () => {
  const storage = createMemoryStorage();
  expect((await createTestStore("local=a_1", { storage })).getState().errorMessage.en).toContain("was deleted");
  storage.records.listIds = () => Promise.reject(new Error("denied"));
  expect((await createTestStore("local=a_1", { storage })).getState().errorMessage.en).toContain("denies access");
});

it("keeps a board in its record when New board replaces it", async () => {
  const store = await createLargeStore();
  store.actions.setKeys({ jumps: Array.from({ length: 12 }, (_, index) => [index + 1, 1]) });
  await store.actions.startNewBoard();
  const expectedLengths = [blocked.length, store.getState().scenario.board.blocked.length];
  await waitUntil(() => {
    const storedLengths = [...store.storage.records.values.values()].map((record) => record.blocked.length);
    expect(storedLengths.sort()).toEqual(expectedLengths.sort());
  });
});

it("keeps the board of a saved game and its edited copy in two records, through a reload", async () => {
  let store = await createLargeStore();
  store.actions.playMove(2);
  store.actions.selectAlgorithm("algo", "duel");
  store.actions.setKeys({ stones: [2] });
  await waitUntilStored(store);
  store = await reloadTestStore(store);
  store.actions.selectAlgorithm("algo", "dp");
  await waitUntilStored(store);
  expect([store.getKeys().moves, getStoredStones(store.storage)]).toEqual([[2], ["", "2"]]);
});

it("stores the end of a drag, also if the game is left at once", async () => {
  const store = await createLargeStore();
  const gesture = {};
  for (const stone of [2, 4, 6]) store.actions.setKeys({ stones: [stone] }, { gesture });
  await store.actions.switchGame("sticks");
  await waitUntil(() => expect(getStoredStones(store.storage)).toEqual(["6"]));
});
