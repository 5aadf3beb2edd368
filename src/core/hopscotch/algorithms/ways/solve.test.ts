import { expect, it } from "vitest";
import { assertCourtProperty, createReferenceRules, solveCourt } from "../../../testing/court-reference.ts";
import { createLinkPresenter } from "../../../testing/views.ts";

it("equals the number of distinct paths that brute force enumerates", () =>
  assertCourtProperty(async (court) => {
    const { getJumpsFrom } = createReferenceRules(court);
    const countPaths = (cell) =>
      cell === court.finish ? 1 : getJumpsFrom(cell).reduce((sum, { to }) => sum + countPaths(to), 0);
    expect(await solveCourt(court, "ways")).toEqual({ ways: countPaths(court.start) });
  }));

it("counts jumps of equal length once", async () => {
  const presenter = await createLinkPresenter("game=hopscotch&cells=3&algo=ways&jumps=1,1,1,5,2,0");
  expect(presenter.summary.en).toBe("5 ways");
});

it("reduces a large count, and states the modulus", async () => {
  let [previous, current] = [1n, 1n];
  for (let cell = 2; cell <= 201; cell++) [previous, current] = [current, previous + current];
  const presenter = await createLinkPresenter("game=hopscotch&cells=200&algo=ways&jumps=1,1,2,1");
  expect(presenter.summary.en).toBe(`${(current % 1_000_000_007n).toLocaleString("en-US")} ways modulo 1,000,000,007`);
});

it("reports no route when Finish is cut off after the count was reduced", async () => {
  const presenter = await createLinkPresenter("game=hopscotch&cells=200&algo=ways&jumps=1,1,2,1&blocked=150,151");
  expect(presenter.summary.en).toContain("No route");
});
