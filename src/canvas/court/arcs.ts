import type { Arc } from "../../core/hopscotch/render-state.ts";
import { clamp, type Point } from "../camera.ts";
import { drawArrowhead, drawText, fillPath, getFont, strokePath } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";
import { hasFooter } from "./cells.ts";
import { type CourtRenderContext, getCellScreenCenter, getCellScreenSize, isDetailed } from "./context.ts";
import { getHopperBox } from "./hopper.ts";
import { type Box, buildBoxPath, getMinFontSize, selectLabelBoxes } from "./labels.ts";
import { type CellRange, getElevation, getRow, type Layout } from "./layout.ts";

/** A cubic Bézier curve: start, two control points, end. */
type Curve = [Point, Point, Point, Point];

export interface ArcStyle {
  colour: string;
  width: number;
  dash?: number[];
}

const MAX_PATH_ARCS = 3000;

function getPeakElevation(layout: Layout, from: number, to: number): number {
  if (Math.abs(to - from) > layout.cellsPerRow) return layout.maxElevation;
  let peak = 0;
  for (let cell = Math.min(from, to); cell <= Math.max(from, to); cell++)
    peak = Math.max(peak, getElevation(layout, cell));
  return peak;
}

/** Returns one curve per row: two if the jump starts and ends in different rows of a wrapped lane. */
function getLaneCurves(
  context: CourtRenderContext,
  from: number,
  to: number,
  arcHeight: number,
  endOffsetX: number,
): Curve[] {
  const { layout, transform } = context;
  const edgeOffset = (arcHeight > 0 ? -(layout.cellHeight / 2 + 4) : layout.cellHeight / 2 + 2) * transform.scale;
  return [...new Set([getRow(layout, from), getRow(layout, to)])].map((row) => {
    const [start, end] = [from, to].map((cell) => getCellScreenCenter(context, cell, row));
    const direction = Math.sign(to - from);
    const [x1, x2] = [start.x + 4 * direction, end.x + endOffsetX - 4 * direction];
    const baselineY = start.y + getElevation(layout, from) * transform.scale;
    const [y1, y2] = [start, end].map(({ y }) => (arcHeight > 0 ? y : baselineY) + edgeOffset);
    const controlOffsetX = (x2 - x1) * (arcHeight > 0 ? 0.06 : 0.12);
    // The curve's midpoint is `arcHeight` above the highest cell that the jump spans.
    const peakElevation = arcHeight > 0 ? getPeakElevation(layout, from, to) : 0;
    const midpointY = baselineY - peakElevation * transform.scale + edgeOffset - arcHeight;
    const controlY = (midpointY - (y1 + y2) / 8) / 0.75;
    return [
      { x: x1, y: y1 },
      { x: x1 + controlOffsetX, y: controlY },
      { x: x2 - controlOffsetX, y: controlY },
      { x: x2, y: y2 },
    ];
  });
}

/**
 * A curve along the right edge of a column or the bottom edge of a row, which is clear of the cells' numbers.
 * In cells, its ends are `edgeOffset` from the center line, and its control points `bend` further.
 */
function getGridCurve(context: CourtRenderContext, from: number, to: number, edgeOffset: number, bend: number): Curve {
  const [start, end] = [from, to].map((cell) => getCellScreenCenter(context, cell));
  const { layout, transform } = context;
  const [dx, dy] = [Math.sign(end.x - start.x), Math.sign(end.y - start.y)];
  const offsetPoint = ({ x, y }: Point, axialOffset: number, normalOffset: number): Point => ({
    x: x + (axialOffset * dx + normalOffset * Math.abs(dy)) * layout.pitchX * transform.scale,
    y: y + (axialOffset * dy + normalOffset * Math.abs(dx)) * layout.pitchY * transform.scale,
  });
  return [
    offsetPoint(start, 0.2, edgeOffset),
    offsetPoint(start, 0.4, edgeOffset + bend),
    offsetPoint(end, -0.4, edgeOffset + bend),
    offsetPoint(end, -0.2, edgeOffset),
  ];
}

