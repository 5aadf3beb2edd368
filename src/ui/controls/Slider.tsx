import { type ReactNode, useRef } from "react";
import type { Text } from "../../core/text/text.ts";
import { useTranslate } from "../../store/hooks.ts";
import { RangeInput } from "./RangeInput.tsx";

interface SliderProps {
  label: Text;
  value: number;
  valueText?: string;
  range: readonly [min: number, max: number, step: number];
  /** `gesture` is the same object for every change in one drag. */
  onChange(value: number, gesture: object): void;
}

export function Slider({
  label,
  value,
  valueText = String(value),
  range: [min, max, step],
  onChange,
}: SliderProps): ReactNode {
  const translate = useTranslate();
  const gesture = useRef({});
  const startGesture = (): void => {
    gesture.current = {};
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `RangeInput` renders the input
    <label className="slider">
      <span>{translate(label)}</span>
      <RangeInput
        aria-label={translate(label)}
        aria-valuetext={valueText}
        {...{ min, max, step, value }}
        style={{ "--fill-fraction": (value - min) / (max - min) } as object}
        onPointerDown={startGesture}
        onFocus={startGesture}
        onValueChange={(newValue) => onChange(newValue, gesture.current)}
      />
      <b aria-hidden>{valueText}</b>
    </label>
  );
}
