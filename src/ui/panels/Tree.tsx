import { type KeyboardEvent, type ReactNode, useId, useMemo, useRef, useState } from "react";
import type { Item, TreeNodeStatus, TreePanel } from "../../core/contracts/panel.ts";
import { NO_NODE, type TraceTree } from "../../core/trace/tree.ts";
import { TreeLayout } from "../../core/trace/tree-layout.ts";
import { TREE } from "../../i18n/tree.ts";
import { actions, getState, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import "../styles/tree.css";
import { getHoverProps } from "./content.tsx";
import { isHoverSource, isItemMatch } from "./useEntryNavigation.ts";
import { ROW_HEIGHT_EM, useTreeWindow } from "./useTreeWindow.ts";

const CHARACTER_WIDTH_EM = 0.6;
/** A node's padding and fold button, and the gap to the next column. */
const COLUMN_PADDING_EM = 3.6;
/** A leaf has no node to its right, so its label may take this many columns. */
const LEAF_SPAN = 3;
/** The distance from a node's left side to the edges that lead to its children. */
const EDGE_INSET_EM = 1.4;
/** The search for the node of a hovered item covers this many of the latest nodes. */
const MAX_SEARCHED_NODES = 5000;

const STATUS_SYMBOLS: Partial<Record<TreeNodeStatus, string>> = { best: "★", pruned: "✂\uFE0E", repeated: "↻" };

interface TreeViewState {
  tree: TraceTree;
  step: number;
  /** Nodes entered up to this step stay visible after a seek back, so that they can be selected again. */
  furthestStep: number;
  foldedNodes: ReadonlySet<number>;
  /** The node that the keyboard or a fold selected since the last seek. */
  selectedNode?: number;
}

/** A seek clears the selection, and another tree resets everything. */
function deriveViewState({ tree, step }: TreePanel, previous?: TreeViewState): TreeViewState {
  if (previous?.tree !== tree) return { tree, step, furthestStep: step, foldedNodes: new Set() };
  if (previous.step === step) return previous;
  return { tree, step, furthestStep: Math.max(step, previous.furthestStep), foldedNodes: previous.foldedNodes };
}

/** Allows two characters for a status symbol, and for each Han character. */
const estimateLabelWidthEm = (label: string): number =>
  (label.replace(/\p{Script=Han}/gu, "..").length + 2) * CHARACTER_WIDTH_EM + COLUMN_PADDING_EM;

function goToNode(tree: TraceTree, node: number): void {
  const runIndex = getState().presenters.findIndex(({ replay }) => replay === tree.replay);
  if (runIndex >= 0) actions.goToRunStep(runIndex, tree.enterSteps[node]);
}

function findLatestNode({ getNode }: TreePanel, enteredCount: number, item: Item): number | undefined {
  for (let node = enteredCount - 1; node >= Math.max(0, enteredCount - MAX_SEARCHED_NODES); node--)
    if (isItemMatch(getNode(node, false).item, item)) return node;
  return undefined;
}

function TreeLegend({ legend }: Pick<TreePanel, "legend">): ReactNode {
  const translate = useTranslate();
  return (
    <ul className="tree-legend" aria-hidden>
      {Object.entries(legend).map(([status, label]) => (
        <li key={status}>
          <i data-status={status}>{STATUS_SYMBOLS[status as TreeNodeStatus]}</i>
          {translate(label)}
        </li>
      ))}
    </ul>
  );
}

/** A virtualized tree: only the nodes and edges in the viewport are in the DOM. */
export default function Tree({ panel }: { panel: TreePanel }): ReactNode {
  const { tree, step, legend } = panel;
  const { parents, depths, subtreeEnds } = tree;
  const translate = useTranslate();
  const idPrefix = useId();
  const containerRef = useRef<HTMLDivElement>(null);
  const [storedState, setViewState] = useState(() => deriveViewState(panel));
  const viewState = deriveViewState(panel, storedState);
  if (viewState !== storedState) setViewState(viewState);
  const { foldedNodes, furthestStep } = viewState;

  const layout = useMemo(() => new TreeLayout(tree, foldedNodes), [tree, foldedNodes]);
  const nodeCount = tree.countEnteredNodes(furthestStep);
  const enteredCount = tree.countEnteredNodes(step);
  const maxDepth = useMemo(() => depths.slice(0, nodeCount).reduce((a, b) => Math.max(a, b), 0), [depths, nodeCount]);
  const activeNode = layout.getVisibleNode(tree.findActiveNode(step));
  const selectedNode = viewState.selectedNode ?? Math.max(0, activeNode);
  const hoveredItem = useStore((state) => state.hovered?.item);
  // A later step takes precedence over the hover, so that playback keeps the active node in view.
  // biome-ignore lint/correctness/useExhaustiveDependencies: evaluated once per hover
  const hoverTarget = useMemo(
    () =>
      hoveredItem && !isHoverSource(containerRef.current)
        ? { tree, step, node: findLatestNode(panel, enteredCount, hoveredItem) }
        : undefined,
    [hoveredItem],
  );
  const hoveredNode = hoverTarget?.tree === tree && hoverTarget.step === step ? hoverTarget.node : undefined;
  const revealedNode = hoveredNode === undefined ? selectedNode : layout.getVisibleNode(hoveredNode);
  const columnWidthEm = panel.labelLength * CHARACTER_WIDTH_EM + COLUMN_PADDING_EM;
  const countDescendants = (node: number): number => Math.min(nodeCount, subtreeEnds[node]) - node - 1;
  const treeWindow = useTreeWindow(
    containerRef,
    columnWidthEm,
    nodeCount === 0
      ? undefined
      : {
          row: layout.getRow(revealedNode),
          depth: depths[revealedNode],
          span: estimateLabelWidthEm(translate(panel.getNode(revealedNode, true).label)) / columnWidthEm,
        },
  );
  const nodes = layout.listNodes(treeWindow, nodeCount);
  const edges = new Set([...nodes, ...layout.listCrossingEdges(treeWindow, nodeCount)]);
  // `listCrossingEdges` may end at a later sibling of the node on the active path.
  for (const node of layout.listCrossingEdges(treeWindow, enteredCount)) edges.add(node);

  function selectNode(node: number): void {
    if (node === NO_NODE || node >= nodeCount) return;
    const visibleNode = layout.getVisibleNode(node);
    setViewState({ ...viewState, selectedNode: visibleNode });
    actions.setHoveredItem(panel.getNode(visibleNode, false).item);
  }

  function toggleFold(node: number): void {
    const toggledNodes = new Set(foldedNodes);
    if (!toggledNodes.delete(node)) toggledNodes.add(node);
    setViewState({ ...viewState, foldedNodes: toggledNodes, selectedNode: node });
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const node = selectedNode;
    const isFolded = foldedNodes.has(node);
    const isExpanded = !isFolded && countDescendants(node) > 0;
    const commands: Record<string, (() => unknown) | undefined> = {
      ArrowDown: () => selectNode(isFolded ? subtreeEnds[node] : node + 1),
      ArrowUp: () => selectNode(node - 1),
      ArrowLeft: () => (isExpanded ? toggleFold(node) : selectNode(parents[node])),
      ArrowRight: () => (isFolded ? toggleFold(node) : isExpanded && selectNode(node + 1)),
      Home: () => selectNode(0),
      End: () => selectNode(nodeCount - 1),
      Enter: () => goToNode(tree, node),
    };
    const command = commands[event.key];
    if (!command || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  }

  function renderEdge(node: number): ReactNode {
    const parent = parents[node];
    if (parent === NO_NODE) return undefined;
    const parentRow = layout.getRow(parent);
    return (
      <i
        key={node}
        className={`tree-edge ${tree.containsNode(node, activeNode) ? "on-path" : ""}`}
        style={{
          left: `${depths[parent] * columnWidthEm + EDGE_INSET_EM}em`,
          top: `${(parentRow + 0.5) * ROW_HEIGHT_EM}em`,
          width: `${columnWidthEm}em`,
          height: `${(layout.getRow(node) - parentRow) * ROW_HEIGHT_EM}em`,
        }}
      />
    );
  }

  function renderNode(node: number): ReactNode {
    const isClosed = tree.exitSteps[node] <= step;
    const { label, variant, item } = panel.getNode(node, isClosed);
    const status = node >= enteredCount ? "future" : isClosed ? (variant ?? "done") : "open";
    const symbol = variant && STATUS_SYMBOLS[variant];
    const statusText = status === "future" ? TREE.future : legend[status];
    const name = [label, statusText].flatMap((text) => (text ? translate(text) : [])).join(", ");
    const descendantCount = countDescendants(node);
    const isFolded = foldedNodes.has(node);
    const span = isFolded || subtreeEnds[node] === node + 1 ? LEAF_SPAN : 1;
    return (
      // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree has the focus and handles the keys
      <div
        key={node}
        id={idPrefix + node}
        role="treeitem"
        className={isItemMatch(item, hoveredItem) ? "tree-node pointed" : "tree-node"}
        data-status={status}
        title={name}
        aria-label={name}
        aria-level={depths[node] + 1}
        aria-current={node === activeNode ? "step" : undefined}
        aria-selected={node === selectedNode}
        aria-expanded={descendantCount > 0 ? !isFolded : undefined}
        style={{
          left: `${depths[node] * columnWidthEm}em`,
          top: `${(layout.getRow(node) + 0.5) * ROW_HEIGHT_EM}em`,
          maxWidth: `${span * columnWidthEm - 0.4}em`,
        }}
        onClick={() => goToNode(tree, node)}
        {...getHoverProps(item)}
      >
        <span>{symbol ? `${symbol} ${translate(label)}` : translate(label)}</span>
        {descendantCount > 0 && (
          <b
            aria-hidden
            className="tree-fold"
            title={translate(isFolded ? TREE.unfold(descendantCount) : TREE.fold)}
            onClick={(event) => {
              event.stopPropagation();
              toggleFold(node);
            }}
          >
            {isFolded ? `+${translate(descendantCount)}` : "−"}
          </b>
        )}
      </div>
    );
  }

  const containerProps = nodeCount > 0 && {
    role: "tree",
    tabIndex: 0,
    "aria-label": translate(panel.title),
    "aria-activedescendant": nodes.includes(selectedNode) ? idPrefix + selectedNode : undefined,
    onKeyDown: handleKeyDown,
    onBlur: () => viewState.selectedNode !== undefined && actions.setHoveredItem(undefined),
  };
  return (
    <div className="tree">
      <div className="tree-viewport" ref={containerRef} {...containerProps}>
        {nodeCount === 0 ? (
          <p>{translate(TREE.empty)}</p>
        ) : (
          <div
            className="tree-content"
            style={{
              width: `${(maxDepth + 1) * columnWidthEm}em`,
              height: `${(layout.getRow(nodeCount - 1) + 1) * ROW_HEIGHT_EM}em`,
            }}
          >
            {[...edges].map(renderEdge)}
            {nodes.map(renderNode)}
          </div>
        )}
      </div>
      <TreeLegend legend={legend} />
    </div>
  );
}
