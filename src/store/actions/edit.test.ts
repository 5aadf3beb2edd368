import { describe, expect, it } from "vitest";
import { BLOCKED, STONE } from "../../core/hopscotch/court.ts";
import { moveEndpoint, resizeCourt, setCellTypes } from "../../core/hopscotch/edits.ts";
import { buildScene, loadRules } from "../../core/registry.ts";
import { withKeys } from "../../core/scenario/schema.ts";
import {
  getStickEndpoints,
  moveToIndex,
  removeStick,
  setStickEndpoints,
  switchBoard,
} from "../../core/sticks/edits.ts";
import { PILE_OPTIONS } from "../../core/sticks/options.ts";
import { getManualPlayState } from "../../core/sticks/rules.ts";
import { createTestStore, waitUntil } from "../testing/test-store.ts";

const PILE = "game=sticks&seed=792853&count=16&table=8";
const LANE = "game=hopscotch&cells=15&blocked=5,8,12&stones=7";

const getScene = (store) => buildScene(store.getState().scenario);
const getScore = (store) => getManualPlayState(getScene(store)).score;
const getNotice = (store) => store.getState().notice?.text.en;

async function selectBoardRule(store, rule) {
  const { scenario } = store.getState();
  const edit = switchBoard(scenario.board, rule);
  await loadRules(withKeys(scenario, edit.keys));
  store.actions.editScenario(edit);
}

describe("an edit", () => {
  it("takes back a pull that it would turn into a forced one, and Undo restores it", async () => {
    const store = await createTestStore(`${PILE}&moves=5,11`);
    store.actions.editPile((scene) => setStickEndpoints(scene, 16, getStickEndpoints(scene, 11)));
    expect([store.getKeys().moves, getScore(store)]).toEqual([[5], 20]);
    expect(getNotice(store)).toContain("1 move taken back");
    store.actions.undo();
    expect([getScore(store), getNotice(store)]).toEqual([40, undefined]);
  });

  it.each([
    ["restacks", (scene) => moveToIndex(scene, 13, 0)],
    ["deletes", (scene) => removeStick(scene, 3)],
  ])("that %s an unrelated stick keeps the score, values and colors", async (_, createEdit) => {
    const store = await createTestStore(`${PILE}&moves=5,11`);
    const before = getScene(store);
    const { mapItem } = createEdit(before);
    store.actions.editPile(createEdit);
    expect([getScore(store), getNotice(store)]).toEqual([40, undefined]);
    const { pile } = getScene(store);
    for (const stick of [...Array(16).keys()].filter((stick) => mapItem(stick) >= 0)) {
      expect(pile.getValue(mapItem(stick))).toBe(before.pile.getValue(stick));
      expect(pile.getColorIndex(mapItem(stick))).toBe(before.pile.getColorIndex(stick));
    }
  });

  it("of the friction takes back the simulated pulls", async () => {
    const store = await createTestStore("game=sticks&rule=physics&seed=6&count=3&moves=2,1");
    store.actions.setKeys({ friction: 0.3 });
    expect([store.getKeys().moves, getNotice(store)]).toEqual([
      undefined,
      expect.stringContaining("2 moves taken back"),
    ]);
  });

  it.each([
    ["blocks a landing", (scene) => setCellTypes(scene, [4], BLOCKED), [2]],
    ["puts a stone on a landing", (scene) => setCellTypes(scene, [9], STONE), [2, 4, 6]],
    [
      "changes a jump's energy",
      () => ({
        keys: {
          jumps: [
            [2, 1],
            [3, 5],
          ],
        },
      }),
      [2, 4, 6],
    ],
    ["moves Start", (scene) => moveEndpoint(scene, "start", 1), []],
    ["shortens the lane", (scene) => resizeCourt(scene, 1, 11), [2, 4, 6, 9]],
    ["blocks an unused cell", (scene) => setCellTypes(scene, [3], BLOCKED), [2, 4, 6, 9, 11]],
  ])("that %s keeps exactly the unaffected jumps", async (_, createEdit, expectedMoves) => {
    const store = await createTestStore(`${LANE}&moves=2,4,6,9,11`);
    store.actions.editCourt(createEdit);
    const lostCount = 5 - expectedMoves.length;
    expect(store.getKeys().moves ?? []).toEqual(expectedMoves);
    expect(getNotice(store)).toEqual(lostCount > 0 ? expect.stringContaining(`${lostCount} move`) : undefined);
  });

  it("within one gesture gives back the moves when the drag returns", async () => {
    const store = await createTestStore(`${LANE}&moves=2,4`);
    const gesture = {};
    for (const cell of [1, 0]) store.actions.editCourt((scene) => moveEndpoint(scene, "start", cell), { gesture });
    expect([store.getKeys().moves, getNotice(store)]).toEqual([[2, 4], undefined]);
  });

  it("does not change the budget that Start over gives", async () => {
    const { actions, getKeys } = await createTestStore(`${LANE}&algo=budget&budget=9`);
    for (const cell of [2, 4, 6]) actions.playMove(cell);
    actions.setKeys({
      jumps: [
        [1, 1],
        [2, 3],
        [3, 2],
        [4, 3],
      ],
    });
    actions.startOver();
    expect(getKeys().budget).toBe(9);
  });

  it.each([
    ["of Prefer", (actions) => actions.setKeys({ prefer: "value" })],
    ["of a stick", (actions) => actions.editPile((scene) => setStickEndpoints(scene, 0, [20, 20, 21, 21]))],
  ])("%s in mid-run keeps greedy's pulls", async (_, applyEdit) => {
    const { actions, getKeys, getState } = await createTestStore(`${PILE}&step=2`);
    const pulledSticks = getState().presenters[0].getMoves();
    applyEdit(actions);
    expect(pulledSticks).toHaveLength(2);
    expect(getKeys().moves).toEqual(pulledSticks);
  });
});

