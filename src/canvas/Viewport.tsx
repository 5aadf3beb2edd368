import { Maximize, Minus, Plus } from "lucide";
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { BOARD } from "../i18n/board.ts";
import { actions, getState, useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { type Camera, clamp, type Point, type Size, toScreen, type ViewTransform } from "./camera.ts";
import { type DragHandler, type GestureHandlers, useGestures } from "./gestures.ts";
import { Icon } from "./Icon.tsx";
import { PaintedStage, type Painter } from "./PaintedStage.tsx";

/** A board's y direction, preset cameras and zoom limits. */
export interface CameraBounds {
  yDirection: 1 | -1;
  /** `initialCamera` is the default view; `fitCamera` is the view that the Fit button selects. */
  initialCamera: Camera;
  fitCamera: Camera;
  /** The minimum and maximum of `Camera.scale`. */
  scaleRange: [number, number];
}

export interface CameraController {
  transform: ViewTransform;
  setCamera(camera: Camera): void;
  fitToBoard(): void;
  /** Whether the scale exceeds that of `initialCamera`. */
  isZoomedIn: boolean;
  /** Whether the camera has left `initialCamera`. */
  isMoved: boolean;
}

/** Window event that multiplies every board's scale by `detail`; a `detail` of 0 selects `fitCamera`. */
export const ZOOM_EVENT = "board-zoom";
export const ZOOM_STEP = 1.5;
/** In sticks or cells. */
const MAX_SMALL_BOARD_SIZE = 60;

/** Each board's current paint function, by surface element, so that an exported image matches the screen. */
export const PAINTERS = new WeakMap<Element, Painter>();

/** A world point to keep in view; with a size, the box around it. */
type FollowTarget = Point & Partial<Size> & { key: number };

/** Keeps the user's camera until `bounds` or the board changes. Pans to an off-screen `followTarget` when its key changes. */
export function useCamera(size: Size, bounds: CameraBounds, followTarget?: FollowTarget): CameraController {
  const boardId = useStore((state) => state.viewBoardId);
  const [userView, setUserView] = useState<{ camera: Camera; bounds: CameraBounds; boardId: number }>();
  const activeCamera =
    userView?.bounds === bounds && userView.boardId === boardId ? userView.camera : bounds.initialCamera;
  const transform = useMemo<ViewTransform>(
    () => ({ ...activeCamera, ...size, yDirection: bounds.yDirection }),
    [activeCamera, size, bounds],
  );
  function setCamera(camera: Camera): void {
    if (camera.scale === clamp(camera.scale, ...bounds.scaleRange))
      setUserView({ camera: { x: camera.x, y: camera.y, scale: camera.scale }, bounds, boardId });
  }

  const [lastFollowed, setLastFollowed] = useState<{ key?: number; bounds?: CameraBounds }>({});
  if (followTarget?.key !== lastFollowed.key || bounds !== lastFollowed.bounds) {
    setLastFollowed({ key: followTarget?.key, bounds });
    if (followTarget) {
      const { x, y } = toScreen(transform, followTarget.x, followTarget.y);
      function isOffScreen(pixel: number, extent: number, targetExtent?: number): boolean {
        const margin = targetExtent ? (targetExtent * transform.scale) / 2 - 1 : 16;
        return pixel < margin || pixel > extent - margin;
      }
      const isOffX = isOffScreen(x, size.width, followTarget.width);
      const isOffY = isOffScreen(y, size.height, followTarget.height);
      if (isOffX || isOffY)
        setCamera({
          x: isOffX ? followTarget.x : transform.x,
          y: isOffY ? followTarget.y : transform.y,
          scale: transform.scale,
        });
    }
  }
  return {
    transform,
    setCamera,
    fitToBoard: () => setUserView({ camera: bounds.fitCamera, bounds, boardId }),
    isMoved: activeCamera !== bounds.initialCamera,
    isZoomedIn: transform.scale > bounds.initialCamera.scale,
  };
}

/** Wraps `startDrag` so that a cancelled drag, such as the first finger of a pinch, undoes its edit. */
function startUndoableDrag(startDrag: () => DragHandler | undefined): DragHandler | undefined {
  const previousToken = getState().gesture?.token;
  const drag = startDrag();
  return (
    drag && {
      onMove: drag.onMove,
      onEnd(isCancelled) {
        drag.onEnd?.(isCancelled);
        const { gesture } = getState();
        if (isCancelled && gesture && gesture.token !== previousToken) actions.undo();
      },
    }
  );
}

interface Props {
  cameraController: CameraController;
  paint: Painter;
  handlers: GestureHandlers;
  /** The accessibility overlay, which shares the canvas's gesture handlers. */
  children?: ReactNode;
}

/** A board's canvas, with its gestures and zoom buttons. */
export function Viewport({ cameraController, paint, handlers, children }: Props): ReactNode {
  const { transform, setCamera, fitToBoard, isZoomedIn } = cameraController;
  const translate = useTranslate();
  const isEmbedded = useStore((state) => state.scenario.view.embed);
  const isLargeBoard = useStore(
    ({ views: [view] }) =>
      view !== undefined &&
      (view.scene.kind === "court" ? view.scene.court.size : view.scene.isRemoved.length) > MAX_SMALL_BOARD_SIZE,
  );
  const surfaceRef = useRef<HTMLDivElement>(null);
  useGestures(surfaceRef, {
    ...handlers,
    startDrag: (position, isTouch) => startUndoableDrag(() => handlers.startDrag(position, isTouch)),
    transform,
    setCamera,
    isEmbedded,
    isZoomedIn,
  });

  const zoomBy = (factor: number): void =>
    factor === 0 ? fitToBoard() : setCamera({ ...transform, scale: transform.scale * factor });
  useEffect(() => {
    const handleZoomEvent = (event: Event): void => zoomBy((event as CustomEvent<number>).detail);
    addEventListener(ZOOM_EVENT, handleZoomEvent);
    return () => removeEventListener(ZOOM_EVENT, handleZoomEvent);
  });

  useLayoutEffect(() => {
    PAINTERS.set(surfaceRef.current as HTMLElement, paint);
  }, [paint]);

  // A small board that is wholly in view needs no buttons; the wheel, a pinch and the keys still zoom.
  const hasZoomButtons = isLargeBoard || cameraController.isMoved;
  const buttons = [
    [BOARD.zoomIn, Plus, ZOOM_STEP],
    [BOARD.zoomOut, Minus, 1 / ZOOM_STEP],
    [BOARD.fit, Maximize, 0],
  ] as const;
  return (
    <>
      <div className="surface" ref={surfaceRef}>
        <PaintedStage width={transform.width} height={transform.height} paint={paint} />
        {children}
      </div>
      <div className="zoom" hidden={!hasZoomButtons}>
        {buttons.map(([label, shape, factor]) => (
          <button
            key={label.en}
            type="button"
            aria-label={translate(label)}
            title={translate(label)}
            onClick={() => zoomBy(factor)}
          >
            <Icon shape={shape} />
          </button>
        ))}
      </div>
    </>
  );
}
