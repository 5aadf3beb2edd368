import { expect, it } from "vitest";

import { buildScene, validateScenario } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { findImpassableGap } from "./gap.ts";

it.each([
  ["blocked=2,3,4", []],
  ["blocked=1,3,4,5,6,7", [3, 4, 5, 6, 7]],
  ["blocked=7,8,9,10", [7, 8, 9, 10]],
  ["blocked=2,3,4,5,9&start=11&finish=0&backward=1&algo=bfs", [2, 3, 4, 5]],
])("finds the impassable gap of a lane with %s", async (keys, expectedCells) => {
  const scenario = await validateScenario(await parseLink(`game=hopscotch&rows=1&cols=12&${keys}`));
  expect(findImpassableGap(buildScene(scenario))).toEqual(expectedCells);
});
