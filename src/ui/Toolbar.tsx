import { Dices, Redo2, SlidersHorizontal } from "lucide";
import type { ReactNode } from "react";
import { SCREEN } from "../i18n/screen.ts";
import { TOOLS } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { Button } from "./controls/Button.tsx";
import { Menu } from "./controls/Menu.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { ToolSelector } from "./ToolSelector.tsx";
import { UndoButton } from "./UndoButton.tsx";

const PileSettings = createLazyComponent(() => import("./editors/PileSettings.tsx"));
const CourtSettings = createLazyComponent(() => import("./editors/CourtSettings.tsx"));
const TerrainBar = createLazyComponent(() => import("./editors/TerrainBar.tsx"));

export function Toolbar(): ReactNode {
  const scenario = useStore((state) => state.scenario);
  const isTerrainTool = useStore((state) => state.tool === "terrain");
  const canUndo = useStore((state) => state.past.length > 0);
  const canRedo = useStore((state) => state.future.length > 0);
  const isPile = scenario.game === "sticks";
  return (
    <div className="toolbar">
      <ToolSelector />
      <Button
        className="new-board"
        icon={Dices}
        label={isPile ? SCREEN.newPile : SCREEN.newCourt}
        onClick={actions.startNewBoard}
      />
      <Menu
        labelVisibility="wide"
        icon={SlidersHorizontal}
        label={isPile ? SCREEN.pileSettings : SCREEN.courtSettings}
        width={320}
      >
        {(menu) => (isPile ? <PileSettings scenario={scenario} {...menu} /> : <CourtSettings scenario={scenario} />)}
      </Menu>
      {(canUndo || canRedo) && (
        <div className="history">
          <UndoButton canUndo={canUndo} />
          <Button
            variant="quiet"
            labelVisibility="never"
            className="redo"
            icon={Redo2}
            label={TOOLS.redo}
            isAriaDisabled={!canRedo}
            onClick={actions.redo}
          />
        </div>
      )}
      {isTerrainTool && <TerrainBar />}
    </div>
  );
}
