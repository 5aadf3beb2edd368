import * as v from "valibot";
import { ValidationError } from "../errors.ts";
import { HOPSCOTCH_FIELDS, type HopscotchScenario } from "../hopscotch/scenario.ts";
import { deriveVariant } from "../registry.ts";
import { STICKS_FIELDS, type SticksScenario } from "../sticks/scenario.ts";
import { formatValue } from "../text/text.ts";
import { type Field, type FieldTable, SECTIONS, type Section } from "./fields.ts";

export const FORMAT_VERSION = 1;

export type Scenario = SticksScenario | HopscotchScenario;
export type Game = Scenario["game"];
/** A scenario as stored in a link or file: flat, unvalidated, with defaults omitted. */
export type RawScenario = Record<string, unknown>;

export const FIELDS: Record<Game, FieldTable> = { sticks: STICKS_FIELDS, hopscotch: HOPSCOTCH_FIELDS };

export const isGame = (game: unknown): game is Game => typeof game === "string" && Object.hasOwn(FIELDS, game);

export function checkVersion(version: unknown): void {
  if (version === undefined || version === FORMAT_VERSION) return;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new ValidationError(
      `This was made by a newer release ("v" is ${version}; this one reads version ${FORMAT_VERSION}). Update to open it.`,
      `场景来自更新的版本（"v" 为 ${version}，当前只能读取版本 ${FORMAT_VERSION}），请更新后再打开。`,
    );
  }
  throw new ValidationError(
    `"v" must be ${FORMAT_VERSION}, not ${formatValue(version)}.`,
    `"v" 应为 ${FORMAT_VERSION}，而不是 ${formatValue(version)}。`,
  );
}

function parseField(game: Game, key: string, input: unknown): unknown {
  if (!Object.hasOwn(FIELDS[game], key)) {
    throw new ValidationError(
      `Unknown key ${formatValue(key)} for the game ${game}.`,
      `游戏 ${game} 没有 ${formatValue(key)} 这个键。`,
    );
  }
  const { schema, expectation, defaultValue } = FIELDS[game][key];
  if (input === undefined || (input === null && defaultValue === undefined)) return defaultValue;
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = key + (issue.path ?? []).map((part) => `[${String(part.key)}]`).join("");
  const isMissing = issue.input === undefined;
  const isQuoted =
    typeof issue.input === "string" && /^-?[\d.]*\d$/.test(issue.input) && !Number.isNaN(Number(issue.input));
  throw new ValidationError(
    `"${key}" must be ${expectation.en}, but ${path} is ${isMissing ? "missing" : formatValue(issue.input)}${isQuoted ? ", a text in quotes" : ""}.`,
    `"${key}" 应为${expectation.zh}，但 ${path} ${isMissing ? "缺失" : `是 ${formatValue(issue.input)}`}${isQuoted ? "（带引号的文本）" : ""}。`,
  );
}

export const getKeyValue = (scenario: Scenario, key: string): unknown =>
  (scenario[FIELDS[scenario.game][key].section] as RawScenario)[key];

export const withSection = <S extends Scenario, Name extends Section>(
  scenario: S,
  name: Name,
  section: S[Name],
): S => ({
  ...scenario,
  [name]: section,
});

export const withView = <S extends Scenario>(scenario: S, settings: Partial<Scenario["view"]>): S => ({
  ...scenario,
  view: { ...scenario.view, ...settings },
});

/** Validates and sets `keys`; `undefined` restores a default. A section in which no value changes keeps its identity. */
export function withKeys<S extends Scenario>(scenario: S, keys: RawScenario): S {
  let result = scenario;
  function setValue(section: Section, key: string, value: unknown): void {
    const values: RawScenario = result[section];
    if (!(key in values && values[key] === value)) result = { ...result, [section]: { ...values, [key]: value } };
  }
  for (const [key, input] of Object.entries(keys)) {
    const value = parseField(scenario.game, key, input);
    setValue(FIELDS[scenario.game][key].section, key, value);
  }
  setValue("rules", "variant", deriveVariant(result));
  return result;
}

/** The entry point for all external data. Validates each key separately; `buildScene` checks cross-key constraints. */
export function parseScenario(input: unknown): Scenario {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw new ValidationError(
      `A scenario is a JSON object with a "game" key, not ${formatValue(input)}.`,
      `场景应是带 "game" 键的 JSON 对象，而不是 ${formatValue(input)}。`,
    );
  }
  const { v: version, game, ...keys } = input as RawScenario;
  checkVersion(version);
  if (!isGame(game)) {
    throw new ValidationError(
      `"game" must be sticks or hopscotch, but it is ${game === undefined ? "missing" : formatValue(game)}.`,
      `"game" 应为 sticks 或 hopscotch，但它${game === undefined ? "缺失" : `是 ${formatValue(game)}`}。`,
    );
  }
  const fields = Object.entries(FIELDS[game]);
  const defaultSections = SECTIONS.map((name) => [
    name,
    Object.fromEntries(fields.flatMap(([key, field]) => (field.section === name ? [[key, field.defaultValue]] : []))),
  ]);
  return withKeys({ game, ...Object.fromEntries(defaultSections) }, keys);
}

export const splitIntoRows = <Item>(flat: ArrayLike<Item>, width: number): Item[][] =>
  Array.from({ length: Math.ceil(flat.length / width) }, (_, row) =>
    Array.prototype.slice.call(flat, row * width, (row + 1) * width),
  );

function isDefault(value: unknown, { defaultValue }: Field<unknown>): boolean {
  if (!Array.isArray(value) || !Array.isArray(defaultValue)) return value === defaultValue;
  return value.length === defaultValue.length && String(value) === String(defaultValue);
}

export const hasDefaultValue = (scenario: Scenario, key: string): boolean =>
  isDefault(getKeyValue(scenario, key), FIELDS[scenario.game][key]);

/** Every key with its parsed value, including defaults. */
export const flattenScenario = (scenario: Scenario): RawScenario => ({
  game: scenario.game,
  ...Object.fromEntries(Object.keys(FIELDS[scenario.game]).map((key) => [key, getKeyValue(scenario, key)])),
});

/** Converts a result of `flattenScenario` to JSON data without defaults. */
export function serializeValues(values: RawScenario): RawScenario {
  const raw: RawScenario = { v: FORMAT_VERSION, game: values.game };
  for (const [key, field] of Object.entries(FIELDS[values.game as Game])) {
    const value = values[key];
    if (!isDefault(value, field)) raw[key] = value instanceof Float64Array ? splitIntoRows(value, 4) : value;
  }
  return raw;
}

/** The inverse of `parseScenario`. */
export const serializeScenario = (scenario: Scenario): RawScenario => serializeValues(flattenScenario(scenario));

/** Approximates the count of numbers in `scenario` without serializing it. */
export const estimateScenarioSize = (scenario: Scenario): number =>
  Object.values(flattenScenario(scenario)).reduce<number>(
    (sum, value) => sum + (typeof value === "object" ? (value as ArrayLike<unknown>).length : 1),
    0,
  );

/** Whether `a` and `b` have the same answer and trace: they differ at most in `view` and `quiz`. */
export const isSameProblem = (a: Scenario, b: Scenario): boolean =>
  a.game === b.game &&
  Object.entries(FIELDS[a.game]).every(([key, field]) => {
    if (field.section === "view" || field.section === "quiz") return true;
    const [valueA, valueB] = [getKeyValue(a, key), getKeyValue(b, key)];
    return valueA === valueB || (isDefault(valueA, field) && isDefault(valueB, field));
  });
