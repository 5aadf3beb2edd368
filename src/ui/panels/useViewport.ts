import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from "react";
import { shallow } from "zustand/shallow";

/** The client area of an element, its scroll offset and its font size, all in pixels. */
interface ViewportMetrics {
  width: number;
  height: number;
  left: number;
  top: number;
  fontSize: number;
}

export type Range = readonly [start: number, end: number];

interface Viewport extends ViewportMetrics {
  ref: RefObject<HTMLDivElement | null>;
  /** Scrolls by the least distance that shows both ranges of the content. */
  scrollToRanges(xRange: Range | undefined, yRange: Range): void;
}

/** The offset nearest to `offset` at which a viewport of `viewportSize` shows [`start`, `end`], or else its start. */
export const clampScrollOffset = (offset: number, viewportSize: number, start: number, end: number): number =>
  Math.min(start, Math.max(offset, end - viewportSize));

/** Measures the element that receives `ref` whenever it is resized or scrolled. */
export function useViewport(): Viewport {
  const ref = useRef<HTMLDivElement>(null);
  const [metrics, setMetrics] = useState<ViewportMetrics>({ width: 0, height: 0, left: 0, top: 0, fontSize: 1 });

  const updateMetrics = useCallback(() => {
    if (!ref.current) return;
    const { clientWidth: width, clientHeight: height, scrollLeft: left, scrollTop: top } = ref.current;
    const next = { width, height, left, top, fontSize: Number.parseFloat(getComputedStyle(ref.current).fontSize) || 1 };
    setMetrics((previous) => (shallow(previous, next) ? previous : next));
  }, []);

  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const observer = new ResizeObserver(updateMetrics);
    updateMetrics();
    observer.observe(element);
    element.addEventListener("scroll", updateMetrics);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", updateMetrics);
    };
  }, [updateMetrics]);

  function scrollToRanges(xRange: Range | undefined, yRange: Range): void {
    const element = ref.current as HTMLElement;
    element.scrollTo(
      xRange ? clampScrollOffset(element.scrollLeft, element.clientWidth, ...xRange) : element.scrollLeft,
      clampScrollOffset(element.scrollTop, element.clientHeight, ...yRange),
    );
    // The scroll event would arrive a frame late.
    updateMetrics();
  }

  return { ...metrics, ref, scrollToRanges };
}
