import FlatQueue from "flatqueue";
import { type Court, getJumpEnergy, NO_CELL } from "../../court.ts";
import type { Reachability } from "./reachability.ts";

/**
 * Exceeds every distance, and the sum of two still fits in an int32. The energy of a tour saturates at this value,
 * which keeps the heuristic admissible and consistent.
 */
const UNREACHABLE = 2 ** 30 - 1;
/** A stone can be picked up from its four orthogonal neighbors. */
const MAX_PICKUP_CELLS = 4;

/** A lower bound on the energy from `cell` to Finish that collects every stone not in `stoneMask`. */
export type Heuristic = (cell: number, stoneMask: number) => number;

/** An uncollected stone: its mask bit, its adjacent cells, and the distances to each of those from every cell. */
interface StoneTarget {
  bit: number;
  pickupCells: number[];
  distances: Int32Array[];
}

/** Distances in the relaxed problem where stone cells are always open. They are lower bounds on the real ones. */
export interface DistanceTables {
  stoneTargets: StoneTarget[];
  distanceToFinish: Int32Array;
}

export function buildDistanceTables(court: Court, reachability: Reachability, stoneMask: number): DistanceTables {
  const allPickupCells = Array.from(reachability.pickupMask.keys()).filter(
    (cell) => reachability.pickupMask[cell] !== 0,
  );
  const stoneTargets = court.stones
    .map((_, stone) => 1 << stone)
    .filter((bit) => (stoneMask & bit) === 0)
    .map((bit) => {
      const pickupCells = allPickupCells.filter((cell) => reachability.pickupMask[cell] & bit);
      return {
        bit,
        pickupCells,
        distances: pickupCells.map((cell) => computeDistancesTo(court, reachability, cell)),
      };
    });
  return { stoneTargets, distanceToFinish: computeDistancesTo(court, reachability, court.finish) };
}

/** Dijkstra's algorithm on the reversed graph. Every jump has an inverse, but costs make their energies differ. */
function computeDistancesTo(court: Court, { targets }: Reachability, destination: number): Int32Array {
  const { size, jumps } = court;
  const distances = new Int32Array(size).fill(UNREACHABLE);
  const queue = new FlatQueue();
  distances[destination] = 0;
  queue.push(destination, 0);
  while (queue.length > 0) {
    const distance = queue.peekValue() as number;
    const cell = queue.pop() as number;
    if (distance > distances[cell]) continue;
    for (let jumpIndex = 0; jumpIndex < jumps.length; jumpIndex++) {
      const from = targets[cell * jumps.length + jumpIndex];
      if (from === NO_CELL) continue;
      const newDistance = distance + getJumpEnergy(court, jumps[jumpIndex], from, cell);
      if (newDistance >= distances[from]) continue;
      distances[from] = newDistance;
      queue.push(from, newDistance);
    }
  }
  return distances;
}

/**
 * Pattern-database heuristic: the maximum over up to `maxTableCount` Held-Karp tables, each of which covers
 * `patternSize` stones and ignores the rest.
 */
export function buildHeuristic(
  { stoneTargets, distanceToFinish }: DistanceTables,
  start: number,
  patternSize: number,
  maxTableCount: number,
  onProgress: (fraction: number) => void,
): Heuristic {
  const tableCount = stoneTargets.length <= patternSize ? 1 : maxTableCount;
  const omitted = new Set<StoneTarget>();
  const heuristics = Array.from({ length: tableCount }, (_, tableIndex) => {
    const pattern = stoneTargets.slice();
    while (pattern.length > patternSize) {
      // Omitting the stone with the smallest detour weakens the bound least. Each table omits different stones.
      const candidates = pattern.filter((target) => !omitted.has(target));
      const detours = candidates.map((target) => estimateDetour(target, pattern, start, distanceToFinish));
      const dropped = candidates[detours.indexOf(Math.min(...detours))];
      omitted.add(dropped);
      pattern.splice(pattern.indexOf(dropped), 1);
    }
    return buildHeldKarpTable(pattern, distanceToFinish, (fraction) =>
      onProgress((tableIndex + fraction) / tableCount),
    );
  });
  return (cell, stoneMask) => {
    let maxBound = 0;
    for (const heuristic of heuristics) maxBound = Math.max(maxBound, heuristic(cell, stoneMask));
    return maxBound;
  };
}

