import { buildScene, getAlgorithmEntry, getComparedScenarios, getRules, type Scene } from "../../core/registry.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { type Run, recordRun } from "../../core/trace/run.ts";
import type { StoreContext } from "../state.ts";
import { freeAfterPresenters } from "./buffer-disposal.ts";

/** Up to this many sticks or cells, a near-linear algorithm finishes before a message could reach the worker. */
const MAX_INLINE_ITEM_COUNT = 100;

export const isSmallScene = (scene: Scene): boolean =>
  (scene.kind === "court" ? scene.court.size : scene.isRemoved.length) <= MAX_INLINE_ITEM_COUNT;

const requiresWorker = (scenario: Scenario): boolean =>
  !getAlgorithmEntry(scenario).isNearLinear || !isSmallScene(buildScene(scenario));

/**
 * Records one run per compared scenario. Slow, simulated runs are recorded at once, and `onPartialRuns` receives their
 * steps so far. Other runs are recorded in turn, which halves the peak memory.
 */
export async function requestRuns(
  { workerClient, getState, setState }: StoreContext,
  scenario: Scenario,
  signal: AbortSignal,
  onPartialRuns: (runs: Run[]) => void,
): Promise<Run[]> {
  const { simulation, step: initialStep } = getState();
  const scenarios = getComparedScenarios(scenario);
  const runs: (Run | undefined)[] = scenarios.map(() => undefined);
  const fractions = scenarios.map(() => 0);

  async function requestRun(compared: Scenario, runIndex: number): Promise<void> {
    function handleProgress(fraction: number): void {
      fractions[runIndex] = fraction;
      setState({ progress: fractions.reduce((sum, value) => sum + value) / scenarios.length });
    }
    function handlePartialRun(run: Run): void {
      runs[runIndex] = run;
      if (!runs.every((other) => other !== undefined)) return;
      // A replay mutates its trace, and the other run's is shown again with the next steps.
      onPartialRuns(runs.map((other) => ({ ...other, trace: structuredClone(other.trace) })));
    }
    signal.throwIfAborted();
    const jobName = simulation && runIndex > 0 ? "recordCompared" : "record";
    runs[runIndex] = await (requiresWorker(compared)
      ? workerClient.run(jobName, { scenario: compared, simulation, initialStep }, handleProgress, handlePartialRun)
      : recordRun(compared));
    fractions[runIndex] = 1;
  }

  if (simulation) await Promise.all(scenarios.map(requestRun));
  else for (const [runIndex, compared] of scenarios.entries()) await requestRun(compared, runIndex);
  return runs as Run[];
}

/** Returns a function that caches the precomputation of a scenario's rules on the page, and tells if one was needed. */
export function createPrecomputer(store: StoreContext): (scenario: Scenario, signal: AbortSignal) => Promise<boolean> {
  let cachedResult: unknown;
  return async (scenario, signal) => {
    const { precomputation } = getRules(scenario);
    if (!precomputation?.isNeeded(buildScene(scenario))) return false;
    const result = await store.workerClient.run("precompute", scenario);
    signal.throwIfAborted();
    precomputation.cacheResult(buildScene(scenario), result);
    freeAfterPresenters(store, [cachedResult]);
    cachedResult = result;
    return true;
  };
}
