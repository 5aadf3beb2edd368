import type { IconNode } from "lucide";
import { createElement, type ReactNode } from "react";

export function Icon({ shape, className = "" }: { shape: IconNode; className?: string }): ReactNode {
  return (
    <svg aria-hidden="true" className={`icon ${className}`} viewBox="0 0 24 24">
      {shape.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
