import type { StepContext } from "../../../contracts/algorithm.ts";
import type { CourtScene } from "../../scene.ts";
import type { JumpSteps } from "../path.ts";
import type { SimulationSteps } from "./simulate.ts";
import type { Policy, PolicySteps, PolicyTrack } from "./solve.ts";

export interface WindAnswer {
  expectedEnergy: number | null;
  /** The policy's path when every drift is 0. */
  path: number[];
  policy: Policy;
  /** The optimal policy without wind. Computed only in a traced run. */
  noWindPolicy?: Policy;
}

export type WindSteps = PolicySteps & JumpSteps & SimulationSteps;
export type WindTrack = PolicyTrack | "histogram";
export type WindContext = StepContext<CourtScene, WindAnswer, WindTrack, WindSteps>;
