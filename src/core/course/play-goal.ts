import * as v from "valibot";
import { ValidationError } from "../errors.ts";
import { buildScene } from "../registry.ts";
import { createIntegerSchema, INDEX_SCHEMA, MAX_INTEGER } from "../scenario/fields.ts";
import { applyMoves } from "../scenario/play.ts";
import { type RawScenario, type Scenario, withKeys } from "../scenario/schema.ts";

// The goals that are reached by playing. A page's scenario holds the limits on pulls and energy.

export const PLAY_GOAL_KINDS = ["score", "forced", "duel", "steady", "energy", "budget", "fetch", "stone"] as const;
export type PlayGoalKind = (typeof PLAY_GOAL_KINDS)[number];

export const MAX_PLACED_STONES = 3;
const MAX_ANSWER_MOVES = 10_000;

const VALUE_SCHEMA = createIntegerSchema(-MAX_INTEGER, MAX_INTEGER);

export const PLAY_GOAL_SCHEMA = v.strictObject({
  kind: v.picklist(PLAY_GOAL_KINDS),
  /** The value that earns three stars. On a court, a duel's value is 1 for a win and 0 for a loss. */
  target: VALUE_SCHEMA,
  /** The value that the kind's baseline strategy reaches, if it finishes. */
  baseline: v.optional(VALUE_SCHEMA),
  /** For "stone": how many the player places. The default is 1. */
  stoneCount: v.optional(createIntegerSchema(1, MAX_PLACED_STONES)),
});
export type PlayGoal = v.InferOutput<typeof PLAY_GOAL_SCHEMA>;

export const PLAY_ANSWER_SCHEMA = v.strictObject({
  /** The moves after those of the page's scenario, the computer's included. */
  moves: v.pipe(v.array(INDEX_SCHEMA), v.maxLength(MAX_ANSWER_MOVES)),
  /** The rows added to the scenario key `grips`. */
  grips: v.optional(v.pipe(v.array(v.array(VALUE_SCHEMA)), v.maxLength(MAX_ANSWER_MOVES))),
  /** The cells added to the scenario key `stones`. */
  stones: v.optional(v.pipe(v.array(INDEX_SCHEMA), v.maxLength(MAX_PLACED_STONES))),
});
export type PlayAnswer = v.InferOutput<typeof PLAY_ANSWER_SCHEMA>;

export const isPlayGoal = (goal: { kind: string } | undefined): goal is PlayGoal =>
  PLAY_GOAL_KINDS.some((kind) => kind === goal?.kind);

/** The 1-based player who moves first from `start` in a duel. */
export const getHumanPlayer = (start: Scenario): number => 1 + (start.play.moves.length % 2);

/** The keys that select the rules of `kind`, and the algorithm that proves its target. */
function getSolverKeys(kind: PlayGoalKind, scenario: Scenario): RawScenario {
  const energyAlgorithm = scenario.game === "hopscotch" && scenario.rules.backward ? "buckets" : "dp";
  return {
    score: { algo: "best-score" },
    forced: { algo: "fewest-forced", pulls: undefined },
    duel: { algo: "duel", worth: false, ...(scenario.game === "hopscotch" && { players: 2 }) },
    steady: { algo: "steady", turns: false },
    energy: { algo: energyAlgorithm, budget: undefined },
    budget: { algo: "budget" },
    fetch: { algo: "fetch" },
    stone: { algo: energyAlgorithm, budget: undefined },
  }[kind];
}

/** The scenario from which the player starts. It is idempotent. */
export const preparePlayScenario = ({ kind }: Pick<PlayGoal, "kind">, scenario: Scenario): Scenario =>
  withKeys(scenario, {
    ...getSolverKeys(kind, scenario),
    vs: undefined,
    computer: kind === "duel" ? [3 - getHumanPlayer(scenario)] : [],
    goal: true,
    hints: false,
    predict: false,
    reveal: false,
    step: 0,
    substep: 0,
    loop: undefined,
  });

const getGrips = ({ game, play }: Scenario): number[][] => (game === "sticks" ? play.grips : []);
const getStones = ({ game, board }: Scenario): number[] => (game === "hopscotch" ? board.stones : []);

/** What the player did between `start` and `current`. */
export function getPlayAnswer(start: Scenario, current: Scenario): PlayAnswer {
  const grips = getGrips(current).slice(getGrips(start).length);
  const initialStones = new Set(getStones(start));
  const stones = getStones(current).filter((cell) => !initialStones.has(cell));
  return {
    moves: current.play.moves.slice(start.play.moves.length),
    ...(grips.length > 0 && { grips }),
    ...(stones.length > 0 && { stones }),
  };
}

/** The inverse of `getPlayAnswer`. The rules must be loaded. Throws a `ValidationError` if `answer` is illegal. */
export function applyPlayAnswer(start: Scenario, { moves, grips = [], stones = [] }: PlayAnswer): Scenario {
  if (grips.some(([moveIndex]) => moveIndex < start.play.moves.length))
    throw new ValidationError(
      '"grips" changes a move that was made before the answer.',
      '"grips" 改动了作答之前的一步。',
    );
  const scenario = withKeys(applyMoves(buildScene(start), moves), {
    ...(grips.length > 0 && { grips: [...getGrips(start), ...grips] }),
    ...(stones.length > 0 && { stones: [...getStones(start), ...stones] }),
  });
  buildScene(scenario);
  return scenario;
}
