import type { ReactNode } from "react";
import type { CourtRenderState } from "../core/hopscotch/render-state.ts";
import type { AnyView } from "../core/registry.ts";
import type { PileRenderState } from "../core/sticks/render-state.ts";
import { BOARD, LEGEND } from "../i18n/board.ts";
import { useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";

type LegendKey = keyof typeof LEGEND;

/** Keys that come and go with the step. They keep their space, so that stepping never resizes the board. */
const RESERVED_KEYS: readonly string[] = ["jump", "tried", "route"];

/** Maps each legend key to a truthy value if `renderState` uses it. */
function getUsedLegendKeys(
  { scene, renderState }: AnyView,
  showsLandingCells: boolean,
): Partial<Record<LegendKey, unknown>> {
  if (scene.kind === "court") {
    const { arcs, path, arrays, bad, waitingIn } = renderState as CourtRenderState;
    const hasBestJump = arcs?.some((arc) => arc.tone === "best");
    return {
      blocked: true,
      [scene.scenario.rules.variant === "fetch" ? "pebble" : "stone"]: true,
      cost: scene.scenario.board.costs.length,
      height: scene.scenario.board.heights.length,
      gap: bad?.length,
      landing: showsLandingCells,
      yours: scene.manualPath.cells.length > 1,
      flagged: arrays?.some((array) => array.isFlagged),
      ...(waitingIn ? { [waitingIn]: true, tried: hasBestJump } : { jump: hasBestJump }),
      route: path,
    };
  }
  const { isFree, isMarked, regions, sweepLine, hasChoiceBadges } = renderState as PileRenderState;
  const hasHalfPlanes = regions?.some((region) => region.tone === "left");
  return {
    free: isFree,
    pinned: isFree,
    crossing: isMarked,
    choice: hasChoiceBadges,
    queued: sweepLine,
    left: hasHalfPlanes,
    right: hasHalfPlanes,
  };
}

export function Legend({ view }: { view: AnyView }): ReactNode {
  const translate = useTranslate();
  const hints = useStore((state) => state.scenario.view.hints);
  const isManualPlay = useStore(({ tool, step, substep }) => tool === "play" && step + substep === 0);
  const entries = Object.entries(getUsedLegendKeys(view, isManualPlay && hints)).filter(
    ([key, isUsed]) => isUsed || RESERVED_KEYS.includes(key),
  );
  // A lane names its arrays beside their rows.
  const isGrid = view.scene.kind === "court" && view.scene.court.rows > 1;
  const gridArray = isGrid && (view.renderState as CourtRenderState).arrays?.[0];
  const { badgeName } = view.renderState as PileRenderState;
  return (
    <div className="legend">
      {gridArray && <span>{`${translate(BOARD.gridValue)}${translate(gridArray.name)}`}</span>}
      {badgeName && <span>{`${translate(BOARD.badgeValue)}${badgeName}`}</span>}
      {entries.map(([key, isUsed]) => (
        <span key={key} className={isUsed ? undefined : "reserved"}>
          <i className={`key-${key}`} />
          {translate(LEGEND[key as LegendKey])}
        </span>
      ))}
    </div>
  );
}
