import type { Text } from "../text/text.ts";
import type { TracePresenter } from "./presenter.ts";
import { TRUNCATED } from "./trace.ts";

/** A shared step axis for one run or two compared runs. */
export interface Timeline {
  length: number;
  /** The step of run `runIndex` at timeline step `step`. */
  toRunStep(runIndex: number, step: number): number;
  /** The first timeline step at which run `runIndex` reaches `runStep`. */
  toTimelineStep(runIndex: number, runStep: number): number;
  /** The first differing decision, if the runs share a decision kind; `step` is 0 if they always agree. */
  difference?: { step: number; choices: (Text | undefined)[] };
}

/** The last step of a partial run is held back, because it is not yet known whether it ends the run. */
const getLastAvailableStep = ({ isPartial, replay }: TracePresenter): number =>
  isPartial ? replay.length - 1 : Number.POSITIVE_INFINITY;

/** With a partial run, the timeline is a prefix of the complete one. */
export function createTimeline(presenters: readonly TracePresenter[]): Timeline {
  const lengths = presenters.map(({ replay }) => replay.length);
  const kinds = presenters.map(({ algorithm }) => algorithm.decision?.kind);
  if (presenters.length === 2 && kinds[0] !== undefined && kinds[0] === kinds[1])
    return createAlignedTimeline(presenters, kinds[0]);
  return {
    length: Math.min(Math.max(0, ...lengths), ...presenters.map(getLastAvailableStep)),
    toRunStep: (runIndex, step) => Math.min(step, lengths[runIndex]),
    toTimelineStep: (_, step) => step,
  };
}

/** Pauses each run before a decision until the other reaches one, so their n-th decisions share a timeline step. */
function createAlignedTimeline(presenters: readonly TracePresenter[], kind: string): Timeline {
  const [first, second] = presenters.map(({ replay }) => replay);
  const runSteps = presenters.map(() => new Uint32Array(first.length + second.length + 1));
  // Decisions in the truncated part of a trace cannot be compared.
  const isTruncated = presenters.some(({ replay }) => replay.getKind(replay.length) === TRUNCATED);
  const isPartial = presenters.some((presenter) => presenter.isPartial);
  const [lastStep0, lastStep1] = presenters.map(getLastAvailableStep);

  function findDifference(step: number): Timeline["difference"] {
    const choices = presenters.map((presenter, runIndex) => {
      const nextStep = runSteps[runIndex][step] + 1;
      return nextStep <= presenter.replay.length ? presenter.describeDecision(nextStep) : undefined;
    });
    const isDifferent = choices[0]?.en !== choices[1]?.en && (!isTruncated || choices.every(Boolean));
    return isDifferent ? { step: step + 1, choices } : undefined;
  }

  let difference: Timeline["difference"];
  let length = 0;
  for (let cursor0 = 0, cursor1 = 0; cursor0 < first.length || cursor1 < second.length;) {
    if (cursor0 === lastStep0 || cursor1 === lastStep1) break;
    const isBeforeDecision0 = cursor0 < first.length && first.getKind(cursor0 + 1) !== kind;
    const isBeforeDecision1 = cursor1 < second.length && second.getKind(cursor1 + 1) !== kind;
    const areBothReady = !isBeforeDecision0 && !isBeforeDecision1;
    if (areBothReady) difference ??= findDifference(length);
    if (areBothReady ? cursor0 < first.length : isBeforeDecision0) cursor0++;
    if (areBothReady ? cursor1 < second.length : isBeforeDecision1) cursor1++;
    runSteps[0][++length] = cursor0;
    runSteps[1][length] = cursor1;
  }
  return {
    length,
    toRunStep: (runIndex, step) => runSteps[runIndex][step],
    toTimelineStep: (runIndex, runStep) => runSteps[runIndex].indexOf(runStep),
    difference: difference ?? (isTruncated || isPartial ? undefined : { step: 0, choices: [] }),
  };
}
