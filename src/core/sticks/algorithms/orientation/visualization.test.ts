import { expect, test } from "vitest";
import { loadAlgorithm, prepareScene } from "../../../registry.ts";
import { parseLink } from "../../../scenario/link.ts";
import { TracePresenter } from "../../../trace/presenter.ts";
import { recordRun } from "../../../trace/run.ts";

/** Sticks 0 and 2 cross; stick 1 intersects neither. */
const BASE_LINK = "game=sticks&algo=orientation&sticks=0,0,2,2,5,0,6,0,0,2,2,0";

test.each([
  ["the scenario's pair", "&pair=2,1", [2, 1]],
  ["the default pair if the scenario has none", "", [0, 2]],
  ["the default pair if a stick of the scenario's pair is removed", "&pair=1,2&moves=2", [0, 1]],
])("getOptionHints returns %s", async (_, query, expectedPair) => {
  const scenario = await parseLink(BASE_LINK + query);
  const presenter = new TracePresenter(
    await prepareScene(scenario),
    await loadAlgorithm(scenario),
    await recordRun(scenario),
  );
  expect(presenter.optionHints).toEqual({ pair: expectedPair });
});
