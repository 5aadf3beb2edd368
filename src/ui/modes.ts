import type { ComponentType } from "react";
import type { Mode } from "../core/scenario/shared-fields.ts";
import { ExploreScreen } from "./ExploreScreen.tsx";
import { createLazyComponent } from "./lazy-component.tsx";

/** Each screen renders everything under the header. */
export const SCREENS: Record<Mode, ComponentType> = {
  explore: ExploreScreen,

  puzzles: createLazyComponent(() => import("./puzzles/PuzzleScreen.tsx")),

  code: createLazyComponent(() => import("./code/CodeScreen.tsx")),
};
