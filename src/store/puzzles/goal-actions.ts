import { getPlayAnswer, type PlayGoal } from "../../core/course/play-goal.ts";
import { withStone } from "../../core/course/stone-placement.ts";
import { runDial } from "../../core/hopscotch/algorithms/buckets/solve.ts";
import { OPEN } from "../../core/hopscotch/court.ts";
import type { CourtScene } from "../../core/hopscotch/scene.ts";
import { buildScene, getRules } from "../../core/registry.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { GOAL_BOARD } from "../../i18n/puzzles.ts";
import { MANUAL_PLAY } from "../../i18n/shell.ts";
import { rewindGame, setKeys } from "../actions/edit.ts";
import { showStatusMessage } from "../actions/manual-play.ts";
import { showError } from "../actions/shell.ts";
import type { StoreContext } from "../state.ts";

// Each action takes a goal and `start`, the result of `preparePlayScenario`.

function removeStones(store: StoreContext, cells: number[]): void {
  const { board } = (buildScene(store.getState().scenario) as CourtScene).scenario;
  setKeys(store, { stones: board.stones.filter((cell) => !cells.includes(cell)) });
}

/** Places a stone on `cell`, or takes back the one that the player placed there. */
export function toggleStone(store: StoreContext, { stoneCount = 1 }: PlayGoal, start: Scenario, cell: number): void {
  const { court, scenario } = buildScene(store.getState().scenario) as CourtScene;
  const { stones = [] } = getPlayAnswer(start, scenario);
  if (stones.includes(cell)) removeStones(store, [cell]);
  else if (stones.length >= stoneCount) return;
  else if (court.cellTypes[cell] !== OPEN || cell === court.start || cell === court.finish)
    showStatusMessage(store, { narration: GOAL_BOARD.cellTaken });
  else if (runDial(withStone(court, cell), court.start).energy === null)
    showStatusMessage(store, { narration: GOAL_BOARD.pathCut });
  else setKeys(store, { stones: [...scenario.board.stones, cell] });
}

/** Takes back the player's last move, with the computer's reply. */
export function undoPlay(store: StoreContext, { kind }: PlayGoal, start: Scenario): void {
  const { moves, stones } = getPlayAnswer(start, store.getState().scenario);
  const undoneCount = kind === "duel" && moves.length % 2 === 0 ? 2 : 1;
  if (stones) removeStones(store, stones.slice(-1));
  else if (moves.length > 0) rewindGame(store, start.play.moves.length + moves.length - undoneCount);
}

export function restartPlay(store: StoreContext, start: Scenario): void {
  const { stones } = getPlayAnswer(start, store.getState().scenario);
  if (stones) removeStones(store, stones);
  else rewindGame(store, start.play.moves.length);
}

/** Outlines an optimal move, or says that the target is out of reach. Returns whether it showed either. */
export async function showPlayHint(store: StoreContext, goal: PlayGoal, start: Scenario): Promise<boolean> {
  const current = store.getState().scenario;
  const pendingMessage = { narration: MANUAL_PLAY.thinking };
  showStatusMessage(store, pendingMessage);
  try {
    const item = await store.workerClient.run("playHint", { goal, start, current });
    // A move clears `pendingMessage`, which makes the hint stale.
    if (store.getState().statusMessage !== pendingMessage) return false;
    if (item === undefined) showStatusMessage(store, { narration: GOAL_BOARD.outOfReach });
    else showStatusMessage(store, getRules(current).describeHint(buildScene(current), item));
    return true;
  } catch (error) {
    store.setState({ statusMessage: undefined });
    showError(store, error);
    return false;
  }
}
