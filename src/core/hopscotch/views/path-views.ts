import type { Algorithm, MoveEvaluator, StepContext } from "../../contracts/algorithm.ts";
import type { Explanation, StepView } from "../../contracts/view.ts";
import { formatList, formatNumber, type Text, t } from "../../text/text.ts";
import type { StepSchema } from "../../trace/tracer.ts";
import type { EnergyAnswer } from "../algorithms/dp/solve.ts";
import { computePathEnergy, type JumpSteps, type PathSteps } from "../algorithms/path.ts";
import { BLOCKED, type Court, canLandOn, getEnergyBetween, NO_CELL } from "../court.ts";
import { findImpassableGap, isFinishBehind } from "../gap.ts";
import { formatCellName, formatEnergy, formatEnergyTerms, formatJumpCount, LABELS } from "../messages.ts";
import type { CourtRenderState } from "../render-state.ts";
import type { CourtScene } from "../scene.ts";

// Views shared by all hopscotch algorithms.

export type CourtAlgorithm<Answer, S extends StepSchema, Track extends string> = Algorithm<
  CourtScene,
  CourtRenderState,
  Answer,
  S,
  Track
>;
export type CourtStepView = StepView<CourtRenderState>;
type PathContext = Pick<StepContext<CourtScene, { path: number[] }>, "scene" | "answer">;

export const RECONSTRUCT_PATH_LINE = t("follow prev back from Finish", "从终点沿 prev 还原路径");
export const FOLLOW_PATH_LINE = t("jump the route", "沿路径跳到终点");

const createBackStepHandler =
  (line: Text) =>
  ({ scene: { court }, answer: { path } }: PathContext, { jumpCount }: PathSteps["back"]): CourtStepView => {
    const index = path.length - 1 - jumpCount;
    const [cellName, predecessorName] = [formatCellName(court, path[index + 1]), formatCellName(court, path[index])];
    return {
      line,
      narration: t(
        `Tracing back: ${cellName.en} was reached from **${predecessorName.en}**.`,
        `还原路径：${cellName.zh}是从**${predecessorName.zh}**跳来的。`,
      ),
      renderState: { focus: path[index], path: { cells: path, from: index } },
    };
  };

export const createJumpStepHandler =
  (line: Text) =>
  (
    { scene: { court, manualPath }, answer: { path } }: PathContext,
    { cell, index, cumulativeEnergy }: JumpSteps["jump"],
  ): CourtStepView => {
    const energy = getEnergyBetween(court, path[index - 1], cell);
    const terms = formatEnergyTerms(court, path[index - 1], cell);
    const to = formatCellName(court, cell);
    return {
      line,
      narration: t(
        `The hopper jumps to **${to.en}** for ${energy}${terms.en}.`,
        `跳到**${to.zh}**，消耗 ${energy} 点体力${terms.zh}。`,
      ),
      renderState: { hopper: cell, path: { cells: path } },
      counters: [
        [manualPath.cells.length - 1 + index, LABELS.jumps],
        [manualPath.energy + cumulativeEnergy, LABELS.spent],
      ],
    };
  };

/** Handlers for the steps of `reconstructPath`. */
export const createPathStepHandlers = (pseudocode: {
  reconstructPath: Text;
  followPath: Text;
}): { back: ReturnType<typeof createBackStepHandler>; jump: ReturnType<typeof createJumpStepHandler> } => ({
  back: createBackStepHandler(pseudocode.reconstructPath),
  jump: createJumpStepHandler(pseudocode.followPath),
});

export const PATH_CHAPTERS = { back: t("Trace the route", "还原路径") };

export const JUMP_DECISION = {
  kind: "jump",
  describeDecision: ({ cell }: JumpSteps["jump"]) => t(`jumps to cell ${cell}`, `跳到第 ${cell} 格`),
  getMoves({ answer, replay }: StepContext<CourtScene, { path: number[] }, never, JumpSteps>): number[] {
    const index = replay.getFields("jump")?.index ?? 0;
    return answer.path.slice(1, index + 1);
  },
} as const;

