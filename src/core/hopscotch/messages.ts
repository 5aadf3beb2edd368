import { EMPTY_TEXT, formatCount, formatNumber, type Text, t } from "../text/text.ts";
import { type Court, findJump, getClimb, getJumpEnergy, type Jump, NO_CELL } from "./court.ts";

/** `capitalize` is for the start of a sentence and affects only the English text. */
export function formatCellName(
  { start, finish }: Court,
  cell: number,
  { bold = false, capitalize = false }: { bold?: boolean; capitalize?: boolean } = {},
): Text {
  const numberedName = t(`${capitalize ? "Cell" : "cell"} ${cell}`, `第 ${cell} 格`);
  const name = cell === start ? t("Start", "起点") : cell === finish ? t("Finish", "终点") : numberedName;
  return bold ? t(`**${name.en}**`, `**${name.zh}**`) : name;
}

export function formatJumpName(length: number): Text {
  if (length <= 2) return t(`Hop ${length}`, `单脚跳 ${length}`);
  return length === 3 ? t("Two feet 3", "双脚并跳 3") : t(`Leap ${length}`, `长跳 ${length}`);
}

export const formatJumpCount = (count: number): Text => t(formatCount(count, "jump"), `${formatNumber(count)} 跳`);
export const formatEnergy = (energy: number): Text =>
  t(`${formatNumber(energy)} energy`, `${formatNumber(energy)} 点体力`);

/** The terms of `getJumpEnergy`: the jump's own energy and, where terrain applies, the cost and the climb. */
export function listEnergyTerms({ terrain }: Court, jump: Jump, from: number, to: number): string[] {
  const hasTerrainTerms = terrain !== undefined && to !== NO_CELL && to !== from;
  return [jump.energy, ...(hasTerrainTerms ? [terrain.costs[to], getClimb(terrain, from, to)] : [])].map(String);
}

/** " (jump 1 + cost 5 + climb 3)", or empty text where terrain does not apply. */
export function formatEnergyTerms(
  court: Court,
  from: number,
  to: number,
  jump: Jump = findJump(court, from, to) as Jump,
): Text {
  const [energy, cost, climb] = listEnergyTerms(court, jump, from, to);
  return cost === undefined
    ? EMPTY_TEXT
    : t(` (jump ${energy} + cost ${cost} + climb ${climb})`, `（跳跃 ${energy} + 花费 ${cost} + 高度差 ${climb}）`);
}

/** A sentence with the terms of one jump's energy; undefined on a court without terrain. */
export function describeJumpEnergy(
  court: Court,
  from: number,
  to: number,
  jump: Jump = findJump(court, from, to) as Jump,
): Text | undefined {
  if (!court.terrain) return undefined;
  const [energy, terms] = [getJumpEnergy(court, jump, from, to), formatEnergyTerms(court, from, to, jump)];
  return t(`That jump takes ${energy}${terms.en}.`, `这一跳用 ${energy} 点${terms.zh}。`);
}

export const RANK_NAMES = [t("first", "第一"), t("second", "第二"), t("third", "第三"), t("fourth", "第四")];

export const LABELS = {
  jump: t("Jump", "跳法"),
  from: t("From", "起跳格"),
  to: t("To", "落点"),
  energy: t("Energy", "体力"),
  best: t("best", "最优"),
  blocked: t("blocked", "障碍格"),
  stone: t("stone", "禁跳格"),
  jumps: t("jumps", "跳数"),
  spent: t("energy spent", "已用体力"),
  solved: t("cells solved", "已算格数"),
  tried: t("jumps tried", "已试跳法"),
};
