import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { findNearestPoint } from "../../core/geometry/distance.ts";
import {
  DEFAULT_GRIP,
  FRAMES_PER_SECOND,
  getRemainingSticks,
  isStickRemoved,
} from "../../core/sticks/physics/model.ts";
import type { PhysicsRenderState, PhysicsScene } from "../../core/sticks/physics/scene.ts";
import { getStickValue } from "../../core/sticks/pile.ts";
import { BOARD } from "../../i18n/board.ts";
import { actions, getState } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { AccessibilityOverlay } from "../AccessibilityOverlay.tsx";
import type { BoardProps } from "../board.ts";
import { getDistance, type Point, toWorld } from "../camera.ts";
import { type Context2D, prefersReducedMotion } from "../draw.ts";
import type { DragHandler } from "../gestures.ts";
import { getStickColour } from "../pile/colours.ts";
import { findLabelAt, layOutLabels } from "../pile/label-layout.ts";
import { drawLabel } from "../pile/labels.ts";
import { KEY_DIRECTIONS, useStickOverlay } from "../pile/useStickOverlay.ts";
import { computePileCameraBounds, findStickAt } from "../pile/visible-set.ts";
import { useCamera, Viewport } from "../Viewport.tsx";
import { computeBounds, createAboveTest, getEndpoints, getStrokeWidth, paintPile, paintSlideArrow } from "./paint.ts";
import { findMaxDeflectionPose, paintProfile } from "./profile.ts";

/** A shorter drag is ignored. */
const MIN_SLIDE_DRAG_PX = 18;
/** A slide direction is serialized as integer components of at most this magnitude. */
const DIRECTION_SCALE = 20;
const DEFAULT_GRIP_PERCENT = 100 * DEFAULT_GRIP.at;
const EMPTY_POSE = new Float32Array();

