import * as fc from "fast-check";
import { expect, it } from "vitest";
import { APART, classifyIntersection } from "../../../geometry/intersection.ts";
import { solveScenario } from "../../../registry.ts";
import { parseScenario } from "../../../scenario/schema.ts";
import { pileArbitrary, withSeed } from "../../../testing/scenarios.ts";
import { DEFAULT_VALUES } from "../../pile.ts";
import { tossSticks } from "../../toss.ts";

/** Reference implementation: recomputes every in-degree before each pull. */
function solveByRescanning({ count, rule, prefer, force, pulls = count }, doIntersect, isWoven) {
  let remainingSticks = [...Array(count).keys()];
  const isPinning = (upper, lower) =>
    upper !== lower && doIntersect(upper, lower) && (rule === "flat" || upper > lower !== isWoven(upper, lower));
  const getInDegree = (stick) => remainingSticks.filter((other) => isPinning(other, stick)).length;
  const priorityFunctions = {
    pressure: () => 0,
    value: (stick) => DEFAULT_VALUES[stick % 6],
    frees: (stick) => remainingSticks.filter((other) => isPinning(stick, other) && getInDegree(other) === 1).length,
  };
  const answer = { pulled: [], forced: [], score: 0 };
  while (remainingSticks.length > 0 && answer.pulled.length < pulls) {
    const [stick] = remainingSticks.toSorted(
      (a, b) =>
        getInDegree(a) - getInDegree(b) ||
        (getInDegree(a) === 0 && priorityFunctions[prefer](b) - priorityFunctions[prefer](a)) ||
        a - b,
    );
    if (getInDegree(stick) > 0 && !force) break;
    if (getInDegree(stick) > 0) answer.forced.push(stick);
    else answer.score += DEFAULT_VALUES[stick % 6];
    answer.pulled.push(stick);
    remainingSticks = remainingSticks.filter((other) => other !== stick);
  }
  return { ...answer, remaining: remainingSticks.length };
}

it("matches a reference that recomputes in-degrees before each pull", () =>
  fc.assert(
    fc.asyncProperty(
      pileArbitrary,
      fc.integer({ min: 2, max: 16 }),
      fc.integer({ min: 2, max: 5 }),
      async (template, count, weavePeriod) => {
        const pile = { ...template, count };
        const endpoints = tossSticks(pile.seed, count, pile.table);
        const doIntersect = (a, b) => classifyIntersection(endpoints, a, b) !== APART;
        const isWoven = (a, b) => (a + b) % weavePeriod === 0;
        const woven = [...Array(count).keys()].flatMap((b) =>
          [...Array(b).keys()].filter((a) => doIntersect(a, b) && isWoven(a, b)).map((a) => [a, b]),
        );
        expect(await solveScenario(parseScenario({ ...pile, woven }))).toEqual(
          solveByRescanning(pile, doIntersect, isWoven),
        );
      },
    ),
    withSeed(300),
  ));

it("keeps the coordinates for seed 42, on which shared links depend", () => {
  expect([...tossSticks(42, 1, 10)]).toEqual([7.276, 6.832, 8.876, 9.167]);
});
