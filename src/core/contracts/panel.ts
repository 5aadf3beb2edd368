import { type Text, t } from "../text/text.ts";
import type { TraceTree } from "../trace/tree.ts";

/** The indexes of a board item: one stick or cell, or the two sticks of a crossing. */
export type Item = readonly number[];

export type Tone = "focus" | "good" | "bad" | "faint";

/** `{ stick }` is shown with the stick's colour. */
export type PanelContent = Text | string | number | { stick: number };

export interface PanelEntry {
  content: PanelContent;
  tone?: Tone;
  item?: Item;
}

interface PanelBase {
  title: Text;
  /** A short name that is the same at every step; defaults to `title`. */
  tabLabel?: Text;
  /** Whether the panel reveals the answer; Predict mode then hides it. */
  isSpoiler?: boolean;
}

/** A virtualized table: `getRow` is called only for visible rows. */
export interface TablePanel extends PanelBase {
  kind: "table";
  columns: Text[];
  rowCount: number;
  getRow(index: number): { cells: PanelContent[]; tone?: Tone; item?: Item };
  /** The index of the row to scroll into view. */
  activeRow?: number;
  /** The index of the row of `item`, or −1. Without it, the rows are scanned. */
  findRow?(item: Item): number;
}

/** Rows of chips: a queue, buckets, a branch, a mask. */
export interface StripPanel extends PanelBase {
  kind: "strip";
  rows: { label?: Text | string; count: number; getEntry(index: number): PanelEntry }[];
}

export interface MatrixPanel extends PanelBase {
  kind: "matrix";
  /** The index ranges used as row and column headers. */
  rows: { from: number; count: number };
  cols: { from: number; count: number };
  getCell(row: number, col: number): PanelEntry & { keys?: Record<string, unknown> };
  /** Replaces the row index as the header. The last row has the longest label. */
  getRowLabel?(row: number): string;
  activeCell?: [row: number, col: number];
  /** Whether row and column indexes are indexes of board items. */
  isLinkedToBoard?: boolean;
}

export interface PlotPanel extends PanelBase {
  kind: "plot";
  x: Text;
  y: Text;
  /** Selecting a point applies its `keys` to the scenario. */
  points: { x: number; y: number; name: Text; isSelected: boolean; keys: Record<string, unknown> }[];
}

export interface HistogramPanel extends PanelBase {
  kind: "histogram";
  from: number;
  binWidth: number;
  counts: ArrayLike<number>;
  marks: { x: number; name: Text }[];
}

/** Series over the same `xValues`, on linear axes from 0. */
export interface LineChartPanel extends PanelBase {
  kind: "lines";
  x: Text;
  y: Text;
  xValues: number[];
  series: { name: Text; yValues: number[] }[];
}

export interface TreeNode {
  label: Text | string;
  /** The node's status once it is closed, instead of "done". */
  variant?: "repeated" | "pruned" | "best";
  item?: Item;
}

export type TreeNodeStatus = "open" | "done" | NonNullable<TreeNode["variant"]>;

/** The tree of a trace at `step`. It is virtualized: `getNode` is called only for visible nodes. */
export interface TreePanel extends PanelBase {
  kind: "tree";
  tree: TraceTree;
  step: number;
  /** The number of characters that fit in a node with children. */
  labelLength: number;
  legend: Partial<Record<TreeNodeStatus, Text>>;
  getNode(node: number, isClosed: boolean): TreeNode;
}

export type Panel = TablePanel | StripPanel | MatrixPanel | PlotPanel | HistogramPanel | LineChartPanel | TreePanel;

export type Counter = [value: number | string, label: Text];

export const createTablePanel = (
  title: Text,
  columns: Text[],
  rows: ReturnType<TablePanel["getRow"]>[],
): TablePanel => ({
  kind: "table",
  title,
  columns,
  rowCount: rows.length,
  getRow: (index) => rows[index],
  activeRow: rows.findIndex(({ tone }) => tone === "focus"),
});

export const NO_HEADING = t("", "");
