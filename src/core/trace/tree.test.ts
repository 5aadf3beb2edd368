import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parseScenario } from "../scenario/schema.ts";
import { solveDuel } from "../sticks/algorithms/duel/solve.ts";
import { buildPosition } from "../testing/pile-search.ts";
import { courtArbitrary, pileArbitrary, withSeed } from "../testing/scenarios.ts";
import { Recorder } from "./recorder.ts";
import { Replay } from "./replay.ts";
import { recordRun } from "./run.ts";
import { TREE_EVENT_SIZE, TRUNCATED } from "./trace.ts";
import { NO_NODE, TraceTree } from "./tree.ts";
import { TreeLayout } from "./tree-layout.ts";

const recordTrace = async (raw) => (await recordRun(parseScenario(raw))).trace;

/** The events form one tree, in step order, and no two nodes are entered at the same step. */
function expectBalancedEvents(trace) {
  const { treeEvents, kinds } = trace;
  let [depth, rootCount, previousStep, isOrdered] = [0, 0, 1, true];
  for (let offset = 0; offset < treeEvents.length; offset += TREE_EVENT_SIZE) {
    depth += treeEvents[offset];
    if (depth <= 0) rootCount++;
    isOrdered &&= treeEvents[offset + 1] >= previousStep && treeEvents[offset + 1] <= kinds.length;
    previousStep = treeEvents[offset + 1];
  }
  expect({ depth, rootCount, isOrdered }).toEqual({ depth: 0, rootCount: 1, isOrdered: true });
  const { enterSteps } = new TraceTree(new Replay(trace));
  expect(new Set(enterSteps).size).toBe(enterSteps.length);
}

it.each([
  ["recursion", courtArbitrary],
  ["memo", courtArbitrary],
  ["best-score", pileArbitrary],
  ["fewest-forced", pileArbitrary],
  ["duel", pileArbitrary],
])("the events of %s are balanced", (algo, arbitrary) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (raw) => expectBalancedEvents(await recordTrace({ ...raw, algo }))),
    withSeed(100),
  ),
);

it.each([
  { game: "hopscotch", cells: 17, algo: "recursion" },
  { game: "hopscotch", cells: 60_000, algo: "memo" },
  { game: "sticks", seed: 1, count: 110, table: 8, rule: "flat", algo: "fewest-forced" },
  { game: "sticks", seed: 5, count: 30, table: 12, algo: "duel" },
])("the events of $algo are balanced past the step limit", async (raw) => {
  const trace = await recordTrace(raw);
  expect(trace.kindNames).toContain(TRUNCATED);
  expectBalancedEvents(trace);
});

it("the events are balanced when the work budget is exhausted", () => {
  const recorder = new Recorder();
  expect(solveDuel(buildPosition({ seed: 5, count: 16, tableSize: 8 }), recorder, 4000).proven).toBe(false);
  expectBalancedEvents(recorder.finish());
});

it("has one node per call, and the active node is the cell of the step", async () => {
  const { trace, answer } = await recordRun(parseScenario({ game: "hopscotch", cells: 6, algo: "recursion" }));
  const replay = new Replay(trace);
  const tree = new TraceTree(replay);
  expect([tree.parents.length, tree.values[0]]).toEqual([answer.calls, answer.energy]);
  for (let step = 1; step <= tree.exitSteps[0]; step++)
    expect(replay.getStep(tree.enterSteps[tree.findActiveNode(step)]).fields.cell).toBe(
      replay.getStep(step).fields.cell,
    );
  expect([tree.findActiveNode(0), tree.findActiveNode(replay.length)]).toEqual([NO_NODE, NO_NODE]);
});

it("lists the nodes of a window and the edges that cross it, with any folds", async () => {
  const tree = new TraceTree(new Replay(await recordTrace({ game: "hopscotch", cells: 6, algo: "recursion" })));
  const { parents, depths } = tree;
  const nodeArbitrary = fc.nat(parents.length - 1);
  const property = fc.property(
    fc.array(nodeArbitrary),
    fc.nat(40),
    fc.nat(5),
    nodeArbitrary,
    (folds, firstRow, firstDepth, nodeCount) => {
      const isHidden = (node) => node > 0 && (folds.includes(parents[node]) || isHidden(parents[node]));
      const visibleNodes = [...parents.keys()].filter((node) => node < nodeCount && !isHidden(node));
      const getRow = (node) => visibleNodes.filter((other) => other <= node && parents[other] !== other - 1).length;
      const treeWindow = { firstRow, lastRow: firstRow + 5, firstDepth, lastDepth: firstDepth + 2 };
      const isInColumns = (node) => depths[node] >= firstDepth && depths[node] <= treeWindow.lastDepth;
      const layout = new TreeLayout(tree, new Set(folds));
      expect(layout.listNodes(treeWindow, nodeCount)).toEqual(
        visibleNodes.filter(
          (node) => isInColumns(node) && getRow(node) >= firstRow && getRow(node) <= treeWindow.lastRow,
        ),
      );
      const crossingParents = visibleNodes
        .filter((node) => getRow(node) > treeWindow.lastRow && getRow(parents[node]) <= treeWindow.lastRow)
        .map((node) => parents[node])
        .filter(isInColumns);
      expect(new Set(layout.listCrossingEdges(treeWindow, nodeCount).map((node) => parents[node]))).toEqual(
        new Set(crossingParents),
      );
    },
  );
  await fc.assert(property, withSeed(300));
});
