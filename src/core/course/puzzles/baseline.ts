import { findBestMove } from "../../analysis/review.ts";
import { runDial } from "../../hopscotch/algorithms/buckets/solve.ts";
import { canLandOn, getAdjacentStoneMask, OPEN } from "../../hopscotch/court.ts";
import { getLegalLandings } from "../../hopscotch/rules.ts";
import type { CourtScene } from "../../hopscotch/scene.ts";
import { buildScene, loadRules, solveScenario, withAlgorithm } from "../../registry.ts";
import type { Scenario } from "../../scenario/schema.ts";
import { getPinnedSticks, isFree } from "../../sticks/position.ts";
import { getManualPlayState } from "../../sticks/rules.ts";
import type { PileScene } from "../../sticks/scene.ts";
import { applyPlayAnswer, type PlayAnswer, type PlayGoal, preparePlayScenario } from "../play-goal.ts";
import { evaluatePlay, getShortfall, type PlayResult } from "../play-judge.ts";
import { findBestStonePlacement, withStone } from "../stone-placement.ts";

// The baseline of a goal is the greedy strategy that a beginner tries first. `describeIdea` states each one.

/** A stick or a cell. The baseline prefers the highest `rank`. */
export interface Choice {
  item: number;
  rank: number;
}

const rankItems = (items: number[], getRank: (item: number) => number): Choice[] =>
  items.map((item) => ({ item, rank: getRank(item) }));

function rankSticks({ kind }: PlayGoal, scene: PileScene): Choice[] {
  const { pile } = scene;
  const { position } = getManualPlayState(scene);
  const sticks = Array.from(position.isRemoved.keys()).filter((stick) => !position.isRemoved[stick]);
  const freeSticks = sticks.filter((stick) => isFree(position, stick));
  if (kind !== "forced") return rankItems(freeSticks, pile.getValue);
  // The order of free pulls does not change the forced ones.
  if (freeSticks.length > 0) return [{ item: freeSticks[0], rank: 0 }];
  return rankItems(sticks, (stick) => getPinnedSticks(pile, position, stick).length);
}

/** Ranks the first jump towards each uncollected stone or, once all are collected, towards Finish. */
function rankFetchJumps(scene: CourtScene, landings: number[]): Choice[] {
  const { court, manualPath } = scene;
  const { cell: from, stoneMask } = manualPath;
  const cellTypes = court.cellTypes.map((type, cell) => (canLandOn(court, cell, stoneMask) ? OPEN : type));
  const pickupCells = Array.from(cellTypes.keys()).filter(
    (cell) => cellTypes[cell] === OPEN && (getAdjacentStoneMask(court, cell) & ~stoneMask) !== 0,
  );
  const paths = (pickupCells.length > 0 ? pickupCells : [court.finish]).map((finish) =>
    runDial({ ...court, cellTypes, finish }, from),
  );
  return rankItems(landings, (cell) =>
    Math.max(...paths.filter(({ path }) => path[1] === cell).map(({ energy }) => -Number(energy))),
  );
}

function rankCells({ kind, stoneCount = 1 }: PlayGoal, scene: CourtScene): Choice[] {
  const { court, manualPath } = scene;
  if (kind === "stone")
    return rankItems(runDial(court, court.start).path.slice(1, -1), (cell) =>
      stoneCount === 1 ? -(court.terrain?.costs[cell] ?? 0) : findBestStonePlacement(withStone(court, cell), 0).energy,
    );
  const landings = getLegalLandings(scene);
  if (kind === "fetch")
    return rankFetchJumps(
      scene,
      landings.map(({ cell }) => cell),
    );
  const getDistanceToFinish = (cell: number): number =>
    Math.abs(Math.floor(cell / court.cols) - Math.floor(court.finish / court.cols)) +
    Math.abs((cell % court.cols) - (court.finish % court.cols));
  return landings.map(({ cell, energy }) => {
    const advance = getDistanceToFinish(manualPath.cell) - getDistanceToFinish(cell);
    return { item: cell, rank: kind === "energy" ? advance / energy : advance };
  });
}

export function selectBestChoices(choices: Choice[]): Choice[] {
  const maxRank = Math.max(...choices.map(({ rank }) => rank));
  return choices.filter(({ rank }) => rank === maxRank);
}

/** Where jumps may go back, a greedy hopper can cycle. */
const MAX_MOVE_COUNT = 30;

/** The best answer of the baseline strategy over every way to break its ties. `selectChoices` gives those to try. */
export async function playBaseline(
  goal: PlayGoal,
  scenario: Scenario,
  selectChoices = selectBestChoices,
): Promise<PlayAnswer> {
  const start = preparePlayScenario(goal, scenario);
  if (goal.kind === "steady")
    return { moves: ((await solveScenario(withAlgorithm(start, "greedy"))) as { pulled: number[] }).pulled };
  await loadRules(start);
  let best: { answer: PlayAnswer; result: PlayResult } | undefined;

  async function searchFrom(items: number[]): Promise<void> {
    const answer = goal.kind === "stone" ? { moves: [], stones: items } : { moves: items };
    const position = applyPlayAnswer(start, answer);
    const scene = buildScene(position);
    const result = evaluatePlay(goal, start, scene);
    if (result.isFinished || items.length === MAX_MOVE_COUNT) {
      const isBetter = ({ stars, value }: PlayResult): boolean =>
        result.stars === stars ? getShortfall(goal, result.value) < getShortfall(goal, value) : result.stars > stars;
      if (!best || isBetter(best.result)) best = { answer, result };
    } else if (goal.kind === "duel" && items.length % 2 === 1) {
      await searchFrom([...items, (await findBestMove(position)) as number]);
    } else {
      const choices = scene.kind === "court" ? rankCells(goal, scene) : rankSticks(goal, scene as PileScene);
      for (const { item } of selectChoices(choices)) if (!best?.result.isReached) await searchFrom([...items, item]);
    }
  }

  await searchFrom([]);
  return best?.answer ?? { moves: [] };
}
