import { expect, it, vi } from "vitest";
import { setStickEndpoints } from "../../core/sticks/edits.ts";
import { computeViews } from "../selectors.ts";
import { GESTURE_DEBOUNCE_MS } from "../state.ts";
import { createTestStore, waitUntil } from "../testing/test-store.ts";
import { LOADING_DELAY_MS } from "./loading-indicator.ts";

const WORKER_LINK = "game=hopscotch&cells=200";

it("shows only the run of the latest edit", async () => {
  const { actions, getState, subscribe, waitUntilSolved } = await createTestStore(WORKER_LINK);
  const solvedSizes = new Set();
  subscribe(({ isSolving, views }) => isSolving || solvedSizes.add(views[0].scene.court.size));
  for (const cells of [300, 3, 400]) actions.setKeys({ cells });
  await waitUntilSolved();
  expect([...solvedSizes]).toEqual([402]);
  expect(getState().presenters[0].summary.en).toContain("201");
});

it("does not solve again for a view setting", async () => {
  const { actions, getState } = await createTestStore(WORKER_LINK);
  actions.setLanguage("zh");
  expect(getState().isSolving).toBe(false);
});

it("shows progress only after a delay, and can cancel and retry", async () => {
  const { actions, getState, clock, workerClient, waitUntilSolved } = await createTestStore(WORKER_LINK);
  workerClient.gate = new Promise(() => {});
  actions.setKeys({ cells: 300 });
  expect(getState().progress).toBeUndefined();
  clock.advanceTime(LOADING_DELAY_MS);
  expect(getState().progress).toBe(0);
  actions.cancelSolving();
  expect(getState()).toMatchObject({ isSolving: false, presenters: [], failure: { en: "Solving was canceled." } });
  workerClient.gate = undefined;
  actions.retrySolving();
  expect(getState().isSolving).toBe(true);
  await waitUntilSolved();
  expect(getState().presenters).toHaveLength(1);
});

it("takes the range of the budget slider from the answer", async () => {
  const { getState } = await createTestStore("game=hopscotch&algo=budget");
  expect(getState().optionHints.budget).toEqual([7, 13]);
});

it("plays the best moves once their run arrives, at the chosen speed", async () => {
  const { actions, getState, clock, waitUntilSolved } = await createTestStore("game=hopscotch&cells=15&moves=2,6,10");
  actions.playBestMoves(1, "buckets");
  await waitUntilSolved();
  const { step, isPlaying, presenters } = getState();
  expect([isPlaying, presenters[0].replay.getKind(step + 1)]).toEqual([true, "jump"]);
  actions.setSpeed(2);
  clock.advanceTime(1000);
  expect(getState().step).toBe(step + 3);
});

it("answers a move for the computer in the same history entry", async () => {
  const { actions, getKeys, clock } = await createTestStore("game=hopscotch&cells=12&algo=duel&computer=2");
  actions.playMove(1);
  clock.advanceTime(1000);
  await waitUntil(() => expect(getKeys().moves).toEqual([1, 3]));
  actions.undo();
  expect(getKeys().moves).toBeUndefined();
});

it("hints at a forced pull on a locked pile", async () => {
  const { actions, getState } = await createTestStore("game=sticks&sticks=0,0,2,2,0,2,2,0&rule=flat");
  await actions.requestHint();
  expect(getState().statusMessage.narration.en).toContain("nothing is free, so force");
});

it("shows the answer of a finished game before its summary", async () => {
  const { actions, getState, workerClient, waitUntilSolved, getNarration } = await createTestStore(
    "game=sticks&sticks=0,0,2,2,0,2,2,0&rule=flat",
  );
  const { promise, resolve } = Promise.withResolvers();
  workerClient.gate = promise;
  actions.playMove(0);
  actions.playMove(1);
  await waitUntilSolved();
  expect(getState().presenters[0].standing).toBeUndefined();
  resolve();
  await waitUntil(() => expect(getNarration()).toContain("The best clears the table with **1 forced pull**"));
  expect(getState().presenters[0].standing.en).toContain("1 forced pull");
});

it("keeps the moves and counts the crossings of a large pile right after an edit", async () => {
  const { actions, getState, getKeys, workerClient, clock, waitUntilSolved } = await createTestStore(
    "game=sticks&seed=1&count=600&moves=599,598",
  );
  const getCrossingCount = () => getState().views[0].counters.find(([, label]) => label.en === "crossings")[0];
  const initialCount = getCrossingCount();
  const { promise, resolve } = Promise.withResolvers();
  workerClient.gate = promise;
  actions.editPile((scene) => setStickEndpoints(scene, 0, [0, 0, 10, 10]));
  clock.advanceTime(LOADING_DELAY_MS);
  const patchedCount = getCrossingCount();
  expect([getKeys().moves, getState().isSolving]).toEqual([[599, 598], true]);
  expect(patchedCount).not.toBe(initialCount);
  resolve();
  await waitUntilSolved();
  expect(getCrossingCount()).toBe(patchedCount);
});

