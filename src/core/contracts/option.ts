import type { Field, Section } from "../scenario/fields.ts";
import type { Text } from "../text/text.ts";

/** Per option key, numbers that its control needs and only the answer has: a slider's range, or a default value. */
export type OptionHints = Record<string, readonly number[] | undefined>;

interface ControlBase<Kind, Value, Input = Value> {
  kind: Kind;
  label: Text;
  value: Value;
  /** The scenario keys to set for `input`. By default, `input` is the option's new value. */
  toKeys?(input: Input): Record<string, unknown>;
}

export type Control =
  | ControlBase<"checkbox", boolean>
  | (ControlBase<"select", string> & { choices: (readonly [value: string, label: Text | string])[] })
  | (ControlBase<"number", number | undefined, number | string | undefined> & { placeholder?: string })
  | (ControlBase<"slider", number> & { range: readonly [min: number, max: number, step: number]; valueText?: string })
  /** Pressing the button inputs `value`. */
  | ControlBase<"button", number>;

export interface ControlContext {
  hint?: readonly number[];
  playerCount: number;
  computerPlayers: readonly number[];
}

/** A scenario key with its validation and its controls. Its property name in a field table is the key. */
export interface OptionSpec<Value = unknown, S extends Section = Section> extends Field<Value> {
  section: S;
  getControls(value: Value, context: ControlContext): Control[];
  /** Whether a change moves the timeline to step 0. */
  restartsRun?: boolean;
}

export const defineOption = <Value, S extends Section>(
  section: S,
  field: Field<Value>,
  getControls: OptionSpec<NoInfer<Value>>["getControls"],
): OptionSpec<Value, S> => ({ ...field, section, getControls });
