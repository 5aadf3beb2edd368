import type { Counter } from "../contracts/panel.ts";
import type { Rules, Standing, TurnState } from "../contracts/rules.ts";
import type { StepView } from "../contracts/view.ts";
import { ValidationError } from "../errors.ts";
import { describeSuggestion } from "../text/hints.ts";
import { describeTurnState, formatPlayerName } from "../text/players.ts";
import { formatNumber, joinSentences, type Text, t } from "../text/text.ts";
import { applyDrift, findJump, getJumpEnergy, type Jump, NO_CELL } from "./court.ts";
import { findImpassableGap } from "./gap.ts";
import { createGustGenerator } from "./gusts.ts";
import { getLandings, replayMoves, validateJump } from "./manual-path.ts";
import { formatCellName, formatEnergyTerms, LABELS } from "./messages.ts";
import type { CourtRenderState } from "./render-state.ts";
import type { HopscotchScenario } from "./scenario.ts";
import { buildCourtScene, type CourtScene } from "./scene.ts";

type Play = HopscotchScenario["play"];

export const isDuel = ({ scenario }: CourtScene): boolean => scenario.rules.variant === "duel";

/** Only the solo variant has a budget. */
const getRemainingBudget = ({ scenario: { rules, play } }: CourtScene): number | undefined =>
  rules.variant === "solo" ? play.budget : undefined;

/** The landing cells that are legal and within the remaining budget. */
export function getLegalLandings(scene: CourtScene): ReturnType<typeof getLandings> {
  const { cell, stoneMask, isFinished } = scene.manualPath;
  const remainingBudget = getRemainingBudget(scene) ?? Number.POSITIVE_INFINITY;
  return isFinished ? [] : getLandings(scene.court, cell, stoneMask).filter(({ energy }) => energy <= remainingBudget);
}

/** The gust depends only on `seed`, `wind` and the move index, so undoing a jump does not resample it. */
function getNextGust({ rules: { seed, wind }, play: { moves } }: HopscotchScenario): number {
  const getGust = createGustGenerator(seed, wind);
  for (const _ of moves) getGust();
  return getGust();
}

/** Appends `cells` to the moves. All but the last must be known to be legal. */
function applyJumps(initialScene: CourtScene, cells: readonly number[]): Play {
  const { court } = initialScene;
  const target = cells[cells.length - 1];
  const play = { ...initialScene.scenario.play, moves: initialScene.scenario.play.moves.concat(cells.slice(0, -1)) };
  const scenario = { ...initialScene.scenario, play };
  const manualPath = replayMoves(court, scenario, scenario.rules.variant === "fetch");
  const cause = validateJump(court, manualPath, target);
  if (cause) throw new ValidationError(cause.en, cause.zh);
  const jump = findJump(court, manualPath.cell, target) as Jump;
  const energy = getJumpEnergy(court, jump, manualPath.cell, target);

  const remainingBudget = getRemainingBudget(initialScene);
  const budget =
    remainingBudget === undefined
      ? scenario.play.budget
      : remainingBudget - (manualPath.energy - initialScene.manualPath.energy) - energy;
  if (budget !== undefined && budget < 0) {
    const terms = formatEnergyTerms(court, manualPath.cell, target);
    throw new ValidationError(
      `That jump costs ${energy}${terms.en}, and only ${budget + energy} of the budget is left.`,
      `这一跳要 ${energy} 点体力${terms.zh}，而预算只剩 ${budget + energy} 点。`,
    );
  }
  const drift = scenario.rules.variant === "wind" ? getNextGust(scenario) : 0;
  if (drift === 0) return { ...play, budget, moves: [...play.moves, target] };
  const landingCell = applyDrift(court, manualPath.cell, jump, drift);
  return {
    budget,
    gusts: [...play.gusts, [play.moves.length, target, drift]],
    moves: [...play.moves, landingCell === NO_CELL ? manualPath.cell : landingCell],
  };
}

export function describeGust(drift: number, hasStumbled: boolean): Text | false {
  const direction = drift < 0 ? t("short", "近") : t("long", "远");
  return hasStumbled
    ? t(
        `A gust carries it ${direction.en}: a **stumble**, and back again.`,
        `阵风把小人吹${direction.zh}了一格：**摔倒**，退回原处。`,
      )
    : drift !== 0 && t(`A gust carries it one cell ${direction.en}.`, `阵风把小人吹${direction.zh}了一格。`);
}

/** The 1-based number of the player who made jump number `jumpCount`. */
export const getLastJumper = (jumpCount: number, playerCount: number): number =>
  1 + ((jumpCount + playerCount - 1) % playerCount);

/** The last player to jump is first, the one before is second, and so on. */
export const rankJumpers = (jumpCount: number, playerCount: number): Standing[] =>
  Array.from({ length: playerCount }, (_, rank) => ({
    player: getLastJumper(jumpCount + playerCount - rank, playerCount),
  }));

const isGameOver = (scene: CourtScene): boolean => getLegalLandings(scene).length === 0;

