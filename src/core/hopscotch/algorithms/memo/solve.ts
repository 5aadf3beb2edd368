import type { Tracer } from "../../../trace/tracer.ts";
import type { Court } from "../../court.ts";
import { solveTopDown, type TopDownAnswer, type TopDownSteps, type TopDownTrack } from "../top-down.ts";

/** Top-down recursion with a table, O(cells × jumps). */
export const solveByMemoization = (
  court: Court,
  start: number,
  trace?: Tracer<TopDownSteps, TopDownTrack>,
): TopDownAnswer => solveTopDown(court, start, true, trace);
