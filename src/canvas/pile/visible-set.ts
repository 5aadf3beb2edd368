import { findCrossings } from "../../core/geometry/crossings.ts";
import { findNearestPoint } from "../../core/geometry/distance.ts";
import { selectEndpoints } from "../../core/geometry/grid/order.ts";
import type { Pile } from "../../core/sticks/pile.ts";
import type { PileRenderState } from "../../core/sticks/render-state.ts";
import { memoizeLast } from "../../core/util/memoize.ts";
import {
  type BoundingBox,
  clamp,
  fitBox,
  getDistance,
  getVisibleBounds,
  type Point,
  type Size,
  toScreen,
  toWorld,
  type ViewTransform,
} from "../camera.ts";
import { getBoardTheme } from "../theme.ts";
import type { CameraBounds } from "../Viewport.tsx";
import { findLabelAt, LABEL_RADIUS_PX, type Label, layOutLabels, MAX_LABELLED_STICKS } from "./label-layout.ts";

export interface Marker extends Point {
  a: number;
  b: number;
  kind: number;
}

/** The result of viewport culling and level-of-detail selection, used for both painting and hit testing. */
export interface VisibleSet {
  transform: ViewTransform;
  pile: Pile;
  /** Visible stick indexes in ascending order, which is bottom to top. */
  sticks: Int32Array;
  /** In pixels; 0 if more than `MAX_STROKED_STICKS` are visible and they are rasterized instead. */
  strokeWidth: number;
  labels: Label[];
  markers: Marker[];
}

const MAX_STROKED_STICKS = 1200;
const MAX_MARKERS = 1500;
const MAX_SAMPLE_SIZE = 400;

function getSortedSample(count: number, getValue: (stick: number) => number): Float64Array {
  const size = Math.min(count, MAX_SAMPLE_SIZE);
  return Float64Array.from({ length: size }, (_, i) => getValue(Math.floor((i * count) / size))).sort();
}

export const estimateMedianLength = memoizeLast((endpoints: Float64Array): number => {
  const lengths = getSortedSample(endpoints.length / 4, (stick) =>
    Math.hypot(endpoints[4 * stick + 2] - endpoints[4 * stick], endpoints[4 * stick + 3] - endpoints[4 * stick + 1]),
  );
  return lengths[lengths.length >> 1] || lengths.at(-1) || 3;
});

function computeBoundingBox(endpoints: Float64Array, isIncluded: (x: number, y: number) => boolean): BoundingBox {
  if (endpoints.length === 0) return { minX: 0, maxX: 10, minY: 0, maxY: 10 };
  const box = { minX: Infinity, maxX: -Infinity, minY: Infinity, maxY: -Infinity };
  for (let offset = 0; offset < endpoints.length; offset += 2) {
    if (!isIncluded(endpoints[offset], endpoints[offset + 1])) continue;
    box.minX = Math.min(box.minX, endpoints[offset]);
    box.maxX = Math.max(box.maxX, endpoints[offset]);
    box.minY = Math.min(box.minY, endpoints[offset + 1]);
    box.maxY = Math.max(box.maxY, endpoints[offset + 1]);
  }
  return box;
}

/** `initialCamera` excludes outlier endpoints, which would make the rest of the pile too small to see. */
export function computePileCameraBounds(endpoints: Float64Array, size: Size, isEditable = true): CameraBounds {
  const count = endpoints.length / 4;
  const [xs, ys] = [0, 1].map((axis) => getSortedSample(count, (stick) => endpoints[4 * stick + axis]));
  const [lowerQuartile, median, upperQuartile] = [0.25, 0.5, 0.75].map((quantile) =>
    Math.floor(quantile * (xs.length - 1)),
  );
  const outlierDistance =
    30 *
    (xs[upperQuartile] - xs[lowerQuartile] + ys[upperQuartile] - ys[lowerQuartile] + estimateMedianLength(endpoints));
  const isInlier = (x: number, y: number): boolean =>
    count < 4 || Math.abs(x - xs[median]) + Math.abs(y - ys[median]) <= outlierDistance;
  // A few sticks get room to be edited; otherwise the margin only fits a label.
  const labelMargin = (2 * LABEL_RADIUS_PX + 4) * getBoardTheme().scale;
  const margin = Math.max(labelMargin, count <= 6 && isEditable ? Math.min(size.width, size.height) / 9 : 0);
  const [fitCamera, initialCamera] = [() => true, isInlier].map((isIncluded) =>
    fitBox(computeBoundingBox(endpoints, isIncluded), size, margin),
  );
  return { yDirection: -1, initialCamera, fitCamera, scaleRange: [fitCamera.scale / 20, initialCamera.scale * 1e9] };
}

