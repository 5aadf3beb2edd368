import type { Text } from "../text/text.ts";

/** Defines a random search for a scenario on which a baseline algorithm is worse than an exact one. */
export interface CounterexampleSpec<Scenario, Scene> {
  /** A random scenario of about `size` items, with the baseline algorithm as `algo` and the exact one as `vs`. */
  generateScenario(random: () => number, size: number): Scenario;
  /** Every scenario obtained by removing one element from `scene`. */
  getShrinkCandidates(scene: Scene): Scenario[];
  /** Describes how the baseline answer is worse; undefined if it is not. */
  describeFailure(scene: Scene, baselineAnswer: never, exactAnswer: never): Text | undefined;
  /** Set if no counterexample can exist under the current rules. */
  impossibilityReason?: Text;
  /** Scenario keys under which a counterexample may exist. */
  retry?: { label: Text; keys: Record<string, unknown> };
}
