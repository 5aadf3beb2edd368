import Big from "big.js";
import { findNearestPoint } from "../geometry/distance.ts";
import type { Pile } from "./pile.ts";

export interface SnapResult {
  x: number;
  y: number;
  /** True if snapped to a stick, false if snapped to the grid. */
  isOnStick: boolean;
}

/** Points snap to multiples of 1/20 of a stick, so their decimals stay short and the contact is exact. */
const SUBDIVISIONS = 20;

/** Snaps to a stick endpoint within `snapRadius`, else to a point on a stick, else to the nearest grid point. */
export function snapPoint(
  { endpoints, count }: Pile,
  isTarget: (stick: number) => boolean,
  x: number,
  y: number,
  snapRadius: number,
  gridStep: number,
): SnapResult {
  let best = { stick: -1, subdivision: 0, rank: Number.POSITIVE_INFINITY };
  for (let stick = 0; stick < count; stick++) {
    const { fraction, distance } = findNearestPoint(endpoints, stick, x, y);
    if (distance > snapRadius || !isTarget(stick)) continue;
    const endpointIndex = Math.round(fraction);
    const endDistance = Math.hypot(
      endpoints[4 * stick + 2 * endpointIndex] - x,
      endpoints[4 * stick + 2 * endpointIndex + 1] - y,
    );
    const rank = endDistance <= snapRadius ? endDistance : snapRadius + distance;
    if (rank < best.rank)
      best = {
        stick,
        rank,
        subdivision: endDistance <= snapRadius ? endpointIndex * SUBDIVISIONS : Math.round(fraction * SUBDIVISIONS),
      };
  }
  if (best.stick < 0) {
    const [gridX, gridY] = [x, y].map(
      (value) =>
        Big(Math.round(value / gridStep))
          .times(gridStep)
          .toNumber() + 0,
    );
    return { x: gridX, y: gridY, isOnStick: false };
  }
  const interpolateCoordinate = (offset: number): number =>
    Big(endpoints[offset + 2])
      .minus(endpoints[offset])
      .times(best.subdivision / SUBDIVISIONS)
      .plus(endpoints[offset])
      .toNumber();
  return { x: interpolateCoordinate(4 * best.stick), y: interpolateCoordinate(4 * best.stick + 1), isOnStick: true };
}
