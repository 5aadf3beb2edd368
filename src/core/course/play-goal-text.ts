import type { Scenario } from "../scenario/schema.ts";
import { formatCount, formatNumber, type Text, t } from "../text/text.ts";
import type { PlayGoal, PlayGoalKind } from "./play-goal.ts";

export const PLAY_GOAL_NAMES: Record<PlayGoalKind, Text> = {
  score: t("Best score", "最高得分"),
  forced: t("Fewest forced", "最少强抽"),
  duel: t("Beat the computer", "战胜电脑"),
  steady: t("Steady hand", "稳手"),
  energy: t("Least energy", "最少体力"),
  budget: t("Energy budget", "体力预算"),
  fetch: t("Fetch the stones", "捡石子"),
  stone: t("Place a stone", "放石子"),
};

/** The goal as a short imperative, such as "Score 38 in 4 pulls". `scenario` is the position before the answer. */
export function describePlayGoal({ kind, target }: PlayGoal, { game, play }: Scenario): Text {
  const value = formatNumber(target);
  switch (kind) {
    case "score":
    case "steady": {
      const pulls = game === "sticks" ? play.pulls : undefined;
      return pulls === undefined
        ? t(`Score ${value}`, `得 ${value} 分`)
        : t(`Score ${value} in ${formatCount(pulls, "pull")}`, `抽 ${pulls} 次，得 ${value} 分`);
    }
    case "forced":
      return t(`Clear all, force only ${value}`, `只强抽 ${value} 根，清空桌面`);
    case "duel":
      return game === "sticks"
        ? t(`Beat the computer by ${value}`, `赢电脑 ${value} 分`)
        : t("Make the last jump", "抢到最后一跳");
    case "energy":
      return t(`Finish on ${value} energy`, `用 ${value} 点体力到终点`);
    case "budget":
      return t(`Finish in ${formatCount(target, "jump")}`, `跳 ${value} 次到终点`);
    case "fetch":
      return t(`Fetch all on ${value} energy`, `用 ${value} 点体力捡齐石子`);
    case "stone":
      return t(`Make the hopper pay ${value}`, `让小人花 ${value} 点体力`);
  }
}

/** What the player needs to know before the first move. */
export function describePlayRules({ kind, stoneCount = 1 }: PlayGoal, scenario: Scenario): Text {
  const isFlat = scenario.game === "sticks" && scenario.rules.rule === "flat";
  const freeStick = isFlat ? t("touches no other", "不碰别的棍") : t("has nothing on top", "没被压住");
  switch (kind) {
    case "score":
      return t(`Pull a stick that ${freeStick.en}. It scores its number.`, `抽出${freeStick.zh}的棍，得到它标的分数。`);
    case "forced":
      return t(
        `Pull a stick that ${freeStick.en}. When there is none, force one.`,
        `抽出${freeStick.zh}的棍。无棍可抽时，强抽一根。`,
      );
    case "duel":
      return scenario.game === "sticks"
        ? t(`Take turns to pull a stick that ${freeStick.en}. You start.`, `轮流抽${freeStick.zh}的棍，你先抽。`)
        : t("You and the computer take turns with one hopper. You start.", "你和电脑轮流让同一个小人跳，你先跳。");
    case "steady":
      return t(
        "Real sticks: pick one to lift it, or drag to slide it out. It scores if no other stick moves.",
        "真实的棍：点一下提起，或拖动滑出。不碰动别的棍才得分。",
      );
    case "energy":
      return t("Pick a blue cell to jump there, all the way to Finish.", "点蓝色的格子跳过去，一路跳到终点。");
    case "budget":
      return t("Reach Finish before your energy runs out.", "在体力用完之前到达终点。");
    case "fetch":
      return t(
        "Land beside a stone to pick it up, then go on to Finish with them all.",
        "落在石子旁边就能捡起它，捡齐后去终点。",
      );
    case "stone":
      return t(
        `The hopper always takes its cheapest route. Put ${formatCount(stoneCount, "stone")} in its way.`,
        `小人总走最省力的路径。放 ${stoneCount} 颗石子挡住它。`,
      );
  }
}
