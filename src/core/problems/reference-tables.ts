import { loadAlgorithm, prepareScene } from "../registry.ts";
import { parseScenario, type RawScenario } from "../scenario/schema.ts";
import { type Text, t } from "../text/text.ts";

/** A correct DP table, in one of the conventions that programs use. */
export interface ReferenceTable {
  /** A noun phrase for the value of one cell. */
  meaning: Text;
  /** One per board cell, row-major. Infinity if the cell is unreachable; 1 or 0 for a win or a loss. */
  values: number[];
  /** Entry i of a program's array is cell `firstCell + i * cellStep`, if that cell exists. */
  firstCell: number;
  cellStep: 1 | -1;
}

export const createTable = (meaning: Text, values: number[], firstCell: number = 0): ReferenceTable => ({
  meaning,
  values,
  firstCell,
  cellStep: 1,
});

/** The final values of a track of the algorithm that `raw` selects. */
export async function solveTrack(raw: RawScenario, trackName: string): Promise<number[]> {
  const scenario = parseScenario(raw);
  const algorithm = await loadAlgorithm(scenario);
  const tracks: Record<string, number[]> = {};
  const ignoreEvent = (): void => {};
  algorithm.solve(await prepareScene(scenario), {
    declareTrack(track, values) {
      tracks[track] = Array.from(values);
    },
    set(track, index, value) {
      tracks[track][index] = value;
    },
    step: ignoreEvent,
    enterNode: ignoreEvent,
    exitNode: ignoreEvent,
    limitSteps: ignoreEvent,
    liftStepLimit: ignoreEvent,
    reportProgress: ignoreEvent,
  });
  return tracks[trackName];
}

const TRACK_MEANINGS = {
  energy: [
    t("the least energy to get there", "到达该格的最少体力"),
    t("the least energy from there to Finish", "从该格到终点的最少体力"),
  ],
  ways: [
    t("the number of ways to get there", "到达该格的走法数"),
    t("the number of ways from there to Finish", "从该格到终点的走法数"),
  ],
};

/**
 * The table from Start, then the table to Finish. The latter is the former on `reversed`, the same court with its
 * cells in reverse order.
 */
export async function solveBothDirections(
  trackName: keyof typeof TRACK_MEANINGS,
  raw: RawScenario,
  reversed: RawScenario,
): Promise<ReferenceTable[]> {
  const [fromStart, toFinish] = TRACK_MEANINGS[trackName];
  return [
    createTable(fromStart, await solveTrack(raw, trackName)),
    createTable(toFinish, (await solveTrack(reversed, trackName)).reverse()),
  ];
}
