import type { Text } from "../text/text.ts";
import type { AlgorithmMetadata } from "./board.ts";
import type { Counter } from "./panel.ts";
import type { StepView, ViewLayer } from "./view.ts";

/** "duel": players alternate. "fetch": jumps go in all directions and collect stones. "wind": gusts deflect jumps. */
export type Variant = "solo" | "duel" | "fetch" | "wind";

/** Players are numbered from 1. */
export interface Standing {
  player: number;
  score?: number;
}

/** The player to move or, once the game is over, all players from first place to last. */
export type TurnState =
  { currentPlayer: number; standings?: undefined } | { currentPlayer?: undefined; standings: Standing[] };

/** The rules of a board for manual play. */
export interface Rules<Scenario extends { play: unknown }, Scene, RenderState> {
  /** Throws a `ValidationError` if the keys of `scenario` are inconsistent, or if `algorithm` cannot solve it. */
  buildScene(scenario: Scenario, algorithm: AlgorithmMetadata): Scene;
  /** For simulated boards: loads the engine and returns `cachedSimulation`, or else a new simulation result. */
  prepareSimulation?(scenario: Scenario, cachedSimulation?: unknown): Promise<unknown>;
  /** Data that takes too long to compute on the page. Until it is cached there, the views show less. */
  precomputation?: {
    isNeeded(scene: Scene): boolean;
    /** Runs in a worker, and returns structured-cloneable data. */
    computeResult(scene: Scene): unknown;
    /** Must drop every reference to the previous result, whose buffers are then freed. */
    cacheResult(scene: Scene, result: unknown): void;
  };
  /** Appends `moves`; `moveOptions` applies to the last one. Throws a `ValidationError` for an illegal move. */
  applyMoves(scene: Scene, moves: readonly number[], moveOptions?: readonly number[]): Scenario["play"];
  /** The play after only its first `moveCount` moves. */
  rewindMoves(scene: Scene, moveCount: number): Scenario["play"];
  /** Renumbers the items that the play and the solver options refer to. */
  mapItems(scenario: Scenario, mapItem: (item: number) => number): Scenario;
  /** The board without algorithm layers. */
  getBaseLayer(scene: Scene): ViewLayer<RenderState> & { renderState: RenderState };
  /** The score after the manual moves, and what is left of a limit. */
  getScoreboard(scene: Scene): Counter[];
  describeLastMove(scene: Scene): StepView<RenderState>;
  /** Suggests `item` as the next move. */
  describeHint(scene: Scene, item: number): StepView<RenderState>;
  formatItemName(scene: Scene, item: number): Text;
  isGameOver(scene: Scene): boolean;
  /** Undefined unless players take turns. */
  getTurnState(scene: Scene): TurnState | undefined;
  /** One string per move. It is equal in two scenes exactly if the move means the same, whatever the item's index. */
  listOutcomes(scene: Scene): string[];
}
