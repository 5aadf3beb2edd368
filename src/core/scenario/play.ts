import { type Edit, NO_ITEM } from "../contracts/board.ts";
import { IllegalMoveError } from "../errors.ts";
import { buildScene, getComparedScenarios, getRules, type Scene } from "../registry.ts";
import { type Scenario, withKeys, withSection } from "./schema.ts";

// The only functions that change the manual moves of a scenario.

export function applyMoves(scene: Scene, moves: readonly number[], moveOptions?: readonly number[]): Scenario {
  const scenario: Scenario = scene.scenario;
  if (moves.length === 0) return scenario;
  return withSection(scenario, "play", getRules(scenario).applyMoves(scene, moves, moveOptions));
}

/** Keeps the first `moveCount` moves. */
export function rewindMoves(scene: Scene, moveCount: number): Scenario {
  const scenario: Scenario = scene.scenario;
  if (moveCount >= scenario.play.moves.length) return scenario;
  return withSection(scenario, "play", getRules(scenario).rewindMoves(scene, moveCount));
}

/** Moves are comparable only within one rule set. A link shows it in `rule`, `turns`, `players` and `algo`. */
export function getRuleSetId({ game, rules }: Scenario): string {
  if (game === "sticks") return [rules.rule, rules.variant, rules.rule === "physics" && rules.turns].join();
  return [game, rules.variant, rules.variant === "duel" && rules.players].join();
}

/** The number of leading moves whose outcome is the same in both scenes. */
function countUnchangedMoves(before: Scene, after: Scene): number {
  if (after.scenario.play.moves.length === 0 || getRuleSetId(before.scenario) !== getRuleSetId(after.scenario))
    return 0;
  const [outcomesBefore, outcomesAfter] = [before, after].map(getRules(after.scenario).listOutcomes);
  const changedIndex = outcomesAfter.findIndex((outcome, index) => outcome !== outcomesBefore[index]);
  return changedIndex < 0 ? outcomesAfter.length : changedIndex;
}

/**
 * Takes back the moves from the first one that `edit` would make illegal or give another outcome.
 * Throws if the result is invalid for any other reason.
 */
export function applyEdit(scene: Scene, { board, keys = {}, mapItem }: Edit<Scenario["board"]>): Scenario {
  function applyAfterMoves(moveCount: number): Scenario {
    let scenario = rewindMoves(scene, moveCount);
    if (mapItem) scenario = getRules(scenario).mapItems(scenario, mapItem);
    scenario = withKeys(withSection(scenario, "board", board ?? scenario.board), keys);
    try {
      const [editedScene] = getComparedScenarios(scenario).map(buildScene);
      const unchangedCount = countUnchangedMoves(scene, editedScene);
      return unchangedCount < moveCount ? applyAfterMoves(unchangedCount) : scenario;
    } catch (error) {
      if (!(error instanceof IllegalMoveError && error.moveIndex < moveCount)) throw error;
      return applyAfterMoves(error.moveIndex);
    }
  }
  const { moves } = scene.scenario.play;
  const firstDiscardedIndex = moves.findIndex((item) => mapItem?.(item) === NO_ITEM);
  return applyAfterMoves(firstDiscardedIndex < 0 ? moves.length : firstDiscardedIndex);
}
