import { expect, it } from "vitest";
import { COURT_BOARD } from "../core/hopscotch/board.ts";
import { parseScenario } from "../core/scenario/schema.ts";
import { PILE_BOARD } from "../core/sticks/board.ts";
import { Replay } from "../core/trace/replay.ts";
import { listBuffers } from "../core/util/buffers.ts";
import { JOBS } from "./jobs.ts";

const transferOutput = (output) => structuredClone(output, { transfer: listBuffers(output) });

it.each([
  ...Object.keys(PILE_BOARD.algorithms).map((algo) => ({ game: "sticks", seed: 1, count: 8, table: 3, algo })),
  ...Object.keys(COURT_BOARD.algorithms).map((algo) => ({ game: "hopscotch", cells: 8, algo })),
])("transfers no cached buffer with a run of $game $algo", async (keys) => {
  const input = { scenario: parseScenario(keys) };
  const firstRun = transferOutput(await JOBS.record(input));
  expect(transferOutput(await JOBS.record(input))).toEqual(firstRun);
});

it("keeps its own pin graph when it transfers a precomputation", async () => {
  const scenario = parseScenario({ game: "sticks", seed: 1, count: 600 });
  const { outgoing } = transferOutput(await JOBS.precompute(scenario));
  expect(outgoing.neighbors.length).toBeGreaterThan(0);
  expect((await JOBS.record({ scenario })).answer.remaining).toBe(0);
});

it.each([0, 3, 1000])("records a trace that starts at step %i and replays like any other", async (initialStep) => {
  const scenario = parseScenario({ game: "hopscotch", cells: 8 });
  const expected = new Replay((await JOBS.record({ scenario })).trace);
  const replay = new Replay((await JOBS.record({ scenario, initialStep })).trace);
  expect(replay.cursor).toBe(Math.min(initialStep, expected.length));
  for (const step of [initialStep, 5, 0, expected.length]) {
    expected.seek(step);
    replay.seek(step);
    expect(replay.tracks).toEqual(expected.tracks);
  }
});
