import { afterEach, describe, expect, it } from "vitest";
import { NO_CELL } from "../../core/hopscotch/court.ts";
import { toScreen } from "../camera.ts";
import { setBoardTheme } from "../theme.ts";
import {
  computeCourtCameraBounds,
  computeLayout,
  findCellAt,
  getCellCenter,
  getColumnBox,
  getEntryCenter,
  getSurfaceSize,
  getVisibleRange,
} from "./layout.ts";

const DP_ARRAYS = { count: 3, requiredCount: 1, digitCount: 0 };

function layOutLane(cellCount, width, height, arrays = DP_ARRAYS, terrain = undefined) {
  const size = { width, height };
  const layout = computeLayout({ rows: 1, cols: cellCount, size: cellCount, terrain }, size, arrays);
  return { layout, transform: { ...computeCourtCameraBounds(layout, size).initialCamera, ...size, yDirection: 1 } };
}

afterEach(() => setBoardTheme(false, 1));

describe("a lane", () => {
  it.each([
    [910, 200, 1, 3],
    [1400, 380, 1, 3],
    [370, 450, 3, 3],
    [370, 190, 2, 1],
  ])("of 17 cells fits %i × %i px in %i rows with %i arrays", (width, height, rowCount, arrayCount) => {
    const { layout, transform } = layOutLane(17, width, height);
    expect(layout).toMatchObject({ rowCount, arrayCount });
    expect(transform.scale).toBe(1);
    for (let cell = 0; cell < 17; cell++) {
      const box = getColumnBox(layout, cell);
      const { x, y } = toScreen(transform, box.x, box.y);
      expect(x - box.width / 2).toBeGreaterThanOrEqual(layout.nameWidth);
      expect(x + box.width / 2).toBeLessThanOrEqual(width);
      expect(y - box.height / 2).toBeGreaterThanOrEqual(0);
      expect(y + box.height / 2).toBeLessThanOrEqual(height);
    }
  });

  it("scrolls at scale 1 if it does not fit, and shows a whole row", () => {
    const { layout, transform } = layOutLane(1_000_000, 910, 200);
    expect([transform.scale, layout.arrayCount]).toEqual([1, 3]);
    expect(layout.pitchY).toBeLessThanOrEqual(200);
    expect(getVisibleRange(layout, transform).lastRow).toBeLessThanOrEqual(1);
  });

  it("gives up height to the minimap only if it scrolls", () => {
    const size = { width: 910, height: 400 };
    const [shortLane, longLane] = [17, 1000].map((cellCount) => layOutLane(cellCount, size.width, size.height).layout);
    expect(getSurfaceSize(shortLane, size)).toEqual(size);
    expect(getSurfaceSize(longLane, size).height).toBe(366);
  });

  it("widens its cells for digitCount", () => {
    expect(layOutLane(100, 910, 200, { ...DP_ARRAYS, digitCount: 10 }).layout.pitchX).toBeGreaterThan(66);
  });

  it("scales with the root font size", () => {
    const { layout: expected } = layOutLane(17, 900, 200);
    setBoardTheme(true, 2);
    const { layout, transform } = layOutLane(17, 1800, 400);
    expect([layout, transform.scale]).toEqual([expected, 2]);
  });
});

it.each([
  ["without", undefined],
  ["with", { costs: new Uint16Array(17), heights: Uint16Array.from({ length: 17 }, (_, cell) => (7 * cell) % 10) }],
])("findCellAt maps a cell and its entries to that cell %s terrain", (_, terrain) => {
  const { layout, transform } = layOutLane(17, 370, 600, DP_ARRAYS, terrain);
  const findCellAtWorld = ({ x, y }, includesEntries) =>
    findCellAt(layout, transform, toScreen(transform, x, y), includesEntries);
  expect(layout.arrayCount).toBe(3);
  for (let cell = 0; cell < 17; cell++) {
    expect(findCellAtWorld(getCellCenter(layout, cell), false)).toBe(cell);
    for (let arrayIndex = 0; arrayIndex < 3; arrayIndex++) {
      expect(findCellAtWorld(getEntryCenter(layout, cell, arrayIndex), true)).toBe(cell);
      expect(findCellAtWorld(getEntryCenter(layout, cell, arrayIndex), false)).toBe(NO_CELL);
    }
  }
});
