import { useState } from "react";
import type { Item } from "../../core/contracts/panel.ts";
import type { PileRenderState } from "../../core/sticks/render-state.ts";
import { COLOUR_NAMES, ITEM, LEGEND } from "../../i18n/board.ts";
import type { Translate } from "../../store/hooks.ts";
import { OVERLAY_WINDOW_SIZE, type OverlayItem } from "../AccessibilityOverlay.tsx";
import { toScreen, type ViewTransform } from "../camera.ts";
import type { Label } from "./label-layout.ts";

export const KEY_OFFSETS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -100,
  PageDown: 100,
  Home: -1e6,
  End: 1e6,
};

export const KEY_DIRECTIONS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Returns the remaining stick `offset` positions from `stick`, clamped to the last one in that direction. */
function getStickAtOffset(isRemoved: ArrayLike<number>, stick: number, offset: number): number {
  let result = stick;
  const direction = Math.sign(offset);
  for (
    let index = stick + direction, remainingSteps = Math.abs(offset);
    remainingSteps > 0 && index >= 0 && index < isRemoved.length;
    index += direction
  ) {
    if (isRemoved[index]) continue;
    result = index;
    remainingSteps--;
  }
  return result;
}

export interface StickOverlay {
  cursor?: Item;
  onCursorChange(item: Item): void;
  getNextItem(item: Item, key: string): Item | undefined;
  getItems(
    transform: ViewTransform,
    endpoints: ArrayLike<number>,
    labels: readonly Label[],
    getValue: (stick: number) => number,
    translate: Translate,
  ): OverlayItem[];
  /** The stick with keyboard focus, which the camera follows. */
  focusedIndex?: number;
}

/** Overlay state for the remaining sticks. Its items are the labelled sticks and those near the cursor. */
export function useStickOverlay(
  { isRemoved, isFree }: Pick<PileRenderState, "isRemoved" | "isFree">,
  selectedStick?: number,
): StickOverlay {
  const [focusedIndex, setFocusedIndex] = useState<number>();
  const requestedIndex = Math.min(selectedStick ?? focusedIndex ?? 0, isRemoved.length - 1);
  const cursor = [
    requestedIndex,
    getStickAtOffset(isRemoved, requestedIndex, 1),
    getStickAtOffset(isRemoved, requestedIndex, -1),
  ].find((stick) => stick >= 0 && !isRemoved[stick]);
  return {
    focusedIndex: focusedIndex === undefined || (selectedStick ?? focusedIndex) !== focusedIndex ? undefined : cursor,
    cursor: cursor === undefined ? undefined : [cursor],
    onCursorChange: ([stick]) => setFocusedIndex(stick),
    getNextItem: ([stick], key) =>
      key in KEY_OFFSETS ? [getStickAtOffset(isRemoved, stick, KEY_OFFSETS[key])] : undefined,
    getItems(transform, endpoints, labels, getValue, translate) {
      if (cursor === undefined) return [];
      const labelsByStick = new Map(labels.map((label) => [label.stick, label]));
      const sticks = new Set(labelsByStick.keys());
      const windowRadius = isRemoved.length <= OVERLAY_WINDOW_SIZE ? OVERLAY_WINDOW_SIZE : 5;
      const lastStick = getStickAtOffset(isRemoved, cursor, windowRadius);
      for (let stick = getStickAtOffset(isRemoved, cursor, -windowRadius); stick <= lastStick; stick++)
        if (!isRemoved[stick]) sticks.add(stick);
      return [...sticks]
        .sort((a, b) => a - b)
        .map((stick) => {
          const statusTexts = isFree?.(stick) === undefined ? [] : [isFree(stick) ? LEGEND.free : LEGEND.pinned];
          const { x, y } =
            labelsByStick.get(stick) ??
            toScreen(
              transform,
              (endpoints[4 * stick] + endpoints[4 * stick + 2]) / 2,
              (endpoints[4 * stick + 1] + endpoints[4 * stick + 3]) / 2,
            );
          const name = [
            ITEM.stick(stick),
            COLOUR_NAMES[stick % COLOUR_NAMES.length],
            ITEM.worth(getValue(stick)),
            ...statusTexts,
          ]
            .map(translate)
            .join(", ");
          const extent = [0, 2].map((offset) =>
            toScreen(transform, endpoints[4 * stick + offset], endpoints[4 * stick + offset + 1]),
          );
          return { item: [stick], name, x, y, extent };
        });
    },
  };
}
