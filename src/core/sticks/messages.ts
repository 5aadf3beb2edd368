import { formatCount, formatList, formatNumber, type Text, t } from "../text/text.ts";
import type { Pile } from "./pile.ts";
import { findLockingCycle, type PileState } from "./position.ts";

export const formatStickName = (stick: number): Text => t(`stick ${stick}`, `${stick} 号棍`);

export function formatStickNames(sticks: readonly number[]): Text {
  if (sticks.length === 1) return formatStickName(sticks[0]);
  const { en, zh } = formatList(sticks.slice(0, 6));
  if (sticks.length <= 6) return t(`sticks ${en}`, `${zh} 号棍`);
  return t(`sticks ${formatList(sticks).en}`, `${zh} 号等 ${formatNumber(sticks.length)} 根棍`);
}

export function describePinned(pile: Pile, stick: number, pinningSticks: readonly number[]): Text {
  const { en, zh } = formatStickNames(pinningSticks);
  return pile.isFlat
    ? t(
        `**Stick ${stick}** is pinned by ${en}: on a flat table, sticks that meet pin each other.`,
        `**${stick} 号棍**被 ${zh}压住：平放时，相交的棍互相压住。`,
      )
    : t(
        `**Stick ${stick}** is pinned by ${en}, which ${pinningSticks.length === 1 ? "lies" : "lie"} on it.`,
        `**${stick} 号棍**被 ${zh}压着。`,
      );
}

export const describeFreed = (freed: readonly number[]): Text | false =>
  freed.length > 0 && t(`That frees ${formatStickNames(freed).en}.`, `${formatStickNames(freed).zh}因此变为可抽。`);

export const PULLS_USED_UP = t("That was the last pull allowed.", "抽棍次数已用完。");
export const TABLE_CLEARED = t("The table is **cleared**.", "桌面**已清空**。");

/** Describes the cycle that locks the pile. Returns undefined if a stick is free or the pile is empty. */
export function describeLock(
  pile: Pile,
  state: PileState,
  remainingCount: number,
): { narration: Text; cycle: number[] } | undefined {
  const cycle = findLockingCycle(pile, state);
  if (cycle.length === 0) return undefined;
  const cycleLabels = cycle.length > 8 ? [...cycle.slice(0, 6), "…", cycle[0]] : [...cycle, cycle[0]];
  const cause = pile.isFlat
    ? t(
        `each meets another, as ${cycle[0]} and ${cycle[1]} do, and on a flat table those pin each other`,
        `每根都与别的棍相交（如 ${cycle[0]} 号和 ${cycle[1]} 号），平放时它们互相压住`,
      )
    : t(
        `a cycle holds them, with ${cycleLabels.join(" under ")}`,
        `${cycleLabels.join(" → ")} 围成一个环，每根都被下一根压着`,
      );
  return {
    cycle,
    narration: t(
      `**${formatCount(remainingCount, "stick")} are locked**: ${cause.en}.`,
      `**${formatNumber(remainingCount)} 根棍被锁死**：${cause.zh}。`,
    ),
  };
}

export const formatPoints = (score: number): Text => t(formatCount(score, "point"), `${formatNumber(score)} 分`);

export const LABELS = {
  stick: t("Stick", "棍"),
  pulled: t("pulled", "已抽"),
  left: t("left", "剩余"),
  crossings: t("crossings", "交点"),
  score: t("score", "得分"),
  forced: t("forced", "强抽"),
  tests: t("pairs tested", "已检测棍对"),
  free: t("free", "可抽"),
};

export const INTERSECTION_KIND_NAMES = [
  t("apart", "相离"),
  t("cross", "相交"),
  t("touch", "相触"),
  t("overlap", "重叠"),
];
