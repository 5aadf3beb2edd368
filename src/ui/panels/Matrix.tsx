import { type ReactNode, useState } from "react";
import type { MatrixPanel } from "../../core/contracts/panel.ts";
import { actions } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { getEntryProps, renderContent } from "./content.tsx";
import { type EntryPosition, isItemMatch, useEntryNavigation } from "./useEntryNavigation.ts";
import { type Range, useViewport } from "./useViewport.ts";

// Lengths in em are relative to the container's font size, which is the minimum for a cell.
const MAX_FONT_SIZE_EM = 2;
const SCROLLING_FONT_SIZE_EM = 1.4;
const DIGIT_WIDTH_EM = 0.66;
const CELL_PADDING_EM = 0.3;
const MIN_ROW_HEIGHT_EM = 1.6;
const MAX_CELL_SIZE_EM = 5;
/** The row height leaves room for this many rows, so that it is constant while the first rows are added. */
const RESERVED_ROW_COUNT = 5;

interface Axis {
  cellSize: number;
  visibleIndexes: number[];
  /** The total size of the cells that are not rendered. */
  overflowSize: number;
  getScrollRange(index: number): Range;
}

/** Divides `size` among as many whole cells of at least `minCellSize` as fit, from the cell at `scrollOffset`. */
function layOutAxis(count: number, size: number, minCellSize: number, maxCellSize: number, scrollOffset: number): Axis {
  const visibleCount = Math.min(count, Math.max(1, Math.floor(size / minCellSize)));
  const cellSize = Math.max(minCellSize, Math.min(maxCellSize, size / Math.max(1, visibleCount)));
  const firstIndex = Math.max(0, Math.min(count - visibleCount, Math.round(scrollOffset / cellSize)));
  return {
    cellSize,
    visibleIndexes: Array.from({ length: visibleCount }, (_, index) => firstIndex + index),
    overflowSize: (count - visibleCount) * cellSize,
    getScrollRange: (index) => [index * cellSize, (index - visibleCount + 1) * cellSize],
  };
}

/** A virtualized matrix: a spacer sets the scroll range, and a sticky table shows the cells at the scroll offset. */
export default function Matrix({ panel }: { panel: MatrixPanel }): ReactNode {
  const { title, rows, cols, activeCell, isLinkedToBoard, getRowLabel = String } = panel;
  const translate = useTranslate();
  const viewport = useViewport();
  /** The length of the longest content rendered so far. It never decreases, so scrolling cannot oscillate. */
  const [contentLength, setContentLength] = useState(1);
  const { width, height, fontSize } = viewport;
  const measureText = (length: number): number => (Math.max(2, length) * DIGIT_WIDTH_EM + CELL_PADDING_EM) * fontSize;
  const minCellWidth = measureText(Math.max(contentLength, String(cols.from + cols.count - 1).length));
  const minHeaderWidth = measureText(getRowLabel(rows.from + Math.max(0, rows.count - 1)).length);
  const [minRowHeight, maxCellSize] = [MIN_ROW_HEIGHT_EM * fontSize, MAX_CELL_SIZE_EM * fontSize];
  const widthScale = width / (minHeaderWidth + cols.count * minCellWidth);
  const heightScale = height / ((Math.max(RESERVED_ROW_COUNT, rows.count) + 1) * minRowHeight);
  // A matrix that scrolls sideways anyway uses spare height for larger cells.
  const minScale = widthScale < 1 && heightScale > MAX_FONT_SIZE_EM ? SCROLLING_FONT_SIZE_EM : 1;
  const fontScale = Math.max(minScale, Math.min(MAX_FONT_SIZE_EM, 0.85 * widthScale, heightScale));
  const headerWidth = minHeaderWidth * fontScale;
  const headerHeight = minRowHeight * fontScale;
  const xAxis = layOutAxis(cols.count, width - headerWidth, minCellWidth * minScale, maxCellSize, viewport.left);
  const maxRowHeight = Math.min(xAxis.cellSize * 1.25, minRowHeight * heightScale);
  const yAxis = layOutAxis(rows.count, height - headerHeight, minRowHeight, maxRowHeight, viewport.top);

  const getEntry = ([row, col]: EntryPosition): ReturnType<MatrixPanel["getCell"]> =>
    panel.getCell(rows.from + row, cols.from + col);
  const entries = yAxis.visibleIndexes.map((row) => xAxis.visibleIndexes.map((col) => getEntry([row, col])));
  const lengths = entries.flat().map(({ content }) => (typeof content === "number" ? translate(content).length : 1));
  if (Math.max(...lengths) > contentLength) setContentLength(Math.max(...lengths));

  function activateEntry(position: EntryPosition): void {
    const { keys } = getEntry(position);
    if (keys) actions.setKeys(keys, { step: 0 });
  }
  const activePosition = activeCell && ([activeCell[0] - rows.from, activeCell[1] - cols.from] as const);
  const { hoveredItem, isCursorAt, containerProps } = useEntryNavigation({
    panel,
    viewport,
    rowCount: rows.count,
    countColumns: () => cols.count,
    activePosition,
    getItem: (position) => getEntry(position).item,
    findPosition: ([first, second = first]) => [
      isLinkedToBoard ? first - rows.from : (yAxis.visibleIndexes[0] ?? 0),
      second - cols.from,
    ],
    revealEntry([row, col]) {
      const [[maxLeft, minLeft], [maxTop, minTop]] = [xAxis.getScrollRange(col), yAxis.getScrollRange(row)];
      viewport.scrollToRanges([maxLeft, minLeft + width], [maxTop, minTop + height]);
    },
    activateEntry,
  });

  return (
    <div className="scrollable matrix" ref={viewport.ref} {...containerProps}>
      <div style={{ width: `calc(100% + ${xAxis.overflowSize}px)`, height: `calc(100% + ${yAxis.overflowSize}px)` }}>
        <table
          aria-label={translate(title)}
          style={
            {
              width: Math.floor(headerWidth + xAxis.visibleIndexes.length * xAxis.cellSize),
              fontSize: `${fontScale}em`,
              "--row-height": `${Math.floor(yAxis.cellSize)}px`,
            } as object
          }
        >
          <thead style={{ "--row-height": `${Math.floor(headerHeight)}px` } as object}>
            <tr>
              <td style={{ width: headerWidth }} />
              {xAxis.visibleIndexes.map((col) => (
                <th key={col}>{cols.from + col}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {yAxis.visibleIndexes.map((row, rowOffset) => (
              <tr key={row}>
                <th scope="row">{getRowLabel(rows.from + row)}</th>
                {xAxis.visibleIndexes.map((col, colOffset) => {
                  const entry = entries[rowOffset][colOffset];
                  const clickProps = entry.keys && {
                    onClick: () => activateEntry([row, col]),
                    style: { cursor: "pointer" },
                  };
                  const entryProps = getEntryProps(entry, {
                    isActive: row === activePosition?.[0] && col === activePosition[1],
                    isHovered: isItemMatch(entry.item ?? [cols.from + col], hoveredItem),
                    hasCursor: isCursorAt(row, col),
                  });
                  return (
                    <td key={col} {...entryProps} {...clickProps}>
                      {renderContent(entry.content, translate)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
