import { ValidationError } from "../../errors.ts";
import type { SticksScenario } from "../scenario.ts";
import { checkValues, getRemovedFlags } from "../scene.ts";
import type { Clip, PhysicsSnapshot, Pose } from "./model.ts";
import { validateToss } from "./validation.ts";

/** The data needed to display one pull. */
export interface PullRecord {
  stick: number;
  poseBefore: Pose;
  poseAfter: Pose;
  /** Per stick, in millimetres. */
  displacements: Float64Array;
  disturbance: number;
  isFault: boolean;
  clip?: Clip;
}

/** The result of simulating the toss and the user's pulls. */
export interface SimulationResult {
  snapshot: PhysicsSnapshot;
  tossedPose: Pose;
  /** Only the latest event (the toss or the last pull) keeps its clip. */
  tossClip?: Clip;
  pulls: PullRecord[];
}

export interface PhysicsScene {
  kind: "physics";
  scenario: SticksScenario;
  isRemoved: Uint8Array;
  /** Undefined until the simulation has run. */
  simulation?: SimulationResult;
}

/** The render properties of the physics board. */
export interface PhysicsRenderState {
  pose?: Pose;
  /** Played once each time it changes; its last frame is `pose`. */
  clip?: Clip;
  /** The stick that the clip pulls. */
  grippedStick?: number;
  isRemoved: ArrayLike<number>;
  isFree?(stick: number): boolean;
  hasValues?: boolean;
  getLabelText?(stick: number): string;
  getBadge?(stick: number): string | undefined;
  focus?: readonly number[];
  bad?: readonly number[];
  /** The pose before the pull, used to outline the initial positions of the `bad` sticks. */
  poseBefore?: Pose;
}

export function buildPhysicsScene(scenario: SticksScenario): PhysicsScene {
  const { sticks, seed, count, woven } = scenario.board;
  const { moves, grips } = scenario.play;
  if (sticks || woven.length > 0 || seed === undefined || count === undefined) {
    throw new ValidationError(
      'A real pile is tossed: "rule" physics needs "seed" and "count", and takes no "sticks" or "woven".',
      '物理棍堆只能随机撒出："rule" 为 physics 时需要 "seed" 和 "count"，且不接受 "sticks" 或 "woven"。',
    );
  }
  validateToss(count, scenario.rules);
  checkValues(scenario.board, count);
  const invalidGrip = grips.find(([moveIndex]) => moveIndex >= moves.length);
  if (invalidGrip) {
    throw new ValidationError(
      `"grips" refers to move index ${invalidGrip[0]}, but "moves" has length ${moves.length}.`,
      `"grips" 引用了下标为 ${invalidGrip[0]} 的一步，但 "moves" 的长度为 ${moves.length}。`,
    );
  }
  return { kind: "physics", scenario, isRemoved: getRemovedFlags(moves, count) };
}
