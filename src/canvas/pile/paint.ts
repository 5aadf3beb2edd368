import { APART, CROSS, classifyIntersection, TOUCH } from "../../core/geometry/intersection.ts";
import { computeIntersectionPoint } from "../../core/geometry/intersection-point.ts";
import type { PileRenderState } from "../../core/sticks/render-state.ts";
import { getDistance, getVisibleBounds, type Point, toScreen, type ViewTransform } from "../camera.ts";
import { buildCirclePath, type Context2D, drawArrowhead, fillPath, strokePath } from "../draw.ts";
import { getBoardTheme } from "../theme.ts";
import { getStickColour } from "./colours.ts";
import { drawLabel } from "./labels.ts";
import { buildPolylinePath, drawHalo, drawStick, getScreenSegment, rasterizeSticks, type Segment } from "./strokes.ts";
import { estimateMedianLength, type Marker, type VisibleSet } from "./visible-set.ts";

/** Hover, selection and animation state, painted in addition to the render state. */
export interface PilePaintOptions {
  hoveredItem?: readonly number[];
  selectedStick?: number;
  /** The spacing of the snap grid, in world units. */
  snapStep?: number;
  /** Animated sticks. `offset` is the displacement along the stick's axis, in pixels. */
  slides?: { stick: number; offset: number; opacity: number }[];
  /** The world x of the sweep line while it moves to its event. */
  sweepLineX?: number;
  /** Without it, the roles that it draws are omitted. */
  diagrams?: typeof import("./diagrams.ts");
}

const REGION_FILLS = { focus: "#ffd75e", left: "#7cc7ff", right: "#ff966e" };
const MAX_HALOS = 300;

function drawGuides(
  ctx: Context2D,
  transform: ViewTransform,
  { regions = [], lines = [] }: PileRenderState,
  snapStep?: number,
): void {
  const { colors, scale, isLight } = getBoardTheme();
  for (const { points, tone } of regions) {
    buildPolylinePath(
      ctx,
      points.map((value, index) =>
        index % 2 === 0 ? toScreen(transform, value, 0).x : toScreen(transform, 0, value).y,
      ),
    );
    fillPath(ctx, REGION_FILLS[tone] + (isLight ? "50" : "24"));
  }
  const segments = lines.flatMap((line) => getScreenSegment(transform, line, 0) ?? []);
  // Skip grid lines that are only a few pixels apart: they would merge into a solid fill.
  if (segments.length / 4 < (transform.width + transform.height) / 5) {
    ctx.beginPath();
    for (let index = 0; index < segments.length; index += 4) {
      ctx.moveTo(segments[index], segments[index + 1]);
      ctx.lineTo(segments[index + 2], segments[index + 3]);
    }
    strokePath(ctx, `${colors.foreground}40`, scale);
  }
  if (!snapStep) return;
  const { minX, maxY } = getVisibleBounds(transform);
  const corner = toScreen(transform, Math.floor(minX / snapStep) * snapStep, Math.ceil(maxY / snapStep) * snapStep);
  const spacing = snapStep * transform.scale;
  ctx.fillStyle = `${colors.foreground}4d`;
  for (let x = Math.max(-spacing, corner.x); x < transform.width; x += spacing) {
    for (let y = Math.max(-spacing, corner.y); y < transform.height; y += spacing)
      ctx.fillRect(x - 0.75, y - 0.75, 1.5, 1.5);
  }
}

function slideSegment([x1, y1, x2, y2]: Segment, offset: number): Segment {
  const fraction = offset / (Math.hypot(x2 - x1, y2 - y1) || 1);
  const [dx, dy] = [(x2 - x1) * fraction, (y2 - y1) * fraction];
  return [x1 + dx, y1 + dy, x2 + dx, y2 + dy];
}

/** Clips to the capsule of `radius` around the segment, which covers a stick and its shadow. */
function clipToCapsule(ctx: Context2D, [x1, y1, x2, y2]: Segment, radius: number): void {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  ctx.beginPath();
  ctx.arc(x2, y2, radius, angle - Math.PI / 2, angle + Math.PI / 2);
  ctx.arc(x1, y1, radius, angle + Math.PI / 2, angle - Math.PI / 2);
  ctx.clip();
}