function describeNoPathCause(scene: CourtScene): Text {
  const { court, manualPath } = scene;
  const lengths = [...new Set(court.jumps.map((jump) => jump.length))];
  if (lengths.length === 0) return t("there are no jumps to make.", "没有任何跳法可用。");
  if (isFinishBehind(court, manualPath.cell))
    return t("Finish lies behind, and jumps go only right or down.", "终点在后方，而现在只能向右或向下跳。");
  const gap = findImpassableGap(scene);
  if (gap.length === 0) {
    return t(
      `no run of jumps of ${formatList(lengths).en} over open cells ends on Finish.`,
      `用长度为 ${formatList(lengths).zh} 的跳法，怎么跳都落不到终点。`,
    );
  }
  const [first, last, maxJumpLength] = [gap[0], gap.at(-1), lengths.at(-1)];
  return t(
    `${first === last ? `cell ${first} is` : `cells ${first} to ${last} are all`} closed, and the longest jump is ${maxJumpLength}.`,
    `第 ${first === last ? first : `${first} 到 ${last}`} 格都不能落脚，而最远只能跳 ${maxJumpLength} 格。`,
  );
}

export function createNoPathView(scene: CourtScene): CourtStepView {
  const { en, zh } = describeNoPathCause(scene);
  return {
    narration: t(`**No route**: ${en}`, `**无路可走**：${zh}`),
    renderState: { focus: findImpassableGap(scene)[0] },
  };
}

/** The totals of the manual moves followed by `path`. `guarantee` holds only for `path`. */
function describeCombinedPath({ court, manualPath }: CourtScene, path: number[], guarantee: Text): Text {
  const energy = formatEnergy(manualPath.energy + computePathEnergy(court, path));
  const count = formatJumpCount(manualPath.cells.length + path.length - 2);
  const name = formatCellName(court, manualPath.cell);
  return t(
    `Done: **${energy.en}** in ${count.en}, your moves included. From ${name.en} on, ${guarantee.en}.`,
    `完成：连同你已跳的部分，${count.zh}，共 **${energy.zh}**。从${name.zh}往后，${guarantee.zh}。`,
  );
}

/**
 * The final view of a path search: the hopper on Finish, or the reason that no path exists.
 * After manual moves, the totals and the clause `guarantee` replace `getNarration`.
 */
export function createPathEndView(
  { scene, answer: { path } }: PathContext,
  guarantee: Text,
  getNarration: () => Text,
): CourtStepView {
  if (path.length === 0) return createNoPathView(scene);
  return {
    narration: scene.manualPath.cells.length > 1 ? describeCombinedPath(scene, path, guarantee) : getNarration(),
    renderState: { hopper: path[path.length - 1], path: { cells: path } },
  };
}

export const MIN_ENERGY_GUARANTEE = t("no route costs less", "没有更省的路径");

export const createMinEnergyEndView = (context: StepContext<CourtScene, EnergyAnswer>): CourtStepView =>
  createPathEndView(context, MIN_ENERGY_GUARANTEE, () => {
    const [energy, count] = [formatEnergy(context.answer.energy ?? 0), formatJumpCount(context.answer.path.length - 1)];
    return t(
      `Done: **${energy.en}** in ${count.en}, and no route costs less.`,
      `完成：${count.zh}，共 **${energy.zh}**，没有更省的路径。`,
    );
  });

function formatPath(path: readonly number[]): string {
  return (path.length <= 12 ? path : [...path.slice(0, 6), "…", ...path.slice(-2)]).join(" → ");
}

export const formatPathSummary = (scene: CourtScene, prefix: Text, path: readonly number[]): Text =>
  path.length === 0
    ? createNoPathView(scene).narration
    : t(`${prefix.en}: ${formatPath(path)}`, `${prefix.zh}：${formatPath(path)}`);

export const summarizeMinEnergy = ({ energy, path }: EnergyAnswer, scene: CourtScene): Text =>
  formatPathSummary(
    scene,
    t(`Least energy ${formatNumber(energy ?? 0)}`, `最少体力 ${formatNumber(energy ?? 0)}`),
    path,
  );

