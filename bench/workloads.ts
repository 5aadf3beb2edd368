import { tossSticks } from "../src/core/sticks/toss.ts";
import { createSeededRandom } from "../src/core/util/random.ts";

export interface Workload {
  name: string;
  /** x1, y1, x2, y2 per stick. */
  generateEndpoints(): Float64Array;
  /** The minimum speedup to reach over the fastest correct peer. */
  targetSpeedup: number;
}

type Stick = [number, number, number, number];

function generatePile(
  seed: number,
  count: number,
  createStick: (random: () => number, i: number) => Stick,
): Float64Array {
  const random = createSeededRandom(seed);
  return Float64Array.from(Array.from({ length: count }, (_, i) => createStick(random, i)).flat());
}

const createStickFromPolar = (x: number, y: number, angle: number, length: number): Stick => [
  x,
  y,
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
];

export const generateSparsePile = (count: number): Float64Array => tossSticks(3, count, 2.5 * Math.sqrt(count));

/** `count` sticks that all meet the sweep line at once, with O(`count`) crossings. */
const generateNearHorizontalSticks = (count: number): Float64Array =>
  generatePile(13, count, (random, i) => [random(), i, 999 + random(), i + 3 * random()]);

const generateClusters = (): Float64Array =>
  generatePile(4, 20_000, (random, i) => {
    const [x, y] = [
      [0, 0],
      [9000, 500],
      [4000, 5000],
      [700, 8000],
      [9500, 9900],
    ][i % 5];
    return createStickFromPolar(x + 40 * random(), y + 40 * random(), Math.PI * random(), 2 + 3 * random());
  });

const generateDiagonals = (): Float64Array =>
  generatePile(5, 5_000, (random) => {
    const x = 1000 * random();
    return [x, 0, x + 1000 + random(), 1000];
  });

const generateMixedLengths = (): Float64Array =>
  generatePile(6, 50_000, (random, i) => {
    if (i % 100 !== 0)
      return createStickFromPolar(1000 * random(), 1000 * random(), Math.PI * random(), 0.5 + random());
    return i % 200 === 0 ? [0, 1000 * random(), 1000, 1000 * random()] : [1000 * random(), 0, 1000 * random(), 1000];
  });

const generateLattice = (): Float64Array =>
  generatePile(7, 1_000, (_, i) => (i < 500 ? [0, i + 1, 501, i + 1] : [i - 499, 0, i - 499, 501]));

/** The workloads whose speedups make up the geometric mean. */
export const STANDARD_WORKLOADS: Workload[] = [
  { name: "Toss, table 10", generateEndpoints: () => tossSticks(1, 1_000, 10), targetSpeedup: 2 },
  { name: "Toss, table 10", generateEndpoints: () => tossSticks(2, 3_000, 10), targetSpeedup: 2 },
  { name: "Sparse toss", generateEndpoints: () => generateSparsePile(10_000), targetSpeedup: 2 },
  { name: "Sparse toss", generateEndpoints: () => generateSparsePile(100_000), targetSpeedup: 2 },
  { name: "Five heaps far apart", generateEndpoints: generateClusters, targetSpeedup: 2 },
  { name: "Nearly parallel diagonals", generateEndpoints: generateDiagonals, targetSpeedup: 2 },
  { name: "Tiny sticks, 1% long", generateEndpoints: generateMixedLengths, targetSpeedup: 2 },
  { name: "Lattice", generateEndpoints: generateLattice, targetSpeedup: 1 },
];

/** Short sticks between the points of a 100 × 100 lattice with spacing 1 / `pointsPerUnit`. */
const generateLatticePointSticks = (pointsPerUnit: number): Float64Array =>
  generatePile(8, 10_000, (random) => {
    const sampleInteger = (bound: number): number => Math.floor(bound * random());
    const [x, y] = [sampleInteger(100), sampleInteger(100)];
    return [x, y, x + sampleInteger(9) - 4, y + sampleInteger(9) - 4];
  }).map((value) => value / pointsPerUnit);

