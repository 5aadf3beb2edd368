import type { StepContext } from "../../contracts/algorithm.ts";
import type { Counter, Panel, TreePanel } from "../../contracts/panel.ts";
import type { Explanation, ViewLayer } from "../../contracts/view.ts";
import { formatCount, formatNumber, joinSentences, type Text, t } from "../../text/text.ts";
import { getTraceTree } from "../../trace/tree.ts";
import { formatCallCount } from "../algorithms/call-counts.ts";
import { createCandidatesPanels, algorithm as dpAlgorithm } from "../algorithms/dp/visualization.ts";
import {
  type CallFields,
  ON_STACK,
  SOLVED,
  STAT_INDEX,
  type TopDownAnswer,
  type TopDownSteps,
  type TopDownTrack,
} from "../algorithms/top-down.ts";
import { getEnergyBetween, NO_CELL } from "../court.ts";
import { formatCellName } from "../messages.ts";
import type { CellArray, CourtRenderState } from "../render-state.ts";
import type { CourtScene } from "../scene.ts";
import { createCallGrowthPanel, getRecursionCallCounter } from "./call-growth.ts";
import {
  type CourtAlgorithm,
  type CourtStepView,
  createMinEnergyEndView,
  createPathStepHandlers,
  explainClosedCell,
  explainUnsolvedCell,
  FOLLOW_PATH_LINE,
  JUMP_DECISION,
  PATH_CHAPTERS,
  RECONSTRUCT_PATH_LINE,
  summarizeMinEnergy,
} from "./path-views.ts";

// Views shared by `recursion` and `memo`. A return is a `settle` step of `dp`, and is explained by its views.

export type TopDownContext = StepContext<CourtScene, TopDownAnswer, TopDownTrack, TopDownSteps>;
export type TopDownAlgorithm = CourtAlgorithm<TopDownAnswer, TopDownSteps, TopDownTrack>;

export const TOP_DOWN_LINES = {
  signature: t("f(i):", "f(i)："),
  readTable: t("  if dp[i] is set: return it", "  若 dp[i] 已记录：直接返回"),
  baseCase: t("  if i is the start: return 0", "  若 i 是起点：返回 0"),
  forEachJump: t("  for each jump j from an open cell:", "  对每种来自可落脚格的跳法 j："),
  recurse: t("    try f(i − j) + cost", "    尝试 f(i − j) + 消耗"),
  reconstructPath: RECONSTRUCT_PATH_LINE,
  followPath: FOLLOW_PATH_LINE,
};

/** What differs between the two methods. */
interface TopDownMethod {
  treeTitle: Text;
  /** Names a call for a cell that was called before. */
  repeatLegend: Text;
  repeatCounterLabel: Text;
  startNarration: Text;
  returnLine: Text;
  getArrays(context: TopDownContext): CellArray[];
  /** Follows the narration of a `call` or `baseCase` step. */
  describeRepeat?(context: TopDownContext, cell: number): Text | undefined;
}

/** The number of calls that plain recursion makes for f(`cell`). */
const formatRecursionCalls = ({ scene }: TopDownContext, cell: number): string =>
  formatCallCount(getRecursionCallCounter(scene.court, scene.manualPath.cell)(cell));

function createCallTreePanel({ replay, tracks, answer }: TopDownContext, method: TopDownMethod): TreePanel {
  const tree = getTraceTree(replay);
  return {
    kind: "tree",
    title: method.treeTitle,
    tree,
    step: replay.cursor,
    labelLength: `↻ f(${tracks.energy.length - 1}) = ${formatNumber(answer.energy ?? 99)}`.length,
    legend: { open: t("on the stack", "在调用栈上"), done: t("computed", "已算出"), repeated: method.repeatLegend },
    getNode(node, isClosed) {
      const { cell, callOrdinal } = replay.getStep(tree.enterSteps[node]).fields;
      return {
        item: [cell],
        label: `f(${cell}) = ${isClosed ? formatNumber(tree.values[node]) : "?"}`,
        variant: callOrdinal > 1 ? "repeated" : undefined,
      };
    },
  };
}

const createPanels = (context: TopDownContext, method: TopDownMethod): Panel[] => [
  createCallTreePanel(context, method),
  ...createCandidatesPanels(context, context.replay.getFields("settle", context.replay.findLatestStep("settle"))?.cell),
  createCallGrowthPanel(context.scene.court, context.scene.manualPath.cell),
];

const createCounters = ({ tracks: { stats } }: TopDownContext, method: TopDownMethod): Counter[] => [
  [stats[STAT_INDEX.callCount], t("calls", "调用次数")],
  [stats[STAT_INDEX.repeatCount], method.repeatCounterLabel],
  [stats[STAT_INDEX.depth], t("stack depth", "栈深度")],
];

/** Focuses the called cell, with the jump from it to its caller. */
function getCallLayer(
  { scene: { court }, tracks }: TopDownContext,
  { cell, caller }: CallFields,
  isValueKnown: boolean,
): ViewLayer<CourtRenderState> {
  if (caller === NO_CELL) return { renderState: { focus: cell } };
  const label = `${isValueKnown ? formatNumber(tracks.energy[cell]) : "?"} + ${getEnergyBetween(court, cell, caller)}`;
  return { renderState: { focus: cell, arcs: [{ from: cell, to: caller, label, tone: "best" }] } };
}

