import { type ReactNode, useMemo } from "react";
import { type Court, OPEN } from "../../core/hopscotch/court.ts";
import { BOARD, ITEM } from "../../i18n/board.ts";
import { useTranslate } from "../../store/hooks.ts";
import { clamp } from "../camera.ts";
import type { CameraController } from "../Viewport.tsx";
import type { Layout } from "./layout.ts";

const BAND_COUNT = 80;
const SAMPLES_PER_BAND = 64;

/** A long lane as one bar, brighter where more cells are not `OPEN`. Dragging it pans the camera. */
export function Minimap({
  court,
  layout,
  cameraController,
  focusedCell,
}: {
  court: Court;
  layout: Layout;
  cameraController: CameraController;
  focusedCell: number;
}): ReactNode {
  const translate = useTranslate();
  const { cellTypes, size } = court;
  const gradient = useMemo(() => {
    const getColourStop = (_: unknown, index: number): string => {
      let closedCount = 0;
      for (let i = 0; i < SAMPLES_PER_BAND; i++)
        if (cellTypes[Math.floor(((index + i / SAMPLES_PER_BAND) * size) / BAND_COUNT)] !== OPEN) closedCount++;
      return `rgb(200 206 214 / ${closedCount / SAMPLES_PER_BAND}) ${(100 * index) / BAND_COUNT}% ${(100 * (index + 1)) / BAND_COUNT}%`;
    };
    return `linear-gradient(90deg, ${Array.from({ length: BAND_COUNT }, getColourStop)})`;
  }, [cellTypes, size]);
  const row = clamp(Math.round(cameraController.transform.y / layout.pitchY), 0, layout.rowCount - 1);
  return (
    <div className="overview" style={{ backgroundImage: gradient }}>
      <i style={{ left: `${(100 * focusedCell) / size}%` }} />
      <input
        type="range"
        aria-label={translate(BOARD.overview)}
        aria-valuetext={translate(ITEM.cell(row * layout.cellsPerRow))}
        max={layout.rowCount - 1}
        value={row}
        onChange={({ target }) =>
          cameraController.setCamera({ ...cameraController.transform, y: target.valueAsNumber * layout.pitchY })
        }
      />
    </div>
  );
}
