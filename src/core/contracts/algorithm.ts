import type { Text } from "../text/text.ts";
import type { Replay, TrackWrite } from "../trace/replay.ts";
import type { StepSchema, Tracer } from "../trace/tracer.ts";
import type { OptionHints } from "./option.ts";
import type { Item, Panel } from "./panel.ts";
import type { Explanation, Question, StepView, ViewLayer } from "./view.ts";

/** The state of a run at the replay's cursor. */
export interface StepContext<Scene, Answer, Track extends string = never, Steps extends StepSchema = StepSchema> {
  scene: Scene;
  answer: Answer;
  tracks: Record<Track, Float64Array>;
  replay: Replay<Steps>;
}

/** One line of pseudocode inside a step. */
export interface Substep<RenderState> {
  /** How many of the step's writes have been applied to the tracks. */
  writeCount: number;
  /** Called after those writes are applied. `basePanels` are the panels of `getBaseLayer` in that state. */
  getView(basePanels: Panel[]): StepView<RenderState>;
}

export interface SolvedPosition<Scene, Answer> {
  scene: Scene;
  answer: Answer;
}

/** Evaluates the user's moves with an exact algorithm. */
export interface MoveEvaluator<Scene, Answer> {
  /** Scenario keys that stop the solver once it has chosen a move, to skip work that cannot change it. */
  optionOverrides?: Record<string, unknown>;
  /** The optimal move sequence from the solved position. */
  getBestMoves(answer: Answer): number[];
  /**
   * The loss of the move from `before` to `after` relative to an optimal move; Infinity if the goal became
   * unreachable.
   */
  computeLoss(before: SolvedPosition<Scene, Answer>, after: SolvedPosition<Scene, Answer>): number;
  formatLoss(loss: number): Text;
  /** Compares a finished game with `optimalAnswer`, the answer for the initial position. */
  summarizeGame?(scene: Scene, optimalAnswer: Answer): Text | undefined;
}

/** A solver and its visualization. Only `solve` and `summarizeAnswer` are required. */
export interface Algorithm<
  Scene,
  RenderState,
  Answer,
  Steps extends StepSchema = StepSchema,
  Track extends string = string,
> {
  /**
   * A solver with slow steps can call `onPartialAnswer` after a step, so that the steps so far are shown while it runs.
   * The views of those steps must not depend on later ones.
   */
  solve(scene: Scene, trace?: Tracer<Steps, Track>, onPartialAnswer?: (answer: Answer) => void): Answer;
  /** A one-line summary of `answer`. */
  summarizeAnswer(answer: Answer, scene: Scene): Text;
  /** Consumes `answer` into JSON-serializable data; omit if it already is. A property may be a `LazyList`. */
  serializeAnswer?(answer: Answer, scene: Scene): object;
  getOptionHints?(answer: Answer, scene: Scene): OptionHints;

  description?: Text;
  /** The recurrence or invariant, as a formula. */
  recurrence?: Text;
  /** The time and space complexity. */
  complexity?: Text;
  stepButtonLabel?: Text;
  /** The lines in order, keyed by label. */
  pseudocode?: Record<string, Text>;
  /** Button labels for the step kinds that playback can start from. */
  chapters?: Partial<Record<keyof Steps, Text>>;

  /** The layer shown at every step, below the step's own layer. */
  getBaseLayer?(context: StepContext<Scene, Answer, Track, Steps>): ViewLayer<RenderState>;
  describeStart?(context: StepContext<Scene, Answer, Track, Steps>): StepView<RenderState>;
  steps?: {
    [Kind in keyof Steps]: (
      context: StepContext<Scene, Answer, Track, Steps>,
      fields: Steps[Kind],
    ) => StepView<RenderState>;
  };
  /** Lists what "Step into" shows before a step. Receives the context before the step, its fields and its writes. */
  substeps?: {
    [Kind in keyof Steps]?: (
      context: StepContext<Scene, Answer, Track, Steps>,
      fields: Steps[Kind],
      writes: TrackWrite[],
    ) => Substep<RenderState>[];
  };
  /** Merged into the view of the last step. Defaults to the summary of the answer. */
  describeEnd?(context: StepContext<Scene, Answer, Track, Steps>): StepView<RenderState>;

  explainItem?(context: StepContext<Scene, Answer, Track, Steps>, item: Item): Explanation<RenderState> | undefined;
  /** Each factory receives the context before the step, and the step's fields. */
  questions?: {
    [Kind in keyof Steps]?: (
      context: StepContext<Scene, Answer, Track, Steps>,
      fields: Steps[Kind],
    ) => Question<RenderState> | undefined;
  };
  /** The step kind that records a decision. Algorithms with the same `kind` can be compared decision by decision. */
  decision?: {
    [Kind in keyof Steps & string]: {
      kind: Kind;
      describeDecision(fields: Steps[Kind], context: StepContext<Scene, Answer, Track, Steps>): Text;
      /** The algorithm's moves up to the cursor; a user move is appended to them. */
      getMoves?(context: StepContext<Scene, Answer, Track, Steps>): number[];
    };
  }[keyof Steps & string];
  moveEvaluator?: MoveEvaluator<Scene, Answer>;
}
