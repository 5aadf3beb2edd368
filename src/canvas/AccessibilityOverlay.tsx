import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import type { Item } from "../core/contracts/panel.ts";
import type { Text } from "../core/text/text.ts";
import { actions } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import type { Point } from "./camera.ts";

export interface OverlayItem extends Point {
  item: Item;
  name: string;
  /** Further points of the item, such as the ends of a stick, which a card must not cover. */
  extent?: Point[];
}

interface Props {
  label: Text;
  /** An ordered subset of the board's items. Includes `cursor` unless empty. */
  items: OverlayItem[];
  cursor?: Item;
  onCursorChange(item: Item): void;
  /** Returns the item that `key` navigates to from `item`, or undefined if `key` is not a navigation key. */
  getNextItem(item: Item, key: string): Item | undefined;
  onActivate(item: Item): void;
  onKey?(item: Item, event: KeyboardEvent): void;
}

/** The base size of an overlay's window of items; each board derives its button limit from it. */
export const OVERLAY_WINDOW_SIZE = 120;

/** DOM buttons over the canvas items, for keyboards and screen readers, with a roving tabindex. */
export function AccessibilityOverlay({
  label,
  items,
  cursor,
  onCursorChange,
  getNextItem,
  onActivate,
  onKey,
}: Props): ReactNode {
  const translate = useTranslate();
  const groupRef = useRef<HTMLDivElement>(null);
  const hasKeyboardFocus = useRef(false);
  const cursorKey = String(cursor);

  // Move the focus to `cursor`, even if the focused item was just removed.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the effect must run when `cursorKey` changes
  useEffect(() => {
    if (hasKeyboardFocus.current)
      groupRef.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }, [cursorKey]);

  function handleKeyDown(item: Item, event: KeyboardEvent): void {
    hasKeyboardFocus.current = true;
    onKey?.(item, event);
    const target = event.defaultPrevented || event.ctrlKey || event.metaKey ? undefined : getNextItem(item, event.key);
    if (!target) return;
    event.preventDefault();
    onCursorChange(target);
  }

  function handleBlur(button: HTMLElement): void {
    // Removing a button also fires `blur`, but its successor then takes the focus.
    if (!button.isConnected || groupRef.current?.contains(document.activeElement)) return;
    hasKeyboardFocus.current = false;
    actions.setHoveredItem(undefined);
  }

  return (
    <div className="overlay" role="toolbar" aria-label={translate(label)} ref={groupRef}>
      {items.map(({ item, name, x, y, extent = [] }) => (
        <button
          key={String(item)}
          type="button"
          aria-label={name}
          data-item={String(item)}
          data-points={JSON.stringify([{ x, y }, ...extent].map((point) => [point.x, point.y].map(Math.round)))}
          tabIndex={String(item) === cursorKey ? 0 : -1}
          style={{ translate: `${x}px ${y}px` }}
          // The canvas handles pointer input, so pointers neither focus nor click these buttons.
          onMouseDown={(event) => event.preventDefault()}
          onClick={(event) => event.detail === 0 && onActivate(item)}
          onKeyDown={(event) => handleKeyDown(item, event)}
          onFocus={() => {
            onCursorChange(item);
            actions.setHoveredItem(item);
          }}
          onBlur={({ currentTarget }) => setTimeout(() => handleBlur(currentTarget))}
        />
      ))}
    </div>
  );
}
