import type { Point, Size } from "./camera.ts";

export type Context2D = CanvasRenderingContext2D;

export const getFont = (size: number, weight = 600): string =>
  `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;

export function drawText(
  ctx: Context2D,
  text: string,
  x: number,
  y: number,
  colour: string,
  outlineColour?: string,
): void {
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  if (outlineColour) {
    ctx.lineJoin = "round";
    ctx.lineWidth = 4;
    ctx.strokeStyle = outlineColour;
    ctx.strokeText(text, x, y);
  }
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y);
}

export function strokePath(ctx: Context2D, colour: string, width: number, dash: number[] = []): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  if (dash.length > 0) ctx.setLineDash(dash);
  ctx.stroke();
  if (dash.length > 0) ctx.setLineDash([]);
}

export function fillPath(ctx: Context2D, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill();
}

export function buildCirclePath(ctx: Context2D, { x, y }: Point, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

export function drawArrowhead(ctx: Context2D, from: Point, tip: Point, size: number, colour: string): void {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  ctx.beginPath();
  ctx.moveTo(tip.x + 0.3 * size * Math.cos(angle), tip.y + 0.3 * size * Math.sin(angle));
  for (const angleOffset of [-0.55, 0.55])
    ctx.lineTo(tip.x - size * Math.cos(angle + angleOffset), tip.y - size * Math.sin(angle + angleOffset));
  fillPath(ctx, colour);
}

/** Packs "#rrggbb" into an opaque RGBA pixel in native byte order. */
export function packColour(colour: string): number {
  const bytes = [1, 3, 5].map((index) => Number.parseInt(colour.slice(index, index + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

let bitmap: { ctx: Context2D; image: ImageData; pixels: Uint32Array } | undefined;

/** Passes a cleared, shared pixel buffer to `fillPixels` and returns its canvas. Faster than many paths. */
export function renderBitmap({ width, height }: Size, fillPixels: (pixels: Uint32Array) => void): HTMLCanvasElement {
  if (bitmap?.image.width !== width || bitmap.image.height !== height) {
    const canvas = Object.assign(bitmap?.ctx.canvas ?? document.createElement("canvas"), { width, height });
    const image = new ImageData(width, height);
    bitmap = { ctx: canvas.getContext("2d") as Context2D, image, pixels: new Uint32Array(image.data.buffer) };
  }
  fillPixels(bitmap.pixels.fill(0));
  bitmap.ctx.putImageData(bitmap.image, 0, 0);
  return bitmap.ctx.canvas;
}

export const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
