import { Dices } from "lucide";
import { type ReactNode, useState } from "react";
import type { Edit } from "../../core/contracts/board.ts";
import { clearPile, tossMikadoSet, tossNewPile } from "../../core/sticks/edits.ts";
import { getStickCount, type PileBoard, type SticksScenario } from "../../core/sticks/scenario.ts";
import { getDefaultTableSize } from "../../core/sticks/toss.ts";
import { TOSS } from "../../i18n/editors.ts";
import { actions, getState } from "../../store/app-store.ts";
import { Button } from "../controls/Button.tsx";
import { type InputValue, NumberField } from "../controls/fields.tsx";
import type { MenuContentProps } from "../controls/Menu.tsx";

const DEFAULT_STICK_COUNT = 16;

const generateSeed = (): number => Math.floor(Math.random() * 100_000);

export function TossForm({ scenario, close }: MenuContentProps & { scenario: SticksScenario }): ReactNode {
  const [count, setCount] = useState<InputValue>(getStickCount(scenario.board) || DEFAULT_STICK_COUNT);
  const [seed, setSeed] = useState<InputValue>(scenario.board.seed ?? generateSeed());
  const [isEdited, setEdited] = useState(false);
  // If undefined, `defaultTableSize` is used, which grows with `count`.
  const [tableSize, setTableSize] = useState<InputValue>();
  const defaultTableSize =
    count === scenario.board.count ? scenario.board.table : getDefaultTableSize(typeof count === "number" ? count : 0);

  function replacePile(edit: Edit<PileBoard>): void {
    if (!actions.editScenario(edit, { step: 0, refitsCamera: true })) return;
    if (getState().tool === "draw") actions.selectTool("play");
    close();
  }
  const tossPile = (requestedSeed: InputValue): void =>
    replacePile(
      tossNewPile({
        count: count ?? "",
        seed: requestedSeed ?? generateSeed(),
        table: tableSize ?? defaultTableSize,
      }),
    );

  return (
    // The unedited fields describe the pile on the table, so they are tossed with a new seed.
    <form
      className="stack"
      onChange={() => setEdited(true)}
      action={() => tossPile(isEdited || scenario.board.seed === undefined ? seed : generateSeed())}
    >
      <div className="row">
        <NumberField label={TOSS.count} value={count} onCommit={setCount} />
        <NumberField label={TOSS.seed} value={seed} onCommit={setSeed} />
        {scenario.rules.rule !== "physics" && (
          <NumberField
            allowsDecimals
            label={TOSS.table}
            value={tableSize}
            placeholder={String(defaultTableSize)}
            onCommit={setTableSize}
          />
        )}
      </div>
      <div className="row">
        <Button variant="primary" type="submit" label={TOSS.toss} />
        <Button icon={Dices} label={TOSS.newSeed} onClick={() => tossPile(generateSeed())} />
      </div>
      <hr />
      <div className="items">
        <Button variant="quiet" label={TOSS.mikado} onClick={() => replacePile(tossMikadoSet(generateSeed()))} />
        {scenario.rules.rule !== "physics" && (
          <Button
            variant="quiet"
            label={TOSS.empty}
            onClick={() => {
              replacePile(clearPile());
              actions.selectTool("draw");
            }}
          />
        )}
      </div>
    </form>
  );
}
