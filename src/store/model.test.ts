import * as fc from "fast-check";
import { expect, it } from "vitest";
import { BLOCKED, OPEN, STONE } from "../core/hopscotch/court.ts";
import { moveEndpoint, resizeCourt, setCellTypes } from "../core/hopscotch/edits.ts";
import { getLegalLandings } from "../core/hopscotch/rules.ts";
import { buildScene, getBoardDefinition, loadRules } from "../core/registry.ts";
import { serializeScenario, withKeys } from "../core/scenario/schema.ts";
import {
  moveToIndex,
  removeStick,
  setStickEndpoints,
  setStickValue,
  switchBoard,
  toggleWeave,
} from "../core/sticks/edits.ts";
import { withSeed } from "../core/testing/scenarios.ts";
import { selectScene } from "./selectors.ts";
import { createTestStore, reloadTestStore } from "./testing/test-store.ts";

// The model is the list of outcomes that the user saw when each move was made. It is derived from the scene here,
// independently of `listOutcomes`, which the store uses.

function observeMoves(state) {
  const scene = selectScene(state);
  const { rules, play } = scene.scenario;
  const getPlayer = (index) => (rules.variant === "duel" ? index % (rules.players ?? 2) : 0);
  if (scene.kind === "physics") {
    return scene.simulation.pulls.map(({ stick, isFault, disturbance }) => ({
      stick,
      isFault,
      disturbance,
      turns: rules.turns,
    }));
  }
  if (scene.kind === "court") {
    const { cells, cumulativeEnergy } = scene.manualPath;
    const getPosition = (cell) => [Math.floor(cell / scene.court.cols), cell % scene.court.cols];
    return play.moves.map((cell, index) => ({
      from: getPosition(cells[index]),
      to: getPosition(cell),
      energy: cumulativeEnergy[index + 1] - cumulativeEnergy[index],
      player: getPlayer(index),
    }));
  }
  const { pile } = scene;
  const { a, b } = pile.getCrossings();
  return play.moves.map((stick, index) => {
    const isPinnedBy = (other) =>
      !play.moves.slice(0, index).includes(other) && (pile.isFlat || pile.isAbove(other, stick));
    const isForced = [...a.keys()].some(
      (i) => (a[i] === stick && isPinnedBy(b[i])) || (b[i] === stick && isPinnedBy(a[i])),
    );
    return {
      isForced,
      points: isForced ? 0 : pile.getValue(stick),
      color: pile.getColorIndex(stick),
      player: getPlayer(index),
    };
  });
}

const pickItem = (items, index) => items[index % items.length];
const listRemainingSticks = ({ isRemoved }) => [...isRemoved.keys()].filter((stick) => !isRemoved[stick]);

function editBoard({ actions }, scene, x, y) {
  if (scene.kind === "physics")
    return actions.setKeys(pickItem([{ friction: 0.3 }, { stiffness: 50 }, { pulls: 2 }], x));
  if (scene.kind === "court") {
    const cell = y % scene.court.size;
    const edits = [
      () => setCellTypes(scene, [cell], pickItem([BLOCKED, STONE, OPEN], y)),
      () => moveEndpoint(scene, pickItem(["start", "finish"], y >> 4), cell),
      () => resizeCourt(scene, scene.court.rows, 5 + (y % 8)),
      () => ({
        keys: {
          jumps: [
            [1, 1],
            [2, 1 + (y % 2)],
            [3, y % 3],
          ],
        },
      }),
      () => ({ keys: { penalty: y % 4, budget: 5 + (y % 9) } }),
    ];
    return actions.editCourt(pickItem(edits, x));
  }
  const { count } = scene.pile;
  const { a, b } = scene.pile.getCrossings();
  const stick = pickItem(listRemainingSticks(scene), y) ?? 0;
  const edits = [
    () => setStickEndpoints(scene, pickItem([stick, count], y >> 4), [y % 4, 0, (y >> 2) % 4, 4]),
    () => moveToIndex(scene, stick, (y >> 4) % count),
    () => (count > 3 ? removeStick(scene, stick) : {}),
    () => setStickValue(scene, y % count, y),
    () => (a.length > 0 ? toggleWeave(scene, pickItem(a, y), pickItem(b, y)) : {}),
    () => ({ keys: { prefer: "value", pulls: y % 5 } }),
  ];
  return actions.editPile(pickItem(edits, x));
}

