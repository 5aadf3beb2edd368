import type { StepView } from "../../../contracts/view.ts";
import { countCrossings } from "../../../geometry/crossings.ts";
import { APART, CROSS } from "../../../geometry/intersection.ts";
import { createCrossingLimitError } from "../../../geometry/intersection-collector.ts";
import { LIMITS } from "../../../limits.ts";
import { EMPTY_TEXT, formatCount, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { formatStickNames, INTERSECTION_KIND_NAMES } from "../../messages.ts";
import type { PileRenderState } from "../../render-state.ts";
import {
  countPairs,
  createTestQuestion,
  type PairsAnswer,
  searchRemainingSticks,
  serializeCrossings,
  summarizeCrossings,
  TEST_DECISION,
} from "../../views/pair-test-views.ts";
import type { PileAlgorithm } from "../../views/pull-views.ts";
import { describeStatusPosition, explainSweepItem } from "./explanations.ts";
import { formatPoint, getSweepLayer } from "./layer.ts";
import { findReportedPair, getEventPoint, getSweepIndex, listStatusSticks, type SweepContext } from "./snapshot.ts";
import { COUNT_INDEXES, PHASES, type SweepSteps, type SweepTrack, sweepCrossings } from "./solve.ts";

const PSEUDOCODE = {
  initialize: t("queue every end, left to right", "把所有端点从左到右排入队列"),
  advance: t("move the line to the next event p:", "把扫描线移到下一个事件点 p："),
  report: t("  note the sticks that meet at p", "  记下在 p 相交的棍"),
  cancel: t("  unqueue crossings of old neighbors", "  删除原相邻棍对的交点事件"),
  remove: t("  remove those that end at p", "  删除在 p 结束的棍"),
  reverse: t("  reverse those that pass through p", "  反转穿过 p 的棍的顺序"),
  insert: t("  insert those that start at p", "  插入从 p 开始的棍"),
  test: t("  test each pair of new neighbors", "  检测每对新相邻的棍"),
  enqueue: t("    if they cross ahead, queue that", "    若在前方相交，把交点入队"),
};

const MAX_HIGHLIGHTED_PAIRS = 300;

const toPileIndexes = ({ answer }: SweepContext, ...sticks: number[]): number[] =>
  sticks.map((stick) => answer.originalIndexes[stick]);

/** The view of a step, with the pile indexes `focus` highlighted on the board and in the status. */
function createStepView(
  context: SweepContext,
  line: Text,
  narration: Text,
  focus: number[],
  pairs?: number[][],
): StepView<PileRenderState> {
  const layer = getSweepLayer(context, focus);
  return { ...layer, renderState: { ...layer.renderState, pairs }, line, narration };
}

function describeEventCause(context: SweepContext, { event, a, b, stickCount }: SweepSteps["advance"]): Text {
  const [first, second] = toPileIndexes(context, a, b);
  if (stickCount > 2 || (stickCount === 2 && second === undefined))
    return t(
      `which lies on **${formatNumber(stickCount)} sticks**`,
      `有 **${formatNumber(stickCount)} 根棍**经过这一点`,
    );
  if (event >= getSweepIndex(context).points.endpointCount)
    return t(`the queued **crossing of ${first} and ${second}**`, `这是队列里 **${first} 号与 ${second} 号棍的交点**`);
  if (context.tracks.phase[a] === PHASES.finished)
    return t(
      `where **stick ${first}** is a single point, so it never joins the status`,
      `**${first} 号棍**只是这里的一个点，不必加入状态结构`,
    );
  return event % 2 === 0
    ? t(`where **stick ${first} starts**`, `这是 **${first} 号棍的起点**`)
    : t(`where **stick ${first} ends**`, `这是 **${first} 号棍的终点**`);
}

function describeTestResult(context: SweepContext, { a, b, kind }: SweepSteps["test"], isQueued: boolean): Text {
  const { en, zh } = INTERSECTION_KIND_NAMES[kind];
  if (isQueued)
    return t("They **cross ahead** of the line, so that point joins the queue.", "它们**在前方相交**，交点入队。");
  if (kind === APART) return t("They are **apart**, so nothing is queued.", "它们**相离**，无需入队。");
  if (kind === CROSS || findReportedPair(context, a, b) >= 0)
    return t(`They **${en}**, but the line has already noted that.`, `它们**${zh}**，但扫描线已经记下了。`);
  return t(`They **${en}** at an end, which is in the queue already.`, `它们在端点处**${zh}**，而端点已经在队列里。`);
}

/** Throws a LimitError if there are too many crossings. The grid reaches the limit many times sooner than the sweep. */
function checkCrossingLimit(endpoints: Float64Array): void {
  const stickCount = endpoints.length / 4;
  if ((stickCount * (stickCount - 1)) / 2 <= LIMITS.crossings) return;
  if (countCrossings(endpoints, LIMITS.crossings) > LIMITS.crossings) throw createCrossingLimitError();
}

export const algorithm: PileAlgorithm<PairsAnswer, SweepSteps, SweepTrack> = {
  solve: (scene, trace) =>
    searchRemainingSticks(scene, (endpoints) => {
      checkCrossingLimit(endpoints);
      return sweepCrossings(endpoints, trace);
    }),
  serializeAnswer: serializeCrossings,
  description: t(
    "Bentley–Ottmann: two sticks are neighbors on a moving line just before they cross, so only neighbors are tested.",
    "Bentley–Ottmann 算法：两根棍相交之前，必定先在扫描线上相邻，所以只需检测相邻的棍。",
  ),
  recurrence: t(
    "left of the line: all found\nnext crossing: two neighbors",
    "扫描线左侧：交点已找全\n下一个交点：必来自相邻的两根棍",
  ),
  complexity: t(
    "Expected time O((n + k) log n), space O(n + k), for n sticks and k crossings.",
    "期望时间 O((n + k) log n)，空间 O(n + k)；n 为棍数，k 为交点数。",
  ),
  stepButtonLabel: t("Sweep step", "扫描：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: summarizeCrossings,

  getBaseLayer: (context) => getSweepLayer(context, []),
  describeStart({ answer }) {
    const endpointCount = 2 * answer.originalIndexes.length;
    return {
      line: PSEUDOCODE.initialize,
      narration: t(
        `A line will sweep from left to right. Its queue of events starts with the **${formatCount(endpointCount, "end")}**; crossings join as they are found.`,
        `扫描线将从左向右移动。事件队列里起初是 **${formatNumber(endpointCount)} 个端点**，交点则边发现边加入。`,
      ),
    };
  },

  steps: {
    advance(context, fields) {
      const point = formatPoint(getEventPoint(context, fields));
      const { en, zh } = describeEventCause(context, fields);
      const narration = t(`The line moves to ${point}, ${en}.`, `扫描线移到 ${point}，${zh}。`);
      const focus = toPileIndexes(context, fields.a, fields.b).filter((stick) => stick !== undefined);
      return createStepView(context, PSEUDOCODE.advance, narration, focus);
    },
    report(context, { firstPair, pairCount }) {
      const { a, b, kind } = context.answer.crossings;
      const pairs = Array.from({ length: Math.min(pairCount, MAX_HIGHLIGHTED_PAIRS) }, (_, i) =>
        toPileIndexes(context, a[firstPair + i], b[firstPair + i]),
      );
      const [first, second] = pairs[0];
      const { en, zh } = INTERSECTION_KIND_NAMES[kind[firstPair]];
      const narration =
        pairCount === 1
          ? t(
              `**Sticks ${first} and ${second} ${en}** here, which goes into the answer.`,
              `**${first} 号棍与 ${second} 号棍**在这里**${zh}**，记入答案。`,
            )
          : t(
              `**${formatCount(pairCount, "pair")}** first meet here, and all go into the answer.`,
              `有 **${formatNumber(pairCount)} 对**棍在这里首次相交，全部记入答案。`,
            );
      return createStepView(context, PSEUDOCODE.report, narration, [...new Set(pairs.flat())], pairs);
    },
    cancel(context, fields) {
      const [a, b] = toPileIndexes(context, fields.a, fields.b);
      const narration = t(
        `This event may part sticks ${a} and ${b}, so **their crossing leaves the queue**. It returns when they are tested as neighbors again.`,
        `这个事件可能把 ${a} 号棍与 ${b} 号棍隔开，所以**它们的交点暂时出队**，等再次相邻并检测时重新入队。`,
      );
      return createStepView(context, PSEUDOCODE.cancel, narration, [a, b], [[a, b]]);
    },
    remove(context, fields) {
      const [stick] = toPileIndexes(context, fields.stick);
      const narration = t(`**Stick ${stick} leaves** the status.`, `**${stick} 号棍离开**状态结构。`);
      return createStepView(context, PSEUDOCODE.remove, narration, [stick]);
    },
    reverse(context, { lowest, stickCount }) {
      const statusSticks = listStatusSticks(context);
      const start = statusSticks.indexOf(lowest);
      const sticks = statusSticks
        .slice(start, start + stickCount)
        .map((stick) => context.answer.originalIndexes[stick]);
      const { en, zh } = formatStickNames(sticks.toReversed());
      const narration = t(
        `Past this point, ${en} **${stickCount === 2 ? "swap places" : "reverse their order"}** in the status.`,
        `过了这一点，${zh}在状态结构里**${stickCount === 2 ? "互换位置" : "顺序反转"}**。`,
      );
      return createStepView(context, PSEUDOCODE.reverse, narration, sticks);
    },
    insert(context, fields) {
      const [stick, below, above] = toPileIndexes(context, fields.stick, fields.below, fields.above);
      const { en, zh } = describeStatusPosition(below, above);
      const narration = t(`**Stick ${stick} joins** the status, ${en}.`, `**${stick} 号棍加入**状态结构，${zh}。`);
      return createStepView(context, PSEUDOCODE.insert, narration, [stick]);
    },
    test(context, fields) {
      const [a, b] = toPileIndexes(context, fields.a, fields.b);
      const isQueued = fields.kind === CROSS && findReportedPair(context, fields.a, fields.b) < 0;
      const narration = joinSentences(
        t(`Sticks ${a} and ${b} are now neighbors.`, `${a} 号棍与 ${b} 号棍变为相邻。`),
        describeTestResult(context, fields, isQueued),
      );
      return createStepView(context, isQueued ? PSEUDOCODE.enqueue : PSEUDOCODE.test, narration, [a, b]);
    },
  },

  describeEnd({ answer, tracks }) {
    const { en, zh } = summarizeCrossings(answer);
    const testCount = tracks.counts[COUNT_INDEXES.tests];
    return {
      renderState: { focus: [] },
      narration: t(
        `Done: **${en}**, with ${formatCount(testCount, "test")}; all pairs would take ${formatNumber(countPairs(answer))}.`,
        `完成：**${zh}**，共检测 ${formatNumber(testCount)} 次；逐对检测则要 ${formatNumber(countPairs(answer))} 次。`,
      ),
    };
  },
  explainItem: explainSweepItem,
  questions: {
    test: createTestQuestion,
    insert(context, fields) {
      const [stick, below] = toPileIndexes(context, fields.stick, fields.below);
      if (below === undefined) return undefined;
      return {
        prompt: t(
          `**Stick ${stick}** joins the status. Which stick is directly below it on the line?`,
          `**${stick} 号棍**即将加入状态结构。在扫描线上，紧挨在它下方的是哪根棍？`,
        ),
        renderState: { focus: [stick], pairs: [] },
        evaluateGuess: (guess) => ({ isCorrect: guess === below, explanation: EMPTY_TEXT }),
      };
    },
  },
  decision: TEST_DECISION,
};
