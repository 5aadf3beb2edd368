import { OPEN } from "../../core/hopscotch/court.ts";
import { toScreen } from "../camera.ts";
import { packColour, renderBitmap } from "../draw.ts";
import type { CourtRenderContext } from "./context.ts";
import type { CellRange } from "./layout.ts";
import { getHeatIndex } from "./palette.ts";
import { getTerrainIntensity } from "./terrain.ts";

/** Minimum screen pixels per sample. */
const MIN_SAMPLE_SIZE_PX = 2;

/** Draws one bitmap pixel per cell or block of cells, so the cost is bounded by the screen size, not the court size. */
export function rasterizeCells(
  { ctx, transform, layout, court, renderState, palette }: CourtRenderContext,
  { firstRow, lastRow, firstCol, lastCol }: CellRange,
): void {
  const [pitchX, pitchY] = [layout.pitchX * transform.scale, layout.pitchY * transform.scale];
  const stride = Math.ceil(MIN_SAMPLE_SIZE_PX / pitchX);
  // Align samples to multiples of `stride`, so that they do not flicker during a pan.
  const [top, left] = [firstRow - (firstRow % stride), firstCol - (firstCol % stride)];
  const [width, height] = [Math.ceil((lastCol - left + 1) / stride), Math.ceil((lastRow - top + 1) / stride)];
  const { getStatus, getHeat } = renderState;
  const terrainContext = { layout, court };
  const [heatPixels, terrainPixels] = [palette.heatRamp, palette.terrainRamp].map((ramp) => ramp.map(packColour));
  // Indexed by cell type: `OPEN`, `BLOCKED`, `STONE`.
  const cellTypePixels = [palette.terrainRamp[0], palette.blocked, palette.stone].map(packColour);
  const statusPixels = {
    done: packColour(palette.doneSample),
    waiting: packColour(palette.blue),
    win: packColour(palette.statusFills.win),
    lose: packColour(palette.statusFills.lose),
  };
  const bitmap = renderBitmap({ width, height }, (pixels) => {
    for (let y = 0; y < height; y++) {
      for (
        let x = 0, cell = (top + y * stride) * layout.cellsPerRow + left;
        x < width && cell < court.size;
        x++, cell += stride
      ) {
        const cellType = court.cellTypes[cell];
        const status = cellType === OPEN ? getStatus?.(cell) : undefined;
        const heat = cellType === OPEN ? getHeat?.(cell) : undefined;
        pixels[y * width + x] = status
          ? statusPixels[status]
          : heat === undefined
            ? cellType === OPEN && court.terrain
              ? terrainPixels[Math.ceil(getTerrainIntensity(terrainContext, cell) * (terrainPixels.length - 1))]
              : cellTypePixels[cellType]
            : heatPixels[getHeatIndex(palette, heat)];
      }
    }
  });
  const corner = toScreen(transform, (left - 0.5) * layout.pitchX, (top - 0.5) * layout.pitchY);
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(bitmap, corner.x, corner.y, width * stride * pitchX, height * stride * pitchY);
  ctx.imageSmoothingEnabled = true;
  if (pitchX < 7) return;
  ctx.fillStyle = palette.pavement;
  const gap = pitchY - layout.cellHeight * transform.scale;
  for (let x = 0; x <= width; x++) ctx.fillRect(corner.x + x * pitchX - 0.5, corner.y, 1, height * pitchY);
  for (let y = 0; y <= height; y++) ctx.fillRect(corner.x, corner.y + y * pitchY - gap / 2, width * pitchX, gap);
}
