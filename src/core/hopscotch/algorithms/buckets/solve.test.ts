import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  assertCourtProperty,
  enumerateRouteCosts,
  getMinOrNull,
  replayPath,
  solveCourt,
} from "../../../testing/court-reference.ts";

it("equals the brute-force minimum energy, with and without backward jumps", () =>
  assertCourtProperty(async (forwardCourt, backward) => {
    const court = { ...forwardCourt, backward };
    const routes = enumerateRouteCosts(court);
    const answer = await solveCourt(court, "buckets");
    const expected = getMinOrNull(routes.map(([, energy]) => energy));
    expect([answer.energy, replayPath(court, answer.path).energy]).toEqual([expected, expected]);
  }, fc.boolean()));
