import { LimitError } from "../../../errors.ts";
import { formatNumber } from "../../../text/text.ts";
import type { Tracer } from "../../../trace/tracer.ts";
import type { Court } from "../../court.ts";
import { countRecursionCalls, formatCallCount, toApproximateNumber } from "../call-counts.ts";
import { solveTopDown, type TopDownAnswer, type TopDownSteps, type TopDownTrack } from "../top-down.ts";

export const MAX_CALL_COUNT = 10_000_000;

/** Top-down recursion without a table. Throws a `LimitError` before the first call if it needs over `MAX_CALL_COUNT`. */
export function solveByRecursion(
  court: Court,
  start: number,
  trace?: Tracer<TopDownSteps, TopDownTrack>,
): TopDownAnswer {
  const callCount = countRecursionCalls(court, start)(court.finish);
  if (toApproximateNumber(callCount) <= MAX_CALL_COUNT) return solveTopDown(court, start, false, trace);
  const [count, limit] = [formatCallCount(callCount), formatNumber(MAX_CALL_COUNT)];
  throw new LimitError(
    `Plain recursion would make ${count} calls here, past the limit of ${limit}. Use memo, which computes each cell once.`,
    `朴素递归在这里需要调用 ${count} 次，超过了 ${limit} 次的上限。请改用记忆化搜索（memo），每格只算一次。`,
  );
}
