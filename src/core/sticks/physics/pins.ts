import { getRemainingSticks, getStickCount, POSE_STRIDE, type Pose } from "./model.ts";

/** Two sticks whose projections onto the table intersect. */
export interface Pin {
  readonly over: number;
  readonly under: number;
  readonly x: number;
  readonly y: number;
  /** Vertical distance between the two axes; about `STICK_THICKNESS` where the sticks touch. */
  readonly gap: number;
}

const LAST_POINT_OFFSET = POSE_STRIDE - 3;

/** Intersects the xy projections of the segments at offsets `a` and `b` in `pose`. */
function intersectSegments(pose: Pose, a: number, b: number): Pin | undefined {
  const ax = pose[a + 3] - pose[a];
  const ay = pose[a + 4] - pose[a + 1];
  const bx = pose[b + 3] - pose[b];
  const by = pose[b + 4] - pose[b + 1];
  const x = pose[b] - pose[a];
  const y = pose[b + 1] - pose[a + 1];
  const determinant = ax * by - ay * bx;
  const fractionA = (x * by - y * bx) / determinant;
  const fractionB = (x * ay - y * ax) / determinant;
  // Parallel segments give NaN or Infinity, which also fails this test.
  if (!(fractionA >= 0 && fractionA <= 1 && fractionB >= 0 && fractionB <= 1)) return undefined;
  const heightA = pose[a + 2] + fractionA * (pose[a + 5] - pose[a + 2]);
  const heightB = pose[b + 2] + fractionB * (pose[b + 5] - pose[b + 2]);
  const [over, under] = (heightA > heightB ? [a, b] : [b, a]).map((offset) => Math.floor(offset / POSE_STRIDE));
  return {
    over,
    under,
    x: pose[a] + fractionA * ax,
    y: pose[a + 1] + fractionA * ay,
    gap: Math.abs(heightA - heightB),
  };
}

/** The first crossing between the polylines of the sticks at offsets `firstOffset` and `secondOffset` in `pose`. */
function findFirstCrossing(pose: Pose, firstOffset: number, secondOffset: number): Pin | undefined {
  for (let a = 0; a < LAST_POINT_OFFSET; a += 3) {
    for (let b = 0; b < LAST_POINT_OFFSET; b += 3) {
      const pin = intersectSegments(pose, firstOffset + a, secondOffset + b);
      if (pin) return pin;
    }
  }
  return undefined;
}

/** One pin per pair of sticks whose projected axes cross. `pose` may be any frame of a clip. */
export function findPins(pose: Pose): Pin[] {
  const offsets = getRemainingSticks(pose).map((stick) => stick * POSE_STRIDE);
  return offsets.flatMap((firstOffset, index) =>
    offsets.slice(index + 1).flatMap((secondOffset) => findFirstCrossing(pose, firstOffset, secondOffset) ?? []),
  );
}

/** Per stick, the number of sticks that pin it. */
export function computeInDegrees(pose: Pose): Int32Array {
  const inDegrees = new Int32Array(getStickCount(pose));
  for (const { under } of findPins(pose)) inDegrees[under]++;
  return inDegrees;
}
