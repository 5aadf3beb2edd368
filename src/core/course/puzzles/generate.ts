import { ValidationError } from "../../errors.ts";
import type { BudgetAnswer } from "../../hopscotch/algorithms/budget/solve.ts";
import type { EnergyAnswer } from "../../hopscotch/algorithms/dp/solve.ts";
import { getCourtShape } from "../../hopscotch/scene.ts";
import { prepareScene, solveScenario } from "../../registry.ts";
import { parseScenario, type RawScenario, type Scenario, serializeScenario, withKeys } from "../../scenario/schema.ts";
import type { PhysicsScene } from "../../sticks/physics/scene.ts";
import { createSeededRandom } from "../../util/random.ts";
import type { PlayGoal, PlayGoalKind } from "../play-goal.ts";
import { createPlayGoal, solvePlayGoal } from "../play-goal-solver.ts";
import { getShortfall, judgePlayGoal } from "../play-judge.ts";
import { playBaseline } from "./baseline.ts";
import { createRandomPiles, drawItems, isLegiblePose, type PileRecipe, type RandomInteger } from "./random-pile.ts";

// The daily puzzles depend on every call to the random generator here and in random-pile.ts.

export interface CourtRecipe {
  /** One row makes a lane. */
  rows: number;
  cols: number;
  jumps: number[][];
  backward?: boolean;
  blockedCount?: number;
  /** The stones that are on the court from the start. */
  stoneCount?: number;
  maxCost?: number;
  maxHeight?: number;
}

export interface PuzzleRecipe {
  kind: PlayGoalKind;
  board: { pile: PileRecipe } | { court: CourtRecipe } | { physics: { count: number } };
  /** The stones that the player places. */
  stoneCount?: number;
  /** How far the baseline must fall short of the target. At 0 it must reach the target. */
  minShortfall: number;
  /** Rules out boards that are over too soon. */
  minTarget?: number;
}

export interface GeneratedPuzzle {
  scenario: RawScenario;
  goal: PlayGoal;
}

function createRandomCourt(recipe: CourtRecipe, getInteger: RandomInteger): RawScenario {
  const { rows, cols, jumps, backward, blockedCount = 0, stoneCount = 0, maxCost, maxHeight } = recipe;
  const size = rows * cols;
  const openCells = Array.from({ length: size - 2 }, (_, index) => index + 1);
  const [blocked, stones] = [blockedCount, stoneCount].map((count) =>
    drawItems(openCells, count, getInteger).sort((a, b) => a - b),
  );
  const createLayer = (min: number, max?: number): number[] | undefined =>
    max === undefined
      ? undefined
      : Array.from({ length: size }, (_, cell) => (openCells.includes(cell) ? getInteger(min, max) : 0));
  return {
    game: "hopscotch",
    ...(rows === 1 ? { cells: cols - 2 } : { rows, cols }),
    blocked,
    stones,
    costs: createLayer(1, maxCost),
    heights: createLayer(0, maxHeight),
    jumps,
    backward,
  };
}

/** Adds a budget that rules out the fewest jumps, but allows fewer than the cheapest path takes. */
async function addBudget(board: RawScenario): Promise<RawScenario[]> {
  const { tradeoff } = (await solveScenario(parseScenario({ ...board, algo: "budget" }))) as BudgetAnswer;
  return tradeoff.length < 3 ? [] : [{ ...board, budget: tradeoff[Math.floor((tradeoff.length - 1) / 2)].energy }];
}

async function createBoards({ kind, board }: PuzzleRecipe, getInteger: RandomInteger): Promise<RawScenario[]> {
  if ("pile" in board) return createRandomPiles(board.pile, getInteger);
  if ("physics" in board) {
    const toss = { game: "sticks", rule: "physics", seed: getInteger(1, 9999), ...board.physics };
    const { simulation } = (await prepareScene(parseScenario(toss))) as Required<PhysicsScene>;
    return isLegiblePose(simulation.tossedPose) ? [toss] : [];
  }
  const court = createRandomCourt(board.court, getInteger);
  return kind === "budget" ? addBudget(court) : [court];
}

/** Whether the best answer makes no use of backward jumps, or only fences in Start or Finish. */
async function isDull({ kind, target, stoneCount = 1 }: PlayGoal, scenario: Scenario): Promise<boolean> {
  if (scenario.game === "sticks") return false;
  if (scenario.rules.backward)
    return ((await solveScenario(withKeys(scenario, { backward: false }))) as EnergyAnswer).energy === target;
  if (stoneCount === 1) return false;
  const { cols, finish } = getCourtShape(scenario.board);
  const { stones = [] } = await solvePlayGoal(kind, scenario, stoneCount);
  return stones.some((cell) => [1, cols, finish - 1, finish - cols].includes(cell));
}

/** Undefined if the board has no such goal, or if its baseline does not match `recipe.minShortfall`. */
async function createPuzzle(recipe: PuzzleRecipe, board: RawScenario): Promise<GeneratedPuzzle | undefined> {
  const { kind, stoneCount, minShortfall, minTarget = 0 } = recipe;
  const scenario = parseScenario(board);
  const goal = await createPlayGoal(kind, scenario, stoneCount).catch((error) => {
    if (!(error instanceof ValidationError)) throw error;
  });
  if (!goal || goal.target < minTarget) return undefined;
  const { value, stars, isReached } = await judgePlayGoal(goal, scenario, await playBaseline(goal, scenario));
  // The baselines of a duel and of a budget are meant to fail. Any other must finish, so that it has a value.
  const mayFail = kind === "duel" || kind === "budget";
  const isMissed = stars === 0 ? mayFail : getShortfall(goal, value) >= minShortfall;
  if (minShortfall === 0 ? !isReached : !isMissed) return undefined;
  if (await isDull(goal, scenario)) return undefined;
  const hasValue = stars > 0 || scenario.game === "sticks";
  return { scenario: serializeScenario(scenario), goal: { ...goal, ...(hasValue && { baseline: value }) } };
}

/** Rejection sampling: yields the random boards that fit `recipe`, without end. */
export async function* generatePuzzles(recipe: PuzzleRecipe, seed: number): AsyncGenerator<GeneratedPuzzle, never> {
  const random = createSeededRandom(seed);
  const getInteger: RandomInteger = (min, max) => min + Math.floor(random() * (max - min + 1));
  for (;;) {
    for (const board of await createBoards(recipe, getInteger)) {
      const puzzle = await createPuzzle(recipe, board);
      if (puzzle) yield puzzle;
    }
  }
}
