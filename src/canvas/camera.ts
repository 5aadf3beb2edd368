/** `x`, `y`: the world point at the center of the screen. `scale`: pixels per world unit. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface BoundingBox {
  minX: number;
  maxX: number;
  minY: number;
  maxY: number;
}

/** The world-to-screen transform. `yDirection` is -1 if world y points up, and 1 if it points down. */
export interface ViewTransform extends Camera, Size {
  yDirection: 1 | -1;
}

export const toScreenX = (transform: ViewTransform, x: number): number =>
  transform.width / 2 + (x - transform.x) * transform.scale;
export const toScreenY = (transform: ViewTransform, y: number): number =>
  transform.height / 2 + transform.yDirection * (y - transform.y) * transform.scale;
export const toScreen = (transform: ViewTransform, x: number, y: number): Point => ({
  x: toScreenX(transform, x),
  y: toScreenY(transform, y),
});

export const toWorld = (transform: ViewTransform, { x, y }: Point): Point => ({
  x: transform.x + (x - transform.width / 2) / transform.scale,
  y: transform.y + (transform.yDirection * (y - transform.height / 2)) / transform.scale,
});

/** The visible world bounds, expanded by `margin` pixels. */
export function getVisibleBounds({ x, y, scale, width, height }: ViewTransform, margin = 0): BoundingBox {
  const [halfWidth, halfHeight] = [(width / 2 + margin) / scale, (height / 2 + margin) / scale];
  return { minX: x - halfWidth, maxX: x + halfWidth, minY: y - halfHeight, maxY: y + halfHeight };
}

export function fitBox({ minX, maxX, minY, maxY }: BoundingBox, { width, height }: Size, margin: number): Camera {
  const availableSize = [width, height].map((pixels) => Math.max(40, pixels - 2 * margin));
  const fittedScale = Math.min(availableSize[0] / (maxX - minX), availableSize[1] / (maxY - minY));
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2, scale: Number.isFinite(fittedScale) ? fittedScale : 40 };
}

/** Returns the camera that moves screen point `from` to `to` and multiplies the scale by `factor`. */
export function panAndZoom(transform: ViewTransform, from: Point, to: Point, factor = 1): Camera {
  const anchor = toWorld(transform, from);
  const scale = transform.scale * factor;
  return {
    x: anchor.x - (to.x - transform.width / 2) / scale,
    y: anchor.y - (transform.yDirection * (to.y - transform.height / 2)) / scale,
    scale,
  };
}

export const getDistance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
