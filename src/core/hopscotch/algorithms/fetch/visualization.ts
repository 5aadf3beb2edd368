import type { StepContext } from "../../../contracts/algorithm.ts";
import { createTablePanel, type StripPanel, type TablePanel } from "../../../contracts/panel.ts";
import { formatCount, formatList, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { type Court, getAdjacentStoneMask, NO_CELL } from "../../court.ts";
import { describeJumpEnergy, formatCellName, formatEnergy, LABELS } from "../../messages.ts";
import type { CourtScene } from "../../scene.ts";
import { createNumberArray } from "../../views/cell-arrays.ts";
import {
  type CourtAlgorithm,
  createJumpStepHandler,
  createNumericGuessEvaluator,
  createPathEndView,
  ENERGY_EVALUATOR,
  explainClosedCell,
  explainUnsolvedCell,
  FOLLOW_PATH_LINE,
  JUMP_DECISION,
  MIN_ENERGY_GUARANTEE,
  summarizeMinEnergy,
} from "../../views/path-views.ts";
import { type JumpSteps, tracePathJumps } from "../path.ts";
import { type FetchAnswer, type FetchSteps, type FetchTrack, fetchStones } from "./solve.ts";
import { createStateMatrixPanel, formatMask } from "./state-matrix.ts";

type FetchContext = StepContext<CourtScene, FetchAnswer, FetchTrack, FetchSteps>;

const MAX_STATE_ROWS = 200;
const NO_ROUTE_TEXT = t(
  "**No route**: Finish, or a cell beside some stone, cannot be reached.",
  "**无路可走**：到不了终点，或者到不了某颗石子的旁边。",
);

const getStoneCells = ({ stones }: Court, stoneMask: number): number[] =>
  stones.filter((_, bit) => (stoneMask >> bit) & 1);

function createMaskPanel(court: Court, stoneMask: number): StripPanel {
  const { length } = court.stones;
  const getBit = (index: number): number => (stoneMask >> (length - 1 - index)) & 1;
  const getStoneCell = (index: number): number => court.stones[length - 1 - index];
  return {
    kind: "strip",
    tabLabel: t("Mask", "掩码"),
    title: t(
      `The mask: ${formatMask(court, stoneMask)} = ${stoneMask}`,
      `状态压缩：${formatMask(court, stoneMask)} = ${stoneMask}`,
    ),
    rows: [
      {
        label: t("Stones", "石子"),
        count: length,
        getEntry: (i) => ({
          content: `${getBit(i) ? "●" : "○"} ${getStoneCell(i)}`,
          item: [getStoneCell(i)],
          tone: getBit(i) ? "good" : "faint",
        }),
      },
    ],
  };
}

function createStatesPanel({ scene: { court }, replay, tracks }: FetchContext, cell: number): TablePanel {
  const rows = [];
  for (
    let step = replay.findLatestStep("expand");
    step > 0 && rows.length < Math.min(MAX_STATE_ROWS, tracks.states[cell]);
    step--
  ) {
    const state = replay.getFields("expand", step);
    if (state?.cell === cell)
      rows.push({
        cells: [
          formatMask(court, state.stoneMask),
          state.energy,
          state.fromCell === NO_CELL ? "" : String(state.fromCell),
        ],
        tone: step === replay.cursor ? ("focus" as const) : undefined,
      });
  }
  const name = formatCellName(court, cell);
  return createTablePanel(
    t(`States of ${name.en}`, `${name.zh}的各个状态`),
    [t("Stones held", "已捡石子"), LABELS.energy, LABELS.from],
    rows,
  );
}

const computePathStoneMask = ({ court, manualPath }: CourtScene, path: readonly number[]): number =>
  path.reduce((stoneMask, cell) => stoneMask | getAdjacentStoneMask(court, cell), manualPath.stoneMask);

function describePickup(court: Court, previousMask: number, stoneMask: number): Text | false {
  const pickedCells = getStoneCells(court, stoneMask & ~previousMask);
  return (
    pickedCells.length > 0 &&
    t(
      `That picks up the ${pickedCells.length > 1 ? "stones" : "stone"} on ${formatList(pickedCells).en}.`,
      `同时捡起第 ${formatList(pickedCells).zh} 格的石子。`,
    )
  );
}

const PSEUDOCODE = {
  defineState: t("a state is (cell, mask of stones)", "状态 =（格子, 石子的位掩码）"),
  loop: t("until (finish, all stones) is taken:", "直到取出（终点, 全部石子）："),
  dequeue: t("  take the least energy + estimate", "  取 体力 + 估价 最小的状态"),
  collectStones: t("  each jump: mask |= stones beside", "  每一跳：掩码 |= 旁边的石子"),
  followPath: FOLLOW_PATH_LINE,
};

export const algorithm: CourtAlgorithm<FetchAnswer, FetchSteps & JumpSteps, FetchTrack> = {
  solve({ court, manualPath }, trace) {
    const answer = fetchStones(court, manualPath.cell, manualPath.stoneMask, trace);
    tracePathJumps(court, answer.path, trace);
    return answer;
  },
  description: t(
    "Pick up every stone from a cell beside it, then finish. Jumps go all ways.",
    "站到石子旁边把它捡起，捡齐后到终点。可以朝任何方向跳。",
  ),
  recurrence: t(
    "dp[n][mask | stones(n)] =\nmin(dp[c][mask] + cost(c, n))",
    "dp[n][掩码 | 石子(n)] =\nmin(dp[c][掩码] + 消耗(c, n))",
  ),
  complexity: t(
    "The search takes time O(m log m) and space O(m), for m = cells × jumps × 2ᵏ and k stones",
    "搜索的时间 O(m log m)，空间 O(m)；m = 格数 × 跳法数 × 2ᵏ，k 为石子数",
  ),
  stepButtonLabel: t("Fetch step", "捡石子：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: (answer, scene) => (answer.energy === null ? NO_ROUTE_TEXT : summarizeMinEnergy(answer, scene)),
  chapters: { jump: t("Jump the route", "沿路径跳") },

  getBaseLayer: ({ scene, replay, tracks: { states, energy } }) => ({
    renderState: {
      arrays: [createNumberArray(t("energy", "体力"), energy, (cell) => states[cell] > 0)],
      getStatus: (cell) => (states[cell] ? "done" : undefined),
    },
    panels: [createStateMatrixPanel(scene, replay), createMaskPanel(scene.court, scene.manualPath.stoneMask)],
  }),
  describeStart({ scene: { court } }) {
    const count = court.stones.length;
    return {
      line: PSEUDOCODE.defineState,
      narration: t(
        `With ${formatCount(count, "stone")} each cell has **${formatCount(2 ** count, "state")}**. An estimate of the rest guides the search past most.`,
        `有 ${count} 颗石子，每格就有 **${formatNumber(2 ** count)} 个状态**。借助对剩余体力的估价，大多数状态无需访问。`,
      ),
    };
  },

  steps: {
    expand(context, { cell, stoneMask, energy, heuristic, fromCell, previousMask, expandedCount }) {
      const { court } = context.scene;
      const name = formatCellName(court, cell, { bold: true, capitalize: true });
      const pickupText = fromCell !== NO_CELL && describePickup(court, previousMask, stoneMask);
      return {
        line: pickupText ? PSEUDOCODE.collectStones : PSEUDOCODE.dequeue,
        narration: joinSentences(
          t(
            `${name.en} with mask ${formatMask(court, stoneMask)} costs **${formatNumber(energy)}**, with at least ${formatNumber(heuristic)} to go: no open state looks better.`,
            `状态（${name.zh}，${formatMask(court, stoneMask)}）已用 **${formatNumber(energy)}** 点体力，至少还要 ${formatNumber(heuristic)} 点，在待扩展状态中估价总和最小。`,
          ),
          fromCell !== NO_CELL && describeJumpEnergy(court, fromCell, cell),
          pickupText,
        ),
        renderState: {
          focus: cell,
          stoneMask,
          arcs: fromCell === NO_CELL ? [] : [{ from: fromCell, to: cell, tone: "best" }],
        },
        panels: [
          createStateMatrixPanel(context.scene, context.replay, { cell, stoneMask }),
          createMaskPanel(court, stoneMask),
        ],
        counters: [
          [expandedCount, t("states taken", "已取出状态")],
          [court.size * 2 ** court.stones.length, t("states in all", "状态总数")],
          [energy + heuristic, t("energy at least", "体力下界")],
        ],
      };
    },
    jump(context, fields) {
      const { cell, index } = fields;
      const { scene, answer } = context;
      const stepView = createJumpStepHandler(PSEUDOCODE.followPath)(context, fields);
      const previousMask = computePathStoneMask(scene, answer.path.slice(0, index));
      const stoneMask = previousMask | getAdjacentStoneMask(scene.court, cell);
      return {
        ...stepView,
        narration: joinSentences(stepView.narration, describePickup(scene.court, previousMask, stoneMask)),
        renderState: { ...stepView.renderState, stoneMask },
        panels: [
          createStateMatrixPanel(scene, context.replay, { cell, stoneMask }),
          createMaskPanel(scene.court, stoneMask),
        ],
      };
    },
  },

  describeEnd({ scene, answer: { energy, path } }) {
    if (energy === null) return { narration: NO_ROUTE_TEXT };
    const { narration, renderState } = createPathEndView({ scene, answer: { path } }, MIN_ENERGY_GUARANTEE, () =>
      t(
        `Done: every stone for **${formatEnergy(energy).en}**, and no route costs less.`,
        `完成：捡齐石子共用 **${formatEnergy(energy).zh}**，没有更省的路径。`,
      ),
    );
    return { narration, renderState: { ...renderState, stoneMask: computePathStoneMask(scene, path) } };
  },

  explainItem(context, [cell]) {
    const { court, manualPath } = context.scene;
    const count = context.tracks.states[cell];
    if (count === 0) return explainClosedCell(court, cell, manualPath.stoneMask) ?? explainUnsolvedCell(court, cell);
    const name = formatCellName(court, cell, { bold: true, capitalize: true });
    return {
      narration: t(
        `${name.en} has ${formatCount(count, "state")} so far: the same cell with other stones held is another state.`,
        `${name.zh}目前有 ${formatNumber(count)} 个状态：同一格，已捡的石子不同，就是不同的状态。`,
      ),
      step: context.replay.findLastWriteStep("states", cell),
      panel: createStatesPanel(context, cell),
    };
  },

  questions: {
    expand({ scene: { court } }, { cell, stoneMask, fromCell, previousMask }) {
      if (fromCell === NO_CELL) return undefined;
      const [source, target] = [formatCellName(court, fromCell), formatCellName(court, cell)];
      return {
        prompt: t(
          `Jump from ${source.en} to **${target.en}** with mask ${previousMask}. What is the mask then, as a number?`,
          `带着掩码 ${previousMask} 从${source.zh}跳到**${target.zh}**，掩码变成多少（十进制）？`,
        ),
        renderState: { focus: cell, stoneMask: previousMask, arcs: [{ from: fromCell, to: cell, tone: "best" }] },
        panels: [createMaskPanel(court, previousMask)],
        isNumeric: true,
        evaluateGuess: createNumericGuessEvaluator(
          stoneMask,
          t(
            `The mask is ${formatMask(court, stoneMask)}, which is ${stoneMask}.`,
            `掩码是 ${formatMask(court, stoneMask)}，即 ${stoneMask}。`,
          ),
        ),
      };
    },
  },
  decision: JUMP_DECISION,
  moveEvaluator: ENERGY_EVALUATOR,
};
