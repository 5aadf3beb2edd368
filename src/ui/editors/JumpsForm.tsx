import { Plus, X } from "lucide";
import type { ReactNode } from "react";
import { LIMITS } from "../../core/limits.ts";
import { JUMPS } from "../../i18n/editors.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { Checkbox, type InputValue, NumberField } from "../controls/fields.tsx";
import { requireInteger } from "./form-input.ts";

export function JumpsForm(): ReactNode {
  const translate = useTranslate();
  const scenario = useStore((state) => state.scenario);
  if (scenario.game !== "hopscotch") return null;
  const { jumps, backward } = scenario.rules;
  const [lastLength, lastEnergy] = jumps.at(-1) ?? [0, 0];
  const setRow = (row: number, [length, energy]: InputValue[]): boolean =>
    actions.editCourt(() => {
      const jump = [
        requireInteger(JUMPS.lengthLabel(row + 1), length, 1, LIMITS.cells + 2),
        requireInteger(JUMPS.energyLabel(row + 1), energy, 0, LIMITS.jumpEnergy),
      ];
      return { keys: { jumps: jumps.with(row, jump) } };
    });
  return (
    <div className="stack">
      <div className="jumps">
        <span className="heading">{translate(JUMPS.length)}</span>
        <span className="heading">{translate(JUMPS.energy)}</span>
        {jumps.map(([length, energy], row) => (
          <div key={row}>
            <NumberField
              isLabelHidden
              label={JUMPS.lengthLabel(row + 1)}
              value={length}
              onCommit={(input) => setRow(row, [input, energy])}
            />
            <NumberField
              isLabelHidden
              label={JUMPS.energyLabel(row + 1)}
              value={energy}
              onCommit={(input) => setRow(row, [length, input])}
            />
            <Button
              variant="quiet"
              labelVisibility="never"
              icon={X}
              label={JUMPS.remove(row + 1)}
              onClick={() => actions.setKeys({ jumps: jumps.toSpliced(row, 1) })}
            />
          </div>
        ))}
      </div>
      <div className="row">
        <Button
          icon={Plus}
          label={JUMPS.add}
          onClick={() => actions.setKeys({ jumps: [...jumps, [lastLength + 1, lastEnergy + 1]] })}
        />
        <Button variant="quiet" label={JUMPS.reset} onClick={() => actions.setKeys({ jumps: undefined })} />
      </div>
      <hr />
      <Checkbox
        label={JUMPS.backward}
        checked={backward}
        onChange={(checked) => actions.setKeys({ backward: checked })}
      />
    </div>
  );
}
