import { type ReactNode, useEffect, useRef } from "react";
import type { Size } from "../../canvas/camera.ts";
import type { Context2D } from "../../canvas/draw.ts";
import { paintThumbnail } from "../../canvas/thumbnail.ts";
import { getCourtShape } from "../../core/hopscotch/scene.ts";
import { buildScene, loadRules } from "../../core/registry.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { getStickCount } from "../../core/sticks/scenario.ts";
import type { Text } from "../../core/text/text.ts";
import { IMPORT } from "../../i18n/import.ts";
import { actions } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";

const PIXEL_RATIO = 2;

export function describeScenario({ game, board }: Scenario): Text {
  if (game === "sticks") return IMPORT.pile(getStickCount(board));
  const { rows, cols } = getCourtShape(board);
  return IMPORT.court(rows, cols, board.blocked.length, board.stones.length);
}

/** `size` must keep its identity between renders. */
export function BoardThumbnail({ scenario, size }: { scenario: Scenario; size: Size }): ReactNode {
  const translate = useTranslate();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const ctx = canvasRef.current?.getContext("2d") as Context2D;
    loadRules(scenario)
      .then(() => {
        ctx.reset();
        ctx.scale(PIXEL_RATIO, PIXEL_RATIO);
        paintThumbnail(ctx, buildScene(scenario), size, translate);
      })
      .catch(actions.showError);
  }, [scenario, size, translate]);
  return (
    <canvas
      ref={canvasRef}
      className={scenario.game === "sticks" ? "pile" : "court"}
      width={PIXEL_RATIO * size.width}
      height={PIXEL_RATIO * size.height}
      role="img"
      aria-label={translate(IMPORT.preview)}
    />
  );
}
