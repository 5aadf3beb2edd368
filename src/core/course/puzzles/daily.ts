import type { Game } from "../../scenario/schema.ts";
import { type GeneratedPuzzle, generatePuzzles, type PuzzleRecipe } from "./generate.ts";

const SHORT_JUMPS = [
  [1, 1],
  [2, 3],
];
const LONG_JUMPS = [...SHORT_JUMPS, [3, 7]];

/** Shared links depend on these recipes and their order. */
const DAILY_RECIPES: Record<Game, PuzzleRecipe[]> = {
  sticks: [
    { kind: "score", board: { pile: { count: 10, maxCrossings: 2, pulls: 5 } }, minShortfall: 8 },
    { kind: "duel", board: { pile: { count: 8, maxCrossings: 2 } }, minShortfall: 8 },
    { kind: "score", board: { pile: { count: 11, maxCrossings: 3, pulls: 6 } }, minShortfall: 8 },
    {
      kind: "forced",
      board: { pile: { count: 10, maxCrossings: 5, wovenProbability: 0.5 } },
      minShortfall: 1,
    },
  ],
  hopscotch: [
    {
      kind: "energy",
      board: { court: { rows: 7, cols: 5, jumps: [[1, 0]], blockedCount: 3, maxCost: 9 } },
      minShortfall: 6,
    },
    {
      kind: "fetch",
      board: { court: { rows: 6, cols: 5, jumps: SHORT_JUMPS, blockedCount: 5, stoneCount: 4 } },
      minShortfall: 3,
      minTarget: 15,
    },
    {
      kind: "budget",
      board: { court: { rows: 6, cols: 5, jumps: LONG_JUMPS, blockedCount: 3, maxCost: 4 } },
      minShortfall: 1,
    },
    {
      kind: "stone",
      board: { court: { rows: 5, cols: 5, jumps: [[1, 0]], maxCost: 9 } },
      stoneCount: 2,
      minShortfall: 2,
    },
  ],
};

/** `date` is YYYY-MM-DD. */
export async function generateDailyPuzzle(game: Game, date: string): Promise<GeneratedPuzzle> {
  const seed = Number(date.replaceAll("-", ""));
  const recipes = DAILY_RECIPES[game];
  return (await generatePuzzles(recipes[seed % recipes.length], seed).next()).value;
}
