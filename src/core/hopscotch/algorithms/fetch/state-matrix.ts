import type { MatrixPanel } from "../../../contracts/panel.ts";
import { t } from "../../../text/text.ts";
import type { Replay } from "../../../trace/replay.ts";
import { memoizeLast } from "../../../util/memoize.ts";
import type { Court } from "../../court.ts";
import type { CourtScene } from "../../scene.ts";
import type { FetchSteps } from "./solve.ts";

/** Formats `stoneMask` in binary, most significant bit first. */
export const formatMask = ({ stones }: Court, stoneMask: number): string =>
  `${stoneMask.toString(2).padStart(stones.length, "0")}₂`;

interface MaskRow {
  stoneMask: number;
  firstStep: number;
  entriesByCell: Map<number, { step: number; energy: number }>;
}

/** One row per mask that the search settles, in order of `firstStep`, so that a row keeps its index. */
const indexMaskRows = memoizeLast((replay: Replay<FetchSteps>): MaskRow[] => {
  const rowsByMask = new Map<number, MaskRow>();
  for (let step = 1; step <= replay.length; step++) {
    const fields = replay.getFields("expand", step);
    if (!fields) continue;
    const { cell, stoneMask, energy } = fields;
    const row: MaskRow = rowsByMask.get(stoneMask) ?? { stoneMask, firstStep: step, entriesByCell: new Map() };
    rowsByMask.set(stoneMask, row);
    if (!row.entriesByCell.has(cell)) row.entriesByCell.set(cell, { step, energy });
  }
  return [...rowsByMask.values()];
});

/** `dp[cell][mask]` at the cursor. Of the 2^stones masks, only those reached have a row. */
export function createStateMatrixPanel(
  { court, manualPath }: CourtScene,
  replay: Replay<FetchSteps>,
  activeState?: { cell: number; stoneMask: number },
): MatrixPanel {
  const { cursor } = replay;
  const rows = indexMaskRows(replay).filter(({ firstStep }, row) => row === 0 || firstStep <= cursor);
  const activeRow = rows.findIndex(({ stoneMask }) => stoneMask === activeState?.stoneMask);
  return {
    kind: "matrix",
    title: t(
      "dp[cell][mask]: least energy by mask (↓) and cell (→)",
      "dp[格子][掩码]：各掩码（行）到各格（列）的最少体力",
    ),
    tabLabel: t("States", "状态表"),
    rows: { from: 0, count: Math.max(1, rows.length) },
    cols: { from: 0, count: court.size },
    activeCell: activeState && activeRow >= 0 ? [activeRow, activeState.cell] : undefined,
    getRowLabel: (row) => formatMask(court, rows.at(row)?.stoneMask ?? manualPath.stoneMask),
    getCell(row, cell) {
      const entry = rows.at(row)?.entriesByCell.get(cell);
      if (!entry || entry.step > cursor) return { content: "·", tone: "faint", item: [cell] };
      const isActive = row === activeRow && cell === activeState?.cell;
      return { content: entry.energy, tone: isActive ? "focus" : undefined, item: [cell] };
    },
  };
}
