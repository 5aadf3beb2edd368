import { APART, INTERSECTION_KINDS } from "../geometry/intersection.ts";
import { NO_CELL } from "../hopscotch/court.ts";
import { getLandings } from "../hopscotch/manual-path.ts";
import { RANK_NAMES } from "../hopscotch/messages.ts";
import { CHOSEN } from "../sticks/algorithms/search.ts";
import { TOLERANCE_MM } from "../sticks/physics/model.ts";
import type { StepFields } from "../trace/tracer.ts";

/** Derives a value from a step's fields and the tracks after that step. */
type StepFunction<Result> = (
  fields: StepFields,
  context: { tracks: Record<string, Float64Array>; scene; question? },
) => Result;

/** What the visualization of one algorithm must show. Lines are given by their label in `Algorithm.pseudocode`. */
interface ExpectedSteps {
  startLine: string;
  /** By step kind. */
  stepLines: Record<string, string | StepFunction<string>>;
  /** The line at the last step, if it overrides that of the step. */
  getEndLine?(answer): string | undefined;
  /** By step kind: the guess that matches the step. An item, a number, or the English text of a choice. */
  guesses: Record<string, StepFunction<number | string>>;
}

const getStick = ({ stick }) => stick;
const getIntersectionName = ({ kind }) => INTERSECTION_KINDS[kind];
const getTestLine = ({ kind }) => (kind === APART ? "test" : "recordCrossing");
const SEARCH_LINES = { prune: "prune", done: "playBestOrder", pull: "playBestOrder" };

const PILE_STEPS: Record<string, ExpectedSteps> = {
  greedy: {
    startLine: "initialize",
    stepLines: { pull: ({ isForced }) => (isForced ? "force" : "pull") },
    getEndLine: () => "report",
    guesses: { pull: getStick },
  },
  "best-score": {
    startLine: "initialize",
    stepLines: {
      ...SEARCH_LINES,
      start: "initialize",
      eliminate: "eliminate",
      takeDominant: "take",
      choose: ({ mark }) => (mark === CHOSEN ? "take" : "backtrack"),
      backtrack: "backtrack",
      record: "record",
    },
    guesses: { pull: getStick },
  },
  "fewest-forced": {
    startLine: "initialize",
    stepLines: {
      ...SEARCH_LINES,
      start: "initialize",
      split: "searchComponent",
      component: "searchComponent",
      skipOversized: "searchComponent",
      eliminate: "reduce",
      selfLoop: "reduce",
      bypass: "reduce",
      choose: ({ mark }) => (mark === CHOSEN ? "force" : "backtrack"),
      backtrack: "backtrack",
      record: "record",
    },
    guesses: { pull: getStick },
  },
  duel: {
    startLine: "signature",
    stepLines: {
      ...SEARCH_LINES,
      start: "signature",
      leaf: "baseCase",
      tableHit: "baseCase",
      choose: "loop",
      backtrack: "recurse",
      rootMove: "maximize",
      record: "maximize",
    },
    guesses: { pull: getStick },
  },
  orientation: {
    startLine: "testAgainstAB",
    stepLines: {
      side: ({ testIndex }) => (testIndex < 2 ? "testAgainstAB" : "testAgainstCD"),
      verdict: ({ kind }) => ["apart", "cross", "touchOrOverlap", "touchOrOverlap"][kind],
    },
    guesses: { side: ({ sign }) => ["right", "on the line", "left"][sign + 1], verdict: getIntersectionName },
  },
  "all-pairs": { startLine: "outerLoop", stepLines: { test: getTestLine }, guesses: { test: getIntersectionName } },
  grid: {
    startLine: "buildGrid",
    stepLines: { buildGrid: "buildGrid", collectNeighbors: "collectNeighbors", test: getTestLine },
    guesses: { test: getIntersectionName },
  },
  sweep: {
    startLine: "initialize",
    stepLines: {
      advance: "advance",
      report: "report",
      cancel: "cancel",
      remove: "remove",
      reverse: "reverse",
      insert: "insert",
      test: ({ a, b }, { tracks: { isQueued, nodeStick, nodeAbove } }) => {
        const lower = nodeStick[nodeAbove[nodeStick.indexOf(a)]] === b ? a : b;
        return isQueued[lower] ? "enqueue" : "test";
      },
    },
    guesses: {
      test: getIntersectionName,
      insert: ({ below }, { scene: { isRemoved } }) =>
        [...isRemoved.keys()].filter((stick) => !isRemoved[stick])[below],
    },
  },
  top: {
    startLine: "outerLoop",
    stepLines: { pinned: "pinned", free: "free" },
    guesses: { pinned: () => "Pinned", free: () => "Free" },
  },
};