/** Polylines: each stick starts at the previous one's endpoint. Coordinates use full double precision. */
function generateChains(): Float64Array {
  let previous: Stick = [0, 0, 0, 0];
  return generatePile(9, 20_000, (random, i) => {
    const [x, y] = i % 50 === 0 ? [500 * random(), 500 * random()] : previous.slice(2);
    previous = createStickFromPolar(x, y, 2 * Math.PI * random(), 2 + 3 * random());
    return previous;
  });
}

/** Overlapping segments on 50 lines of slope 3. */
const generateCollinearRuns = (pointsPerUnit: number): Float64Array =>
  generatePile(10, 10_000, (random, i) => {
    const from = Math.floor(400 * random());
    const to = from + 1 + Math.floor(12 * random());
    const x = 20 * (i % 50);
    return [x + from, 3 * from, x + to, 3 * to];
  }).map((value) => value / pointsPerUnit);

export const DEGENERATE_WORKLOADS: Workload[] = [
  { name: "Integer ends", generateEndpoints: () => generateLatticePointSticks(1), targetSpeedup: 1 },
  { name: "One-decimal ends", generateEndpoints: () => generateLatticePointSticks(10), targetSpeedup: 1 },
  { name: "Shared ends", generateEndpoints: generateChains, targetSpeedup: 1 },
  { name: "Collinear runs, integer", generateEndpoints: () => generateCollinearRuns(1), targetSpeedup: 1 },
  { name: "Collinear runs, one decimal", generateEndpoints: () => generateCollinearRuns(10), targetSpeedup: 1 },
];

/** Six tight bundles of long parallel sticks, each at its own angle. */
export const generateBundles = (count: number): Float64Array =>
  generatePile(11, count, (random, i) => {
    const angle = 0.2 + 0.5 * (i % 6);
    const lateralOffset = 20 * random();
    return createStickFromPolar(
      250 * (i % 3) - lateralOffset * Math.sin(angle),
      150 * (i % 2) + lateralOffset * Math.cos(angle),
      angle,
      100,
    );
  });

/** Radial sticks from radius 10 to 100, each at its own angle; none intersect. */
export const generateSpokes = (count: number): Float64Array =>
  generatePile(12, count, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return createStickFromPolar(10 * Math.cos(angle), 10 * Math.sin(angle), angle, 90);
  });

export function generatePileWithOutlier(count: number, outlier: Stick): Float64Array {
  const endpoints = generateSparsePile(count);
  endpoints.set(outlier);
  return endpoints;
}

/** Worst cases for a single-level uniform grid. */
export const SKEWED_WORKLOADS: Workload[] = [
  { name: "Six parallel bundles", generateEndpoints: () => generateBundles(6_000), targetSpeedup: 1 },
  { name: "Spokes", generateEndpoints: () => generateSpokes(5_000), targetSpeedup: 1 },
  {
    name: "One stick 10¹² away",
    generateEndpoints: () => generatePileWithOutlier(10_000, [1e12, 1e12, 1e12 + 3, 1e12 + 1]),
    targetSpeedup: 1,
  },
  {
    name: "One stick 10¹² long",
    generateEndpoints: () => generatePileWithOutlier(10_000, [0, 0, 1e12, 9e11]),
    targetSpeedup: 1,
  },
];

/** Piles to time at `count` sticks and at ten times as many. */
export const SCALING_WORKLOADS: { name: string; count: number; generateEndpoints(count: number): Float64Array }[] = [
  { name: "Sparse toss", count: 1_000, generateEndpoints: generateSparsePile },
  { name: "Sparse toss", count: 10_000, generateEndpoints: generateSparsePile },
  { name: "Toss, table 10", count: 500, generateEndpoints: (count) => tossSticks(1, count, 10) },
  { name: "All on the line at once", count: 1_000, generateEndpoints: generateNearHorizontalSticks },
  { name: "All on the line at once", count: 10_000, generateEndpoints: generateNearHorizontalSticks },
];
