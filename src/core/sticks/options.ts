import { type Control, defineOption } from "../contracts/option.ts";
import {
  createBooleanField,
  createEnumField,
  createIndexPairField,
  createIntegerField,
  createNumberField,
  MAX_INTEGER,
} from "../scenario/fields.ts";
import { PLAYERS_LABEL, WORTH_OPTION } from "../scenario/shared-fields.ts";
import { t } from "../text/text.ts";
import { DEFAULT_MATERIAL, FRICTION_RANGE, STIFFNESS_RANGE } from "./physics/model.ts";

const toSliderRange = ({ min, max, step }: Record<"min" | "max" | "step", number>): [number, number, number] => [
  min,
  max,
  step,
];

export const PHYSICS_OPTIONS = {
  friction: defineOption(
    "rules",
    createNumberField(FRICTION_RANGE.min, FRICTION_RANGE.max, DEFAULT_MATERIAL.friction),
    (value) => [{ kind: "slider", label: t("Friction", "摩擦系数"), value, range: toSliderRange(FRICTION_RANGE) }],
  ),
  stiffness: defineOption(
    "rules",
    createNumberField(STIFFNESS_RANGE.min, STIFFNESS_RANGE.max, DEFAULT_MATERIAL.stiffness),
    (value) => [
      { kind: "slider", label: t("Stiffness, MPa", "刚度（MPa）"), value, range: toSliderRange(STIFFNESS_RANGE) },
    ],
  ),
  turns: defineOption("rules", createBooleanField(false), (turns, { computerPlayers }) => [
    {
      kind: "select",
      label: PLAYERS_LABEL,
      value: !turns ? "alone" : computerPlayers.length > 0 ? "againstComputer" : "friend",
      choices: [
        ["alone", t("Alone", "单人")],
        ["friend", t("With a friend", "双人")],
        ["againstComputer", t("Against the computer", "对战电脑")],
      ],
      toKeys: (input) => ({ turns: input !== "alone", computer: input === "againstComputer" ? [2] : [] }),
    },
  ]),
};

export const PILE_OPTIONS = {
  prefer: defineOption("solver", createEnumField(["pressure", "value", "frees"], "pressure"), (value) => [
    {
      kind: "select",
      label: t("Prefer", "优先"),
      value,
      choices: [
        ["pressure", t("Least pressure", "被压数最小")],
        ["value", t("Highest value", "分值最高")],
        ["frees", t("Frees the most", "释放最多")],
      ],
    },
  ]),
  force: defineOption("solver", createBooleanField(false), (value) => [
    { kind: "checkbox", label: t("Force if stuck", "锁死时强抽"), value },
  ]),
  /** The remaining pulls, so each manual move subtracts one. */
  pulls: defineOption("play", createIntegerField(0, MAX_INTEGER, undefined), (value) => [
    { kind: "number", label: t("Pulls left", "剩余次数"), value, placeholder: "∞" },
  ]),
  pair: defineOption("solver", createIndexPairField(undefined), (value, { hint }) => {
    const pair = value ?? hint;
    return [t("Stick AB", "棍 AB"), t("Stick CD", "棍 CD")].map(
      (label, index): Control => ({
        kind: "number",
        label,
        value: pair?.[index],
        toKeys: (input) => ({ pair: index === 0 ? [input, pair?.[1]] : [pair?.[0], input] }),
      }),
    );
  }),
  worth: WORTH_OPTION,
};
