import { findBestMove } from "../analysis/review.ts";
import { LimitError, ValidationError } from "../errors.ts";
import type { HopscotchScenario } from "../hopscotch/scenario.ts";
import { type CourtScene, getCourtShape } from "../hopscotch/scene.ts";
import { buildScene, loadRules, solveScenario } from "../registry.ts";
import type { Scenario } from "../scenario/schema.ts";
import { getStickCount, type SticksScenario } from "../sticks/scenario.ts";
import {
  applyPlayAnswer,
  getPlayAnswer,
  type PlayAnswer,
  type PlayGoal,
  type PlayGoalKind,
  preparePlayScenario,
} from "./play-goal.ts";
import { judgePlayGoal } from "./play-judge.ts";
import { findBestStonePlacement } from "./stone-placement.ts";

/** Larger boards cannot be played by hand. */
export const PLAY_GOAL_LIMITS = { sticks: 100, cells: 400 } as const;

function listPileKinds({ board, rules, play }: SticksScenario): (PlayGoalKind | false)[] {
  if (getStickCount(board) > PLAY_GOAL_LIMITS.sticks) return [];
  return rules.rule === "physics" ? ["steady"] : [Boolean(play.pulls) && "score", "forced", "duel"];
}

function listCourtKinds({ board, rules, play }: HopscotchScenario): (PlayGoalKind | false)[] {
  if (getCourtShape(board).size > PLAY_GOAL_LIMITS.cells) return [];
  return [
    "energy",
    !rules.backward && play.budget !== undefined && "budget",
    board.stones.length > 0 && "fetch",
    play.moves.length === 0 && "stone",
    !rules.backward && (play.moves.length === 0 || rules.players === 2) && "duel",
  ];
}

/** The kinds of goal that `scenario` can have. Its moves, if any, must keep their rules. */
export const listPlayGoalKinds = (scenario: Scenario): PlayGoalKind[] =>
  (scenario.game === "sticks" ? listPileKinds(scenario) : listCourtKinds(scenario))
    .filter((kind) => kind !== false)
    .filter(
      (kind) =>
        scenario.play.moves.length === 0 ||
        preparePlayScenario({ kind }, scenario).rules.variant === scenario.rules.variant,
    );

/** The solver's answer to a goal of `kind`. In a duel it holds both players' moves. */
export async function solvePlayGoal(kind: PlayGoalKind, scenario: Scenario, stoneCount = 1): Promise<PlayAnswer> {
  const start = preparePlayScenario({ kind }, scenario);
  await loadRules(start);
  if (kind === "stone")
    return { moves: [], stones: findBestStonePlacement((buildScene(start) as CourtScene).court, stoneCount).stones };
  const moves: number[] = [];
  // The computer chooses each move afresh, and may break a tie differently from the solver's principal variation.
  for (let position = start; ; position = applyPlayAnswer(start, { moves })) {
    const answer: { pulled?: number[]; path?: number[]; proven?: boolean } = await solveScenario(position);
    if (answer.proven === false)
      throw new LimitError(
        "The solver cannot prove a target for this pile. Use fewer sticks.",
        "求解器无法证明这堆棍的最优值，请减少棍的数量。",
      );
    const nextMoves = answer.pulled ?? answer.path?.slice(1) ?? [];
    if (kind !== "duel" || nextMoves.length === 0) return { moves: [...moves, ...nextMoves] };
    moves.push(nextMoves[0]);
  }
}

/** The goal whose target is the solver's value. Throws a `ValidationError` if `scenario` cannot have such a goal. */
export async function createPlayGoal(kind: PlayGoalKind, scenario: Scenario, stoneCount?: number): Promise<PlayGoal> {
  if (!listPlayGoalKinds(scenario).includes(kind))
    throw new ValidationError(
      `This board cannot have a goal of kind "${kind}".`,
      `这个场景不能设置 "${kind}" 类目标。`,
    );
  const answer = await solvePlayGoal(kind, scenario, stoneCount);
  if (answer.moves.length === 0 && !answer.stones?.length)
    throw new ValidationError(
      kind === "stone"
        ? "No stone raises the hopper's energy on this court. Change the court."
        : "No move from this position reaches the goal. Change the board, or start over.",
      kind === "stone"
        ? "在这个场地上，石子放在哪里都不会增加体力消耗。请修改场地。"
        : "从这个局面出发，没有走法能达成目标。请修改场景，或重新开始。",
    );
  const goal = { kind, target: 0, ...(stoneCount !== undefined && { stoneCount }) };
  const { value, stars } = await judgePlayGoal(goal, scenario, answer);
  if (stars === 0)
    throw new ValidationError(
      "Even the solver cannot win from this position. Change the board.",
      "从这个局面出发，求解器也赢不了。请修改场景。",
    );
  return { ...goal, target: value };
}

export interface PlayHintRequest {
  goal: PlayGoal;
  start: Scenario;
  current: Scenario;
}

/** The next stick or cell on a way from `current` to the target, or undefined if no way is left. */
export async function findPlayHint({ goal, start, current }: PlayHintRequest): Promise<number | undefined> {
  // The steady hand's score is not a bound, so it cannot tell that the target is out of reach.
  if (goal.kind === "steady") return findBestMove(current);
  const { moves, stones = [] } = getPlayAnswer(start, current);
  const rest = await solvePlayGoal(goal.kind, current, (goal.stoneCount ?? 1) - stones.length);
  const answer = { moves: [...moves, ...rest.moves], stones: [...stones, ...(rest.stones ?? [])] };
  return (await judgePlayGoal(goal, start, answer)).isReached ? (rest.stones ?? rest.moves)[0] : undefined;
}
