import type { StepContext } from "../../contracts/algorithm.ts";
import type { PanelEntry, StripPanel } from "../../contracts/panel.ts";
import type { Explanation, Question } from "../../contracts/view.ts";
import { formatList, joinSentences, type Text, t } from "../../text/text.ts";
import { EXPANDED, type FrontierSteps, type FrontierTrack, QUEUED, UNVISITED } from "../algorithms/frontier.ts";
import { findJump, type Jump } from "../court.ts";
import { getLandings } from "../manual-path.ts";
import { describeJumpEnergy, formatCellName, formatEnergy, listEnergyTerms } from "../messages.ts";
import type { CourtRenderState } from "../render-state.ts";
import type { CourtScene } from "../scene.ts";
import { createNumberArray, createPredecessorArrays } from "./cell-arrays.ts";
import { type CourtStepView, explainClosedCell, getPathSuffix } from "./path-views.ts";

// Views shared by the frontier searches: deque search, BFS and Dial's algorithm.

export type FrontierContext<Track extends string = never> = StepContext<
  CourtScene,
  unknown,
  FrontierTrack | Track,
  FrontierSteps
>;

/** `costName` names the array of what the search accumulates along a path. */
export const getFrontierRenderState = (
  { scene, tracks: { state, cost, predecessor } }: FrontierContext,
  costName: Text = t("energy", "体力"),
): Partial<CourtRenderState> => ({
  arrays: [
    createNumberArray(costName, cost, (cell) => state[cell] !== UNVISITED),
    ...createPredecessorArrays(scene, predecessor, (cell) => state[cell] !== UNVISITED),
  ],
  waitingIn: "queue",
  getStatus: (cell) => (state[cell] === EXPANDED ? "done" : state[cell] === QUEUED ? "waiting" : undefined),
});

/** The landings whose predecessor is `cell`: those that its expansion discovered or improved. */
export const getRelaxedLandings = ({ scene, tracks }: FrontierContext, cell: number): ReturnType<typeof getLandings> =>
  getLandings(scene.court, cell, 0).filter((next) => tracks.predecessor[next.cell] === cell);

export function formatCellList(cells: readonly { cell: number }[]): Text {
  const { en, zh } = formatList(cells.map((landing) => landing.cell));
  return t(`${cells.length === 1 ? "cell" : "cells"} ${en}`, `第 ${zh} 格`);
}

export const NO_NEW_CELLS_TEXT = t("Its jumps reach nothing new.", "从这里跳不到新的格子。");

export function createVisitView(
  context: FrontierContext,
  pseudocode: { dequeue: Text; enqueue: Text },
  cell: number,
  expandedCount: number,
  narration: Text,
  formatArcLabel?: (energyTerms: string) => string,
): CourtStepView {
  const { court } = context.scene;
  const arcs = getRelaxedLandings(context, cell).map((next) => ({
    from: cell,
    to: next.cell,
    label: formatArcLabel?.(
      listEnergyTerms(court, findJump(court, cell, next.cell) as Jump, cell, next.cell).join(" + "),
    ),
    tone: "best" as const,
  }));
  return {
    narration,
    line: arcs.length > 0 ? pseudocode.enqueue : pseudocode.dequeue,
    renderState: { focus: cell, arcs, path: getPathSuffix(context.tracks.predecessor, cell) },
    counters: [
      [expandedCount, t("cells taken", "已取出格数")],
      [context.tracks.state.reduce((sum, state) => sum + (state === QUEUED ? 1 : 0), 0), t("waiting", "待处理")],
    ],
  };
}

/** The queue contents after the latest "visit" step, front first. */
function getQueueContents({ replay, tracks, scene }: FrontierContext<"queue">): {
  count: number;
  getCell(index: number): number;
} {
  const visit = replay.getFields("visit");
  if (!visit) return { count: 1, getCell: () => scene.manualPath.cell };
  const { head, tail } = visit;
  return { count: tail - head, getCell: (index) => tracks.queue[(head + index) % scene.court.size] };
}

export const createCellEntry = (cell: number, isNext: boolean): PanelEntry => ({
  content: String(cell),
  item: [cell],
  tone: isNext ? "focus" : undefined,
});

export function createQueuePanel(context: FrontierContext<"queue">, title: Text): StripPanel {
  const { count, getCell } = getQueueContents(context);
  return { kind: "strip", title, rows: [{ count, getEntry: (index) => createCellEntry(getCell(index), index === 0) }] };
}

export function explainFrontierCell(
  context: FrontierContext,
  cell: number,
  formatCost: (cost: number) => Text,
): Explanation<CourtRenderState> {
  const { scene, tracks, replay } = context;
  const name = formatCellName(scene.court, cell, { bold: true, capitalize: true });
  const closedExplanation = explainClosedCell(scene.court, cell);
  if (closedExplanation) return closedExplanation;
  if (tracks.state[cell] === UNVISITED)
    return { narration: t(`${name.en} has not been reached at this step.`, `到这一步为止，还没有访问到${name.zh}。`) };
  if (cell === scene.manualPath.cell) return { narration: t("The search starts here.", "搜索从这里开始。") };
  const [source, cost] = [formatCellName(scene.court, tracks.predecessor[cell]), formatCost(tracks.cost[cell])];
  return {
    narration: joinSentences(
      t(
        `${name.en} was reached from ${source.en}, with ${cost.en} in all.`,
        `${name.zh}是从${source.zh}跳到的，累计 ${cost.zh}。`,
      ),
      formatCost === formatEnergy && describeJumpEnergy(scene.court, tracks.predecessor[cell], cell),
      t("No other jump tried so far has replaced that one.", "之后试过的跳法都没有取代它。"),
      tracks.state[cell] === QUEUED && t("It is still waiting its turn.", "它还在等待取出。"),
    ),
    step: replay.findLastWriteStep("predecessor", cell),
    renderState: { focus: cell, arcs: [], path: getPathSuffix(tracks.predecessor, cell) },
  };
}

/** `rule` explains why `cell` is dequeued next; `isTied` accepts other queued cells of equal priority. */
export function createNextCellQuestion(
  context: FrontierContext,
  cell: number,
  rule: Text,
  isTied: (other: number) => boolean,
): Question<CourtRenderState> | undefined {
  if (context.replay.cursor === 0) return undefined;
  const name = formatCellName(context.scene.court, cell, { bold: true, capitalize: true });
  return {
    prompt: t("Which cell does the search take next?", "搜索接下来会取出哪一格？"),
    panels: [],
    evaluateGuess(guess) {
      const isQueued = context.tracks.state[guess] === QUEUED;
      const isCorrect = guess === cell || (isQueued && isTied(guess));
      const feedback = isCorrect
        ? guess !== cell && t(`Cell ${guess} is just as good.`, `第 ${guess} 格同样可以。`)
        : isQueued
          ? t(`Cell ${guess} has to wait.`, `第 ${guess} 格还没轮到。`)
          : t(`Cell ${guess} is not waiting.`, `第 ${guess} 格不是待处理的格子。`);
      return {
        isCorrect,
        explanation: joinSentences(feedback, t(`${name.en} ${rule.en}.`, `${name.zh}${rule.zh}。`)),
      };
    },
  };
}

export const createEqualCostPredicate =
  ({ tracks: { cost } }: FrontierContext, cell: number) =>
  (other: number): boolean =>
    cost[other] === cost[cell];
