import type { ReactNode } from "react";
import type { Text } from "../../core/text/text.ts";
import { useTranslate } from "../../store/hooks.ts";

interface Props<Value> {
  label: Text;
  options: readonly (readonly [Value, Text | string])[];
  value: Value;
  onChange(value: Value): void;
  className?: string;
}

/** A single-select row of toggle buttons. */
export function SegmentedControl<Value>({ label, options, value, onChange, className = "" }: Props<Value>): ReactNode {
  const translate = useTranslate();
  return (
    <fieldset className={`segments ${className}`} aria-label={translate(label)}>
      {options.map(([option, name]) => (
        <button
          key={String(option)}
          type="button"
          aria-pressed={option === value}
          onClick={() => option !== value && onChange(option)}
        >
          {translate(name)}
        </button>
      ))}
    </fieldset>
  );
}
