import { discardItem, type Edit } from "../contracts/board.ts";
import { LocalizedError } from "../errors.ts";
import { buildScene, getBoardDefinition, getComparedScenarios, type Scene } from "../registry.ts";
import { applyEdit, getRuleSetId } from "./play.ts";
import { type RawScenario, type Scenario, withKeys, withSection, withView } from "./schema.ts";

// Leaving a rule set saves its scenario, so that returning finds the same board and game. Saved games are listed
// oldest first, one per slot.

/** Scenarios of one kind can share a board. Courses, puzzles, their solutions and Code each keep one per game. */
export function getBoardKind(scenario: Scenario): string {
  if (scenario.view.course !== undefined) return `course:${scenario.game}`;
  if (scenario.view.mode !== "explore") return `${scenario.view.mode}:${scenario.game}`;
  if (scenario.view.puzzle !== undefined) return `solution:${scenario.game}`;
  if (scenario.game === "sticks") return scenario.rules.rule === "physics" ? "physics" : "pile";
  return (scenario.board.rows ?? 1) === 1 ? "lane" : "grid";
}

export const getSlotId = (scenario: Scenario): string => `${getBoardKind(scenario)}:${getRuleSetId(scenario)}`;

/** The saved games after `previous` is left for `next`. */
export const saveGame = (savedGames: Scenario[], previous: Scenario, next: Scenario): Scenario[] =>
  [...savedGames.filter((saved) => getSlotId(saved) !== getSlotId(previous)), previous].filter(
    (saved) => getSlotId(saved) !== getSlotId(next),
  );

/** A saved game without moves has nothing to return to once its `board` is edited: the edit applies to it too. */
export const dropSupersededGames = (savedGames: Scenario[], { board }: Scenario): Scenario[] =>
  savedGames.filter((saved) => saved.play.moves.length > 0 || saved.board !== board);

export const hasEqualBoard = (a: Scenario, b: Scenario): boolean =>
  Object.entries(a.board).every(([key, value]) => String(value) === String((b.board as RawScenario)[key]));

/** The saved games after `opened` is opened. Of its kind, only those played on its board under other rules stay. */
export const filterSavedGames = (savedGames: Scenario[], opened: Scenario): Scenario[] =>
  savedGames.flatMap((saved) => {
    if (getBoardKind(saved) !== getBoardKind(opened)) return saved;
    const isRetained =
      saved.play.moves.length > 0 && getSlotId(saved) !== getSlotId(opened) && hasEqualBoard(saved, opened);
    return isRetained ? withSection(saved, "board", opened.board) : [];
  });

function isValid(scenario: Scenario): boolean {
  try {
    getComparedScenarios(scenario).forEach(buildScene);
    return true;
  } catch (error) {
    if (error instanceof LocalizedError) return false;
    throw error;
  }
}

export interface RuleChange {
  /** A game without moves under the new rules. */
  newGame: Scenario;
  /** The game that was last played under those rules. */
  savedGame?: Scenario;
}

/** Undefined if `edit` stays within the rule set and the kind of board of `scene`. */
export function resolveRuleChange(
  scene: Scene,
  edit: Edit<Scenario["board"]>,
  savedGames: Scenario[],
): RuleChange | undefined {
  const current: Scenario = scene.scenario;
  const keys = edit.keys ?? {};
  if (getSlotId(withKeys(withSection(current, "board", edit.board ?? current.board), keys)) === getSlotId(current))
    return undefined;

  let newGame = applyEdit(scene, { ...edit, mapItem: discardItem });
  const boardKind = getBoardKind(newGame);
  const savedOfKind = savedGames.filter((saved) => getBoardKind(saved) === boardKind);
  const lastBoard = boardKind === getBoardKind(current) ? undefined : savedOfKind.at(-1)?.board;
  if (lastBoard && isValid(withSection(newGame, "board", lastBoard)))
    newGame = withSection(newGame, "board", lastBoard);

  // The physics and the geometric board share no algorithm, so between them the saved algorithm returns too.
  const keepsSolver = getBoardDefinition(newGame) === getBoardDefinition(current);
  const saved = savedOfKind.findLast((candidate) =>
    keepsSolver
      ? getSlotId(candidate) === getSlotId(newGame)
      : candidate.game === "sticks" && candidate.rules.rule === keys.rule,
  );
  if (!saved) return { newGame };
  const computer = "turns" in keys && keepsSolver ? newGame.view.computer : saved.view.computer;
  const restored = withView(withSection(saved, "view", newGame.view), { computer });
  const withCurrentSolver = withSection(restored, "solver", newGame.solver);
  return { newGame, savedGame: keepsSolver && isValid(withCurrentSolver) ? withCurrentSolver : restored };
}
