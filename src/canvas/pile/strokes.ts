import type { Pile } from "../../core/sticks/pile.ts";
import { toScreenX, toScreenY, type ViewTransform } from "../camera.ts";
import { type Context2D, packColour, renderBitmap, strokePath } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";
import { STICK_COLOURS } from "./colours.ts";

/** x1, y1, x2, y2 in pixels. */
export type Segment = [number, number, number, number];

/**
 * Projects `stick` and clips it to the screen plus `margin` pixels (Liang–Barsky) into `out`. Returns false if empty.
 * Canvas coordinates are single precision, so a stick far longer than the screen must be clipped before drawing.
 */
export function projectAndClip(
  transform: ViewTransform,
  endpoints: ArrayLike<number>,
  stick: number,
  margin: number,
  out: Segment,
): boolean {
  const x = toScreenX(transform, endpoints[4 * stick]);
  const y = toScreenY(transform, endpoints[4 * stick + 1]);
  const dx = toScreenX(transform, endpoints[4 * stick + 2]) - x;
  const dy = toScreenY(transform, endpoints[4 * stick + 3]) - y;
  const right = transform.width + margin;
  const bottom = transform.height + margin;
  if ((dx === 0 && (x < -margin || x > right)) || (dy === 0 && (y < -margin || y > bottom))) return false;
  const tEnter = Math.max(0, dx && ((dx > 0 ? -margin : right) - x) / dx, dy && ((dy > 0 ? -margin : bottom) - y) / dy);
  const tExit = Math.min(
    1,
    dx ? ((dx > 0 ? right : -margin) - x) / dx : 1,
    dy ? ((dy > 0 ? bottom : -margin) - y) / dy : 1,
  );
  out[0] = x + tEnter * dx;
  out[1] = y + tEnter * dy;
  out[2] = x + tExit * dx;
  out[3] = y + tExit * dy;
  return tEnter <= tExit;
}

export function getScreenSegment(
  transform: ViewTransform,
  endpoints: ArrayLike<number>,
  stick: number,
  margin = 30,
): Segment | undefined {
  const segment: Segment = [0, 0, 0, 0];
  return projectAndClip(transform, endpoints, stick, margin, segment) ? segment : undefined;
}

/** Builds a path from `points` (x, y, x, y, …), offset by `dx`, `dy`. A single point renders as a dot. */
export function buildPolylinePath(ctx: Context2D, points: readonly number[], dx = 0, dy = 0): void {
  ctx.beginPath();
  ctx.moveTo(points[0] + dx - 0.01, points[1] + dy);
  for (let index = 2; index < points.length; index += 2) ctx.lineTo(points[index] + dx, points[index + 1] + dy);
}

/** Draws a stick with a highlight. Its shadow shows the z-order at crossings. */
export function drawStick(
  ctx: Context2D,
  points: readonly number[],
  colour: string,
  width: number,
  hasShadow: boolean,
): void {
  if (getBoardTheme().isLight && width >= 2.5) {
    // Yellow has too little contrast with white, so an outline replaces the shadow.
    buildPolylinePath(ctx, points);
    strokePath(ctx, "#101614", 1.2 * width + 1);
  } else if (hasShadow && width >= 2.5) {
    buildPolylinePath(ctx, points, 0.1 * width, 0.25 * width);
    strokePath(ctx, "rgb(5 14 11 / 55%)", 1.25 * width + 1);
  }
  buildPolylinePath(ctx, points);
  strokePath(ctx, colour, width);
  if (width < 4) return;
  buildPolylinePath(ctx, points, -0.08 * width, -0.18 * width);
  strokePath(ctx, "rgb(255 255 255 / 30%)", 0.25 * width);
}

export function drawHalo(ctx: Context2D, points: readonly number[], colour: string, width: number): void {
  buildPolylinePath(ctx, points);
  ctx.globalAlpha = 0.28;
  strokePath(ctx, colour, width + 15);
  ctx.globalAlpha = 1;
  strokePath(ctx, colour, width + 5);
}

const STICK_PIXELS = STICK_COLOURS.map(packColour);
/** Overdraw limit: once the sticks cover the screen this many times, lower ones are hidden and are skipped. */
const MAX_OVERDRAW = 4;

/** Rasterizes sticks as 1-pixel lines (DDA). `medianLength` is in world units. */
export function rasterizeSticks(
  ctx: Context2D,
  transform: ViewTransform,
  { endpoints, getColorIndex }: Pick<Pile, "endpoints" | "getColorIndex">,
  sticks: Int32Array,
  medianLength: number,
  isFaded?: (stick: number) => boolean,
): void {
  // An exported (detached) canvas uses its full resolution; the screen uses CSS pixels for speed.
  const pixelRatio = ctx.canvas.isConnected ? 1 : ctx.getTransform().a;
  const [width, height, scale] = [
    Math.round(transform.width * pixelRatio),
    Math.round(transform.height * pixelRatio),
    transform.scale * pixelRatio,
  ];
  const bitmapTransform = { ...transform, width, height, scale };
  const { x: centerX, y: centerY } = bitmapTransform;
  const firstIndex = Math.max(
    0,
    sticks.length - Math.ceil((MAX_OVERDRAW * width * height) / Math.min(height, 1 + medianLength * scale)),
  );
  const fadedPixel = packColour(getBoardTheme().isLight ? "#d5dad7" : "#3c5a50");
  const clipped: Segment = [0, 0, 0, 0];
  const bitmap = renderBitmap({ width, height }, (pixels) => {
    for (let i = firstIndex; i < sticks.length; i++) {
      const stick = sticks[i];
      let x = width / 2 + (endpoints[4 * stick] - centerX) * scale;
      let y = height / 2 - (endpoints[4 * stick + 1] - centerY) * scale;
      let toX = width / 2 + (endpoints[4 * stick + 2] - centerX) * scale;
      let toY = height / 2 - (endpoints[4 * stick + 3] - centerY) * scale;
      if (!(x >= 0 && toX >= 0 && y >= 0 && toY >= 0 && x < width && toX < width && y < height && toY < height)) {
        if (!projectAndClip(bitmapTransform, endpoints, stick, -1, clipped)) continue;
        [x, y, toX, toY] = clipped;
      }
      const colour = isFaded?.(stick) ? fadedPixel : STICK_PIXELS[getColorIndex(stick)];
      // Round the major-axis length up to a multiple of 4: equal loop counts help branch prediction.
      const stepCount = ((Math.max(Math.abs(toX - x), Math.abs(toY - y)) | 0) + 4) & ~3;
      const dx = (toX - x) / stepCount;
      const dy = (toY - y) / stepCount;
      for (let step = 0; step < stepCount; step++, x += dx, y += dy) pixels[(y | 0) * width + (x | 0)] = colour;
    }
  });
  ctx.drawImage(bitmap, 0, 0, transform.width, transform.height);
}
