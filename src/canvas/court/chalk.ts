import type { Point, Size } from "../camera.ts";
import type { Context2D } from "../draw.ts";

const GRAIN_SIZE_PX = 64;
const SEGMENTS_PER_SIDE = 3;

/** A deterministic value in [−1, 1), so that a cell has the same outline in every frame. */
function computeJitter(seed: number, index: number): number {
  const mixed = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  const hash = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return Math.imul(hash ^ (hash >>> 13), 0x297a2d39) / 2 ** 31;
}

const grainPatterns = new Map<string, CanvasPattern>();

/** A tile of `colour` with random opacity per pixel. */
function getGrainPattern(colour: string): CanvasPattern {
  let pattern = grainPatterns.get(colour);
  if (pattern) return pattern;
  const canvas = Object.assign(document.createElement("canvas"), { width: GRAIN_SIZE_PX, height: GRAIN_SIZE_PX });
  const ctx = canvas.getContext("2d") as Context2D;
  const image = new ImageData(GRAIN_SIZE_PX, GRAIN_SIZE_PX);
  for (let pixel = 0; pixel < GRAIN_SIZE_PX ** 2; pixel++)
    image.data[4 * pixel + 3] = 195 + 150 * computeJitter(0, pixel);
  ctx.putImageData(image, 0, 0);
  ctx.globalCompositeOperation = "source-in";
  ctx.fillStyle = colour;
  ctx.fillRect(0, 0, GRAIN_SIZE_PX, GRAIN_SIZE_PX);
  pattern = ctx.createPattern(canvas, "repeat") as CanvasPattern;
  grainPatterns.set(colour, pattern);
  return pattern;
}

export function strokeChalk(ctx: Context2D, colour: string, width: number): void {
  ctx.strokeStyle = getGrainPattern(colour);
  ctx.lineWidth = width;
  ctx.stroke();
}

/** A rectangle whose vertices are displaced by a function of `seed`, as if drawn by hand. */
export function buildChalkRectangle(ctx: Context2D, center: Point, { width, height }: Size, seed: number): void {
  const amplitude = Math.min(1.6, 0.022 * Math.min(width, height));
  const corners = [-1, -1, 1, -1, 1, 1, -1, 1, -1, -1];
  ctx.beginPath();
  for (let vertex = 0; vertex < 4 * SEGMENTS_PER_SIDE; vertex++) {
    const corner = 2 * Math.floor(vertex / SEGMENTS_PER_SIDE);
    const fraction = (vertex % SEGMENTS_PER_SIDE) / SEGMENTS_PER_SIDE;
    const unitX = corners[corner] + fraction * (corners[corner + 2] - corners[corner]);
    const unitY = corners[corner + 1] + fraction * (corners[corner + 3] - corners[corner + 1]);
    ctx.lineTo(
      center.x + (unitX * width) / 2 + amplitude * computeJitter(seed, 2 * vertex),
      center.y + (unitY * height) / 2 + amplitude * computeJitter(seed, 2 * vertex + 1),
    );
  }
  ctx.closePath();
}

export function buildHatching(ctx: Context2D, { x, y }: Point, { width, height }: Size, seed: number): void {
  const [left, top, spacing] = [x - width / 2, y - height / 2, Math.max(8, Math.min(width, height) / 5)];
  ctx.beginPath();
  for (let index = 1; (index + 0.5) * spacing < width + height; index++) {
    const [start, end] = [0, 1].map((side) => (index + 0.12 * computeJitter(seed, 2 * index + side)) * spacing);
    ctx.moveTo(left + Math.max(0, start - height), top + Math.min(start, height));
    ctx.lineTo(left + Math.min(end, width), top + Math.max(0, end - width));
  }
}
