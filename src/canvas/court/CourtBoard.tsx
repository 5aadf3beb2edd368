import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { shallow } from "zustand/shallow";
import type { Item } from "../../core/contracts/panel.ts";
import { BLOCKED, canLandOn, NO_CELL } from "../../core/hopscotch/court.ts";
import type { CourtRenderState } from "../../core/hopscotch/render-state.ts";
import { getLegalLandings, isDuel } from "../../core/hopscotch/rules.ts";
import type { CourtScene } from "../../core/hopscotch/scene.ts";
import { BOARD, ITEM, LEGEND } from "../../i18n/board.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { AccessibilityOverlay, OVERLAY_WINDOW_SIZE, type OverlayItem } from "../AccessibilityOverlay.tsx";
import type { BoardProps } from "../board.ts";
import { clamp, type Point } from "../camera.ts";
import { type Context2D, prefersReducedMotion } from "../draw.ts";
import { useCamera, Viewport } from "../Viewport.tsx";
import { getCellScreenCenter } from "./context.ts";
import { type ArrayShape, NO_ARRAYS } from "./lane-metrics.ts";
import {
  type CellRange,
  computeCourtCameraBounds,
  computeLayout,
  findCellAt,
  getColumnBox,
  getSurfaceSize,
  getVisibleRange,
  hasMinimap,
  type Layout,
} from "./layout.ts";
import { Minimap } from "./Minimap.tsx";
import { paintCourt } from "./paint.ts";
import { activateCell, startDrag } from "./tools.ts";

const JUMP_DURATION_MS = 480;

function getNextCell({ cellsPerRow, cellCount }: Layout, cell: number, key: string): Item | undefined {
  const offset = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -cellsPerRow,
    ArrowDown: cellsPerRow,
    PageUp: -10 * cellsPerRow,
    PageDown: 10 * cellsPerRow,
    Home: -cellCount,
    End: cellCount,
  }[key];
  if (offset === undefined) return undefined;
  const isOutOfBounds = cell + offset < 0 || cell + offset >= cellCount;
  return [isOutOfBounds && key.startsWith("Arrow") ? cell : clamp(cell + offset, 0, cellCount - 1)];
}

/** Returns every cell of a small court; otherwise `cursor`, its neighbours and the first visible cells. */
function getOverlayCells({ cellCount, cellsPerRow }: Layout, range: CellRange, cursor: number): number[] {
  if (cellCount <= 2 * OVERLAY_WINDOW_SIZE) return Array.from({ length: cellCount }, (_, cell) => cell);
  const cells = new Set([cursor - cellsPerRow, cursor - 1, cursor, cursor + 1, cursor + cellsPerRow]);
  for (let row = range.firstRow; row <= range.lastRow && cells.size < OVERLAY_WINDOW_SIZE / 2; row++) {
    for (let col = range.firstCol; col <= range.lastCol && cells.size < OVERLAY_WINDOW_SIZE / 2; col++)
      cells.add(row * cellsPerRow + col);
  }
  return [...cells].filter((cell) => cell >= 0 && cell < cellCount).sort((a, b) => a - b);
}

/** Keeps the previous shape while the view has no arrays, so that cells stay in place while an edit is being solved. */
function useArrayShape(arrays: CourtRenderState["arrays"]): ArrayShape {
  const [shape, setShape] = useState(NO_ARRAYS);
  if (!arrays) return shape;
  const nextShape = {
    count: arrays.length,
    requiredCount: arrays.filter((array) => !array.isOptional).length,
    digitCount: Math.max(...arrays.map((array) => array.digitCount ?? 0)),
  };
  if (shallow(shape, nextShape)) return shape;
  setShape(nextShape);
  return nextShape;
}

