import type { IconNode } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "../canvas/Icon.tsx";
import { SCREEN } from "../i18n/screen.ts";
import { HEADER } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";

const STICKS_ICON: IconNode = [["path", { d: "M3 19 19 3M8 3l8 18M2 11l20 5" }]];
const HOPSCOTCH_ICON: IconNode = [["path", { d: "M8 22v-7h8v7zM4 15V8h16v7zM12 8v7M8 8V2h8v6" }]];

const GAMES = [
  { game: "sticks", icon: STICKS_ICON, label: HEADER.sticks, shortLabel: SCREEN.sticksShort },
  { game: "hopscotch", icon: HOPSCOTCH_ICON, label: HEADER.hopscotch, shortLabel: HEADER.hopscotch },
] as const;

/** A narrow header shows each game as an icon over `shortLabel`. */
export function GameSwitch(): ReactNode {
  const translate = useTranslate();
  const currentGame = useStore((state) => state.scenario.game);
  return (
    <fieldset className="segments games" aria-label={translate(HEADER.game)}>
      {GAMES.map(({ game, icon, label, shortLabel }) => (
        <button
          key={game}
          type="button"
          aria-label={translate(label)}
          aria-pressed={game === currentGame}
          data-short-label={translate(shortLabel)}
          onClick={() => game !== currentGame && actions.switchGame(game)}
        >
          <Icon shape={icon} />
          {translate(label)}
        </button>
      ))}
    </fieldset>
  );
}
