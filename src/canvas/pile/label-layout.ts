import { findNearestPoint } from "../../core/geometry/distance.ts";
import { getDistance, type Point, type Size, type ViewTransform } from "../camera.ts";
import { getBoardTheme } from "../theme.ts";
import { getScreenSegment, type Segment } from "./strokes.ts";

/** A horizontal capsule, given by its center. */
export interface Capsule extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** A short text beside a label. */
export type Tag = Capsule & { text: string };

export interface Label extends Capsule {
  stick: number;
  /** The endpoint that the label is attached to. */
  anchor: Point;
  /** The index among the stick's candidate positions. */
  candidateIndex: number;
  cost: number;
  value?: Tag;
  badge?: Tag;
}

export interface LabelInput {
  endpoints: ArrayLike<number>;
  /** From bottom to top. */
  sticks: ArrayLike<number>;
  /** If given, every label has a tag with the value. */
  getValue?(stick: number): number;
  getBadge?(stick: number): string | undefined;
}

/** With more visible sticks than this, no labels are drawn. */
export const MAX_LABELLED_STICKS = 160;
export const LABEL_RADIUS_PX = 10.5;
const TAG_RADIUS_PX = 7;
const CHAR_WIDTH_PX = 6.6;
const TAG_CHAR_WIDTH_PX = 5.6;
/** Keeps label centers 24 px apart, so that the overlay's buttons do not overlap. */
const LABEL_GAP_PX = 3;
const CLEARANCE_PX = 3.5;
/** The cost of covering one crossing or one stick, and of a leader line that meets another stick or label. */
const COSTS = { crossing: 1000, stick: 60, stickUnderTag: 20, leaderConflict: 12 };

/** Label positions around an endpoint by ascending cost: the angle from the stick's axis, and the leader's length. */
const OFFSETS = [0, 9, 18, 30, 44]
  .flatMap((leaderLength) =>
    [0, 0.5, -0.5, 1, -1, 1.6, -1.6].map((angle) => ({
      angle,
      leaderLength,
      cost: leaderLength + 5 * Math.abs(angle),
    })),
  )
  .sort((first, second) => first.cost - second.cost);
/** No label or tag reaches further than this from its anchor. */
const MAX_REACH_PX = 130;

/** What a label should not cover. */
interface Obstacles {
  size: Size;
  segments: Segment[];
  crossings: Point[];
  labels: Label[];
}

function intersectSegments([ax, ay, bx, by]: Segment, [cx, cy, dx, dy]: Segment): Point | undefined {
  const determinant = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const s = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / determinant;
  const t = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / determinant;
  return s >= 0 && s <= 1 && t >= 0 && t <= 1 ? { x: ax + s * (bx - ax), y: ay + s * (by - ay) } : undefined;
}

export const areOverlapping = (a: Capsule, b: Capsule | undefined, gap = 0): boolean =>
  b !== undefined &&
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth + gap &&
  Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight + gap;

/** Infinity if `capsule` leaves the canvas or overlaps a label or a tag. */
function computeCoverCost(capsule: Capsule, obstacles: Obstacles, stickCost: number, labelGap: number): number {
  const { x, y, halfWidth, halfHeight } = capsule;
  const { width, height } = obstacles.size;
  if (x < halfWidth + 1 || x > width - halfWidth - 1 || y < halfHeight + 1 || y > height - halfHeight - 1)
    return Infinity;
  let cost = 0;
  const radius = halfHeight + CLEARANCE_PX * getBoardTheme().scale;
  const halfAxis = halfWidth - halfHeight;
  for (const label of obstacles.labels) {
    if (areOverlapping(capsule, label, labelGap)) return Infinity;
    if (areOverlapping(capsule, label.value, 1) || areOverlapping(capsule, label.badge, 1)) return Infinity;
    if (findNearestPoint([label.x, label.y, label.anchor.x, label.anchor.y], 0, x, y).distance < halfWidth)
      cost += COSTS.leaderConflict;
  }
  for (const point of obstacles.crossings)
    if (Math.max(0, Math.abs(point.x - x) - halfAxis) ** 2 + (point.y - y) ** 2 < radius ** 2) cost += COSTS.crossing;
  const centers = halfAxis > 0 ? [x - halfAxis, x, x + halfAxis] : [x];
  for (const segment of obstacles.segments)
    if (centers.some((center) => findNearestPoint(segment, 0, center, y).distance < radius)) cost += stickCost;
  return cost;
}

