import type { CourtRecipe, PuzzleRecipe } from "../../src/core/course/puzzles/generate.ts";
import type { PileRecipe } from "../../src/core/course/puzzles/random-pile.ts";
import type { Game } from "../../src/core/scenario/schema.ts";
import { getStickValue } from "../../src/core/sticks/pile.ts";
import { type Text, t } from "../../src/core/text/text.ts";

export interface PuzzleSpec extends PuzzleRecipe {
  title: Text;
  /** How often a casual player should reach the target at the first attempt. */
  successRate: number;
  /** Another value replaces a dull puzzle. */
  seed?: number;
}

type Difficulty = Pick<PuzzleSpec, "minShortfall" | "minTarget" | "successRate" | "seed" | "stoneCount">;
type Kind = PuzzleSpec["kind"];

const definePile = (title: Text, kind: Kind, pile: PileRecipe, difficulty: Difficulty): PuzzleSpec => ({
  title,
  kind,
  board: { pile },
  ...difficulty,
});
const defineCourt = (title: Text, kind: Kind, court: CourtRecipe, difficulty: Difficulty): PuzzleSpec => ({
  title,
  kind,
  board: { court },
  ...difficulty,
});
/** The steady hand must lift every stick cleanly. */
const definePhysics = (title: Text, count: number, seed: number): PuzzleSpec => ({
  title,
  kind: "steady",
  board: { physics: { count } },
  minShortfall: 3,
  minTarget: Array.from({ length: count }, (_, stick) => getStickValue(stick)).reduce((sum, value) => sum + value),
  successRate: 0,
  seed,
});

const TUTORIAL: Difficulty = { minShortfall: 0, successRate: 0.9 };
const withRate = (successRate: number, minShortfall: number, extra?: Partial<Difficulty>): Difficulty => ({
  successRate,
  minShortfall,
  ...extra,
});

/** Pairs of length and energy, for the lengths from 1. */
const createJumps = (...energies: number[]): number[][] => energies.map((energy, index) => [index + 1, energy]);

