import { computeGridStep } from "../../core/geometry/distance.ts";
import { clamp, getVisibleBounds, toScreenX, toScreenY, type ViewTransform } from "../camera.ts";
import { type Context2D, drawText, getFont, strokePath } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";
import { buildPolylinePath } from "./strokes.ts";

const CHAR_WIDTH_PX = 7;
/** Room for the tick labels under the x axis. */
const BOTTOM_MARGIN_PX = 24;

const formatTick = (value: number): string => String(value).replace(/^-/, "−");

function listTicks(min: number, max: number, step: number): number[] {
  const first = Math.ceil(min / step);
  const count = Math.floor(max / step) - first + 1;
  return Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(15)));
}

/** Draws labelled x and y axes over a faint grid. An axis that is out of view stays, dashed, at the nearest edge. */
export function drawAxes(ctx: Context2D, transform: ViewTransform): void {
  const { colors, scale: textScale } = getBoardTheme();
  const { width, height, scale } = transform;
  const { minX, maxX, minY, maxY } = getVisibleBounds(transform);
  const getLabelWidth = (ticks: number[]): number =>
    textScale * CHAR_WIDTH_PX * Math.max(1, ...ticks.map((tick) => formatTick(tick).length));
  const step = computeGridStep((24 + getLabelWidth(listTicks(minX, maxX, computeGridStep(40 / scale)))) / scale);
  const [xTicks, yTicks] = [listTicks(minX, maxX, step), listTicks(minY, maxY, step)];
  const [originX, originY] = [toScreenX(transform, 0), toScreenY(transform, 0)];
  const axisX = clamp(originX, getLabelWidth(yTicks) + 12, width - 20);
  const axisY = clamp(originY, 20, height - BOTTOM_MARGIN_PX * textScale);
  const drawLine = (points: number[], opacity: number, isDashed = false): void => {
    buildPolylinePath(ctx, points);
    strokePath(
      ctx,
      colors.foreground +
        Math.round(2.55 * opacity)
          .toString(16)
          .padStart(2, "0"),
      textScale,
      isDashed ? [3, 5] : [],
    );
  };

  drawLine([0, axisY, width, axisY], 45, axisY !== originY);
  drawLine([axisX, 0, axisX, height], 45, axisX !== originX);
  ctx.font = getFont(11.5 * textScale, 500);
  for (const tick of xTicks) {
    const x = toScreenX(transform, tick);
    drawLine([x, 0, x, height], 6);
    drawLine([x, axisY - 4, x, axisY + 4], 55);
    if (Math.abs(x - axisX) > 14) drawText(ctx, formatTick(tick), x, axisY + 14 * textScale, colors.mutedText);
  }
  for (const tick of yTicks) {
    const y = toScreenY(transform, tick);
    drawLine([0, y, width, y], 6);
    drawLine([axisX - 4, y, axisX + 4, y], 55);
    if (Math.abs(y - axisY) > 14)
      drawText(ctx, formatTick(tick), axisX - 8 - getLabelWidth([tick]) / 2, y, colors.mutedText);
  }
  ctx.font = `italic ${getFont(14 * textScale)}`;
  drawText(ctx, "x", width - 10, axisY - 12 * textScale, colors.mutedText);
  drawText(ctx, "y", axisX + 12 * textScale, 10 * textScale, colors.mutedText);
}
