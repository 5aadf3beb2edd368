import { getRemainingSticks, type PhysicsSnapshot, type Pose } from "../../model.ts";
import { computeInDegrees } from "../../pins.ts";

export const sortSticksByInDegree = (pose: Pose, inDegrees: Int32Array): number[] =>
  getRemainingSticks(pose).sort((a, b) => inDegrees[a] - inDegrees[b] || a - b);

/** The stick with the lowest in-degree; ties go to the lowest index. Returns -1 for an empty pile. */
export const selectLeastPinned = (snapshot: PhysicsSnapshot): number =>
  sortSticksByInDegree(snapshot.pose, computeInDegrees(snapshot.pose))[0] ?? -1;
