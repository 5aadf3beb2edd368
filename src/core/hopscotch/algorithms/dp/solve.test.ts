import { expect, it } from "vitest";
import {
  assertCourtProperty,
  enumerateRouteCosts,
  getMinOrNull,
  replayPath,
  solveCourt,
} from "../../../testing/court-reference.ts";

it("equals brute force, buckets, and wind with zero gust probability", () =>
  assertCourtProperty(async (court) => {
    const { energy, path } = await solveCourt(court, "dp");
    expect(energy).toBe(getMinOrNull(enumerateRouteCosts(court).map(([, routeEnergy]) => routeEnergy)));
    expect(replayPath(court, path).energy).toBe(energy);
    expect((await solveCourt(court, "buckets")).energy).toBe(energy);
    expect((await solveCourt(court, "wind", { wind: [0, 0] })).expectedEnergy).toBe(energy);
  }));

it("breaks ties between incoming jumps by shortest length", async () => {
  expect(await solveCourt({ game: "hopscotch", cells: 10 }, "dp")).toEqual({
    energy: 6,
    path: [0, 2, 4, 6, 8, 10, 11],
  });
});
