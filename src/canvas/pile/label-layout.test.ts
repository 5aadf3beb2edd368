import { describe, expect, it } from "vitest";
import { findNearestPoint } from "../../core/geometry/distance.ts";
import { buildScene, validateScenario } from "../../core/registry.ts";
import { parseLink } from "../../core/scenario/link.ts";
import { getDistance } from "../camera.ts";
import { areOverlapping } from "./label-layout.ts";
import { getScreenSegment } from "./strokes.ts";
import { computePileCameraBounds, computeVisibleSet } from "./visible-set.ts";

const SIZES = { phone: { width: 370, height: 460 }, desktop: { width: 520, height: 410 } };
const COMPARED_PHONE_SIZE = { width: 370, height: 205 };
const SEEDED_LINKS = Array.from({ length: 30 }, (_, seed) => `seed=${seed}&count=16`);

async function layOutPile(link, size, renderState = {}, camera = {}) {
  const { pile, isRemoved } = buildScene(await validateScenario(await parseLink(`game=sticks&${link}`)));
  const transform = {
    ...computePileCameraBounds(pile.endpoints, size).initialCamera,
    ...size,
    yDirection: -1,
    ...camera,
  };
  return computeVisibleSet(pile, { isRemoved, isMarked: () => true, ...renderState }, transform);
}

const listCapsules = (labels) => labels.flatMap((label) => [label, label.value, label.badge].filter(Boolean));

const listLabelsOnOtherSticks = ({ labels, sticks, transform, pile, strokeWidth }) =>
  labels.filter(({ stick, x, y, halfHeight }) =>
    sticks.some(
      (other) =>
        other !== stick &&
        findNearestPoint(getScreenSegment(transform, pile.endpoints, other), 0, x, y).distance <
          halfHeight + strokeWidth / 2 - 0.5,
    ),
  );

function expectDisjointAndInside(labels, { width, height }) {
  for (const label of labels) {
    const others = listCapsules(labels.filter((other) => other !== label));
    for (const capsule of listCapsules([label])) {
      expect(others.filter((other) => areOverlapping(capsule, other))).toEqual([]);
      expect(Math.min(capsule.x, width - capsule.x)).toBeGreaterThanOrEqual(capsule.halfWidth);
      expect(Math.min(capsule.y, height - capsule.y)).toBeGreaterThanOrEqual(capsule.halfHeight);
    }
  }
}

describe.each(Object.entries(SIZES))("on a %s", (_, size) => {
  it("puts no label of the opening pile on another stick", async () => {
    const visibleSet = await layOutPile("", size);
    expect(visibleSet.labels).toHaveLength(16);
    expect(listLabelsOnOtherSticks(visibleSet)).toEqual([]);
  });

  it.each([false, true])("labels every stick and covers no label or crossing (hasValues: %s)", async (hasValues) => {
    for (const link of SEEDED_LINKS) {
      const { labels, markers } = await layOutPile(link, size, { hasValues });
      expect(labels.filter(({ value }) => Boolean(value) === hasValues)).toHaveLength(16);
      expectDisjointAndInside(labels, size);
      for (const capsule of listCapsules(labels))
        expect(markers.filter((marker) => getDistance(marker, capsule) < capsule.halfHeight + 3)).toEqual([]);
    }
  });

  it("puts under 2% of labels on another stick", async () => {
    const visibleSets = await Promise.all(SEEDED_LINKS.map((link) => layOutPile(link, size)));
    expect(visibleSets.flatMap(listLabelsOnOtherSticks).length).toBeLessThan(0.02 * 16 * SEEDED_LINKS.length);
  });

  it("moves no label when sticks are removed or get badges", async () => {
    const isRemoved = Uint8Array.from({ length: 16 }, (_, stick) => Number(stick % 3 === 0));
    const getPositions = ({ labels }) =>
      labels.filter(({ stick }) => !isRemoved[stick]).map(({ stick, x, y }) => [stick, x, y]);
    for (const link of SEEDED_LINKS) {
      const before = await layOutPile(link, size, { hasValues: true });
      const after = await layOutPile(link, size, { hasValues: true, isRemoved, getBadge: () => "✓" });
      expect(getPositions(after)).toEqual(getPositions(before));
      expect(after.labels.every(({ badge }) => badge.text === "✓")).toBe(true);
      expectDisjointAndInside(after.labels, size);
    }
  });
});

it("shows every value in Compare on a phone", async () => {
  for (const link of ["", ...SEEDED_LINKS]) {
    const { labels } = await layOutPile(link, COMPARED_PHONE_SIZE, { hasValues: true });
    expect(labels.filter(({ value }) => value)).toHaveLength(16);
    expectDisjointAndInside(labels, COMPARED_PHONE_SIZE);
  }
});

it("labels a stick whose ends are both outside the canvas", async () => {
  const { labels } = await layOutPile("sticks=0,0,10,0", SIZES.phone, {}, { scale: 500 });
  expect(labels.map(({ y }) => Math.round(y))).toEqual([SIZES.phone.height / 2]);
  expectDisjointAndInside(labels, SIZES.phone);
});
