import type { Item } from "../../../contracts/panel.ts";
import type { Explanation } from "../../../contracts/view.ts";
import { APART, classifyIntersection } from "../../../geometry/intersection.ts";
import { joinSentences, type Text, t } from "../../../text/text.ts";
import type { PileRenderState } from "../../render-state.ts";
import { explainCrossing } from "../../views/pull-views.ts";
import { formatPoint } from "./layer.ts";
import {
  findMatchingStep,
  findReportedPair,
  getEventPoint,
  getSweepIndex,
  listStatusSticks,
  type SweepContext,
} from "./snapshot.ts";
import { PHASES } from "./solve.ts";

/** Describes a position in the status, given the neighbors' indexes in the pile. */
export function describeStatusPosition(below?: number, above?: number): Text {
  if (below === undefined && above === undefined) return t("alone", "线上只有它");
  if (below === undefined) return t(`at the bottom, under stick ${above}`, `排在最下面，上邻是 ${above} 号棍`);
  if (above === undefined) return t(`at the top, over stick ${below}`, `排在最上面，下邻是 ${below} 号棍`);
  return t(`between sticks ${above} and ${below}`, `排在 ${above} 号棍与 ${below} 号棍之间`);
}

export function explainSweepItem(context: SweepContext, item: Item): Explanation<PileRenderState> {
  return item.length > 1 ? explainPair(context, item) : explainStick(context, item[0]);
}

function explainPair(context: SweepContext, item: Item): Explanation<PileRenderState> {
  const { replay, scene } = context;
  const [a, b] = item.map((stick) => getSweepIndex(context).packedIndexes[stick]);
  const explanation = explainCrossing(scene.pile, item);
  const appendSentence = (step: number, sentence: Text): Explanation<PileRenderState> => ({
    ...explanation,
    step,
    narration: joinSentences(explanation.narration, sentence),
  });
  const pair = findReportedPair(context, a, b);
  if (pair >= 0) {
    const step = findMatchingStep(
      replay,
      "report",
      (fields) => pair >= fields.firstPair && pair < fields.firstPair + fields.pairCount,
    );
    return appendSentence(step, t("The line noted it on reaching that point.", "扫描线到达那里时记下了它。"));
  }
  const step = findMatchingStep(replay, "test", (fields) => fields.a === Math.min(a, b) && fields.b === Math.max(a, b));
  if (classifyIntersection(scene.pile.endpoints, item[0], item[1]) !== APART)
    return appendSentence(step, t("The line has yet to note it.", "扫描线还没有记下它。"));
  return appendSentence(
    step,
    step > 0
      ? t("They were tested on becoming neighbors.", "它们相邻时被检测过。")
      : t("Only neighbors on the line need a test.", "只有在扫描线上相邻的棍才需要检测。"),
  );
}

function explainStick(context: SweepContext, pileIndex: number): Explanation<PileRenderState> {
  const { tracks, replay, answer } = context;
  const stick = getSweepIndex(context).packedIndexes[pileIndex];
  const name = t(`**Stick ${pileIndex}**`, `**${pileIndex} 号棍**`);
  if (stick < 0) return { narration: t(`${name.en} has been pulled.`, `${name.zh}已被抽走。`) };
  const [start, end] = [2 * stick, 2 * stick + 1].map((event) =>
    formatPoint(getEventPoint(context, { event, a: stick, b: stick })),
  );
  if (tracks.phase[stick] === PHASES.waiting)
    return {
      narration: t(
        `${name.en} is not in the status yet: it joins at its start, ${start}.`,
        `${name.zh}还不在状态结构里：它将在起点 ${start} 加入。`,
      ),
    };
  const step = replay.findLastWriteStep("phase", stick);
  if (tracks.phase[stick] === PHASES.finished)
    return {
      step,
      narration: t(
        `${name.en} ended at ${end}, so nothing further right can meet it.`,
        `${name.zh}已在 ${end} 结束，更靠右的棍不可能再碰到它。`,
      ),
    };
  const sticks = listStatusSticks(context).map((other) => answer.originalIndexes[other]);
  const rank = sticks.indexOf(pileIndex);
  const neighbors = [sticks[rank - 1], sticks[rank + 1]];
  const position = describeStatusPosition(...neighbors);
  return {
    step,
    narration: t(
      `${name.en} is on the line, ${position.en}. It stays until its end, ${end}.`,
      `${name.zh}在扫描线上，${position.zh}。它会一直留到终点 ${end}。`,
    ),
    renderState: { good: neighbors.filter((neighbor) => neighbor !== undefined) },
  };
}
