import { LimitError } from "../../../errors.ts";
import { listStickIndexes } from "../../../geometry/grid/order.ts";
import { type CrossingPairs, IntersectionCollector, type TestStep } from "../../../geometry/intersection-collector.ts";
import { translateToOrigin } from "../../../geometry/translation.ts";
import { formatNumber } from "../../../text/text.ts";
import type { Tracer } from "../../../trace/tracer.ts";

/** This many sticks need 50 million pair tests. */
export const MAX_STICKS = 10_000;

export type AllPairsSteps = TestStep;
export type AllPairsTrack = never;

/** Finds all intersecting pairs by testing every pair in lexicographic order. */
export function testAllPairs(endpoints: Float64Array, trace?: Tracer<AllPairsSteps, AllPairsTrack>): CrossingPairs {
  const stickCount = endpoints.length / 4;
  if (stickCount > MAX_STICKS) {
    throw new LimitError(
      `Testing all pairs takes at most ${formatNumber(MAX_STICKS)} sticks, and this pile has ${formatNumber(stickCount)}. Try the algorithm "grid", which finds the same crossings.`,
      `逐对检测最多处理 ${formatNumber(MAX_STICKS)} 根棍，而这堆有 ${formatNumber(stickCount)} 根。请改用算法“grid”，它找到的交点完全相同。`,
    );
  }

  const sticks = listStickIndexes(endpoints);
  const collector = new IntersectionCollector(translateToOrigin(endpoints), false, trace);
  const pairCount = (stickCount * (stickCount - 1)) / 2;
  for (let a = 0; a < stickCount; a++) {
    const laterSticks = sticks.subarray(a + 1);
    collector.testCandidates(a, laterSticks, laterSticks.length);
    trace?.reportProgress(collector.testCount / Math.max(1, pairCount));
  }
  return collector.buildPairs();
}
