import type { Point } from "../camera.ts";
import { fillPath, strokePath } from "../draw.ts";
import { type CourtRenderContext, getCellScreenCenter, getCellScreenSize } from "./context.ts";
import { buildBoxPath, drawFittedText, getMinFontSize } from "./labels.ts";
import { getElevation } from "./layout.ts";

const COST_COLOUR = "#e9b872";

/** In [0, 1]: the height, or the cost on a logarithmic scale if the court has no heights. */
export const getTerrainIntensity = (
  { layout, court }: Pick<CourtRenderContext, "layout" | "court">,
  cell: number,
): number => layout.getRelativeHeight?.(cell) ?? Math.min(1, Math.log10(1 + (court.terrain?.costs[cell] ?? 0)) / 4);

/** On a lane, the column of the profile under `cell`. On a grid, a level that fills `cell` in proportion to its height. */
export function drawGround(
  { ctx, transform, layout, palette }: CourtRenderContext,
  cell: number,
  { x, y }: Point,
): void {
  if (!layout.getRelativeHeight) return;
  const [width, height] = [layout.cellWidth * transform.scale, layout.cellHeight * transform.scale];
  const [groundWidth, groundHeight] = layout.isLane
    ? [layout.pitchX * transform.scale, getElevation(layout, cell) * transform.scale - 2]
    : [width - 4, layout.getRelativeHeight(cell) * (height - 4)];
  if (groundHeight <= 0) return;
  const top = y + height / 2 + (layout.isLane ? 2 : -2 - groundHeight);
  // Integer edges, so that adjacent translucent columns have no seam.
  const [left, right] = [Math.round(x - groundWidth / 2), Math.round(x + groundWidth / 2)];
  ctx.beginPath();
  ctx.rect(left, top, right - left, groundHeight);
  fillPath(ctx, `${palette.ground}57`);
  if (!layout.isLane) return;
  ctx.beginPath();
  ctx.moveTo(left, top + 1);
  ctx.lineTo(right, top + 1);
  strokePath(ctx, palette.heightText, 1.5);
}

/** Draws the height after a triangle, and an open cell's nonzero cost in a badge. */
export function drawTerrainLabels(context: CourtRenderContext, cell: number, isOpen: boolean): void {
  const { ctx, transform, layout, court, palette } = context;
  if (!court.terrain) return;
  const { emphasizesTerrain } = context.renderState;
  // Emphasized labels are laid out as on a grid, but in the center.
  const isLane = layout.isLane && !emphasizesTerrain;
  const { x, y } = getCellScreenCenter(context, cell);
  const { width, height } = getCellScreenSize(context);
  const [hasCost, hasHeight] = [isOpen && court.terrain.costs[cell] > 0, layout.getRelativeHeight !== undefined];
  // On a grid the two labels share the bottom edge of the cell.
  const [offsetX, maxWidth] = !isLane && hasCost && hasHeight ? [0.23 * width, 0.46 * width] : [0, 0.9 * width];
  const preferredSize = emphasizesTerrain
    ? Math.min(0.36 * height, 0.6 * maxWidth)
    : Math.min(13 * transform.scale, 0.21 * height);
  const fontSize = Math.max(getMinFontSize(), preferredSize);
  const footerY = emphasizesTerrain ? y + 0.03 * height : y + height / 2 - 0.6 * fontSize - 2;
  const getTextWidth = (text: string, padding: number): number =>
    Math.min(maxWidth - padding, 0.66 * fontSize * text.length);

  if (hasHeight) {
    const text = String(court.terrain.heights[cell]);
    const textWidth = getTextWidth(text, 0.7 * fontSize);
    const labelY = isLane ? y + height / 2 + 10 * transform.scale + 1 : footerY;
    const left = x - offsetX - textWidth / 2 - 0.4 * fontSize;
    ctx.beginPath();
    ctx.moveTo(left, labelY + 0.3 * fontSize);
    ctx.lineTo(left + 0.33 * fontSize, labelY - 0.35 * fontSize);
    ctx.lineTo(left + 0.66 * fontSize, labelY + 0.3 * fontSize);
    fillPath(ctx, palette.heightText);
    const box = { x: x - offsetX + 0.4 * fontSize, y: labelY, width: textWidth, height: fontSize };
    drawFittedText(ctx, text, box, palette.heightText, 650);
  }
  if (hasCost) {
    const text = String(court.terrain.costs[cell]);
    const textWidth = getTextWidth(text, 4);
    const badge = { width: Math.max(textWidth + 6, 1.15 * fontSize), height: 1.15 * fontSize };
    const center = isLane
      ? { x: x + (width - badge.width) / 2 - 2, y: y - (height - badge.height) / 2 + 3 }
      : { x: x + offsetX, y: footerY };
    buildBoxPath(ctx, { ...center, ...badge }, badge.height / 2);
    fillPath(ctx, COST_COLOUR);
    drawFittedText(ctx, text, { ...center, width: textWidth, height: fontSize }, palette.dark, 650);
  }
}
