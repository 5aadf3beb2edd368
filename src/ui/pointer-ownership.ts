import { getDistance, type Point } from "../canvas/camera.ts";

// A press on a board acts once, and only on the board, whatever it reveals under the pointer.

const DOUBLE_TAP_INTERVAL_MS = 300;
/** Less than the spacing of stick labels, so that taps on two labels are never a double tap. */
const DOUBLE_TAP_RADIUS_PX = 16;

const isOnBoard = ({ target }: Event): boolean => (target as Element).closest(".surface") !== null;

export function registerPointerOwnership(): void {
  let lastBoardRelease: (Point & { time: number }) | undefined;
  /** Whether the current press is the second of a double click or double tap that began on a board. */
  let isRepeatedPress = false;
  const isNearLastRelease = (event: MouseEvent): boolean =>
    lastBoardRelease !== undefined && getDistance(event, lastBoardRelease) < DOUBLE_TAP_RADIUS_PX;

  function handlePointerDown(event: PointerEvent): void {
    isRepeatedPress =
      event.pointerType === "touch" &&
      // A tap on a court reveals no other item, so a second tap means the same cell.
      !(event.target as Element).closest(".court") &&
      isNearLastRelease(event) &&
      event.timeStamp - (lastBoardRelease?.time ?? 0) < DOUBLE_TAP_INTERVAL_MS;
    if (!isOnBoard(event)) return;
    const openMenu = document.querySelector<HTMLElement>(":popover-open");
    // Stopping propagation hides the press from the board.
    if (openMenu) event.stopPropagation();
    openMenu?.hidePopover();
    // The click that follows a touch goes to the element that is under the finger by then. The listener is on
    // `target` because a tap may remove it from the document, and `touchend` then does not bubble.
    if (event.pointerType === "touch")
      event.target?.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), { once: true });
  }

  /** `detail` is the operating system's click count, which pointer events lack. */
  function handleMouseDown(event: MouseEvent): void {
    isRepeatedPress ||= event.detail > 1 && isNearLastRelease(event);
  }

  function handlePointerUp(event: PointerEvent): void {
    // A board ignores a tap whose `pointerup` has its default prevented.
    if (isRepeatedPress) event.preventDefault();
    else lastBoardRelease = isOnBoard(event) ? { x: event.x, y: event.y, time: event.timeStamp } : undefined;
  }

  function handleClick(event: MouseEvent): void {
    if (!isRepeatedPress || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", handlePointerDown, { capture: true });
  addEventListener("mousedown", handleMouseDown, { capture: true });
  addEventListener("pointerup", handlePointerUp, { capture: true });
  addEventListener("click", handleClick, { capture: true });
}
