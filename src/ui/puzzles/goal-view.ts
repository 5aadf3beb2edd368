import type { Counter } from "../../core/contracts/panel.ts";
import { getHumanPlayer, getPlayAnswer, type PlayGoal } from "../../core/course/play-goal.ts";
import { describePlayRules } from "../../core/course/play-goal-text.ts";
import type { PlayResult } from "../../core/course/play-judge.ts";
import { runDial } from "../../core/hopscotch/algorithms/buckets/solve.ts";
import type { HopscotchScenario } from "../../core/hopscotch/scenario.ts";
import { describeJumpCosts } from "../../core/hopscotch/views/jump-costs.ts";
import type { AnyView, RenderState, Scene } from "../../core/registry.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { getStickValue } from "../../core/sticks/pile.ts";
import { findLockingCycle } from "../../core/sticks/position.ts";
import { getManualPlayState } from "../../core/sticks/rules.ts";
import type { Text } from "../../core/text/text.ts";
import { GOAL_BOARD } from "../../i18n/puzzles.ts";

/** A position on the way to a goal. */
export interface GoalPosition {
  goal: PlayGoal;
  start: Scenario;
  view: AnyView;
  result: PlayResult;
}

/** A label has room for two digits. */
const MAX_LABEL_VALUE = 99;

export const isLocked = (scene: Scene): boolean =>
  scene.kind === "pile" && findLockingCycle(scene.pile, getManualPlayState(scene).position).length > 0;

export function getGoalCounters({ goal, start, view: { scene }, result: { value } }: GoalPosition): Counter[] {
  const { moves } = scene.scenario.play;
  if (scene.kind === "court") {
    const { court, manualPath, scenario } = scene;
    const energy: Counter = [value, GOAL_BOARD.energy];
    const collectedCount = court.stones.filter((_, index) => (manualPath.stoneMask >> index) & 1).length;
    const placedCount = getPlayAnswer(start, scenario).stones?.length ?? 0;
    if (goal.kind === "budget")
      return [
        [scenario.play.budget ?? Infinity, GOAL_BOARD.energyLeft],
        [value, GOAL_BOARD.jumps],
      ];
    if (goal.kind === "fetch") return [[`${collectedCount}/${court.stones.length}`, GOAL_BOARD.stones], energy];
    if (goal.kind === "stone") return [[`${placedCount}/${goal.stoneCount ?? 1}`, GOAL_BOARD.stones], energy];
    return goal.kind === "duel" ? [] : [energy];
  }
  if (goal.kind === "duel" && scene.kind === "pile") {
    const { scores } = getManualPlayState(scene);
    const humanIndex = getHumanPlayer(start) - 1;
    return [
      [scores[humanIndex], GOAL_BOARD.you],
      [scores[1 - humanIndex], GOAL_BOARD.computer],
    ];
  }
  const { pulls } = scene.scenario.play;
  return [
    pulls === undefined ? [scene.isRemoved.length - moves.length, GOAL_BOARD.left] : [pulls, GOAL_BOARD.pulls],
    [value, goal.kind === "forced" ? GOAL_BOARD.forced : GOAL_BOARD.score],
  ];
}

/** Hides what gives a move away, and labels each stick with its value instead of its index. */
export function getGoalRenderState({ goal, view: { scene } }: GoalPosition): Partial<RenderState> {
  if (scene.kind === "court") {
    if (goal.kind !== "stone") return { emphasizesTerrain: true };
    const cells = runDial(scene.court, scene.court.start).path;
    return {
      emphasizesTerrain: true,
      path: { cells },
      getStatus: (cell) => (cells.includes(cell) ? "done" : undefined),
    };
  }
  const { board, rules } = scene.scenario;
  const fitsLabel = (board.values ?? []).every((value) => value <= MAX_LABEL_VALUE);
  const getLabelText = (stick: number): string =>
    goal.kind === "forced" ? "" : String(getStickValue(stick, board.values));
  return {
    cycle: [],
    ghost: undefined,
    // A marker would cover which of two sticks is on top.
    ...(rules.rule !== "flat" && { isMarked: undefined }),
    hasValues: !fitsLabel,
    getLabelText: fitsLabel ? getLabelText : undefined,
  };
}

/** What just happened, or else the rules. */
export function describeGoalPosition({ goal, start, view: { scene, narration } }: GoalPosition): Text {
  const { moves } = getPlayAnswer(start, scene.scenario);
  const lastMove = moves.at(-1);
  if (lastMove === undefined) return describePlayRules(goal, start);
  if (goal.kind === "forced" && isLocked(scene)) return GOAL_BOARD.locked;
  if (scene.kind === "physics")
    return scene.simulation?.pulls.at(-1)?.isFault ? GOAL_BOARD.fault : GOAL_BOARD.cleanPull;
  if (goal.kind !== "duel") return scene.kind === "court" ? narration : describePlayRules(goal, start);
  if (moves.length % 2 === 1) return GOAL_BOARD.computersTurn;
  return scene.kind === "court"
    ? GOAL_BOARD.computerJumped(lastMove)
    : GOAL_BOARD.computerPulled(scene.pile.getValue(lastMove));
}

/** The jumps, their directions, and what the terrain adds to their energy. */
export function listCourtRules({ board, rules }: HopscotchScenario): Text[] {
  const countsEnergy = rules.variant !== "duel";
  const allowsBackward = rules.backward || rules.variant === "fetch";
  return [
    describeJumpCosts(rules.jumps, countsEnergy && rules.jumps.some(([, energy]) => energy > 0)),
    allowsBackward ? GOAL_BOARD.anyDirection : (board.rows ?? 1) > 1 && GOAL_BOARD.rightOrDown,
    countsEnergy && board.costs.length > 0 && GOAL_BOARD.cellCost,
    countsEnergy && board.heights.length > 0 && GOAL_BOARD.climbCost,
  ].filter((part) => part !== false);
}
