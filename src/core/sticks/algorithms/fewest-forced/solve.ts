import { findStronglyConnectedComponents } from "../../../graph/strongly-connected-components.ts";
import { type Tracer, traceLeaf } from "../../../trace/tracer.ts";
import type { Position } from "../../position.ts";
import { solveGreedy } from "../greedy/solve.ts";
import {
  BacktrackingSearch,
  CHOSEN,
  ELIMINATED,
  EXCLUDED,
  markOthersEliminated,
  pullByRank,
  type SearchSteps,
  type SearchTrack,
} from "../search.ts";
import { type ReductionListener, ResidualGraph } from "./residual-graph.ts";

export type Steps = SearchSteps & {
  /** Greedy, forcing the stick of lowest in-degree, gives the initial best count. */
  start: { forcedCount: number };
  /**
   * The pin graph is split into strongly connected components; the `acyclicCount` sticks on no cycle are eliminated.
   */
  split: { componentCount: number; acyclicCount: number };
  /**
   * Starts component `ordinal` (1-based), which contains `stick`. The best so far forces `forcedCount` sticks in it.
   */
  component: { ordinal: number; size: number; stick: number; forcedCount: number };
  /** The component's `size` exceeds `maxSize`, so it keeps the better of two greedy answers. */
  skipOversized: { size: number; maxSize: number };
  /** Branches on the stick with the largest degree product: forced (CHOSEN) or bypassed (EXCLUDED). */
  choose: { stick: number; mark: number; forcedCount: number };
  /** `count` sticks, of which `stick` is the first, no longer lie on a cycle. */
  eliminate: { count: number; stick: number };
  /** All other sticks of a cycle through `stick` are EXCLUDED, so it must be forced. */
  selfLoop: { stick: number; forcedCount: number };
  /** Every cycle through `stick` also contains `other`, so `stick` is EXCLUDED. */
  bypass: { stick: number; other: number };
  /** `bound`, the sum of `forcedCount`, `lowerBound` and the other components' best counts, is not below `best`. */
  prune: { bound: number; best: number; forcedCount: number; lowerBound: number };
  /** The decision on `stick` is undone. */
  backtrack: { stick: number; mark: number };
};
export type Track = SearchTrack;

export interface Answer {
  forcedCount: number;
  /** The whole clearing order, forced pulls included. */
  pulled: number[];
  forced: number[];
  proven: boolean;
}

export const DEFAULT_WORK_BUDGET = 500_000_000;
/** Limits memory: each recursion level holds a copy of the component's adjacency matrix. */
const MAX_COMPONENT_SIZE = 400;
/**
 * Minimum component size for the degree-1 rule. Smaller components are fast without it, and it would remove nearly
 * every branching step from their trace.
 */
const MIN_SIZE_FOR_DEGREE_ONE_RULE = 16;
const WORK_PER_NODE = 100;

/**
 * Clears the table with the fewest forced pulls. The forced sticks are a minimum feedback vertex set of the pin graph.
 * In a flat pile each crossing is a 2-cycle, so they are a minimum vertex cover.
 */
export function findMinFeedbackVertexSet(
  position: Position,
  trace?: Tracer<Steps, Track>,
  workBudget: number = DEFAULT_WORK_BUDGET,
): Answer {
  const search = new BacktrackingSearch(position, workBudget, trace);
  const initialBest = solveGreedy(position.clone(), { prefer: "pressure", force: true }).forced;
  search.setBest(initialBest.length, initialBest);
  trace?.step("start", { forcedCount: initialBest.length });
  trace?.enterNode();

  const components = findStronglyConnectedComponents(position.pile.getPinGraph().outgoing, position.isRemoved);
  const cyclicSticks = components.flat();
  const acyclicCount = markOthersEliminated(search, position, cyclicSticks);
  trace?.step("split", { componentCount: components.length, acyclicCount });
  const greedyForcedSet = new Set(initialBest);
  const cyclicForced = cyclicSticks.filter((stick) => greedyForcedSet.has(stick));
  if (cyclicForced.length < initialBest.length) search.recordBest(cyclicForced.length, cyclicForced);

  // No cycle spans two components, so each is solved independently.
  const unprovenComponents: number[][] = [];
  components.forEach((component, index) => {
    const forced = component.filter((stick) => greedyForcedSet.has(stick));
    trace?.step("component", {
      ordinal: index + 1,
      size: component.length,
      stick: component[0],
      forcedCount: forced.length,
    });
    trace?.enterNode();
    if (!solveComponent(component, forced, position, search, trace)) unprovenComponents.push(component);
    trace?.exitNode();
  });
  if (unprovenComponents.length > 0) tryMaxDegreeHeuristic(unprovenComponents, position, search);

  const feedbackSet = new Set(search.best);
  const { pulled, forced } = pullByRank(position, (stick, inDegree) =>
    inDegree === 0 ? 0 : feedbackSet.has(stick) ? 1 : Infinity,
  );
  search.setBest(forced.length, forced);
  search.finishAndPull(pulled, unprovenComponents.length === 0);
  return { forcedCount: forced.length, pulled, forced, proven: unprovenComponents.length === 0 };
}

