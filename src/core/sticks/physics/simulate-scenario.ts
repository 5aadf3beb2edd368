import type { SticksScenario } from "../scenario.ts";
import { DEFAULT_GRIP, type Grip, type PhysicsSnapshot, type PullResult, type SettleResult } from "./model.ts";
import { pullStick } from "./pull.ts";
import type { PullRecord, SimulationResult } from "./scene.ts";
import { tossPile } from "./toss.ts";

export const createPullRecord = (
  stick: number,
  snapshotBefore: PhysicsSnapshot,
  { snapshot, displacements, disturbance, isFault, clip }: PullResult,
): PullRecord => ({
  stick,
  poseBefore: snapshotBefore.pose,
  poseAfter: snapshot.pose,
  displacements,
  disturbance,
  isFault,
  clip,
});

function getGrip({ play: { grips } }: SticksScenario, moveIndex: number): Grip {
  const grip = grips.find(([index]) => index === moveIndex);
  return grip ? { at: grip[1] / 100, dx: grip[2], dy: grip[3] } : DEFAULT_GRIP;
}

/** Caches the latest toss and its pulls, so that a new move or an undo simulates only the uncached events. */
const resultCache: { key: string; result: SettleResult }[] = [];

function getCachedResult<Result extends SettleResult>(index: number, key: string, simulate: () => Result): Result {
  if (resultCache[index]?.key !== key) resultCache.splice(index, resultCache.length, { key, result: simulate() });
  return resultCache[index].result as Result;
}

export function simulateScenario(scenario: SticksScenario): SimulationResult {
  const { seed = 0, count = 0 } = scenario.board;
  const { friction, stiffness } = scenario.rules;
  const { moves } = scenario.play;
  const toss = getCachedResult(0, String([seed, count, friction, stiffness]), () =>
    tossPile(seed, count, { friction, stiffness }, true),
  );
  let { snapshot } = toss;
  const pulls = moves.map((stick, moveIndex) => {
    const [snapshotBefore, grip] = [snapshot, getGrip(scenario, moveIndex)];
    const pull = getCachedResult(moveIndex + 1, JSON.stringify([stick, grip]), () =>
      pullStick(snapshotBefore, stick, grip, true),
    );
    snapshot = pull.snapshot;
    return {
      ...createPullRecord(stick, snapshotBefore, pull),
      clip: moveIndex === moves.length - 1 ? pull.clip : undefined,
    };
  });
  return { snapshot, pulls, tossedPose: toss.snapshot.pose, tossClip: moves.length === 0 ? toss.clip : undefined };
}
