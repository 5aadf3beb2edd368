import { EMPTY_TEXT, formatCount, formatNumber, joinSentences, type Text, t } from "../../../text/text.ts";
import { describePinned, formatPoints } from "../../messages.ts";
import { getPinnedSticks, getPinningSticks, isFree, type PositionTrack, type PullSteps } from "../../position.ts";
import { HINTS_HIDDEN_LAYER } from "../../render-state.ts";
import { createPosition, getPullRenderState } from "../../rules.ts";
import {
  countFreeSticks,
  describeFinalState,
  describePull,
  explainPileItem,
  formatStickOrder,
  getPileLayer,
  NEXT_PULL_PROMPT,
  type PileAlgorithm,
  PULL_DECISION,
  type PullStepContext,
} from "../../views/pull-views.ts";
import { type GreedyAnswer, solveGreedy } from "./solve.ts";
import { createGreedySubsteps } from "./substeps.ts";

/** `freeCount` is the number of free sticks just before the pull. */
function describeChoice(
  { scene: { pile, scenario }, tracks }: PullStepContext,
  stick: number,
  freeCount: number,
): Text {
  const inDegree = tracks.inDegree[stick];
  if (inDegree > 0) {
    return t(
      `Nothing is free, so **stick ${stick}** is forced, for no points: its pressure, ${inDegree}, is the least.`,
      `没有可抽的棍，只好强抽被压数最小（${inDegree}）的 **${stick} 号棍**，不得分。`,
    );
  }
  const formattedCount = formatNumber(freeCount);
  const reason =
    freeCount === 1
      ? t("it is the only free stick", "它是唯一可抽的棍")
      : {
          pressure: t(
            `nothing pins it, and it is the first of ${formattedCount} free sticks`,
            `没有棍压着它，在 ${formattedCount} 根可抽的棍中编号最小`,
          ),
          value: t(
            `none of the ${formattedCount} free sticks is worth more`,
            `在 ${formattedCount} 根可抽的棍中它的分值最高`,
          ),
          frees: t(
            `none of the ${formattedCount} free sticks frees more`,
            `在 ${formattedCount} 根可抽的棍中它释放的棍最多`,
          ),
        }[scenario.solver.prefer];
  const points = formatPoints(pile.getValue(stick));
  return t(
    `**Stick ${stick}** is pulled for ${points.en}: ${reason.en}.`,
    `抽出 **${stick} 号棍**，得 ${points.zh}：${reason.zh}。`,
  );
}

/** The priority that orders sticks of equal in-degree; the highest is pulled first. */
function getPriority({ scene: { pile, scenario }, tracks }: PullStepContext, stick: number): number {
  if (scenario.solver.prefer === "pressure" || !isFree(tracks, stick)) return 0;
  if (scenario.solver.prefer === "value") return pile.getValue(stick);
  return getPinnedSticks(pile, tracks, stick).filter((lower) => tracks.inDegree[lower] === 1).length;
}

const PSEUDOCODE = {
  initialize: t("count the sticks that pin each stick", "统计每根棍的被压数"),
  loop: t("while some stick is free:", "只要还有可抽的棍："),
  pull: t("  pull the preferred free stick s", "  抽出优先级最高的可抽的棍 s"),
  unpin: t("  for t under s: pressure[t] −= 1", "  对 s 压着的 t：被压数[t] −= 1"),
  force: t("if allowed, force one and go on", "若允许，强抽一根后继续"),
  report: t("report what is left", "输出剩下的棍"),
};

export const algorithm: PileAlgorithm<GreedyAnswer, PullSteps, PositionTrack> = {
  solve: (scene, trace) =>
    solveGreedy(createPosition(scene), { ...scene.scenario.solver, pulls: scene.scenario.play.pulls }, trace),
  description: t("Always pull a free stick, and never look back.", "每次抽一根可抽的棍，从不回溯。"),
  recurrence: t(
    "pressure[s] = sticks that pin s\ns is free ⇔ pressure[s] = 0",
    "被压数[s] = 压住 s 的棍数\ns 可抽 ⇔ 被压数[s] = 0",
  ),
  complexity: t(
    "Time O((n + k) log n), space O(n + k), for n sticks and k crossings.",
    "时间 O((n + k) log n)，空间 O(n + k)；n 为棍数，k 为交点数。",
  ),
  stepButtonLabel: t("Greedy step", "贪心：下一步"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: ({ pulled, forced, remaining, score }) =>
    joinSentences(
      pulled.length > 0 &&
        t(
          `Pulls ${pulled.length > 1 ? "sticks" : "stick"} ${formatStickOrder(pulled)} for ${formatPoints(score).en}.`,
          `依次抽 ${formatStickOrder(pulled)}，得 ${formatPoints(score).zh}。`,
        ),
      forced.length > 0 && t(`Forces ${formatNumber(forced.length)}.`, `强抽 ${formatNumber(forced.length)} 根。`),
      remaining > 0
        ? t(`Leaves ${formatCount(remaining, "stick")}.`, `剩下 ${formatNumber(remaining)} 根。`)
        : t("Clears the table.", "桌面清空。"),
    ),
  getBaseLayer: getPileLayer,
  describeStart: () => ({
    line: PSEUDOCODE.initialize,
    narration: t(
      "Pick a **free** stick to pull it, or press **Greedy step** and watch.",
      "点一根**可抽**的棍把它抽出来，或者按 **贪心：下一步** 看算法怎么做。",
    ),
  }),

  steps: {
    pull(context, { stick, isForced }) {
      const { pile } = context.scene;
      const freeCountBefore =
        countFreeSticks(pile, context.tracks) - getPullRenderState(pile, context.tracks, stick).good.length + 1;
      return describePull(
        context,
        stick,
        describeChoice(context, stick, freeCountBefore),
        isForced ? PSEUDOCODE.force : PSEUDOCODE.pull,
      );
    },
  },

  substeps: createGreedySubsteps(PSEUDOCODE),

  describeEnd: (context) => ({ ...describeFinalState(context), line: PSEUDOCODE.report }),
  explainItem: explainPileItem,

  questions: {
    pull: (context, { stick }) => ({
      ...HINTS_HIDDEN_LAYER,
      prompt: NEXT_PULL_PROMPT,
      evaluateGuess(guess) {
        const { scene, tracks } = context;
        if (guess === stick) return { isCorrect: true, explanation: EMPTY_TEXT };
        if (tracks.inDegree[guess] !== tracks.inDegree[stick]) {
          return {
            isCorrect: false,
            explanation: describePinned(scene.pile, guess, getPinningSticks(scene.pile, tracks, guess)),
          };
        }
        const [guessPriority, bestPriority] = [guess, stick].map((candidate) => getPriority(context, candidate));
        if (guessPriority === bestPriority) {
          return {
            isCorrect: true,
            explanation: t(
              `Stick ${guess} is just as good; ties go to the lowest number.`,
              `${guess} 号棍同样可以；并列时取编号最小的。`,
            ),
          };
        }
        const verb = scene.scenario.solver.prefer === "value" ? t("is worth", "的分值是") : t("frees", "能释放");
        return {
          isCorrect: false,
          explanation: t(
            `Stick ${guess} ${verb.en} ${guessPriority}, but stick ${stick} ${verb.en} ${bestPriority}.`,
            `${guess} 号棍${verb.zh} ${guessPriority}，而 ${stick} 号棍${verb.zh} ${bestPriority}。`,
          ),
        };
      },
    }),
  },

  decision: PULL_DECISION,
};
