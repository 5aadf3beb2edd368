import * as fc from "fast-check";
import { expect, it } from "vitest";
import { assertCourtProperty, enumerateRouteCosts, replayPath, solveCourt } from "../../../testing/court-reference.ts";
import { algorithm as budgetAlgorithm } from "./visualization.ts";

it("equals brute force for any budget", () =>
  assertCourtProperty(async (court, budget) => {
    const [[jumpCount, energy] = [null, null]] = enumerateRouteCosts(court)
      .filter(([, routeEnergy]) => routeEnergy <= budget)
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const answer = await solveCourt(court, "budget", { budget });
    expect(answer).toMatchObject({ jumpCount, energy });
    expect(replayPath(court, answer.path)).toEqual({ jumpCount, energy });
  }, fc.nat(40)));

it.each([
  { energies: [12, 9, 6], expected: { budget: [4, 14] } },
  { energies: [1], expected: { budget: [0, 3] } },
  { energies: [], expected: {} },
])("derives its option range from the Pareto energies $energies", ({ energies, expected }) => {
  const tradeoff = energies.map((energy, index) => ({ jumpCount: index + 1, energy }));
  expect(budgetAlgorithm.getOptionHints({ tradeoff })).toEqual(expected);
});
