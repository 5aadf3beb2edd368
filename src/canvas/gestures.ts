import { type RefObject, useEffect, useRef } from "react";
import { type Camera, getDistance, type Point, panAndZoom, type ViewTransform } from "./camera.ts";

/** Receives pointer events from the first move beyond `DRAG_THRESHOLD_PX` until release. */
export interface DragHandler {
  onMove(to: Point, isSnapDisabled: boolean): void;
  /** `isCancelled` is true after a second pointer or a `pointercancel` event. */
  onEnd?(isCancelled: boolean): void;
}

/** Positions are in pixels, relative to the board. */
export interface GestureHandlers {
  onTap(position: Point, isTouch: boolean): void;
  /** Returns the handler for a drag that starts at `position`, or undefined to pan. */
  startDrag(position: Point, isTouch: boolean): DragHandler | undefined;
  /** Returns whether a vertical touch drag from `position` goes to `startDrag`. By default it scrolls. */
  shouldCaptureSwipe?(position: Point): boolean;
  /** Returns whether there is a selectable item at `position`. */
  onHover(position: Point | undefined): boolean;
}

interface GestureOptions extends GestureHandlers {
  transform: ViewTransform;
  setCamera(camera: Camera): void;
  /** If true, vertical swipes scroll the host page, and so does the wheel unless Ctrl is held. */
  isEmbedded: boolean;
  /** If true, a vertical swipe pans the board instead of scrolling the page. */
  isZoomedIn: boolean;
}

/** A pointer that is down and has not moved beyond `DRAG_THRESHOLD_PX`. */
interface Press {
  position: Point;
  isTouch: boolean;
  isPanOnly: boolean;
  /** The handler at the time of the press, which hit-tests the board as it was displayed then. */
  onTap: GestureHandlers["onTap"];
}

const DRAG_THRESHOLD_PX = { mouse: 4, touch: 9 };
/** A touch that starts with |dy / dx| above this is a vertical swipe. Below 1, because a thumb swipes in an arc. */
const MIN_SWIPE_SLOPE = 0.7;
const WHEEL_ZOOM_RATE = 0.0015;
const PINCH_ZOOM_RATE = 0.01;

const getMidpoint = ([a, b]: Point[]): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

const isVerticalSwipe = ({ position, isTouch }: Press, to: Point): boolean =>
  isTouch && Math.abs(to.y - position.y) > MIN_SWIPE_SLOPE * Math.abs(to.x - position.x);

const canPageScroll = (): boolean => document.documentElement.scrollHeight > innerHeight;