/** The cheapest position that touches `label`. */
function findBestTag(label: Capsule, text: string, obstacles: Obstacles): { tag?: Tag; cost: number } {
  const { scale } = getBoardTheme();
  const halfHeight = TAG_RADIUS_PX * scale;
  const halfWidth = (3 + (TAG_CHAR_WIDTH_PX * text.replace(/[m★✓✕]/g, "..").length) / 2) * scale;
  const [dx, dy] = [label.halfWidth + halfWidth - scale, label.halfHeight + halfHeight - scale];
  let best: { tag?: Tag; cost: number } = { cost: Infinity };
  for (const [x, y] of [
    [dx, 0],
    [-dx, 0],
    [0, -dy],
    [0, dy],
  ]) {
    const tag = { x: label.x + x, y: label.y + y, halfWidth, halfHeight, text };
    const cost = computeCoverCost(tag, obstacles, COSTS.stickUnderTag, LABEL_GAP_PX);
    if (cost < best.cost) best = { tag, cost };
    if (cost === 0) break;
  }
  return best;
}

function selectNearbyObstacles({ size, segments, crossings, labels }: Obstacles, { x, y }: Point): Obstacles {
  const reach = MAX_REACH_PX * getBoardTheme().scale;
  const isNearby = (point: Point): boolean => Math.abs(point.x - x) < reach && Math.abs(point.y - y) < reach;
  return {
    size,
    segments: segments.filter((segment) => findNearestPoint(segment, 0, x, y).distance < reach),
    crossings: crossings.filter(isNearby),
    labels,
  };
}

/** The cheapest label of `stick`. `obstacles` excludes the stick's own `segment`. */
function findBestLabel(stick: number, segment: Segment, obstacles: Obstacles, valueText?: string): Label | undefined {
  const obstaclesByEnd = [2, 0].map((offset) => selectNearbyObstacles(obstacles, getEndpoint(segment, offset)));
  let best: Label | undefined;
  for (let index = 0; index < CANDIDATE_COUNT; index++) {
    const maxCost = best?.cost ?? Infinity;
    if (getOffset(index).cost >= maxCost) break;
    const nearby = obstaclesByEnd[index % 2];
    const label = createLabel(stick, segment, index, nearby);
    if (label.cost >= maxCost) continue;
    if (valueText) {
      const { tag, cost } = findBestTag(label, valueText, { ...nearby, segments: [...nearby.segments, segment] });
      label.value = tag;
      label.cost += cost;
    }
    if (label.cost < maxCost) best = label;
  }
  return best;
}

const getEndpoint = (segment: Segment, offset: number): Point => ({ x: segment[offset], y: segment[offset + 1] });

/** The last two candidates lie on the stick itself, for a stick that leaves the canvas at both ends. */
const CANDIDATE_COUNT = 2 * OFFSETS.length + 2;
const getOffset = (candidateIndex: number): (typeof OFFSETS)[number] =>
  OFFSETS[candidateIndex >> 1] ?? { angle: Math.PI, leaderLength: 12, cost: COSTS.stick };

/** Even candidates are attached to the second endpoint of `segment`, odd ones to the first. */
function createLabel(stick: number, segment: Segment, candidateIndex: number, obstacles: Obstacles): Label {
  const { scale } = getBoardTheme();
  const [anchor, tail] = (candidateIndex % 2 === 0 ? [2, 0] : [0, 2]).map((offset) => getEndpoint(segment, offset));
  const { angle, leaderLength, cost: offsetCost } = getOffset(candidateIndex);
  const direction = Math.atan2(anchor.y - tail.y, anchor.x - tail.x) + angle;
  const halfHeight = LABEL_RADIUS_PX * scale;
  const halfWidth = Math.max(halfHeight, ((String(stick).length * CHAR_WIDTH_PX) / 2 + 3.5) * scale);
  const distance = halfHeight + (halfWidth - halfHeight) * Math.abs(Math.cos(direction)) + leaderLength * scale;
  const [x, y] = [anchor.x + distance * Math.cos(direction), anchor.y + distance * Math.sin(direction)];
  const label = { stick, x, y, halfWidth, halfHeight, anchor, candidateIndex, cost: offsetCost };
  // A clipped endpoint lies on the canvas's edge, and is not an end of the stick.
  const { width, height } = obstacles.size;
  const isClipped = Math.min(anchor.x, anchor.y, width - anchor.x, height - anchor.y) < 0.01;
  label.cost +=
    isClipped && angle !== Math.PI ? Infinity : computeCoverCost(label, obstacles, COSTS.stick, LABEL_GAP_PX);
  if (leaderLength === 0 || label.cost === Infinity) return label;
  const leader: Segment = [anchor.x, anchor.y, x, y];
  for (const other of obstacles.segments) if (intersectSegments(leader, other)) label.cost += COSTS.leaderConflict;
  for (const other of obstacles.labels)
    if (findNearestPoint(leader, 0, other.x, other.y).distance < other.halfWidth) label.cost += COSTS.stick;
  return label;
}

