import { createTablePanel, type PanelContent, type TablePanel } from "../../contracts/panel.ts";
import { type Text, t } from "../../text/text.ts";
import type { Jump } from "../court.ts";
import { formatJumpName, LABELS } from "../messages.ts";

export const CANDIDATES_LABEL = t("Candidates", "候选");

/** The cost of an algorithm that tries each jump once per cell. */
export const LINEAR_COMPLEXITY = t("Time O(cells × jumps), space O(cells)", "时间 O(格数 × 跳法数)，空间 O(格数)");

/** The candidates of an arbitrary cell i, one per jump. Shown while no cell is current. */
export const createGenericCandidatesPanel = (
  jumps: readonly Jump[],
  columns: Text[],
  getCells: (jump: Jump) => PanelContent[],
): TablePanel => ({
  ...createTablePanel(
    t("The candidates of a cell i", "第 i 格的候选"),
    [LABELS.jump, ...columns],
    jumps.map((jump) => ({ cells: [formatJumpName(jump.length), ...getCells(jump)] })),
  ),
  tabLabel: CANDIDATES_LABEL,
});
