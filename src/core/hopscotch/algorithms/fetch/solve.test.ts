import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Recorder } from "../../../trace/recorder.ts";
import { Replay } from "../../../trace/replay.ts";
import { createSeededRandom } from "../../../util/random.ts";
import {
  BLOCKED,
  type Court,
  canLandOn,
  createJumps,
  getAdjacentStoneMask,
  getEnergyBetween,
  getJumpEnergy,
  NO_CELL,
  offsetCell,
  STONE,
} from "../../court.ts";
import { buildDistanceTables, buildHeuristic } from "./heuristic.ts";
import { computeReachability } from "./reachability.ts";
import { FETCH_LIMITS, type FetchAnswer, fetchStones } from "./solve.ts";

const JUMPS = [
  [1, 1],
  [2, 1],
  [3, 2],
  [4, 3],
];

function createRandomCourt(
  seed: number,
  rows: number,
  cols: number,
  stoneCount: number,
  density = 0,
  jumps = JUMPS,
): Court {
  const random = createSeededRandom(seed);
  const size = rows * cols;
  const sortKeys = Array.from({ length: size }, random);
  const [start, finish, ...otherCells] = [...sortKeys.keys()].sort((a, b) => sortKeys[a] - sortKeys[b]);
  const stones = otherCells.slice(0, stoneCount);
  const cellTypes = new Uint8Array(size);
  for (const cell of otherCells) if (random() < density) cellTypes[cell] = BLOCKED;
  for (const cell of stones) cellTypes[cell] = STONE;
  return { rows, cols, size, start, finish, cellTypes, stones, jumps: createJumps(rows, cols, jumps, true) };
}

const getFullStoneMask = (court: Court): number => 2 ** court.stones.length - 1;

/** Bellman-Ford over all (cell, stoneMask) states. */
function solveByBruteForce(court: Court, start: number, initialMask: number): number | null {
  const getStateKey = (cell: number, stoneMask: number): number =>
    (stoneMask | getAdjacentStoneMask(court, cell)) * court.size + cell;
  const minEnergy = new Map([[getStateKey(start, initialMask), 0]]);
  const worklist = new Set(minEnergy.keys());
  for (const key of worklist) {
    worklist.delete(key);
    const stoneMask = Math.floor(key / court.size);
    for (const jump of court.jumps) {
      const target = offsetCell(court, key % court.size, jump.rowOffset, jump.colOffset);
      if (target === NO_CELL || !canLandOn(court, target, stoneMask)) continue;
      const next = getStateKey(target, stoneMask);
      const energy = (minEnergy.get(key) as number) + getJumpEnergy(court, jump, key % court.size, target);
      if (energy >= (minEnergy.get(next) ?? Infinity)) continue;
      minEnergy.set(next, energy);
      worklist.add(next);
    }
  }
  return minEnergy.get(getStateKey(court.finish, getFullStoneMask(court))) ?? null;
}

function expectLegalPath(court: Court, start: number, initialMask: number, { energy, path }: FetchAnswer): void {
  expect([path[0], path.at(-1)]).toEqual(energy === null ? [undefined, undefined] : [start, court.finish]);
  if (energy === null) return;
  let stoneMask = initialMask | getAdjacentStoneMask(court, start);
  let pathEnergy = 0;
  for (let index = 1; index < path.length; index++) {
    expect(canLandOn(court, path[index], stoneMask)).toBe(true);
    pathEnergy += getEnergyBetween(court, path[index - 1], path[index]);
    stoneMask |= getAdjacentStoneMask(court, path[index]);
  }
  expect([pathEnergy, stoneMask]).toEqual([energy, getFullStoneMask(court)]);
}

const courts = fc
  .tuple(
    fc.noBias(fc.nat()),
    fc.constantFrom([1, 2], [1, 9], [1, 20], [7, 1], [2, 6], [5, 3], [4, 7]),
    fc.nat(6),
    fc.constantFrom(0, 0.2, 0.4),
    fc.oneof(
      fc.constant(JUMPS),
      fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(4)), { minLength: 1, maxLength: 4 }),
    ),
    fc.constantFrom(0, 5, 10_000),
  )
  .map(([seed, [rows, cols], stones, density, jumps, maxTerrainValue]) => {
    const random = createSeededRandom(seed + 1);
    const createLayer = () => Uint16Array.from({ length: rows * cols }, () => random() * (maxTerrainValue + 1));
    const terrain = maxTerrainValue > 0 ? { costs: createLayer(), heights: createLayer() } : undefined;
    return { ...createRandomCourt(seed, rows, cols, stones, density, jumps), terrain };
  });

test("equals brute force on small courts, traced or not, with any initial stone mask", () => {
  const property = fc.property(
    courts,
    fc.oneof(fc.constant(0), fc.nat(63)),
    fc.boolean(),
    (court, randomMask, isOnStone) => {
      const stoneMask = randomMask & getFullStoneMask(court);
      const start = isOnStone && stoneMask & 1 ? court.stones[0] : court.start;
      const answer = fetchStones(court, start, stoneMask);
      expect(answer.energy).toBe(solveByBruteForce(court, start, stoneMask));
      expectLegalPath(court, start, stoneMask, answer);

      const recorder = new Recorder();
      expect(fetchStones(court, start, stoneMask, recorder)).toEqual(answer);
      if (answer.energy === null) return;
      const replay = new Replay(recorder.finish());
      expect(replay.getFields("expand", replay.length)).toMatchObject({
        cell: court.finish,
        stoneMask: getFullStoneMask(court),
        energy: answer.energy,
        heuristic: 0,
      });
      expect(replay.tracks.states.reduce((sum, count) => sum + count)).toBe(replay.length);
    },
  );
  return fc.assert(property, { seed: 4, numRuns: 600 });
});

test("a heuristic that omits stones is admissible", () => {
  for (let seed = 0; seed < 40; seed++) {
    const court = createRandomCourt(seed, 5, 6, 6, 0.1);
    const energy = solveByBruteForce(court, court.start, 0);
    if (energy === null) continue;
    const heuristic = buildHeuristic(
      buildDistanceTables(court, computeReachability(court, court.start, 0), 0),
      court.start,
      4,
      2,
      () => {},
    );
    expect(heuristic(court.start, 0)).toBeLessThanOrEqual(energy);
  }
});

test("fetches 20 stones, for the same energy as brute force on a lane", () => {
  const lane = createRandomCourt(1, 1, 30, 20, 0, JUMPS.slice(0, 2));
  expect(fetchStones(lane, lane.start, 0).energy).toBe(solveByBruteForce(lane, lane.start, 0));
  const grid = createRandomCourt(2, 12, 18, 20, 0.15);
  const answer = fetchStones(grid, grid.start, 0);
  expect(answer.energy).not.toBeNull();
  expectLegalPath(grid, grid.start, 0, answer);
});

test("limit errors name the exceeded limit", () => {
  const createSolveCall = (court: Court, maxStates?: number) => () =>
    fetchStones(court, court.start, 0, undefined, maxStates);
  const manyJumps = Array.from({ length: 30 }, (_, length) => [length + 1, 1]);
  expect(createSolveCall(createRandomCourt(1, 6, 6, FETCH_LIMITS.stones + 1))).toThrow(/20 stones.*21/);
  expect(createSolveCall(createRandomCourt(1, 201, 200, 1))).toThrow(/40,000 cells.*40,200/);
  expect(createSolveCall(createRandomCourt(1, 100, 100, 1, 0, manyJumps))).toThrow(/1,000,000 possible jumps/);
  expect(createSolveCall(createRandomCourt(1, 20, 20, 8), 50)).toThrow(/50 states/);
});
