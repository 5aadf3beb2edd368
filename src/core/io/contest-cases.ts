import { LIMITS } from "../limits.ts";
import { formatCount, formatNumber } from "../text/text.ts";
import type { Row } from "./delimited-text.ts";
import { createLineError } from "./import-result.ts";

export const isCountRow = ({ cells }: Row): boolean => cells.length === 1 && /^\d+$/.test(cells[0]);

export function throwStickLimitError(line: number): never {
  throw createLineError(
    line,
    `this is past the limit of ${formatNumber(LIMITS.sticks)} sticks. Split it into parts.`,
    `内容超过了 ${formatNumber(LIMITS.sticks)} 根的上限，请拆分。`,
  );
}

/**
 * Splits programming-contest input: an optional case count, then per case a stick count and its rows, and an optional
 * terminating 0.
 */
export function splitContestCases(rows: Row[]): Row[][] {
  const hasCaseCount = rows.length > 2 && isCountRow(rows[1]) && rows[0].cells[0] !== "0";
  const cases: Row[][] = [];
  for (let rowIndex = hasCaseCount ? 1 : 0; rowIndex < rows.length;) {
    const { line, cells } = rows[rowIndex];
    if (!isCountRow(rows[rowIndex]))
      throw createLineError(
        line,
        "expected a count of sticks here; the case above has more rows than its count.",
        "这里应该是棍的数量；上一组的行数多于它声明的数量。",
      );
    const count = Number(cells[0]);
    if (count === 0 && !(hasCaseCount && cases.length < Number(rows[0].cells[0]))) {
      if (rowIndex + 1 < rows.length)
        throw createLineError(
          rows[rowIndex + 1].line,
          "there is more after the closing 0.",
          "结束标记 0 之后还有内容。",
        );
      break;
    }
    if (count > LIMITS.sticks) throwStickLimitError(line);
    const dataRows = rows.slice(rowIndex + 1, rowIndex + 1 + count);
    const actualCount = dataRows.some(isCountRow) ? dataRows.findIndex(isCountRow) : dataRows.length;
    if (actualCount < count)
      throw createLineError(
        line,
        `the count is ${count}, but it is followed by ${formatCount(actualCount, "row")}.`,
        `数量是 ${count}，后面却只有 ${actualCount} 行。`,
      );
    cases.push(dataRows);
    rowIndex += 1 + count;
  }
  if (hasCaseCount && cases.length !== Number(rows[0].cells[0])) {
    throw createLineError(
      rows[0].line,
      `this promises ${rows[0].cells[0]} cases, but there are ${cases.length}.`,
      `这里声明有 ${rows[0].cells[0]} 组，实际有 ${cases.length} 组。`,
    );
  }
  if (cases.length === 0)
    throw createLineError(rows[0].line, "there are no sticks before the closing 0.", "结束标记 0 之前没有任何棍。");
  return cases;
}
