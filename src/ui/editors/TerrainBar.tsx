import type { ReactNode } from "react";
import { MAX_TERRAIN_VALUE, TERRAIN_KEYS } from "../../core/hopscotch/court.ts";
import { TERRAIN } from "../../i18n/terrain.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { type InputValue, NumberField } from "../controls/fields.tsx";
import { Menu } from "../controls/Menu.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { requireInteger } from "./form-input.ts";
import { TerrainMenu } from "./TerrainMenu.tsx";
import "./terrain.css";

function setBrushValue(input: InputValue): void {
  try {
    actions.updateTerrainBrush({ value: requireInteger(TERRAIN.value, input, 0, MAX_TERRAIN_VALUE) });
  } catch (error) {
    actions.showError(error);
  }
}

/** The settings of the Terrain tool. */
export default function TerrainBar(): ReactNode {
  const scenario = useStore((state) => state.scenario);
  const brush = useStore((state) => state.terrainBrush);
  if (scenario.game !== "hopscotch") return null;
  return (
    <div className="terrain-bar">
      <SegmentedControl
        label={TERRAIN.layer}
        options={TERRAIN_KEYS.map((key) => [key, TERRAIN.brush[key]])}
        value={brush.key}
        onChange={(key) => actions.updateTerrainBrush({ key })}
      />
      <NumberField label={TERRAIN.value} value={brush.value} onCommit={setBrushValue} />
      <Menu label={TERRAIN.openList} width={340}>
        {() => <TerrainMenu board={scenario.board} />}
      </Menu>
    </div>
  );
}
