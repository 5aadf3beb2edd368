import {
  getRemainingSticks,
  getStickCount,
  isStickRemoved,
  POINTS_PER_STICK,
  POSE_STRIDE,
  type Pose,
  STICK_THICKNESS,
} from "../../core/sticks/physics/model.ts";
import { findPins, type Pin } from "../../core/sticks/physics/pins.ts";
import type { PhysicsRenderState } from "../../core/sticks/physics/scene.ts";
import { type Point, toScreen, type ViewTransform } from "../camera.ts";
import { buildCirclePath, type Context2D, drawArrowhead, fillPath, strokePath } from "../draw.ts";
import { getStickColour } from "../pile/colours.ts";
import { buildPolylinePath, drawHalo, drawStick } from "../pile/strokes.ts";
import { getBoardTheme } from "../theme.ts";

/** Shadow offset per centimetre of height, for a light at the top left. */
const SHADOW_OFFSET = { x: 0.55, y: -0.7 };

/** The screen polyline of the stick's axis, or of its shadow when `shadowFactor` is 1. */
function projectStickAxis(transform: ViewTransform, pose: Pose, stick: number, shadowFactor = 0): number[] {
  return Array.from({ length: POINTS_PER_STICK }, (_, pointIndex) => {
    const [x, y, z] = pose.subarray(stick * POSE_STRIDE + 3 * pointIndex);
    const screenPoint = toScreen(
      transform,
      x + shadowFactor * SHADOW_OFFSET.x * z,
      y + shadowFactor * SHADOW_OFFSET.y * z,
    );
    return [screenPoint.x, screenPoint.y];
  }).flat();
}

const getStickHeight = (pose: Pose, stick: number): number =>
  (pose[stick * POSE_STRIDE + 2] + pose[(stick + 1) * POSE_STRIDE - 1]) / 2;

/**
 * Bottom-to-top order, by a topological sort that tolerates cycles: removes the lowest in-degree, highest stick first.
 */
function computeDrawOrder(pose: Pose, pins: Pin[]): number[] {
  const inDegrees = new Int32Array(getStickCount(pose));
  for (const { under } of pins) inDegrees[under]++;
  const remaining = getRemainingSticks(pose).sort((a, b) => getStickHeight(pose, b) - getStickHeight(pose, a));
  const order: number[] = [];
  while (remaining.length > 0) {
    const top = remaining.reduce((best, stick) => (inDegrees[stick] < inDegrees[best] ? stick : best));
    order.unshift(...remaining.splice(remaining.indexOf(top), 1));
    for (const { over, under } of pins) if (over === top) inDegrees[under]--;
  }
  return order;
}

/** Returns a predicate for whether stick `a` is painted over stick `b`. */
export function createAboveTest(pose: Pose): (a: number, b: number) => boolean {
  const pins = findPins(pose);
  const order = computeDrawOrder(pose, pins);
  const hasPin = (a: number, b: number): boolean => pins.some(({ over, under }) => over === a && under === b);
  return (a, b) => hasPin(a, b) || (!hasPin(b, a) && order.indexOf(a) > order.indexOf(b));
}

/** x1, y1, x2, y2 per stick, projected onto the table. */
export const getEndpoints = (pose: Pose): Float64Array =>
  Float64Array.from(
    { length: 4 * getStickCount(pose) },
    (_, index) => pose[(index >> 2) * POSE_STRIDE + (index & 2 ? POSE_STRIDE - 3 : 0) + (index & 1)],
  );

/** [minX, minY, maxX, maxY], rounded outwards to integer centimetres. */
export function computeBounds(poses: Pose[]): number[] {
  const [xs, ys] = [0, 1].map((axis) =>
    poses.flatMap((pose) => [...pose.filter((value, index) => index % 3 === axis && !Number.isNaN(value))]),
  );
  return [
    Math.floor(Math.min(...xs)),
    Math.floor(Math.min(...ys)),
    Math.ceil(Math.max(...xs)),
    Math.ceil(Math.max(...ys)),
  ];
}

export const getStrokeWidth = (transform: ViewTransform): number =>
  Math.max(3.5, 1.25 * STICK_THICKNESS * transform.scale);

export function paintPile(
  ctx: Context2D,
  transform: ViewTransform,
  pose: Pose,
  { focus = [], bad = [], poseBefore }: Partial<PhysicsRenderState>,
  hoveredStick?: number,
): void {
  const { colors, isLight } = getBoardTheme();
  const pins = findPins(pose);
  const sticks = computeDrawOrder(pose, pins);
  const axes = new Map(sticks.map((stick) => [stick, projectStickAxis(transform, pose, stick)]));
  // Perspective: the width increases with height.
  const getStickWidth = (stick: number): number =>
    getStrokeWidth(transform) * (1 + Math.max(0, getStickHeight(pose, stick)) / 25);
  const paintStick = (stick: number): void =>
    drawStick(ctx, axes.get(stick) ?? [], getStickColour(stick), getStickWidth(stick), true);
  ctx.lineCap = ctx.lineJoin = "round";

  for (const stick of sticks) {
    buildPolylinePath(ctx, projectStickAxis(transform, pose, stick, 1));
    strokePath(ctx, `rgb(4 12 9 / ${isLight ? 12 : 34}%)`, 1.2 * getStickWidth(stick));
  }
  for (const stick of bad) {
    if (!poseBefore || isStickRemoved(poseBefore, stick)) continue;
    buildPolylinePath(ctx, projectStickAxis(transform, poseBefore, stick));
    strokePath(ctx, getStickColour(stick), 1.5, [2, 6]);
  }
  for (const [stick, axis] of axes) {
    const haloColour = bad.includes(stick)
      ? colors.error
      : focus.includes(stick)
        ? colors.foreground
        : stick === hoveredStick && colors.mutedText;
    if (haloColour) drawHalo(ctx, axis, haloColour, getStickWidth(stick) - 2);
  }
  sticks.forEach(paintStick);

  // No draw order is correct for a cycle of pins, so each out-of-order crossing is redrawn in a clip region.
  for (const { over, under, x, y } of pins) {
    if (sticks.indexOf(over) > sticks.indexOf(under)) continue;
    ctx.save();
    buildCirclePath(ctx, toScreen(transform, x, y), 2 * getStickWidth(over));
    ctx.clip();
    paintStick(over);
    ctx.restore();
  }
}

/** Draws the direction of the slide that releasing the drag will make. */
export function paintSlideArrow(ctx: Context2D, from: Point, to: Point): void {
  const { colors } = getBoardTheme();
  buildPolylinePath(ctx, [from.x, from.y, to.x, to.y]);
  strokePath(ctx, colors.foreground, 2.5, [6, 6]);
  drawArrowhead(ctx, from, to, 12, colors.foreground);
  buildCirclePath(ctx, from, 6);
  fillPath(ctx, colors.foreground);
}
