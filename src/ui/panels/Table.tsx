import type { ReactNode } from "react";
import type { Item, TablePanel } from "../../core/contracts/panel.ts";
import { useTranslate } from "../../store/hooks.ts";
import { getEntryProps, renderContent } from "./content.tsx";
import { isItemMatch, useEntryNavigation } from "./useEntryNavigation.ts";
import { useViewport } from "./useViewport.ts";

const ROW_HEIGHT_EM = 1.875;
/** Maximum number of rows in the DOM; more than fit in any viewport. */
const WINDOW_ROW_COUNT = 44;
const CHUNK_ROW_COUNT = 4;

function findRowByScan({ rowCount, getRow }: TablePanel, item: Item): number {
  for (let row = 0; row < rowCount; row++) if (isItemMatch(getRow(row).item, item)) return row;
  return -1;
}

export function Table({ panel }: { panel: TablePanel }): ReactNode {
  const { title, columns, rowCount, getRow, activeRow = -1 } = panel;
  const translate = useTranslate();
  const viewport = useViewport();
  const rowHeight = Math.ceil(ROW_HEIGHT_EM * viewport.fontSize);
  const topChunk = Math.floor(viewport.top / rowHeight / CHUNK_ROW_COUNT);
  const startRow = Math.max(0, Math.min((topChunk - 1) * CHUNK_ROW_COUNT, rowCount - WINDOW_ROW_COUNT));
  const endRow = Math.min(rowCount, startRow + WINDOW_ROW_COUNT);

  const { hoveredItem, isCursorAt, containerProps } = useEntryNavigation({
    panel,
    viewport,
    rowCount,
    countColumns: () => 1,
    activePosition: activeRow >= 0 && activeRow < rowCount ? [activeRow, 0] : undefined,
    getItem: ([row]) => getRow(row).item,
    findPosition(item) {
      const row = panel.findRow?.(item) ?? findRowByScan(panel, item);
      return row < 0 ? undefined : [row, 0];
    },
    revealEntry([row]) {
      const container = viewport.ref.current as HTMLElement;
      const headerHeight = container.querySelector("thead")?.offsetHeight ?? 0;
      // A rendered row may have wrapped; any other row has the standard height.
      const element = container.querySelector<HTMLElement>(`[aria-rowindex="${row + 2}"]`);
      const top = element?.offsetTop ?? headerHeight + row * rowHeight;
      viewport.scrollToRanges(undefined, [top - headerHeight, top + (element?.offsetHeight ?? rowHeight)]);
    },
  });

  const renderSpacer = (spacerRowCount: number): ReactNode =>
    spacerRowCount > 0 && <tr aria-hidden style={{ height: spacerRowCount * rowHeight }} />;
  return (
    <div className="scrollable" ref={viewport.ref} {...containerProps}>
      <table
        aria-label={translate(title)}
        aria-rowcount={rowCount + 1}
        className={rowCount > WINDOW_ROW_COUNT ? "windowed" : undefined}
        style={{ "--row-height": `${rowHeight}px` } as object}
      >
        <thead>
          <tr>
            {columns.map((column, index) =>
              translate(column) ? <th key={index}>{translate(column)}</th> : <td key={index} />,
            )}
          </tr>
        </thead>
        <tbody>
          {renderSpacer(startRow)}
          {Array.from({ length: endRow - startRow }, (_, offset) => {
            const row = startRow + offset;
            const entry = getRow(row);
            return (
              <tr
                key={offset}
                aria-rowindex={row + 2}
                {...getEntryProps(entry, {
                  isActive: row === activeRow,
                  isHovered: isItemMatch(entry.item, hoveredItem),
                  hasCursor: isCursorAt(row, 0),
                })}
              >
                {entry.cells.map((cell, index) => (
                  <td key={index}>{renderContent(cell, translate)}</td>
                ))}
              </tr>
            );
          })}
          {renderSpacer(rowCount - endRow)}
        </tbody>
      </table>
    </div>
  );
}
