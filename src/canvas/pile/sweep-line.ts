import type { PileRenderState } from "../../core/sticks/render-state.ts";
import { clamp, toScreen, toScreenX, type ViewTransform } from "../camera.ts";
import { buildCirclePath, type Context2D, drawArrowhead, fillPath, strokePath } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";
import { buildPolylinePath } from "./strokes.ts";

const TRAIL_WIDTH_PX = 70;

/** Draws the vertical line with a trail on its swept side, a dot at its event, and a ring at each queued point. */
export function drawSweepLine(
  ctx: Context2D,
  transform: ViewTransform,
  { point, queuedPoints }: NonNullable<PileRenderState["sweepLine"]>,
  lineX: number = point[0],
): void {
  const { colors, scale } = getBoardTheme();
  const { width, height } = transform;
  const x = clamp(toScreenX(transform, lineX), -TRAIL_WIDTH_PX, width + TRAIL_WIDTH_PX);
  const trail = ctx.createLinearGradient(x - TRAIL_WIDTH_PX, 0, x, 0);
  trail.addColorStop(0, `${colors.blue}00`);
  trail.addColorStop(1, `${colors.blue}30`);
  ctx.fillStyle = trail;
  ctx.fillRect(x - TRAIL_WIDTH_PX, 0, TRAIL_WIDTH_PX, height);
  buildPolylinePath(ctx, [x, 0, x, height]);
  strokePath(ctx, colors.blue, 2 * scale);
  drawArrowhead(ctx, { x, y: 14 * scale }, { x: x + 9 * scale, y: 14 * scale }, 10 * scale, colors.blue);

  for (const queuedPoint of queuedPoints) {
    buildCirclePath(ctx, toScreen(transform, ...queuedPoint), 7 * scale);
    strokePath(ctx, colors.background, 5 * scale);
    strokePath(ctx, colors.gold, 2.5 * scale);
  }
  buildCirclePath(ctx, toScreen(transform, ...point), 6 * scale);
  fillPath(ctx, colors.blue);
  strokePath(ctx, colors.background, 2);
}
