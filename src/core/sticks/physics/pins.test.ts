import { expect, it } from "vitest";
import { POSE_STRIDE, type Pose, SEGMENT_COUNT } from "./model.ts";
import { computeInDegrees, findPins } from "./pins.ts";

/** Builds a pose of straight sticks, each given as x1, y1, z1, x2, y2, z2. */
const createPose = (...sticks: number[][]): Pose =>
  Float32Array.from({ length: sticks.length * POSE_STRIDE }, (_, index) => {
    const endpoints = sticks[Math.floor(index / POSE_STRIDE)];
    const fraction = Math.floor((index % POSE_STRIDE) / 3) / SEGMENT_COUNT;
    return endpoints[index % 3] * (1 - fraction) + endpoints[3 + (index % 3)] * fraction;
  });

it("orders a pair by height at the crossing, not by index or midpoint height", () => {
  const pose = createPose([0, 0, 0, 10, 0, 5], [1, -5, 1, 1, 5, 1], [9, -5, 4, 9, 5, 4]);
  expect(findPins(pose)).toEqual([
    { over: 1, under: 0, x: 1, y: 0, gap: 0.5 },
    { over: 0, under: 2, x: 9, y: 0, gap: 0.5 },
  ]);
  expect([...computeInDegrees(pose)]).toEqual([1, 0, 1]);
});

it("counts a crossing at a joint once, and ignores a removed stick", () => {
  expect(findPins(createPose([0, 0, 0, 10, 0, 0], [2, -4, 1, 2, 6, 1], Array(6).fill(Number.NaN)))).toHaveLength(1);
});
