import { ChevronDown } from "lucide";
import { type ReactNode, type ToggleEvent, useId, useState } from "react";
import { Icon } from "../../canvas/Icon.tsx";
import type { Text } from "../../core/text/text.ts";
import { useTranslate } from "../../store/hooks.ts";
import { ErrorBoundary } from "../ErrorBoundary.tsx";
import { Button, type ButtonProps } from "./Button.tsx";

export interface MenuContentProps {
  close(): void;
}

interface Props extends Omit<ButtonProps, "children"> {
  /** In pixels at the default font size. */
  width: number;
  hasArrow?: boolean;
  /** Called only while the menu is open, so the content can be loaded lazily. */
  children(content: MenuContentProps): ReactNode;
}

const VIEWPORT_MARGIN_PX = 8;
/** A menu whose button is near the bottom edge moves up, to have this much room. */
const MIN_HEIGHT_PX = 320;

/** Hiding the outermost menu also hides the menus nested in it. */
const closeMenus = (): void => document.querySelector<HTMLElement>(".menu:popover-open")?.hidePopover();

/** A button that closes its menu. `description` is shown under the label, outside the accessible name. */
export function MenuItem({ description, onClick, ...buttonProps }: ButtonProps & { description?: Text }): ReactNode {
  const translate = useTranslate();
  return (
    <Button
      variant="quiet"
      {...buttonProps}
      aria-label={translate(buttonProps.label)}
      data-description={description && translate(description)}
      onClick={(event) => {
        closeMenus();
        onClick?.(event);
      }}
    />
  );
}

export function Menu({ width, hasArrow = true, children, ...buttonProps }: Props): ReactNode {
  const id = useId();
  const [position, setPosition] = useState<{ top: number; left: number }>();

  function handleBeforeToggle({ newState, target, currentTarget }: ToggleEvent<HTMLDivElement>): void {
    if (target !== currentTarget) return;
    const button = currentTarget.previousElementSibling as HTMLElement;
    // Moving the focus commits a typed value before its field is unmounted.
    if (currentTarget.contains(document.activeElement)) button.focus({ preventScroll: true });
    const { left, bottom } = button.getBoundingClientRect();
    const remPx = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const maxLeft = document.documentElement.clientWidth - (width * remPx) / 16 - VIEWPORT_MARGIN_PX;
    setPosition(
      newState === "open"
        ? {
            top: Math.min(bottom + 6, Math.max(VIEWPORT_MARGIN_PX, innerHeight - MIN_HEIGHT_PX)),
            left: Math.max(VIEWPORT_MARGIN_PX, Math.min(left, maxLeft)),
          }
        : undefined,
    );
  }

  return (
    <>
      <Button {...buttonProps} popoverTarget={id}>
        {hasArrow && <Icon shape={ChevronDown} className="arrow" />}
      </Button>
      <div
        id={id}
        popover="auto"
        className="menu"
        style={{
          ...position,
          width: `${width / 16}rem`,
          maxHeight: `calc(100dvh - ${(position?.top ?? 0) + VIEWPORT_MARGIN_PX}px)`,
        }}
        onBeforeToggle={handleBeforeToggle}
      >
        {position && <ErrorBoundary>{children({ close: closeMenus })}</ErrorBoundary>}
      </div>
    </>
  );
}