async function selectRules({ actions }, scene, x) {
  const { scenario } = scene;
  if (scene.kind === "court") {
    const shapeEdit = scene.court.rows === 1 ? resizeCourt(scene, 3, 5) : resizeCourt(scene, 1, 9);
    return actions.editScenario(x % 2 ? shapeEdit : { keys: { players: 2 + (x % 3) } });
  }
  const isPhysics = scene.kind === "physics";
  if (isPhysics && x % 2) return actions.setKeys({ turns: !scenario.rules.turns });
  const rule = pickItem(["stacked", "flat", "stacked", "flat", "physics"], x >> 1);
  const edit = isPhysics === (rule === "physics") ? { keys: { rule } } : switchBoard(scenario.board, rule);
  await loadRules(withKeys(scenario, edit.keys));
  return actions.editScenario(edit);
}

const COMMANDS = {
  move({ actions }, scene, x) {
    const items = scene.kind === "court" ? getLegalLandings(scene).map(({ cell }) => cell) : listRemainingSticks(scene);
    if (items.length > 0) actions.playMove(pickItem(items, x));
  },
  edit: editBoard,
  rules: selectRules,
  algorithm({ actions }, { scenario }, x, y) {
    actions.selectAlgorithm(y % 3 ? "algo" : "vs", pickItem(Object.keys(getBoardDefinition(scenario).algorithms), x));
  },
  game: ({ actions }, { scenario }) => actions.switchGame(scenario.game === "sticks" ? "hopscotch" : "sticks"),
  startOver: ({ actions }) => actions.startOver(),
};

const commandArbitrary = fc.tuple(
  fc.constantFrom(..."move move move move edit edit edit rules algorithm game startOver undo reload".split(" ")),
  fc.noBias(fc.nat(1000)),
  fc.noBias(fc.nat(1000)),
);

/** Physics has too few random runs to be sure of an edit in mid-game. */
const MOVE_THEN_EDIT_COMMANDS = ["move", "move", "edit"].map((name) => [name, 0, 0]);

const serializeDocument = ({ scenario, savedGames }) => [scenario, ...savedGames].map(serializeScenario);

function getSlot({ scenario: { game, board, rules } }) {
  const playerCount = rules.variant === "duel" ? rules.players : rules.turns;
  return String([game, rules.rule, rules.variant, playerCount, (board.rows ?? 1) > 1]);
}

async function runCommands(link, commands, counts) {
  let store = await createTestStore(link);
  /** The outcomes of the game in each slot. */
  let model = {};
  let undoStack = [];
  for (const [name, x, y] of commands) {
    const before = store.getState();
    const [documentBefore, movesBefore] = [serializeDocument(before), observeMoves(before)];
    if (name === "reload") store = await reloadTestStore(store);
    else if (name === "undo") store.actions.undo();
    else await COMMANDS[name](store, buildScene(before.scenario), x, y);
    await store.waitUntilSolved();
    const state = store.getState();
    const moves = observeMoves(state);

    if (name === "reload") {
      expect(serializeDocument(state)).toEqual(documentBefore);
      undoStack = [];
    } else if (name === "undo") {
      const entry = undoStack.pop() ?? { document: documentBefore, model };
      expect(serializeDocument(state)).toEqual(entry.document);
      model = entry.model;
    } else if (state.revision !== before.revision) undoStack.push({ document: documentBefore, model });

    const expectedMoves = model[getSlot(state)] ?? [];
    if (name === "move") expect(moves.slice(0, expectedMoves.length)).toEqual(expectedMoves);
    else if (name === "edit" || name === "startOver") {
      expect(moves).toEqual(expectedMoves.slice(0, moves.length));
      const lostCount = expectedMoves.length - moves.length;
      if (lostCount > 0) expect(state.notice.text.en).toContain(`${lostCount} move`);
      if (name === "edit" && expectedMoves.length > 0) counts[lostCount > 0 ? "takenBack" : "kept"]++;
    } else {
      expect(moves).toEqual(expectedMoves);
      const hasLeftGame = getSlot(state) !== getSlot(before) && movesBefore.length > 0;
      if (hasLeftGame && (name === "rules" || name === "algorithm")) expect(state.notice).toBeDefined();
    }
    model = { ...model, [getSlot(state)]: moves };
  }
}

it.each([
  ["game=sticks&seed=7&count=5&table=3", 30],
  ["game=hopscotch&cells=12&blocked=5&stones=7", 40],
  ["game=sticks&rule=physics&seed=6&count=3", 8],
])(
  "never changes or silently drops a past move, and Undo restores exactly, from %s",
  async (link, runCount) => {
    const counts = { takenBack: 0, kept: 0 };
    const commandsArbitrary = fc.array(commandArbitrary, { minLength: 12, maxLength: 25 });
    await fc.assert(
      fc.asyncProperty(commandsArbitrary, (commands) => runCommands(link, commands, counts)),
      { ...withSeed(runCount), endOnFailure: true, examples: [[MOVE_THEN_EDIT_COMMANDS]] },
    );
    expect(Math.min(counts.takenBack, counts.kept)).toBeGreaterThan(0);
  },
  180_000,
);
