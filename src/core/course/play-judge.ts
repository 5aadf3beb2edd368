import { findBestMove } from "../analysis/review.ts";
import { ValidationError } from "../errors.ts";
import { runDial } from "../hopscotch/algorithms/buckets/solve.ts";
import type { CourtScene } from "../hopscotch/scene.ts";
import { buildScene, getRules, loadRules, prepareScene, type Scene } from "../registry.ts";
import { rewindMoves } from "../scenario/play.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { PhysicsScene } from "../sticks/physics/scene.ts";
import { getStickValue } from "../sticks/pile.ts";
import { getManualPlayState, hasPinGraph } from "../sticks/rules.ts";
import type { PileScene } from "../sticks/scene.ts";
import {
  applyPlayAnswer,
  getHumanPlayer,
  getPlayAnswer,
  type PlayAnswer,
  type PlayGoal,
  type PlayGoalKind,
  preparePlayScenario,
} from "./play-goal.ts";

export interface PlayResult {
  /** Whether the game is over. A hopper that has no jump left has finished, with no stars. */
  isFinished: boolean;
  /** Whether the game is over and `value` is at least as good as the target. */
  isReached: boolean;
  /** The quantity that the goal's target refers to, so far. */
  value: number;
  /** From 0 to `MAX_STARS`. */
  stars: number;
}

export const MAX_STARS = 3;
/** A value this near to the target, as a fraction of it, earns two stars. So does one that misses by 1. */
const TWO_STAR_TOLERANCE = 0.15;
const MINIMIZED_KINDS: PlayGoalKind[] = ["forced", "energy", "budget", "fetch"];

/** How much worse `value` is than the target; negative if it is better. */
export const getShortfall = ({ kind, target }: PlayGoal, value: number): number =>
  MINIMIZED_KINDS.includes(kind) ? value - target : target - value;

interface Measurement {
  value: number;
  isFinished: boolean;
  /** Whether the game, if it ends here, is lost or incomplete. */
  isFailed?: boolean;
}

const isGameOver = (scene: Scene): boolean => getRules(scene.scenario).isGameOver(scene);

function measurePile({ kind }: PlayGoal, start: Scenario, scene: PileScene): Measurement {
  if (!hasPinGraph(scene.pile)) return { value: 0, isFinished: false };
  const { position, score, scores, forcedCount } = getManualPlayState(scene);
  if (kind === "forced") return { value: forcedCount, isFinished: position.remainingCount === 0 };
  if (kind !== "duel") return { value: score, isFinished: isGameOver(scene) };
  const margin = 2 * scores[getHumanPlayer(start) - 1] - score;
  return { value: margin, isFinished: isGameOver(scene), isFailed: margin <= 0 };
}

function measurePhysics(scene: PhysicsScene): Measurement {
  const cleanPulls = scene.simulation?.pulls.filter(({ isFault }) => !isFault) ?? [];
  const value = cleanPulls.reduce((sum, { stick }) => sum + getStickValue(stick, scene.scenario.board.values), 0);
  return { value, isFinished: scene.simulation !== undefined && isGameOver(scene), isFailed: value === 0 };
}

function measureCourt({ kind, target, stoneCount = 1 }: PlayGoal, start: Scenario, scene: CourtScene): Measurement {
  const { court, manualPath, scenario } = scene;
  const { moves, stones = [] } = getPlayAnswer(start, scenario);
  if (kind === "stone") {
    const { energy } = runDial(court, court.start);
    const value = energy ?? 0;
    const isFinished = stones.length === stoneCount || (stones.length > 0 && value >= target);
    return { value, isFinished, isFailed: energy === null };
  }
  const isFinished = isGameOver(scene);
  if (kind !== "duel") {
    const value = kind === "budget" ? scenario.play.moves.length : manualPath.energy;
    return { value, isFinished, isFailed: !manualPath.isFinished };
  }
  const isWon = isFinished && moves.length % 2 === 1;
  return { value: Number(isWon), isFinished, isFailed: !isWon };
}

/** Judges `scene`, which legal play has reached from `start`, a result of `preparePlayScenario`. */
export function evaluatePlay(goal: PlayGoal, start: Scenario, scene: Scene): PlayResult {
  const { value, isFinished, isFailed } =
    scene.kind === "pile"
      ? measurePile(goal, start, scene)
      : scene.kind === "court"
        ? measureCourt(goal, start, scene)
        : measurePhysics(scene);
  if (!isFinished || isFailed) return { isFinished, isReached: false, value, stars: 0 };
  const shortfall = getShortfall(goal, value);
  const stars = shortfall <= 0 ? MAX_STARS : shortfall <= Math.max(1, TWO_STAR_TOLERANCE * goal.target) ? 2 : 1;
  return { isFinished, isReached: shortfall <= 0, value, stars };
}

/** In a duel every pull must be clean, and every second move must be the one that the computer makes. */
async function checkDuel(start: Scenario, scene: Scene): Promise<void> {
  const { moves } = scene.scenario.play;
  const firstIndex = start.play.moves.length;
  if (getRules(start).listOutcomes(scene).includes("forced", firstIndex))
    throw new ValidationError("The answer forces a stick, which a duel forbids.", "作答中有强抽，而对决不允许强抽。");
  for (let index = firstIndex + 1; index < moves.length; index += 2) {
    const expectedMove = await findBestMove(rewindMoves(scene, index));
    if (moves[index] === expectedMove) continue;
    throw new ValidationError(
      `Move ${index + 1} is ${moves[index]}, but the computer plays ${expectedMove} there.`,
      `第 ${index + 1} 步是 ${moves[index]}，但电脑在这里会走 ${expectedMove}。`,
    );
  }
}

function checkAnswerShape({ kind, stoneCount = 1 }: PlayGoal, { moves, stones = [] }: PlayAnswer): void {
  const maxStoneCount = kind === "stone" ? stoneCount : 0;
  if (stones.length > maxStoneCount)
    throw new ValidationError(
      `The answer's "stones" has length ${stones.length}, but the goal allows ${maxStoneCount}.`,
      `作答放了 ${stones.length} 颗石子，但目标只允许 ${maxStoneCount} 颗。`,
    );
  if (kind === "stone" && moves.length > 0)
    throw new ValidationError(
      'The answer has "moves", but the goal is to place stones.',
      '作答中有 "moves"，但目标是放石子。',
    );
}

/** Replays `answer` on a page's `scenario`. Throws a `ValidationError` if no legal game gives that answer. */
export async function judgePlayGoal(goal: PlayGoal, scenario: Scenario, answer: PlayAnswer): Promise<PlayResult> {
  checkAnswerShape(goal, answer);
  const start = preparePlayScenario(goal, scenario);
  await loadRules(start);
  const played = applyPlayAnswer(start, answer);
  if (goal.kind === "duel") await checkDuel(start, buildScene(played));
  const scene = await prepareScene(played);
  // A large pile has no pin graph until it is requested.
  if (scene.kind === "pile") scene.pile.getPinGraph();
  return evaluatePlay(goal, start, scene);
}
