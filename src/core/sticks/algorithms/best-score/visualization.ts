import { formatCount, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { formatPoints, LABELS } from "../../messages.ts";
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
import { CHOSEN, EXCLUDED } from "../search.ts";
import { type Answer, findBestScore, type Steps, type Track } from "./solve.ts";

const SEARCH_LABELS: SearchLabels = {
  chosen: t("taken", "被选中了"),
  excluded: t("skipped", "被放弃了"),
  eliminated: t("out of reach", "已无法抽到"),
  objective: t("best score", "最高分"),
  labelLength: 13,
  legend: { done: t("score so far", "当时得分") },
  describeNode: (kind, fields) =>
    kind === "prune"
      ? describePrunedNode(t("at most", "至多"), fields)
      : describeDecisionNode(
          fields.mark === EXCLUDED ? t("skip", "放弃") : t("take", "选取"),
          fields.stick,
          fields.score,
        ),
};

const UNLIMITED_PULLS = Number.POSITIVE_INFINITY;

const describeScoreAndPulls = (score: number, remainingPulls: number): Text =>
  t(
    `Score ${formatNumber(score)}, with ${formatCount(remainingPulls, "pull")} left.`,
    `得分 ${formatNumber(score)}，还能抽 ${formatNumber(remainingPulls)} 次。`,
  );

const PSEUDOCODE = {
  initialize: t("best ← what greedy scores", "最优解 ← 贪心的得分"),
  eliminate: t("search: drop sticks buried too deep", "搜索：排除压得太深的棍"),
  prune: t("  if no hope of beating best: cut", "  若不可能超过最优解：剪枝"),
  record: t("  if nothing is left: record best", "  若已无棍可选：记录最优解"),
  take: t("  take the best, with all above it", "  选分值最高的棍及压着它的棍"),
  backtrack: t("  back up, then skip it instead", "  回溯，改为放弃它"),
  playBestOrder: PLAY_BEST_ORDER_LINE,
};

export const algorithm: PileAlgorithm<WithGreedyBaseline<Answer>, Steps, Track> = {
  solve: (scene, trace) => ({
    ...findBestScore(createPosition(scene), scene.scenario.play.pulls ?? UNLIMITED_PULLS, trace),
    greedy: solveGreedyBaseline(scene, { prefer: "value", force: false, pulls: scene.scenario.play.pulls }),
  }),
  description: t(
    "With few pulls, a cheap stick may be worth pulling for what lies under it.",
    "次数有限时，低分的棍也可能值得抽，因为它压着高分的棍。",
  ),
  recurrence: t(
    "best = max(take s, skip s)\ncut if score + bound ≤ best",
    "最优解 = max(选 s, 放弃 s)\n得分 + 上界 ≤ 最优解 时剪枝",
  ),
  complexity: t(
    "Time exponential: up to 2ⁿ branches. Space O(np + k), for n sticks, k crossings and p pulls.",
    "时间为指数级：至多 2ⁿ 个分支。空间 O(np + k)；n 为棍数，k 为交点数，p 为抽棍次数。",
  ),
  stepButtonLabel: SEARCH_BUTTON_LABEL,
  pseudocode: PSEUDOCODE,
  summarizeAnswer: ({ score, pulled, proven }) =>
    joinSentences(
      t(
        `${formatPoints(score).en} by pulling ${formatStickOrder(pulled) || "nothing"}.`,
        `得 ${formatPoints(score).zh}，依次抽：${formatStickOrder(pulled) || "无"}。`,
      ),
      describeOptimality(proven),
    ),
  chapters: SEARCH_CHAPTERS,

  getBaseLayer(context) {
    const { score, pulled, greedy } = context.answer;
    const comparisonPanel = createComparisonPanel(
      t("Score", "得分"),
      [score, pulled],
      [greedy.score, greedy.pulled],
      t("Greedy by value", "贪心（按分值）"),
    );
    return getSearchLayer(context, SEARCH_LABELS, [comparisonPanel]);
  },
  describeStart: ({ scene: { scenario } }) => ({
    line: PSEUDOCODE.initialize,
    narration:
      scenario.play.pulls === undefined
        ? t(
            "With no limit on pulls, every order scores the same. Set **Pulls left** to make it a puzzle.",
            "不限次数时，怎么抽得分都一样。设置**剩余次数**，才需要取舍。",
          )
        : t(
            `What is the most that **${formatCount(scenario.play.pulls, "clean pull")}** can score? Try it, or step through the search.`,
            `只抽 **${formatNumber(scenario.play.pulls)} 次**，最多能得几分？自己试试，或单步查看搜索过程。`,
          ),
  }),

  steps: {
    start: (_, { score, lockedCount }) => ({
      line: PSEUDOCODE.initialize,
      narration: joinSentences(
        t(
          `Greedy scores **${formatNumber(score)}**: that is the score to beat.`,
          `贪心得 **${formatNumber(score)}** 分，以此作为当前最优解。`,
        ),
        lockedCount > 0 &&
          t(
            `${formatCount(lockedCount, "stick")} can never come free.`,
            `有 ${formatNumber(lockedCount)} 根棍始终不可抽。`,
          ),
      ),
    }),
    choose(_, { stick, mark, otherCount, score, remainingPulls }) {
      const isTaken = mark === CHOSEN;
      const decision = isTaken
        ? t(
            `Try taking **stick ${stick}**, the most valuable undecided${otherCount ? `, and the ${otherCount} above it` : ""}.`,
            `尝试选取未决定的棍中分值最高的 **${stick} 号棍**${otherCount ? `，连同它上面的 ${otherCount} 根` : ""}。`,
          )
        : t(
            `Now try without **stick ${stick}**${otherCount ? `, and so without the ${otherCount} below it` : ""}.`,
            `再尝试放弃 **${stick} 号棍**${otherCount ? `，它下面的 ${otherCount} 根也随之放弃` : ""}。`,
          );
      return {
        line: isTaken ? PSEUDOCODE.take : PSEUDOCODE.backtrack,
        narration: joinSentences(decision, describeScoreAndPulls(score, remainingPulls)),
        renderState: { focus: [stick] },
      };
    },
    takeDominant: (_, { stick, score, remainingPulls }) => ({
      line: PSEUDOCODE.take,
      narration: joinSentences(
        t(
          `**Stick ${stick}** is the most valuable and needs no digging, so take it.`,
          `**${stick} 号棍**分值最高，又无需先抽别的棍，直接选取。`,
        ),
        describeScoreAndPulls(score, remainingPulls),
      ),
      renderState: { focus: [stick] },
    }),
    eliminate: (_, { count, stick, remainingPulls }) => ({
      line: PSEUDOCODE.eliminate,
      narration: t(
        `**Stick ${stick}**${count > 1 ? ` and ${count - 1} more lie` : " lies"} too deep for ${formatCount(remainingPulls, "pull")}.`,
        `只剩 ${remainingPulls} 次，**${stick} 号棍**${count > 1 ? `等 ${count} 根` : ""}压得太深，无法抽到。`,
      ),
      renderState: { bad: [stick] },
    }),
    prune: (_, { bound, best }) => ({
      line: PSEUDOCODE.prune,
      narration: t(
        `**Cut**: this branch can reach at most ${formatNumber(bound)}, which does not beat ${formatNumber(best)}.`,
        `**剪枝**：这个分支至多得 ${formatNumber(bound)} 分，不会超过 ${formatNumber(best)}。`,
      ),
    }),
    backtrack: (_, { stick }) => describeBacktrack(stick, PSEUDOCODE.backtrack),
    record: createRecordStepDescriber(PSEUDOCODE.record, LABELS.score),
    done: createDoneStepDescriber(PSEUDOCODE.playBestOrder, LABELS.score),
    pull: createPullStepDescriber(PSEUDOCODE.playBestOrder),
  },

  describeEnd: ({ answer: { score, greedy } }) => ({
    narration: t(
      `The search scores **${formatNumber(score)}**; greedy by value gets ${formatNumber(greedy.score)}.`,
      `回溯得 **${formatNumber(score)}** 分，按分值贪心得 ${formatNumber(greedy.score)} 分。`,
    ),
  }),
  explainItem: (context, item) => explainSearchItem(context, item, SEARCH_LABELS),
  questions: {
    pull: (context, fields) =>
      createBestPullQuestion(context, fields, LABELS.score, (position, stick) =>
        isFree(position, stick)
          ? position.pullStick(stick) +
            findBestScore(position, (context.scene.scenario.play.pulls ?? UNLIMITED_PULLS) - fields.pullCount).score
          : Number.NaN,
      ),
  },

  decision: PULL_DECISION,
  moveEvaluator: {
    formatLoss: formatPoints,
    getBestMoves: ({ pulled }) => pulled,
    computeLoss: (before, after) =>
      Math.max(
        0,
        getManualPlayState(before.scene).score +
          before.answer.score -
          getManualPlayState(after.scene).score -
          after.answer.score,
      ),
    summarizeGame(scene, { score, proven }) {
      const best = formatPoints(score);
      if (getManualPlayState(scene).score < score)
        return t(`Better play scores **${best.en}**.`, `更好的抽法能得 **${best.zh}**。`);
      return proven
        ? t("**No clean order scores more.**", "**不强抽的话，不可能得分更高。**")
        : t("The search found nothing better.", "搜索没有找到更好的抽法。");
    },
  },
};
