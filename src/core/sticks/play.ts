import { NO_ITEM } from "../contracts/board.ts";
import type { Counter } from "../contracts/panel.ts";
import { ValidationError } from "../errors.ts";
import { t } from "../text/text.ts";
import type { SticksScenario } from "./scenario.ts";

// The move list of the geometric and the physics board.

type Play = SticksScenario["play"];

/** A duel has no limit on pulls. */
export const getRemainingPulls = ({ rules, play }: SticksScenario): number | undefined =>
  rules.variant === "solo" ? play.pulls : undefined;

/** `pullCount` is the number of pulls that an algorithm has made since the moves of `scenario`. */
export function getPullLimitCounters(scenario: SticksScenario, pullCount = 0): Counter[] {
  const remainingPulls = getRemainingPulls(scenario);
  return remainingPulls === undefined ? [] : [[Math.max(0, remainingPulls - pullCount), t("pulls left", "剩余次数")]];
}

export function applyPulls(scenario: SticksScenario, moves: readonly number[]): Play {
  const { play } = scenario;
  const remainingPulls = getRemainingPulls(scenario);
  if (remainingPulls !== undefined && remainingPulls < moves.length)
    throw new ValidationError(
      "No pulls are left. Raise the limit, or undo.",
      "抽棍次数已用完。可以提高上限，或者撤销。",
    );
  return {
    ...play,
    pulls: remainingPulls === undefined ? play.pulls : remainingPulls - moves.length,
    moves: play.moves.concat(moves),
  };
}

export function rewindPulls({ scenario }: { scenario: SticksScenario }, moveCount: number): Play {
  const { moves, pulls, grips } = scenario.play;
  const remainingPulls = getRemainingPulls(scenario);
  return {
    pulls: remainingPulls === undefined ? pulls : remainingPulls + moves.length - moveCount,
    moves: moves.slice(0, moveCount),
    grips: grips.filter(([moveIndex]) => moveIndex < moveCount),
  };
}

export function mapSticks(scenario: SticksScenario, mapStick: (stick: number) => number): SticksScenario {
  const { play, solver } = scenario;
  const pair = solver.pair?.map(mapStick);
  return {
    ...scenario,
    play: { ...play, moves: play.moves.map(mapStick) },
    solver: { ...solver, pair: pair?.includes(NO_ITEM) ? undefined : pair },
  };
}
