import { rotateStick } from "../../core/sticks/edits.ts";

let lastRotation: { original: number[]; degrees: number; result: number[] } | undefined;

/**
 * Like `rotateStick`, but consecutive calls on their own result rotate the original endpoints by the total angle.
 * Rounding errors therefore do not accumulate, and a total of 0 degrees restores the endpoints exactly.
 */
export function rotateWithoutDrift(endpoints: number[], degrees: number): number[] {
  const previous = String(lastRotation?.result) === String(endpoints) ? lastRotation : undefined;
  const original = previous?.original ?? endpoints;
  const totalDegrees = ((previous?.degrees ?? 0) + degrees) % 360;
  const result = totalDegrees === 0 ? original : rotateStick(original, totalDegrees);
  lastRotation = { original, degrees: totalDegrees, result };
  return result;
}
