import FlatQueue from "flatqueue";
import { LimitError } from "../../../errors.ts";
import { LIMITS } from "../../../limits.ts";
import { formatNumber } from "../../../text/text.ts";
import type { Tracer } from "../../../trace/tracer.ts";
import { type Court, getJumpEnergy, NO_CELL } from "../../court.ts";
import { buildDistanceTables, buildHeuristic, type Heuristic } from "./heuristic.ts";
import { computeReachability, type Reachability } from "./reachability.ts";
import { NO_STATE, StateTable } from "./states.ts";

export type FetchSteps = {
  /** The state with minimum energy + heuristic is settled. `fromCell` is `NO_CELL` for the initial state. */
  expand: {
    cell: number;
    stoneMask: number;
    energy: number;
    heuristic: number;
    fromCell: number;
    previousMask: number;
    expandedCount: number;
  };
};
/** Per cell: how many states were settled there, and the energy of the last one. */
export type FetchTrack = "states" | "energy";

export interface FetchAnswer {
  energy: number | null;
  path: number[];
}

export const FETCH_LIMITS = {
  stones: LIMITS.fetchedStones,
  cells: 40_000,
  /** Cells times the jumps from each, counting every direction. */
  jumps: 1_000_000,
  states: 4_000_000,
} as const;

const MAX_TRACE_STEPS = 20_000;

/** Tables of 16 stones build quickly and nearly always suffice; a table of all 20 takes seconds. */
const ATTEMPTS = [
  { patternSize: 16, tableCount: 2, stateFraction: 1 / 4 },
  { patternSize: FETCH_LIMITS.stones, tableCount: 1, stateFraction: 1 },
];

/** Minimum-energy path from `start` to Finish that collects every stone: A* over (cell, stoneMask) states. */
export function fetchStones(
  court: Court,
  start: number,
  stoneMask: number,
  trace?: Tracer<FetchSteps, FetchTrack>,
  maxStates: number = FETCH_LIMITS.states,
): FetchAnswer {
  checkLimits(court);
  trace?.declareTrack("states", new Uint8Array(court.size));
  trace?.declareTrack("energy", new Float64Array(court.size).fill(Infinity));
  const reachability = computeReachability(court, start, stoneMask);
  if (reachability.collectibleMask !== getFullStoneMask(court) || !reachability.isReachable[court.finish])
    return { energy: null, path: [] };

  const initialMask = stoneMask | reachability.pickupMask[start];
  const distanceTables = buildDistanceTables(court, reachability, initialMask);
  const onExpand = createExpansionTracer(court, trace);
  trace?.limitSteps(MAX_TRACE_STEPS);
  for (const [attemptIndex, { patternSize, tableCount, stateFraction }] of ATTEMPTS.entries()) {
    const createProgressCallback = (phase: number) => (fraction: number) =>
      trace?.reportProgress((attemptIndex + (phase + fraction) / 2) / ATTEMPTS.length);
    const heuristic = buildHeuristic(distanceTables, start, patternSize, tableCount, createProgressCallback(0));
    const stateLimit = Math.min(
      Math.ceil(maxStates * stateFraction),
      court.size * 2 ** distanceTables.stoneTargets.length,
    );
    const answer = runAStar(
      { court, reachability, heuristic, stateLimit, onExpand, onProgress: createProgressCallback(1) },
      start,
      initialMask,
    );
    if (!answer) continue;
    trace?.liftStepLimit();
    return answer;
  }
  throw new LimitError(
    `Fetching these stones needs more than ${formatNumber(maxStates)} states, which is the limit. Try fewer stones or a smaller court.`,
    `捡起这些石子需要超过 ${formatNumber(maxStates)} 个状态，已达上限。请减少石子或缩小场地。`,
  );
}

interface SearchOptions {
  court: Court;
  reachability: Reachability;
  heuristic: Heuristic;
  /** The search returns undefined once it has discovered more states than this. */
  stateLimit: number;
  onExpand?: (states: StateTable, state: number) => void;
  onProgress(fraction: number): void;
}

