import { Dices } from "lucide";
import { type ReactNode, useState } from "react";
import type { Edit } from "../../core/contracts/board.ts";
import { moveEndpoint, resizeCourt, setRandomBlockedCells, throwStone } from "../../core/hopscotch/edits.ts";
import type { CourtBoard } from "../../core/hopscotch/scenario.ts";
import { type CourtScene, getCourtShape } from "../../core/hopscotch/scene.ts";
import { LIMITS } from "../../core/limits.ts";
import { formatPercent } from "../../core/text/text.ts";
import { COURT } from "../../i18n/editors.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { Button } from "../controls/Button.tsx";
import { type InputValue, NumberField } from "../controls/fields.tsx";
import { Slider } from "../controls/Slider.tsx";
import { requireInteger } from "./form-input.ts";

type CourtField = "cells" | "rows" | "cols" | "start" | "finish";

const FIELD_UPDATERS: Record<CourtField, (scene: CourtScene, value: number) => Edit<CourtBoard>> = {
  cells: (scene, cells) => resizeCourt(scene, 1, cells + 2),
  rows: (scene, rows) => resizeCourt(scene, rows, scene.court.cols),
  cols: (scene, cols) => resizeCourt(scene, scene.court.rows, cols),
  start: (scene, cell) => moveEndpoint(scene, "start", cell),
  finish: (scene, cell) => moveEndpoint(scene, "finish", cell),
};

function getFieldRange({ court }: CourtScene, key: CourtField): [min: number, max: number] {
  if (key === "start" || key === "finish") return [0, court.size - 1];
  return key === "cells" ? [0, LIMITS.cells] : [1, LIMITS.cells + 2];
}

const updateField = (key: CourtField, input: InputValue): boolean =>
  actions.editCourt((scene) =>
    FIELD_UPDATERS[key](scene, requireInteger(COURT[key], input, ...getFieldRange(scene, key))),
  );

export function CourtForm(): ReactNode {
  const scenario = useStore((state) => state.scenario);
  const [density, setDensity] = useState(0.25);
  if (scenario.game !== "hopscotch") return null;
  const shape = getCourtShape(scenario.board);
  const values = { ...shape, cells: Math.max(0, shape.cols - 2) };
  const renderFields = (keys: CourtField[]): ReactNode =>
    keys.map((key) => (
      <NumberField key={key} label={COURT[key]} value={values[key]} onCommit={(input) => updateField(key, input)} />
    ));
  return (
    <div className="stack">
      <div className="row">{renderFields(shape.rows === 1 ? ["cells"] : ["rows", "cols"])}</div>
      <div className="row">{renderFields(["start", "finish"])}</div>
      <hr />
      <Slider
        label={COURT.density}
        value={density}
        valueText={formatPercent(density)}
        range={[0, 0.8, 0.05]}
        onChange={setDensity}
      />
      <Button
        icon={Dices}
        label={COURT.randomize}
        onClick={() => actions.editCourt((scene) => setRandomBlockedCells(scene, density, Math.random))}
      />
      <div className="row">
        <Button label={COURT.throwStone} onClick={() => actions.editCourt((scene) => throwStone(scene, Math.random))} />
        <Button label={COURT.clear} onClick={() => actions.setKeys({ blocked: [], stones: [] })} />
      </div>
    </div>
  );
}
