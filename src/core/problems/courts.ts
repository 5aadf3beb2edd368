import { getCourtShape } from "../hopscotch/scene.ts";
import type { RawScenario, Scenario } from "../scenario/schema.ts";
import { formatList, type Text, t } from "../text/text.ts";
import { generateSubset, LARGE_SIZE, listDeletions, pickItem, shrinkList } from "./arbitrary.ts";
import { assertFit } from "./fit.ts";
import { type Random, solveRawScenario } from "./problem.ts";

// What the hopscotch problems share.

export const MAX_LANE_LENGTH = 100_000;
/** One pass over the longest lane takes a fraction of this; the cheapest quadratic loop in Node takes about 5 s. */
export const LINEAR_TIME_LIMIT_MS = 3_000;
export const CELL_NOUN = t("cell", "格");

/** `size` includes Start and Finish, which coincide if it is 1. */
export const createLaneScenario = (size: number, keys: RawScenario): RawScenario => ({
  game: "hopscotch",
  ...(size > 1 ? { cells: size - 2 } : { rows: 1, cols: 1 }),
  ...keys,
});

/** Jumps of every length from 1 to `maxLength`, at no energy. */
export const createFreeJumps = (maxLength: number): number[][] =>
  Array.from({ length: maxLength }, (_, index) => [index + 1, 0]);

export const solveMinEnergy = async (raw: RawScenario): Promise<string> =>
  `${(await solveRawScenario<{ energy: number | null }>(raw)).energy ?? -1}\n`;

export const solveWays = async (raw: RawScenario): Promise<string> =>
  `${(await solveRawScenario<{ ways: number }>(raw)).ways}\n`;

/** What a problem's input can express. Any other feature of a court must be absent. */
type CourtFeature = "rows" | "closedCells" | "costs" | "heights";

interface CourtInstance {
  rows: number;
  cols: number;
  /** The blocked cells and those with a stone, in ascending order. */
  closedCells: number[];
  costs: number[];
  heights: number[];
  jumps: number[][];
  playerCount: number;
}

/**
 * The court of `scenario`, which may use only `features`. Terrain is ignored if `ignoresEnergy`, as it cannot change
 * the answer.
 */
export function getCourtInstance(
  scenario: Scenario,
  features: CourtFeature[],
  ignoresEnergy: boolean = false,
): CourtInstance {
  assertFit(
    scenario.game === "hopscotch",
    t("This problem is about a court, not sticks.", "这道题用的是场地，不是棍堆。"),
  );
  const { board, rules, play } = scenario;
  const { rows, cols, size, start, finish } = getCourtShape(board);
  const closedCells = [...new Set([...board.blocked, ...board.stones])].sort((a, b) => a - b);
  const { costs = [], heights = [] } = board;
  const conditions: [boolean, Text][] = [
    [
      play.moves.length === 0,
      t("This problem begins at Start, but jumps have been made.", "这道题从起点出发，但小人已经离开起点。"),
    ],
    [
      rows === 1 || features.includes("rows"),
      t("This problem needs a lane of one row.", "这道题需要直线场地（只有一行）。"),
    ],
    [
      start === 0 && finish === size - 1,
      t("In this problem Start is the first cell and Finish the last.", "这道题的起点是第一格，终点是最后一格。"),
    ],
    [!rules.backward, t("This problem has no backward jumps.", "这道题不能向后跳。")],
    [
      closedCells.length === 0 || features.includes("closedCells"),
      t("This problem has no blocked cells or stones.", "这道题没有障碍格和石子。"),
    ],
    [
      ignoresEnergy || features.includes("costs") || !costs.some(Boolean),
      t("This problem has no cell costs.", "这道题的格子没有花费。"),
    ],
    [
      ignoresEnergy || features.includes("heights") || !heights.some(Boolean),
      t("This problem has no heights.", "这道题的格子没有高度。"),
    ],
  ];
  for (const [isSatisfied, reason] of conditions) assertFit(isSatisfied, reason);
  const fillCells = (values: number[]): number[] => (values.length > 0 ? values : new Array(size).fill(0));
  const jumps = rules.jumps.map(([length, energy]) => [length, ignoresEnergy ? 0 : energy]).sort((a, b) => a[0] - b[0]);
  return {
    rows,
    cols,
    closedCells,
    costs: fillCells(costs),
    heights: fillCells(heights),
    jumps,
    playerCount: rules.players,
  };
}

export function assertJumps({ jumps }: CourtInstance, expected: number[][]): void {
  const lengths = formatList(expected.map(([length]) => length));
  const energies = formatList(expected.map(([, energy]) => energy));
  assertFit(
    String(jumps) === String(expected),
    t(
      `This problem needs jumps of length ${lengths.en}, with energy ${energies.en}.`,
      `这道题的跳法应为：长度 ${lengths.zh}，体力 ${energies.zh}。`,
    ),
  );
}

/** A lane whose `closedCells` are among the cells 1 to `cellCount`, between Start and Finish. */
export interface ClosedLane {
  cellCount: number;
  closedCells: number[];
}

export const reverseClosedLane = ({ cellCount, closedCells }: ClosedLane): ClosedLane => ({
  cellCount,
  closedCells: closedCells.map((cell) => cellCount + 1 - cell),
});

/** Deletes runs of cells, keeping `minCellCount`, then opens closed cells. */
export function* shrinkClosedLane({ cellCount, closedCells }: ClosedLane, minCellCount: number): Generator<ClosedLane> {
  for (const [start, count] of listDeletions(cellCount, minCellCount)) {
    yield {
      cellCount: cellCount - count,
      closedCells: closedCells.flatMap((cell) => (cell <= start ? cell : cell > start + count ? cell - count : [])),
    };
  }
  for (const fewer of shrinkList(closedCells, 0)) yield { cellCount, closedCells: fewer };
}

/** Closed cells are frequent on a short lane. On a long one they are isolated, so that Finish stays reachable. */
export function generateClosedLane(random: Random, cellCount: number): ClosedLane {
  const cells = generateSubset(
    random,
    cellCount,
    cellCount >= LARGE_SIZE ? 0.5 : pickItem(random, [0, 0.1, 0.3, 0.6, 0.8]),
  );
  return { cellCount, closedCells: cells.filter((cell, index) => cellCount <= 30 || cells[index - 1] !== cell - 1) };
}

export function getClosedLane(court: CourtInstance): ClosedLane {
  return { cellCount: court.cols - 2, closedCells: court.closedCells };
}