function getHaloColours(
  { good = [], bad = [], cycle = [], focus = [] }: PileRenderState,
  { hoveredItem = [], selectedStick }: PilePaintOptions,
): Map<number, string> {
  const { colors } = getBoardTheme();
  const groups: [readonly number[], string][] = [
    [hoveredItem, colors.mutedText],
    [good.slice(0, MAX_HALOS), colors.gold],
    [[...bad.slice(0, MAX_HALOS), ...cycle.slice(0, MAX_HALOS)], colors.error],
    [selectedStick === undefined ? focus : [...focus, selectedStick], colors.foreground],
  ];
  return new Map(groups.flatMap(([sticks, colour]) => sticks.map((stick) => [stick, colour] as const)));
}

function drawSticks(
  ctx: Context2D,
  { transform, pile, sticks, strokeWidth }: VisibleSet,
  renderState: PileRenderState,
  options: PilePaintOptions,
): void {
  const halos = getHaloColours(renderState, options);
  const slides = new Map(options.slides?.map((slide) => [slide.stick, slide]));
  const lineWidth = strokeWidth || 2;

  function drawStickWithHalo(stick: number, isHaloEnabled = true): void {
    const baseSegment = getScreenSegment(transform, pile.endpoints, stick);
    const slide = slides.get(stick);
    if (!baseSegment) return;
    const segment = slide ? slideSegment(baseSegment, slide.offset) : baseSegment;
    const halo = isHaloEnabled && !renderState.isRemoved[stick] && halos.get(stick);
    if (halo) drawHalo(ctx, segment, halo, lineWidth);
    // A flat pile has no z-order, so sticks are translucent and both colours show at a crossing.
    ctx.globalAlpha = (slide?.opacity ?? 1) * (renderState.isFaded?.(stick) && !halo ? 0.22 : pile.isFlat ? 0.8 : 1);
    drawStick(ctx, segment, getStickColour(pile.getColorIndex(stick)), lineWidth, !pile.isFlat);
    ctx.globalAlpha = 1;
  }

  if (strokeWidth === 0) {
    rasterizeSticks(ctx, transform, pile, sticks, estimateMedianLength(pile.endpoints), renderState.isFaded);
    for (const stick of halos.keys()) if (!renderState.isRemoved[stick]) drawStickWithHalo(stick);
  } else {
    for (const stick of sticks) drawStickWithHalo(stick);
    // A woven pair has inverted z-order: redraw the lower-index stick, clipped to the higher-index one.
    const woven = pile.isFlat ? [] : pile.woven.map(([a, b]) => [Math.min(a, b), Math.max(a, b)]);
    for (const [upper, lower] of woven.sort((first, second) => second[0] - first[0])) {
      const lowerSegment =
        !renderState.isRemoved[upper] &&
        !renderState.isRemoved[lower] &&
        getScreenSegment(transform, pile.endpoints, lower);
      if (!lowerSegment) continue;
      ctx.save();
      clipToCapsule(ctx, lowerSegment, halos.has(lower) ? strokeWidth / 2 + 8 : strokeWidth + 0.5);
      drawStickWithHalo(upper, false);
      ctx.restore();
    }
  }
  for (const stick of slides.keys()) if (renderState.isRemoved[stick]) drawStickWithHalo(stick);
}

/** A dot for a crossing, a diamond for a touch, a square for an overlap. */
function drawMarker(
  ctx: Context2D,
  { x, y, kind }: Pick<Marker, "x" | "y" | "kind">,
  radius: number,
  colour: string,
): void {
  const { colors, scale } = getBoardTheme();
  if (kind === CROSS) buildCirclePath(ctx, { x, y }, radius);
  else if (kind === TOUCH)
    buildPolylinePath(ctx, [x, y - 1.5 * radius, x + 1.5 * radius, y, x, y + 1.5 * radius, x - 1.5 * radius, y]);
  else
    buildPolylinePath(ctx, [
      x - radius,
      y - radius,
      x + radius,
      y - radius,
      x + radius,
      y + radius,
      x - radius,
      y + radius,
    ]);
  ctx.closePath();
  fillPath(ctx, colour);
  if (radius > 1.8) strokePath(ctx, colors.background, 1.25 * scale);
}

