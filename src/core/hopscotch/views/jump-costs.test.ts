import { expect, it } from "vitest";
import { describeJumpCosts } from "./jump-costs.ts";

const createJumps = (count, createJump) => Array.from({ length: count }, (_, index) => createJump(index + 1));
const DEFAULT_JUMPS = createJumps(4, (length) => [length, Math.max(1, length - 1)]);

it.each([
  [DEFAULT_JUMPS.toReversed(), "Jump 1 or 2 for 1 energy, 3 for 2, 4 for 3"],
  [createJumps(100, (length) => [length, 0]), "Jump 1 to 100 for 0 energy"],
  [createJumps(6, (index) => [2 * index, index]), "Jump 2 to 12 (6 lengths) for 1 to 6 energy"],
  [[], "No jumps"],
])("describes jump set %#", (jumps, expected) => {
  expect(describeJumpCosts(jumps, true).en).toBe(expected);
});

it("omits the energy if includesEnergy is false", () => {
  expect(describeJumpCosts(DEFAULT_JUMPS, false)).toEqual({ en: "Jump 1, 2, 3 or 4", zh: "每次跳 1、2、3 或 4 格" });
});