const PHYSICS_STEPS: Record<string, ExpectedSteps> = {
  greedy: { startLine: "loop", stepLines: { pull: "pull" }, guesses: { pull: getStick } },
  steady: {
    startLine: "loop",
    stepLines: { trial: "trial", pull: "pull" },
    guesses: { trial: ({ disturbance }) => (disturbance > TOLERANCE_MM ? "A fault" : "Safe") },
  },
};

const PATH_LINES = { back: "reconstructPath", jump: "followPath" };

const TOP_DOWN_LINES = {
  ...PATH_LINES,
  call: ({ caller }) => (caller === NO_CELL ? "signature" : "recurse"),
  baseCase: "baseCase",
  settle: "returnBest",
};

const getSettleGuess: StepFunction<number> = ({ cell }, { tracks, question }) =>
  (question.isNumeric ? tracks.energy : tracks.predecessor)[cell];

const FRONTIER_STEPS: ExpectedSteps = {
  startLine: "initialize",
  stepLines: {
    ...PATH_LINES,
    visit: ({ cell }, { tracks }) => (tracks.predecessor.includes(cell) ? "enqueue" : "dequeue"),
  },
  guesses: { visit: ({ cell }) => cell },
};

const COURT_STEPS: Record<string, ExpectedSteps> = {
  dp: {
    startLine: "initialize",
    stepLines: { ...PATH_LINES, settle: "settle" },
    guesses: { settle: getSettleGuess },
  },
  recursion: {
    startLine: "signature",
    stepLines: TOP_DOWN_LINES,
    guesses: { call: ({ cell }) => cell, baseCase: ({ cell }) => cell, settle: getSettleGuess },
  },
  memo: {
    startLine: "signature",
    stepLines: { ...TOP_DOWN_LINES, tableHit: "readTable" },
    guesses: { call: () => "It is computed", tableHit: () => "It is read from the table", settle: getSettleGuess },
  },
  ways: {
    startLine: "initialize",
    stepLines: { settle: "settle" },
    getEndLine: () => "report",
    guesses: { settle: ({ cell }, { tracks }) => tracks.ways[cell] },
  },
  reach: FRONTIER_STEPS,
  bfs: FRONTIER_STEPS,
  buckets: FRONTIER_STEPS,
  budget: {
    startLine: "initialize",
    stepLines: { improve: "improve", jump: "followPath" },
    getEndLine: ({ path, tradeoff }) => (path.length === 0 && tradeoff.length > 0 ? "selectRow" : undefined),
    guesses: { improve: ({ energy }) => energy },
  },
  fetch: {
    startLine: "defineState",
    stepLines: {
      expand: ({ fromCell, stoneMask, previousMask }) =>
        fromCell !== NO_CELL && stoneMask !== previousMask ? "collectStones" : "dequeue",
      jump: "followPath",
    },
    guesses: { expand: ({ stoneMask }) => stoneMask },
  },
  wind: {
    startLine: "initialize",
    stepLines: { settle: "settle", jump: "followPath", gust: "simulateRun", batch: "estimateMean" },
    guesses: { settle: ({ cell }, { tracks }) => tracks.aim[cell] },
  },
  duel: {
    startLine: "forEachCell",
    stepLines: {
      settle: ({ cell }, { scene: { court } }) =>
        cell === court.finish || getLandings(court, cell, 0).length === 0 ? "rankTerminalCell" : "selectBestRank",
      jump: "followPath",
    },
    guesses: { settle: ({ cell }, { tracks }) => RANK_NAMES[tracks.rank[cell] - 1].en },
  },
};

/** By `Scene.kind` and algorithm id. */
export const EXPECTED_STEPS = { pile: PILE_STEPS, physics: PHYSICS_STEPS, court: COURT_STEPS };
