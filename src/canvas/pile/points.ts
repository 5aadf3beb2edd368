import type { PileRenderState } from "../../core/sticks/render-state.ts";
import { clamp, type Point, toScreen, type ViewTransform } from "../camera.ts";
import { buildCirclePath, type Context2D, drawText, fillPath, getFont, strokePath } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";

const LINE_HEIGHT_PX = 20;
const GAP_PX = 8;

export type TextBox = Point & { halfWidth: number };

/** Draws `text` in the current font, on a background that hides the sticks. */
export function drawTextBox(ctx: Context2D, text: string, { x, y, halfWidth }: TextBox, colour: string): void {
  const { colors, scale } = getBoardTheme();
  const lineHeight = LINE_HEIGHT_PX * scale;
  ctx.beginPath();
  ctx.roundRect(x - halfWidth - 4, y - lineHeight / 2, 2 * halfWidth + 8, lineHeight, 5);
  fillPath(ctx, `${colors.background}e8`);
  drawText(ctx, text, x, y + 0.5, colour);
}

/** Draws named points. Each text goes to the first corner that is clear of `labels`, other points and other texts. */
export function drawPoints(
  ctx: Context2D,
  transform: ViewTransform,
  points: PileRenderState["points"] = [],
  labels: readonly TextBox[],
): void {
  const { colors, scale } = getBoardTheme();
  const lineHeight = LINE_HEIGHT_PX * scale;
  const positions = points.map(({ x, y }) => toScreen(transform, x, y));
  const obstacles = [...labels, ...positions.map((position) => ({ ...position, halfWidth: 0 }))];
  const getMean = (axis: "x" | "y"): number => positions.reduce((sum, point) => sum + point[axis], 0) / points.length;
  ctx.font = getFont(13.5 * scale, 650);
  points.forEach(({ name, focus }, i) => {
    const { x, y } = positions[i];
    const colour = focus ? colors.gold : colors.foreground;
    buildCirclePath(ctx, positions[i], (focus ? 7 : 4.5) * scale);
    fillPath(ctx, colour);
    strokePath(ctx, colors.background, 1.5);
    if (x < 0 || x > transform.width) return;

    const halfWidth = ctx.measureText(name).width / 2;
    // Corners that face away from the other points come first.
    const [dx, dy] = [x < getMean("x") ? -1 : 1, y < getMean("y") ? -1 : 1];
    const candidates = [dx, -dx].flatMap((direction) =>
      [1, -1, 1.7, -1.7].map((row) => ({
        x: clamp(x + direction * (halfWidth + GAP_PX), halfWidth + 4, transform.width - halfWidth - 4),
        y: y + row * dy * lineHeight,
        halfWidth,
      })),
    );
    const isClear = (box: TextBox): boolean =>
      obstacles.every(
        (other) =>
          Math.abs(other.y - box.y) >= lineHeight - 1 || Math.abs(other.x - box.x) >= other.halfWidth + halfWidth + 6,
      );
    const box = candidates.find(isClear) ?? candidates[0];
    obstacles.push(box);
    drawTextBox(ctx, name, box, colour);
  });
}
