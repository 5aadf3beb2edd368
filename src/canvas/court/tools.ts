import type { Edit } from "../../core/contracts/board.ts";
import { BLOCKED, NO_CELL, OPEN, STONE } from "../../core/hopscotch/court.ts";
import { moveEndpoint, setCellTypes, setTerrain } from "../../core/hopscotch/edits.ts";
import type { CourtBoard } from "../../core/hopscotch/scenario.ts";
import type { CourtScene } from "../../core/hopscotch/scene.ts";
import { actions, getState } from "../../store/app-store.ts";
import { getDistance, type Point } from "../camera.ts";
import type { DragHandler } from "../gestures.ts";

// The court tools, shared by pointer and keyboard input.

const BRUSH_CELL_TYPES: Record<string, number> = { block: BLOCKED, stone: STONE };

type Brush = (scene: CourtScene, cells: number[]) => Edit<CourtBoard>;

const isBrushTool = (tool: string): boolean => tool === "terrain" || tool in BRUSH_CELL_TYPES;

/** The selected tool's brush. It erases if `firstCell` already has the value that it would paint. */
function createBrush({ court }: CourtScene, firstCell: number): Brush {
  const { tool, terrainBrush } = getState();
  if (tool === "terrain") {
    const { key, value } = terrainBrush;
    return (scene, cells) => setTerrain(scene, key, cells, court.terrain?.[key][firstCell] === value ? 0 : value);
  }
  const cellType = court.cellTypes[firstCell] === BRUSH_CELL_TYPES[tool] ? OPEN : BRUSH_CELL_TYPES[tool];
  // A drag skips Start and Finish. Picking one of them is rejected with a message.
  const isPaintable = (cell: number): boolean => cell === firstCell || (cell !== court.start && cell !== court.finish);
  return (scene, cells) => setCellTypes(scene, cells.filter(isPaintable), cellType);
}

export function activateCell(cell: number, runIndex: number): void {
  const { tool } = getState();
  if (tool === "why") actions.setHoveredItem([cell], runIndex);
  else if (actions.tryAnswerQuestion(cell)) return;
  else if (isBrushTool(tool)) actions.editCourt((scene) => createBrush(scene, cell)(scene, [cell]));
  else actions.playMove(cell, runIndex);
}

function startEndpointDrag(
  scene: CourtScene,
  endpoint: "start" | "finish",
  getCellAt: (position: Point) => number,
): DragHandler {
  const gesture = {};
  let lastCell = scene.court[endpoint];
  return {
    onMove(to) {
      const cell = getCellAt(to);
      if (cell === NO_CELL || cell === lastCell || cell === scene.court[endpoint === "start" ? "finish" : "start"])
        return;
      lastCell = cell;
      // Edit the scene at drag start, so that cells the endpoint passes over are restored.
      actions.editCourt((startScene) => moveEndpoint(startScene, endpoint, cell), { gesture });
    },
  };
}

function startBrushDrag(from: Point, brush: Brush, getCellAt: (position: Point) => number): DragHandler {
  const gesture = {};
  const paintedCells = new Set<number>();
  let lastPosition = from;
  return {
    onMove(to) {
      // Interpolate, because a fast drag skips cells between two events.
      const sampleCount = Math.ceil(getDistance(lastPosition, to) / 2) + 1;
      const sampleCell = (_: unknown, i: number): number =>
        getCellAt({
          x: lastPosition.x + ((to.x - lastPosition.x) * i) / sampleCount,
          y: lastPosition.y + ((to.y - lastPosition.y) * i) / sampleCount,
        });
      const cells = [...new Set(Array.from({ length: sampleCount + 1 }, sampleCell))].filter(
        (cell) => cell !== NO_CELL && !paintedCells.has(cell),
      );
      lastPosition = to;
      if (cells.length === 0) return;
      for (const cell of cells) paintedCells.add(cell);
      actions.editCourt((scene) => brush(scene, [...paintedCells]), { gesture });
    },
  };
}

export function startDrag(
  scene: CourtScene,
  position: Point,
  getCellAt: (position: Point) => number,
): DragHandler | undefined {
  const { tool, scenario } = getState();
  const cell = getCellAt(position);
  if (cell === NO_CELL || !isBrushTool(tool) || scenario.view.predict) return undefined;
  const endpoint = (["start", "finish"] as const).find((key) => scene.court[key] === cell);
  return endpoint && tool !== "terrain"
    ? startEndpointDrag(scene, endpoint, getCellAt)
    : startBrushDrag(position, createBrush(scene, cell), getCellAt);
}