export default function PhysicsBoard({
  view,
  size,
  runIndex,
  explanationState,
  hoveredItem,
}: BoardProps<PhysicsScene, PhysicsRenderState>): ReactNode {
  const translate = useTranslate();
  const { simulation, scenario } = view.scene;
  const renderState = view.renderState;
  const { pose = EMPTY_POSE, clip, grippedStick, getBadge } = renderState;
  // The bounds cover the tossed pile and any stick that a pull has moved outside it.
  const [minX, minY, maxX, maxY] = useMemo(
    () => computeBounds([simulation?.tossedPose ?? EMPTY_POSE, pose]),
    [simulation, pose],
  );
  const cameraBounds = useMemo(
    () =>
      computePileCameraBounds(
        minX < maxX ? Float64Array.of(minX, minY, maxX, maxY, minX, maxY, maxX, minY) : new Float64Array(),
        size,
        false,
      ),
    [minX, minY, maxX, maxY, size],
  );
  const camera = useCamera(size, cameraBounds);
  const { transform } = camera;
  const endpoints = useMemo(() => getEndpoints(pose), [pose]);
  const sticks = useMemo(() => Int32Array.from(getRemainingSticks(pose)), [pose]);
  const isAbove = useMemo(() => createAboveTest(pose), [pose]);
  const { values } = scenario.board;
  const hasValues =
    renderState.hasValues ??
    (values !== undefined || scenario.play.pulls !== undefined || scenario.rules.variant === "duel");
  const tossedPose = simulation?.tossedPose ?? EMPTY_POSE;
  const getValue = useMemo(
    () => (hasValues ? (stick: number) => getStickValue(stick, values) : undefined),
    [hasValues, values],
  );
  // Laid out for the initial camera, so that a pan or a zoom does not repeat the search.
  const tossedLabels = useMemo(
    () =>
      layOutLabels(
        { ...cameraBounds.initialCamera, ...size, yDirection: cameraBounds.yDirection },
        { endpoints: getEndpoints(tossedPose), sticks: getRemainingSticks(tossedPose), getValue },
      ),
    [cameraBounds, size, tossedPose, getValue],
  );
  const labels = useMemo(
    () => layOutLabels(transform, { endpoints, sticks, getValue, getBadge }, tossedLabels),
    [transform, endpoints, sticks, getValue, getBadge, tossedLabels],
  );
  const overlay = useStickOverlay(renderState);
  const [slideArrow, setSlideArrow] = useState<{ from: Point; to: Point }>();
  const clipKey = useMemo(() => String(clip?.at(-1)), [clip]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: playback restarts only when `clipKey` changes
  const clipStartTime = useMemo(
    () => (prefersReducedMotion() ? Number.NEGATIVE_INFINITY : performance.now()),
    [clipKey],
  );

  const maxDeflectionPose = useMemo(
    () => (clip && grippedStick !== undefined ? findMaxDeflectionPose(clip, grippedStick) : undefined),
    [clip, grippedStick],
  );

  function paintBoard(ctx: Context2D, now: number): boolean {
    const frame = clip?.[Math.max(0, Math.floor(((now - clipStartTime) * FRAMES_PER_SECOND) / 1000))];
    paintPile(
      ctx,
      transform,
      frame ?? pose,
      frame ? { focus: grippedStick === undefined ? [] : [grippedStick] } : { ...renderState, ...explanationState },
      hoveredItem?.[0],
    );
    if (!frame)
      for (const label of labels)
        drawLabel(
          ctx,
          label,
          getStickColour(label.stick),
          renderState.isFree?.(label.stick),
          renderState.getLabelText?.(label.stick),
        );
    if (grippedStick !== undefined && maxDeflectionPose) {
      paintProfile(
        ctx,
        transform,
        pose,
        frame && !isStickRemoved(frame, grippedStick) ? frame : maxDeflectionPose,
        grippedStick,
        (mm) => translate(BOARD.sideView(mm)),
      );
    }
    if (slideArrow) paintSlideArrow(ctx, slideArrow.from, slideArrow.to);
    return frame !== undefined;
  }

  /** The stick at `point`, and the grip position as a percentage of its length. */
  function findGrip(point: Point, isTouch: boolean): { stick: number; gripPercent: number } | undefined {
    const label = findLabelAt(labels, point);
    if (label) return { stick: label.stick, gripPercent: DEFAULT_GRIP_PERCENT };
    // The outline of a stick adds a pixel on each side.
    const strokeWidth = getStrokeWidth(transform) + 2;
    const stick = findStickAt({ transform, pile: { endpoints, isAbove }, sticks, strokeWidth, labels }, point, isTouch);
    if (stick === undefined) return undefined;
    const { x, y } = toWorld(transform, point);
    return { stick, gripPercent: Math.round(100 * findNearestPoint(endpoints, stick, x, y).fraction) };
  }

  function activateStick(stick: number, gripPercent = DEFAULT_GRIP_PERCENT, dx = 0, dy = 0): void {
    if (getState().tool === "why") actions.setHoveredItem([stick], runIndex);
    else if (!actions.tryAnswerQuestion(stick))
      actions.playMove(
        stick,
        runIndex,
        gripPercent === DEFAULT_GRIP_PERCENT && !dx && !dy ? undefined : [gripPercent, dx, dy],
      );
  }

  function startDrag(from: Point, isTouch: boolean): DragHandler | undefined {
    const grip = getState().tool === "play" && findGrip(from, isTouch);
    if (!grip) return undefined;
    let lastPoint = from;
    return {
      onMove(to) {
        lastPoint = to;
        setSlideArrow({ from, to });
      },
      onEnd(isCancelled) {
        setSlideArrow(undefined);
        const length = getDistance(from, lastPoint);
        const [dx, dy] = [lastPoint.x - from.x, from.y - lastPoint.y].map(
          (component) => Math.round((DIRECTION_SCALE * component) / length) + 0,
        );
        if (!isCancelled && length >= MIN_SLIDE_DRAG_PX) activateStick(grip.stick, grip.gripPercent, dx, dy);
      },
    };
  }

  function handleTap(point: Point, isTouch: boolean): void {
    const grip = findGrip(point, isTouch);
    if (grip) activateStick(grip.stick, grip.gripPercent);
  }

  function handleHover(point?: Point): boolean {
    const grip = point && findGrip(point, false);
    if (grip || getState().tool !== "why") actions.setHoveredItem(grip && [grip.stick], runIndex);
    return grip !== undefined;
  }

  function handleSlideKey([stick]: readonly number[], event: KeyboardEvent): void {
    if (!event.shiftKey || !(event.key in KEY_DIRECTIONS)) return;
    event.preventDefault();
    activateStick(stick, DEFAULT_GRIP_PERCENT, ...KEY_DIRECTIONS[event.key]);
  }

  return (
    <Viewport
      cameraController={camera}
      paint={paintBoard}
      handlers={{ onTap: handleTap, onHover: handleHover, startDrag }}
    >
      {runIndex === 0 && simulation && (
        <AccessibilityOverlay
          {...overlay}
          label={BOARD.sticks}
          items={overlay.getItems(
            transform,
            endpoints,
            labels,
            (stick) => getStickValue(stick, scenario.board.values),
            translate,
          )}
          onActivate={([stick]) => activateStick(stick)}
          onKey={handleSlideKey}
        />
      )}
    </Viewport>
  );
}
