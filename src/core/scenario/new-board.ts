import { discardItem, type Edit } from "../contracts/board.ts";
import { findAnyPath } from "../hopscotch/algorithms/reach/solve.ts";
import { BLOCKED, STONE } from "../hopscotch/court.ts";
import { setRandomBlockedCells } from "../hopscotch/edits.ts";
import type { CourtScene } from "../hopscotch/scene.ts";
import type { Scene } from "../registry.ts";
import { tossNewPile } from "../sticks/edits.ts";
import { getStickCount } from "../sticks/scenario.ts";
import { getDefaultTableSize } from "../sticks/toss.ts";
import { DEFAULT_SCENARIOS } from "./defaults.ts";
import type { Scenario } from "./schema.ts";

/** Tried in order until Finish is reachable. */
const BLOCK_DENSITIES = [0.3, 0.3, 0.25, 0.25, 0.2, 0.15, 0.1, 0.05, 0.01];
const MIN_STICK_COUNT = 5;

function createRandomCourt(scene: CourtScene, random: () => number): Edit<Scenario["board"]> {
  const { court, scenario } = scene;
  for (const density of BLOCK_DENSITIES) {
    const { board } = setRandomBlockedCells(scene, density, random);
    const cellTypes = court.cellTypes.map((cellType) => (cellType === STONE ? STONE : 0));
    for (const cell of board.blocked) cellTypes[cell] = BLOCKED;
    if (findAnyPath({ ...court, cellTypes }, court.start).path.length > 0) return { board, mapItem: discardItem };
  }
  return { board: { ...scenario.board, blocked: [] }, mapItem: discardItem };
}

/** A random board of the same size as that of `scene`. */
export function createRandomBoard(scene: Scene, random: () => number): Edit<Scenario["board"]> {
  if (scene.kind === "court") return createRandomCourt(scene, random);
  const { board } = scene.scenario;
  const count = getStickCount(board);
  const size =
    board.count !== undefined && count > 0
      ? { count, table: board.table }
      : count < MIN_STICK_COUNT
        ? { count: DEFAULT_SCENARIOS.sticks.count, table: DEFAULT_SCENARIOS.sticks.table }
        : { count, table: getDefaultTableSize(count) };
  return tossNewPile({ ...size, seed: Math.floor(random() * 100_000) });
}
