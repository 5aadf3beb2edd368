import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from "react";
import type { Item } from "../../core/contracts/panel.ts";
import type { PileRenderState } from "../../core/sticks/render-state.ts";
import type { PileScene } from "../../core/sticks/scene.ts";
import { BOARD, ITEM } from "../../i18n/board.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { AccessibilityOverlay, OVERLAY_WINDOW_SIZE } from "../AccessibilityOverlay.tsx";
import type { BoardProps } from "../board.ts";
import { clamp, type Point } from "../camera.ts";
import type { Context2D } from "../draw.ts";
import { useCamera, Viewport } from "../Viewport.tsx";
import { PileAnimator } from "./motion.ts";
import { paintPile } from "./paint.ts";
import { activateItem, getSnapStep, isPairSelectionMode, type PileToolContext } from "./tools.ts";
import { KEY_OFFSETS, useStickOverlay } from "./useStickOverlay.ts";
import { computePileCameraBounds, computeVisibleSet, findMarkerAt, findStickAt } from "./visible-set.ts";

/** Keyboard access to the visible crossings, for the "weave" and "why" tools. */
function CrossingOverlay({ toolContext }: { toolContext: PileToolContext }): ReactNode {
  const translate = useTranslate();
  const [cursor, setCursor] = useState<Item>();
  const { pile, markers } = toolContext.visibleSet;
  const items = markers
    .toSorted((first, second) => first.a - second.a || first.b - second.b)
    .slice(0, 4 * OVERLAY_WINDOW_SIZE)
    .map(({ a, b, x, y }) => ({
      item: [a, b],
      x,
      y,
      name: translate(pile.isAbove(a, b) ? ITEM.crossing(a, b) : ITEM.crossing(b, a)),
    }));
  const getItemIndex = (item?: Item): number =>
    Math.max(
      0,
      items.findIndex((candidate) => String(candidate.item) === String(item)),
    );
  return (
    <AccessibilityOverlay
      label={BOARD.crossings}
      items={items}
      cursor={items[getItemIndex(cursor)]?.item}
      onCursorChange={setCursor}
      getNextItem={(item, key) =>
        key in KEY_OFFSETS ? items[clamp(getItemIndex(item) + KEY_OFFSETS[key], 0, items.length - 1)].item : undefined
      }
      onActivate={(item) => activateItem(toolContext, item)}
    />
  );
}

