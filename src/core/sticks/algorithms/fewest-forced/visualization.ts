import { formatCount, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { isFree } from "../../position.ts";
import { createPosition, getManualPlayState } from "../../rules.ts";
import {
  createPullStepDescriber,
  formatStickOrder,
  type PileAlgorithm,
  PULL_DECISION,
} from "../../views/pull-views.ts";
import {
  createBestPullQuestion,
  createComparisonPanel,
  createDoneStepDescriber,
  createRecordStepDescriber,
  describeBacktrack,
  describeDecisionNode,
  describeOptimality,
  describePrunedNode,
  explainSearchItem,
  getSearchLayer,
  PLAY_BEST_ORDER_LINE,
  SEARCH_BUTTON_LABEL,
  SEARCH_CHAPTERS,
  type SearchLabels,
  solveGreedyBaseline,
  type WithGreedyBaseline,
} from "../../views/search-views.ts";
import { CHOSEN } from "../search.ts";
import { type Answer, findMinFeedbackVertexSet, type Steps, type Track } from "./solve.ts";

const FORCED_PULLS_LABEL = t("forced pulls", "强抽次数");
const SEARCH_LABELS: SearchLabels = {
  chosen: t("forced", "被强抽"),
  excluded: t("kept", "被保留，不强抽"),
  eliminated: t("on no loop, so it comes free by itself", "不在任何环上，无需强抽就会变为可抽"),
  objective: t("fewest forced", "最少强抽"),
  labelLength: 13,
  legend: { done: t("forced so far", "已强抽数") },
  describeNode(kind, fields) {
    const { ordinal, stick, mark, forcedCount } = fields;
    if (kind === "prune") return describePrunedNode(t("at least", "至少"), fields);
    if (kind === "component") return { item: [stick], label: t(`component ${ordinal}`, `分量 ${ordinal}`) };
    return describeDecisionNode(mark === CHOSEN ? t("force", "强抽") : t("keep", "保留"), stick, forcedCount);
  },
};

const formatForcedPulls = (count: number): Text =>
  t(formatCount(count, "forced pull"), `${formatNumber(count)} 次强抽`);

const PSEUDOCODE = {
  initialize: t("best ← what greedy forces", "最优解 ← 贪心的强抽次数"),
  searchComponent: t("for each strong component, search:", "对每个强连通分量，搜索："),
  reduce: t("  settle sticks that leave no choice", "  先处理只有一种选择的棍"),
  prune: t("  if no hope of beating best: cut", "  若不可能少于最优解：剪枝"),
  record: t("  if no loop is left: record best", "  若已无环：记录最优解"),
  force: t("  force the busiest stick", "  强抽 入度 × 出度 最大的棍"),
  backtrack: t("  back up, then keep it instead", "  回溯，改为保留它"),
  playBestOrder: PLAY_BEST_ORDER_LINE,
};

export const algorithm: PileAlgorithm<WithGreedyBaseline<Answer>, Steps, Track> = {
  solve: (scene, trace) => ({
    ...findMinFeedbackVertexSet(createPosition(scene), trace),
    greedy: solveGreedyBaseline(scene, { prefer: "pressure", force: true }),
  }),
  description: t("Clear a locked pile while forcing as few sticks as possible.", "用最少的强抽，清空一个锁死的棍堆。"),
  recurrence: t("f(G) = min(1 + f(G − s),\nf(G with s kept))", "f(G) = min(1 + f(G − s),\nf(保留 s 的 G))"),
  complexity: t(
    "Time exponential: up to 2ᵐ branches per component of m sticks. Space O(n + k + m³), for n sticks and k crossings.",
    "时间为指数级：m 根棍的强连通分量至多有 2ᵐ 个分支。空间 O(n + k + m³)；n 为棍数，k 为交点数。",
  ),
  stepButtonLabel: SEARCH_BUTTON_LABEL,
  pseudocode: PSEUDOCODE,
  summarizeAnswer: ({ forcedCount, forced, proven }) =>
    joinSentences(
      forcedCount === 0
        ? t("Clears the table with no force.", "不用强抽就能清空。")
        : t(
            `${formatForcedPulls(forcedCount).en}: ${forcedCount > 1 ? "sticks" : "stick"} ${formatStickOrder(forced)}.`,
            `${formatForcedPulls(forcedCount).zh}：${formatStickOrder(forced)}。`,
          ),
      describeOptimality(proven),
    ),
  chapters: SEARCH_CHAPTERS,

  getBaseLayer(context) {
    const { forced, greedy } = context.answer;
    const comparisonPanel = createComparisonPanel(
      t("Forced", "强抽"),
      [forced.length, forced],
      [greedy.forced.length, greedy.forced],
      t("Greedy", "贪心"),
    );
    return getSearchLayer(context, SEARCH_LABELS, [comparisonPanel]);
  },
  describeStart: ({ answer }) => ({
    line: PSEUDOCODE.initialize,
    narration:
      answer.forcedCount === 0
        ? t(
            "This pile clears with no force. Make it **Flat**, or **Weave** a cycle, to give the search work.",
            "这堆棍不用强抽就能清空。改成**平放**，或**交织**出一个环，搜索才有必要。",
          )
        : t(
            "Some sticks must be forced. How few will do? Step through the search.",
            "必须强抽一些棍。最少要几根？单步查看搜索过程。",
          ),
  }),

  steps: {
    start: (_, { forcedCount }) => ({
      line: PSEUDOCODE.initialize,
      narration: t(
        `Greedy needs **${formatForcedPulls(forcedCount).en}**: that is the count to beat.`,
        `贪心需要 **${formatForcedPulls(forcedCount).zh}**，以此作为当前最优解。`,
      ),
    }),
    split: (_, { componentCount, acyclicCount }) => ({
      line: PSEUDOCODE.searchComponent,
      narration: t(
        `Only loops of pins need force. They make **${formatCount(componentCount, "strongly connected component")}**; the rest of the pile, ${formatCount(acyclicCount, "stick")}, comes free by itself.`,
        `只有互相压成环的棍才需要强抽。它们构成 **${formatNumber(componentCount)} 个强连通分量**，其余 ${formatNumber(acyclicCount)} 根无需强抽就会变为可抽。`,
      ),
    }),
    component: (_, { ordinal, size, stick, forcedCount }) => ({
      line: PSEUDOCODE.searchComponent,
      narration: t(
        `Component ${ordinal} has ${formatCount(size, "stick")}, among them **stick ${stick}**. So far it takes ${formatForcedPulls(forcedCount).en}.`,
        `第 ${ordinal} 个强连通分量有 ${size} 根棍（包括 **${stick} 号棍**），目前需要 ${formatForcedPulls(forcedCount).zh}。`,
      ),
      renderState: { focus: [stick] },
    }),
    skipOversized: (_, { size, maxSize }) => ({
      line: PSEUDOCODE.searchComponent,
      narration: t(
        `A component of ${formatNumber(size)} sticks is past the ${formatNumber(maxSize)} that can be searched, so it keeps a greedy answer.`,
        `这个强连通分量有 ${formatNumber(size)} 根棍，超过了可搜索的 ${formatNumber(maxSize)} 根，只能沿用贪心的结果。`,
      ),
    }),
    choose: (_, { stick, mark, forcedCount }) => ({
      line: mark === CHOSEN ? PSEUDOCODE.force : PSEUDOCODE.backtrack,
      narration:
        mark === CHOSEN
          ? t(
              `Try forcing **stick ${stick}**, the busiest. That makes ${forcedCount} in this component.`,
              `尝试强抽入度与出度之积最大的 **${stick} 号棍**，这个强连通分量已强抽 ${forcedCount} 根。`,
            )
          : t(
              `Now try keeping **stick ${stick}**: its loops must be broken elsewhere.`,
              `再尝试保留 **${stick} 号棍**：经过它的环须从别处断开。`,
            ),
      renderState: { focus: [stick] },
    }),
    eliminate: (_, { count, stick }) => ({
      line: PSEUDOCODE.reduce,
      narration: t(
        `**Stick ${stick}**${count > 1 ? ` and ${count - 1} more are` : " is"} on no loop any more.`,
        `**${stick} 号棍**${count > 1 ? `等 ${count} 根` : ""}已不在任何环上。`,
      ),
      renderState: { good: [stick] },
    }),
    selfLoop: (_, { stick }) => ({
      line: PSEUDOCODE.reduce,
      narration: t(
        `**Stick ${stick}** must be forced: the rest of one of its loops is kept.`,
        `必须强抽 **${stick} 号棍**：它所在的某个环上，其他棍都被保留了。`,
      ),
      renderState: { bad: [stick] },
    }),
    bypass: (_, { stick, other }) => ({
      line: PSEUDOCODE.reduce,
      narration: t(
        `**Stick ${stick}** can be kept: forcing stick ${other} breaks every loop that it would.`,
        `可以保留 **${stick} 号棍**：它能断开的环，强抽 ${other} 号棍都能断开。`,
      ),
      renderState: { focus: [stick], good: [other] },
    }),
    prune: (_, { bound, best }) => ({
      line: PSEUDOCODE.prune,
      narration: t(
        `**Cut**: this branch needs at least ${formatNumber(bound)} in all, which does not beat ${formatNumber(best)}.`,
        `**剪枝**：这个分支总共至少要强抽 ${formatNumber(bound)} 次，不会少于 ${formatNumber(best)} 次。`,
      ),
    }),
    backtrack: (_, { stick }) => describeBacktrack(stick, PSEUDOCODE.backtrack),
    record: createRecordStepDescriber(PSEUDOCODE.record, FORCED_PULLS_LABEL),
    done: createDoneStepDescriber(PSEUDOCODE.playBestOrder, t("a count of", "强抽次数")),
    pull: createPullStepDescriber(PSEUDOCODE.playBestOrder),
  },

  describeEnd: ({ answer: { forcedCount, greedy } }) => ({
    narration: t(
      `The table is **cleared** with ${formatForcedPulls(forcedCount).en}; greedy needs ${formatNumber(greedy.forced.length)}.`,
      `桌面**已清空**，用了 ${formatForcedPulls(forcedCount).zh}；贪心需要 ${formatNumber(greedy.forced.length)} 次。`,
    ),
  }),
  explainItem: (context, item) => explainSearchItem(context, item, SEARCH_LABELS),
  questions: {
    pull: (context, fields) =>
      createBestPullQuestion(context, fields, FORCED_PULLS_LABEL, (position, stick) => {
        const forcedCost = isFree(position, stick) ? 0 : 1;
        position.pullStick(stick);
        return forcedCost + findMinFeedbackVertexSet(position).forcedCount;
      }),
  },

  decision: PULL_DECISION,
  moveEvaluator: {
    formatLoss: formatForcedPulls,
    getBestMoves: ({ pulled }) => pulled,
    computeLoss: (before, after) =>
      Math.max(
        0,
        getManualPlayState(after.scene).forcedCount +
          after.answer.forcedCount -
          getManualPlayState(before.scene).forcedCount -
          before.answer.forcedCount,
      ),
    summarizeGame: (scene, { forcedCount, proven }) =>
      forcedCount + getManualPlayState(scene).forcedCount === 0
        ? undefined
        : t(
            `The ${proven ? "best" : "best found"} clears the table with **${formatForcedPulls(forcedCount).en}**.`,
            `${proven ? "最优解" : "找到的最好解"}清空桌面需要 **${formatForcedPulls(forcedCount).zh}**。`,
          ),
  },
};
