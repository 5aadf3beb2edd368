import { describe, expect, it, vi } from "vitest";
import { resizeCourt } from "../core/hopscotch/edits.ts";
import { buildScene } from "../core/registry.ts";
import { createTestStore, reloadTestStore, waitUntil } from "./testing/test-store.ts";

const LANE = "game=hopscotch&cells=15&blocked=5,8,12";
const GRID = "game=hopscotch&rows=3&cols=4";
const PILE = "game=sticks&sticks=0,0,2,2,0,2,2,0";

const getNotice = (store) => store.getState().notice?.text.en;
const resizeBoard = ({ actions, getState }, rows, cols) =>
  actions.editScenario(resizeCourt(buildScene(getState().scenario), rows, cols));

describe("navigation", () => {
  it("to an earlier grid keeps the saved lane", async () => {
    const store = await createTestStore(`${LANE}&moves=2,4`);
    const laneKeys = store.getKeys();
    resizeBoard(store, 3, 4);
    await store.history.navigateTo(GRID);
    expect(getNotice(store)).toBeUndefined();
    resizeBoard(store, 1, 4);
    expect(store.getKeys()).toEqual(laneKeys);
  });

  it("to other rules on the same board keeps the game that is left", async () => {
    const store = await createTestStore(`${LANE}&moves=2`);
    store.actions.selectAlgorithm("algo", "duel");
    store.actions.playMove(3);
    await store.history.navigateTo(`${LANE}&moves=2`);
    expect(getNotice(store)).toBeUndefined();
    store.actions.selectAlgorithm("algo", "duel");
    expect([store.getKeys().moves, store.getState().notice.alternative]).toEqual([[3], undefined]);
  });

  it.each([
    [`${LANE}&moves=2,4`, undefined],
    [`${LANE}&moves=2,4,6`, undefined],
    [`${LANE}&moves=2`, "1 move taken back."],
    [`${LANE}&moves=3,4`, "2 moves taken back."],
    ["game=hopscotch&cells=9&moves=2,4", "Another board replaced your game of 2 moves."],
  ])("from the other game to %s reports only the moves that are lost", async (link, expectedNotice) => {
    const store = await createTestStore(`${LANE}&moves=2,4`);
    await store.actions.switchGame("sticks");
    await store.history.navigateTo(link);
    expect(getNotice(store)).toBe(expectedNotice);
  });

  it("that loads the page again keeps the saved lane", async () => {
    const store = await createTestStore(`${LANE}&moves=2,4`);
    const laneKeys = store.getKeys();
    resizeBoard(store, 3, 5);
    store.history.pushHash(GRID);
    const reloaded = await reloadTestStore(store);
    resizeBoard(reloaded, 1, 4);
    expect(reloaded.getKeys()).toEqual(laneKeys);
  });

  it("through an embed's link does not turn the other game into an embed", async () => {
    const { actions, history, getKeys } = await createTestStore(PILE);
    await history.navigateTo(`${PILE}&embed=1`);
    await history.navigateTo(LANE);
    await actions.switchGame("sticks");
    expect(getKeys().embed).toBeUndefined();
  });
});

it("keeps a saved board without moves when another board is edited", async () => {
  const { actions, getKeys } = await createTestStore(`${LANE}&moves=2`);
  actions.selectAlgorithm("algo", "wind");
  actions.setKeys({ blocked: [3, 7] });
  actions.selectAlgorithm("algo", "dp");
  actions.setKeys({ stones: [9] });
  actions.selectAlgorithm("algo", "wind");
  expect(getKeys().blocked).toEqual([3, 7]);
});

it("treats a grid that is resized to one row as a return to the lane", async () => {
  const store = await createTestStore(`${LANE}&moves=2,4`);
  const laneKeys = store.getKeys();
  resizeBoard(store, 3, 4);
  store.actions.editCourt((scene) => resizeCourt(scene, 1, 4));
  resizeBoard(store, 3, 4);
  resizeBoard(store, 1, 4);
  expect(store.getKeys()).toEqual(laneKeys);
});

it("keeps the view settings when the notice's alternative is accepted", async () => {
  const { actions, getKeys } = await createTestStore(`${LANE}&moves=2`);
  actions.selectAlgorithm("algo", "wind");
  actions.setKeys({ blocked: [2] });
  actions.selectAlgorithm("algo", "dp");
  actions.setLanguage("zh");
  actions.acceptNoticeAlternative();
  expect(getKeys()).toMatchObject({ blocked: [2], lang: "zh" });
});

describe("the computer", () => {
  it("is a player again after Undo returns to its duel", async () => {
    const { actions, getKeys } = await createTestStore(LANE);
    actions.selectAlgorithm("algo", "duel");
    actions.updateView({ computer: [2] });
    actions.selectAlgorithm("algo", "dp");
    actions.undo();
    expect(getKeys()).toMatchObject({ algo: "duel", computer: [2] });
  });

  it("moves although the run was canceled", async () => {
    const { actions, clock, getKeys } = await createTestStore(`${LANE}&algo=duel&computer=2`);
    actions.playMove(2);
    actions.cancelSolving();
    clock.advanceTime(3000);
    await waitUntil(() => expect(getKeys().moves).toHaveLength(2));
  });
});

it("reports a failed computer move once, and repeats it on retry", async () => {
  const { actions, clock, getKeys, getState, workerClient } = await createTestStore(`${LANE}&algo=duel&computer=1`);
  const runJob = vi.spyOn(workerClient, "run").mockRejectedValueOnce(new Error("worker crashed"));
  clock.advanceTime(3000);
  await waitUntil(() => expect(getState().failure.en).toContain("worker crashed"));
  clock.advanceTime(3000);
  expect(runJob).toHaveBeenCalledOnce();
  actions.retrySolving();
  clock.advanceTime(3000);
  await waitUntil(() => expect(getKeys().moves).toHaveLength(1));
});

it("keeps one board per mode and game, also across a reload", async () => {
  const store = await createTestStore(`${LANE}&moves=2,4`);
  const laneKeys = store.getKeys();
  await store.actions.switchMode("code");
  resizeBoard(store, 3, 4);
  const codeKeys = store.getKeys();
  await store.actions.switchGame("sticks");
  expect(store.getKeys()).toMatchObject({ game: "sticks", mode: "code" });
  const reloaded = await reloadTestStore(store);
  await reloaded.actions.switchGame("hopscotch");
  expect(reloaded.getKeys()).toEqual(codeKeys);
  await reloaded.actions.switchMode("explore");
  expect(reloaded.getKeys()).toEqual(laneKeys);
});