export default function PileBoard({
  view,
  size,
  runIndex,
  explanationState,
  hoveredItem,
  interceptActivation,
}: BoardProps<PileScene, PileRenderState>): ReactNode {
  const translate = useTranslate();
  const tool = useStore((state) => state.tool);
  const statusMessage = useStore((state) => state.statusMessage);
  const viewBoardId = useStore((state) => state.viewBoardId);
  const scene = view.scene;
  const { pile } = scene;
  const renderState = view.renderState;
  const isEditing = tool === "move" || tool === "draw";
  const selectedIndex = useStore(({ selectedStick }) =>
    isEditing && selectedStick !== undefined && selectedStick < pile.count ? selectedStick : undefined,
  );

  // The view shown during a slow solve has no `extent`, so only a solved view changes `hasExtent`.
  const isSolving = useStore((state) => state.isSolving);
  const [hasExtent, setHasExtent] = useState(false);
  if (!isSolving && hasExtent !== Boolean(renderState.extent)) setHasExtent(!hasExtent);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an edit must not move the camera during a drag
  const cameraBounds = useMemo(() => {
    const { extent } = renderState;
    return computePileCameraBounds(extent ? Float64Array.from([...pile.endpoints, ...extent]) : pile.endpoints, size);
  }, [viewBoardId, size, hasExtent]);
  const overlay = useStickOverlay(renderState, selectedIndex);
  const activeStick = renderState.focus?.[0] ?? renderState.ghost ?? overlay.focusedIndex;
  const getStickMidpoint = (stick: number): Point => ({
    x: (pile.endpoints[4 * stick] + pile.endpoints[4 * stick + 2]) / 2,
    y: (pile.endpoints[4 * stick + 1] + pile.endpoints[4 * stick + 3]) / 2,
  });
  const followedStick = hoveredItem?.[0] === overlay.focusedIndex ? (overlay.focusedIndex ?? activeStick) : activeStick;
  const cameraController = useCamera(
    size,
    cameraBounds,
    followedStick === undefined ? undefined : { ...getStickMidpoint(followedStick), key: followedStick },
  );
  const { transform } = cameraController;
  const visibleSet = useMemo(() => computeVisibleSet(pile, renderState, transform), [pile, renderState, transform]);
  const [editingModule, setEditingModule] = useState<typeof import("./editing.ts")>();
  const isEmbedded = useStore((state) => state.scenario.view.embed);
  const canEdit = !isEmbedded && (tool !== "play" || isPairSelectionMode(scene));
  const editor = canEdit ? editingModule : undefined;
  useEffect(() => void (canEdit && import("./editing.ts").then(setEditingModule, actions.showError)), [canEdit]);
  const [diagrams, setDiagrams] = useState<typeof import("./diagrams.ts")>();
  const hasDiagram = Boolean(
    renderState.hasAxes || renderState.crossProduct || renderState.points || renderState.sweepLine,
  );
  useEffect(() => void (hasDiagram && import("./diagrams.ts").then(setDiagrams, actions.showError)), [hasDiagram]);
  const toolContext = {
    scene,
    renderState,
    visibleSet,
    runIndex,
    weavePair: (pair: Item) => import("./editing.ts").then(({ weavePair }) => weavePair(pair), actions.showError),
  };

  // A pointer selects a stick without focusing it, so the selected stick's keys are handled on the document.
  useEffect(() => {
    if (selectedIndex === undefined || runIndex > 0) return undefined;
    const handleKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.metaKey) return;
      if ((event.target as Element).closest("input, textarea, dialog, [popover]")) return;
      if (editor?.editByKey(toolContext, selectedIndex, event)) event.preventDefault();
    };
    document.addEventListener("keydown", handleKeyDown);
    return () => document.removeEventListener("keydown", handleKeyDown);
  });

  /** A selection follows the keyboard focus, so that a key never edits a stick other than the selected one. */
  function moveCursor(item: Item): void {
    overlay.onCursorChange(item);
    if (selectedIndex !== undefined) actions.selectStick(item[0]);
  }

  const [animator] = useState(() => new PileAnimator());
  useLayoutEffect(
    () => animator.updateAnimations(pile.endpoints, renderState.isRemoved, statusMessage, performance.now()),
    [animator, pile, renderState, statusMessage],
  );
  const eventX = renderState.sweepLine?.point[0];
  useLayoutEffect(() => animator.updateSweepLine(eventX, performance.now()), [animator, eventX]);

  function paintFrame(ctx: Context2D, now: number): boolean {
    const slides = animator.getSlides(now);
    const sweepLineX = animator.getSweepLineX(now);
    const snapStep = isEditing ? getSnapStep(transform) : undefined;
    paintPile(
      ctx,
      visibleSet,
      { ...renderState, ...explanationState },
      {
        hoveredItem,
        selectedStick: selectedIndex,
        snapStep,
        slides,
        sweepLineX,
        diagrams,
      },
    );
    return slides.length > 0 || sweepLineX !== undefined;
  }

  function findItemAt(position: Point, isTouch: boolean, crossingRadius: number): Item | undefined {
    const marker = findMarkerAt(visibleSet, position, crossingRadius);
    const stick = marker ? undefined : findStickAt(visibleSet, position, isTouch);
    return marker ? [marker.a, marker.b] : stick === undefined ? undefined : [stick];
  }

  function handleActivate(item: Item): void {
    if (!interceptActivation?.(item[0])) activateItem(toolContext, item);
  }

  function handleTap(position: Point, isTouch: boolean): void {
    const crossingRadius = tool === "weave" ? 22 : tool === "why" ? (isTouch ? 12 : 6) : -1;
    const item = findItemAt(position, isTouch, crossingRadius);
    if (item) handleActivate(item);
    else {
      actions.selectStick(undefined);
      actions.setHoveredItem(undefined);
    }
  }

  function handleHover(position?: Point): boolean {
    const item = position && tool !== "draw" ? findItemAt(position, false, tool === "weave" ? 22 : 5) : undefined;
    if (item || tool !== "why") actions.setHoveredItem(item, runIndex);
    return item !== undefined;
  }

  return (
    <Viewport
      cameraController={cameraController}
      paint={paintFrame}
      handlers={{
        onTap: handleTap,
        onHover: handleHover,
        startDrag: (position, isTouch) => editor?.startDrag(toolContext, position, isTouch),
        shouldCaptureSwipe: (position) => editor?.shouldCaptureSwipe(toolContext, position) ?? false,
      }}
    >
      {runIndex === 0 && tool !== "weave" && (
        <AccessibilityOverlay
          {...overlay}
          label={BOARD.sticks}
          onCursorChange={moveCursor}
          items={overlay.getItems(transform, pile.endpoints, visibleSet.labels, pile.getValue, translate)}
          onActivate={handleActivate}
          onKey={([stick], event) =>
            isEditing && editor?.editByKey(toolContext, stick, event) && event.preventDefault()
          }
        />
      )}
      {runIndex === 0 && (tool === "weave" || tool === "why") && <CrossingOverlay toolContext={toolContext} />}
    </Viewport>
  );
}
