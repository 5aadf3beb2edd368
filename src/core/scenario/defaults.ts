import type { Game, RawScenario } from "./schema.ts";

/** The initial scenario of each game. Saved links that specify only `game` depend on these values. */
export const DEFAULT_SCENARIOS: Record<Game, RawScenario> = {
  sticks: { game: "sticks", seed: 792853, count: 16, table: 8 },
  hopscotch: { game: "hopscotch", cells: 15, blocked: [5, 8, 12], stones: [7] },
};
