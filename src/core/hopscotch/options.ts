import * as v from "valibot";
import { type Control, defineOption } from "../contracts/option.ts";
import { LIMITS } from "../limits.ts";
import {
  createIntegerField,
  createListField,
  createNumberField,
  createNumberSchema,
  MAX_INTEGER,
} from "../scenario/fields.ts";
import { PLAYERS_LABEL, WORTH_OPTION } from "../scenario/shared-fields.ts";
import { formatPercent, t } from "../text/text.ts";

export const COURT_OPTIONS = {
  /** The remaining energy, so each manual move subtracts its cost. The slider's maximum means no limit. */
  budget: defineOption(
    "play",
    createIntegerField(0, MAX_INTEGER, undefined),
    (budget, { hint: [min, max] = [0, 20] }) => [
      {
        kind: "slider",
        label: t("Energy left", "剩余体力"),
        value: Math.max(min, Math.min(max, budget ?? max)),
        valueText: String(budget ?? "∞"),
        range: [min, max, 1],
        toKeys: (input) => ({ budget: input === max ? undefined : input }),
      },
    ],
  ),
  wind: defineOption(
    "rules",
    createListField(
      v.strictTuple([createNumberSchema(0, 1), createNumberSchema(0, 1)]),
      t("two chances from 0 to 1, short and long", "两个 0 到 1 的概率（偏近、偏远）"),
      [0.1, 0.1],
    ),
    (wind) =>
      [t("Chance short", "偏近概率"), t("Chance long", "偏远概率")].map(
        (label, index): Control => ({
          kind: "slider",
          label,
          value: wind[index],
          valueText: formatPercent(wind[index]),
          range: [0, 0.6, 0.05],
          toKeys: (input) => ({ wind: wind.with(index, input) }),
        }),
      ),
  ),
  penalty: defineOption("rules", createNumberField(0, 1_000_000, 2), (value) => [
    { kind: "slider", label: t("Stumble penalty", "摔倒惩罚"), value, range: [0, Math.max(20, value), 1] },
  ]),
  seed: defineOption("rules", createIntegerField(-MAX_INTEGER, MAX_INTEGER, 0), (seed) => [
    { kind: "button", label: t("New gusts", "换一阵风"), value: seed + 1 },
  ]),
  players: defineOption("rules", createIntegerField(2, LIMITS.players, 2), (players) => [
    {
      kind: "select",
      label: PLAYERS_LABEL,
      value: String(players),
      choices: ["2", "3", "4"].map((count) => [count, count]),
      toKeys: (input) => ({ players: Number(input) }),
    },
  ]),
  worth: WORTH_OPTION,
};
