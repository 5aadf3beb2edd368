import { createTablePanel, NO_HEADING, type StripPanel, type TablePanel } from "../../../contracts/panel.ts";
import type { ViewLayer } from "../../../contracts/view.ts";
import { formatNumber, type Text, t } from "../../../text/text.ts";
import type { PileRenderState } from "../../render-state.ts";
import { getPairCounters } from "../../views/pair-test-views.ts";
import {
  findReportedPair,
  getEventPoint,
  getSweepIndex,
  listNextEvents,
  listQueuedCrossings,
  listStatusSticks,
  type Point,
  type SweepContext,
  type SweepEvent,
} from "./snapshot.ts";
import { COUNT_INDEXES, PHASES } from "./solve.ts";

const MAX_QUEUE_ROWS = 40;
const MAX_DRAWN_CROSSINGS = 300;
/** A long status is listed from this many sticks above the focused one. */
const STATUS_CONTEXT_COUNT = 15;

/** Rounds to two decimal places, or to three significant digits if that keeps more. */
export const formatPoint = (point: Point): string =>
  `(${point.map((value) => Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2))).join(", ")})`.replaceAll(
    /(?<!e)-/g,
    "−",
  );

function createStatusPanel({ answer }: SweepContext, statusSticks: number[], focus: readonly number[]): StripPanel {
  const sticks = statusSticks.map((stick) => answer.originalIndexes[stick]).reverse();
  const focusRank = sticks.findIndex((stick) => focus.includes(stick));
  const start = focusRank < 1.5 * STATUS_CONTEXT_COUNT ? 0 : focusRank - STATUS_CONTEXT_COUNT;
  return {
    kind: "strip",
    title: t("Status, top to bottom", "状态结构，从上到下"),
    rows: [
      {
        label: start > 0 ? t(`${formatNumber(start)} above`, `上方还有 ${formatNumber(start)} 根`) : undefined,
        count: sticks.length - start,
        getEntry(index) {
          const stick = sticks[start + index];
          return { content: { stick }, item: [stick], tone: focus.includes(stick) ? "focus" : undefined };
        },
      },
    ],
  };
}

function createQueuePanel(context: SweepContext, crossings: SweepEvent[]): TablePanel {
  const { endpointCount } = getSweepIndex(context).points;
  const eventCount = endpointCount - context.tracks.counts[COUNT_INDEXES.poppedEndpoints] + crossings.length;
  const getEventName = (event: number): Text =>
    event >= endpointCount ? t("crossing", "交点") : event % 2 === 0 ? t("start", "起点") : t("end", "终点");
  const rows = listNextEvents(context, crossings, MAX_QUEUE_ROWS).map((entry) => {
    const isCrossing = entry.event >= endpointCount;
    const item = (isCrossing ? [entry.a, entry.b] : [entry.a])
      .map((stick) => context.answer.originalIndexes[stick])
      .sort((first, second) => first - second);
    return {
      item,
      tone: isCrossing ? ("good" as const) : undefined,
      cells: [
        getEventName(entry.event),
        { stick: item[0] },
        isCrossing ? { stick: item[1] } : "",
        formatPoint(getEventPoint(context, entry)),
      ],
    };
  });
  const countText = formatNumber(eventCount);
  const title =
    eventCount > rows.length
      ? t(
          `Event queue: the next ${rows.length} of ${countText}`,
          `事件队列：共 ${countText} 个，列出前 ${rows.length} 个`,
        )
      : t("Event queue, left to right", "事件队列，从左到右");
  const columns = [t("Event", "事件"), t("Sticks", "棍"), NO_HEADING, t("At", "位置")];
  return { ...createTablePanel(title, columns, rows), tabLabel: t("Event queue", "事件队列") };
}

/** The line, the queue and the status at the cursor. `focus` holds indexes in the pile. */
export function getSweepLayer(context: SweepContext, focus: readonly number[]): ViewLayer<PileRenderState> {
  const { replay, tracks } = context;
  const { packedIndexes } = getSweepIndex(context);
  const statusSticks = listStatusSticks(context);
  const crossings = listQueuedCrossings(context, statusSticks);
  const isDone = replay.cursor === replay.length;
  const event = replay.getFields("advance");
  return {
    renderState: {
      focus,
      isFree: undefined,
      isFaded: event && !isDone ? (stick) => tracks.phase[packedIndexes[stick]] !== PHASES.active : undefined,
      isMarked: (a, b) => isDone || findReportedPair(context, packedIndexes[a], packedIndexes[b]) >= 0,
      sweepLine:
        event && !isDone
          ? {
              point: getEventPoint(context, event),
              queuedPoints: crossings.slice(0, MAX_DRAWN_CROSSINGS).map((entry) => getEventPoint(context, entry)),
            }
          : undefined,
    },
    panels: [createStatusPanel(context, statusSticks, focus), createQueuePanel(context, crossings)],
    counters: getPairCounters(context, tracks.counts[COUNT_INDEXES.tests], tracks.counts[COUNT_INDEXES.crossings]),
  };
}
