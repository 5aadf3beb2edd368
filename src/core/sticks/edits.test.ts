import * as fc from "fast-check";
import { expect, it } from "vitest";
import { APART, classifyIntersection } from "../geometry/intersection.ts";
import { buildScene, validateScenario } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { applyEdit } from "../scenario/play.ts";
import { withSeed } from "../testing/scenarios.ts";
import { moveToIndex, removeStick, setStickEndpoints, translateStick } from "./edits.ts";
import { snapPoint } from "./snap.ts";

const buildSceneFromLink = async (link) => buildScene(await validateScenario(await parseLink(`game=sticks&${link}`)));
const WOVEN_PILE_KEYS = "sticks=9,9,9,8,0,0,6,0,5,-1,2,5,4,5,1,-1&woven=1,3&values=7,4,2,3&moves=2";

it("remaps stick indexes when a stick is removed or reordered", async () => {
  const scene = await buildSceneFromLink(WOVEN_PILE_KEYS);
  expect(applyEdit(scene, removeStick(scene, 0))).toMatchObject({
    board: { woven: [[0, 2]], values: [4, 2, 3], colors: [1, 2, 3] },
    play: { moves: [1] },
  });
  expect(applyEdit(scene, moveToIndex(scene, 0, 3))).toMatchObject({
    board: { woven: [[0, 2]], values: [4, 2, 3, 7], colors: [1, 2, 3, 0] },
    play: { moves: [1] },
  });
});

it("keeps the same stick on top at a woven crossing, wherever either is restacked", async () => {
  const scene = await buildSceneFromLink(WOVEN_PILE_KEYS);
  for (const stick of [0, 1, 2, 3]) {
    for (const index of [0, 1, 2, 3]) {
      const edit = moveToIndex(scene, stick, index);
      expect(buildScene(applyEdit(scene, edit)).pile.isAbove(edit.mapItem(1), edit.mapItem(3))).toBe(true);
    }
  }
});

it("removes a woven pair whose sticks no longer intersect", async () => {
  const scene = await buildSceneFromLink(WOVEN_PILE_KEYS);
  expect(applyEdit(scene, setStickEndpoints(scene, 3, [20, 20, 21, 21])).board.woven).toEqual([]);
});

it("translates with exact decimal arithmetic", () => {
  expect(translateStick([0.2, 0.1, 0.7, 0], 0.1, 0.2)).toEqual([0.3, 0.3, 0.8, 0.2]);
});

it("snaps exactly onto any tossed stick", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(1e6), fc.double({ min: 0, max: 1, noNaN: true }), async (seed, fraction) => {
      const { pile } = await buildSceneFromLink(`seed=${seed}&count=1`);
      const [x1, y1, x2, y2] = pile.endpoints;
      const { x, y } = snapPoint(
        pile,
        () => true,
        x1 + fraction * (x2 - x1) + 0.03,
        y1 + fraction * (y2 - y1),
        0.1,
        0.5,
      );
      expect(classifyIntersection(Float64Array.of(x1, y1, x2, y2, x, y, x, y), 0, 1)).not.toBe(APART);
    }),
    withSeed(100),
  ));
