import { BLOCKED, canLandOn, STONE } from "../../core/hopscotch/court.ts";
import { BOARD } from "../../i18n/board.ts";
import { clamp, type Point } from "../camera.ts";
import { type Context2D, fillPath, strokePath } from "../draw.ts";
import { drawEntryText, getStateFill } from "./arrays.ts";
import { rasterizeCells } from "./bitmap.ts";
import { buildChalkRectangle, buildHatching, strokeChalk } from "./chalk.ts";
import { type CourtRenderContext, getCellScreenCenter, getCellScreenSize, isDetailed } from "./context.ts";
import { type Box, buildBoxPath, drawFittedText, getMinFontSize } from "./labels.ts";
import { type CellRange, visitCells } from "./layout.ts";
import { drawGround, drawTerrainLabels } from "./terrain.ts";

/** With more cells than this in a grid, or in view on a lane, outlines are plain rectangles, for speed. */
const MAX_CHALK_CELL_COUNT = 150;

export function buildCellPath(context: CourtRenderContext, cell: number): void {
  const { width, height } = getCellScreenSize(context);
  const size = { width: Math.max(6, width), height: Math.max(6, height) };
  buildChalkRectangle(context.ctx, getCellScreenCenter(context, cell), size, cell);
}

export const getOutlineWidth = (context: CourtRenderContext): number =>
  clamp(0.05 * getCellScreenSize(context).height, 1.5, 4);

function buildStonePath(ctx: Context2D, { x, y }: Point, radius: number): void {
  ctx.beginPath();
  ctx.moveTo(x - radius, y + 0.15 * radius);
  ctx.bezierCurveTo(x - radius, y - 1.05 * radius, x + 0.9 * radius, y - 1.1 * radius, x + radius, y + 0.05 * radius);
  ctx.bezierCurveTo(x + 1.05 * radius, y + radius, x - radius, y + radius, x - radius, y + 0.15 * radius);
}

const getPastel = ({ palette: { pastels } }: CourtRenderContext, cell: number): string =>
  pastels[cell % pastels.length];

function drawCell(context: CourtRenderContext, cell: number, isChalk: boolean): void {
  const { ctx, layout, court, renderState, palette } = context;
  const center = getCellScreenCenter(context, cell);
  const { width, height } = getCellScreenSize(context);
  const isOpen = canLandOn(court, cell, renderState.stoneMask);
  const outlineWidth = getOutlineWidth(context);
  if (court.cellTypes[cell] === BLOCKED) {
    buildHatching(ctx, center, { width: width - 5, height: height - 5 }, cell);
    if (isChalk) strokeChalk(ctx, `${palette.chalk}90`, 0.75 * outlineWidth);
    else strokePath(ctx, `${palette.chalk}60`, 1.5);
  }

  const status = isOpen ? renderState.getStatus?.(cell) : undefined;
  // On a lane with arrays, the first array shows the state.
  const stateFill = isOpen && layout.arrayCount === 0 ? getStateFill(context, cell) : undefined;
  const fill = stateFill ?? (isOpen && layout.isLane ? `${getPastel(context, cell)}1c` : undefined);
  ctx.beginPath();
  if (isChalk) buildCellPath(context, cell);
  else ctx.rect(center.x - width / 2, center.y - height / 2, width, height);
  if (fill) fillPath(ctx, fill);
  if (status === "waiting") strokePath(ctx, palette.blue, outlineWidth, [2.5 * outlineWidth, 2.5 * outlineWidth]);
  else if (isChalk) strokeChalk(ctx, layout.isLane ? palette.chalk : `${palette.chalk}90`, outlineWidth);
  else strokePath(ctx, `${palette.chalk}80`, 1);

  if (isOpen || layout.isLane) drawGround(context, cell, center);

  if (court.cellTypes[cell] === STONE) {
    // The outline of a collected stone is in a corner, clear of the cell's text.
    const [sizeFactor, offsetX, offsetY] = isOpen ? [0.13, 0.3, 0.33] : [0.28, 0.06, 0.16];
    const position = { x: center.x + offsetX * width, y: center.y + offsetY * height };
    buildStonePath(ctx, position, sizeFactor * Math.min(width, height));
    if (isOpen) strokePath(ctx, palette.stone, 1.5);
    else fillPath(ctx, palette.stone);
  }
}

/** The line of small text along the top edge of `cell`. */
function getCaptionBox(context: CourtRenderContext, cell: number): Box {
  const { x, y } = getCellScreenCenter(context, cell);
  const { width, height } = getCellScreenSize(context);
  const fontSize = Math.max(getMinFontSize(), 0.19 * height);
  const padding = 0.5 * getOutlineWidth(context) + 2;
  return { x, y: y - height / 2 + fontSize / 2 + padding, width: width - 2 * padding - 1, height: fontSize };
}

