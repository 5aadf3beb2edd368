import { type Crossings, findCrossings } from "../src/core/geometry/crossings.ts";
import { CROSS } from "../src/core/geometry/intersection.ts";
import {
  computeGeometricMean,
  formatInteger,
  formatMilliseconds,
  formatRatio,
  formatTargetStatus,
  measureBestTimes,
  measureTime,
  printTable,
} from "./measure.ts";
import { BOX_INTERSECT, FLATBUSH, type IntersectionReport, PEERS, type Peer } from "./peers.ts";
import { DEGENERATE_WORKLOADS, SKEWED_WORKLOADS, STANDARD_WORKLOADS, type Workload } from "./workloads.ts";

const TARGET_MEAN_SPEEDUP = 6;
/** A peer whose first run takes at least this long is not run again. */
const RERUN_THRESHOLD_MS = 400;

interface PeerResult {
  /** Table text shown instead of or next to `timeMs`. */
  note?: string;
  timeMs?: number;
  job?: () => IntersectionReport;
}

/** The expected result that a peer's report is checked against. */
interface Reference {
  endpoints: Float64Array;
  crossings: Crossings;
  /** Maps a pair key to its index in `crossings`. */
  indexByPairKey: Map<number, number>;
  /** Keys of the pairs that intersect when coordinates are read as binary doubles instead of decimals. */
  binaryPairKeys: Set<number>;
}

const getPairKey = (a: number, b: number): number => Math.min(a, b) * 2 ** 26 + Math.max(a, b);

const getPairKeys = ({ count, pairs }: IntersectionReport): number[] =>
  pairs ? Array.from({ length: count }, (_, i) => getPairKey(pairs[2 * i], pairs[2 * i + 1])) : [];

function buildReference(endpoints: Float64Array): Reference {
  const crossings = findCrossings(endpoints);
  const indexByPairKey = new Map(Array.from(crossings.a, (a, i) => [getPairKey(a, crossings.b[i]), i]));
  if (indexByPairKey.size !== crossings.count)
    throw new Error(
      `findCrossings returned duplicate pairs: count=${crossings.count}, distinct=${indexByPairKey.size}.`,
    );
  return {
    endpoints,
    crossings,
    indexByPairKey,
    binaryPairKeys: new Set(getPairKeys(BOX_INTERSECT.prepare(endpoints)())),
  };
}

/** Formats "+extra −missing" against `expected`, or "". Duplicates are extra; without `report.pairs`, compares counts. */
function formatPairDifference(report: IntersectionReport, expected: Set<number> | Map<number, number>): string {
  const commonCount = report.pairs
    ? new Set(getPairKeys(report).filter((key) => expected.has(key))).size
    : Math.min(report.count, expected.size);
  const extraCount = report.count - commonCount;
  const missingCount = expected.size - commonCount;
  return [extraCount && `+${formatInteger(extraCount)}`, missingCount && `−${formatInteger(missingCount)}`]
    .filter(Boolean)
    .join(" ");
}

/**
 * Counts points further from the reference than 1e-6 × the longer stick's length. Only proper crossings count,
 * because peers return an arbitrary endpoint for collinear sticks.
 */
function countMismatchedPoints(
  report: IntersectionReport,
  { endpoints, crossings, indexByPairKey }: Reference,
): number {
  const { points } = report;
  const getStickLength = (stick: number): number =>
    Math.hypot(endpoints[4 * stick + 2] - endpoints[4 * stick], endpoints[4 * stick + 3] - endpoints[4 * stick + 1]);
  return getPairKeys(report).filter((key, i) => {
    const index = indexByPairKey.get(key);
    if (!points || index === undefined || crossings.kind[index] !== CROSS) return false;
    const distance = Math.hypot(points[2 * i] - crossings.x[index], points[2 * i + 1] - crossings.y[index]);
    return !(distance <= 1e-6 * Math.max(getStickLength(crossings.a[index]), getStickLength(crossings.b[index])));
  }).length;
}