/** Uses pointer events for mouse, pen and touch alike, so that a tap never fires twice. */
export function useGestures(ref: RefObject<HTMLElement | null>, options: GestureOptions): void {
  const optionsRef = useRef(options);
  optionsRef.current = options;
  const hoverPositionRef = useRef<Point>(undefined);

  // The camera may move under a stationary pointer, which then hovers over another item. Keyboard focus has precedence.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the effect must run when `transform` changes
  useEffect(() => {
    if (hoverPositionRef.current && !ref.current?.contains(document.activeElement))
      optionsRef.current.onHover(hoverPositionRef.current);
  }, [options.transform]);

  useEffect(() => {
    const element = ref.current as HTMLElement;
    const pointers = new Map<number, Point>();
    let pendingPress: Press | undefined;
    let drag: DragHandler | undefined;

    function getPointerPosition({ clientX, clientY }: MouseEvent): Point {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    }

    function moveCamera(from: Point, to: Point, factor?: number): void {
      const camera = panAndZoom(optionsRef.current.transform, from, to, factor);
      // Several events may come before the next render.
      optionsRef.current = { ...optionsRef.current, transform: { ...optionsRef.current.transform, ...camera } };
      optionsRef.current.setCamera(camera);
    }

    function endDrag(isCancelled: boolean): void {
      drag?.onEnd?.(isCancelled);
      drag = undefined;
    }

    function handlePointerDown(event: PointerEvent): void {
      if (event.button > 1) return;
      element.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, getPointerPosition(event));
      endDrag(true);
      const isTouch = event.pointerType === "touch";
      const isPanOnly = event.button === 1 || event.shiftKey;
      pendingPress =
        pointers.size === 1
          ? { position: getPointerPosition(event), isTouch, isPanOnly, onTap: optionsRef.current.onTap }
          : undefined;
      // Commits a typed value before the press can select another item, and ends keyboard focus on an item.
      (document.activeElement as HTMLElement | null)?.blur();
    }

    /** Starts a drag or a pan. Returns false if the browser should scroll the page instead. */
    function tryStartMovement(press: Press, to: Point): boolean {
      const { isEmbedded, isZoomedIn, shouldCaptureSwipe, onHover, startDrag } = optionsRef.current;
      const isScroll =
        isVerticalSwipe(press, to) && (isEmbedded || canPageScroll()) && !shouldCaptureSwipe?.(press.position);
      if (isScroll && (isEmbedded || !isZoomedIn)) return false;
      onHover(undefined);
      drag = press.isPanOnly || isScroll ? undefined : startDrag(press.position, press.isTouch);
      return true;
    }

    function handlePointerMove(event: PointerEvent): void {
      const position = getPointerPosition(event);
      const lastPosition = pointers.get(event.pointerId);
      hoverPositionRef.current = lastPosition || event.pointerType === "touch" ? undefined : position;
      if (!lastPosition) {
        if (event.pointerType !== "touch") element.style.cursor = optionsRef.current.onHover(position) ? "pointer" : "";
        return;
      }
      if (pendingPress) {
        if (getDistance(position, pendingPress.position) < DRAG_THRESHOLD_PX[pendingPress.isTouch ? "touch" : "mouse"])
          return;
        const hasStarted = tryStartMovement(pendingPress, position);
        pendingPress = undefined;
        if (!hasStarted) {
          pointers.clear();
          return;
        }
      }
      const previousPoints = [...pointers.values()];
      const currentPoints = [...pointers.set(event.pointerId, position).values()];
      if (drag) drag.onMove(position, event.altKey);
      else if (currentPoints.length === 1) moveCamera(lastPosition, position);
      else
        moveCamera(
          getMidpoint(previousPoints),
          getMidpoint(currentPoints),
          getDistance(currentPoints[0], currentPoints[1]) / getDistance(previousPoints[0], previousPoints[1]) || 1,
        );
    }

    function handlePointerUp(event: PointerEvent): void {
      if (!pointers.delete(event.pointerId)) return;
      if (pendingPress && !pendingPress.isPanOnly && event.type === "pointerup" && !event.defaultPrevented)
        pendingPress.onTap(pendingPress.position, pendingPress.isTouch);
      pendingPress = undefined;
      endDrag(event.type !== "pointerup");
    }

    /** The surface has `touch-action: pan-y`, so the page scrolls unless a drag, pan or pinch prevents it. */
    function handleTouchMove(event: TouchEvent): void {
      if (pointers.size > 0 && !pendingPress && event.cancelable) event.preventDefault();
    }

    /** Unlike `pointerleave`, `pointerout` fires before the next element sets its own hover state. */
    function handlePointerOut({ pointerType, relatedTarget }: PointerEvent): void {
      if (pointerType === "touch" || element.contains(relatedTarget as Node)) return;
      hoverPositionRef.current = undefined;
      optionsRef.current.onHover(undefined);
    }

    function handleWheel(event: WheelEvent): void {
      if (optionsRef.current.isEmbedded && !event.ctrlKey) return;
      event.preventDefault();
      const deltaPixels = Math.max(-200, Math.min(200, event.deltaY * (event.deltaMode === 0 ? 1 : 30)));
      const isPinch = event.ctrlKey && Math.abs(deltaPixels) < 50;
      moveCamera(
        getPointerPosition(event),
        getPointerPosition(event),
        Math.exp(-deltaPixels * (isPinch ? PINCH_ZOOM_RATE : WHEEL_ZOOM_RATE)),
      );
    }

    const abortController = new AbortController();
    const { signal } = abortController;
    element.addEventListener("pointerdown", handlePointerDown, { signal });
    element.addEventListener("pointermove", handlePointerMove, { signal });
    element.addEventListener("pointerup", handlePointerUp, { signal });
    element.addEventListener("pointercancel", handlePointerUp, { signal });
    element.addEventListener("pointerout", handlePointerOut, { signal });
    element.addEventListener("touchmove", handleTouchMove, { signal, passive: false });
    element.addEventListener("wheel", handleWheel, { signal, passive: false });
    return () => abortController.abort();
  }, [ref]);
}
