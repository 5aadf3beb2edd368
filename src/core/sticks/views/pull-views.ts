import type { Algorithm, StepContext } from "../../contracts/algorithm.ts";
import type { Item, TablePanel } from "../../contracts/panel.ts";
import type { Explanation, StepView, ViewLayer } from "../../contracts/view.ts";
import { APART, classifyIntersection } from "../../geometry/intersection.ts";
import { computeIntersectionPoint } from "../../geometry/intersection-point.ts";
import { formatCount, formatNumber, joinSentences, type Text, t } from "../../text/text.ts";
import type { StepSchema } from "../../trace/tracer.ts";
import { memoizeOnce } from "../../util/memoize.ts";
import {
  describeFreed,
  describeLock,
  describePinned,
  formatPoints,
  formatStickName,
  INTERSECTION_KIND_NAMES,
  LABELS,
  TABLE_CLEARED,
} from "../messages.ts";
import type { Pile } from "../pile.ts";
import { getPullLimitCounters } from "../play.ts";
import { getPinningSticks, isFree, type PileState, type PositionTrack, type PullSteps } from "../position.ts";
import type { PileRenderState } from "../render-state.ts";
import { getManualPlayState, getPileCounters, getPileRenderState, getPullRenderState, isDuel } from "../rules.ts";
import type { PileScene } from "../scene.ts";

// Views shared by the algorithms that pull sticks.

export type PileAlgorithm<Answer, Steps extends StepSchema, Track extends string> = Algorithm<
  PileScene,
  PileRenderState,
  Answer,
  Steps,
  Track
>;
export type PileStepView = StepView<PileRenderState>;
export type PullStepContext<Answer = { pulled: number[] }> = StepContext<PileScene, Answer, PositionTrack, PullSteps>;

export function countFreeSticks(pile: Pile, state: PileState): number {
  let count = 0;
  for (let stick = 0; stick < pile.count; stick++) if (isFree(state, stick)) count++;
  return count;
}

/** Sorts the remaining sticks by in-degree, then by index. A counting sort, because it runs at every step. */
function sortByInDegree(pile: Pile, { isRemoved, inDegree }: PileState): Int32Array {
  const offsets = new Int32Array(pile.count + 1);
  for (let stick = 0; stick < pile.count; stick++) if (!isRemoved[stick]) offsets[inDegree[stick] + 1]++;
  for (let degree = 0; degree < pile.count; degree++) offsets[degree + 1] += offsets[degree];
  const sortedSticks = new Int32Array(offsets[pile.count]);
  for (let stick = 0; stick < pile.count; stick++)
    if (!isRemoved[stick]) sortedSticks[offsets[inDegree[stick]]++] = stick;
  return sortedSticks;
}

/** Lists the remaining sticks, after `pulledStick` if the step pulled one. The sticks that it freed are marked. */
function createInDegreePanel(pile: Pile, state: PileState, remainingCount: number, pulledStick?: number): TablePanel {
  const firstRow = pulledStick === undefined ? 0 : 1;
  const freedSticks = new Set(pulledStick === undefined ? [] : getPullRenderState(pile, state, pulledStick).good);
  const sortedSticks = memoizeOnce(() => sortByInDegree(pile, state));
  return {
    kind: "table",
    title: t("Pressure", "被压数"),
    columns: [LABELS.stick, t("Pressure", "被压数"), t("Pinned by", "被谁压住"), t("Value", "分值")],
    rowCount: firstRow + remainingCount,
    activeRow: pulledStick === undefined ? undefined : 0,
    findRow(item) {
      const index = sortedSticks().indexOf(item[0]);
      return index < 0 ? index : firstRow + index;
    },
    getRow(index) {
      if (index === 0 && pulledStick !== undefined) {
        const cells = [{ stick: pulledStick }, state.inDegree[pulledStick], LABELS.pulled, pile.getValue(pulledStick)];
        return { item: [pulledStick], tone: "focus", cells };
      }
      const stick = sortedSticks()[index - firstRow];
      const pinners = getPinningSticks(pile, state, stick);
      const names = pinners.slice(0, 4).join(", ") + (pinners.length > 4 ? "…" : "");
      return {
        item: [stick],
        tone: freedSticks.has(stick) ? "good" : undefined,
        cells: [{ stick }, pinners.length, names || LABELS.free, pile.getValue(stick)],
      };
    },
  };
}

export function getPileLayer(context: PullStepContext): ViewLayer<PileRenderState> {
  const { scene, tracks, replay } = context;
  const { pile } = scene;
  // Count from `tracks`, which stay correct when a truncated trace merges its last pulls into one step.
  let pulledCount = 0;
  let score = 0;
  for (let stick = 0; stick < pile.count; stick++) {
    if (!tracks.isRemoved[stick]) continue;
    pulledCount++;
    if (tracks.inDegree[stick] === 0) score += pile.getValue(stick);
  }
  // Colors encode the default values. Labels show custom values, and any values that affect the choice of stick.
  const { values } = scene.scenario.board;
  const { prefer } = scene.scenario.solver;
  const { pulls } = scene.scenario.play;
  const hasValues = values !== undefined || prefer === "value" || pulls !== undefined || isDuel(scene);
  return {
    renderState: { ...getPileRenderState(tracks), hasValues },
    panels: [
      createInDegreePanel(pile, tracks, pile.count - pulledCount, replay.getFields("pull", replay.cursor)?.stick),
    ],
    counters: [
      ...getPileCounters(pile, tracks, pulledCount, score),
      ...getPullLimitCounters(scene.scenario, pulledCount - scene.scenario.play.moves.length),
    ],
  };
}

