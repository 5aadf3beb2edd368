import { formatNumber, type Text, t } from "../../text/text.ts";

/** A list with more lengths or energies than this is summarized by its range. */
const MAX_LISTED_COUNT = 4;

function formatRange(values: readonly number[]): Text {
  const [min, max] = [Math.min(...values), Math.max(...values)].map(formatNumber);
  return min === max ? t(min, min) : t(`${min} to ${max}`, `${min} 至 ${max}`);
}

/** `lengths` must be distinct and ascending. */
function formatLengths(lengths: readonly number[]): Text {
  const last = lengths[lengths.length - 1];
  if (lengths.length === 1) return formatRange(lengths);
  if (lengths.length <= MAX_LISTED_COUNT) {
    const others = lengths.slice(0, -1);
    return t(`${others.join(", ")} or ${last}`, `${others.join("、")} 或 ${last}`);
  }
  const range = formatRange(lengths);
  return last - lengths[0] + 1 === lengths.length
    ? range
    : t(`${range.en} (${lengths.length} lengths)`, `${range.zh}（共 ${lengths.length} 种）`);
}

/** "Jump 1 or 2 for 1 energy, 3 for 2, 4 for 3". Each of `jumps` is a pair of length and energy. */
export function describeJumpCosts(jumps: readonly (readonly number[])[], includesEnergy: boolean): Text {
  if (jumps.length === 0) return t("No jumps", "没有跳法");
  const sortedJumps = jumps.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const formatJumpLengths = (group: typeof jumps): Text => formatLengths([...new Set(group.map(([length]) => length))]);
  const allLengths = formatJumpLengths(sortedJumps);
  if (!includesEnergy) return t(`Jump ${allLengths.en}`, `每次跳 ${allLengths.zh} 格`);
  const groups = [...Map.groupBy(sortedJumps, ([, energy]) => energy).values()];
  const clauses = (groups.length > MAX_LISTED_COUNT ? [sortedJumps] : groups).map((group, index) => {
    const [lengths, energies] = [formatJumpLengths(group), formatRange(group.map(([, energy]) => energy))];
    return index === 0
      ? t(`Jump ${lengths.en} for ${energies.en} energy`, `跳 ${lengths.zh} 格消耗 ${energies.zh} 点体力`)
      : t(`${lengths.en} for ${energies.en}`, `${lengths.zh} 格消耗 ${energies.zh} 点`);
  });
  return t(clauses.map(({ en }) => en).join(", "), clauses.map(({ zh }) => zh).join("，"));
}
