import type { IconNode } from "lucide";
import type { ButtonHTMLAttributes, ReactNode } from "react";
import { Icon } from "../../canvas/Icon.tsx";
import type { Text } from "../../core/text/text.ts";
import { useTranslate } from "../../store/hooks.ts";

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: Text | string;
  icon?: IconNode;
  /** Shows the label beside the icon never, or only on wide viewports. By default it is always shown. */
  labelVisibility?: "never" | "wide";
  variant?: "plain" | "quiet" | "primary" | "link";
  /** Ignores clicks and sets `aria-disabled`. Unlike `disabled`, the button keeps keyboard focus. */
  isAriaDisabled?: boolean;
}

export function Button({
  label,
  icon,
  labelVisibility,
  variant = "plain",
  isAriaDisabled,
  onClick,
  children,
  className = "",
  ...rest
}: ButtonProps): ReactNode {
  const text = useTranslate()(label);
  return (
    <button
      type="button"
      className={`button ${variant} ${labelVisibility ? `label-${labelVisibility}` : ""} ${className}`}
      aria-label={labelVisibility ? text : undefined}
      title={labelVisibility ? text : undefined}
      aria-disabled={isAriaDisabled || undefined}
      onClick={isAriaDisabled ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon shape={icon} />}
      {labelVisibility !== "never" && <span>{text}</span>}
      {children}
    </button>
  );
}