function drawCurves(context: CourtRenderContext, curves: Curve[], { colour, width, dash }: ArcStyle): void {
  const { ctx } = context;
  const { scale } = getBoardTheme();
  for (const [start, control1, control2, end] of curves) {
    ctx.beginPath();
    ctx.moveTo(start.x, start.y);
    ctx.bezierCurveTo(control1.x, control1.y, control2.x, control2.y, end.x, end.y);
    strokePath(
      ctx,
      colour,
      width * scale,
      dash?.map((length) => length * scale),
    );
    if (isDetailed(context)) drawArrowhead(ctx, control2, end, (5 + width) * scale, colour);
  }
}

/** Runs `drawContent` with wrapped arcs clipped just beyond the ends of the rows. */
function withRowClip(context: CourtRenderContext, drawContent: (left: number, right: number) => void): void {
  const { ctx, transform, layout } = context;
  const overhang = (layout.pitchX / 2 + 6) * transform.scale;
  const [left, right] = [
    getCellScreenCenter(context, 0).x - overhang,
    getCellScreenCenter(context, layout.cellsPerRow - 1).x + overhang,
  ];
  ctx.save();
  if (layout.isLane) {
    ctx.beginPath();
    ctx.rect(left, 0, right - left, transform.height);
    ctx.clip();
  }
  drawContent(left, right);
  ctx.restore();
}

const getJumpLength = ({ court }: CourtRenderContext, { from, to }: Arc): number => {
  const offset = Math.abs(to - from);
  return court.rows > 1 && offset >= court.cols ? offset / court.cols : offset;
};

function getCurvePoint([start, control1, control2, end]: Curve, t: number): Point {
  const getCoordinate = (axis: "x" | "y"): number =>
    (1 - t) ** 3 * start[axis] + 3 * t * (1 - t) * ((1 - t) * control1[axis] + t * control2[axis]) + t ** 3 * end[axis];
  return { x: getCoordinate("x"), y: getCoordinate("y") };
}

interface StyledArc {
  arc: Arc;
  curves: Curve[];
  style: ArcStyle;
}

/** Curve parameters at which a label is tried, measured from the end that the arcs do not share. */
const LABEL_PARAMETERS = [0.5, 0.42, 0.34, 0.27, 0.2, 0.14, 0.08, 0.6, 0.7, 0.8];

/** The boxes of the lane's cells under `arcs`, which a label must not cover where the profile rises. */
function listSpannedCellBoxes(context: CourtRenderContext, arcs: readonly StyledArc[]): Box[] {
  const { cellsPerRow, cellCount } = context.layout;
  const rows = new Set(arcs.flatMap(({ arc }) => [arc.from, arc.to].map((cell) => getRow(context.layout, cell))));
  return [...rows].flatMap((row) =>
    Array.from({ length: Math.min(cellsPerRow, cellCount - row * cellsPerRow) }, (_, col) => ({
      ...getCellScreenCenter(context, row * cellsPerRow + col),
      ...getCellScreenSize(context),
    })),
  );
}

/**
 * On a lane, a label lies on its arc. On a grid, it lies on the bottom edge of the cell that only its arc touches.
 * Earlier arcs are placed first. A label with no free position is omitted; the stage's table still lists it.
 */
function drawArcLabels(context: CourtRenderContext, arcs: readonly StyledArc[], left: number, right: number): void {
  const { ctx, transform, layout, court, renderState, palette, translate } = context;
  if (!layout.isLane && ((court.terrain && !renderState.emphasizesTerrain) || !hasFooter(context))) return;
  const cellSize = getCellScreenSize(context);
  const preferredSize = layout.isLane
    ? Math.min(0.24 * cellSize.width, 0.22 * layout.maxArcHeight * transform.scale)
    : 0.2 * cellSize.height;
  const fontSize = Math.max(getMinFontSize() + (layout.isLane ? 1 : 0), preferredSize);
  const height = 1.2 * fontSize;
  ctx.font = getFont(fontSize, 650);
  const labelledArcs = arcs.flatMap((styled) =>
    styled.arc.label ? { ...styled, text: translate(styled.arc.label) } : [],
  );
  const candidateLists = labelledArcs.map(({ arc, curves, text }): Box[] => {
    const width = ctx.measureText(text).width + 0.5 * fontSize;
    const isIncoming = arc.to === renderState.focus && !renderState.emphasizesTerrain;
    if (!layout.isLane) {
      const { x, y } = getCellScreenCenter(context, isIncoming ? arc.from : arc.to);
      return [{ x, y: y + cellSize.height / 2 - 0.3 * height, width, height }];
    }
    return LABEL_PARAMETERS.flatMap((t) => curves.map((curve) => getCurvePoint(curve, isIncoming ? t : 1 - t)))
      .filter(({ x }) => x > left && x < right)
      .map(({ x, y }) => ({ x: clamp(x, left + width / 2, right - width / 2), y: y - 2, width, height }));
  });
  const obstacles = layout.isLane
    ? [getHopperBox(context, renderState.hopper), ...listSpannedCellBoxes(context, labelledArcs)]
    : [];
  selectLabelBoxes(candidateLists, obstacles).forEach((box, index) => {
    if (!box) return;
    const { text, style } = labelledArcs[index];
    buildBoxPath(ctx, box, height / 2);
    fillPath(ctx, palette.pavement);
    strokePath(ctx, style.colour, 1);
    drawText(ctx, text, box.x, box.y + 0.5, style.colour);
  });
}

