import type { MouseEvent, ReactNode } from "react";
import { parseLink } from "../../core/scenario/link.ts";
import type { Game } from "../../core/scenario/schema.ts";
import type { Text } from "../../core/text/text.ts";
import { HEADER } from "../../i18n/shell.ts";
import { actions } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import type { MenuContentProps } from "../controls/Menu.tsx";

interface LinkItem {
  game: Game;
  /** Replaces the name of `game` as the heading above the item. Compared by identity. */
  group?: Text;
  /** Defaults to the 1-based index of the item. */
  number?: number;
  title: Text;
  /** A URL hash, without its "#". */
  link: string;
  isCurrent: boolean;
  note?: Text | string;
}

const getGroup = ({ game, group }: LinkItem): Text => group ?? HEADER[game];

export const openLink = (link: string): Promise<void> =>
  parseLink(link).then(actions.openScenario).catch(actions.showError);

/** A numbered list of links to scenarios, under the headings of their groups. */
export function LinkMenu({ items, close }: MenuContentProps & { items: LinkItem[] }): ReactNode {
  const translate = useTranslate();

  function handleClick(event: MouseEvent, link: string): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    close();
    void openLink(link);
  }

  return [...new Set(items.map(getGroup))].map((group) => (
    <nav key={group.en} className="items" aria-label={translate(group)}>
      <h2 className="heading">{translate(group)}</h2>
      {items.map(
        (item, index) =>
          getGroup(item) === group && (
            <a
              key={item.link}
              className="button quiet"
              // Absolute, because axe treats an off-screen link to "#…" as a skip link without a target.
              href={new URL(`#${item.link}`, location.href).href}
              aria-current={item.isCurrent || undefined}
              onClick={(event) => handleClick(event, item.link)}
            >
              <small>{item.number ?? index + 1}</small>
              {translate(item.title)}
              {item.note && <span className="item-note">{translate(item.note)}</span>}
            </a>
          ),
      )}
    </nav>
  ));
}
