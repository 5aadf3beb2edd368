import type { Counter } from "../contracts/panel.ts";
import type { Standing, TurnState } from "../contracts/rules.ts";
import { formatNumber, joinSentences, type Text, t } from "./text.ts";

/** `player` is 1-based. */
export const formatPlayerName = (player: number): Text => t(`Player ${player}`, `${player} 号玩家`);

export const describeTurn = (player: number): Text => t(`**Player ${player}** is next.`, `轮到 **${player} 号玩家**。`);

/** `scores[0]` is the score of player 1. */
export const rankByScore = (scores: readonly number[]): Standing[] =>
  scores.map((score, index) => ({ player: index + 1, score })).sort((a, b) => b.score - a.score);

export const getPlayerScores = (scores: readonly number[]): Counter[] =>
  scores.map((score, index) => [score, formatPlayerName(index + 1)]);

const ORDINALS = [t("first", "第一"), t("second", "第二"), t("third", "第三"), t("fourth", "第四")];

/** A game with scores has two players. A game without scores is won by the last move. */
export function describeStandings(standings: readonly Standing[]): Text {
  const [first, second] = standings;
  const winner = formatPlayerName(first.player);
  if (first.score !== undefined && second.score !== undefined) {
    const [high, low] = [first.score, second.score].map(formatNumber);
    return first.score === second.score
      ? t(`A draw, ${high} each.`, `平局，各得 ${high} 分。`)
      : t(`**${winner.en} wins**, ${high} to ${low}.`, `**${winner.zh}获胜**，比分 ${high} 比 ${low}。`);
  }
  const others = standings
    .slice(1)
    .map(({ player }, index) => ({ name: formatPlayerName(player), rank: ORDINALS[index + 1] }));
  return joinSentences(
    t(`**${winner.en} wins** with the last jump.`, `**${winner.zh}**跳了最后一步，**获胜**。`),
    t(
      `${others.map(({ name, rank }) => `${name.en} is ${rank.en}`).join(", ")}.`,
      `${others.map(({ name, rank }) => name.zh + rank.zh).join("，")}。`,
    ),
  );
}

export const describeTurnState = ({ currentPlayer, standings }: TurnState): Text =>
  standings ? describeStandings(standings) : describeTurn(currentPlayer);
