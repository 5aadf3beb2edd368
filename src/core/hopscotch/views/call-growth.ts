import type { LineChartPanel } from "../../contracts/panel.ts";
import { formatNumber, t } from "../../text/text.ts";
import { memoizeLast } from "../../util/memoize.ts";
import {
  countMemoCalls,
  countRecursionCalls,
  formatCallCount,
  toApproximateNumber,
} from "../algorithms/call-counts.ts";
import { type Court, OPEN } from "../court.ts";

const MAX_DISTANCE = 40;

export const getRecursionCallCounter = memoizeLast(countRecursionCalls);

/** The open cells on the straight line from `start` towards Finish, with their distance in rows plus columns. */
function listTargets({ cols, finish, cellTypes }: Court, start: number): { distance: number; cell: number }[] {
  const rowSpan = Math.floor(finish / cols) - Math.floor(start / cols);
  const colSpan = (finish % cols) - (start % cols);
  const fullDistance = rowSpan < 0 || colSpan < 0 ? 0 : rowSpan + colSpan;
  return Array.from({ length: Math.min(fullDistance, MAX_DISTANCE) + 1 }, (_, distance) => {
    const rowOffset = distance === 0 ? 0 : Math.round((distance * rowSpan) / fullDistance);
    return { distance, cell: start + rowOffset * cols + distance - rowOffset };
  }).filter(({ cell }) => cellTypes[cell] === OPEN);
}

/** Plots the calls that each method would make if Finish were at each distance from `start`. */
export const createCallGrowthPanel = memoizeLast((court: Court, start: number): LineChartPanel => {
  const targets = listTargets(court, start);
  const { distance, cell: lastCell } = targets[targets.length - 1];
  const countCalls = getRecursionCallCounter(court, start);
  const memoCounts = targets.map(({ cell }) => countMemoCalls(court, start, cell));
  const recursionTotal = formatCallCount(countCalls(lastCell));
  const memoTotal = formatNumber(memoCounts[memoCounts.length - 1]);
  return {
    kind: "lines",
    title: t("Growth", "增长曲线"),
    x: t(`cells to go, 0 to ${distance}`, `到终点的格数，0 到 ${distance}`),
    y: t("calls", "调用次数"),
    xValues: targets.map((target) => target.distance),
    series: [
      {
        name: t(`Recursion: ${recursionTotal} at ${distance} cells`, `递归：${distance} 格时 ${recursionTotal} 次`),
        yValues: targets.map(({ cell }) => toApproximateNumber(countCalls(cell))),
      },
      {
        name: t(`Memo: ${memoTotal} at ${distance} cells`, `记忆化：${distance} 格时 ${memoTotal} 次`),
        yValues: memoCounts,
      },
    ],
  };
});
