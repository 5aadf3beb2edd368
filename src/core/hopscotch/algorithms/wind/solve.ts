import type { Tracer } from "../../../trace/tracer.ts";
import { applyDrift, type Court, getJumpEnergy, getLandingCell, type Jump, NO_CELL, OPEN } from "../../court.ts";

export interface WindModel {
  /** The probabilities of landing one cell short and one cell long. */
  wind: readonly number[];
  penalty: number;
}

export const NO_WIND: WindModel = { wind: [0, 0], penalty: 0 };

export type PolicySteps = { settle: { cell: number; solvedCount: number } };
export type PolicyTrack = "expected" | "aim";

export interface Policy {
  /** Expected remaining energy from each cell; Infinity where no policy reaches Finish with probability 1. */
  expected: Float64Array;
  /** The cell to aim at from each cell. */
  aim: Int32Array;
}

export const getDriftProbability = ({ wind: [short, long] }: WindModel, drift: number): number =>
  drift < 0 ? short : drift > 0 ? long : 1 - short - long;

/**
 * Expected energy of repeating `jump` until it leaves `cell`, then following the optimal policy.
 * The self-loop has a closed form: E = cost + (1 − exitProbability) · E, so E = cost / exitProbability.
 */
export function computeExpectedEnergy(
  court: Court,
  windModel: WindModel,
  expected: ArrayLike<number>,
  cell: number,
  jump: Jump,
): number {
  if (getLandingCell(court, cell, jump) === NO_CELL) return Number.POSITIVE_INFINITY;
  let cost = jump.energy;
  let exitProbability = 0;
  for (let drift = -1; drift <= 1; drift++) {
    const probability = getDriftProbability(windModel, drift);
    const landingCell = applyDrift(court, cell, jump, drift);
    if (probability === 0 || landingCell === cell) continue;
    const terrainEnergy = getJumpEnergy(court, jump, cell, landingCell) - jump.energy;
    cost += probability * (landingCell === NO_CELL ? windModel.penalty : terrainEnergy + expected[landingCell]);
    if (landingCell !== NO_CELL) exitProbability += probability;
  }
  return cost / exitProbability;
}

/** Backward induction from Finish, O(cells × jumps). Every outcome other than a self-loop is already settled. */
export function computeOptimalPolicy(
  court: Court,
  start: number,
  windModel: WindModel,
  trace?: Pick<Tracer<PolicySteps, PolicyTrack>, "declareTrack" | "set" | "step">,
): Policy {
  const expected = new Float64Array(court.size).fill(Number.POSITIVE_INFINITY);
  const aim = new Int32Array(court.size).fill(NO_CELL);
  expected[court.finish] = 0;
  trace?.declareTrack("expected", expected);
  trace?.declareTrack("aim", aim);

  for (let cell = court.finish - 1, solvedCount = 0; cell >= start; cell--) {
    if (court.cellTypes[cell] !== OPEN) continue;
    for (const jump of court.jumps) {
      const energy = computeExpectedEnergy(court, windModel, expected, cell, jump);
      if (energy >= expected[cell]) continue;
      expected[cell] = energy;
      aim[cell] = cell + jump.cellOffset;
    }
    trace?.set("expected", cell, expected[cell]);
    trace?.set("aim", cell, aim[cell]);
    trace?.step("settle", { cell, solvedCount: ++solvedCount });
  }
  return { expected, aim };
}