/** Evaluates a move by how much it increases `getCostSoFar` + `getCostToGo`. */
export function createCostEvaluator<Answer extends { path: number[] }>(
  getCostSoFar: (scene: CourtScene) => number,
  getCostToGo: (answer: Answer) => number | null,
  formatCost: (amount: number) => Text,
): MoveEvaluator<CourtScene, Answer> {
  return {
    formatLoss: formatCost,
    getBestMoves: ({ path }) => path.slice(1),
    computeLoss(before, after) {
      const [costToGoBefore, costToGoAfter] = [getCostToGo(before.answer), getCostToGo(after.answer)];
      if (costToGoBefore === null) return 0;
      return costToGoAfter === null
        ? Number.POSITIVE_INFINITY
        : getCostSoFar(after.scene) + costToGoAfter - getCostSoFar(before.scene) - costToGoBefore;
    },
    summarizeGame(scene, answer) {
      // A game with gusts is not comparable with the optimum without wind.
      if (scene.scenario.play.gusts.length > 0) return undefined;
      const [playerCost, optimalCost] = [getCostSoFar(scene), getCostToGo(answer)];
      if (optimalCost === null) return t("There was no way to finish.", "这一局本来就到不了终点。");
      if (!scene.manualPath.isFinished)
        return t(`The best way takes ${formatCost(optimalCost).en}.`, `最优解需要 ${formatCost(optimalCost).zh}。`);
      if (playerCost <= optimalCost)
        return t(
          `**${formatCost(playerCost).en} is the best possible.**`,
          `**${formatCost(playerCost).zh}，正是最优解！**`,
        );
      return t(
        `The best is **${formatCost(optimalCost).en}**, ${formatNumber(playerCost - optimalCost)} under yours.`,
        `最优解是 **${formatCost(optimalCost).zh}**，比你少 ${formatNumber(playerCost - optimalCost)}。`,
      );
    },
  };
}

export const ENERGY_EVALUATOR = createCostEvaluator<EnergyAnswer>(
  ({ manualPath }) => manualPath.energy,
  ({ energy }) => energy,
  formatEnergy,
);

export const getCellTypeLabel = (court: Court, cell: number): Text =>
  court.cellTypes[cell] === BLOCKED ? LABELS.blocked : LABELS.stone;

export function explainClosedCell(
  court: Court,
  cell: number,
  stoneMask = 0,
): Explanation<CourtRenderState> | undefined {
  if (canLandOn(court, cell, stoneMask)) return undefined;
  const name = formatCellName(court, cell, { bold: true, capitalize: true });
  const state =
    court.cellTypes[cell] === BLOCKED ? t("is blocked", "是障碍格") : t("holds a stone", "有石子，是禁跳格");
  return {
    narration: t(
      `${name.en} ${state.en}: it can be jumped over, not landed on.`,
      `${name.zh}${state.zh}：可以跳过，不能落脚。`,
    ),
  };
}

export function explainUnsolvedCell(court: Court, cell: number): Explanation<CourtRenderState> {
  const name = formatCellName(court, cell, { bold: true, capitalize: true });
  return { narration: t(`${name.en} has not been worked out at this step.`, `到这一步为止，还没有算到${name.zh}。`) };
}

/** Cells are settled in ascending order, so every cell from the start to the returned one is settled. */
export function getLastSettledCell({
  scene,
  replay,
}: StepContext<CourtScene, unknown, never, { settle: { cell: number } }>): number {
  if (replay.cursor === 0) return scene.manualPath.cell;
  return replay.getFields("settle", replay.cursor)?.cell ?? scene.court.finish;
}

/** The last 400 cells at most of the path to `cell`; more are never visible at once. */
export function getPathSuffix(predecessor: ArrayLike<number>, cell: number): CourtRenderState["path"] {
  const cells: number[] = [];
  for (let current = cell; current !== NO_CELL && cells.length < 400; current = predecessor[current])
    cells.push(current);
  return { cells: cells.reverse() };
}

/** Accepts a guess within 0.005 of `expected`. */
export const createNumericGuessEvaluator = (expected: number, explanation: Text) => (guess: number) => ({
  isCorrect: Math.abs(guess - expected) < 0.005,
  explanation,
});
