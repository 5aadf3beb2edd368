import { expect, it } from "vitest";
import { createTestStore } from "../testing/test-store.ts";
import { MAX_HISTORY_LENGTH, MAX_HISTORY_SIZE } from "./history.ts";

it("undoes and redoes an edit, and a new edit discards the redo entries", async () => {
  const { actions, getKeys, getState } = await createTestStore("game=hopscotch&cells=5");
  actions.setKeys({ blocked: [1] });
  actions.setKeys({ blocked: [2] });
  actions.undo();
  expect(getKeys().blocked).toEqual([1]);
  actions.redo();
  expect(getKeys().blocked).toEqual([2]);
  actions.undo();
  actions.setKeys({ blocked: [3] });
  expect(getState().future).toEqual([]);
});

it("makes one entry of all the edits of a gesture", async () => {
  const { actions, getKeys } = await createTestStore("game=hopscotch&cells=5");
  const gesture = {};
  for (const cell of [1, 2, 3]) actions.setKeys({ blocked: [cell] }, { gesture });
  actions.undo();
  expect(getKeys().blocked).toBeUndefined();
});

it("keeps view settings through undo", async () => {
  const { actions, getKeys } = await createTestStore("game=hopscotch&cells=5");
  actions.setKeys({ blocked: [1] });
  actions.setLanguage("zh");
  actions.updateView({ hints: false });
  actions.undo();
  expect(getKeys()).toEqual({ v: 1, game: "hopscotch", cells: 5, lang: "zh", hints: false });
});

it("rejects an invalid edit with a message, and adds no entry", async () => {
  const { actions, getState } = await createTestStore("game=hopscotch&cells=5");
  const { scenario } = getState();
  expect(actions.setKeys({ blocked: [0] })).toBe(false);
  expect(getState()).toMatchObject({ scenario, past: [], errorMessage: { en: expect.stringContaining("is Start") } });
});

it("drops the oldest entries past MAX_HISTORY_LENGTH", async () => {
  const { actions, getState } = await createTestStore("game=hopscotch&cells=1");
  for (let cells = 2; cells <= MAX_HISTORY_LENGTH + 11; cells++) actions.setKeys({ cells });
  expect(getState().past).toHaveLength(MAX_HISTORY_LENGTH);
  expect(getState().past[0].scenario.board.cells).toBe(11);
});

it("drops the oldest entries past MAX_HISTORY_SIZE", async () => {
  const { actions, getState, workerClient } = await createTestStore("game=hopscotch&cells=1");
  workerClient.gate = new Promise(() => {});
  const blockedCount = 999_000;
  actions.setKeys({ cells: 1_000_000, blocked: Array.from({ length: blockedCount }, (_, index) => index + 1) });
  for (let penalty = 0; penalty < 12; penalty++) actions.setKeys({ penalty });
  expect(getState().past).toHaveLength(Math.floor(MAX_HISTORY_SIZE / blockedCount));
  expect(getState().past.at(-1).scenario.rules.penalty).toBe(10);
});