const describeReturn = (context: TopDownContext, cell: number): CourtStepView | undefined =>
  dpAlgorithm.steps?.settle(context, { cell, solvedCount: 0, relaxationCount: 0 });

function explainCell(context: TopDownContext, cell: number): Explanation<CourtRenderState> {
  const { scene, tracks, replay } = context;
  const state = tracks.states[cell];
  if (state === 0) return explainClosedCell(scene.court, cell) ?? explainUnsolvedCell(scene.court, cell);
  const callCount = tracks.callCounts[cell];
  const callsText = t(
    `So far f(${cell}) has had ${formatCount(callCount, "call")}.`,
    `到目前为止，f(${cell}) 被调用了 ${formatNumber(callCount)} 次。`,
  );
  const step = replay.findLastWriteStep("states", cell);
  if (state === SOLVED && cell !== scene.manualPath.cell) {
    const view = describeReturn(context, cell);
    return {
      narration: joinSentences(view?.narration, callsText),
      renderState: view?.renderState,
      panel: view?.panels?.[0],
      step,
    };
  }
  const stateText =
    state === ON_STACK
      ? t(
          `**f(${cell})** is on the stack, waiting for the calls that it makes.`,
          `**f(${cell})** 在调用栈上，正等待它发起的调用返回。`,
        )
      : t(
          `**f(${cell})** is the base case, **0**: the hopper is here already.`,
          `**f(${cell})** 是递归边界，值为 **0**：小人已在这一格。`,
        );
  return { narration: joinSentences(stateText, callsText), step };
}

function describeCall({ scene: { court } }: TopDownContext, { cell, caller }: CallFields): Text {
  const name = formatCellName(court, cell);
  return caller === NO_CELL
    ? t(
        `The answer is **f(${cell})**, the least energy to reach ${name.en}.`,
        `答案就是 **f(${cell})**，即跳到${name.zh}的最少体力。`,
      )
    : t(
        `The last jump could come from ${name.en}, so f(${caller}) calls **f(${cell})**.`,
        `最后一跳可能来自${name.zh}，所以 f(${caller}) 调用 **f(${cell})**。`,
      );
}

/** Everything but the solver, the pseudocode and the questions about calls. */
export function createTopDownViews(method: TopDownMethod): Omit<TopDownAlgorithm, "solve"> {
  return {
    chapters: PATH_CHAPTERS,
    decision: JUMP_DECISION,
    summarizeAnswer: summarizeMinEnergy,
    explainItem: (context, [cell]) => explainCell(context, cell),

    getBaseLayer: (context) => ({
      renderState: {
        arrays: method.getArrays(context),
        waitingIn: "stack",
        getStatus: (cell) => ([undefined, "waiting", "done"] as const)[context.tracks.states[cell]],
      },
      panels: createPanels(context, method),
      counters: context.replay.cursor > 0 ? createCounters(context, method) : undefined,
    }),

    describeStart: () => ({ line: TOP_DOWN_LINES.signature, narration: method.startNarration }),

    steps: {
      call: (context, fields) => ({
        ...getCallLayer(context, fields, false),
        line: fields.caller === NO_CELL ? TOP_DOWN_LINES.signature : TOP_DOWN_LINES.recurse,
        narration: joinSentences(describeCall(context, fields), method.describeRepeat?.(context, fields.cell)),
      }),
      baseCase: (context, fields) => ({
        ...getCallLayer(context, fields, true),
        line: TOP_DOWN_LINES.baseCase,
        narration: joinSentences(
          t(
            `The hopper stands here already, so **f(${fields.cell})** returns **0**.`,
            `小人已在这一格，所以 **f(${fields.cell})** 返回 **0**。`,
          ),
          method.describeRepeat?.(context, fields.cell),
        ),
      }),
      tableHit(context, fields) {
        const { cell } = fields;
        const name = formatCellName(context.scene.court, cell, { bold: true, capitalize: true });
        const [energy, calls] = [formatNumber(context.tracks.energy[cell]), formatRecursionCalls(context, cell)];
        return {
          ...getCallLayer(context, fields, true),
          line: TOP_DOWN_LINES.readTable,
          narration: joinSentences(
            t(
              `${name.en} is already in the table, so f(${cell}) returns **${energy}** at once.`,
              `${name.zh}已在表中，f(${cell}) 直接返回 **${energy}**。`,
            ),
            calls !== "1" &&
              t(`Plain recursion would make **${calls}** calls here.`, `朴素递归在这里要调用 **${calls}** 次。`),
          ),
        };
      },
      settle(context, { cell }) {
        const view = describeReturn(context, cell);
        return {
          line: method.returnLine,
          narration: joinSentences(t(`f(${cell}) returns.`, `f(${cell}) 返回。`), view?.narration),
          renderState: view?.renderState,
        };
      },
      ...createPathStepHandlers(TOP_DOWN_LINES),
    },

    describeEnd(context) {
      const view = createMinEnergyEndView(context);
      const { calls } = context.answer;
      const callsText = t(`It took **${formatCount(calls, "call")}**.`, `共调用 **${formatNumber(calls)}** 次。`);
      return {
        ...view,
        narration: joinSentences(view.narration, callsText),
        counters: createCounters(context, method),
      };
    },
  };
}

/** The question of `dp` about a cell, with the call tree left in view. */
export const createReturnQuestion: NonNullable<TopDownAlgorithm["questions"]>["settle"] = (context, fields) => {
  const question = dpAlgorithm.questions?.settle?.(context, fields);
  return question && { ...question, panels: undefined };
};
