import type { COURT_BOARD } from "./hopscotch/board.ts";
import type { PILE_BOARD } from "./sticks/board.ts";
import type { PHYSICS_BOARD } from "./sticks/physics/board.ts";

// Read by the type checker only: it fails if a board accepts another board's algorithm.

type Loader<Board extends { algorithms: Record<string, { load: unknown }> }> = Board["algorithms"][string]["load"];

export const loadOnOwnBoard: Loader<typeof COURT_BOARD> = () => import("./hopscotch/algorithms/bfs/visualization.ts");
// @ts-expect-error A court algorithm on the pile.
export const loadOnPile: Loader<typeof PILE_BOARD> = () => import("./hopscotch/algorithms/bfs/visualization.ts");
// @ts-expect-error A pile algorithm on the physics board, which has the same scenario type.
export const loadOnPhysics: Loader<typeof PHYSICS_BOARD> = () => import("./sticks/algorithms/greedy/visualization.ts");
