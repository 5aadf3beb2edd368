import * as fc from "fast-check";
import { expect, it } from "vitest";
import { buildScene, solveScenario } from "../../../registry.ts";
import { parseScenario } from "../../../scenario/schema.ts";
import { assertCourtProperty, createReferenceRules, solveCourt } from "../../../testing/court-reference.ts";
import { simulateRuns } from "./simulate.ts";
import { computeOptimalPolicy } from "./solve.ts";

it("equals value iteration", () =>
  assertCourtProperty(
    async (court, shortProbability, longProbability) => {
      const { getJumpsFrom, getOpenCell, getTerrainEnergy } = createReferenceRules(court);
      const UNREACHABLE_COST = 1e30;
      const expected = Array(court.rows * court.cols).fill(0);
      for (let iteration = 0; iteration < 200; iteration++) {
        for (const cell of expected.keys()) {
          const jumpExpectations = getJumpsFrom(cell).map(({ ownEnergy, direction, length }) =>
            [shortProbability, 1 - shortProbability - longProbability, longProbability].reduce(
              (sum, probability, gust) => {
                const landingCell = getOpenCell(cell, direction, length + gust - 1);
                return (
                  sum +
                  probability *
                    (landingCell === undefined
                      ? 3 + expected[cell]
                      : getTerrainEnergy(cell, landingCell) + expected[landingCell])
                );
              },
              ownEnergy,
            ),
          );
          expected[cell] = cell === court.finish ? 0 : Math.min(UNREACHABLE_COST, ...jumpExpectations);
        }
      }
      const { expectedEnergy } = await solveCourt(court, "wind", {
        wind: [shortProbability, longProbability],
        penalty: 3,
      });
      if (expected[court.start] > 1e9) expect(expectedEnergy).toBeNull();
      else expect(expectedEnergy).toBeCloseTo(expected[court.start], 7);
    },
    fc.constantFrom(0, 0.1, 0.3),
    fc.constantFrom(0, 0.2),
  ));

it.each([1, 2, 3])("simulated runs of seed %i agree with the exact expectation", async (seed) => {
  const scenario = parseScenario({
    game: "hopscotch",
    cells: 14,
    blocked: [4, 9],
    stones: [10],
    costs: [0, 3, 1, 4, 0, 2, 6, 0, 1, 0, 0, 5, 2, 0, 1, 3],
    heights: [0, 1, 3, 2, 0, 5, 5, 2, 1, 0, 0, 4, 6, 2, 1, 0],
    wind: [0.2, 0.15],
    algo: "wind",
  });
  const { expectedEnergy } = await solveScenario(scenario);
  const { court } = buildScene(scenario);
  const runs = simulateRuns(court, 0, scenario.rules, computeOptimalPolicy(court, 0, scenario.rules), seed);
  const mean = runs.reduce((sum, run) => sum + run) / runs.length;
  const standardError = Math.sqrt(runs.reduce((sum, run) => sum + (run - mean) ** 2, 0)) / runs.length;
  expect(Math.abs(mean - expectedEnergy)).toBeLessThan(4 * standardError);
});