it("restarts a finished run for a new option value", async () => {
  const { actions, getKeys, getState } = await createTestStore(`${PILE}&step=16`);
  actions.setOption(PILE_OPTIONS.prefer, { prefer: "value" });
  expect([getKeys().moves, getState().step]).toEqual([undefined, 0]);
});

describe("watching another algorithm", () => {
  it("keeps a fetching game in Compare", async () => {
    const store = await createTestStore(`${LANE}&algo=fetch&moves=2,6,4,6,9`);
    store.actions.selectAlgorithm("vs", "dp");
    await store.waitUntilSolved();
    expect([store.getKeys().moves, store.getState().presenters.length]).toEqual([[2, 6, 4, 6, 9], 2]);
  });

  it("keeps the budget, which still binds", async () => {
    const { actions, getKeys } = await createTestStore(`${LANE}&algo=budget&budget=9`);
    actions.selectAlgorithm("algo", "dp");
    actions.playMove(2);
    actions.selectAlgorithm("algo", "budget");
    expect(getKeys().budget).toBe(8);
  });

  it("leaves no preset limit behind, but keeps one that a link has set", async () => {
    for (const [link, expectedPulls] of [
      [PILE, undefined],
      [`${PILE}&pulls=4`, 4],
    ]) {
      const { actions, getKeys } = await createTestStore(link);
      for (const id of ["best-score", "greedy"]) actions.selectAlgorithm("algo", id);
      expect(getKeys().pulls).toBe(4);
      actions.selectAlgorithm("algo", "grid");
      expect(getKeys().pulls).toBe(expectedPulls);
    }
  });

  it("imposes no limit on a game in progress", async () => {
    const { actions, getKeys } = await createTestStore(`${PILE}&moves=5`);
    actions.selectAlgorithm("algo", "best-score");
    expect(getKeys().pulls).toBeUndefined();
  });
});