function getTurnState(scene: CourtScene): TurnState | undefined {
  if (!isDuel(scene)) return undefined;
  const { play, rules } = scene.scenario;
  return isGameOver(scene)
    ? { standings: rankJumpers(play.moves.length, rules.players) }
    : { currentPlayer: getLastJumper(play.moves.length + 1, rules.players) };
}

/** A jump is its displacement and its energy. */
function listOutcomes({ court: { cols }, manualPath: { cells, cumulativeEnergy } }: CourtScene): string[] {
  return cells.slice(1).map((cell, index) => {
    const rowOffset = Math.floor(cell / cols) - Math.floor(cells[index] / cols);
    const colOffset = (cell % cols) - (cells[index] % cols);
    return [rowOffset, colOffset, cumulativeEnergy[index + 1] - cumulativeEnergy[index]].join();
  });
}

function describeLastMove(scene: CourtScene): StepView<CourtRenderState> {
  const { court, manualPath, scenario } = scene;
  const moveCount = scenario.play.moves.length;
  const [, target = manualPath.cell, drift = 0] =
    scenario.play.gusts.find(([moveIndex]) => moveIndex === moveCount - 1) ?? [];
  const targetName = formatCellName(court, target);
  const turnState = getTurnState(scene);
  if (turnState) {
    const playerName = formatPlayerName(getLastJumper(moveCount, scenario.rules.players));
    const moveDescription = t(
      `${playerName.en} jumped to **${targetName.en}**.`,
      `${playerName.zh}跳到**${targetName.zh}**。`,
    );
    return {
      narration: joinSentences(moveDescription, describeTurnState(turnState)),
    };
  }
  const from = manualPath.cells[moveCount - 1];
  const jump = findJump(court, from, target) as Jump;
  const hasStumbled = drift !== 0 && applyDrift(court, from, jump, drift) === NO_CELL;
  const terms = formatEnergyTerms(court, from, manualPath.cell, jump);
  const [cost, totalEnergy] = [manualPath.energy - manualPath.cumulativeEnergy[moveCount - 1], manualPath.energy].map(
    formatNumber,
  );
  const isStuck = !manualPath.isFinished && getLegalLandings(scene).length === 0;
  const narration = joinSentences(
    drift === 0
      ? t(`You jumped to **${targetName.en}**.`, `你跳到了**${targetName.zh}**。`)
      : t(`You aimed at **${targetName.en}**.`, `你瞄准**${targetName.zh}**起跳。`),
    describeGust(drift, hasStumbled),
    t(
      `That cost ${cost}${terms.en}, making **${totalEnergy} energy** in all.`,
      `消耗 ${cost} 点体力${terms.zh}，累计 **${totalEnergy}** 点。`,
    ),
    manualPath.cell === court.finish &&
      !manualPath.isFinished &&
      t("There are still stones to fetch.", "还有石子没捡。"),
    isStuck && t("No jump is left from here: undo to try another way.", "这里已无处可跳，撤销后换条路试试。"),
  );
  return { narration };
}

export const rules: Rules<HopscotchScenario, CourtScene, CourtRenderState> = {
  buildScene: buildCourtScene,
  applyMoves: applyJumps,

  rewindMoves(scene, moveCount) {
    const { scenario, manualPath } = scene;
    const remainingBudget = getRemainingBudget(scene);
    return {
      budget:
        remainingBudget === undefined
          ? scenario.play.budget
          : remainingBudget + Math.round(manualPath.energy - manualPath.cumulativeEnergy[moveCount]),
      moves: scenario.play.moves.slice(0, moveCount),
      gusts: scenario.play.gusts.filter(([moveIndex]) => moveIndex < moveCount),
    };
  },

  mapItems(scenario, mapCell) {
    const { budget, moves, gusts } = scenario.play;
    const mappedGusts = gusts.map(([moveIndex, target, drift]) => [moveIndex, mapCell(target), drift]);
    return { ...scenario, play: { budget, moves: moves.map(mapCell), gusts: mappedGusts } };
  },

  getBaseLayer: (scene) => ({
    renderState: {
      hopper: scene.manualPath.cell,
      stoneMask: scene.manualPath.stoneMask,
      bad: findImpassableGap(scene),
    },
    counters: [
      [scene.manualPath.cells.length - 1, LABELS.jumps],
      [scene.manualPath.energy, LABELS.spent],
    ],
  }),

  getScoreboard(scene) {
    const { energy, cells } = scene.manualPath;
    const jumpCounter: Counter = [cells.length - 1, LABELS.jumps];
    if (isDuel(scene)) return [jumpCounter];
    const budget = getRemainingBudget(scene);
    const budgetCounters: Counter[] = budget === undefined ? [] : [[budget, t("energy left", "剩余体力")]];
    return [[energy, LABELS.spent], jumpCounter, ...budgetCounters];
  },

  describeLastMove,
  describeHint: ({ court }, cell) => ({
    narration: describeSuggestion(formatCellName(court, cell)),
    renderState: { focus: cell },
  }),
  formatItemName: ({ court }, cell) => formatCellName(court, cell),
  isGameOver,
  getTurnState,
  listOutcomes,
};
