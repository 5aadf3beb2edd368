import type { Item } from "../core/contracts/panel.ts";
import type { View } from "../core/contracts/view.ts";
import type { Size } from "./camera.ts";

export interface BoardProps<Scene, RenderState> {
  view: View<Scene, RenderState>;
  size: Size;
  /** The run's index: 0, or 1 for the second board in Compare. Only board 0 has an accessibility overlay. */
  runIndex: number;
  /** Render state overrides from the explanation of `hoveredItem`. */
  explanationState?: Partial<RenderState>;
  hoveredItem?: Item;
  /** Whether a court shows the legal jumps. By default it does during manual play with hints. */
  showsLandings?: boolean;
  /** Receives a picked cell, or a stick of a geometric pile, before the tool does. Returns whether it handled it. */
  interceptActivation?(item: number): boolean;
}