/** Runs `peer` once. It is correct if its pairs match either the decimal or the binary-double reference. */
function evaluatePeer(peer: Peer, reference: Reference): PeerResult {
  if (reference.endpoints.length / 4 > (peer.maxStickCount ?? Infinity)) return { note: "skipped" };
  const job = peer.prepare(reference.endpoints);
  let report: IntersectionReport = { count: 0 };
  let timeMs: number;
  try {
    timeMs = measureTime(() => {
      report = job();
    });
  } catch {
    return { note: "throws" };
  }
  const pairDifference = formatPairDifference(report, reference.indexByPairKey);
  if (pairDifference && formatPairDifference(report, reference.binaryPairKeys))
    return { note: `wrong (${pairDifference} pairs)` };
  const mismatchCount = countMismatchedPoints(report, reference);
  const note = [
    pairDifference && `(${pairDifference} pairs)`,
    mismatchCount && `(${formatInteger(mismatchCount)} points differ)`,
  ]
    .filter(Boolean)
    .join(" ");
  return { note, timeMs, job: timeMs < RERUN_THRESHOLD_MS ? job : undefined };
}

/** Prints one table, and returns the speedup over the fastest correct peer for each workload. */
export function compareWithPeers(
  title: string,
  workloads: Workload[],
  peers: Peer[],
  search: (endpoints: Float64Array) => Crossings = findCrossings,
): number[] {
  const speedups: number[] = [];
  const rows = workloads.map(({ name, generateEndpoints, targetSpeedup }) => {
    const endpoints = generateEndpoints();
    const reference = buildReference(endpoints);
    const pairCount = reference.crossings.count;
    const peerResults = peers.map((peer) => evaluatePeer(peer, reference));
    const competitors = peerResults.filter((result): result is Required<PeerResult> => result.job !== undefined);
    const [ownTimeMs, ...peerTimesMs] = measureBestTimes(
      [() => search(endpoints), ...competitors.map((competitor) => competitor.job)],
      250,
    );
    competitors.forEach((competitor, i) => {
      competitor.timeMs = Math.min(competitor.timeMs, peerTimesMs[i]);
    });
    const bestPeerTimeMs = Math.min(...peerResults.map((result) => result.timeMs ?? Infinity));
    const speedup = bestPeerTimeMs / ownTimeMs;
    speedups.push(speedup);
    const cells = peerResults.map(({ timeMs, note }) =>
      [timeMs && formatMilliseconds(timeMs), note].filter(Boolean).join(" "),
    );
    const summaryCells = [
      bestPeerTimeMs < Infinity ? formatRatio(speedup) : "no peer agrees",
      bestPeerTimeMs < Infinity ? formatTargetStatus(speedup, targetSpeedup) : "none",
    ];
    return [
      name,
      formatInteger(endpoints.length / 4),
      formatInteger(pairCount),
      formatMilliseconds(ownTimeMs),
      ...cells,
      ...summaryCells,
    ];
  });
  console.log(`### ${title}\n`);
  printTable(["Workload", "Sticks", "Pairs", "Ours", ...peers.map((peer) => peer.name), "Lead", "Target"], rows);
  return speedups;
}

export async function runBenchmark(): Promise<void> {
  console.log("## All crossings with their points\n");
  console.log("Best times in ms. flatbush and box-intersect are followed by robust-predicates, which is exact on the");
  console.log("binary doubles rather than the decimals; either set of pairs passes as right. The lead is over the");
  console.log("fastest peer that is right. A peer is skipped on piles far too large for it. Pairs and crossing points");
  console.log(
    "are compared with ours one by one, untimed; sweepline-intersections names no pairs, so only its count is.\n",
  );

  const meanSpeedup = computeGeometricMean(compareWithPeers("Standard workloads", STANDARD_WORKLOADS, PEERS));
  console.log(
    `Geometric mean of the leads: ${formatRatio(meanSpeedup)}; target ${formatTargetStatus(meanSpeedup, TARGET_MEAN_SPEEDUP)}.\n`,
  );

  compareWithPeers("Degenerate piles", DEGENERATE_WORKLOADS, [FLATBUSH]);
  compareWithPeers(
    "Awkward shapes",
    SKEWED_WORKLOADS,
    PEERS.filter((peer) => !peer.maxStickCount),
  );
}
