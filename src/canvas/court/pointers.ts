import { fillPath } from "../draw.ts";
import { type CourtRenderContext, getCellScreenCenter, getCellScreenSize } from "./context.ts";
import { buildBoxPath, drawFittedText, getMinFontSize } from "./labels.ts";

const TAG_FILL = "#ffd75e";

/** Draws each pointer as a tag on the top right corner of its cell, clear of the cell's number and value. */
export function drawPointers(context: CourtRenderContext): void {
  const { ctx, renderState, palette } = context;
  const { width, height } = getCellScreenSize(context);
  const fontSize = Math.max(getMinFontSize() + 1, Math.min(0.26 * height, 1.5 * getMinFontSize()));
  for (const { cell, label } of renderState.pointers ?? []) {
    const { x, y } = getCellScreenCenter(context, cell);
    const tagWidth = (0.6 * label.length + 0.7) * fontSize;
    const box = { x: x + (width - tagWidth) / 2 + 2, y: y - height / 2, width: tagWidth, height: fontSize };
    buildBoxPath(ctx, { ...box, height: 1.3 * fontSize }, 0.35 * fontSize);
    fillPath(ctx, TAG_FILL);
    drawFittedText(ctx, label, box, palette.dark);
  }
}
