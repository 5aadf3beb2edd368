import { type Context2D, drawText, fillPath, getFont, strokePath } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";
import type { Capsule, Label, Tag } from "./label-layout.ts";
import { buildPolylinePath } from "./strokes.ts";

function buildCapsulePath(ctx: Context2D, { x, y, halfWidth, halfHeight }: Capsule, inset = 0): void {
  const [width, height] = [2 * (halfWidth - inset), 2 * (halfHeight - inset)];
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
}

function drawTag(ctx: Context2D, tag: Tag, fillColour: string, textColour: string): void {
  buildCapsulePath(ctx, tag);
  fillPath(ctx, fillColour);
  ctx.font = getFont(10.5 * getBoardTheme().scale, 700);
  drawText(ctx, tag.text, tag.x, tag.y + 0.5, textColour);
}

/** A disc in the stick's `colour`: hollow if the stick is pinned, outlined if it is free, and plain if that is unknown. */
export function drawLabel(
  ctx: Context2D,
  label: Label,
  colour: string,
  isFree: boolean | undefined,
  text = String(label.stick),
): void {
  const { scale, colors, isLight } = getBoardTheme();
  const { x, y, anchor, value, badge } = label;
  buildPolylinePath(ctx, [anchor.x, anchor.y, x, y]);
  strokePath(ctx, colour, 1.5 * scale, [scale, 3 * scale]);
  if (value) drawTag(ctx, value, isLight ? "#fdeeb8" : colors.background, isLight ? colors.text : colors.gold);
  if (badge) drawTag(ctx, badge, colors.foreground, colors.background);
  const isPinned = isFree === false;
  buildCapsulePath(ctx, label, 0.75 * scale);
  fillPath(ctx, isPinned ? colors.background : colour);
  strokePath(ctx, isFree ? colors.foreground : colour, (isPinned ? 2 : 1.5) * scale);
  ctx.font = getFont(11.5 * scale, 700);
  drawText(ctx, text, x, y + 0.5, isPinned ? colors.text : "#000");
}