/** The heuristic is consistent, so a state's energy is final when it is dequeued. */
function runAStar(
  { court, reachability, heuristic, stateLimit, onExpand, onProgress }: SearchOptions,
  start: number,
  initialMask: number,
): FetchAnswer | undefined {
  const { jumps, finish } = court;
  const { targets, pickupMask, requiredMask } = reachability;
  const fullMask = getFullStoneMask(court);
  const states = new StateTable(stateLimit + jumps.length, court.size);
  const queue = new FlatQueue();

  function relaxState(cell: number, stoneMask: number, energy: number, parent: number): void {
    let state = states.findState(cell, stoneMask);
    if (state === NO_STATE) state = states.addState(cell, stoneMask, heuristic(cell, stoneMask));
    else if (energy >= states.energy[state]) return;
    states.energy[state] = energy;
    states.parent[state] = parent;
    queue.push(state, computePriority(energy, states.heuristic[state], fullMask & ~stoneMask));
  }

  relaxState(start, initialMask, 0, NO_STATE);
  for (let iteration = 1; queue.length > 0 && states.count <= stateLimit; iteration++) {
    if (iteration % 2 ** 14 === 0) onProgress(states.count / stateLimit);
    const state = queue.pop() as number;
    if (states.isSettled[state] || states.isDominated(state)) continue;
    states.settleState(state);
    onExpand?.(states, state);
    const cell = states.cell[state];
    const stoneMask = states.stoneMask[state];
    const energy = states.energy[state];
    if (cell === finish && stoneMask === fullMask) return { energy, path: states.reconstructPath(state) };
    for (let jumpIndex = 0; jumpIndex < jumps.length; jumpIndex++) {
      const target = targets[cell * jumps.length + jumpIndex];
      if (target === NO_CELL || (requiredMask[target] & ~stoneMask) !== 0) continue;
      relaxState(
        target,
        stoneMask | pickupMask[target],
        energy + getJumpEnergy(court, jumps[jumpIndex], cell, target),
        state,
      );
    }
  }
  return undefined;
}

/** Orders by `energy + heuristic`, then by fewest uncollected stones, then by lowest `heuristic`. */
function computePriority(energy: number, heuristic: number, missingMask: number): number {
  let missingCount = 0;
  for (let bits = missingMask; bits !== 0; bits &= bits - 1) missingCount++;
  return ((energy + heuristic) * 32 + missingCount) * 2 ** 16 + Math.min(heuristic, 2 ** 16 - 1);
}

const getFullStoneMask = ({ stones }: Court): number => 2 ** stones.length - 1;

function createExpansionTracer(court: Court, trace?: Tracer<FetchSteps, FetchTrack>): SearchOptions["onExpand"] {
  if (!trace) return undefined;
  const settledCountByCell = new Int32Array(court.size);
  let expandedCount = 0;
  return ({ cell, stoneMask, energy, heuristic, parent }, state) => {
    const parentState = parent[state];
    const [fromCell, previousMask] =
      parentState === NO_STATE ? [NO_CELL, stoneMask[state]] : [cell[parentState], stoneMask[parentState]];
    trace.set("states", cell[state], ++settledCountByCell[cell[state]]);
    trace.set("energy", cell[state], energy[state]);
    trace.step("expand", {
      cell: cell[state],
      stoneMask: stoneMask[state],
      energy: energy[state],
      heuristic: heuristic[state],
      fromCell,
      previousMask,
      expandedCount: ++expandedCount,
    });
  };
}

function checkLimits({ stones, size, rows, jumps }: Court): void {
  if (stones.length > FETCH_LIMITS.stones) {
    throw new LimitError(
      `Fetch handles up to ${FETCH_LIMITS.stones} stones, and this court has ${formatNumber(stones.length)}. Take some away.`,
      `捡石子最多支持 ${FETCH_LIMITS.stones} 颗石子，而这个场地有 ${formatNumber(stones.length)} 颗。请拿走一些。`,
    );
  }
  // A lane's Start and Finish do not count as cells.
  const cellCount = rows === 1 ? size - 2 : size;
  if (cellCount > FETCH_LIMITS.cells) {
    throw new LimitError(
      `Fetch handles up to ${formatNumber(FETCH_LIMITS.cells)} cells, and this court has ${formatNumber(cellCount)}. Try a smaller court.`,
      `捡石子最多支持 ${formatNumber(FETCH_LIMITS.cells)} 格，而这个场地有 ${formatNumber(cellCount)} 格。请缩小场地。`,
    );
  }
  const transitionCount = cellCount * jumps.length;
  if (transitionCount > FETCH_LIMITS.jumps) {
    throw new LimitError(
      `Fetch handles up to ${formatNumber(FETCH_LIMITS.jumps)} possible jumps (cells × jumps from each), and this court has ${formatNumber(transitionCount)}. Try a smaller court or fewer kinds of jump.`,
      `捡石子最多支持 ${formatNumber(FETCH_LIMITS.jumps)} 种可能的转移（格数 × 每格的跳法），而这个场地有 ${formatNumber(transitionCount)} 种。请缩小场地或减少跳法。`,
    );
  }
}