/** The crossings in view among the visible `sticks`. */
function getVisibleMarkers(
  pile: Pile,
  sticks: Int32Array,
  { isMarked }: PileRenderState,
  transform: ViewTransform,
): Marker[] {
  if (!isMarked) return [];
  const { count, a, b, kind, x, y } = findCrossings(selectEndpoints(pile.endpoints, sticks));
  const { minX, maxX, minY, maxY } = getVisibleBounds(transform);
  const visibleIndexes: number[] = [];
  for (let i = 0; i < count; i++) {
    if (x[i] < minX || x[i] > maxX || y[i] < minY || y[i] > maxY) continue;
    if (visibleIndexes.push(i) > MAX_MARKERS) return [];
  }
  return visibleIndexes
    .map((i) => ({ ...toScreen(transform, x[i], y[i]), a: sticks[a[i]], b: sticks[b[i]], kind: kind[i] }))
    .filter((marker) => isMarked(marker.a, marker.b));
}

export function computeVisibleSet(pile: Pile, renderState: PileRenderState, transform: ViewTransform): VisibleSet {
  const { endpoints, count } = pile;
  const { isRemoved } = renderState;
  const { minX, maxX, minY, maxY } = getVisibleBounds(transform, 12);
  const buffer = new Int32Array(count);
  let visibleCount = 0;
  let inBoundsCount = 0;
  const sticksInBounds: number[] = [];
  for (let stick = 0, offset = 0; stick < count; stick++, offset += 4) {
    if (
      (endpoints[offset] < minX && endpoints[offset + 2] < minX) ||
      (endpoints[offset] > maxX && endpoints[offset + 2] > maxX)
    )
      continue;
    if (
      (endpoints[offset + 1] < minY && endpoints[offset + 3] < minY) ||
      (endpoints[offset + 1] > maxY && endpoints[offset + 3] > maxY)
    )
      continue;
    if (inBoundsCount++ <= MAX_LABELLED_STICKS) sticksInBounds.push(stick);
    if (!isRemoved[stick]) buffer[visibleCount++] = stick;
  }
  const sticks = buffer.subarray(0, visibleCount);
  if (visibleCount > MAX_STROKED_STICKS) return { transform, pile, sticks, strokeWidth: 0, labels: [], markers: [] };
  // Keep strokes thin: thick ones make nearby disjoint sticks appear to cross.
  const strokeWidth = clamp(
    Math.min(
      0.04 * estimateMedianLength(endpoints) * transform.scale + 0.8,
      (55 * getBoardTheme().scale) / Math.sqrt(inBoundsCount),
    ),
    1.25,
    8 * getBoardTheme().scale,
  );
  const isDetailed = estimateMedianLength(endpoints) * transform.scale > 24;
  /** Positions come from the pile before any pull, so that a pull moves no label. */
  function layOutStableLabels(): Label[] {
    const input = { endpoints, getValue: renderState.hasValues ? pile.getValue : undefined };
    const initialLabels = layOutLabels(transform, { ...input, sticks: sticksInBounds });
    return layOutLabels(transform, { ...input, sticks, getBadge: renderState.getBadge }, initialLabels);
  }
  return {
    transform,
    pile,
    sticks,
    strokeWidth,
    labels: isDetailed ? layOutStableLabels() : [],
    markers: isDetailed ? getVisibleMarkers(pile, sticks, renderState, transform) : [],
  };
}

interface HitTestScene extends Omit<VisibleSet, "pile" | "markers"> {
  pile: Pick<Pile, "endpoints" | "isAbove">;
}

/** Hit test by distance to the segment. If several strokes cover `position`, returns the topmost. */
export function findStickAt(
  { transform, pile, sticks, strokeWidth, labels }: HitTestScene,
  position: Point,
  isTouch: boolean,
): number | undefined {
  const label = findLabelAt(labels, position);
  if (label) return label.stick;
  const { x, y } = toWorld(transform, position);
  let nearestStick: number | undefined;
  let minDistance = strokeWidth / 2 + (isTouch ? 16 : 7);
  for (const stick of sticks) {
    const pixelDistance = Math.max(
      strokeWidth / 2,
      findNearestPoint(pile.endpoints, stick, x, y).distance * transform.scale,
    );
    if (
      pixelDistance < minDistance ||
      (pixelDistance === minDistance && nearestStick !== undefined && pile.isAbove(stick, nearestStick))
    )
      [nearestStick, minDistance] = [stick, pixelDistance];
  }
  return nearestStick;
}

export function findMarkerAt({ markers }: VisibleSet, position: Point, radius: number): Marker | undefined {
  const candidates = markers.filter((marker) => getDistance(marker, position) <= radius);
  return candidates.sort((first, second) => getDistance(first, position) - getDistance(second, position))[0];
}
