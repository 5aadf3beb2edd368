import type { PileRenderState } from "../../core/sticks/render-state.ts";
import { getDistance, type Point, toScreen, type ViewTransform } from "../camera.ts";
import { type Context2D, drawArrowhead, fillPath, getFont, strokePath } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";
import { drawTextBox, type TextBox } from "./points.ts";
import { buildPolylinePath, getScreenSegment } from "./strokes.ts";

type CrossProduct = NonNullable<PileRenderState["crossProduct"]>;

const POINT_RADIUS_PX = 10;
/** Positions for the area along the diagonal from the origin. The sticks rarely cover the far half. */
const DIAGONAL_FRACTIONS = [0.67, 0.8, 0.95, 1.1];

const getScreenCorners = (transform: ViewTransform, { points }: CrossProduct): Point[] =>
  [0, 2, 4].map((index) => toScreen(transform, points[index], points[index + 1]));

function getSignColour(sign: number): string {
  const { colors } = getBoardTheme();
  return [colors.error, colors.foreground, colors.blue][sign + 1];
}

/** Draws two arrows from one origin and, if `area` is given, their parallelogram in the colour of its sign. */
export function drawCrossProduct(ctx: Context2D, transform: ViewTransform, crossProduct: CrossProduct): void {
  const { area } = crossProduct;
  const [ax, ay, bx, by, cx, cy] = crossProduct.points;
  const { colors, scale } = getBoardTheme();
  const [origin, first, second] = getScreenCorners(transform, crossProduct);
  if (area) {
    const opposite = toScreen(transform, bx + cx - ax, by + cy - ay);
    buildPolylinePath(
      ctx,
      [origin, first, opposite, second, origin].flatMap(({ x, y }) => [x, y]),
    );
    fillPath(ctx, `${getSignColour(area.sign)}48`);
    strokePath(ctx, getSignColour(area.sign), 1.5 * scale, [5, 5]);
  }

  function drawVector(vector: number[], tip: Point, colour: string): void {
    const segment = getScreenSegment(transform, vector, 0);
    const fraction = 1 - (POINT_RADIUS_PX * scale) / getDistance(origin, tip);
    if (!segment || fraction <= 0) return;
    buildPolylinePath(ctx, segment);
    strokePath(ctx, colour, 2.5 * scale);
    const head = { x: origin.x + fraction * (tip.x - origin.x), y: origin.y + fraction * (tip.y - origin.y) };
    drawArrowhead(ctx, origin, head, 17 * scale, colour);
  }
  drawVector([ax, ay, bx, by], first, colors.foreground);
  drawVector([ax, ay, cx, cy], second, colors.gold);
}

/** Draws the area on the parallelogram's diagonal, clear of its three named corners. Returns the boxes that it takes. */
export function drawAreaLabel(ctx: Context2D, transform: ViewTransform, crossProduct: CrossProduct): TextBox[] {
  const { area } = crossProduct;
  if (!area) return [];
  const { scale } = getBoardTheme();
  const corners = getScreenCorners(transform, crossProduct);
  const [origin, first, second] = corners;
  ctx.font = getFont(16 * scale, 700);
  const halfWidth = ctx.measureText(area.label).width / 2;
  // A parallelogram of zero area has no far half.
  const candidates = (area.sign === 0 ? [0.5] : DIAGONAL_FRACTIONS).map((fraction) => ({
    x: origin.x + fraction * (first.x + second.x - 2 * origin.x),
    y: origin.y + fraction * (first.y + second.y - 2 * origin.y),
    halfWidth,
  }));
  const clearance = 18 * scale;
  const isClear = (box: Point): boolean =>
    corners.every(({ x, y }) => Math.abs(x - box.x) > halfWidth + clearance || Math.abs(y - box.y) > clearance);
  const box = candidates.find(isClear) ?? candidates[0];
  drawTextBox(ctx, area.label, box, getSignColour(area.sign));
  return [box];
}
