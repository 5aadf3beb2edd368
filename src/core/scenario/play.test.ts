import { expect, it } from "vitest";
import { buildScene, validateScenario } from "../registry.ts";
import { createBaseView } from "../trace/presenter.ts";
import { formatLink, parseLink } from "./link.ts";

const LANE = "game=hopscotch&cells=15&blocked=5,8&stones=7";

// Games that the first release wrote, with the counters that it showed. There, `vs` could also change the rules.
it.each([
  ["game=sticks&seed=7&count=8&table=4&rule=flat&vs=best-score&pulls=0&moves=0,2,7,5", [4, 4, 1, 21]],
  ["game=sticks&seed=69&count=8&table=4&vs=grid&pulls=1&moves=5,7,0", [3, 5, 1, 22]],
  ["game=sticks&seed=36&count=8&table=4&algo=duel&vs=greedy&pulls=1&moves=3,5,1", [3, 5, 2, 27]],
  [`${LANE}&algo=budget&vs=buckets&budget=0&wind=0.3,0.3&seed=28&players=4&moves=4,6,10,12,13`, [5, 9]],
  [`${LANE}&algo=buckets&vs=wind&wind=0.3,0.3&seed=43&players=4&moves=3,4,4,4,4&gusts=2,6,-1,3,6,-1,4,6,1`, [5, 12]],
  [`${LANE}&algo=fetch&vs=duel&wind=0.3,0.3&seed=49&moves=2,6,9,12,16`, [5, 11]],
  ["game=hopscotch&cells=12&blocked=5&stones=7&algo=fetch&vs=budget&budget=0&seed=7&moves=3,6,8,10", [4, 6]],
  [
    "game=hopscotch&cells=12&blocked=5&stones=11&algo=wind&vs=budget&budget=0&seed=1&moves=2,3,6,7,7&gusts=4,8,-1",
    [5, 6],
  ],
])("keeps the moves and the score of %s", async (keys, expectedCounters) => {
  const link = `v=1&${keys}&end=1`;
  const scenario = await validateScenario(await parseLink(link));
  expect(createBaseView(buildScene(scenario)).counters.map(([value]) => value)).toEqual(expectedCounters);
  expect(await formatLink(scenario)).toBe(link);
});
