import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import {
  createEnumField,
  createIdField,
  createIndexListField,
  createIntegerField,
  createIntegerSchema,
  createListField,
  createNumberField,
  createRowsField,
  defineSection,
  type Field,
  INDEX_SCHEMA,
  MAX_INTEGER,
  type OptionKeyOf,
  type ScenarioOf,
} from "../scenario/fields.ts";
import { PRESENTATION_FIELDS } from "../scenario/shared-fields.ts";
import { formatNumber, t } from "../text/text.ts";
import { PHYSICS_OPTIONS, PILE_OPTIONS } from "./options.ts";
import { DEFAULT_TABLE_SIZE } from "./toss.ts";

export const isCoordinate = (value: unknown): boolean =>
  typeof value === "number" &&
  (value === 0 || (Math.abs(value) >= LIMITS.minCoordinate && Math.abs(value) <= LIMITS.maxCoordinate));

const COORDINATE_SCHEMA = v.custom<number>(isCoordinate);

function flattenSticks(sticks: number[][]): Float64Array {
  const endpoints = new Float64Array(4 * sticks.length);
  sticks.forEach((stick, i) => {
    endpoints.set(stick, 4 * i);
  });
  return endpoints;
}

const ENDPOINTS_FIELD: Field<Float64Array | undefined> = {
  schema: v.pipe(
    v.any(),
    v.custom<number[][]>((input) => Array.isArray(input) && input.length <= LIMITS.sticks),
    v.array(v.strictTuple([COORDINATE_SCHEMA, COORDINATE_SCHEMA, COORDINATE_SCHEMA, COORDINATE_SCHEMA])),
    v.transform(flattenSticks),
  ),
  expectation: t(
    `up to ${formatNumber(LIMITS.sticks)} rows of x1, y1, x2, y2, each a number that is 0 or between 1e-100 and 1e15 in size`,
    `至多 ${formatNumber(LIMITS.sticks)} 行 x1, y1, x2, y2，每个数为 0 或绝对值在 1e-100 到 1e15 之间`,
  ),
  defaultValue: undefined,
  shape: 4,
};

export const STICKS_FIELDS = {
  ...defineSection("board", {
    sticks: ENDPOINTS_FIELD,
    seed: createIntegerField(-MAX_INTEGER, MAX_INTEGER, undefined),
    count: createIntegerField(0, LIMITS.sticks, undefined),
    table: createNumberField(0, LIMITS.maxCoordinate / 10, DEFAULT_TABLE_SIZE),
    values: createListField(
      v.array(createIntegerSchema(0, LIMITS.value)),
      t(
        `a list of whole numbers from 0 to ${formatNumber(LIMITS.value)}`,
        `由 0 到 ${formatNumber(LIMITS.value)} 的整数组成的列表`,
      ),
      undefined,
    ),
  }),
  ...defineSection("rules", { rule: createEnumField(["stacked", "flat", "physics"], "stacked") }),
  ...defineSection("board", {
    colors: createListField(
      v.array(createIntegerSchema(0, 5)),
      t("a list of colors, 0 to 5", "颜色编号（0 到 5）的列表"),
      undefined,
    ),
    woven: createRowsField([INDEX_SCHEMA, INDEX_SCHEMA], t("pairs of stick numbers", "成对的棍编号")),
  }),
  ...PHYSICS_OPTIONS,
  ...defineSection("solver", { algo: createIdField<string>("greedy"), vs: createIdField(undefined) }),
  ...PILE_OPTIONS,
  ...defineSection("play", {
    moves: createIndexListField(),
    grips: createRowsField(
      [INDEX_SCHEMA, createIntegerSchema(0, 100), createIntegerSchema(-1000, 1000), createIntegerSchema(-1000, 1000)],
      t(
        "rows of four: which move, the percent along the stick, dx and dy",
        "四元组：第几步、握点位置（百分比）、dx、dy",
      ),
    ),
  }),
  ...PRESENTATION_FIELDS,
};

export type SticksScenario = ScenarioOf<"sticks", typeof STICKS_FIELDS>;
export type SticksOptionKey = OptionKeyOf<typeof STICKS_FIELDS>;
export type PileBoard = SticksScenario["board"];

export const getStickCount = ({ count, sticks }: PileBoard): number => count ?? (sticks?.length ?? 0) / 4;
