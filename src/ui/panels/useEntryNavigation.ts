import { type HTMLAttributes, type RefObject, useEffectEvent, useLayoutEffect, useState } from "react";
import type { Item, Panel } from "../../core/contracts/panel.ts";
import { actions, useStore } from "../../store/app-store.ts";

export type EntryPosition = readonly [row: number, col: number];

interface EntryGrid {
  panel: Panel;
  viewport: { ref: RefObject<HTMLElement | null>; width: number; height: number };
  rowCount: number;
  countColumns(row: number): number;
  activePosition?: EntryPosition;
  getItem(position: EntryPosition): Item | undefined;
  findPosition(item: Item): EntryPosition | undefined;
  revealEntry(position: EntryPosition): void;
  activateEntry?(position: EntryPosition): void;
}

const KEY_OFFSETS: Record<string, EntryPosition | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [-Infinity, -Infinity],
  End: [Infinity, Infinity],
};

/** Whether hovering `hoveredItem` marks an entry of `item`: one of the two contains the other. */
export const isItemMatch = (item?: Item, hoveredItem?: Item): boolean =>
  item !== undefined &&
  hoveredItem !== undefined &&
  (item.every((index) => hoveredItem.includes(index)) || hoveredItem.every((index) => item.includes(index)));

/** Whether the hovered item comes from `element` itself, which must then not scroll under the pointer. */
export const isHoverSource = (element: HTMLElement | null): boolean =>
  element?.matches(":hover, :focus-visible") ?? false;

/**
 * Scrolls a panel to its active entry at every step, and to the entry of the hovered item. The arrow keys move a cursor
 * over the entries, whose item becomes the hovered item.
 */
export function useEntryNavigation(grid: EntryGrid): {
  hoveredItem?: Item;
  isCursorAt(row: number, col: number): boolean;
  containerProps: HTMLAttributes<HTMLElement>;
} {
  const { panel, viewport, rowCount, activePosition } = grid;
  const hoveredItem = useStore((state) => state.hovered?.item);
  const [cursor, setCursor] = useState<EntryPosition>();

  const revealActiveEntry = useEffectEvent(() => activePosition && grid.revealEntry(activePosition));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new step or size can move the active entry out of view
  useLayoutEffect(() => void revealActiveEntry(), [panel, viewport.width, viewport.height]);

  const revealItem = useEffectEvent((item: Item) => {
    const position = isHoverSource(viewport.ref.current) ? undefined : grid.findPosition(item);
    if (position) grid.revealEntry(position);
  });
  useLayoutEffect(() => hoveredItem && revealItem(hoveredItem), [hoveredItem]);

  function moveCursor([rowOffset, colOffset]: EntryPosition): void {
    const [fromRow, fromCol] = cursor ?? activePosition ?? [0, 0];
    const row = Math.max(0, Math.min(rowCount - 1, fromRow + rowOffset));
    if (rowCount === 0) return;
    const position = [row, Math.max(0, Math.min(grid.countColumns(row) - 1, fromCol + colOffset))] as const;
    setCursor(position);
    grid.revealEntry(position);
    actions.setHoveredItem(grid.getItem(position));
  }

  return {
    hoveredItem,
    isCursorAt: (row, col) => cursor?.[0] === row && cursor[1] === col,
    containerProps: {
      tabIndex: 0,
      onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && moveCursor([0, 0]),
      onBlur() {
        if (cursor) actions.setHoveredItem(undefined);
        setCursor(undefined);
      },
      onKeyDown(event) {
        const offset = KEY_OFFSETS[event.key];
        if (event.key === "Enter" && cursor) grid.activateEntry?.(cursor);
        if (!offset || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        moveCursor(offset);
      },
    },
  };
}