/**
 * Greedy label placement. Labels and tags stay inside the canvas and never overlap; a stick with no such position has
 * no label. A stick keeps its position in `initialLabels` unless that now overlaps a label or covers a new crossing.
 */
export function layOutLabels(
  transform: ViewTransform,
  { endpoints, sticks, getValue, getBadge }: LabelInput,
  initialLabels: readonly Label[] = [],
): Label[] {
  if (sticks.length > MAX_LABELLED_STICKS) return [];
  const segmentByStick = new Map<number, Segment>();
  const crossings: Point[] = [];
  for (const stick of Array.from(sticks).reverse()) {
    const segment = getScreenSegment(transform, endpoints, stick, 0);
    if (!segment) continue;
    for (const other of segmentByStick.values()) {
      const crossing = intersectSegments(segment, other);
      if (crossing) crossings.push(crossing);
    }
    segmentByStick.set(stick, segment);
  }
  const segments = [...segmentByStick.values()];
  const labels: Label[] = [];
  const getObstacles = (ownSegment?: Segment): Obstacles => ({
    size: transform,
    segments: segments.filter((segment) => segment !== ownSegment),
    crossings,
    labels,
  });

  const unlabelled = new Map(segmentByStick);
  for (const initial of initialLabels) {
    const segment = segmentByStick.get(initial.stick);
    if (!segment) continue;
    const obstacles = getObstacles(segment);
    const label = createLabel(initial.stick, segment, initial.candidateIndex, obstacles);
    if (initial.value) {
      const { x, y } = initial.value;
      label.value = { ...initial.value, x: x + (label.x - initial.x), y: y + (label.y - initial.y) };
      label.cost += computeCoverCost(label.value, obstacles, COSTS.stickUnderTag, LABEL_GAP_PX);
    }
    if (label.cost >= initial.cost + COSTS.crossing / 2) continue;
    labels.push(label);
    unlabelled.delete(label.stick);
  }

  // A stick whose ends are both enclosed by other sticks has the fewest good positions, so it chooses first.
  const getEndClearance = (segment: Segment): number =>
    Math.max(
      ...[0, 2].map((offset) =>
        crossings.reduce((min, point) => Math.min(min, getDistance(point, getEndpoint(segment, offset))), 1e4),
      ),
    );
  const queue = [...unlabelled].map(([stick, segment]) => ({ stick, segment, clearance: getEndClearance(segment) }));
  for (const { stick, segment } of queue.sort((first, second) => first.clearance - second.clearance)) {
    const label = findBestLabel(stick, segment, getObstacles(segment), getValue && `★${getValue(stick)}`);
    if (label) labels.push(label);
  }

  for (const label of labels) {
    const text = getBadge?.(label.stick);
    if (!text) continue;
    const obstacles = { ...getObstacles(), labels: labels.filter((other) => other !== label) };
    // The label's own value is an obstacle, but the label itself is not.
    if (label.value) obstacles.labels.push({ ...label, ...label.value, halfWidth: 0, halfHeight: 0 });
    label.badge = findBestTag(label, text, obstacles).tag;
    if (label.badge || !label.value) continue;
    // With no room for both, the badge takes the position of the value.
    label.badge = { ...label.value, text };
    label.value = undefined;
  }
  return labels;
}

export const findLabelAt = (labels: readonly Label[], point: Point): Label | undefined =>
  labels.find((label) =>
    [label, label.value].some((capsule) => areOverlapping({ ...point, halfWidth: 0, halfHeight: 0 }, capsule)),
  );
