import { expect, it } from "vitest";
import { NO_CELL } from "../../court.ts";
import { BucketQueue } from "./bucket-queue.ts";

it("holds each cell once, in order of energy and then of its last enqueue, across the ring buffer", () => {
  const queue = new BucketQueue(5, 3);
  for (const [cell, energy] of [
    [0, 3],
    [1, 3],
    [2, 2],
    [0, 2],
    [3, 3],
  ])
    queue.enqueueCell(cell, energy);
  expect(queue.dequeueCell()).toBe(2);
  queue.enqueueCell(4, 5);
  expect(Array.from({ length: 5 }, () => queue.dequeueCell())).toEqual([0, 1, 3, 4, NO_CELL]);
});