/** Draws candidate jumps. Longer jumps get higher arcs. */
export function drawArcs(context: CourtRenderContext, arcs: readonly Arc[], defaultStyle: ArcStyle): void {
  const { transform, layout, palette } = context;
  const lengths = [...new Set(arcs.map((arc) => getJumpLength(context, arc)))].sort((a, b) => a - b);
  // The top of the row is reserved for the upper half of a label.
  const maxHeight = Math.min(0.86 * layout.maxArcHeight - 9, 1.1 * layout.pitchX * lengths.length) * transform.scale;
  const hasCommonTarget = arcs.length > 1 && arcs.every((arc) => arc.to === arcs[0].to);
  const styledArcs = arcs.map((arc): StyledArc => {
    const rank = lengths.indexOf(getJumpLength(context, arc));
    const endOffsetX = hasCommonTarget
      ? ((rank + 0.5) / lengths.length - 0.5) * 0.6 * layout.cellWidth * transform.scale + 4
      : 0;
    const curves = layout.isLane
      ? getLaneCurves(context, arc.from, arc.to, (maxHeight * (rank + 1.3)) / (lengths.length + 0.3), endOffsetX)
      : [
          getGridCurve(
            context,
            arc.from,
            arc.to,
            0.24 + (0.16 * (rank + 1)) / lengths.length,
            0.03 + (0.14 * rank) / lengths.length,
          ),
        ];
    const style = arc.tone ? { colour: arc.tone === "best" ? palette.gold : palette.error, width: 2.75 } : defaultStyle;
    return { arc, curves, style };
  });

  styledArcs.sort((a, b) => b.style.width - a.style.width);

  withRowClip(context, (left, right) => {
    for (const { curves, style } of styledArcs.toReversed()) drawCurves(context, curves, style);
    if (isDetailed(context)) drawArcLabels(context, styledArcs, left, right);
  });
}

/** Draws a path's jumps from `firstIndex` on, below a lane's cells or beside a grid's. */
export function drawPath(
  context: CourtRenderContext,
  range: CellRange,
  cells: readonly number[],
  firstIndex: number,
  style: ArcStyle,
): void {
  const { ctx, transform, layout } = context;
  const [startCell, endCell] = [range.firstRow * layout.cellsPerRow, (range.lastRow + 1) * layout.cellsPerRow];
  const visibleIndexes: number[] = [];
  for (let index = firstIndex + 1; index < cells.length && visibleIndexes.length < MAX_PATH_ARCS; index++) {
    const from = cells[index - 1];
    const to = cells[index];
    if (from !== to && Math.max(from, to) >= startCell && Math.min(from, to) < endCell) visibleIndexes.push(index);
  }
  if (!layout.isLane && !isDetailed(context)) {
    ctx.beginPath();
    for (const index of visibleIndexes) {
      const [start, end] = [getCellScreenCenter(context, cells[index - 1]), getCellScreenCenter(context, cells[index])];
      ctx.moveTo(start.x, start.y);
      ctx.lineTo(end.x, end.y);
    }
    strokePath(ctx, style.colour, 2);
    return;
  }
  withRowClip(context, () => {
    for (const index of visibleIndexes) {
      const [from, to] = [cells[index - 1], cells[index]];
      const arcHeight = -(layout.pathHeight - 5) * transform.scale;
      drawCurves(
        context,
        layout.isLane ? getLaneCurves(context, from, to, arcHeight, 0) : [getGridCurve(context, from, to, 0.33, 0.12)],
        style,
      );
    }
  });
}
