import { type InputHTMLAttributes, type PointerEvent, type ReactNode, useRef } from "react";

interface Props extends InputHTMLAttributes<HTMLInputElement> {
  onValueChange(value: number): void;
}

const DRAG_THRESHOLD_PX = 8;

/** A range input that a scroll cannot change. The browser moves the thumb on `touchstart`, before it detects a scroll. */
export function RangeInput({ onValueChange, ...inputProps }: Props): ReactNode {
  /** A touch that is not yet known to be a tap or a horizontal drag, and the value that it would set. */
  const pendingTouch = useRef<{ x: number; y: number; value?: number }>(undefined);

  function discardTouch(): void {
    pendingTouch.current = undefined;
  }

  function commitTouch(): void {
    const value = pendingTouch.current?.value;
    discardTouch();
    if (value !== undefined) onValueChange(value);
  }

  function handlePointerMove({ clientX, clientY }: PointerEvent): void {
    const start = pendingTouch.current;
    if (start && Math.abs(clientX - start.x) > Math.max(DRAG_THRESHOLD_PX, Math.abs(clientY - start.y))) commitTouch();
  }

  return (
    <input
      type="range"
      {...inputProps}
      onPointerDownCapture={({ pointerType, clientX, clientY }) => {
        pendingTouch.current = pointerType === "touch" ? { x: clientX, y: clientY } : undefined;
      }}
      onPointerMove={handlePointerMove}
      onPointerUp={commitTouch}
      // A scroll fires `pointercancel` instead of `pointerup`, so its value is still pending here.
      onTouchEnd={discardTouch}
      onTouchCancel={discardTouch}
      onChange={({ target }) => {
        if (pendingTouch.current) pendingTouch.current.value = target.valueAsNumber;
        else onValueChange(target.valueAsNumber);
      }}
    />
  );
}