/** Draws `text` in the top left corner of `cell`, over a plate that hides any hatching. */
function drawCaption(context: CourtRenderContext, cell: number, text: string, colour: string): void {
  const { ctx, court, palette } = context;
  const box = getCaptionBox(context, cell);
  if (court.cellTypes[cell] === BLOCKED) {
    const width = Math.min(box.width, 0.64 * box.height * text.length);
    buildBoxPath(ctx, { x: box.x - (box.width - width) / 2, y: box.y, width: width + 3, height: box.height + 2 }, 3);
    fillPath(ctx, palette.pavement);
  }
  drawFittedText(ctx, text, box, colour, 600, "left");
}

function getEndpointName({ court, translate }: CourtRenderContext, cell: number): string | undefined {
  if (cell === court.start) return translate(BOARD.start);
  return cell === court.finish ? translate(BOARD.finish) : undefined;
}

/** An open cell has its number or name in the center. Any other cell has its number in the corner. */
function drawLaneCellText(context: CourtRenderContext, cell: number, isOpen: boolean): void {
  const { ctx, court, palette } = context;
  const { x, y } = getCellScreenCenter(context, cell);
  const { width, height } = getCellScreenSize(context);
  const name = getEndpointName(context, cell);
  if (court.terrain && context.renderState.emphasizesTerrain) {
    drawCaption(context, cell, name ?? String(cell), name ? palette.green : palette.mutedText);
    return;
  }
  const hasNameAndNumber = name !== undefined && height >= 3.6 * getMinFontSize();
  if (!isOpen || hasNameAndNumber) drawCaption(context, cell, String(cell), palette.mutedText);
  if (!isOpen) return;
  const fontSize = Math.min((court.terrain ? 0.4 : 0.5) * height, (name ? 0.27 : 0.5) * width);
  const offsetY = court.terrain ? 0.19 : hasNameAndNumber ? 0.08 : 0;
  const box = { x, y: y + offsetY * height, width: 0.88 * width, height: fontSize };
  drawFittedText(ctx, name ?? String(cell), box, getPastel(context, cell));
}

/** The first array's entry is in the center. A second required array is in the top right corner. */
function drawGridCellText(context: CourtRenderContext, cell: number, isOpen: boolean): void {
  const { renderState, palette } = context;
  const { x, y } = getCellScreenCenter(context, cell);
  const { width, height } = getCellScreenSize(context);
  const [valueArray, cornerArray] = isOpen ? (renderState.arrays ?? []) : [];
  const name = getEndpointName(context, cell);
  const minFontSize = getMinFontSize();
  // Pastels have too little contrast with a heat map.
  const indexColour = renderState.emphasizesTerrain ? `${palette.mutedText}99` : getPastel(context, cell);
  const numberColour = renderState.getHeat ? palette.text : indexColour;
  const hasTwoLines = height >= 2.9 * minFontSize;
  const isWide = width >= 4.6 * minFontSize;
  const hasCornerValue =
    (hasTwoLines || isWide) && cornerArray?.getValue(cell) !== undefined && !cornerArray.isOptional;
  const hasRoomForCaption = hasCornerValue ? width >= 3.6 * minFontSize && !name : hasTwoLines || (isWide && !name);
  if (hasRoomForCaption || valueArray?.getValue(cell) === undefined)
    drawCaption(context, cell, name ?? String(cell), name ? palette.green : numberColour);
  if (hasCornerValue) drawEntryText(context, cornerArray, cell, getCaptionBox(context, cell), undefined, "right");
  if (!valueArray) return;
  const offsetY = hasTwoLines && !hasFooter(context) ? 0.16 : 0.03;
  const box = {
    x,
    y: y + offsetY * height,
    width: (isWide && !hasTwoLines ? 0.5 : 0.9) * width,
    height: 0.36 * height,
  };
  drawEntryText(context, valueArray, cell, box);
}

/** Whether a grid's cell has room for a third line of text, along its bottom edge. */
export const hasFooter = (context: CourtRenderContext): boolean =>
  getCellScreenSize(context).height >= 3.8 * getMinFontSize();

export function drawCellTexts(context: CourtRenderContext, range: CellRange): void {
  if (!isDetailed(context)) return;
  const { layout, court, renderState } = context;
  visitCells(layout, range, (cell) => {
    const isOpen = canLandOn(court, cell, renderState.stoneMask);
    (layout.isLane ? drawLaneCellText : drawGridCellText)(context, cell, isOpen);
    if (layout.isLane || (isOpen && (renderState.emphasizesTerrain || hasFooter(context))))
      drawTerrainLabels(context, cell, isOpen);
  });
}

export function drawCells(context: CourtRenderContext, range: CellRange): void {
  if (range.firstRow > range.lastRow || range.firstCol > range.lastCol) return;
  // A bitmap cannot show the profile. The minimum scale of a lane bounds its visible cells.
  if (!isDetailed(context) && context.layout.maxElevation === 0) {
    rasterizeCells(context, range);
    return;
  }
  const { layout } = context;
  const cellCount = layout.isLane ? (range.lastRow - range.firstRow + 1) * layout.cellsPerRow : layout.cellCount;
  visitCells(layout, range, (cell) => drawCell(context, cell, cellCount <= MAX_CHALK_CELL_COUNT));
}
