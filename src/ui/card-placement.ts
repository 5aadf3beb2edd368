import { type RefObject, useLayoutEffect } from "react";
import type { BoundingBox, Point } from "../canvas/camera.ts";

const GAP_PX = 8;
/** Covers a stick's label and its value. */
const ITEM_RADIUS_PX = 20;
const MAX_CELL_RADIUS_PX = 64;

const toBox = ({ left, right, top, bottom }: DOMRect): BoundingBox => ({
  minX: left,
  maxX: right,
  minY: top,
  maxY: bottom,
});

const getBoundingBox = (points: Point[], radius: number): BoundingBox => ({
  minX: Math.min(...points.map(({ x }) => x)) - radius,
  maxX: Math.max(...points.map(({ x }) => x)) + radius,
  minY: Math.min(...points.map(({ y }) => y)) - radius,
  maxY: Math.max(...points.map(({ y }) => y)) + radius,
});

const getOverlapArea = (a: BoundingBox, b: BoundingBox): number =>
  Math.max(0, Math.min(a.maxX, b.maxX) - Math.max(a.minX, b.minX)) *
  Math.max(0, Math.min(a.maxY, b.maxY) - Math.max(a.minY, b.minY));

/** The boxes of the accessibility overlay's items on `canvas`: those that make up `item`, and the others. */
function getItemBoxes(boards: Element, canvas: BoundingBox, item = ""): [BoundingBox[], BoundingBox[]] {
  const entries = [...boards.querySelectorAll<HTMLElement>(".overlay [data-item]")].map(({ dataset }) => ({
    isDescribed: [item, ...item.split(",")].includes(dataset.item as string),
    points: (JSON.parse(dataset.points as string) as number[][]).map(([x, y]) => ({
      x: canvas.minX + x,
      y: canvas.minY + y,
    })),
  }));
  // A cell is given by its center alone, and reaches halfway to the nearest other one.
  const getCellRadius = (center: Point): number =>
    entries.reduce(
      (radius, { points: [{ x, y }] }) => Math.min(radius, Math.hypot(x - center.x, y - center.y) / 2 || radius),
      MAX_CELL_RADIUS_PX,
    );
  return [
    entries
      .filter(({ isDescribed }) => isDescribed)
      .map(({ points }) => getBoundingBox(points, points.length > 1 ? ITEM_RADIUS_PX : getCellRadius(points[0]))),
    entries.map(({ points }) => getBoundingBox(points.slice(0, 1), ITEM_RADIUS_PX)),
  ];
}

/**
 * Moves each card to a position that covers neither its item, the pointer, the score nor an earlier card: a corner of
 * the canvas if possible, otherwise below the board. A card stays where it is for as long as that holds.
 */
function updateCardPositions(boards: HTMLElement, pointer: Point | undefined): void {
  const cards = [...boards.querySelectorAll<HTMLElement>(".board-card:not(:empty)")];
  if (cards.length === 0) return;
  const origin = boards.getBoundingClientRect();
  const occupied = [...boards.querySelectorAll(".board-header, .overview")].map((element) =>
    toBox(element.getBoundingClientRect()),
  );
  if (pointer) occupied.push(getBoundingBox([pointer], ITEM_RADIUS_PX));
  for (const card of cards) {
    const canvasElement = boards.querySelectorAll(".surface")[Number(card.dataset.runIndex ?? 0)];
    if (!canvasElement) continue;
    const canvas = toBox(canvasElement.getBoundingClientRect());
    const boardBottom = (canvasElement.closest(".board") as Element).getBoundingClientRect().bottom;
    const [described, others] = getItemBoxes(boards, canvas, card.dataset.item);
    const { width, height, left, top } = card.getBoundingClientRect();
    const maxLeft = origin.right - width - GAP_PX;
    const lefts = [
      Math.min(canvas.minX + GAP_PX, maxLeft),
      Math.max(canvas.maxX - width, origin.left + 2 * GAP_PX) - GAP_PX,
    ];
    const getCandidates = (y: number): BoundingBox[] => {
      const minY = Math.min(y, innerHeight - height);
      return lefts.map((minX) => ({ minX, maxX: minX + width, minY, maxY: minY + height }));
    };
    const sumOverlaps = (box: BoundingBox, obstacles: BoundingBox[]): number =>
      obstacles.reduce((sum, obstacle) => sum + getOverlapArea(box, obstacle), 0);
    const isCurrent = ({ minX, minY }: BoundingBox): boolean =>
      card.dataset.isPlaced !== undefined && Math.hypot(minX - left, minY - top) < 1;
    // By precedence: what must stay visible, staying on the board, not moving, and the other items.
    const getCost = (box: BoundingBox): number =>
      1e9 * sumOverlaps(box, [...described, ...occupied]) +
      1e6 * Math.max(0, box.maxY - boardBottom) +
      (isCurrent(box) ? 0 : 1 + sumOverlaps(box, others));
    const belowItem = Math.max(canvas.minY, ...described.map(({ maxY }) => maxY));
    const best = [canvas.minY + 2, boardBottom - height - GAP_PX / 2, belowItem, canvas.maxY, origin.bottom]
      .flatMap(getCandidates)
      .reduce((cheapest, box) => (getCost(box) < getCost(cheapest) ? box : cheapest));
    card.style.translate = `${best.minX - origin.left}px ${best.minY - origin.top}px`;
    card.dataset.isPlaced = "";
    occupied.push(best);
  }
}

/** Positions the `.board-card` elements in `ref`. They float, so that showing one never resizes the board. */
export function useCardPlacement(ref: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const boards = ref.current as HTMLElement;
    let pointer: Point | undefined;
    const updateCards = (): void => {
      for (const card of boards.querySelectorAll<HTMLElement>(".board-card:empty")) delete card.dataset.isPlaced;
      updateCardPositions(boards, pointer);
    };
    const trackPointer = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
      pointer = (target as Element).closest(".surface") ? { x, y } : undefined;
    };
    const mutationObserver = new MutationObserver(updateCards);
    mutationObserver.observe(boards, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["data-item", "data-points"],
    });
    const resizeObserver = new ResizeObserver(updateCards);
    // Also places the cards that are already shown.
    resizeObserver.observe(boards);
    const abortController = new AbortController();
    for (const type of ["pointerdown", "pointermove"] as const)
      addEventListener(type, trackPointer, { signal: abortController.signal });
    return () => {
      mutationObserver.disconnect();
      resizeObserver.disconnect();
      abortController.abort();
    };
  }, [ref]);
}
