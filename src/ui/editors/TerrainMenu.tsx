import { Dices } from "lucide";
import { type ReactNode, useState } from "react";
import { getErrorMessage } from "../../core/errors.ts";
import { TERRAIN_KEYS, type TerrainKey } from "../../core/hopscotch/court.ts";
import type { CourtBoard } from "../../core/hopscotch/scenario.ts";
import { getCourtShape } from "../../core/hopscotch/scene.ts";
import type { Text } from "../../core/text/text.ts";
import { TERRAIN } from "../../i18n/terrain.ts";
import { actions } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { formatTerrainText, parseTerrainText } from "./terrain-text.ts";

/** A text area with more numbers is slow to lay out, so it starts empty. */
const MAX_LISTED_CELLS = 10_000;
const MAX_RANDOM_VALUE = 9;

function TerrainList({ board, terrainKey }: { board: CourtBoard; terrainKey: TerrainKey }): ReactNode {
  const translate = useTranslate();
  const [draft, setDraft] = useState<string>();
  const [error, setError] = useState<Text>();
  const { rows, cols, size } = getCourtShape(board);
  const label = TERRAIN.list[terrainKey];

  function setValues(values: number[]): void {
    actions.setKeys({ [terrainKey]: values });
    setDraft(undefined);
    setError(undefined);
  }

  /** An invalid draft stays in the text area. */
  function commitDraft(): void {
    if (draft === undefined) return;
    try {
      setValues(parseTerrainText(label, draft, size));
    } catch (cause) {
      setError(getErrorMessage(cause));
    }
  }

  return (
    <div className="terrain-list">
      <label>
        <span>{translate(label)}</span>
        <textarea
          aria-label={translate(label)}
          aria-invalid={error !== undefined}
          rows={Math.min(6, rows + 1)}
          spellCheck={false}
          placeholder={translate(TERRAIN.placeholder)}
          value={draft ?? (size > MAX_LISTED_CELLS ? "" : formatTerrainText(board[terrainKey], rows, cols))}
          onChange={({ target }) => setDraft(target.value)}
          onBlur={commitDraft}
        />
      </label>
      {error && <p role="alert">{translate(error)}</p>}
      <div className="row">
        <Button label={TERRAIN.apply} onClick={commitDraft} />
        <Button
          variant="quiet"
          icon={Dices}
          label={TERRAIN.randomize}
          onClick={() =>
            setValues(Array.from({ length: size }, () => Math.floor(Math.random() * (MAX_RANDOM_VALUE + 1))))
          }
        />
      </div>
    </div>
  );
}

export function TerrainMenu({ board }: { board: CourtBoard }): ReactNode {
  const translate = useTranslate();
  return (
    <div className="stack">
      <p className="description">{translate(TERRAIN.listHelp(getCourtShape(board).size))}</p>
      {TERRAIN_KEYS.map((key) => (
        <TerrainList key={key} board={board} terrainKey={key} />
      ))}
      <hr />
      <Button label={TERRAIN.clear} onClick={() => actions.setKeys({ costs: [], heights: [] })} />
    </div>
  );
}
