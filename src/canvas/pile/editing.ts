import Big from "big.js";
import {
  getStickEndpoints,
  moveToIndex,
  removeStick,
  setStickEndpoints,
  toggleWeave,
  translateStick,
} from "../../core/sticks/edits.ts";
import { type SnapResult, snapPoint } from "../../core/sticks/snap.ts";
import { actions, getState } from "../../store/app-store.ts";
import { getDistance, type Point, toScreen, toWorld } from "../camera.ts";
import type { DragHandler } from "../gestures.ts";
import { findLabelAt } from "./label-layout.ts";
import { rotateWithoutDrift } from "./rotation.ts";
import { getSnapStep, isPairSelectionMode, type PileToolContext } from "./tools.ts";
import { KEY_DIRECTIONS } from "./useStickOverlay.ts";
import { findStickAt } from "./visible-set.ts";

// The pile editing tools, loaded lazily when one is selected.

const SNAP_RADIUS_PX = 10;
export const ROTATION_STEP_DEGREES = 15;

export const weavePair = ([a, b]: readonly number[]): boolean => actions.editPile((scene) => toggleWeave(scene, a, b));

/** Applies each move to the scene at drag start, so a woven pair that is separated and rejoined stays woven. */
function createStickDrag(
  { scene, renderState, visibleSet: { transform } }: PileToolContext,
  stick: number,
  computeEndpoints: (snapToPile: (position: Point) => SnapResult, to: Point) => number[],
): DragHandler {
  const gesture = {};
  const isRemoved = Uint8Array.from(renderState.isRemoved);
  let lastEndpointsKey = "";
  actions.selectStick(stick);
  return {
    onMove(to, isSnapDisabled) {
      const snapStep = getSnapStep(transform);
      const snapToPile = ({ x, y }: Point): SnapResult =>
        snapPoint(
          scene.pile,
          (other) => other !== stick && !isRemoved[other],
          x,
          y,
          isSnapDisabled ? 0 : SNAP_RADIUS_PX / transform.scale,
          isSnapDisabled ? snapStep / 20 : snapStep,
        );
      const endpoints = computeEndpoints(snapToPile, toWorld(transform, to));
      if (String(endpoints) === lastEndpointsKey) return;
      lastEndpointsKey = String(endpoints);
      // Keep the displayed pair, even if the drag separates its sticks.
      const keys = renderState.pair && { pair: renderState.pair };
      actions.editPile((startScene) => ({ ...setStickEndpoints(startScene, stick, endpoints), keys }), { gesture });
    },
  };
}

function startDrawDrag(context: PileToolContext, position: Point): DragHandler {
  const start = toWorld(context.visibleSet.transform, position);
  return createStickDrag(context, context.scene.pile.count, (snapToPile, to) =>
    [snapToPile(start), snapToPile(to)].flatMap(({ x, y }) => [x, y]),
  );
}

/** Returns the offset, 0 or 2, of the endpoint of `stick` that is near `position`. */
function findNearbyEndpoint(
  { scene, visibleSet }: PileToolContext,
  stick: number,
  position: Point,
  isTouch: boolean,
): number | undefined {
  const endpoints = getStickEndpoints(scene, stick);
  // A label touches an endpoint, but a mouse drags the whole stick by it.
  const radius = isTouch ? 22 : findLabelAt(visibleSet.labels, position) ? 7 : 13;
  return [2, 0].find(
    (offset) =>
      getDistance(position, toScreen(visibleSet.transform, endpoints[offset], endpoints[offset + 1])) < radius,
  );
}

/** The endpoints of the selected stick take precedence over other sticks. */
function findDraggedStick(context: PileToolContext, position: Point, isTouch: boolean): number | undefined {
  const { selectedStick } = getState();
  return selectedStick !== undefined && findNearbyEndpoint(context, selectedStick, position, isTouch) !== undefined
    ? selectedStick
    : findStickAt(context.visibleSet, position, isTouch);
}

function startStickDrag(context: PileToolContext, position: Point, isTouch: boolean): DragHandler | undefined {
  const { scene, visibleSet } = context;
  const stick = findDraggedStick(context, position, isTouch);
  if (stick === undefined) return undefined;
  const endpoints = getStickEndpoints(scene, stick);
  const endpointOffset = findNearbyEndpoint(context, stick, position, isTouch);
  if (endpointOffset !== undefined) {
    return createStickDrag(context, stick, (snapToPile, to) => {
      const { x, y } = snapToPile(to);
      return endpoints.toSpliced(endpointOffset, 2, x, y);
    });
  }
  const start = toWorld(visibleSet.transform, position);
  return createStickDrag(context, stick, (snapToPile, to) => {
    // Anchor on the endpoint that snaps to another stick; otherwise snap the first endpoint to the grid.
    const snaps = [0, 2].map((anchor) =>
      snapToPile({ x: endpoints[anchor] + to.x - start.x, y: endpoints[anchor + 1] + to.y - start.y }),
    );
    const anchor = !snaps[0].isOnStick && snaps[1].isOnStick ? 1 : 0;
    return translateStick(
      endpoints,
      Big(snaps[anchor].x).minus(endpoints[2 * anchor]),
      Big(snaps[anchor].y).minus(endpoints[2 * anchor + 1]),
    );
  });
}

/** With the Pick tool only an endpoint captures a swipe, because the user did not select an editing tool. */
export function shouldCaptureSwipe(context: PileToolContext, position: Point): boolean {
  const { tool } = getState();
  if (tool === "draw") return true;
  const stick = findDraggedStick(context, position, true);
  if (stick === undefined || tool === "move") return stick !== undefined;
  return (
    tool === "play" &&
    isPairSelectionMode(context.scene) &&
    findNearbyEndpoint(context, stick, position, true) !== undefined
  );
}

export function startDrag(context: PileToolContext, position: Point, isTouch: boolean): DragHandler | undefined {
  const { tool } = getState();
  if (tool === "draw") return startDrawDrag(context, position);
  return tool === "move" || (tool === "play" && isPairSelectionMode(context.scene))
    ? startStickDrag(context, position, isTouch)
    : undefined;
}

const updateStickEndpoints = (stick: number, computeEndpoints: (endpoints: number[]) => number[]): boolean =>
  actions.editPile((scene) => setStickEndpoints(scene, stick, computeEndpoints(getStickEndpoints(scene, stick))));

export const rotateStickInPile = (stick: number, degrees: number): boolean =>
  updateStickEndpoints(stick, (endpoints) => rotateWithoutDrift(endpoints, degrees));

export function deleteStick(stick: number): void {
  if (actions.editPile((scene) => removeStick(scene, stick))) actions.selectStick(undefined);
}

export function restackStick(stick: number, index: number): void {
  if (actions.editPile((scene) => moveToIndex(scene, stick, index))) actions.selectStick(index);
}

/** Returns whether `key` is an editing key. */
export function editByKey(
  { visibleSet }: PileToolContext,
  stick: number,
  { key, shiftKey }: { key: string; shiftKey: boolean },
): boolean {
  const snapStep = getSnapStep(visibleSet.transform);
  if (shiftKey && key in KEY_DIRECTIONS)
    updateStickEndpoints(stick, (endpoints) =>
      translateStick(endpoints, KEY_DIRECTIONS[key][0] * snapStep, KEY_DIRECTIONS[key][1] * snapStep),
    );
  else if (key === "[" || key === "]")
    rotateStickInPile(stick, key === "[" ? ROTATION_STEP_DEGREES : -ROTATION_STEP_DEGREES);
  else if (key === "Delete" || key === "Backspace") deleteStick(stick);
  else return false;
  return true;
}