export function describePull(
  { scene, tracks }: PullStepContext,
  stick: number,
  reason: Text,
  line: Text,
): PileStepView {
  const renderState = getPullRenderState(scene.pile, tracks, stick);
  return { line, narration: joinSentences(reason, describeFreed(renderState.good)), renderState };
}

export const createPullStepDescriber =
  (line: Text) =>
  (context: PullStepContext, { stick, points, isForced }: PullSteps["pull"]): PileStepView => {
    const reason = isForced
      ? t(`The plan forces **stick ${stick}**, for no points.`, `按方案强抽 **${stick} 号棍**，不得分。`)
      : t(
          `The plan pulls **stick ${stick}** for ${formatPoints(points).en}.`,
          `按方案抽出 **${stick} 号棍**，得 ${formatPoints(points).zh}。`,
        );
    return describePull(context, stick, reason, line);
  };

export function describeFinalState({ scene, tracks, answer }: PullStepContext): PileStepView {
  const remainingCount = getManualPlayState(scene).position.remainingCount - answer.pulled.length;
  if (scene.pile.count === 0)
    return { narration: t("The table is empty. Draw or toss some sticks.", "桌面是空的。画几根棍，或者撒一把。") };
  if (remainingCount === 0) return { narration: TABLE_CLEARED };
  const lock = describeLock(scene.pile, tracks, remainingCount);
  if (lock) return { narration: lock.narration, renderState: { cycle: lock.cycle } };
  return {
    narration: t(
      `No pulls are left; the table still has ${formatCount(remainingCount, "stick")}.`,
      `抽棍次数已用完，桌上还剩 ${formatNumber(remainingCount)} 根。`,
    ),
  };
}

export function explainCrossing(pile: Pile, [a, b]: Item): Explanation<PileRenderState> {
  const kind = classifyIntersection(pile.endpoints, a, b);
  const renderState = { focus: [a, b], pairs: kind === APART ? [] : [[a, b]] };
  if (kind === APART)
    return {
      renderState,
      narration: t(`Sticks **${a}** and **${b}** are apart.`, `**${a}** 号棍与 **${b}** 号棍相离。`),
    };
  const pointText = `(${computeIntersectionPoint(pile.endpoints, a, b)
    .map((value) => Number(value.toPrecision(5)))
    .join(", ")})`;
  const [upper, lower] = pile.isAbove(a, b) ? [a, b] : [b, a];
  const cause = upper > lower ? t("it fell later", "它后落下") : t("the crossing is woven", "这个交点被交织了");
  return {
    renderState,
    narration: joinSentences(
      t(
        `Sticks **${a}** and **${b}** ${INTERSECTION_KIND_NAMES[kind].en} at ${pointText}.`,
        `**${a}** 号棍与 **${b}** 号棍在 ${pointText} ${INTERSECTION_KIND_NAMES[kind].zh}。`,
      ),
      pile.isFlat
        ? t("On a flat table they pin each other.", "平放时它们互相压住。")
        : t(`${upper} pins ${lower}, because ${cause.en}.`, `${upper} 号压住 ${lower} 号，因为${cause.zh}。`),
    ),
  };
}

export function explainPileItem(
  { scene: { pile }, tracks, replay }: PullStepContext,
  item: Item,
): Explanation<PileRenderState> {
  if (item.length > 1) return explainCrossing(pile, item);
  const [stick] = item;
  if (tracks.isRemoved[stick]) {
    return {
      narration: t(`**Stick ${stick}** has been pulled.`, `**${stick} 号棍**已被抽走。`),
      step: replay.findLastWriteStep("isRemoved", stick),
    };
  }
  const step = replay.findLastWriteStep("inDegree", stick);
  const pinners = getPinningSticks(pile, tracks, stick);
  if (pinners.length > 0) {
    return {
      step,
      narration: describePinned(pile, stick, pinners),
      renderState: { bad: pinners, pairs: pinners.map((other) => [stick, other]) },
    };
  }
  const points = formatPoints(pile.getValue(stick));
  const pull = replay.getFields("pull", step);
  const lastPinnerName = pull && formatStickName(pull.stick);
  return {
    step,
    narration: lastPinnerName
      ? t(
          `**Stick ${stick}** has been free since ${lastPinnerName.en} left. It is worth ${points.en}.`,
          `${lastPinnerName.zh}抽走后，**${stick} 号棍**变为可抽，可得 ${points.zh}。`,
        )
      : t(
          `**Stick ${stick}** is free: nothing pins it. It is worth ${points.en}.`,
          `**${stick} 号棍**可抽：没有棍压着它，可得 ${points.zh}。`,
        ),
  };
}

export const PULL_DECISION = {
  kind: "pull",
  describeDecision: ({ stick }: { stick: number }) => t(`pulls stick ${stick}`, `抽 ${stick} 号棍`),
  getMoves: ({ answer, tracks }: PullStepContext) => answer.pulled.filter((stick) => tracks.isRemoved[stick]),
} as const;

export const NEXT_PULL_PROMPT = t("Which stick is pulled next?", "接下来会抽哪一根？");

export const formatStickOrder = (sticks: readonly number[], maxCount = 10): string =>
  sticks.slice(0, maxCount).join(", ") + (sticks.length > maxCount ? ", …" : "");
