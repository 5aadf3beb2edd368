import type { AlgorithmMetadata } from "../contracts/board.ts";
import { LimitError, ValidationError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { formatNumber } from "../text/text.ts";
import { memoizeLast } from "../util/memoize.ts";
import { BLOCKED, type Court, createJumps, STONE, type Terrain, type TerrainKey } from "./court.ts";
import { type ManualPath, replayMoves } from "./manual-path.ts";
import type { CourtBoard, HopscotchScenario } from "./scenario.ts";

export interface CourtScene {
  kind: "court";
  scenario: HopscotchScenario;
  court: Court;
  /** The result of replaying `scenario.moves`. */
  manualPath: ManualPath;
}

type CourtShape = Pick<Court, "rows" | "cols" | "size" | "start" | "finish">;

const createCellRangeError = (key: string, cell: number, size: number): ValidationError =>
  new ValidationError(
    `"${key}" names cell ${cell}, which is off the court: its cells are 0 to ${size - 1}.`,
    `"${key}" 中的第 ${cell} 格不在场地内：格子编号为 0 到 ${size - 1}。`,
  );

export function getCourtShape({ cells, rows, cols, start, finish }: CourtBoard): CourtShape {
  if (cells !== undefined && [rows, cols, start, finish].every((key) => key === undefined)) {
    return { rows: 1, cols: cells + 2, size: cells + 2, start: 0, finish: cells + 1 };
  }
  if (cells !== undefined || rows === undefined || cols === undefined) {
    throw new ValidationError(
      'A court needs either "cells" alone, or "rows" and "cols" with an optional "start" and "finish".',
      '场地要么只给出 "cells"，要么给出 "rows" 和 "cols"（可另加 "start" 和 "finish"）。',
    );
  }
  const size = rows * cols;
  if (size > LIMITS.cells + 2) {
    throw new LimitError(
      `${formatNumber(rows)} × ${formatNumber(cols)} is past the limit of ${formatNumber(LIMITS.cells)} cells. Use fewer rows or columns.`,
      `${formatNumber(rows)} × ${formatNumber(cols)} 超过了 ${formatNumber(LIMITS.cells)} 格的上限，请减少行数或列数。`,
    );
  }
  const shape = { rows, cols, size, start: start ?? 0, finish: finish ?? size - 1 };
  for (const key of ["start", "finish"] as const)
    if (shape[key] >= size) throw createCellRangeError(key, shape[key], size);
  return shape;
}

const buildCellTypes = memoizeLast(
  (size: number, start: number, finish: number, blocked: number[], stones: number[]) => {
    const cellTypes = new Uint8Array(size);
    for (const [key, cells, cellType] of [
      ["blocked", blocked, BLOCKED],
      ["stones", stones, STONE],
    ] as const) {
      for (const cell of cells) {
        if (cell >= size) throw createCellRangeError(key, cell, size);
        if (cell === start || cell === finish) {
          throw new ValidationError(
            `Cell ${cell} is ${cell === start ? "Start" : "Finish"}, so it cannot ${cellType === STONE ? 'hold one of the "stones"' : 'be "blocked"'}.`,
            `第 ${cell} 格是${cell === start ? "起点" : "终点"}，不能${cellType === STONE ? "放石子" : "设为障碍格"}（"${key}"）。`,
          );
        }
        if (cellTypes[cell] === BLOCKED && cellType === STONE) {
          throw new ValidationError(
            `Cell ${cell} is in both "blocked" and "stones"; it can be only one.`,
            `第 ${cell} 格同时出现在 "blocked" 和 "stones" 中，只能二选一。`,
          );
        }
        cellTypes[cell] = cellType;
      }
    }
    return { cellTypes, stones: [...new Set(stones)].sort((a, b) => a - b) };
  },
);

function buildTerrainLayer(key: TerrainKey, values: number[], size: number): Uint16Array {
  if (values.length > 0 && values.length !== size) {
    const [expected, actual] = [size, values.length].map(formatNumber);
    throw new ValidationError(
      `"${key}" needs ${expected} numbers, one for each cell including Start and Finish, but has ${actual}.`,
      `"${key}" 需要 ${expected} 个数（每格一个，含起点和终点），但现在有 ${actual} 个。`,
    );
  }
  const layer = new Uint16Array(size);
  layer.set(values);
  return layer;
}

const buildTerrain = memoizeLast((size: number, costs: number[], heights: number[]): Terrain | undefined =>
  costs.length + heights.length === 0
    ? undefined
    : { costs: buildTerrainLayer("costs", costs, size), heights: buildTerrainLayer("heights", heights, size) },
);

function checkOptions(
  { solver: { algo }, rules: { jumps, wind, backward } }: HopscotchScenario,
  algorithm: AlgorithmMetadata,
  stoneCount: number,
): void {
  if (jumps.length > LIMITS.jumpKinds) {
    throw new LimitError(
      `"jumps" has ${formatNumber(jumps.length)} kinds of jump, past the limit of ${LIMITS.jumpKinds}. Keep fewer.`,
      `"jumps" 有 ${formatNumber(jumps.length)} 种跳法，超过了 ${LIMITS.jumpKinds} 种的上限，请删去一些。`,
    );
  }
  if (wind[0] + wind[1] >= 1) {
    throw new ValidationError(
      `The two chances in "wind", ${wind[0]} and ${wind[1]}, must sum to less than 1, or no jump lands where it aims.`,
      `"wind" 的两个概率 ${wind[0]} 与 ${wind[1]} 之和必须小于 1，否则永远落不到瞄准的格子。`,
    );
  }
  if (backward && algorithm.isForwardOnly) {
    throw new ValidationError(
      `"${algo}" needs forward-only jumps. Untick “Allow backward jumps” under Jumps (the key "backward"), or choose the deque search (reach), BFS (bfs) or the bucket queue (buckets).`,
      `"${algo}" 只允许向前跳。请在“跳法”中取消勾选“允许向后跳”（即 "backward"），或改选双端队列搜索（reach）、广度优先搜索（bfs）或桶队列（buckets）。`,
    );
  }
  if (algorithm.variant === "fetch" && stoneCount > LIMITS.fetchedStones) {
    throw new LimitError(
      `"${algo}" takes at most ${LIMITS.fetchedStones} stones, and this would be ${formatNumber(stoneCount)}. Block some cells instead.`,
      `"${algo}" 最多支持 ${LIMITS.fetchedStones} 颗石子，现在是 ${formatNumber(stoneCount)} 颗。可以把一些改成障碍格。`,
    );
  }
}

/** `court` has the jumps that `algorithm` uses. In Compare these can differ from the jumps of the manual moves. */
export function buildCourtScene(scenario: HopscotchScenario, algorithm: AlgorithmMetadata): CourtScene {
  const { board, rules } = scenario;
  const shape = getCourtShape(board);
  const { cellTypes, stones } = buildCellTypes(shape.size, shape.start, shape.finish, board.blocked, board.stones);
  checkOptions(scenario, algorithm, stones.length);
  const createCourt = (collectsStones: boolean): Court => ({
    ...shape,
    cellTypes,
    stones,
    terrain: buildTerrain(shape.size, board.costs, board.heights),
    jumps: createJumps(shape.rows, shape.cols, rules.jumps, rules.backward || collectsStones),
  });
  const collectsStones = rules.variant === "fetch" || algorithm.variant === "fetch";
  return {
    kind: "court",
    scenario,
    court: createCourt(algorithm.variant === "fetch"),
    manualPath: replayMoves(createCourt(collectsStones), scenario, collectsStones),
  };
}
