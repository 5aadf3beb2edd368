import { createTablePanel } from "../../../contracts/panel.ts";
import { describeStandings, formatPlayerName, getPlayerScores, rankByScore } from "../../../text/players.ts";
import { formatCount, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { formatPoints, LABELS } from "../../messages.ts";
import { isFree } from "../../position.ts";
import { createPosition, getManualPlayState } from "../../rules.ts";
import type { PileScene } from "../../scene.ts";
import { describePull, type PileAlgorithm, PULL_DECISION } from "../../views/pull-views.ts";
import {
  createBestPullQuestion,
  createDoneStepDescriber,
  createRecordStepDescriber,
  describeOptimality,
  explainSearchItem,
  getSearchLayer,
  PLAY_BEST_ORDER_LINE,
  type SearchLabels,
  type SearchStepContext,
} from "../../views/search-views.ts";
import { type Answer, EXACT, LOWER_BOUND, type Steps, solveDuel, type Track, UNKNOWN_BOUND } from "./solve.ts";

const MARGIN_LABEL = t("margin", "分差");

const formatSigned = (margin: number): string => (margin > 0 ? `+${formatNumber(margin)}` : formatNumber(margin));

/** The search counts players from whoever is next; people count from whoever began. */
const getPlayerNumber = ({ scenario }: PileScene, player: number): number =>
  1 + ((scenario.play.moves.length + player) % 2);
const getPlayerName = (scene: PileScene, player: number): Text => formatPlayerName(getPlayerNumber(scene, player));

function formatBoundedMargin(margin: number, boundType: number): Text {
  const prefix =
    boundType === EXACT
      ? t("", "是 ")
      : boundType === LOWER_BOUND
        ? t("at least ", "至少是 ")
        : t("at most ", "至多是 ");
  return t(`${prefix.en}**${formatSigned(margin)}**`, `${prefix.zh}**${formatSigned(margin)}**`);
}

const formatRelation = (margin: number, boundType: number): string =>
  boundType === UNKNOWN_BOUND
    ? "= ?"
    : `${boundType === EXACT ? "=" : boundType === LOWER_BOUND ? "≥" : "≤"} ${formatSigned(margin)}`;

const describeNode: SearchLabels["describeNode"] = (kind, fields, scene, result) => {
  const player = `P${getPlayerNumber(scene, fields.player)}`;
  if (kind === "choose") {
    const relation = formatRelation(result?.value ?? 0, result?.tag ?? UNKNOWN_BOUND);
    return { item: [fields.stick], label: `${player} #${fields.stick} ${relation}` };
  }
  if (kind === "prune") {
    const { margin, beta, untriedCount } = fields;
    const reason = `${formatSigned(margin)} ≥ β = ${formatSigned(beta)}`;
    return {
      variant: "pruned",
      label: t(`${formatCount(untriedCount, "more move")}: ${reason}`, `其余 ${untriedCount} 种抽法：${reason}`),
    };
  }
  const outcome = `${player} ${formatRelation(fields.margin, fields.boundType ?? EXACT)}`;
  return kind === "tableHit"
    ? { variant: "repeated", label: t(`seen: ${outcome}`, `已搜过：${outcome}`) }
    : { label: t(`all free: ${outcome}`, `全部可抽：${outcome}`) };
};

const SEARCH_LABELS: SearchLabels = {
  chosen: t("pulled", "已被抽走"),
  excluded: t("left alone", "没有被抽"),
  eliminated: t("locked for good", "始终不可抽"),
  objective: t("best margin", "最优分差"),
  labelLength: 12,
  legend: { done: t("mover's margin", "抽棍一方的分差"), repeated: t("seen before", "已搜过的局面") },
  describeNode,
};

function computeScores({ scene, answer, tracks }: SearchStepContext): number[] {
  const scores = [...getManualPlayState(scene).scores];
  answer.pulled.forEach((stick, moveIndex) => {
    if (tracks.isRemoved[stick])
      scores[(scene.scenario.play.moves.length + moveIndex) % 2] += scene.pile.getValue(stick);
  });
  return scores;
}

const PSEUDOCODE = {
  signature: t("margin(position):", "分差(局面)："),
  baseCase: t("  if all are free, or seen: answer", "  若全部可抽或已搜过：直接返回"),
  loop: t("  for each free stick s:", "  对每根可抽的棍 s："),
  recurse: t("    value[s] − margin(without s)", "    分值[s] − 分差(抽走 s 之后)"),
  prune: t("    if they'd avoid this: cut", "    若对手会避开此局面：剪枝"),
  maximize: t("  keep the highest", "  取最大值"),
  playBestOrder: PLAY_BEST_ORDER_LINE,
};

export const algorithm: PileAlgorithm<Answer, Steps, Track> = {
  solve: (scene, trace) => solveDuel(createPosition(scene), trace),
  description: t(
    "Two players take turns pulling free sticks. What you free, they may take.",
    "两人轮流抽可抽的棍。你释放的棍，对手也可以抽。",
  ),
  recurrence: t(
    "margin(P) = max over free s of\nvalue[s] − margin(P − s)",
    "分差(P) = 对可抽的 s 取最大：\n分值[s] − 分差(P − s)",
  ),
  complexity: t(
    "Time and space exponential: n sticks have up to 2ⁿ positions, with one table entry each.",
    "时间和空间均为指数级：n 根棍至多有 2ⁿ 个局面，每个占置换表的一项。",
  ),
  stepButtonLabel: t("Minimax step", "对决：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: ({ margin, proven }, scene) =>
    joinSentences(
      t(
        `Margin from here: ${formatSigned(margin)} for ${getPlayerName(scene, 0).en}.`,
        `从现在算起，${getPlayerName(scene, 0).zh}的分差为 ${formatSigned(margin)}。`,
      ),
      describeOptimality(proven),
    ),
  chapters: { pull: t("Watch best play", "看最优对局") },

  getBaseLayer(context) {
    const { scene, answer, replay } = context;
    const layer = getSearchLayer(context, SEARCH_LABELS);
    // The search's pulls are hypothetical, so they do not change the scores.
    if (replay.cursor > 0 && replay.findLatestStep("done") === 0)
      return { ...layer, counters: [...getPlayerScores(getManualPlayState(scene).scores), ...(layer.counters ?? [])] };
    const counters = [
      ...getPlayerScores(computeScores(context)),
      ...(layer.counters ?? []).filter(([, label]) => label === LABELS.left),
    ];
    if (!scene.scenario.solver.worth || replay.cursor > 0) return { ...layer, counters };
    const badgeByStick = new Map(answer.worths.map(({ stick, margin }) => [stick, formatSigned(margin)]));
    const rows = answer.worths.map(({ stick, margin }) => ({
      item: [stick],
      tone: margin === answer.margin ? ("focus" as const) : undefined,
      cells: [{ stick }, scene.pile.getValue(stick), formatSigned(margin)],
    }));
    return {
      counters,
      renderState: { ...layer.renderState, getBadge: (stick) => badgeByStick.get(stick) },
      panels: [
        createTablePanel(
          t("The worth of each move", "每种走法的价值"),
          [LABELS.stick, t("Value", "分值"), t("Margin from here", "此后的分差")],
          rows,
        ),
        ...(layer.panels ?? []).slice(0, 1),
      ],
    };
  },
  describeStart: ({ scene }) => ({
    line: PSEUDOCODE.signature,
    narration: t(
      `**${getPlayerName(scene, 0).en}** pulls first. Pick a free stick to play, or watch best play.`,
      `**${getPlayerName(scene, 0).zh}**先抽。点一根可抽的棍开始，或者看最优对局。`,
    ),
  }),

  steps: {
    start: (_, { margin }) => ({
      line: PSEUDOCODE.signature,
      narration: t(
        `If both always took the most valuable free stick, the margin would be **${formatSigned(margin)}**.`,
        `如果双方都只抽可抽的棍中分值最高的，分差是 **${formatSigned(margin)}**。`,
      ),
    }),
    choose: ({ scene }, { stick, player, value, moveCount }) => ({
      line: PSEUDOCODE.loop,
      narration: joinSentences(
        t(
          `Suppose ${getPlayerName(scene, player).en} pulls **stick ${stick}** for ${formatNumber(value)}.`,
          `假设 ${getPlayerName(scene, player).zh}抽 **${stick} 号棍**，得 ${formatNumber(value)} 分。`,
        ),
        moveCount > 1 && t(`It is one of ${moveCount} worth trying.`, `值得一试的抽法有 ${moveCount} 种。`),
      ),
      renderState: { focus: [stick] },
    }),
    leaf: ({ scene }, { margin, player, remainingCount }) => ({
      line: PSEUDOCODE.baseCase,
      narration: t(
        `Nothing is pinned, so the ${formatNumber(remainingCount)} left go by value: **${formatSigned(margin)}** for ${getPlayerName(scene, player).en}.`,
        `剩下 ${formatNumber(remainingCount)} 根都没被压住，按分值轮流抽即可：${getPlayerName(scene, player).zh} **${formatSigned(margin)}**。`,
      ),
    }),
    tableHit: ({ scene }, { margin, player, boundType }) => ({
      line: PSEUDOCODE.baseCase,
      narration: t(
        `Another order led here before: ${formatBoundedMargin(margin, boundType).en} for ${getPlayerName(scene, player).en}.`,
        `这个局面已由另一种顺序搜过：${getPlayerName(scene, player).zh}的分差${formatBoundedMargin(margin, boundType).zh}。`,
      ),
    }),
    prune: ({ scene }, { margin, beta, player }) => ({
      line: PSEUDOCODE.prune,
      narration: t(
        `**Cut**: ${getPlayerName(scene, player).en} gets ${formatSigned(margin)} here, and can be held to ${formatSigned(beta)} another way.`,
        `**剪枝**：${getPlayerName(scene, player).zh}在这里的分差可达 ${formatSigned(margin)}，而对手另有走法把它限制在 ${formatSigned(beta)}。`,
      ),
    }),
    backtrack: ({ scene }, { stick, player, margin, boundType }) => ({
      line: PSEUDOCODE.recurse,
      narration: t(
        `Backing up: stick ${stick} gives ${getPlayerName(scene, player).en} ${formatBoundedMargin(margin, boundType).en}.`,
        `回溯：抽 ${stick} 号棍，${getPlayerName(scene, player).zh}的分差${formatBoundedMargin(margin, boundType).zh}。`,
      ),
      renderState: { focus: [stick] },
    }),
    rootMove: (_, { stick, margin }) => ({
      line: PSEUDOCODE.maximize,
      narration: t(
        `As a first move, **stick ${stick}** is worth exactly **${formatSigned(margin)}**.`,
        `第一步抽 **${stick} 号棍**，分差恰好是 **${formatSigned(margin)}**。`,
      ),
      renderState: { focus: [stick] },
    }),
    record: createRecordStepDescriber(PSEUDOCODE.maximize, MARGIN_LABEL),
    done: createDoneStepDescriber(PSEUDOCODE.playBestOrder, MARGIN_LABEL),
    pull(context, { stick, points, pullCount }) {
      const playerName = getPlayerName(context.scene, pullCount - 1);
      return describePull(
        context,
        stick,
        t(
          `${playerName.en} pulls **stick ${stick}** for ${formatPoints(points).en}.`,
          `${playerName.zh}抽出 **${stick} 号棍**，得 ${formatPoints(points).zh}。`,
        ),
        PSEUDOCODE.playBestOrder,
      );
    },
  },

  describeEnd: (context) => ({ narration: describeStandings(rankByScore(computeScores(context))) }),
  explainItem: (context, item) => explainSearchItem(context, item, SEARCH_LABELS),
  questions: {
    pull: (context, fields) =>
      createBestPullQuestion(context, fields, MARGIN_LABEL, (position, stick) =>
        isFree(position, stick) ? position.pullStick(stick) - solveDuel(position).margin : Number.NaN,
      ),
  },

  decision: PULL_DECISION,
  moveEvaluator: {
    formatLoss: formatPoints,
    getBestMoves: ({ pulled }) => pulled,
    computeLoss: (before, after) =>
      Math.max(
        0,
        before.answer.margin -
          (getManualPlayState(after.scene).score - getManualPlayState(before.scene).score - after.answer.margin),
      ),
  },
};