export const PUZZLE_SPECS: Record<Game, PuzzleSpec[]> = {
  sticks: [
    definePile(t("Top first", "从上往下"), "score", { count: 3, maxCrossings: 2, pulls: 3 }, TUTORIAL),
    definePile(
      t("Take your pick", "挑一挑"),
      "score",
      { count: 5, maxCrossings: 2, pulls: 2 },
      { minShortfall: 0, successRate: 0.6, seed: 1 },
    ),
    definePile(t("Buried treasure", "埋着的宝贝"), "score", { count: 5, maxCrossings: 1, pulls: 2 }, withRate(0.15, 8)),
    definePile(t("Dig deeper", "再挖深一点"), "score", { count: 7, maxCrossings: 2, pulls: 3 }, withRate(0.05, 8)),
    definePile(t("Your turn", "轮到你了"), "duel", { count: 5, maxCrossings: 2 }, withRate(0.15, 6)),
    definePile(
      t("Flat on the table", "平铺在桌上"),
      "forced",
      { count: 8, maxCrossings: 3, rule: "flat" },
      withRate(0.3, 1),
    ),
    definePile(t("The decoy", "诱饵"), "score", { count: 9, maxCrossings: 2, pulls: 4 }, withRate(0.02, 10)),
    definePhysics(t("Real sticks", "真实的棍"), 6, 1),
    definePile(t("Poisoned gift", "带毒的礼物"), "duel", { count: 7, maxCrossings: 2 }, withRate(0.04, 10)),
    definePile(
      t("Over and under", "上下交织"),
      "forced",
      { count: 7, maxCrossings: 4, wovenProbability: 0.5 },
      withRate(0.08, 1),
    ),
    definePile(t("Two trails", "两条线索"), "score", { count: 10, maxCrossings: 2, pulls: 5 }, withRate(0.01, 10)),
    definePile(t("False hub", "假枢纽"), "forced", { count: 10, maxCrossings: 4, rule: "flat" }, withRate(0.04, 1)),
    definePhysics(t("Hold your breath", "屏住呼吸"), 7, 2),
    definePile(t("Waiting move", "以逸待劳"), "duel", { count: 9, maxCrossings: 2 }, withRate(0.01, 12)),
    definePile(t("Long way down", "深藏不露"), "score", { count: 11, maxCrossings: 3, pulls: 6 }, withRate(0.004, 10)),
    definePile(
      t("The knot", "死结"),
      "forced",
      { count: 10, maxCrossings: 5, wovenProbability: 0.5 },
      withRate(0.02, 1, { minTarget: 2 }),
    ),
    definePhysics(t("House of cards", "一触即塌"), 8, 3),
    definePile(t("Thicket", "荆棘丛"), "forced", { count: 11, maxCrossings: 5, rule: "flat" }, withRate(0.01, 1)),
    definePile(t("The whole haul", "满载而归"), "score", { count: 13, maxCrossings: 3, pulls: 7 }, withRate(0.001, 10)),
    definePile(
      t("Grandmaster", "棋逢对手"),
      "duel",
      { count: 11, maxCrossings: 2 },
      withRate(0.002, 12, { minTarget: 2 }),
    ),
  ],
  hopscotch: [
    defineCourt(
      t("First hops", "跳起来"),
      "energy",
      { rows: 1, cols: 5, jumps: createJumps(1, 1), blockedCount: 1 },
      TUTORIAL,
    ),
    defineCourt(
      t("Muddy ground", "泥地"),
      "energy",
      { rows: 3, cols: 3, jumps: createJumps(0), maxCost: 9 },
      { minShortfall: 0, successRate: 0.6, seed: 1 },
    ),
    defineCourt(
      t("Cheap now, costly later", "先甜后苦"),
      "energy",
      { rows: 4, cols: 3, jumps: createJumps(0), maxCost: 9 },
      withRate(0.15, 6),
    ),
    defineCourt(
      t("Last one wins", "抢终点"),
      "duel",
      { rows: 1, cols: 8, jumps: createJumps(1, 1) },
      withRate(0.15, 1),
    ),
    defineCourt(
      t("Pocket the stones", "捡石子"),
      "fetch",
      { rows: 4, cols: 4, jumps: createJumps(1), blockedCount: 2, stoneCount: 2 },
      withRate(0.1, 2),
    ),
    defineCourt(
      t("Roadblock", "拦路石"),
      "stone",
      { rows: 4, cols: 4, jumps: createJumps(0), maxCost: 9 },
      withRate(0.1, 4),
    ),
    defineCourt(
      t("Up hill, down dale", "翻山越岭"),
      "energy",
      { rows: 1, cols: 12, jumps: createJumps(1, 2, 4), maxHeight: 9 },
      withRate(0.04, 6),
    ),
    defineCourt(
      t("Pocket money", "精打细算"),
      "budget",
      { rows: 4, cols: 4, jumps: createJumps(1, 3, 7), blockedCount: 1, maxCost: 4 },
      withRate(0.06, 1),
    ),
    defineCourt(
      t("The marsh", "沼泽"),
      "energy",
      { rows: 5, cols: 5, jumps: createJumps(0), blockedCount: 2, maxCost: 9 },
      withRate(0.015, 8),
    ),
    defineCourt(
      t("Mind the gaps", "小心空档"),
      "duel",
      { rows: 1, cols: 15, jumps: createJumps(1, 1, 1), blockedCount: 3 },
      withRate(0.02, 1),
    ),
    defineCourt(
      t("Errands", "顺路"),
      "fetch",
      { rows: 5, cols: 5, jumps: createJumps(1, 3), blockedCount: 4, stoneCount: 3 },
      withRate(0.02, 3, { minTarget: 13, seed: 1 }),
    ),
    defineCourt(
      t("Bottleneck", "咽喉要道"),
      "stone",
      { rows: 6, cols: 5, jumps: createJumps(0), blockedCount: 2, maxCost: 9 },
      withRate(0.04, 6),
    ),
    defineCourt(
      t("Contour lines", "等高线"),
      "energy",
      { rows: 6, cols: 5, jumps: createJumps(1, 4), blockedCount: 2, maxHeight: 9 },
      withRate(0.005, 8),
    ),
    defineCourt(
      t("Down to the wire", "一点不剩"),
      "budget",
      { rows: 6, cols: 5, jumps: createJumps(1, 3, 7), blockedCount: 4, maxCost: 5 },
      withRate(0.01, 1),
    ),
    defineCourt(
      t("Cornered", "逼入角落"),
      "duel",
      { rows: 6, cols: 5, jumps: createJumps(1, 1), blockedCount: 5 },
      withRate(0.01, 1),
    ),
    defineCourt(
      t("Pincer", "双面夹击"),
      "stone",
      { rows: 5, cols: 5, jumps: createJumps(0), maxCost: 9 },
      withRate(0.01, 4, { stoneCount: 2 }),
    ),
    defineCourt(
      t("One step back", "以退为进"),
      "energy",
      { rows: 7, cols: 5, jumps: createJumps(1), backward: true, blockedCount: 4, maxHeight: 9 },
      withRate(0.002, 8),
    ),
    defineCourt(
      t("Grand tour", "周游全场"),
      "fetch",
      { rows: 7, cols: 5, jumps: createJumps(1, 3), blockedCount: 6, stoneCount: 5 },
      withRate(0.002, 4, { minTarget: 18 }),
    ),
    defineCourt(
      t("Shoestring", "捉襟见肘"),
      "budget",
      { rows: 8, cols: 6, jumps: createJumps(1, 3, 7), blockedCount: 6, maxCost: 6 },
      withRate(0.002, 1),
    ),
    defineCourt(
      t("The siege", "围城"),
      "stone",
      { rows: 6, cols: 5, jumps: createJumps(0), maxCost: 9 },
      withRate(0.002, 3, { stoneCount: 3 }),
    ),
  ],
};
