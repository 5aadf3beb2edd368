import { type RefObject, useLayoutEffect, useState } from "react";
import { shallow } from "zustand/shallow";
import type { TreeWindow } from "../../core/trace/tree-layout.ts";
import { clampScrollOffset } from "./useViewport.ts";

/** On a touch screen, a row is at least 44 px high. */
export const ROW_HEIGHT_EM = matchMedia("(pointer: coarse)").matches ? 3.4 : 2.25;
/** Rows and columns rendered beyond each side of the viewport. */
const OVERSCAN_COUNT = 2;

/** The size of one row and one column of `element`, in pixels. */
function measureGridCell(element: HTMLElement, columnWidthEm: number): { width: number; height: number } {
  const fontSize = Number.parseFloat(getComputedStyle(element).fontSize);
  return { width: columnWidthEm * fontSize, height: ROW_HEIGHT_EM * fontSize };
}

/**
 * Returns the rows and depths to render in the scroll container `containerRef`. Scrolls to `target` when it changes or
 * the container is resized; `target.span` is its width in columns.
 */
export function useTreeWindow(
  containerRef: RefObject<HTMLElement | null>,
  columnWidthEm: number,
  target?: { row: number; depth: number; span: number },
): TreeWindow {
  const [treeWindow, setTreeWindow] = useState<TreeWindow>({ firstRow: 0, lastRow: 0, firstDepth: 0, lastDepth: 0 });
  const { row, depth = 0, span = 1 } = target ?? {};

  useLayoutEffect(() => {
    const element = containerRef.current as HTMLElement;
    function updateWindow(): void {
      const { width, height } = measureGridCell(element, columnWidthEm);
      const { scrollTop, scrollLeft, clientHeight, clientWidth } = element;
      const next = {
        firstRow: Math.floor(scrollTop / height) - OVERSCAN_COUNT,
        lastRow: Math.floor((scrollTop + clientHeight) / height) + OVERSCAN_COUNT,
        firstDepth: Math.floor(scrollLeft / width) - OVERSCAN_COUNT,
        lastDepth: Math.floor((scrollLeft + clientWidth) / width) + OVERSCAN_COUNT,
      };
      setTreeWindow((previous) => (shallow(previous, next) ? previous : next));
    }
    function scrollToActiveNode(): void {
      if (row !== undefined) {
        const { width, height } = measureGridCell(element, columnWidthEm);
        const { scrollTop, scrollLeft, clientHeight, clientWidth } = element;
        const [left, right] = [depth * width, (depth + span) * width];
        // Up to half of the viewport shows the ancestors.
        const ancestorsWidth = Math.max(0, Math.min(clientWidth / 2, clientWidth - span * width));
        // The rest shows up to two columns of descendants.
        const descendantsWidth = Math.max(0, Math.min(2 * width, clientWidth - ancestorsWidth - span * width));
        element.scrollTo(
          clampScrollOffset(scrollLeft, clientWidth, left - ancestorsWidth, right + descendantsWidth),
          clampScrollOffset(scrollTop, clientHeight, (row - 1) * height, (row + 1.5) * height),
        );
      }
      updateWindow();
    }
    scrollToActiveNode();
    const observer = new ResizeObserver(scrollToActiveNode);
    observer.observe(element);
    element.addEventListener("scroll", updateWindow);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", updateWindow);
    };
  }, [containerRef, columnWidthEm, row, depth, span]);

  return treeWindow;
}
