import type { MoveEvaluator, SolvedPosition } from "../contracts/algorithm.ts";
import {
  type AnyAlgorithm,
  buildScene,
  getAlgorithmEntry,
  getBoardDefinition,
  getRules,
  loadAlgorithm,
  prepareScene,
  type Scene,
  withAlgorithm,
} from "../registry.ts";
import { rewindMoves } from "../scenario/play.ts";
import type { Scenario } from "../scenario/schema.ts";
import { withKeys } from "../scenario/schema.ts";
import { type Text, t } from "../text/text.ts";

export interface ReviewedMove {
  name: Text;
  /** The loss relative to an optimal move; undefined if the move is optimal. */
  loss?: Text;
}

export interface Review {
  /** The title of the algorithm that evaluated the moves. */
  referenceTitle: Text;
  moves: ReviewedMove[];
  /** False if a search exhausted its budget; losses are then relative to the best solution found. */
  isProven: boolean;
  /** The first suboptimal move: its index, the best alternative, and the id of the reference algorithm. */
  mistake?: { index: number; bestMove: Text; algo: string };
}

interface Reference {
  algo: string;
  evaluator: MoveEvaluator<Scene, unknown>;
  /** Solves the position after the first `moveCount` moves of the scenario. */
  solveAfterMoves(moveCount: number): Promise<SolvedPosition<Scene, unknown>>;
}

async function loadReference(scenario: Scenario): Promise<Reference> {
  const selectedAlgorithm = await loadAlgorithm(scenario);
  const scene = buildScene(scenario);
  const algo = selectedAlgorithm.moveEvaluator
    ? scenario.solver.algo
    : getBoardDefinition(scenario).getReferenceAlgorithm(scenario);
  const { moveEvaluator, solve } = (await loadAlgorithm(withAlgorithm(scenario, algo))) as Required<AnyAlgorithm>;
  async function solveAfterMoves(moveCount: number): Promise<SolvedPosition<Scene, unknown>> {
    const position = await prepareScene(
      withKeys(withAlgorithm(rewindMoves(scene, moveCount), algo), moveEvaluator.optionOverrides ?? {}),
    );
    return { scene: position, answer: solve(position) };
  }
  return { algo, evaluator: moveEvaluator, solveAfterMoves };
}

/** An optimal next move, or undefined if there is none. */
export async function findBestMove(scenario: Scenario): Promise<number | undefined> {
  const { evaluator, solveAfterMoves } = await loadReference(scenario);
  return evaluator.getBestMoves((await solveAfterMoves(scenario.play.moves.length)).answer)[0];
}

/** Compares a finished game with the best one. */
export async function summarizeGame(scenario: Scenario): Promise<Text | undefined> {
  const { evaluator, solveAfterMoves } = await loadReference(scenario);
  return evaluator.summarizeGame?.(buildScene(scenario), (await solveAfterMoves(0)).answer);
}

const isProven = ({ answer }: SolvedPosition<Scene, unknown>): boolean =>
  (answer as { proven?: boolean }).proven !== false;

/** Solves the position before and after each move in `scenario.moves`. */
export async function reviewGame(scenario: Scenario, onProgress?: (fraction: number) => void): Promise<Review> {
  const { algo, evaluator, solveAfterMoves } = await loadReference(scenario);
  const { formatItemName } = getRules(scenario);
  let before = await solveAfterMoves(0);
  const result: Review = {
    referenceTitle: getAlgorithmEntry(scenario, algo).title,
    moves: [],
    isProven: isProven(before),
  };
  for (const [index, move] of scenario.play.moves.entries()) {
    const after = await solveAfterMoves(index + 1);
    const loss = evaluator.computeLoss(before, after);
    const formattedLoss = Number.isFinite(loss)
      ? evaluator.formatLoss(loss)
      : t("Finish is now out of reach", "从此到不了终点");
    result.moves.push({ name: formatItemName(before.scene, move), loss: loss > 0 ? formattedLoss : undefined });
    if (loss > 0)
      result.mistake ??= {
        index,
        algo,
        bestMove: formatItemName(before.scene, evaluator.getBestMoves(before.answer)[0]),
      };
    result.isProven &&= isProven(after);
    before = after;
    onProgress?.((index + 1) / scenario.play.moves.length);
  }
  return result;
}
