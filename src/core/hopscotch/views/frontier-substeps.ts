import type { Substep } from "../../contracts/algorithm.ts";
import { createTablePanel, type Panel } from "../../contracts/panel.ts";
import { formatNumber, type Text, t } from "../../text/text.ts";
import type { TrackWrite } from "../../trace/replay.ts";
import type { FrontierSteps } from "../algorithms/frontier.ts";
import { getJumpEnergy, type Jump, NO_CELL, OPEN, offsetCell } from "../court.ts";
import { formatCellName, formatJumpName, LABELS } from "../messages.ts";
import type { Arc, CourtRenderState } from "../render-state.ts";
import { createCellEntry, type FrontierContext } from "./frontier-views.ts";
import { getCellTypeLabel, getPathSuffix } from "./path-views.ts";

// Substeps shared by the frontier searches. The step's writes tell which neighbors the solver relaxed.

type Visit = FrontierSteps["visit"];

interface FrontierSubstepOptions {
  pseudocode: Record<"loop" | "dequeue" | "forEachLanding" | "enqueue", Text>;
  /** Whether the search compares costs, and so can relax a cell that is already queued. */
  comparesCosts?: boolean;
  /** Where a relaxed cell is queued, as a verb phrase. */
  describeEnqueue(jumpEnergy: number, cost: string): Text;
}

interface Neighbor {
  jump: Jump;
  cell: number;
  /** The cost that the solver wrote; undefined if it did not relax `cell`. */
  cost?: number;
  /** The number of the step's writes that precede this neighbor, and that precede the next. */
  writeRange: [start: number, end: number];
}

function listNeighbors({ scene: { court } }: FrontierContext, source: number, writes: TrackWrite[]): Neighbor[] {
  // Write 0 marks `source` as expanded. Each relaxation then starts with a write to `state`.
  let position = 1;
  return (source === court.finish ? [] : court.jumps).flatMap((jump): Neighbor[] => {
    const cell = offsetCell(court, source, jump.rowOffset, jump.colOffset);
    if (cell === NO_CELL) return [];
    const start = position;
    if (writes[start]?.index === cell) {
      do position++;
      while (position < writes.length && writes[position].track !== "state");
    }
    const cost = writes.slice(start, position).find(({ track }) => track === "cost")?.value;
    return [{ jump, cell, cost, writeRange: [start, position] }];
  });
}

/** The queue in mid-step: its final range, without the slots of `pendingWrites`. */
function withPartialQueue(
  panel: Panel,
  queue: Float64Array,
  { head, tail }: Visit,
  pendingWrites: TrackWrite[],
): Panel {
  if (panel.kind !== "strip") return panel;
  const pendingSlots = new Set(pendingWrites.filter(({ track }) => track === "queue").map(({ index }) => index));
  const slots = Array.from({ length: tail - head }, (_, offset) => (head + offset) % queue.length).filter(
    (slot) => !pendingSlots.has(slot),
  );
  const getEntry = (index: number) => createCellEntry(queue[slots[index]], index === 0);
  return { ...panel, rows: [{ count: slots.length, getEntry }] };
}

