import { type ReactNode, useState } from "react";
import type { Text } from "../../core/text/text.ts";
import { STEP_RANGE } from "../../i18n/dialogs.ts";
import { useStore } from "../../store/app-store.ts";
import { type InputValue, NumberField } from "../controls/fields.tsx";

export interface StepRange {
  fields: ReactNode;
  /** Undefined if the entered range is invalid. */
  steps?: [number, number];
  /** Set if the range is invalid, except while a value is being typed. */
  rangeError?: Text;
}

/** The range follows each keystroke, so that leaving a field for a button changes no layout under the pointer. */
export function useStepRange(defaultStepCount: number): StepRange {
  const length = useStore((state) => state.timeline?.length ?? 0);
  const [from, setFrom] = useState<InputValue>(0);
  const [enteredTo, setEnteredTo] = useState<InputValue>();
  const [isTyping, setTyping] = useState(false);
  const to = enteredTo ?? Math.min(length, (typeof from === "number" ? from : 0) + defaultStepCount);
  const fields = (
    // biome-ignore lint/a11y/noStaticElementInteractions: the handlers only observe events that bubble from the fields
    <div
      className="row"
      onChange={() => setTyping(true)}
      onBlur={() => setTyping(false)}
      onKeyDown={({ key }) => key === "Enter" && setTyping(false)}
    >
      <NumberField label={STEP_RANGE.from} value={from} onDraft={setFrom} onCommit={setFrom} />
      <NumberField label={STEP_RANGE.to} value={to} onDraft={setEnteredTo} onCommit={setEnteredTo} />
    </div>
  );
  const [first, last] = [from, to].map((step) => (Number.isInteger(step) ? (step as number) : -1));
  return first >= 0 && first <= last && last <= length
    ? { fields, steps: [first, last] }
    : { fields, rangeError: isTyping ? undefined : STEP_RANGE.invalid(length) };
}
