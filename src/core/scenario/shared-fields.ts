import * as v from "valibot";
import { defineOption } from "../contracts/option.ts";
import { LIMITS } from "../limits.ts";
import { formatPlayerName } from "../text/players.ts";
import { LANGUAGES, t } from "../text/text.ts";
import {
  createBooleanField,
  createEnumField,
  createIdField,
  createIndexListField,
  createIndexPairField,
  createIntegerField,
  createIntegerSchema,
  createListField,
  createTextField,
  defineSection,
  MAX_INTEGER,
} from "./fields.ts";

// The keys that both games have.

export const MODES = ["explore", "puzzles", "code"] as const;
export type Mode = (typeof MODES)[number];

export const PROGRAM_LANGUAGES = ["python", "javascript"] as const;

export const PLAYERS_LABEL = t("Players", "人数");

export const WORTH_OPTION = {
  ...defineOption("solver", createBooleanField(false), (value) => [
    { kind: "checkbox", label: t("Show the worth of each move", "显示每种走法的价值"), value },
  ]),
  restartsRun: true,
};

const COMPUTER_OPTION = defineOption(
  "view",
  createListField<number[]>(
    v.array(createIntegerSchema(1, LIMITS.players)),
    t("a list of players, 1 to 4", "玩家编号（1 到 4）的列表"),
    [],
  ),
  (computer, { playerCount }) => {
    const players = Array.from({ length: playerCount }, (_, index) => index + 1);
    return players.map((player) => ({
      kind: "select",
      label: formatPlayerName(player),
      value: computer.includes(player) ? "computer" : "person",
      choices: [
        ["person", t("Person", "真人")],
        ["computer", t("Computer", "电脑")],
      ],
      toKeys: (input) => ({
        computer: players.filter((other) => (other === player ? input === "computer" : computer.includes(other))),
      }),
    }));
  },
);

/** None of these keys affects an algorithm's answer. */
export const PRESENTATION_FIELDS = {
  computer: COMPUTER_OPTION,
  ...defineSection("view", {
    mode: createEnumField(MODES, "explore"),
    hints: createBooleanField(true),
    course: createIdField(undefined),
    lesson: createIdField(undefined),
    problem: createIdField(undefined),
    input: createListField<number[]>(v.array(v.number()), t("a list of numbers", "数的列表"), []),
    case: createIntegerField(1, MAX_INTEGER, 1),
    language: createEnumField(PROGRAM_LANGUAGES, undefined),
    code: createTextField(LIMITS.codeLength),
    predict: createBooleanField(false),
  }),
  ...defineSection("quiz", { right: createIndexListField(), wrong: createIndexListField() }),
  ...defineSection("view", {
    step: createIntegerField(-MAX_INTEGER, MAX_INTEGER, 0),
    substep: createIntegerField(0, MAX_INTEGER, 0),
    loop: createIndexPairField(undefined),
    lang: createEnumField(LANGUAGES, undefined),
    embed: createBooleanField(false),
    present: createBooleanField(false),
    reveal: createBooleanField(false),
    goal: createBooleanField(false),
    puzzle: createIdField(undefined),
    stars: createIntegerField(0, 3, undefined),
  }),
};