export const createVisitSubsteps =
  ({ pseudocode, comparesCosts, describeEnqueue }: FrontierSubstepOptions) =>
  (context: FrontierContext, visit: Visit, writes: TrackWrite[]): Substep<CourtRenderState>[] => {
    const { scene, tracks, replay } = context;
    const { court } = scene;
    const source = visit.cell;
    const sourceName = formatCellName(court, source);
    const neighbors = listNeighbors(context, source, writes);

    function formatOutcome({ cell, cost }: Neighbor): Text | string {
      if (court.cellTypes[cell] !== OPEN) return getCellTypeLabel(court, cell);
      if (cost !== undefined) return `← ${formatNumber(cost)}`;
      return comparesCosts ? t("no cheaper", "不更优") : t("seen", "已访问");
    }

    /** `activeIndex` is the current neighbor, or -1; the first `decidedCount` neighbors show their outcome. */
    const createSubstep = (line: Text, narration: Text, writeCount: number, activeIndex = -1, decidedCount = 0) => ({
      writeCount,
      getView: (basePanels: Panel[]) => {
        const arcs = neighbors.flatMap(({ cell, cost }, index): Arc[] => {
          const arc = { from: source, to: cell };
          if (index < decidedCount && cost !== undefined) return [{ ...arc, tone: "best" }];
          if (index !== activeIndex) return [];
          return [index < decidedCount ? { ...arc, label: "✕", tone: "bad" } : { ...arc, label: "?" }];
        });
        const rows = neighbors.map((neighbor, index) => ({
          item: [neighbor.cell],
          tone: index === activeIndex ? ("focus" as const) : undefined,
          cells: [
            formatJumpName(neighbor.jump.length),
            String(neighbor.cell),
            index < decidedCount ? formatOutcome(neighbor) : index === activeIndex ? "?" : "",
          ],
        }));
        const title = t(`The jumps from ${sourceName.en}`, `从${sourceName.zh}出发的各种跳法`);
        const table = createTablePanel(title, [LABELS.jump, LABELS.to, t("Result", "结果")], rows);
        const { queue } = replay.tracks;
        const panels = basePanels.map((panel) =>
          queue && writeCount > 0 ? withPartialQueue(panel, queue, visit, writes.slice(writeCount)) : panel,
        );
        return {
          line,
          narration,
          renderState: { focus: source, arcs, path: getPathSuffix(tracks.predecessor, source) },
          panels: [...panels, { ...table, activeRow: Math.max(0, activeIndex) }],
        };
      },
    });

    function listNeighborSubsteps({ jump, cell, cost, writeRange }: Neighbor, index: number) {
      const name = formatCellName(court, cell, { bold: true });
      const createLandingSubstep = (clause: Text, decidedCount: number) =>
        createSubstep(
          pseudocode.forEachLanding,
          t(
            `A jump of ${jump.length} ends on ${name.en}, ${clause.en}.`,
            `跳 ${jump.length} 格到${name.zh}，${clause.zh}。`,
          ),
          writeRange[0],
          index,
          decidedCount,
        );
      if (court.cellTypes[cell] !== OPEN)
        return [createLandingSubstep(t("which cannot be landed on: skip it", "那里不能落脚，跳过"), index + 1)];
      if (!comparesCosts && cost === undefined)
        return [createLandingSubstep(t("which has been seen: skip it", "它已访问过，跳过"), index + 1)];

      const jumpEnergy = getJumpEnergy(court, jump, source, cell);
      const [sourceCost, total] = [tracks.cost[source], tracks.cost[source] + jumpEnergy].map(formatNumber);
      const equation = `${sourceCost} + ${jumpEnergy} = ${total}`;
      const subject = formatCellName(court, cell, { bold: true, capitalize: true });
      const outcome =
        cost === undefined
          ? t(`already has a route for ${total} or less, so nothing changes`, `已有不超过 ${total} 的路径，保持不变`)
          : describeEnqueue(jumpEnergy, formatNumber(cost));
      const narration = t(`${subject.en} ${outcome.en}.`, `${subject.zh}${outcome.zh}。`);
      return [
        createLandingSubstep(
          comparesCosts ? t(`for ${equation}`, `共需 ${equation}`) : t("which is new", "它尚未访问"),
          index,
        ),
        createSubstep(pseudocode.enqueue, narration, writeRange[1], index, index + 1),
      ];
    }

    const [loopNarration, dequeueNarration] = comparesCosts
      ? [
          t("Finish has not been taken, so the loop goes on.", "终点还没有取出，循环继续。"),
          t(`Take **${sourceName.en}** from the lowest bucket.`, `从最小的桶里取出**${sourceName.zh}**。`),
        ]
      : [
          t("Finish has not been seen, so the loop goes on.", "还没有发现终点，循环继续。"),
          t(`Take **${sourceName.en}** from the front.`, `从队首取出**${sourceName.zh}**。`),
        ];
    return [
      createSubstep(pseudocode.loop, loopNarration, 0),
      createSubstep(pseudocode.dequeue, dequeueNarration, 1),
      ...neighbors.flatMap(listNeighborSubsteps),
    ];
  };
