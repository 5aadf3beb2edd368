import type { ReactNode } from "react";
import type { Counter } from "../core/contracts/panel.ts";
import { useTranslate } from "../store/hooks.ts";

export const RUN_LABELS = "①②";

export function Counters({ counters, className = "" }: { counters: Counter[]; className?: string }): ReactNode {
  const translate = useTranslate();
  return (
    counters.length > 0 && (
      <dl className={`counters ${className}`}>
        {counters.map(([value, label]) => (
          <div key={label.en}>
            <dt>{translate(label)}</dt>
            <dd>{translate(value)}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
