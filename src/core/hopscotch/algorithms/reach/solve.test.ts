import * as fc from "fast-check";
import { expect, it } from "vitest";
import { assertCourtProperty, enumerateRouteCosts, replayPath, solveCourt } from "../../../testing/court-reference.ts";

it("finds a path exactly when brute force does, with and without backward jumps", () =>
  assertCourtProperty(async (forwardCourt, backward) => {
    const court = { ...forwardCourt, backward };
    const routes = enumerateRouteCosts(court);
    const answer = await solveCourt(court, "reach");
    expect(answer.reachable).toBe(routes.length > 0);
    expect(replayPath(court, answer.path).energy !== null).toBe(routes.length > 0);
  }, fc.boolean()));
