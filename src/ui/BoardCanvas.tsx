import { type ComponentType, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { BoardProps } from "../canvas/board.ts";
import type { Size } from "../canvas/camera.ts";
import { setBoardTheme } from "../canvas/theme.ts";
import type { AnyView, RenderState, Scene } from "../core/registry.ts";
import { CRASH } from "../i18n/shell.ts";
import { useStore } from "../store/app-store.ts";
import { selectIsPresenting } from "../store/selectors.ts";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { useBusy } from "./useBusy.ts";

const BOARD_COMPONENTS = {
  pile: createLazyComponent(() => import("../canvas/pile/PileBoard.tsx")),
  physics: createLazyComponent(() => import("../canvas/physics/PhysicsBoard.tsx")),
  court: createLazyComponent(() => import("../canvas/court/CourtBoard.tsx")),
};

interface Props extends Omit<BoardProps<Scene, RenderState>, "view" | "size" | "hoveredItem"> {
  view?: AnyView;
  /** Multiplies the size of text and strokes. */
  scale?: number;
}

/** Fills its container with the canvas for the kind of `view`. */
export function BoardCanvas({ view, scale = 1, ...boardProps }: Props): ReactNode {
  const containerRef = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  const isPresenting = useStore(selectIsPresenting);
  const hoveredItem = useStore(({ hovered }) => hovered?.item);
  useBusy(useStore((state) => state.isSolving));

  useLayoutEffect(() => {
    const element = containerRef.current as HTMLElement;
    let lastSize: Size | undefined;
    function updateSize(): void {
      const { clientWidth: width, clientHeight: height } = element;
      if (width * height === 0 || (lastSize?.width === width && lastSize.height === height)) return;
      const rootFontSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setBoardTheme(isPresenting, (scale * rootFontSize) / 16);
      lastSize = { width, height };
      setSize(lastSize);
    }
    const observer = new ResizeObserver(updateSize);
    observer.observe(element);
    updateSize();
    return () => observer.disconnect();
  }, [isPresenting, scale]);

  // The kind of the scene selects the component, so the view has the types that it expects.
  const BoardComponent = view && (BOARD_COMPONENTS[view.scene.kind] as ComponentType<BoardProps<Scene, RenderState>>);
  return (
    <div className="board-canvas" ref={containerRef}>
      <ErrorBoundary message={CRASH.board}>
        {BoardComponent && size && <BoardComponent view={view} size={size} hoveredItem={hoveredItem} {...boardProps} />}
      </ErrorBoundary>
    </div>
  );
}
