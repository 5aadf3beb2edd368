import * as v from "valibot";
import type { Variant } from "../contracts/rules.ts";
import { formatNumber, type Text, t } from "../text/text.ts";

/** One scenario key: its schema, the description used in errors, and its link encoding. */
export interface Field<Value> {
  schema: v.GenericSchema<unknown, Value>;
  expectation: Text;
  /** Omitted from links and files. */
  defaultValue: Value;
  /** The link encoding. A numeric value is the row width of a list; width 1 is a flat list. */
  shape: "string" | "boolean" | "number" | number;
}

/**
 * The parts of a scenario, each a separate value with its own lifetime:
 * - `board`: the sticks or the cells
 * - `rules`: what a move may do and what it costs
 * - `play`: the manual moves, and what is left of a limit
 * - `solver`: the selected algorithms and their options
 * - `view`: presentation settings, which are not undoable
 * - `quiz`: the marks of Predict
 */
export const SECTIONS = ["board", "rules", "play", "solver", "view", "quiz"] as const;
export type Section = (typeof SECTIONS)[number];

/** The keys of a game, in the order in which links and files list them. */
export type FieldTable = Record<string, Field<unknown> & { section: Section }>;

export const defineSection = <S extends Section, Fields extends Record<string, Field<unknown>>>(
  section: S,
  fields: Fields,
): { [Key in keyof Fields]: Fields[Key] & { section: S } } =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, { ...field, section }])) as never;

type SectionValues<Fields extends FieldTable, S extends Section> = {
  [Key in keyof Fields as Fields[Key]["section"] extends S ? Key : never]: Fields[Key]["defaultValue"];
};

/** `rules.variant` has no key of its own; `deriveVariant` computes it. */
export type ScenarioOf<Game extends string, Fields extends FieldTable> = { game: Game } & {
  [S in Section]: SectionValues<Fields, S> & (S extends "rules" ? { variant: Variant } : unknown);
};

export type OptionKeyOf<Fields extends FieldTable> = keyof {
  [Key in keyof Fields & string as "getControls" extends keyof Fields[Key] ? Key : never]: unknown;
};

export const MAX_INTEGER = Number.MAX_SAFE_INTEGER;

export const createIntegerSchema = (min: number, max: number): v.GenericSchema<unknown, number> =>
  v.custom<number>((input) => Number.isInteger(input) && (input as number) >= min && (input as number) <= max);

export const createNumberSchema = (min: number, max: number): v.GenericSchema<unknown, number> =>
  v.custom<number>((input) => typeof input === "number" && input >= min && input <= max);

export function createIntegerField<Default extends number | undefined>(
  min: number,
  max: number,
  defaultValue: Default,
): Field<number | Default> {
  const expectation =
    min === -MAX_INTEGER
      ? t("a whole number of at most 15 digits", "不超过 15 位的整数")
      : max === MAX_INTEGER
        ? t(`a whole number from ${min}`, `不小于 ${min} 的整数`)
        : t(`a whole number from ${min} to ${formatNumber(max)}`, `${min} 到 ${formatNumber(max)} 的整数`);
  return { schema: createIntegerSchema(min, max), expectation, defaultValue, shape: "number" };
}

export function createNumberField<Default extends number | undefined>(
  min: number,
  max: number,
  defaultValue: Default,
): Field<number | Default> {
  const formattedMax = max > 1e9 ? max.toExponential().replace("+", "") : formatNumber(max);
  const expectation = t(`a number from ${min} to ${formattedMax}`, `${min} 到 ${formattedMax} 的数`);
  return { schema: createNumberSchema(min, max), expectation, defaultValue, shape: "number" };
}

export const createBooleanField = (defaultValue: boolean): Field<boolean> => ({
  schema: v.boolean(),
  expectation: t("true or false (1 or 0 in a link)", "true 或 false（链接中写 1 或 0）"),
  defaultValue,
  shape: "boolean",
});

export const createEnumField = <const Value extends string, Default extends Value | undefined>(
  values: readonly Value[],
  defaultValue: Default,
): Field<Value | Default> => ({
  schema: v.picklist(values),
  expectation: t(`one of ${values.join(", ")}`, `${values.join("、")} 之一`),
  defaultValue,
  shape: "string",
});

export const createIdField = <Default extends string | undefined>(defaultValue: Default): Field<string | Default> => ({
  schema: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  expectation: t("a name", "一个名称"),
  defaultValue,
  shape: "string",
});

export const createTextField = (maxLength: number): Field<string | undefined> => ({
  schema: v.custom<string>((input) => typeof input === "string" && input.length <= maxLength),
  expectation: t(
    `a text of at most ${formatNumber(maxLength)} characters`,
    `不超过 ${formatNumber(maxLength)} 个字符的文本`,
  ),
  defaultValue: undefined,
  shape: "string",
});

export const createListField = <Default extends number[] | undefined>(
  schema: v.GenericSchema<unknown, number[]>,
  expectation: Text,
  defaultValue: Default,
): Field<number[] | Default> => ({ schema, expectation, defaultValue, shape: 1 });

export const createRowsField = (
  columns: v.GenericSchema<unknown, number>[],
  expectation: Text,
  defaultValue: number[][] = [],
): Field<number[][]> => ({
  schema: v.array(v.strictTuple(columns)),
  expectation,
  defaultValue,
  shape: columns.length,
});

export const INDEX_SCHEMA = createIntegerSchema(0, MAX_INTEGER);

export const createIndexListField = (): Field<number[]> =>
  createListField(v.array(INDEX_SCHEMA), t("a list of whole numbers from 0", "非负整数的列表"), []);

export const createIndexPairField = <Default extends number[] | undefined>(
  defaultValue: Default,
): Field<number[] | Default> =>
  createListField(
    v.strictTuple([INDEX_SCHEMA, INDEX_SCHEMA]),
    t("two whole numbers from 0", "两个非负整数"),
    defaultValue,
  );