it("starts a slow run only when a drag has rested", async () => {
  const { actions, workerClient, clock, waitUntilSolved } = await createTestStore(WORKER_LINK);
  actions.setKeys({ cells: 300 });
  clock.advanceTime(LOADING_DELAY_MS);
  await waitUntilSolved();
  const runJob = vi.spyOn(workerClient, "run");
  const gesture = {};
  for (const cells of [301, 302, 303]) {
    actions.setKeys({ cells }, { gesture });
    clock.advanceTime(GESTURE_DEBOUNCE_MS - 1);
    await new Promise(setImmediate);
  }
  expect(runJob).not.toHaveBeenCalled();
  clock.advanceTime(1);
  await waitUntilSolved();
  expect(runJob).toHaveBeenCalledOnce();
});

it("starts a slow run at once for one edit, and debounces the edits that supersede it", async () => {
  const { actions, workerClient, clock, waitUntilSolved } = await createTestStore(WORKER_LINK);
  actions.setKeys({ cells: 300 });
  clock.advanceTime(LOADING_DELAY_MS);
  await waitUntilSolved();
  const { promise, resolve } = Promise.withResolvers();
  workerClient.gate = promise;
  const runJob = vi.spyOn(workerClient, "run");
  for (const cells of [301, 302, 303]) {
    actions.setKeys({ cells });
    await new Promise(setImmediate);
    expect(runJob).toHaveBeenCalledOnce();
  }
  resolve();
  clock.advanceTime(GESTURE_DEBOUNCE_MS);
  await waitUntilSolved();
  expect(runJob).toHaveBeenCalledTimes(2);
});

it.each(["algo=steady", "algo=greedy", "algo=greedy&vs=steady", "algo=steady&predict=1"])(
  "shows each streamed step of %s as the complete run does",
  async (keys) => {
    const { actions, getState, subscribe, waitUntilSolved } = await createTestStore(
      `game=sticks&rule=physics&seed=6&count=4&pulls=0&${keys}`,
    );
    const describeStep = (state, step) => {
      const { views, question } = computeViews(state, step, 0);
      const listRows = ({ rowCount, getRow }) => Array.from({ length: rowCount }, (_, row) => getRow(row));
      const shownViews = views.map((view) => [view.narration, view.line, view.counters, view.panels.map(listRows)]);
      return [shownViews, step < state.timeline.length && question?.prompt];
    };
    const streamedSteps = [];
    subscribe((state) => {
      // The last available step has no question yet.
      while (state.isStreaming && streamedSteps.length < state.timeline.length)
        streamedSteps.push(describeStep(state, streamedSteps.length));
    });
    actions.setKeys({ pulls: undefined });
    actions.goToEnd();
    await waitUntilSolved();
    const state = getState();
    expect(streamedSteps.length).toBeGreaterThanOrEqual(state.timeline.length - 2);
    expect(streamedSteps).toEqual(streamedSteps.map((_, step) => describeStep(state, step)));
    expect([state.step, state.isStreaming]).toEqual([state.timeline.length, false]);
  },
);

it("continues from the streamed step that is shown", async () => {
  const { actions, getState, getKeys, subscribe } = await createTestStore(
    "game=sticks&rule=physics&seed=6&count=4&pulls=0",
  );
  const unsubscribe = subscribe(({ isStreaming, timeline }) => {
    if (!isStreaming || timeline.length < 1) return;
    unsubscribe();
    actions.stepForward();
    actions.playMove(getState().views[0].renderState.isRemoved.indexOf(0));
  });
  actions.setKeys({ pulls: undefined });
  await waitUntil(() => expect(getKeys().moves).toHaveLength(2));
});

it("frees a large run only after it has left the screen", async () => {
  const { actions, getState, clock, workerClient } = await createTestStore("game=hopscotch&cells=100000&algo=reach");
  const { state } = getState().presenters[0].replay.tracks;
  workerClient.gate = new Promise(() => {});
  actions.setKeys({ blocked: [5] });
  clock.advanceTime(LOADING_DELAY_MS - 1);
  expect(state.length).toBe(100_002);
  clock.advanceTime(LOADING_DELAY_MS);
  expect([getState().presenters, state.length]).toEqual([[], 0]);
});
