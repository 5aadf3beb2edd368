import { Footprints, Mountain } from "lucide";
import type { ReactNode } from "react";
import { resizeCourt } from "../../core/hopscotch/edits.ts";
import type { HopscotchScenario } from "../../core/hopscotch/scenario.ts";
import { getCourtShape } from "../../core/hopscotch/scene.ts";
import { buildScene } from "../../core/registry.ts";
import { t } from "../../core/text/text.ts";
import { TOOLS } from "../../i18n/shell.ts";
import { actions } from "../../store/app-store.ts";
import { Menu, MenuItem } from "../controls/Menu.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { CourtForm } from "./CourtForm.tsx";
import { HintsCheckbox } from "./HintsCheckbox.tsx";
import { JumpsForm } from "./JumpsForm.tsx";

const DEFAULT_GRID_SIZE = [6, 9] as const;

const SHAPES = [
  [true, TOOLS.lane],
  [false, TOOLS.grid],
] as const;

export default function CourtSettings({ scenario }: { scenario: HopscotchScenario }): ReactNode {
  const { rows, cols } = getCourtShape(scenario.board);
  function setCourtShape(isLane: boolean): void {
    const scene = buildScene(scenario);
    if (scene.kind !== "court") return;
    actions.editScenario(isLane ? resizeCourt(scene, 1, Math.max(2, cols)) : resizeCourt(scene, ...DEFAULT_GRID_SIZE));
  }
  return (
    <div className="stack">
      <SegmentedControl label={TOOLS.shape} options={SHAPES} value={rows === 1} onChange={setCourtShape} />
      <div className="row">
        <Menu icon={Footprints} label={TOOLS.jumps} width={280}>
          {() => <JumpsForm />}
        </Menu>
        <MenuItem variant="plain" icon={Mountain} label={TOOLS.terrain} onClick={() => actions.selectTool("terrain")} />
      </div>
      <CourtForm />
      <HintsCheckbox label={t("Mark where I can land", "标出可以落脚的格子")} />
    </div>
  );
}
