import * as fc from "fast-check";
import { expect, it } from "vitest";
import { assertCourtProperty, createReferenceRules, replayPath, solveCourt } from "../../../testing/court-reference.ts";

it("equals exhaustive game-tree search", () =>
  assertCourtProperty(
    async (court, players) => {
      const { getJumpsFrom } = createReferenceRules(court);
      const getRank = (player, jumps) => 1 + ((jumps - 1 - player + 100 * players) % players);
      const memo = new Map();
      /** Total jump count of the game when each player minimizes their own rank. */
      function computeGameLength(cell, jumps) {
        const options = cell === court.finish ? [] : getJumpsFrom(cell);
        const key = `${cell} ${jumps}`;
        if (!memo.has(key))
          memo.set(
            key,
            options
              .map(({ to }) => computeGameLength(to, jumps + 1))
              .sort((a, b) => getRank(jumps % players, a) - getRank(jumps % players, b))[0] ?? jumps,
          );
        return memo.get(key);
      }
      const { place, path } = await solveCourt(court, "duel", { players });
      expect(place).toBe(getRank(0, computeGameLength(court.start, 0)));
      expect(getRank(0, replayPath({ ...court, finish: path.at(-1) }, path).jumpCount)).toBe(place);
    },
    fc.integer({ min: 2, max: 4 }),
  ));
