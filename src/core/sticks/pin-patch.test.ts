import * as fc from "fast-check";
import { expect, it, vi } from "vitest";
import { findCrossingPairs } from "../geometry/crossings.ts";
import { parseScenario, withSection } from "../scenario/schema.ts";
import { withSeed } from "../testing/scenarios.ts";
import { moveToIndex, removeStick, setStickEndpoints, toggleWeave } from "./edits.ts";
import { createPile } from "./pile.ts";
import { findPinLookup, isOverCrossingLimit, isPinGraphNeeded, tryGetPinGraph, withPinCache } from "./pin-cache.ts";
import { createPinLookup } from "./pin-graph.ts";
import { diffPiles, patchPins } from "./pin-patch.ts";
import { getPinningSticks } from "./position.ts";
import { buildPileScene } from "./scene.ts";
import { tossSticks } from "./toss.ts";

const listPins = ({ count }, pins) =>
  Array.from({ length: count }, (_, stick) => [
    pins.getInDegree(stick),
    [...pins.listPinning(stick).toSorted()],
    [...pins.listPinned(stick).toSorted()],
  ]);

const EDITS = {
  move: (scene, stick, _, endpoints) => setStickEndpoints(scene, stick, endpoints),
  draw: (scene, _stick, _other, endpoints) => setStickEndpoints(scene, scene.pile.count, endpoints),
  remove: removeStick,
  restack: moveToIndex,
  weave(scene, stick) {
    const { a, b, count } = scene.pile.getCrossings();
    return count > 0 ? toggleWeave(scene, a[stick % count], b[stick % count]) : { board: scene.scenario.board };
  },
};

function applyEdits(initialScene, edits) {
  return edits.reduce((scene, [name, stick, other, endpoints]) => {
    const { board } = EDITS[name](scene, stick % scene.pile.count, other % scene.pile.count, endpoints);
    return buildPileScene(withSection(scene.scenario, "board", board));
  }, initialScene);
}

const editsArbitrary = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(EDITS)),
    fc.nat(20),
    fc.nat(20),
    fc.array(fc.nat(2), { minLength: 4, maxLength: 4 }),
  ),
  { maxLength: 5 },
);

it("patches the pins to those of a rebuilt graph after any edits", async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom("stacked", "flat"),
      editsArbitrary,
      editsArbitrary,
      (seed, rule, ...edits) => {
        const tossed = buildPileScene(parseScenario({ game: "sticks", seed, count: 14, table: 3, rule }));
        const before = applyEdits(tossed, edits[0]);
        const { pile } = applyEdits(before, edits[1]);
        const patched = patchPins(createPinLookup(before.pile.getPinGraph()), pile, diffPiles(before.pile, pile, 100));
        expect(listPins(pile, patched)).toEqual(listPins(pile, createPinLookup(pile.getPinGraph())));
      },
    ),
    withSeed(300),
  );
});

it.each(Object.keys(EDITS))("describes the edit %s with one changed stick", (name) => {
  const before = buildPileScene(parseScenario({ game: "sticks", seed: 1, count: 30, table: 3 }));
  const { pile } = applyEdits(before, [[name, 7, 20, [0, 0, 2, 2]]]);
  expect(diffPiles(before.pile, pile, 1)).toBeDefined();
  expect(diffPiles(before.pile, pile, 0)).toBeUndefined();
});

function createCachedPile(endpoints) {
  const findPairs = vi.fn(() => findCrossingPairs(endpoints));
  return { pile: withPinCache(createPile(endpoints, findPairs, false, [])), findPairs };
}

it("finds the crossings of a large pile once, for its copies and its edits", () => {
  const original = createCachedPile(tossSticks(1, 600, 20));
  const copy = createCachedPile(original.pile.endpoints.slice());
  const edited = createCachedPile(original.pile.endpoints.with(0, 5));
  const state = { isRemoved: new Uint8Array(600) };
  const scannedSticks = getPinningSticks(original.pile, state, 3);
  expect([isPinGraphNeeded(original.pile), findPinLookup(original.pile)]).toEqual([true, undefined]);
  expect(original.pile.getPinGraph()).toBe(copy.pile.getPinGraph());
  expect(getPinningSticks(original.pile, state, 3)).toEqual(scannedSticks);
  expect(isPinGraphNeeded(edited.pile)).toBe(false);
  const patchedPins = listPins(edited.pile, findPinLookup(edited.pile));
  expect([original, copy, edited].map(({ findPairs }) => findPairs.mock.calls.length)).toEqual([1, 0, 0]);
  expect(patchedPins).toEqual(listPins(edited.pile, createPinLookup(edited.pile.getPinGraph())));
});

it("remembers that a pile exceeds the crossing limit", () => {
  const { pile } = createCachedPile(tossSticks(1, 20_000, 10));
  expect(isOverCrossingLimit(pile)).toBe(false);
  expect(tryGetPinGraph(pile)).toBeUndefined();
  expect([isOverCrossingLimit(pile), isPinGraphNeeded(pile), findPinLookup(pile)]).toEqual([true, false, undefined]);
});
