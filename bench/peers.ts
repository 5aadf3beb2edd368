import { createRequire } from "node:module";
import Flatbush from "flatbush";
import { orient2d } from "robust-predicates";

// These three ship without usable types.
const require = createRequire(import.meta.url);
const boxIntersect: (boxes: number[][], visit: (a: number, b: number) => void) => void = require("box-intersect");
const sweepline: (geojson: object, ignoreSelf: boolean) => unknown[] = require("sweepline-intersections");
const isect: Record<"brute" | "bush" | "sweep", Isect> = require("isect");

type Point = { x: number; y: number };
type Segment = { from: Point; to: Point; stick: number };
type Isect = (segments: Segment[], options: { onFound(point: Point, segments: Segment[]): void }) => { run(): void };

export interface IntersectionReport {
  count: number;
  /** Two stick indexes per pair, in any order. Absent if the peer reports only points. */
  pairs?: Int32Array;
  /** x and y per pair. */
  points?: Float64Array;
}

export interface Peer {
  name: string;
  /** Converts the input, untimed. The function returned builds any index and finds the pairs and their points. */
  prepare(endpoints: Float64Array): () => IntersectionReport;
  /** The peer is skipped on larger inputs, where it is too slow. */
  maxStickCount?: number;
}

/** Pairs and their points, in typed arrays that grow as needed. */
class IntersectionBuffer implements IntersectionReport {
  count = 0;
  pairs = new Int32Array(4096);
  points = new Float64Array(4096);

  add(a: number, b: number, x: number, y: number): void {
    const offset = 2 * this.count++;
    if (offset === this.pairs.length) this.grow();
    this.pairs[offset] = a;
    this.pairs[offset + 1] = b;
    this.points[offset] = x;
    this.points[offset + 1] = y;
  }

  private grow(): void {
    const { pairs, points } = this;
    this.pairs = new Int32Array(2 * pairs.length);
    this.points = new Float64Array(2 * points.length);
    this.pairs.set(pairs);
    this.points.set(points);
  }
}

const splitEndpoints = (endpoints: Float64Array): number[][] =>
  Array.from({ length: endpoints.length / 4 }, (_, stick) => Array.from(endpoints.subarray(4 * stick, 4 * stick + 4)));

const getBoundingBoxes = (endpoints: Float64Array): number[][] =>
  splitEndpoints(endpoints).map(([x1, y1, x2, y2]) => [
    Math.min(x1, x2),
    Math.min(y1, y2),
    Math.max(x1, x2),
    Math.max(y1, y2),
  ]);

/** Exact on binary doubles. Requires overlapping bounding boxes, so collinear sticks intersect; their point is an endpoint. */
function testPairRobustly(e: Float64Array, a: number, b: number, results: IntersectionBuffer): void {
  const i = 4 * a;
  const j = 4 * b;
  const orientationC = orient2d(e[i], e[i + 1], e[i + 2], e[i + 3], e[j], e[j + 1]);
  const orientationD = orient2d(e[i], e[i + 1], e[i + 2], e[i + 3], e[j + 2], e[j + 3]);
  if (orientationC * orientationD > 0) return;
  const orientationA = orient2d(e[j], e[j + 1], e[j + 2], e[j + 3], e[i], e[i + 1]);
  const orientationB = orient2d(e[j], e[j + 1], e[j + 2], e[j + 3], e[i + 2], e[i + 3]);
  if (orientationA * orientationB > 0) return;
  const fraction = orientationA === orientationB ? 0 : orientationA / (orientationA - orientationB);
  results.add(a, b, e[i] + fraction * (e[i + 2] - e[i]), e[i + 1] + fraction * (e[i + 3] - e[i + 1]));
}

