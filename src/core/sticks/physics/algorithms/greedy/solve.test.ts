import { beforeAll, expect, it } from "vitest";
import { createBridgePile } from "../../../../testing/physics.ts";
import { loadEngine } from "../../engine.ts";
import { DEFAULT_MATERIAL } from "../../model.ts";
import { pullGreedily } from "../pull-loop.ts";
import { selectLeastPinned } from "./solve.ts";

beforeAll(loadEngine);

it("lifts the top stick first, then the lowest index", () => {
  expect(pullGreedily(createBridgePile(DEFAULT_MATERIAL, 0), selectLeastPinned).pulled).toEqual([2, 0, 1]);
});
