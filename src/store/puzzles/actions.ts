import { applyPlayAnswer, getPlayAnswer, type PlayAnswer, preparePlayScenario } from "../../core/course/play-goal.ts";
import { solvePlayGoal } from "../../core/course/play-goal-solver.ts";
import { findLatestEntry, getProgressEntry, type Progress } from "../../core/course/progress.ts";
import {
  getDailyDate,
  listPuzzles,
  loadPuzzle,
  PUZZLE_COURSES,
  type Puzzle,
} from "../../core/course/puzzles/puzzles.ts";
import { LocalizedError } from "../../core/errors.ts";
import { loadRules, validateScenario } from "../../core/registry.ts";
import { DEFAULT_SCENARIOS } from "../../core/scenario/defaults.ts";
import { getSlotId, saveGame } from "../../core/scenario/saved-games.ts";
import { type Game, parseScenario, type Scenario, withKeys, withView } from "../../core/scenario/schema.ts";
import type { Mode } from "../../core/scenario/shared-fields.ts";
import { replaceScenario } from "../actions/document.ts";
import { showError } from "../actions/shell.ts";
import { selectCurrentScenario } from "../selectors.ts";
import type { StoreContext } from "../state.ts";

export interface LoadedPuzzle extends Puzzle {
  /** The position before the first move. */
  start: Scenario;
}

export async function preparePuzzle(store: StoreContext, game: Game, id: string): Promise<LoadedPuzzle> {
  // The search for a daily puzzle would block the page.
  const puzzle = await (getDailyDate(id) ? store.workerClient.run("puzzle", { game, id }) : loadPuzzle(game, id));
  const start = preparePlayScenario(puzzle.goal, parseScenario({ ...puzzle.scenario, mode: "puzzles", puzzle: id }));
  await loadRules(start);
  return { ...puzzle, start };
}

/** Undefined if `answer` is illegal. */
function tryApplyAnswer(start: Scenario, answer: PlayAnswer): Scenario | undefined {
  try {
    return applyPlayAnswer(start, answer);
  } catch (error) {
    if (error instanceof LocalizedError) return undefined;
    throw error;
  }
}

/** By value, because a replay or a reload gives equal lists a new identity. */
const formatSections = ({ board, rules, play, solver }: Scenario): string =>
  JSON.stringify([board, rules, play, solver].map((section) => Object.entries(section).sort()));

/** Whether `scenario` is a position of `puzzle`. A link names only the puzzle, and may hold any other board. */
export function isPositionOf({ id, goal, start }: LoadedPuzzle, scenario: Scenario): boolean {
  const { puzzle, goal: hasGoal, computer } = scenario.view;
  if (scenario.game !== start.game || puzzle !== id || !hasGoal || String(computer) !== String(start.view.computer))
    return false;
  const answer = getPlayAnswer(start, scenario);
  const position = (goal.kind === "stone" || !answer.stones) && tryApplyAnswer(start, answer);
  return Boolean(position && formatSections(position) === formatSections(scenario));
}

/** The first puzzle without stars from the last one visited, or else the first one. */
export function findPuzzleToResume(progress: Progress, game: Game): string {
  const [course, ids] = [PUZZLE_COURSES[game].id, listPuzzles(game).map(({ id }) => id)];
  const latestIndex = Math.max(0, ids.indexOf(findLatestEntry(progress, course)?.page ?? ""));
  const isUnsolved = (id: string): boolean => !getProgressEntry(progress, course, id)?.stars;
  return ids.slice(latestIndex).find(isUnsolved) ?? ids.find(isUnsolved) ?? ids[0];
}

/** Keeps the settings of the page, and every saved game. `savesCurrent` adds the current scenario to those. */
function showScenario(store: StoreContext, scenario: Scenario, { isUndoable = true, savesCurrent = false } = {}): void {
  const state = store.getState();
  const { lang, embed, present } = state.scenario.view;
  const savedGames = savesCurrent
    ? saveGame(state.savedGames, selectCurrentScenario(state), scenario)
    : state.savedGames.filter((saved) => getSlotId(saved) !== getSlotId(scenario));
  replaceScenario(store, withView(scenario, { lang, embed, present }), { isUndoable, savedGames });
}

/** Shows `puzzle` after `savedAnswer`, or from its start if that is not a legal answer. */
export function showPuzzle(store: StoreContext, { start }: LoadedPuzzle, savedAnswer: PlayAnswer): void {
  showScenario(store, tryApplyAnswer(start, savedAnswer) ?? start, { isUndoable: false });
}

/** Adds a history entry that names the puzzle. The screen then loads its board. */
export function selectPuzzle(store: StoreContext, id: string): void {
  const { scenario } = store.getState();
  if (id !== scenario.view.puzzle) showScenario(store, withView(scenario, { puzzle: id, stars: undefined }));
}

/** Opens the puzzle's board in Explore, in a slot of its own, so that the user's board stays saved. */
export async function watchSolution(store: StoreContext, { goal, start }: LoadedPuzzle): Promise<void> {
  try {
    const { stones } = goal.kind === "stone" ? await solvePlayGoal(goal.kind, start, goal.stoneCount) : {};
    const keys = { mode: "explore", goal: false, hints: true, computer: [], ...(stones && { stones }) };
    showScenario(store, await validateScenario(withKeys(start, keys)), { savesCurrent: true });
  } catch (error) {
    showError(store, error);
  }
}

/** Leaves the board of `watchSolution` for the last scenario of `mode`. */
export async function leaveSolution(store: StoreContext, mode: Mode): Promise<void> {
  const { savedGames, scenario: solution } = store.getState();
  const { game } = solution;
  const puzzle = mode === "puzzles" ? solution.view.puzzle : undefined;
  const saved = savedGames.findLast(
    (candidate) => candidate.game === game && candidate.view.mode === mode && candidate.view.puzzle === puzzle,
  );
  try {
    showScenario(store, await validateScenario(saved ?? parseScenario({ ...DEFAULT_SCENARIOS[game], mode, puzzle })));
  } catch (error) {
    showError(store, error);
  }
}