/** Branch and bound on `component`, starting from `initialBest`. Returns whether the result is proven optimal. */
function solveComponent(
  component: number[],
  initialBest: number[],
  position: Position,
  search: BacktrackingSearch,
  trace?: Tracer<Steps, Track>,
): boolean {
  const forcedCountOutside = search.bestValue - initialBest.length;
  let best = initialBest;

  function recordPrune(forcedCount: number, lowerBound: number): void {
    search.countPrune();
    trace?.step("prune", {
      bound: forcedCountOutside + forcedCount + lowerBound,
      best: search.bestValue,
      forcedCount,
      lowerBound,
    });
    traceLeaf(trace);
  }

  function searchNode(graph: ResidualGraph, initialForcedCount: number): void {
    search.countNode();
    search.consumeBudget(WORK_PER_NODE + component.length * graph.vertices.length);
    let forcedCount = initialForcedCount;
    const listener: ReductionListener = {
      onEliminate(vertices) {
        for (const vertex of vertices) search.markStick(component[vertex], ELIMINATED);
        trace?.step("eliminate", { count: vertices.length, stick: component[vertices[0]] });
      },
      onSelfLoop(vertex) {
        search.markStick(component[vertex], CHOSEN);
        forcedCount++;
        trace?.step("selfLoop", { stick: component[vertex], forcedCount });
      },
      onBypass(vertex, other) {
        search.markStick(component[vertex], EXCLUDED);
        trace?.step("bypass", { stick: component[vertex], other: component[other] });
      },
    };
    graph.applyReductions(component.length >= MIN_SIZE_FOR_DEGREE_ONE_RULE, listener);

    const lowerBound = graph.computeLowerBound(Math.max(1, best.length - forcedCount));
    if (forcedCount + lowerBound >= best.length) {
      recordPrune(forcedCount, lowerBound);
      return;
    }
    if (graph.vertices.length === 0) {
      const previousBest = best;
      best = component.filter((stick) => search.marks[stick] === CHOSEN);
      search.recordBest(forcedCountOutside + forcedCount, best, previousBest);
      return;
    }

    const vertex = graph.findMaxDegreeVertex();
    for (const mark of [CHOSEN, EXCLUDED]) {
      if (search.isStopped) return;
      const childGraph = graph.clone();
      if (mark === CHOSEN) childGraph.removeVertex(vertex);
      else childGraph.bypassVertex(vertex);
      const childForcedCount = mark === CHOSEN ? forcedCount + 1 : forcedCount;
      search.pushDecision(component[vertex], mark);
      trace?.step("choose", { stick: component[vertex], mark, forcedCount: childForcedCount });
      trace?.enterNode();
      searchNode(childGraph, childForcedCount);
      search.backtrack();
      trace?.step("backtrack", { stick: component[vertex], mark });
      trace?.exitNode();
    }
  }

  if (component.length <= MAX_COMPONENT_SIZE && !search.isStopped) {
    searchNode(ResidualGraph.fromComponent(component, position.pile.getPinGraph()), 0);
    return !search.isStopped;
  }
  // Every component contains a cycle, so one forced pull is optimal.
  if (best.length === 1) recordPrune(0, 1);
  else if (component.length > MAX_COMPONENT_SIZE)
    trace?.step("skipOversized", { size: component.length, maxSize: MAX_COMPONENT_SIZE });
  return best.length === 1;
}

/**
 * Tries a second greedy heuristic on the unproven `components`: when no stick is free, force the one with the largest
 * degree product. Keeps the better result for each component.
 */
function tryMaxDegreeHeuristic(components: number[][], position: Position, search: BacktrackingSearch): void {
  const { offsets } = position.pile.getPinGraph().outgoing;
  const degreeProductLimit = 2 ** 32;
  const { forced } = pullByRank(position, (stick, inDegree) =>
    inDegree === 0
      ? -degreeProductLimit
      : -Math.min(degreeProductLimit - 1, inDegree * (offsets[stick + 1] - offsets[stick])),
  );
  const [heuristicSet, bestSet] = [new Set(forced), new Set(search.best)];
  for (const component of components) {
    const alternative = component.filter((stick) => heuristicSet.has(stick));
    const best = component.filter((stick) => bestSet.has(stick));
    if (alternative.length < best.length)
      search.recordBest(search.bestValue - best.length + alternative.length, alternative, best);
  }
}
