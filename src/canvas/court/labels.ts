import type { Point, Size } from "../camera.ts";
import { type Context2D, getFont } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";

/** A rectangle by its center and size. */
export type Box = Point & Size;

const MIN_FONT_SIZE_PX = 11;
/** The mean advance of a bold character, in em. */
const CHARACTER_WIDTH_EM = 0.6;
const COMPACT_FORMAT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

export const getMinFontSize = (): number => MIN_FONT_SIZE_PX * getBoardTheme().scale;

/** Estimated, because `measureText` for every visible cell is slow. A CJK character is one em wide. */
function estimateWidthEm(text: string): number {
  let width = 0;
  for (const character of text)
    width += character >= "\u2e80" ? 1 : ".,il ".includes(character) ? CHARACTER_WIDTH_EM / 2 : CHARACTER_WIDTH_EM;
  return width;
}

/**
 * The largest font size from `minSize` to `maxSize` at which `text` fits `maxWidth`.
 * An integer that does not fit at `minSize` loses its separators, and then is rounded, as in "1.2M".
 */
export function fitText(
  text: string,
  maxWidth: number,
  minSize: number,
  maxSize: number,
): { text: string; size: number } {
  const size = maxWidth / estimateWidthEm(text);
  if (size < minSize && text.includes(",")) return fitText(text.replaceAll(",", ""), maxWidth, minSize, maxSize);
  if (size < minSize && Number(text) >= 1000)
    return fitText(COMPACT_FORMAT.format(Number(text)), maxWidth, minSize, maxSize);
  return { text, size: Math.max(minSize, Math.floor(Math.min(size, maxSize))) };
}

/** Draws `text` in `box`, at a font size of at most its height. */
export function drawFittedText(
  ctx: Context2D,
  text: string,
  box: Box,
  colour: string,
  weight = 700,
  align: "center" | "left" | "right" = "center",
): void {
  const fitted = fitText(text, box.width, getMinFontSize(), box.height);
  ctx.font = getFont(fitted.size, weight);
  ctx.textAlign = align;
  ctx.textBaseline = "middle";
  ctx.fillStyle = colour;
  ctx.fillText(fitted.text, box.x + ({ left: -1, center: 0, right: 1 }[align] * box.width) / 2, box.y + 0.5, box.width);
}

export function buildBoxPath(ctx: Context2D, { x, y, width, height }: Box, radius: number): void {
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

const doBoxesOverlap = (a: Box, b: Box): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** For each label in order, its first candidate that overlaps no obstacle or earlier label; undefined if there is none. */
export function selectLabelBoxes(candidateLists: readonly Box[][], obstacles: readonly Box[]): (Box | undefined)[] {
  const occupiedBoxes = [...obstacles];
  return candidateLists.map((candidates) => {
    const box = candidates.find((candidate) => !occupiedBoxes.some((other) => doBoxesOverlap(candidate, other)));
    if (box) occupiedBoxes.push(box);
    return box;
  });
}
