import type { ReactNode } from "react";
import { loadRules } from "../../core/registry.ts";
import { withSection } from "../../core/scenario/schema.ts";
import { switchBoard } from "../../core/sticks/edits.ts";
import type { SticksScenario } from "../../core/sticks/scenario.ts";
import { t } from "../../core/text/text.ts";
import { TOOLS } from "../../i18n/shell.ts";
import { actions } from "../../store/app-store.ts";
import type { MenuContentProps } from "../controls/Menu.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { HintsCheckbox } from "./HintsCheckbox.tsx";
import { TossForm } from "./TossForm.tsx";

const RULES = [
  ["stacked", TOOLS.stacked],
  ["flat", TOOLS.flat],
  ["physics", TOOLS.physics],
] as const;

export default function PileSettings({ scenario, close }: MenuContentProps & { scenario: SticksScenario }): ReactNode {
  async function setRule(rule: SticksScenario["rules"]["rule"]): Promise<void> {
    const isSameBoard = (scenario.rules.rule === "physics") === (rule === "physics");
    close();
    await loadRules(withSection(scenario, "rules", { ...scenario.rules, rule }));
    actions.editScenario(isSameBoard ? { keys: { rule } } : switchBoard(scenario.board, rule));
  }
  return (
    <div className="stack">
      <SegmentedControl
        label={TOOLS.rule}
        options={RULES}
        value={scenario.rules.rule}
        onChange={(rule) => setRule(rule).catch(actions.showError)}
      />
      <HintsCheckbox label={t("Mark the free sticks", "标出可抽的棍")} />
      <hr />
      <TossForm scenario={scenario} close={close} />
    </div>
  );
}
