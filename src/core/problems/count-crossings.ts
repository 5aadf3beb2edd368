import { LimitError } from "../errors.ts";
import { countCrossings } from "../geometry/crossings.ts";
import { formatNumber, t } from "../text/text.ts";
import { generatePile, shrinkSticks } from "./arbitrary-piles.ts";
import {
  countSticks,
  createPileScenario,
  formatPileInput,
  getPileScene,
  getRemainingEndpoints,
  printSticks,
  readSticks,
  STICK_NOUN,
} from "./piles.ts";
import type { Problem } from "./problem.ts";
import { parseTokens } from "./token-reader.ts";

const MAX_STICKS = 100_000;
/** Every intersecting pair is visited, so this bounds the running time. */
const MAX_PAIRS = 10_000_000;

export const problem: Problem<Float64Array> = {
  statement: t(
    "n sticks lie on a table, in any direction. Count the pairs that have a point in common. Touching and overlapping count.",
    "桌上有 n 根任意方向的棍。求有多少对棍有公共点。相触和重叠也算。",
  ),
  inputFormat: formatPileInput(MAX_STICKS),
  outputFormat: t("The number of pairs that meet.", "相交的棍对数。"),
  sample: "6\n0 1 8 1\n1 4 7 4\n2 0 2 5\n5 0 8 5\n4 2 4 4\n0 6 5 6\n",

  parse: (text) => parseTokens(text, (reader) => readSticks(reader, reader.readInteger("n", 0, MAX_STICKS))),
  print: printSticks,
  async solve(endpoints) {
    const count = countCrossings(endpoints, MAX_PAIRS);
    if (count <= MAX_PAIRS) return `${count}\n`;
    throw new LimitError(
      `More than ${formatNumber(MAX_PAIRS)} pairs of sticks meet, which is the limit of this problem.`,
      `相交的棍超过了 ${formatNumber(MAX_PAIRS)} 对，这是本题的上限。`,
    );
  },

  toScenarios: (endpoints) => [createPileScenario(endpoints, { algo: "grid" })],
  fromScenario: (scenario) => getRemainingEndpoints(getPileScene(scenario)),

  sizeUnit: STICK_NOUN,
  getSize: countSticks,
  maxSize: MAX_STICKS,
  reducedSize: 20_000,
  generate: generatePile,
  shrink: shrinkSticks,
};
