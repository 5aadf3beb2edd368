import type { TablePanel } from "../../../contracts/panel.ts";
import type { GridOutline } from "../../../geometry/grid/outline.ts";
import { createUnclippedSegments, rasterizeSegments } from "../../../geometry/grid/rasterize.ts";
import { getNeighbors, transposeAdjacencyList } from "../../../graph/adjacency-list.ts";
import { t } from "../../../text/text.ts";
import { findUpperBound } from "../../../trace/tree.ts";
import { memoizeLast } from "../../../util/memoize.ts";
import { LABELS } from "../../messages.ts";

const buildBuckets = memoizeLast(({ layout, endpoints }: GridOutline) => {
  const cellsByStick = rasterizeSegments(layout, createUnclippedSegments(endpoints));
  return { cellsByStick, sticksByCell: transposeAdjacencyList(cellsByStick, layout.cols * layout.rows) };
});

/** One row per stick in each cell. The cells of `stick` are marked; it and `testedStick` are packed indexes. */
export function createBucketPanel(
  outline: GridOutline,
  originalIndexes: Int32Array,
  stick?: number,
  testedStick = stick,
): TablePanel {
  const { layout } = outline;
  const { cellsByStick, sticksByCell } = buildBuckets(outline);
  const { offsets, neighbors: members } = sticksByCell;
  const cells = stick === undefined ? [] : Array.from(getNeighbors(cellsByStick, stick));
  const findRowInCell = (cell: number): number => {
    const index = getNeighbors(sticksByCell, cell).indexOf(testedStick as number);
    return index < 0 ? index : offsets[cell] + index;
  };
  const activeRow = cells.map(findRowInCell).find((row) => row >= 0);
  return {
    kind: "table",
    title: t("The sticks in each cell", "各网格单元中的棍"),
    tabLabel: t("Cells", "格子"),
    columns: [t("Cell (column, row)", "单元（列，行）"), LABELS.stick],
    rowCount: members.length,
    activeRow,
    findRow: ([pileIndex]) => members.indexOf(originalIndexes.indexOf(pileIndex)),
    getRow(row) {
      const cell = findUpperBound(offsets, row) - 1;
      const pileIndex = originalIndexes[members[row]];
      const cellName = `(${cell % layout.cols}, ${Math.floor(cell / layout.cols)})`;
      return {
        item: [pileIndex],
        tone: row === activeRow ? "focus" : cells.includes(cell) ? "good" : undefined,
        cells: [cellName, { stick: pileIndex }],
      };
    },
  };
}
