import * as fc from "fast-check";
import { expect } from "vitest";
import { solveScenario } from "../registry.ts";
import { parseScenario } from "../scenario/schema.ts";
import { courtArbitrary, withSeed } from "./scenarios.ts";

export const solveCourt = (court, algo, overrides = {}) =>
  solveScenario(parseScenario({ ...court, algo, ...overrides }));
export const assertCourtProperty = (predicate, ...arbitraries) =>
  fc.assert(fc.asyncProperty(courtArbitrary, ...arbitraries, predicate), withSeed(150));

/** Reference implementation of the rules in row and column coordinates, independent of the solvers. */
export function createReferenceRules({ rows, cols, blocked, stones, jumps, backward, costs, heights }) {
  const directions = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ].slice(0, backward ? 4 : 2);
  function getOpenCell(cell, [rowStep, colStep], length) {
    const [row, col] = [Math.floor(cell / cols) + rowStep * length, (cell % cols) + colStep * length];
    const target = row * cols + col;
    return row >= 0 && row < rows && col >= 0 && col < cols && !blocked.includes(target) && !stones.includes(target)
      ? target
      : undefined;
  }
  const getTerrainEnergy = (from, to) =>
    to === from ? 0 : (costs[to] ?? 0) + Math.abs((heights[to] ?? 0) - (heights[from] ?? 0));
  const getJumpsFrom = (cell) =>
    jumps
      .flatMap(([length, energy]) =>
        directions.map((direction) => ({ to: getOpenCell(cell, direction, length), energy, direction, length })),
      )
      .filter(({ to }) => to !== undefined)
      .map((jump) => ({ ...jump, ownEnergy: jump.energy, energy: jump.energy + getTerrainEnergy(cell, jump.to) }));
  return { getOpenCell, getTerrainEnergy, getJumpsFrom };
}

/** The [jumpCount, energy] pairs of the paths to Finish, including every Pareto-optimal pair. */
export function enumerateRouteCosts(court) {
  const { getJumpsFrom } = createReferenceRules(court);
  const costsByCell = new Map();
  (function visitCell(cell, jumpCount, energy) {
    const knownCosts = costsByCell.get(cell) ?? [];
    if (knownCosts.some(([jumps, routeEnergy]) => jumps <= jumpCount && routeEnergy <= energy)) return;
    costsByCell.set(cell, [...knownCosts, [jumpCount, energy]]);
    for (const jump of getJumpsFrom(cell)) visitCell(jump.to, jumpCount + 1, energy + jump.energy);
  })(court.start, 0, 0);
  return costsByCell.get(court.finish) ?? [];
}

export const getMinOrNull = (values) => (values.length > 0 ? Math.min(...values) : null);

export function replayPath(court, path) {
  if (path.length === 0) return { jumpCount: null, energy: null };
  expect([path[0], path.at(-1)]).toEqual([court.start, court.finish]);
  const energies = path.slice(1).map(
    (cell, index) =>
      createReferenceRules(court)
        .getJumpsFrom(path[index])
        .find(({ to }) => to === cell).energy,
  );
  return { jumpCount: energies.length, energy: energies.reduce((sum, energy) => sum + energy, 0) };
}
