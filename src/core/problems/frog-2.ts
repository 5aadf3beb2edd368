import { MAX_TERRAIN_VALUE } from "../hopscotch/court.ts";
import { LIMITS } from "../limits.ts";
import type { RawScenario } from "../scenario/schema.ts";
import { t } from "../text/text.ts";
import { generateInteger, generateIntegers, LARGE_SIZE, shrinkInteger, shrinkIntegers } from "./arbitrary.ts";
import {
  assertJumps,
  CELL_NOUN,
  createFreeJumps,
  createLaneScenario,
  getCourtInstance,
  MAX_LANE_LENGTH,
  solveMinEnergy,
} from "./courts.ts";
import { type Problem, printLines, type Random } from "./problem.ts";
import { type ReferenceTable, solveBothDirections } from "./reference-tables.ts";
import { parseTokens, type TokenReader } from "./token-reader.ts";

interface Input {
  heights: number[];
  maxJump: number;
}

export const readHeights = (reader: TokenReader, count: number): number[] =>
  reader.readIntegers(t("height", "个高度"), count, 0, MAX_TERRAIN_VALUE);

/** The judge guarantees at least two cells and positive heights, so generated and shrunk inputs do too. */
export const generateHeights = (random: Random, size: number): number[] =>
  generateIntegers(random, Math.max(2, size), 1, MAX_TERRAIN_VALUE);

export const shrinkHeights = (heights: number[]): Iterable<number[]> => shrinkIntegers(heights, 2, 1);

export const createFrogScenario = ({ heights, maxJump }: Input): RawScenario =>
  createLaneScenario(heights.length, { heights, jumps: createFreeJumps(maxJump), algo: "dp" });

/** Programs number the cells from 0, or from 1 as the judge does. */
export async function solveFrogTables(input: Input): Promise<ReferenceTable[]> {
  const reversed = createFrogScenario({ ...input, heights: input.heights.toReversed() });
  const tables = await solveBothDirections("energy", createFrogScenario(input), reversed);
  return [...tables, ...tables.map((table) => ({ ...table, firstCell: -1 }))];
}

export const problem: Problem<Input> = {
  statement: t(
    "A frog crosses a row of n cells from the first to the last, jumping 1 to k cells forward. A jump costs the difference between the two heights. Find the least total cost.",
    "青蛙要从一排 n 个格子的第一格跳到最后一格，每次向前跳 1 到 k 格，花费是两格的高度差。求最小总花费。",
  ),
  inputFormat: t(
    "n k, then a line of n heights. n ≤ 100,000; k ≤ 100; heights up to 10,000.",
    "第一行是 n k，第二行是 n 个高度。n ≤ 100,000，k ≤ 100，高度不超过 10,000。",
  ),
  outputFormat: t("The least total cost.", "最小总花费。"),
  sample: "10 3\n20 60 50 30 80 70 20 60 90 40\n",

  parse: (text) =>
    parseTokens(text, (reader) => {
      const count = reader.readInteger("n", 1, MAX_LANE_LENGTH);
      const maxJump = reader.readInteger("k", 1, LIMITS.jumpKinds);
      return { heights: readHeights(reader, count), maxJump };
    }),
  print: ({ heights, maxJump }) => printLines([`${heights.length} ${maxJump}`, heights.join(" ")]),
  solve: (input) => solveMinEnergy(createFrogScenario(input)),
  solveTables: solveFrogTables,

  toScenarios: (input) => [createFrogScenario(input)],
  fromScenario(scenario) {
    const court = getCourtInstance(scenario, ["heights"]);
    const maxJump = Math.max(1, court.jumps.length);
    assertJumps(court, createFreeJumps(maxJump));
    return { heights: court.heights, maxJump };
  },

  sizeUnit: CELL_NOUN,
  getSize: ({ heights }) => heights.length,
  maxSize: MAX_LANE_LENGTH,
  reducedSize: 20_000,
  commandTimeLimitMs: 12_000,
  generate: (random, size) => ({
    heights: generateHeights(random, size),
    maxJump: size >= LARGE_SIZE ? LIMITS.jumpKinds : generateInteger(random, 1, Math.min(size + 1, LIMITS.jumpKinds)),
  }),
  *shrink({ heights, maxJump }) {
    for (const simpler of shrinkInteger(maxJump, 1)) yield { heights, maxJump: simpler };
    for (const simpler of shrinkHeights(heights)) yield { heights: simpler, maxJump };
  },
};
