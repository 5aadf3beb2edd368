import type { Game } from "../../scenario/schema.ts";
import { type Text, t } from "../../text/text.ts";
import type { PlayGoal } from "../play-goal.ts";

function describeDuel({ baseline = 0 }: PlayGoal, game: Game): Text {
  if (game === "hopscotch")
    return t(
      "Always jumping farthest **loses**: work back from the end, and leave the computer on a losing cell.",
      "每次都跳最远会**输**：要从终点往回推，把必败格留给电脑。",
    );
  const outcome =
    baseline > 0
      ? t(`wins by only **${baseline}**`, `只赢 **${baseline}** 分`)
      : baseline < 0
        ? t(`loses by **${-baseline}**`, `会输 **${-baseline}** 分`)
        : t("only **draws**", "只能**打平**");
  return t(
    `Always taking the richest free stick ${outcome.en}: what a pull uncovers matters as much as what it scores.`,
    `每次都抽分值最高的可抽棍${outcome.zh}：一步露出了什么，和它得了几分同样重要。`,
  );
}

/** One sentence on the idea of a puzzle. It states the strategy of baseline.ts, and the value that it reaches. */
export function describeIdea(goal: PlayGoal, game: Game): Text {
  const { kind, target, baseline, stoneCount = 1 } = goal;
  if (baseline === target)
    return game === "sticks"
      ? t(
          "Taking the richest free stick each time is called **greedy**: it works here, but not for long.",
          "每次都抽分值最高的可抽棍，这叫**贪心**：这次管用，往后可不一定。",
        )
      : t(
          "Taking the cheapest jump per cell each time is called **greedy**: it works here, but not for long.",
          "每次都选平均每格最省力的一跳，这叫**贪心**：这次管用，往后可不一定。",
        );
  switch (kind) {
    case "score":
      return t(
        `Greedy takes the richest free stick each time, and gets only **${baseline}**: a poor stick can hide a rich one.`,
        `贪心每次抽分值最高的可抽棍，只得 **${baseline}** 分：低分棍下面可能压着高分棍。`,
      );
    case "forced":
      return t(
        `Always forcing the stick that pins the most takes **${baseline}**: what counts is the locks that a stick breaks.`,
        `每次强抽压住别的棍最多的那根，要强抽 **${baseline}** 根：关键在于它能解开哪些死锁。`,
      );
    case "duel":
      return describeDuel(goal, game);
    case "steady":
      return t(
        `Always lifting the least covered stick gets only **${baseline}**: a stick on top can still prop up another.`,
        `每次提起被压得最少的棍只得 **${baseline}** 分：最上面的棍也可能撑着别的棍。`,
      );
    case "energy":
      return t(
        `Greedy takes the cheapest jump per cell each time, and spends **${baseline}**: a costly jump now can save more later.`,
        `贪心每次选平均每格最省力的一跳，要花 **${baseline}** 点体力：眼前多花一点，后面可能省得更多。`,
      );
    case "budget":
      return t(
        `Always jumping as far as you can afford ${baseline === undefined ? "**never arrives**" : `takes **${baseline}** jumps`}: spend on long jumps only where they save most.`,
        `每次都在体力允许时跳最远，${baseline === undefined ? "就**到不了终点**" : `要跳 **${baseline}** 次`}：长跳要用在最划算的地方。`,
      );
    case "fetch":
      return t(
        `Always going for the nearest stone spends **${baseline}**: plan the whole tour before the first jump.`,
        `每次都去捡最近的石子，要花 **${baseline}** 点体力：起跳之前先规划好整条路径。`,
      );
    case "stone":
      return stoneCount === 1
        ? t(
            `Blocking the route's cheapest cell costs the hopper only **${baseline}**: block the cell with the costliest detour.`,
            `挡住路径上最省力的格子，小人只花 **${baseline}** 点体力：要挡绕行代价最大的那一格。`,
          )
        : t(
            `Placing the best single stone each time reaches only **${baseline}**: the stones must work together.`,
            `每次放单独看最好的一颗，只能让小人花 **${baseline}** 点体力：石子之间要互相配合。`,
          );
  }
}