describe("other rules", () => {
  it.each([
    ["Flat", `${PILE}&moves=5,14`, { rule: "flat" }, { rule: "stacked" }],
    ["a duel", `${LANE}&moves=2,4,6,9,11,13,15,16`, { algo: "duel" }, { algo: "dp" }],
    ["the wind", `${LANE}&moves=2,4`, { algo: "wind" }, { algo: "dp" }],
    ["fetching", `${LANE}&moves=2,4`, { algo: "fetch" }, { algo: "dp" }],
    ["more players", `${LANE}&algo=duel&moves=2,4`, { players: 3 }, { players: 2 }],
  ])("such as %s start a new game, and going back finds the former one", async (_, link, keys, formerKeys) => {
    const store = await createTestStore(link);
    const formerScenario = store.getKeys();
    store.actions.setKeys(keys);
    expect([store.getKeys().moves, getNotice(store)]).toEqual([undefined, expect.stringContaining("new game")]);
    store.actions.setKeys(formerKeys);
    expect(store.getKeys()).toEqual(formerScenario);
  });

  it("find the lane and its game after an edit of the grid", async () => {
    const store = await createTestStore(`${LANE}&moves=2,4`);
    const lane = store.getKeys();
    store.actions.editScenario(resizeCourt(getScene(store), 6, 9));
    store.actions.editCourt((scene) => setCellTypes(scene, [20], BLOCKED));
    store.actions.editScenario(resizeCourt(getScene(store), 1, 9));
    expect(store.getKeys()).toEqual(lane);
  });

  it("find a drawn pile and its duel after Physics", async () => {
    const store = await createTestStore("game=sticks&sticks=0,0,2,2,0,2,2,0&algo=duel&moves=1");
    const drawnPile = store.getKeys();
    await selectBoardRule(store, "physics");
    await selectBoardRule(store, "stacked");
    expect(store.getKeys()).toEqual(drawnPile);
  });

  it("take an edited board back to rules that had no game", async () => {
    const { actions, getKeys } = await createTestStore(LANE);
    actions.selectAlgorithm("algo", "wind");
    actions.setKeys({ blocked: [3] });
    actions.selectAlgorithm("algo", "dp");
    expect(getKeys().blocked).toEqual([3]);
  });

  it("offer the edited board when the former game has its own", async () => {
    const { actions, getKeys } = await createTestStore(`${LANE}&moves=2`);
    actions.selectAlgorithm("algo", "wind");
    actions.setKeys({ blocked: [2] });
    actions.selectAlgorithm("algo", "dp");
    expect(getKeys()).toMatchObject({ blocked: [5, 8, 12], moves: [2] });
    actions.acceptNoticeAlternative();
    expect([getKeys().blocked, getKeys().moves, getKeys().algo]).toEqual([[2], undefined, undefined]);
  });
});

describe("turns", () => {
  const PHYSICS_DUEL = "game=sticks&rule=physics&seed=6&count=3&turns=1";

  it.each([`${LANE}&algo=duel`, `${PILE}&algo=duel`, PHYSICS_DUEL])(
    "give the computer its move while the user steps and clicks, on %s",
    async (link) => {
      const { actions, clock, getKeys, getState } = await createTestStore(`${link}&computer=1`);
      actions.stepForward();
      actions.playMove(1);
      expect([getKeys().moves, getState().statusMessage.narration.en]).toEqual([
        undefined,
        "It is the computer's turn.",
      ]);
      actions.stepForward();
      clock.advanceTime(3000);
      await waitUntil(() => expect(getKeys().moves).toHaveLength(1));
      expect(getState().step).toBe(0);
    },
  );

  it("never adopt the moves that a run made for the computer", async () => {
    const { actions, getKeys, getState } = await createTestStore(`${LANE}&algo=duel&computer=2`);
    actions.seekStep(getState().timeline.length - 2);
    actions.playMove(16);
    expect([getKeys().moves, getState().step]).toEqual([undefined, 0]);
  });

  it.each([
    [`${PHYSICS_DUEL}&computer=2&moves=2,1&pulls=0`, /last pull allowed\. (\*\*Player \d wins|A draw)/],
    ["game=hopscotch&cells=3&algo=duel&players=3&moves=1,4", /Player 2 wins.*Player 1 is second, Player 3 is third/],
    ["game=sticks&sticks=0,0,2,2,0,2,2,0&rule=flat&algo=duel", /^No move is possible.*A draw, 0 each\.$/],
  ])("end with the result and all ranks, on %s", async (link, expectedNarration) => {
    const { getNarration, getState, clock } = await createTestStore(link);
    clock.advanceTime(3000);
    expect([getNarration(), getState().failure]).toEqual([expect.stringMatching(expectedNarration), undefined]);
  });
});
