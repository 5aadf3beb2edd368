import type { CounterexampleSpec } from "../contracts/counterexample.ts";
import { withKeys } from "../scenario/schema.ts";
import { formatNumber, t } from "../text/text.ts";
import type { EnergyAnswer } from "./algorithms/dp/solve.ts";
import { computePathEnergy } from "./algorithms/path.ts";
import { computeExpectedEnergy, type Policy } from "./algorithms/wind/solve.ts";
import { findJump, type Jump, TERRAIN_KEYS } from "./court.ts";
import { normalizeTerrainLayer } from "./edits.ts";
import type { HopscotchScenario } from "./scenario.ts";
import type { CourtScene } from "./scene.ts";

type CourtSpec = CounterexampleSpec<HopscotchScenario, CourtScene>;

const MAX_GENERATED_TERRAIN_VALUE = 4;

const hasTerrain = ({ board }: HopscotchScenario): boolean => TERRAIN_KEYS.some((key) => board[key].length > 0);

/** Applies `mapValues` to each terrain layer that `scenario` has, and returns the resulting keys. */
const mapTerrainLayers = (
  { board }: HopscotchScenario,
  mapValues: (values: number[]) => number[],
): Record<string, number[]> =>
  Object.fromEntries(
    TERRAIN_KEYS.map((key) => [key, board[key].length > 0 ? normalizeTerrainLayer(mapValues(board[key])) : []]),
  );

const createLaneGenerator = (
  template: HopscotchScenario,
  algo: string,
  vs: string,
): Pick<CourtSpec, "generateScenario" | "getShrinkCandidates"> => ({
  generateScenario(random, size) {
    const cells = 1 + Math.floor(random() * 2 * size);
    const blocked = Array.from({ length: cells }, (_, i) => i + 1).filter(() => random() < 0.25);
    const lane = { cells, rows: undefined, cols: undefined, start: undefined, finish: undefined };
    const terrain = mapTerrainLayers(template, () =>
      Array.from({ length: cells + 2 }, () => Math.floor(random() * (MAX_GENERATED_TERRAIN_VALUE + 1))),
    );
    return withKeys(template, { ...lane, ...terrain, blocked, stones: [], moves: [], gusts: [], algo, vs });
  },
  getShrinkCandidates({ scenario }) {
    const { cells = 0, blocked } = scenario.board;
    const filterBlockedCells = (removedCell: number): number[] => blocked.filter((cell) => cell !== removedCell);
    const removeCell = (removedCell: number): HopscotchScenario =>
      withKeys(scenario, {
        cells: cells - 1,
        ...mapTerrainLayers(scenario, (values) => values.toSpliced(removedCell, 1)),
        blocked: filterBlockedCells(removedCell).map((cell) => (cell > removedCell ? cell - 1 : cell)),
      });
    return [
      ...Array.from({ length: cells }, (_, i) => removeCell(i + 1)),
      ...blocked.map((cell) => withKeys(scenario, { blocked: filterBlockedCells(cell) })),
      ...TERRAIN_KEYS.flatMap((key) =>
        scenario.board[key].flatMap((value, cell, values) =>
          value > 0 ? withKeys(scenario, { [key]: normalizeTerrainLayer(values.with(cell, 0)) }) : [],
        ),
      ),
    ];
  },
});

const createWindSpec = (template: HopscotchScenario): CourtSpec => ({
  ...createLaneGenerator(template, "dp", "wind"),
  describeFailure({ court, scenario }, { path }: EnergyAnswer, { policy: { expected } }: { policy: Policy }) {
    if (path.length < 2) return undefined;
    const optimalEnergy = expected[court.start];
    const dpEnergy = computeExpectedEnergy(
      court,
      scenario.rules,
      expected,
      court.start,
      findJump(court, path[0], path[1]) as Jump,
    );
    if (!(dpEnergy > optimalEnergy + 0.01)) return undefined;
    return t(
      `In the wind, DP's first jump expects ${formatNumber(dpEnergy)} energy where ${formatNumber(optimalEnergy)} is possible.`,
      `有风时，动态规划的第一跳期望要 ${formatNumber(dpEnergy)} 点体力，其实 ${formatNumber(optimalEnergy)} 点就够。`,
    );
  },
  impossibilityReason: template.rules.wind.every((probability) => probability === 0)
    ? t("In calm air the two are the same algorithm.", "无风时，这两个算法完全相同。")
    : undefined,
});

/** Compares `algo`, which ignores energy, with `vs`, which minimizes it. */
function createLeastEnergySpec(
  template: HopscotchScenario,
  algo: string,
  vs: string = template.rules.backward ? "buckets" : "dp",
): CourtSpec {
  return {
    ...createLaneGenerator(template, algo, vs),
    describeFailure({ court }, baselineAnswer: { path: number[] }, { energy }: EnergyAnswer) {
      const pathEnergy = computePathEnergy(court, baselineAnswer.path);
      if (energy === null || pathEnergy <= energy) return undefined;
      return t(
        `The simple search spends ${pathEnergy} energy where ${energy} will do.`,
        `简单搜索的路径要 ${pathEnergy} 点体力，其实 ${energy} 点就够。`,
      );
    },
  };
}

const UNIFORM_COST_REASON = t(
  "Every jump costs the same, so the fewest jumps is also the least energy.",
  "每种跳法消耗相同，所以跳数最少就是体力最少。",
);

/** Keyed by algorithm id. When two algorithms are compared, the first matching entry is used. */
export const COURT_COUNTEREXAMPLE_SPECS: Record<string, (template: HopscotchScenario) => CourtSpec> = {
  wind: createWindSpec,
  bfs: (template) => ({
    ...createLeastEnergySpec(template, "bfs"),
    impossibilityReason:
      !hasTerrain(template) && new Set(template.rules.jumps.map(([, energy]) => energy)).size <= 1
        ? UNIFORM_COST_REASON
        : undefined,
  }),
  buckets: (template) => createLeastEnergySpec(template, "reach", "buckets"),
  dp: (template) => createLeastEnergySpec(template, "reach"),
  reach: (template) => createLeastEnergySpec(template, "reach"),
};
