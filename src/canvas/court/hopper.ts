import { clamp } from "../camera.ts";
import { buildCirclePath, fillPath, strokePath } from "../draw.ts";
import { type CourtRenderContext, getCellScreenCenter, getCellScreenSize } from "./context.ts";
import type { Box } from "./labels.ts";

/** The jump animation's source cell and its progress in [0, 1). */
export interface JumpAnimation {
  from: number;
  progress: number;
}

/** The fraction of the animation that is in the air; the rest is the landing. */
const FLIGHT_FRACTION = 0.75;
/** Polylines (x, y pairs) of the limbs, in body heights from the feet: two legs, then both arms. */
const STANDING_POSE = [
  [0, -0.36, 0.02, -0.18, 0, 0],
  [0, -0.36, 0.16, -0.26, -0.14, -0.16],
  [-0.28, -0.5, 0, -0.62, 0.28, -0.72],
];
const FLYING_POSE = [
  [0, -0.36, 0.24, -0.3, 0.3, -0.08],
  [0, -0.36, -0.12, -0.18, -0.34, -0.14],
  [-0.3, -0.86, 0, -0.62, 0.3, -0.86],
];

/** The bounds of the hopper on `cell`: on the top edge of a lane's cell, or on the left edge of a grid's. */
export function getHopperBox(context: CourtRenderContext, cell: number): Box {
  const { layout, transform } = context;
  const { x, y } = getCellScreenCenter(context, cell);
  const cellSize = getCellScreenSize(context);
  const height = Math.max(
    16,
    layout.isLane
      ? clamp(0.8 * layout.cellWidth, 26, layout.maxArcHeight - 3) * transform.scale
      : 0.62 * cellSize.height,
  );
  const center = layout.isLane
    ? { x: x - 0.27 * cellSize.width, y: y - (cellSize.height + height) / 2 - 1 }
    : { x: x - 0.46 * cellSize.width, y: y + 0.16 * cellSize.height };
  return { ...center, width: 0.6 * height, height };
}

/** Draws a figure that stands on one leg, spreads its limbs in flight and crouches on landing. */
export function drawHopper(context: CourtRenderContext, jumpAnimation?: JumpAnimation): void {
  const { ctx, renderState, palette } = context;
  const [from, to] = [jumpAnimation?.from ?? renderState.hopper, renderState.hopper].map((cell) =>
    getHopperBox(context, cell),
  );
  const progress = jumpAnimation?.progress ?? 1;
  const flightProgress = Math.min(1, progress / FLIGHT_FRACTION);
  const lift = 4 * flightProgress * (1 - flightProgress);
  const crouch = 0.22 * Math.sin(Math.PI * Math.max(0, (progress - FLIGHT_FRACTION) / (1 - FLIGHT_FRACTION)));
  const jumpHeight = clamp(Math.min(from.y, to.y) - to.height / 2, 10, Math.min(70, 20 + Math.abs(to.x - from.x) / 4));

  ctx.save();
  ctx.translate(
    from.x + (to.x - from.x) * flightProgress,
    from.y + (to.y - from.y) * flightProgress + to.height / 2 - lift * jumpHeight,
  );
  ctx.scale(to.height * (1 + crouch), to.height * (1 - crouch));
  ctx.beginPath();
  STANDING_POSE.forEach((limb, limbIndex) => {
    const coordinates = limb.map((value, index) => value + lift * (FLYING_POSE[limbIndex][index] - value));
    ctx.moveTo(coordinates[0], coordinates[1]);
    for (let index = 2; index < coordinates.length; index += 2) ctx.lineTo(coordinates[index], coordinates[index + 1]);
  });
  strokePath(ctx, palette.pavement, 0.18);
  strokePath(ctx, palette.chalk, 0.075);
  ctx.beginPath();
  ctx.moveTo(0, -0.68);
  ctx.lineTo(0.14, -0.35);
  ctx.lineTo(-0.14, -0.35);
  ctx.closePath();
  fillPath(ctx, palette.blue);
  strokePath(ctx, palette.blue, 0.08);
  buildCirclePath(ctx, { x: 0.01, y: -0.84 }, 0.15);
  strokePath(ctx, palette.pavement, 0.06);
  fillPath(ctx, palette.chalk);
  buildCirclePath(ctx, { x: 0.07, y: -0.86 }, 0.028);
  fillPath(ctx, palette.pavement);
  ctx.restore();
}
