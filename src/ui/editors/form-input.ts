import { ValidationError } from "../../core/errors.ts";
import { createIntegerField } from "../../core/scenario/fields.ts";
import { formatValue, type Text } from "../../core/text/text.ts";
import type { InputValue } from "../controls/fields.tsx";

/** Returns `input` if it is an integer in [`min`, `max`]. Otherwise throws an error that names the field by `label`. */
export function requireInteger(label: Text, input: InputValue, min: number, max: number): number {
  if (typeof input === "number" && Number.isInteger(input) && input >= min && input <= max) return input;
  const { expectation } = createIntegerField(min, max, undefined);
  throw new ValidationError(
    `“${label.en}” must be ${expectation.en}, but it is ${input === undefined ? "empty" : formatValue(input)}.`,
    `“${label.zh}”应为 ${expectation.zh}，但它${input === undefined ? "是空的" : `是 ${formatValue(input)}`}。`,
  );
}