function searchFlatbush(endpoints: Float64Array, boxes: number[][]): IntersectionReport {
  const results = new IntersectionBuffer();
  const index = new Flatbush(boxes.length);
  for (const box of boxes) index.add(box[0], box[1], box[2], box[3]);
  index.finish();
  let a = 0;
  // Testing inside the filter callback keeps flatbush from filling a result array.
  const testCandidate = (b: number): boolean => {
    if (b > a) testPairRobustly(endpoints, a, b, results);
    return false;
  };
  for (; a < boxes.length; a++) index.search(boxes[a][0], boxes[a][1], boxes[a][2], boxes[a][3], testCandidate);
  return results;
}

export const FLATBUSH: Peer = {
  name: "flatbush",
  prepare(endpoints) {
    const boxes = getBoundingBoxes(endpoints);
    return () => searchFlatbush(endpoints, boxes);
  },
};

export const BOX_INTERSECT: Peer = {
  name: "box-intersect",
  prepare(endpoints) {
    const boxes = getBoundingBoxes(endpoints);
    return () => {
      const results = new IntersectionBuffer();
      boxIntersect(boxes, (a, b) => testPairRobustly(endpoints, a, b, results));
      return results;
    };
  },
};

/** Brute force in floating point; parallel sticks are treated as disjoint. */
function testAllPairs(endpoints: Float64Array): IntersectionReport {
  const results = new IntersectionBuffer();
  for (let i = 0; i < endpoints.length; i += 4) {
    const x = endpoints[i];
    const y = endpoints[i + 1];
    const deltaX = endpoints[i + 2] - x;
    const deltaY = endpoints[i + 3] - y;
    for (let j = i + 4; j < endpoints.length; j += 4) {
      const otherDeltaX = endpoints[j + 2] - endpoints[j];
      const otherDeltaY = endpoints[j + 3] - endpoints[j + 1];
      const cross = deltaX * otherDeltaY - deltaY * otherDeltaX;
      if (cross === 0) continue;
      const fraction = ((endpoints[j] - x) * otherDeltaY - (endpoints[j + 1] - y) * otherDeltaX) / cross;
      if (fraction < 0 || fraction > 1) continue;
      const otherFraction = ((endpoints[j] - x) * deltaY - (endpoints[j + 1] - y) * deltaX) / cross;
      if (otherFraction >= 0 && otherFraction <= 1)
        results.add(i / 4, j / 4, x + fraction * deltaX, y + fraction * deltaY);
    }
  }
  return results;
}

function createIsectPeer(method: keyof typeof isect, maxStickCount?: number): Peer {
  return {
    name: `isect ${method}`,
    maxStickCount,
    prepare(endpoints) {
      const segments = splitEndpoints(endpoints).map(([x1, y1, x2, y2], stick) => ({
        from: { x: x1, y: y1 },
        to: { x: x2, y: y2 },
        stick,
      }));
      return () => {
        const results = new IntersectionBuffer();
        const recordIntersection = (point: Point, incidentSegments: Segment[]): void => {
          for (let a = 1; a < incidentSegments.length; a++) {
            for (let b = 0; b < a; b++)
              results.add(incidentSegments[a].stick, incidentSegments[b].stick, point.x, point.y);
          }
        };
        isect[method](segments, { onFound: recordIntersection }).run();
        return results;
      };
    },
  };
}

const SWEEPLINE: Peer = {
  name: "sweepline-intersections",
  maxStickCount: 50_000,
  prepare(endpoints) {
    const coordinates = splitEndpoints(endpoints).map((row) => [row.slice(0, 2), row.slice(2)]);
    return () => ({ count: sweepline({ type: "MultiLineString", coordinates }, false).length });
  },
};

export const ISECT_SWEEP: Peer = createIsectPeer("sweep");

export const PEERS: Peer[] = [
  FLATBUSH,
  BOX_INTERSECT,
  { name: "plain loop", maxStickCount: 10_000, prepare: (endpoints) => () => testAllPairs(endpoints) },
  createIsectPeer("brute", 10_000),
  createIsectPeer("bush"),
  ISECT_SWEEP,
  SWEEPLINE,
];
