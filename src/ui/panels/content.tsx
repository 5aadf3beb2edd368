import type { PointerEvent, ReactNode } from "react";
import { getStickColour } from "../../canvas/pile/colours.ts";
import type { Item, PanelContent, PanelEntry } from "../../core/contracts/panel.ts";
import { actions, getState, useStore } from "../../store/app-store.ts";
import type { Translate } from "../../store/hooks.ts";

function Swatch({ stick }: { stick: number }): ReactNode {
  const colorIndex = useStore(({ views: [view] }) =>
    view?.scene.kind === "pile" ? view.scene.pile.getColorIndex(stick) : stick,
  );
  return <i className="swatch" style={{ background: getStickColour(colorIndex) }} />;
}

export function renderContent(content: PanelContent, translate: Translate): ReactNode {
  if (typeof content !== "object" || !("stick" in content)) return translate(content);
  return (
    <>
      <Swatch stick={content.stick} />
      {content.stick}
    </>
  );
}

/** Returns pointer handlers that make `item` the hovered item while the pointer is over the element, or after a tap. */
export const getHoverProps = (item?: Item): object =>
  item
    ? {
        onPointerEnter: () => actions.setHoveredItem(item),
        onPointerLeave: ({ pointerType }: PointerEvent) =>
          pointerType !== "touch" && getState().tool !== "why" && actions.setHoveredItem(undefined),
      }
    : {};

/** The attributes and pointer handlers of a table row, a matrix cell or a chip. */
export const getEntryProps = (
  { tone, item }: Omit<PanelEntry, "content">,
  { isActive, isHovered, hasCursor }: { isActive: boolean; isHovered: boolean; hasCursor: boolean },
): object => ({
  className: [tone, isHovered && "pointed", hasCursor && "cursor"].filter(Boolean).join(" "),
  "aria-current": isActive ? "step" : undefined,
  ...getHoverProps(item),
});
