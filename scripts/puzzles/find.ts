import { readFileSync, writeFileSync } from "node:fs";
import { judgePlayGoal } from "../../src/core/course/play-judge.ts";
import { type Choice, playBaseline, selectBestChoices } from "../../src/core/course/puzzles/baseline.ts";
import { type GeneratedPuzzle, generatePuzzles } from "../../src/core/course/puzzles/generate.ts";
import { type Game, parseScenario } from "../../src/core/scenario/schema.ts";
import { createSeededRandom } from "../../src/core/util/random.ts";
import { PUZZLE_SPECS, type PuzzleSpec } from "./recipes.ts";

// Searches for the built-in puzzles: node scripts/puzzles/find.ts [ID…]. Without ids it replaces all of them.

const CANDIDATE_COUNT = 12;
const PLAYOUT_COUNT = 200;
/** A casual player makes the baseline's move with this probability, and otherwise a random one. */
const GREEDY_PROBABILITY = 0.5;

/** The fraction of a casual player's games that reach the target, with additive smoothing. */
async function estimateSuccessRate({ goal, scenario: raw }: GeneratedPuzzle): Promise<number> {
  const [scenario, random] = [parseScenario(raw), createSeededRandom(1)];
  function selectChoice(choices: Choice[]): Choice[] {
    const candidates = random() < GREEDY_PROBABILITY ? selectBestChoices(choices) : choices;
    return candidates.length === 0 ? [] : [candidates[Math.floor(random() * candidates.length)]];
  }
  let successCount = 0.5;
  for (let playout = 0; playout < PLAYOUT_COUNT; playout++) {
    const { isReached } = await judgePlayGoal(goal, scenario, await playBaseline(goal, scenario, selectChoice));
    if (isReached) successCount++;
  }
  return successCount / (PLAYOUT_COUNT + 1);
}

/** Of the boards that fit `spec`, the one whose success rate is nearest to that of `spec`. */
async function findPuzzle(spec: PuzzleSpec, seed: number): Promise<GeneratedPuzzle & { successRate?: number }> {
  const puzzles = generatePuzzles(spec, seed);
  // Simulated playouts take too long.
  if (spec.kind === "steady") return (await puzzles.next()).value;
  const candidates: (GeneratedPuzzle & { successRate: number })[] = [];
  for await (const puzzle of puzzles)
    if (candidates.push({ ...puzzle, successRate: await estimateSuccessRate(puzzle) }) === CANDIDATE_COUNT) break;
  const getError = (successRate: number): number => Math.abs(Math.log(successRate / spec.successRate));
  return candidates.sort((a, b) => getError(a.successRate) - getError(b.successRate))[0];
}

const selectedIds = process.argv.slice(2);
for (const [game, specs] of Object.entries(PUZZLE_SPECS) as [Game, PuzzleSpec[]][]) {
  const path = new URL(`../../src/core/course/puzzles/${game}.json`, import.meta.url);
  for (const [index, spec] of specs.entries()) {
    const id = `${game}-${index + 1}`;
    if (selectedIds.length > 0 && !selectedIds.includes(id)) continue;
    const { scenario, goal, successRate } = await findPuzzle(spec, 1000 * (spec.seed ?? 0) + index);
    console.log(id, JSON.stringify(goal), successRate?.toFixed(3) ?? "");
    const pages: object[] = JSON.parse(readFileSync(path, "utf8"));
    pages[index] = { id, title: spec.title, scenario, goal };
    writeFileSync(path, `[\n${pages.map((page) => JSON.stringify(page)).join(",\n")}\n]\n`);
  }
}
