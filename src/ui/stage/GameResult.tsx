import { Dices } from "lucide";
import type { ReactNode } from "react";
import { SCREEN } from "../../i18n/screen.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Counters } from "../Counters.tsx";
import { Button } from "../controls/Button.tsx";
import { RichText } from "../controls/RichText.tsx";

/** The total of a finished game, its standing against the best, and the next game. */
export default function GameResult(): ReactNode {
  const translate = useTranslate();
  const scoreboard = useStore((state) => state.views.at(0)?.scoreboard);
  const standing = useStore((state) => (state.isSolving ? undefined : state.presenters.at(0)?.standing));
  return (
    <section className="game-result" aria-label={translate(SCREEN.gameOver)}>
      <h2>{translate(SCREEN.gameOver)}</h2>
      <Counters counters={scoreboard ?? []} className="totals" />
      <p>{standing && <RichText text={standing} />}</p>
      <Button variant="primary" icon={Dices} label={SCREEN.nextGame} onClick={actions.startNewBoard} />
    </section>
  );
}
