import * as fc from "fast-check";
import { expect, it } from "vitest";
import { formatLink } from "../scenario/link.ts";
import { parseScenario } from "../scenario/schema.ts";
import { courtArbitrary, pileArbitrary, withSeed } from "../testing/scenarios.ts";
import { createLinkPresenter } from "../testing/views.ts";
import { formatNumber } from "../text/text.ts";

const LANE_LINK = "game=hopscotch&cells=15&blocked=5,8,12&stones=7";
const COURT_ALGORITHMS = ["dp", "ways", "bfs", "reach", "buckets"];

const listRows = (table) => Array.from({ length: table.rowCount }, (_, row) => table.getRow(row).cells);
const listStripEntries = ({ panels }) =>
  panels
    .find(({ kind }) => kind === "strip")
    .rows.map(({ count, getEntry }) => Array.from({ length: count }, (_, index) => getEntry(index).content));
const listBestArcs = ({ renderState: { arcs } }) =>
  arcs.filter(({ tone }) => tone === "best").map(({ from, to }) => `${from}-${to}`);

/** Calls `checkStep` with the view of the last substep of every step that has one. */
async function checkLastSubsteps(raw, checkStep) {
  const presenter = await createLinkPresenter(await formatLink(parseScenario(raw)));
  for (let step = 0; step < presenter.replay.length; step++) {
    const substeps = presenter.listSubsteps(step);
    for (const substep of substeps)
      expect(JSON.stringify(presenter.getSubstepView(step, substep).narration)).not.toMatch(/undefined|NaN|Infinity/);
    if (substeps.length > 0) checkStep(presenter, step + 1, presenter.getSubstepView(step, substeps.at(-1)));
  }
}

it.each([
  ...COURT_ALGORITHMS.map((algo) => `${LANE_LINK}&algo=${algo}`),
  "game=sticks&seed=42&count=12&rule=flat&force=1",
])("steps and substeps reach every pseudocode line of %s", async (link) => {
  const presenter = await createLinkPresenter(link);
  const lines = new Set();
  for (let step = 0; step <= presenter.replay.length; step++) {
    lines.add(presenter.getView(step).line);
    for (const substep of presenter.listSubsteps(step)) lines.add(presenter.getSubstepView(step, substep).line);
  }
  expect(lines).toEqual(new Set(Object.values(presenter.algorithm.pseudocode)));
});

it.each([
  ["dp", "energy"],
  ["ways", "ways"],
])("the last substep of %s accumulates the value that the step writes to %s", (algo, track) =>
  fc.assert(
    fc.asyncProperty(courtArbitrary, (court) =>
      checkLastSubsteps({ ...court, algo }, (presenter, step, view) => {
        const emptyValue = algo === "dp" ? "∞" : "0";
        const accumulator = listRows(view.panels.at(-1)).at(-1)?.at(-1) ?? emptyValue;
        presenter.replay.seek(step);
        const { tracks } = presenter.replay;
        const cell = view.renderState.focus;
        expect(accumulator).toBe(formatNumber(tracks[track][cell]));
        if (algo === "dp")
          expect(listBestArcs(view)).toEqual(accumulator === "∞" ? [] : [`${tracks.predecessor[cell]}-${cell}`]);
      }),
    ),
    withSeed(100),
  ),
);

it.each(["bfs", "reach", "buckets"])("the last substep of %s has the tracks, queue and arcs of its step", (algo) =>
  fc.assert(
    fc.asyncProperty(courtArbitrary, (court) =>
      checkLastSubsteps({ ...court, algo }, (presenter, step, view) => {
        const getSnapshot = (shownView) =>
          structuredClone([presenter.replay.tracks, listStripEntries(shownView), listBestArcs(shownView).sort()]);
        expect(getSnapshot(view)).toEqual(getSnapshot(presenter.getView(step)));
      }),
    ),
    withSeed(100),
  ),
);

it("the last substep of greedy has the tracks and the freed sticks of its step", () =>
  fc.assert(
    fc.asyncProperty(pileArbitrary, (pile) =>
      checkLastSubsteps(pile, (presenter, step, view) => {
        const getSnapshot = ({ renderState: { good, ghost } }) =>
          structuredClone([presenter.replay.tracks, good.toSorted(), ghost]);
        expect(getSnapshot(view)).toEqual(getSnapshot(presenter.getView(step)));
      }),
    ),
    withSeed(100),
  ));

it("the deque of reach changes by one cell per substep", async () => {
  const presenter = await createLinkPresenter("game=hopscotch&cells=10&algo=reach");
  const deques = presenter
    .listSubsteps(0)
    .map((substep) => listStripEntries(presenter.getSubstepView(0, substep))[0].join(""));
  expect(deques).toEqual(["0", "", "", "1", "1", "21", "21", "213", "213", "2134"]);
});