/** Estimates the detour to `target` from the distances to its two nearest neighbors (stones, `start` or Finish). */
function estimateDetour(
  target: StoneTarget,
  stoneTargets: StoneTarget[],
  start: number,
  distanceToFinish: Int32Array,
): number {
  const getMinDistance = ({ distances }: StoneTarget, cells: number[]): number =>
    Math.min(...distances.flatMap((row) => cells.map((cell) => row[cell])));
  const neighborDistances = stoneTargets
    .filter((other) => other !== target)
    .map((other) => getMinDistance(target, other.pickupCells));
  neighborDistances.push(
    getMinDistance(target, [start]),
    Math.min(...target.pickupCells.map((cell) => distanceToFinish[cell])),
  );
  const [nearest, secondNearest] = neighborDistances.sort((a, b) => a - b);
  return 2 * nearest + secondNearest;
}

/**
 * Held-Karp DP: for each subset of `stoneTargets` and each pickup cell of a target outside it, the minimum energy to
 * collect the subset and reach Finish.
 */
function buildHeldKarpTable(
  stoneTargets: StoneTarget[],
  distanceToFinish: Int32Array,
  onProgress: (fraction: number) => void,
): Heuristic {
  const targetCount = stoneTargets.length;
  const pickupCount = targetCount * MAX_PICKUP_CELLS;
  const subsetCount = 1 << targetCount;
  const pickupCells = stoneTargets.flatMap(({ pickupCells }) =>
    Array.from({ length: MAX_PICKUP_CELLS }, (_, pickupSlot) => pickupCells[pickupSlot] ?? pickupCells[0]),
  );
  const distanceRows = stoneTargets.flatMap(({ distances }) =>
    Array.from({ length: MAX_PICKUP_CELLS }, (_, pickupSlot) => distances[pickupSlot] ?? distances[0]),
  );
  const distanceToPickup = new Int32Array(distanceToFinish.length * pickupCount);
  distanceRows.forEach((row, pickupIndex) => {
    for (let cell = 0; cell < row.length; cell++) distanceToPickup[cell * pickupCount + pickupIndex] = row[cell];
  });

  // A target is never in its own subset, so its bit is removed from the index, which halves the table.
  const table = new Int32Array((subsetCount >> 1) * pickupCount);
  const getTableOffset = (targetIndex: number, subset: number): number =>
    (targetIndex * (subsetCount >> 1) +
      (((subset >> (targetIndex + 1)) << targetIndex) | (subset & ((1 << targetIndex) - 1)))) *
    MAX_PICKUP_CELLS;

  /** The pickup indexes at which a tour of the subset can start, and the remaining energy from each. */
  const candidatePickups = new Int32Array(pickupCount);
  const candidateEnergies = new Int32Array(pickupCount);
  let candidateCount = 0;

  function collectCandidates(subset: number): void {
    candidateCount = 0;
    for (let targetIndex = 0; targetIndex < targetCount; targetIndex++) {
      if (((subset >> targetIndex) & 1) === 0) continue;
      const offset = getTableOffset(targetIndex, subset);
      for (let pickupSlot = 0; pickupSlot < stoneTargets[targetIndex].pickupCells.length; pickupSlot++) {
        candidatePickups[candidateCount] = targetIndex * MAX_PICKUP_CELLS + pickupSlot;
        candidateEnergies[candidateCount++] = table[offset + pickupSlot];
      }
    }
  }

  function getMinEnergyFrom(cell: number): number {
    if (candidateCount === 0) return distanceToFinish[cell];
    const row = cell * pickupCount;
    let minEnergy = UNREACHABLE;
    for (let candidate = 0; candidate < candidateCount; candidate++) {
      const energy = distanceToPickup[row + candidatePickups[candidate]] + candidateEnergies[candidate];
      if (energy < minEnergy) minEnergy = energy;
    }
    return minEnergy;
  }

  for (let subset = 0; subset < subsetCount; subset++) {
    if (subset % 2 ** 14 === 0) onProgress(subset / subsetCount);
    collectCandidates(subset);
    for (let targetIndex = 0; targetIndex < targetCount; targetIndex++) {
      if ((subset >> targetIndex) & 1) continue;
      const offset = getTableOffset(targetIndex, subset);
      for (let pickupSlot = 0; pickupSlot < stoneTargets[targetIndex].pickupCells.length; pickupSlot++) {
        table[offset + pickupSlot] = getMinEnergyFrom(pickupCells[targetIndex * MAX_PICKUP_CELLS + pickupSlot]);
      }
    }
  }

  let cachedStoneMask = -1;
  return (cell, stoneMask) => {
    if (stoneMask !== cachedStoneMask) {
      collectCandidates(
        stoneTargets.reduce(
          (subset, { bit }, targetIndex) => (stoneMask & bit ? subset : subset | (1 << targetIndex)),
          0,
        ),
      );
      cachedStoneMask = stoneMask;
    }
    return getMinEnergyFrom(cell);
  };
}
