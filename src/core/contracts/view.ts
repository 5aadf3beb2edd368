import type { Text } from "../text/text.ts";
import type { Counter, Panel } from "./panel.ts";

/** A partial view. `RenderState` is the input of a game's renderer, which is independent of the algorithms. */
export interface ViewLayer<RenderState> {
  renderState?: Partial<RenderState>;
  panels?: Panel[];
  counters?: Counter[];
}

export interface StepView<RenderState> extends ViewLayer<RenderState> {
  narration: Text;
  /** One of the values of `Algorithm.pseudocode`, compared by identity. */
  line?: Text;
}

/** Everything on screen for one board at one step. */
export interface View<Scene, RenderState> extends StepView<RenderState> {
  scene: Scene;
  renderState: RenderState;
  panels: Panel[];
  counters: Counter[];
  /** The score of the position that is shown. An entry may also be one of `counters`. */
  scoreboard: Counter[];
}

/** Explains the state of an item; `step` is the step that determined it. */
export interface Explanation<RenderState> {
  narration: Text;
  step?: number;
  renderState?: Partial<RenderState>;
  panel?: Panel;
}

/** Asked before a step. It is answered on the board, unless `choices` or `isNumeric` is set. */
export interface Question<RenderState> extends ViewLayer<RenderState> {
  prompt: Text;
  choices?: Text[];
  isNumeric?: boolean;
  evaluateGuess(guess: number): { isCorrect: boolean; explanation: Text };
}
