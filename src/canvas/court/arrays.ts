import { canLandOn } from "../../core/hopscotch/court.ts";
import type { CellArray } from "../../core/hopscotch/render-state.ts";
import { clamp, toScreen } from "../camera.ts";
import { fillPath, strokePath } from "../draw.ts";
import type { CourtRenderContext } from "./context.ts";
import { type Box, buildBoxPath, drawFittedText, getMinFontSize } from "./labels.ts";
import { type CellRange, getEntryCenter, visitCells } from "./layout.ts";
import { getHeatIndex } from "./palette.ts";

const ACTIVE_FILL = "#ffd75e";
const WRONG_FILL = "#ffa99e";
/** The advance of a monospace character, in em. */
const MONOSPACE_WIDTH_EM = 0.6;

function getEntryBox({ transform, layout }: CourtRenderContext, cell: number, arrayIndex: number): Box {
  const { x, y } = getEntryCenter(layout, cell, arrayIndex);
  return {
    ...toScreen(transform, x, y),
    width: (layout.pitchX - 3) * transform.scale,
    height: 0.89 * layout.entryHeight * transform.scale,
  };
}

/** The fill that shows the status or heat of `cell`, if it has either. */
export function getStateFill({ renderState, palette }: CourtRenderContext, cell: number): string | undefined {
  const [status, heat] = [renderState.getStatus?.(cell), renderState.getHeat?.(cell)];
  if (status) return palette.statusFills[status];
  return heat === undefined ? undefined : palette.heatRamp[getHeatIndex(palette, heat)];
}

/** Draws the entry of `array` for `cell`. A flagged entry is underlined; an infinity that is not final is muted. */
export function drawEntryText(
  { ctx, renderState, palette, translate }: CourtRenderContext,
  array: CellArray,
  cell: number,
  box: Box,
  colour?: string,
  align?: "right",
): void {
  const value = array.getValue(cell);
  if (value === undefined) return;
  const isPending = value === "∞" && !renderState.getStatus?.(cell);
  const textColour = colour ?? (isPending ? palette.mutedText : palette.text);
  drawFittedText(
    ctx,
    array.isWrong?.(cell) ? `✗ ${translate(value)}` : translate(value),
    box,
    textColour,
    isPending ? 400 : 700,
    align,
  );
  if (!array.isFlagged?.(cell)) return;
  const width = Math.min(box.width, ctx.measureText(translate(value)).width + 2);
  const left = align ? box.x + box.width / 2 - width : box.x - width / 2;
  ctx.fillStyle = colour ?? palette.gold;
  ctx.fillRect(left, box.y + 0.5 * Math.max(box.height, getMinFontSize()), width, 2);
}

function drawEntry(
  context: CourtRenderContext,
  array: CellArray,
  index: number,
  cell: number,
  isHovered: boolean,
): void {
  const { ctx, court, renderState, palette } = context;
  const box = getEntryBox(context, cell, index);
  const isOpen = array.includesClosedCells || canLandOn(court, cell, renderState.stoneMask);
  const isWrong = array.isWrong?.(cell);
  const isFocused = cell === renderState.focus;
  const isActive = isFocused && index === 0;
  const stateFill = isOpen && index === 0 ? getStateFill(context, cell) : undefined;
  buildBoxPath(ctx, box, 0.2 * box.height);
  fillPath(
    ctx,
    isWrong ? WRONG_FILL : isActive ? ACTIVE_FILL : (stateFill ?? `${palette.chalk}${isOpen ? "17" : "08"}`),
  );
  const isOperand =
    index === 0 && renderState.arcs?.some(({ from, to, tone }) => tone === "best" && (from === cell || to === cell));
  if (isHovered) strokePath(ctx, palette.foreground, 2);
  else if (isFocused || isOperand) strokePath(ctx, palette.gold, 1.5);
  if (!isOpen) return;
  const textBox = { ...box, width: box.width - 2, height: 0.68 * box.height };
  drawEntryText(context, array, cell, textBox, isActive || isWrong ? palette.dark : undefined);
}

function drawArrayName(context: CourtRenderContext, array: CellArray, index: number, row: number): void {
  const { ctx, transform, layout, palette, translate } = context;
  const { x, y, width, height } = getEntryBox(context, row * layout.cellsPerRow, index);
  const maxWidth = (layout.nameWidth - 4) * transform.scale;
  // One size for every name, from the longest usual one, "place[c]".
  const size = clamp(0.6 * height, getMinFontSize(), maxWidth / (8 * MONOSPACE_WIDTH_EM));
  ctx.font = `500 ${size}px "JetBrains Mono Variable", ui-monospace, monospace`;
  ctx.textAlign = "right";
  ctx.textBaseline = "middle";
  ctx.fillStyle = palette.text;
  ctx.fillText(translate(array.name), x - width / 2 - 0.4 * size, y + 0.5, maxWidth);
}

/** Draws the algorithm's arrays under each visible row of a lane. */
export function drawArrays(context: CourtRenderContext, range: CellRange, hoveredCell?: number): void {
  const { layout, transform, renderState } = context;
  if (layout.entryHeight * transform.scale < getMinFontSize() + 1) return;
  renderState.arrays?.slice(0, layout.arrayCount).forEach((array, index) => {
    for (let row = range.firstRow; row <= range.lastRow; row++) drawArrayName(context, array, index, row);
    visitCells(layout, range, (cell) => drawEntry(context, array, index, cell, cell === hoveredCell));
  });
}
