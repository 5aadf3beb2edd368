import type { Scene } from "../core/registry.ts";
import type { Size } from "./camera.ts";
import type { CourtRenderContext } from "./court/context.ts";
import { computeCourtCameraBounds, computeLayout } from "./court/layout.ts";
import { paintCourt } from "./court/paint.ts";
import type { Context2D } from "./draw.ts";
import { paintPile } from "./pile/paint.ts";
import { computePileCameraBounds, computeVisibleSet } from "./pile/visible-set.ts";

/** Paints the board of `scene` without running its algorithm. */
export function paintThumbnail(
  ctx: Context2D,
  scene: Scene,
  size: Size,
  translate: CourtRenderContext["translate"],
): void {
  if (scene.kind === "pile") {
    const renderState = { isRemoved: scene.isRemoved };
    paintPile(
      ctx,
      computeVisibleSet(scene.pile, renderState, {
        ...computePileCameraBounds(scene.pile.endpoints, size).initialCamera,
        ...size,
        yDirection: -1,
      }),
      renderState,
    );
  } else if (scene.kind === "court") {
    const { court, manualPath } = scene;
    const layout = computeLayout(court, size);
    const transform = { ...computeCourtCameraBounds(layout, size).fitCamera, ...size, yDirection: 1 } as const;
    paintCourt({
      ctx,
      transform,
      layout,
      court,
      translate,
      renderState: { hopper: manualPath.cell, stoneMask: manualPath.stoneMask },
    });
  }
}
