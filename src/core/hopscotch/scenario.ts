import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import {
  createBooleanField,
  createIdField,
  createIndexListField,
  createIntegerField,
  createIntegerSchema,
  createListField,
  createRowsField,
  defineSection,
  INDEX_SCHEMA,
  MAX_INTEGER,
  type OptionKeyOf,
  type ScenarioOf,
} from "../scenario/fields.ts";
import { PRESENTATION_FIELDS } from "../scenario/shared-fields.ts";
import { formatNumber, t } from "../text/text.ts";
import { MAX_TERRAIN_VALUE } from "./court.ts";
import { COURT_OPTIONS } from "./options.ts";

const MAX_CELL_COUNT = LIMITS.cells + 2;

const DEFAULT_JUMPS = [
  [1, 1],
  [2, 1],
  [3, 2],
  [4, 3],
];

/** One value per cell. The empty list means 0 for every cell. */
const TERRAIN_FIELD = createListField<number[]>(
  v.array(createIntegerSchema(0, MAX_TERRAIN_VALUE)),
  t(
    `a list of whole numbers from 0 to ${formatNumber(MAX_TERRAIN_VALUE)}`,
    `由 0 到 ${formatNumber(MAX_TERRAIN_VALUE)} 的整数组成的列表`,
  ),
  [],
);

export const HOPSCOTCH_FIELDS = {
  ...defineSection("board", {
    cells: createIntegerField(0, LIMITS.cells, undefined),
    rows: createIntegerField(1, MAX_CELL_COUNT, undefined),
    cols: createIntegerField(1, MAX_CELL_COUNT, undefined),
    start: createIntegerField(0, MAX_INTEGER, undefined),
    finish: createIntegerField(0, MAX_INTEGER, undefined),
    blocked: createIndexListField(),
    stones: createIndexListField(),
    costs: TERRAIN_FIELD,
    heights: TERRAIN_FIELD,
  }),
  ...defineSection("rules", {
    jumps: createRowsField(
      [createIntegerSchema(1, MAX_CELL_COUNT), createIntegerSchema(0, LIMITS.jumpEnergy)],
      t(
        `pairs of whole numbers: a length from 1 and an energy from 0 to ${formatNumber(LIMITS.jumpEnergy)}`,
        `成对的整数：长度至少为 1，体力为 0 到 ${formatNumber(LIMITS.jumpEnergy)}`,
      ),
      DEFAULT_JUMPS,
    ),
    backward: createBooleanField(false),
  }),
  ...defineSection("solver", { algo: createIdField<string>("dp"), vs: createIdField(undefined) }),
  ...COURT_OPTIONS,
  ...defineSection("play", {
    moves: createIndexListField(),
    gusts: createRowsField(
      [INDEX_SCHEMA, INDEX_SCHEMA, createIntegerSchema(-1, 1)],
      t("triples: which move, the cell aimed at, and -1 or 1", "三元组：第几步、瞄准的格子、-1 或 1"),
    ),
  }),
  ...PRESENTATION_FIELDS,
};

export type HopscotchScenario = ScenarioOf<"hopscotch", typeof HOPSCOTCH_FIELDS>;
export type HopscotchOptionKey = OptionKeyOf<typeof HOPSCOTCH_FIELDS>;
export type CourtBoard = HopscotchScenario["board"];