function getPairMarkers({ transform, pile }: VisibleSet, [a, b]: readonly number[]): Omit<Marker, "a" | "b">[] {
  const kind = classifyIntersection(pile.endpoints, a, b);
  return kind === APART ? [] : [{ ...toScreen(transform, ...computeIntersectionPoint(pile.endpoints, a, b)), kind }];
}

/** Draws an arrowhead between each two consecutive crossings of a cycle. */
function drawCycle(ctx: Context2D, crossings: Point[]): void {
  const { colors, scale } = getBoardTheme();
  if (crossings.length < 3) return;
  crossings.forEach((from, i) => {
    const to = crossings[(i + 1) % crossings.length];
    if (getDistance(from, to) > 30)
      drawArrowhead(ctx, from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 11 * scale, colors.foreground);
  });
}

export function paintPile(
  ctx: Context2D,
  visibleSet: VisibleSet,
  renderState: PileRenderState,
  options: PilePaintOptions = {},
): void {
  const { colors, scale } = getBoardTheme();
  const { transform, pile, strokeWidth } = visibleSet;
  const { ghost, cycle = [], pairs = [] } = renderState;
  ctx.lineCap = ctx.lineJoin = "round";
  drawGuides(ctx, transform, renderState, options.snapStep);
  if (renderState.hasAxes) options.diagrams?.drawAxes(ctx, transform);

  const ghostSegment = ghost !== undefined && getScreenSegment(transform, pile.endpoints, ghost);
  if (ghostSegment) {
    buildPolylinePath(ctx, ghostSegment);
    strokePath(ctx, getStickColour(pile.getColorIndex(ghost)), 2 * scale, [2 * scale, 7 * scale]);
  }
  drawSticks(ctx, visibleSet, renderState, options);
  if (renderState.crossProduct) options.diagrams?.drawCrossProduct(ctx, transform, renderState.crossProduct);
  if (renderState.sweepLine) options.diagrams?.drawSweepLine(ctx, transform, renderState.sweepLine, options.sweepLineX);

  const radius = Math.max(1.4, Math.min(3 * scale, 0.42 * strokeWidth));
  for (const marker of visibleSet.markers) drawMarker(ctx, marker, radius, colors.foreground);
  const crossings = cycle
    .slice(0, MAX_HALOS)
    .flatMap((stick, i) => getPairMarkers(visibleSet, [stick, cycle[(i + 1) % cycle.length]]));
  drawCycle(ctx, crossings);
  const highlightedPairs = [
    ...pairs.slice(0, MAX_HALOS),
    ...(options.hoveredItem?.length === 2 ? [options.hoveredItem] : []),
  ];
  for (const marker of [...crossings, ...highlightedPairs.flatMap((pair) => getPairMarkers(visibleSet, pair))])
    drawMarker(ctx, marker, 5.5 * scale, colors.gold);

  const { selectedStick } = options;
  for (const index of selectedStick === undefined ? [] : [4 * selectedStick, 4 * selectedStick + 2]) {
    buildCirclePath(ctx, toScreen(transform, pile.endpoints[index], pile.endpoints[index + 1]), 7);
    fillPath(ctx, colors.foreground);
    strokePath(ctx, colors.background, 2);
  }

  for (const label of visibleSet.labels) {
    ctx.globalAlpha = renderState.isFaded?.(label.stick) ? 0.5 : 1;
    const colour = getStickColour(pile.getColorIndex(label.stick));
    drawLabel(ctx, label, colour, renderState.isFree?.(label.stick), renderState.getLabelText?.(label.stick));
  }
  ctx.globalAlpha = 1;
  const prominentLabels = visibleSet.labels.filter(({ stick }) => !renderState.isFaded?.(stick));
  const areaBoxes =
    renderState.crossProduct && options.diagrams?.drawAreaLabel(ctx, transform, renderState.crossProduct);
  options.diagrams?.drawPoints(ctx, transform, renderState.points, [...prominentLabels, ...(areaBoxes ?? [])]);

  // Rasterized sticks are too small to find, so circle the focused and ghost sticks.
  for (const stick of strokeWidth > 0 ? [] : [...(renderState.focus ?? []), ghost ?? []].flat()) {
    buildCirclePath(ctx, toScreen(transform, pile.endpoints[4 * stick], pile.endpoints[4 * stick + 1]), 16);
    strokePath(ctx, colors.background, 7);
    strokePath(ctx, colors.foreground, 3);
  }
}