export default function CourtBoard({
  view,
  size,
  runIndex,
  explanationState,
  hoveredItem,
  showsLandings,
  interceptActivation,
}: BoardProps<CourtScene, CourtRenderState>): ReactNode {
  const translate = useTranslate();
  const scene = view.scene;
  const renderState = view.renderState;
  const { court, manualPath } = scene;
  const { rows, cols, terrain } = court;
  const isManualPlay = useStore(
    ({ tool, step, substep, question }) => tool === "play" && step + substep === 0 && !question,
  );
  const shouldShowLandings = useStore((state) => state.scenario.view.hints) && isManualPlay;
  const isExplainTool = useStore((state) => state.tool === "why");
  const landings = (showsLandings ?? shouldShowLandings) ? getLegalLandings(scene) : [];

  const arrayShape = useArrayShape(renderState.arrays);
  const layout = useMemo(
    () => computeLayout({ rows, cols, size: rows * cols, terrain }, size, arrayShape),
    [rows, cols, terrain, size, arrayShape],
  );
  const surfaceSize = useMemo(() => getSurfaceSize(layout, size), [layout, size]);
  const cameraBounds = useMemo(() => computeCourtCameraBounds(layout, surfaceSize), [layout, surfaceSize]);
  const [focusedIndex, setFocusedIndex] = useState<number>();
  const cursor = Math.min(focusedIndex ?? manualPath.cell, court.size - 1);
  const activeCell = renderState.focus ?? renderState.hopper;
  const followedCell = focusedIndex !== undefined && hoveredItem?.[0] === focusedIndex ? cursor : activeCell;
  const cameraController = useCamera(surfaceSize, cameraBounds, {
    ...getColumnBox(layout, followedCell),
    key: followedCell,
  });
  const { transform } = cameraController;

  const jumpRef = useRef({ from: renderState.hopper, to: renderState.hopper, startTime: -JUMP_DURATION_MS });
  useLayoutEffect(() => {
    const from = jumpRef.current.to;
    const isOneJump = court.jumps.some(
      ({ cellOffset, length }) =>
        Math.abs(Math.abs(renderState.hopper - from) - Math.abs(cellOffset)) <= Math.abs(cellOffset) / length,
    );
    if (from !== renderState.hopper)
      jumpRef.current = {
        from,
        to: renderState.hopper,
        startTime: isOneJump && !prefersReducedMotion() ? performance.now() : -JUMP_DURATION_MS,
      };
  }, [renderState.hopper, court]);

  function paintFrame(ctx: Context2D, now: number): boolean {
    const progress = (now - jumpRef.current.startTime) / JUMP_DURATION_MS;
    paintCourt(
      {
        ctx,
        transform,
        layout,
        court,
        translate,
        renderState: { ...renderState, ...explanationState },
      },
      {
        manualPathCells: manualPath.cells,
        landings: landings.map(({ cell, energy }) => ({
          from: manualPath.cell,
          to: cell,
          label: isDuel(scene) ? undefined : `+${energy}`,
        })),
        hoveredCell: hoveredItem?.[0],
        jumpAnimation: progress < 1 ? { from: jumpRef.current.from, progress } : undefined,
      },
    );
    return progress < 1;
  }

  const getCellAt = (position: Point): number => findCellAt(layout, transform, position);

  function handleActivate(cell: number): void {
    if (!interceptActivation?.(cell)) activateCell(cell, runIndex);
  }

  function handleTap(position: Point): void {
    if (getCellAt(position) === NO_CELL) actions.setHoveredItem(undefined);
    else handleActivate(getCellAt(position));
  }

  function handleHover(position?: Point): boolean {
    const cell = position ? getCellAt(position) : NO_CELL;
    if (cell !== NO_CELL || !isExplainTool) actions.setHoveredItem(cell === NO_CELL ? undefined : [cell], runIndex);
    return cell !== NO_CELL;
  }

  function createOverlayItem(cell: number): OverlayItem {
    const isOpen = canLandOn(court, cell, renderState.stoneMask);
    const cost = landings.find((landing) => landing.cell === cell)?.energy;
    const parts = [
      ITEM.cell(cell),
      cell === court.start
        ? BOARD.start
        : cell === court.finish
          ? BOARD.finish
          : isOpen
            ? ITEM.openCell
            : court.cellTypes[cell] === BLOCKED
              ? LEGEND.blocked
              : LEGEND.stone,
      isOpen && renderState.arrays?.[0].getValue(cell),
      scene.scenario.board.costs.length > 0 && ITEM.cellCost(scene.scenario.board.costs[cell]),
      scene.scenario.board.heights.length > 0 && ITEM.cellHeight(scene.scenario.board.heights[cell]),
      cell === renderState.hopper && ITEM.hopper,
      cost !== undefined && ITEM.landingCost(cost),
    ];
    return {
      item: [cell],
      name: parts.flatMap((part) => (part ? translate(part) : [])).join(", "),
      ...getCellScreenCenter({ transform, layout }, cell),
    };
  }

  return (
    <>
      <Viewport
        cameraController={cameraController}
        paint={paintFrame}
        handlers={{
          onTap: handleTap,
          onHover: handleHover,
          startDrag: (position) =>
            findCellAt(layout, transform, position, false) === NO_CELL
              ? undefined
              : startDrag(scene, position, getCellAt),
        }}
      >
        {runIndex === 0 && (
          <AccessibilityOverlay
            label={BOARD.cells}
            items={getOverlayCells(layout, getVisibleRange(layout, transform), cursor).map(createOverlayItem)}
            cursor={[cursor]}
            onCursorChange={([cell]) => setFocusedIndex(cell)}
            getNextItem={([cell], key) => getNextCell(layout, cell, key)}
            onActivate={([cell]) => handleActivate(cell)}
          />
        )}
      </Viewport>
      {hasMinimap(layout, size) && (
        <Minimap court={court} layout={layout} cameraController={cameraController} focusedCell={activeCell} />
      )}
    </>
  );
}
