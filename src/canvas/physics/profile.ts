import {
  type Clip,
  isStickRemoved,
  POINTS_PER_STICK,
  POSE_STRIDE,
  type Pose,
  STICK_LENGTH,
} from "../../core/sticks/physics/model.ts";
import { type Point, type Size, toScreen, type ViewTransform } from "../camera.ts";
import { type Context2D, drawText, fillPath, getFont, strokePath } from "../draw.ts";
import { getStickColour } from "../pile/colours.ts";
import { buildPolylinePath, drawStick } from "../pile/strokes.ts";
import { getBoardTheme } from "../theme.ts";

// The top view hides vertical deflection, so an inset shows the gripped stick from the side.

/** The height range that the inset shows. */
const VISIBLE_HEIGHT_CM = 7;
const MARGIN_PX = 10;
const PADDING_PX = 12;
const CAPTION_HEIGHT_PX = 24;

/** Each point's horizontal distance from the first point, and its height, in centimetres. */
function getSideProfile(pose: Pose, stick: number): [distance: number, height: number][] {
  const [x0, y0] = pose.subarray(stick * POSE_STRIDE);
  return Array.from({ length: POINTS_PER_STICK }, (_, pointIndex) => {
    const [x, y, z] = pose.subarray(stick * POSE_STRIDE + 3 * pointIndex);
    return [Math.hypot(x - x0, y - y0), z];
  });
}

/** The maximum distance of the stick's profile from its chord, in centimetres. */
function computeDeflection(pose: Pose, stick: number): number {
  const profile = getSideProfile(pose, stick);
  const [[, startHeight], [length, endHeight]] = [profile[0], profile[profile.length - 1]];
  return (
    Math.max(
      ...profile.map(([distance, height]) =>
        Math.abs(length * (height - startHeight) - (endHeight - startHeight) * distance),
      ),
    ) / Math.hypot(length, endHeight - startHeight)
  );
}

export const findMaxDeflectionPose = (clip: Clip, stick: number): Pose | undefined =>
  clip
    .filter((pose) => !isStickRemoved(pose, stick))
    .sort((a, b) => computeDeflection(b, stick) - computeDeflection(a, stick))[0];

/** The top left of the corner of the canvas in which an inset of `size` covers the fewest points of `pose`. */
function findInsetPosition(transform: ViewTransform, size: Size, pose: Pose): Point {
  const points = Array.from({ length: pose.length / POSE_STRIDE }, (_, stick) => stick)
    .filter((stick) => !isStickRemoved(pose, stick))
    .flatMap((stick) =>
      Array.from({ length: POINTS_PER_STICK }, (_, pointIndex) => {
        const offset = stick * POSE_STRIDE + 3 * pointIndex;
        return toScreen(transform, pose[offset], pose[offset + 1]);
      }),
    );
  const isWithin = (offset: number, extent: number): boolean => offset > -MARGIN_PX && offset < extent + MARGIN_PX;
  const countCoveredPoints = (corner: Point): number =>
    points.filter(({ x, y }) => isWithin(x - corner.x, size.width) && isWithin(y - corner.y, size.height)).length;
  return [MARGIN_PX, transform.height - size.height - MARGIN_PX]
    .flatMap((y) => [transform.width - size.width - MARGIN_PX, MARGIN_PX].map((x) => ({ x, y })))
    .reduce((best, corner) => (countCoveredPoints(corner) < countCoveredPoints(best) ? corner : best));
}

/** The inset's position depends on `restPose`, so that it does not move while `pose` is animated. */
export function paintProfile(
  ctx: Context2D,
  transform: ViewTransform,
  restPose: Pose,
  pose: Pose,
  stick: number,
  formatCaption: (mm: number) => string,
): void {
  const { width } = transform;
  const { colors, scale: textScale } = getBoardTheme();
  const scale = (width < 600 ? 7 : 11) * textScale;
  const [insetWidth, insetHeight] = [
    STICK_LENGTH * scale + 2 * PADDING_PX,
    VISIBLE_HEIGHT_CM * scale + CAPTION_HEIGHT_PX + PADDING_PX,
  ];
  const { x: left, y: top } = findInsetPosition(transform, { width: insetWidth, height: insetHeight }, restPose);
  const baselineY = top + insetHeight - PADDING_PX;
  ctx.beginPath();
  ctx.roundRect(left, top, insetWidth, insetHeight, 9);
  fillPath(ctx, `${colors.background}c0`);
  buildPolylinePath(ctx, [left + PADDING_PX, baselineY, left + insetWidth - PADDING_PX, baselineY]);
  strokePath(ctx, colors.mutedText, 1);

  const profile = getSideProfile(pose, stick);
  const fitScale = Math.min(1, VISIBLE_HEIGHT_CM / Math.max(...profile.map(([, height]) => height)));
  const points = profile.flatMap(([distance, height]) => [
    left + PADDING_PX + distance * scale * fitScale,
    baselineY - height * scale * fitScale,
  ]);
  buildPolylinePath(ctx, [...points.slice(0, 2), ...points.slice(-2)]);
  strokePath(ctx, colors.mutedText, 1, [3, 4]);
  drawStick(ctx, points, getStickColour(stick), 0.4 * scale, false);
  ctx.font = getFont((width < 600 ? 10.5 : 12) * textScale, 500);
  drawText(
    ctx,
    formatCaption(Math.round(10 * computeDeflection(pose, stick))),
    left + insetWidth / 2,
    top + CAPTION_HEIGHT_PX / 2 + 2,
    colors.text,
  );
}
