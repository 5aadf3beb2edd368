import { loadAlgorithm, prepareScene } from "../registry.ts";
import type { Scenario } from "../scenario/schema.ts";
import { Recorder } from "./recorder.ts";
import { Replay } from "./replay.ts";
import type { Trace } from "./trace.ts";

/** The result of running an algorithm on a scenario, as structured-cloneable data. */
export interface Run {
  answer: unknown;
  trace: Trace;
  /** Set if the solver is still running: `trace` has its steps so far, and `answer` is that of those steps. */
  isPartial?: boolean;
}

export interface RunOptions {
  /** A cached result of `Rules.prepareSimulation`. */
  simulation?: unknown;
  /** The step that is shown first. Seeking there here spares the page from replaying a long trace. */
  initialStep?: number;
  onProgress?(fraction: number): void;
  /** Called whenever a partial run is available. `createRun` is valid only during the call, and copies the run. */
  onPartialRun?(createRun: () => Run): void;
}

export async function recordRun(
  scenario: Scenario,
  { simulation, initialStep = Number.POSITIVE_INFINITY, onProgress, onPartialRun }: RunOptions = {},
): Promise<Run> {
  const [algorithm, scene] = await Promise.all([loadAlgorithm(scenario), prepareScene(scenario, simulation)]);
  const recorder = new Recorder(onProgress);
  const answer = algorithm.solve(scene, recorder, (partialAnswer) =>
    onPartialRun?.(() => ({ answer: partialAnswer, trace: recorder.copyTrace(), isPartial: true })),
  );
  const trace = recorder.finish();
  const replay = new Replay(trace);
  replay.seek(initialStep);
  return { answer, trace: { ...trace, initialStep: replay.cursor } };
}
