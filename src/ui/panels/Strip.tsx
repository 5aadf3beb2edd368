import type { ReactNode } from "react";
import type { PanelEntry, StripPanel } from "../../core/contracts/panel.ts";
import { SIDEBAR } from "../../i18n/shell.ts";
import { useTranslate } from "../../store/hooks.ts";
import { getEntryProps, renderContent } from "./content.tsx";
import { type EntryPosition, isItemMatch, useEntryNavigation } from "./useEntryNavigation.ts";
import { useViewport } from "./useViewport.ts";

const MAX_STRIP_ENTRIES = 30;
const EMPTY_ROW: StripPanel["rows"][number] = { count: 0, getEntry: () => ({ content: "" }) };

export default function Strip({ panel }: { panel: StripPanel }): ReactNode {
  const translate = useTranslate();
  const viewport = useViewport();
  const rows = panel.rows.length > 0 ? panel.rows : [EMPTY_ROW];
  const entries = rows.map(({ count, getEntry }) =>
    Array.from({ length: Math.min(count, MAX_STRIP_ENTRIES) }, (_, index) => getEntry(index)),
  );

  function findEntry(predicate: (entry: PanelEntry) => boolean): EntryPosition | undefined {
    const row = entries.findIndex((rowEntries) => rowEntries.some(predicate));
    return row < 0 ? undefined : [row, entries[row].findIndex(predicate)];
  }

  const activePosition = findEntry(({ tone }) => tone === "focus");
  const { hoveredItem, isCursorAt, containerProps } = useEntryNavigation({
    panel,
    viewport,
    rowCount: rows.length,
    countColumns: (row) => entries[row].length,
    activePosition,
    getItem: ([row, col]) => entries[row][col]?.item,
    findPosition: (item) => findEntry((entry) => isItemMatch(entry.item, item)),
    revealEntry([row, col]) {
      const element = viewport.ref.current?.querySelectorAll("ol")[row].children[col] as HTMLElement;
      viewport.scrollToRanges(undefined, [element.offsetTop, element.offsetTop + element.offsetHeight]);
    },
  });

  return (
    <div className="scrollable strips" ref={viewport.ref} {...containerProps}>
      {rows.map(({ label, count }, row) => (
        <div className="strip" key={row}>
          {label && <span className="strip-label">{translate(label)}</span>}
          <ol>
            {entries[row].map((entry, col) => (
              <li
                key={String(entry.item)}
                {...getEntryProps(entry, {
                  isActive: row === activePosition?.[0] && col === activePosition[1],
                  isHovered: isItemMatch(entry.item, hoveredItem),
                  hasCursor: isCursorAt(row, col),
                })}
              >
                {renderContent(entry.content, translate)}
              </li>
            ))}
            {(count === 0 || count > MAX_STRIP_ENTRIES) && (
              <li className="rest">
                {translate(count === 0 ? SIDEBAR.empty : SIDEBAR.more(count - MAX_STRIP_ENTRIES))}
              </li>
            )}
          </ol>
        </div>
      ))}
    </div>
  );
}
