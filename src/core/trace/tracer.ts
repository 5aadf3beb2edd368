export type StepFields = Record<string, number>;

/** Maps each step kind of an algorithm to its fields. */
export type StepSchema = Record<string, StepFields>;

/**
 * Receives a solver's steps and writes. Solvers call it as `trace?.step(…)`, so traced and untraced runs execute
 * the same code.
 */
export interface Tracer<Steps extends StepSchema, Track extends string = never> {
  /** Initializes `track` with a copy of `values`. A `set` past its end extends it with zeros. */
  declareTrack(track: Track, values: ArrayLike<number>): void;
  set(track: Track, index: number, value: number): void;
  /** Ends a step, which includes every `set` since the previous step. All steps of a kind have the same fields. */
  step<Kind extends keyof Steps & string>(kind: Kind, fields: Steps[Kind]): void;
  /** Opens a child of the innermost open tree node. An event belongs to the latest step, and adds no step. */
  enterNode(): void;
  /** Closes the innermost open tree node with its result. The algorithm defines the meaning of `tag`. */
  exitNode(value?: number, tag?: number): void;
  /** Records at most `stepCount` more steps; later ones are merged into one until `liftStepLimit` is called. */
  limitSteps(stepCount: number): void;
  liftStepLimit(): void;
  /** `fraction` is in [0, 1]. */
  reportProgress(fraction: number): void;
}

/** Adds a tree node without children for the latest step. */
export function traceLeaf(trace: Pick<Tracer<StepSchema>, "enterNode" | "exitNode"> | undefined, value?: number): void {
  trace?.enterNode();
  trace?.exitNode(value);
}
