import Big from "big.js";
import {
  APART,
  classifyIntersection,
  doSegmentsIntersectNaive,
  INTERSECTION_KINDS,
} from "../../../geometry/intersection.ts";
import { computeIntersectionPoint } from "../../../geometry/intersection-point.ts";
import { computeOrientation, formatExactDeterminant } from "../../../geometry/orientation.ts";
import type { Tracer } from "../../../trace/tracer.ts";

export type OrientationSteps = { side: { testIndex: number; sign: number }; verdict: { kind: number } };

export interface OrientationAnswer {
  pair: number[];
  /** Exact decimals: C and D against AB, then A and B against CD. */
  orientations: string[];
  kind: (typeof INTERSECTION_KINDS)[number];
  at: [number, number] | null;
  meetsInFloats: boolean;
}

export type PointTriple = [ax: number, ay: number, bx: number, by: number, cx: number, cy: number];

/** The three points of each orientation test: both endpoints of one stick, then one endpoint of the other. */
export function getPointTriples(endpoints: Float64Array, [a, b]: readonly number[]): PointTriple[] {
  const createTriple = (stick: number, offset: number): PointTriple =>
    [...endpoints.subarray(4 * stick, 4 * stick + 4), endpoints[offset], endpoints[offset + 1]] as PointTriple;
  return [createTriple(a, 4 * b), createTriple(a, 4 * b + 2), createTriple(b, 4 * a), createTriple(b, 4 * a + 2)];
}

/** Classifies the intersection of `pair`, and returns its four exact orientation values. */
export function testPair(endpoints: Float64Array, pair: number[], trace?: Tracer<OrientationSteps>): OrientationAnswer {
  const [a, b] = pair;
  const orientations = getPointTriples(endpoints, pair).map((points, testIndex) => {
    trace?.step("side", { testIndex, sign: computeOrientation(...points) });
    return Big(formatExactDeterminant(...points)).toString();
  });
  const kind = classifyIntersection(endpoints, a, b);
  trace?.step("verdict", { kind });
  const at = kind === APART ? null : computeIntersectionPoint(endpoints, a, b);
  return {
    pair,
    orientations,
    kind: INTERSECTION_KINDS[kind],
    at,
    meetsInFloats: doSegmentsIntersectNaive(endpoints, a, b),
  };
}
