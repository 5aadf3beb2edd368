import type { CounterexampleSpec } from "../contracts/counterexample.ts";
import { COURT_COUNTEREXAMPLE_SPECS } from "../hopscotch/counterexamples.ts";
import { buildScene, getComparedScenarios, loadAlgorithm, loadRules, type Scene } from "../registry.ts";
import { type Scenario, serializeScenario } from "../scenario/schema.ts";
import { PILE_COUNTEREXAMPLE_SPECS } from "../sticks/counterexamples.ts";
import type { Text } from "../text/text.ts";
import { createSeededRandom } from "../util/random.ts";

const MAX_ATTEMPTS = 3000;
const MAX_ITEM_COUNT = 14;
/** Bounds the search for a smaller counterexample, which is exponential in the number of elements. */
const MAX_SHRINK_CANDIDATES = 3000;

export type CounterexampleResult =
  | { isFound: true; scenario: Scenario; failure: Text; attemptCount: number }
  | ({ isFound: false; attemptCount: number } & Pick<
      CounterexampleSpec<Scenario, Scene>,
      "impossibilityReason" | "retry"
    >);

function getSpec(scenario: Scenario): CounterexampleSpec<Scenario, Scene> {
  const factories = Object.entries(scenario.game === "sticks" ? PILE_COUNTEREXAMPLE_SPECS : COURT_COUNTEREXAMPLE_SPECS);
  const [, createSpec] =
    factories.find(([id]) => id === scenario.solver.algo || id === scenario.solver.vs) ?? factories[0];
  return createSpec(scenario);
}

async function findFailure(spec: CounterexampleSpec<Scenario, Scene>, scenario: Scenario): Promise<Text | undefined> {
  const answers: never[] = [];
  for (const compared of getComparedScenarios(scenario))
    answers.push((await loadAlgorithm(compared)).solve(buildScene(compared)) as never);
  return spec.describeFailure(buildScene(scenario), answers[0], answers[1]);
}

/**
 * Removes elements while the scenario remains a counterexample. The search is breadth-first over removals, because
 * removing several elements can preserve a failure that removing any one of them does not.
 */
async function shrinkScenario(spec: CounterexampleSpec<Scenario, Scene>, scenario: Scenario): Promise<Scenario> {
  const visited = new Map([["", scenario]]);
  // A Map iterator also yields the entries that are added during iteration.
  for (const parent of visited.values()) {
    if (visited.size > MAX_SHRINK_CANDIDATES) break;
    for (const candidate of spec.getShrinkCandidates(buildScene(parent))) {
      const key = JSON.stringify(serializeScenario(candidate));
      if (visited.has(key)) continue;
      if (await findFailure(spec, candidate)) return shrinkScenario(spec, candidate);
      visited.set(key, candidate);
    }
  }
  return scenario;
}

/** Tests random scenarios of increasing size with the rules and options of `template`. */
export async function findCounterexample(
  template: Scenario,
  seed: number,
  onProgress?: (fraction: number) => void,
): Promise<CounterexampleResult> {
  await loadRules(template);
  const spec = getSpec(template);
  const random = createSeededRandom(seed);
  for (let attemptCount = 1; attemptCount <= MAX_ATTEMPTS; attemptCount++) {
    const candidate = spec.generateScenario(random, Math.min(MAX_ITEM_COUNT, 4 + (attemptCount >> 6)));
    if (await findFailure(spec, candidate)) {
      const scenario = await shrinkScenario(spec, candidate);
      return { isFound: true, scenario, failure: (await findFailure(spec, scenario)) as Text, attemptCount };
    }
    onProgress?.(attemptCount / MAX_ATTEMPTS);
  }
  return {
    isFound: false,
    attemptCount: MAX_ATTEMPTS,
    impossibilityReason: spec.impossibilityReason,
    retry: spec.retry,
  };
}
