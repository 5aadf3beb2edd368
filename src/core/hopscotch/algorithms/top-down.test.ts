import * as fc from "fast-check";
import { expect, it } from "vitest";
import { LimitError } from "../../errors.ts";
import { buildScene } from "../../registry.ts";
import { parseScenario } from "../../scenario/schema.ts";
import { assertCourtProperty, solveCourt } from "../../testing/court-reference.ts";
import { countMemoCalls, countRecursionCalls, formatCallCount } from "./call-counts.ts";

const terrainArbitrary = fc.option(fc.array(fc.nat(3), { minLength: 56, maxLength: 56 }));
const createLane = (cells, keys = {}) => ({ game: "hopscotch", cells, ...keys });

/** The calls of plain recursion on an empty lane with jumps of 1 to 4, in exact arithmetic. */
function countLaneCalls(cells) {
  const counts = [];
  for (let cell = 0; cell <= cells + 1; cell++) counts.push(counts.slice(-4).reduce((sum, count) => sum + count, 1n));
  return counts.at(-1);
}

it("recursion, memo and dp give the same energy and path, with terrain and after a manual move", () =>
  assertCourtProperty(
    async (plainCourt, terrain, isMidGame) => {
      const size = plainCourt.rows * plainCourt.cols;
      const court = { ...plainCourt, ...(terrain && { costs: terrain.slice(0, size), heights: terrain.slice(-size) }) };
      const moves = isMidGame ? (await solveCourt(court, "bfs")).path.slice(1, 2) : [];
      const expected = await solveCourt(court, "dp", { moves });
      const scene = buildScene(parseScenario({ ...court, moves }));
      const start = scene.manualPath.cell;
      expect(await solveCourt(court, "recursion", { moves })).toEqual({
        ...expected,
        calls: countRecursionCalls(scene.court, start)(court.finish).mantissa,
      });
      expect(await solveCourt(court, "memo", { moves })).toEqual({
        ...expected,
        calls: countMemoCalls(scene.court, start, court.finish),
      });
    },
    terrainArbitrary,
    fc.boolean(),
  ));

it("counts every call, the first and the table hits included", async () => {
  expect((await solveCourt(createLane(10), "recursion")).calls).toBe(Number(countLaneCalls(10)));
  expect((await solveCourt(createLane(10), "memo")).calls).toBe(1 + (1 + 2 + 3) + 4 * 8);
});

it("does not overflow the call stack on a million cells", async () => {
  expect(await solveCourt(createLane(1e6), "memo")).toMatchObject({ energy: 500_001, calls: 3_999_999 });
  expect((await solveCourt(createLane(1e6, { jumps: [[1, 1]] }), "recursion")).calls).toBe(1_000_002);
});

it.each([24, 100, 2000])("recursion refuses %i cells, and states the number of calls", async (cells) => {
  const digits = String(countLaneCalls(cells));
  const expectedCount = formatCallCount(
    digits.length < 16
      ? { mantissa: Number(digits), exponent: 0 }
      : { mantissa: Number(digits.slice(0, 15)), exponent: digits.length - 15 },
  );
  const error = await solveCourt(createLane(cells), "recursion").catch((reason) => reason);
  expect(error).toBeInstanceOf(LimitError);
  expect(error.message).toContain(`would make ${expectedCount} calls`);
});

it("formats a large count in scientific notation", () => {
  expect(formatCallCount({ mantissa: 9.97e20, exponent: 100 })).toBe("1.0 × 10¹²¹");
});
