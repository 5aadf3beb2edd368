import type { Substep } from "../../../contracts/algorithm.ts";
import { createTablePanel, type Panel } from "../../../contracts/panel.ts";
import { formatCount, formatNumber, type Text, t } from "../../../text/text.ts";
import { LABELS } from "../../messages.ts";
import type { PositionTrack, PullSteps } from "../../position.ts";
import type { PileRenderState } from "../../render-state.ts";
import { countFreeSticks, type PileAlgorithm } from "../../views/pull-views.ts";
import type { GreedyAnswer } from "./solve.ts";

function describeLoopTest(freeCount: number): Text {
  if (freeCount === 0) return t("**No stick** is free, so the loop stops.", "**没有**可抽的棍，循环停止。");
  return t(
    `The loop goes on: it has **${formatCount(freeCount, "free stick")}** to choose from.`,
    `还有 **${formatNumber(freeCount)} 根**可抽的棍，循环继续。`,
  );
}

function describeRemoval(stick: number, isForced: number, pinnedCount: number): Text {
  const count = pinnedCount === 0 ? "no stick, so no pressure changes" : formatCount(pinnedCount, "stick");
  return t(
    `${isForced ? "Force" : "Pull"} **stick ${stick}**. It pinned ${count}.`,
    `${isForced ? "强抽" : "抽出"} **${stick} 号棍**。它${pinnedCount === 0 ? "没有压着别的棍，被压数都不变" : `压着 ${formatNumber(pinnedCount)} 根棍`}。`,
  );
}

function describeUnpin(stick: number, lower: number, inDegree: number): Text {
  const change = `${inDegree + 1} − 1 = **${inDegree}**`;
  return t(
    `Stick ${stick} no longer pins **stick ${lower}**, whose pressure is ${change}: ${inDegree ? "still pinned" : "it is free"}.`,
    `${stick} 号棍不再压着 **${lower} 号棍**，被压数变为 ${change}：${inDegree ? "仍被压住" : "现在可抽了"}。`,
  );
}

export const createGreedySubsteps = (
  pseudocode: Record<"loop" | "pull" | "force" | "unpin", Text>,
): PileAlgorithm<GreedyAnswer, PullSteps, PositionTrack>["substeps"] => ({
  // The first write removes the stick; each later write decrements one in-degree.
  pull({ scene, tracks }, { stick, isForced }, [, ...updates]) {
    function createUpdatePanel(appliedCount: number): Panel {
      const rows = updates.map(({ index: lower, value }, row) => ({
        item: [lower],
        tone: row === appliedCount - 1 ? ("focus" as const) : undefined,
        cells: [{ stick: lower }, row < appliedCount ? `${value + 1} → ${value}` : value + 1],
      }));
      const title = t(`Under stick ${stick}`, `${stick} 号棍压着的棍`);
      const table = createTablePanel(title, [LABELS.stick, t("Pressure", "被压数")], rows);
      return { ...table, activeRow: Math.max(0, appliedCount - 1) };
    }

    const createSubstep = (line: Text, narration: Text, appliedCount: number): Substep<PileRenderState> => ({
      writeCount: 1 + appliedCount,
      getView() {
        const appliedUpdates = updates.slice(0, appliedCount);
        return {
          line,
          narration,
          renderState: {
            ghost: stick,
            focus: appliedUpdates.slice(-1).map(({ index }) => index),
            good: appliedUpdates.filter(({ value }) => value === 0).map(({ index }) => index),
          },
          // The base panels count the remaining pinners, so they would show every update at once.
          panels: updates.length > 0 ? [createUpdatePanel(appliedCount)] : undefined,
        };
      },
    });

    const loopNarration = describeLoopTest(countFreeSticks(scene.pile, tracks));
    return [
      { writeCount: 0, getView: () => ({ line: pseudocode.loop, narration: loopNarration }) },
      createSubstep(isForced ? pseudocode.force : pseudocode.pull, describeRemoval(stick, isForced, updates.length), 0),
      ...updates.map(({ index, value }, row) =>
        createSubstep(pseudocode.unpin, describeUnpin(stick, index, value), row + 1),
      ),
    ];
  },
});
