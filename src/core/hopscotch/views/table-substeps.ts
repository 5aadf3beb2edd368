import type { Substep } from "../../contracts/algorithm.ts";
import { createTablePanel, type PanelContent } from "../../contracts/panel.ts";
import { type Text, t } from "../../text/text.ts";
import { type Jump, NO_CELL, OPEN, offsetCell } from "../court.ts";
import { formatCellName, formatJumpName, LABELS } from "../messages.ts";
import type { Arc, CourtRenderState } from "../render-state.ts";
import type { CourtScene } from "../scene.ts";
import { getCellTypeLabel } from "./path-views.ts";

// Substeps shared by the algorithms that compute a cell from the cells one jump before it.

export interface Candidate {
  jump: Jump;
  from: number;
}

export interface CandidateEvaluation {
  narration: Text;
  /** The candidate's own value, and the minimum or sum of the candidates up to it. */
  cells: [value: PanelContent, accumulator: PanelContent];
  /** Undefined if the candidate contributes nothing. */
  arcLabel?: string;
  isBest?: boolean;
}

interface TableSubstepOptions {
  lines: { forEachCell: Text; forEachJump: Text; evaluate: Text };
  jumps: Jump[];
  /** The headings of `CandidateEvaluation.cells`. */
  columns: [Text, Text];
  /** States the initial value of the accumulator. */
  initialization: Text;
  /** Called once per candidate, in order. */
  evaluateCandidate(candidate: Candidate): CandidateEvaluation;
}

export function listTableSubsteps(
  { court }: CourtScene,
  cell: number,
  { lines, jumps, columns, initialization, evaluateCandidate }: TableSubstepOptions,
): Substep<CourtRenderState>[] {
  const name = formatCellName(court, cell);
  const candidates = jumps
    .map((jump) => ({ jump, from: offsetCell(court, cell, -jump.rowOffset, -jump.colOffset) }))
    .filter(({ from }) => from !== NO_CELL)
    .map((candidate) => ({ ...candidate, ...evaluateCandidate(candidate) }));

  /** `activeIndex` is the current candidate, or -1; the first `evaluatedCount` candidates show their values. */
  const createSubstep = (line: Text, narration: Text, activeIndex: number, evaluatedCount: number) => ({
    writeCount: 0,
    getView: () => {
      const bestIndex = candidates.findLastIndex(({ isBest }, index) => isBest && index < evaluatedCount);
      const arcs = candidates.flatMap(({ from, arcLabel }, index): Arc[] => {
        if (index >= evaluatedCount) return index === activeIndex ? [{ from, to: cell, label: "?" }] : [];
        if (arcLabel === undefined) return index === activeIndex ? [{ from, to: cell, label: "✕", tone: "bad" }] : [];
        return [{ from, to: cell, label: arcLabel, tone: index === bestIndex ? "best" : undefined }];
      });
      const rows = candidates.map(({ jump, from, cells: [value, accumulator] }, index) => ({
        item: [from],
        tone: index === activeIndex ? ("focus" as const) : undefined,
        cells: [
          formatJumpName(jump.length),
          String(from),
          ...(index >= evaluatedCount
            ? [index === activeIndex ? "?" : "", ""]
            : [court.cellTypes[from] === OPEN ? value : getCellTypeLabel(court, from), accumulator]),
        ],
      }));
      const title = t(`The jumps to ${name.en}`, `跳到${name.zh}的各种跳法`);
      const table = createTablePanel(title, [LABELS.jump, LABELS.from, ...columns], rows);
      return {
        line,
        narration,
        renderState: { focus: cell, arcs },
        panels: [{ ...table, activeRow: Math.max(0, activeIndex) }],
      };
    },
  });

  const cellNarration = t(`Next is **${name.en}**. ${initialization.en}`, `轮到**${name.zh}**。${initialization.zh}`);
  return [
    createSubstep(lines.forEachCell, cellNarration, -1, 0),
    ...candidates.flatMap(({ jump, from, narration }, index) => {
      const source = formatCellName(court, from, { bold: true });
      const jumpNarration = t(
        `Jump ${index + 1} of ${candidates.length}: length ${jump.length}, from ${source.en} to ${name.en}.`,
        `第 ${index + 1} 种跳法（共 ${candidates.length} 种）：从${source.zh}跳 ${jump.length} 格到${name.zh}。`,
      );
      return [
        createSubstep(lines.forEachJump, jumpNarration, index, index),
        createSubstep(lines.evaluate, narration, index, index + 1),
      ];
    }),
  ];
}

/** Why no path passes through `from`, as a sentence without its final punctuation. */
export function describeUnreachableSource({ court }: CourtScene, from: number): Text {
  const { en, zh } = formatCellName(court, from, { capitalize: true });
  return court.cellTypes[from] === OPEN
    ? t(`${en} is out of reach`, `${zh}到不了`)
    : t(`${en} cannot be landed on`, `${zh}不能落脚`);
}
