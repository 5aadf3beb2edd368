import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  assertCourtProperty,
  enumerateRouteCosts,
  getMinOrNull,
  replayPath,
  solveCourt,
} from "../../../testing/court-reference.ts";

it("equals the brute-force minimum jump count, with and without backward jumps", () =>
  assertCourtProperty(async (forwardCourt, backward) => {
    const court = { ...forwardCourt, backward };
    const routes = enumerateRouteCosts(court);
    const answer = await solveCourt(court, "bfs");
    const expected = getMinOrNull(routes.map(([jumpCount]) => jumpCount));
    expect([answer.jumpCount, replayPath(court, answer.path).jumpCount]).toEqual([expected, expected]);
  }, fc.boolean()));
