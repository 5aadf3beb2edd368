import { type Tracer, traceLeaf } from "../../trace/tracer.ts";
import type { Position, PositionTrack, PullSteps } from "../position.ts";
import { solveGreedy } from "./greedy/solve.ts";
import { NO_STICK, RankQueue } from "./rank-queue.ts";

/** Values of the `mark` track: a stick's state on the current branch. */
export const UNMARKED = 0;
export const CHOSEN = 1;
export const EXCLUDED = 2;
export const ELIMINATED = 3;

/** Indexes into the `stats` track. */
export const STAT_INDEX = { depth: 0, bestLength: 1, bestValue: 2, nodeCount: 3, pruneCount: 4 } as const;

/** `best` holds `bestLength` sticks; entries beyond those are stale. */
export type SearchTrack = PositionTrack | "mark" | "best" | "stats";

export type SearchSteps = PullSteps & {
  /** A solution improves on the best so far. */
  record: { value: number };
  /** The search ended: `isProven` is 1 if it completed, and 0 if it reached the work budget or `MAX_DEPTH`. */
  done: { value: number; isProven: number; nodeCount: number; pruneCount: number };
};

/** A recursion depth that fits the call stack of every JavaScript engine. */
export const MAX_DEPTH = 1000;
const MAX_TRACE_STEPS = 5000;
const PROGRESS_REPORT_COUNT = 100;

/** State of a backtracking search: the current branch, the best solution so far, and the work budget. */
export class BacktrackingSearch {
  readonly marks: Uint8Array;
  readonly best: number[] = [];
  bestValue = 0;
  /** Set permanently once `workBudget` or `MAX_DEPTH` is exceeded. */
  isStopped = false;
  private readonly position: Position;
  private readonly reportProgress: (fraction: number) => void;
  private trace: Tracer<SearchSteps, SearchTrack> | undefined;
  private readonly workBudget: number;
  private readonly indexInBest: Int32Array;
  /** `trail` lists the marked sticks, oldest first; `trailOffsets` holds its length before each decision. */
  private readonly trail: number[] = [];
  private readonly trailOffsets: number[] = [];
  private workUsed = 0;
  private nextReportWork = 0;
  private nodeCount = 0;
  private pruneCount = 0;

  constructor(position: Position, workBudget: number, trace?: Tracer<SearchSteps, SearchTrack>) {
    this.position = position;
    this.workBudget = workBudget;
    this.trace = trace;
    this.reportProgress = (fraction) => trace?.reportProgress(fraction);
    this.marks = new Uint8Array(position.pile.count);
    this.indexInBest = new Int32Array(position.pile.count);
    position.declareTracks(trace);
    trace?.declareTrack("mark", this.marks);
    trace?.declareTrack("best", []);
    trace?.declareTrack("stats", new Uint8Array(Object.keys(STAT_INDEX).length));
    trace?.limitSteps(MAX_TRACE_STEPS);
  }

  get depth(): number {
    return this.trailOffsets.length;
  }

  /** Work is counted, not timed, so that an answer is the same on every machine. */
  consumeBudget(work: number): void {
    this.workUsed += work;
    if (this.workUsed > this.workBudget) this.isStopped = true;
    else if (this.workUsed >= this.nextReportWork) {
      this.reportProgress(this.workUsed / this.workBudget);
      this.nextReportWork = this.workUsed + this.workBudget / PROGRESS_REPORT_COUNT;
    }
  }

  countNode(): void {
    this.nodeCount++;
    this.trace?.set("stats", STAT_INDEX.nodeCount, this.nodeCount);
  }

  countPrune(): void {
    this.pruneCount++;
    this.trace?.set("stats", STAT_INDEX.pruneCount, this.pruneCount);
  }

  /** Sets the mark of `stick` until the latest decision is undone. */
  markStick(stick: number, mark: number): void {
    this.marks[stick] = mark;
    this.trail.push(stick);
    this.trace?.set("mark", stick, mark);
  }

  pushDecision(stick: number, mark: number): void {
    this.trailOffsets.push(this.trail.length);
    this.trace?.set("stats", STAT_INDEX.depth, this.depth);
    this.markStick(stick, mark);
    if (this.depth > MAX_DEPTH) this.isStopped = true;
  }

  /** Undoes the latest decision and every mark set after it. At depth 0, clears all marks. */
  backtrack(): void {
    const trailLength = this.trailOffsets.pop() ?? 0;
    while (this.trail.length > trailLength) {
      const stick = this.trail.pop() as number;
      this.marks[stick] = UNMARKED;
      this.trace?.set("mark", stick, UNMARKED);
    }
    this.trace?.set("stats", STAT_INDEX.depth, this.depth);
  }

  /** Replaces `replaced` (by default the whole best solution) with `sticks`. */
  setBest(value: number, sticks: readonly number[], replaced: readonly number[] = this.best.toReversed()): void {
    for (const stick of replaced) {
      const last = this.best.pop() as number;
      if (last !== stick) this.setBestEntry(this.indexInBest[stick], last);
    }
    for (const stick of sticks) this.setBestEntry(this.best.length, stick);
    this.bestValue = value;
    this.trace?.set("stats", STAT_INDEX.bestLength, this.best.length);
    this.trace?.set("stats", STAT_INDEX.bestValue, value);
  }

  recordBest(value: number, sticks: readonly number[], replaced?: readonly number[]): void {
    this.setBest(value, sticks, replaced);
    this.trace?.step("record", { value });
    traceLeaf(this.trace);
  }

  /** Runs `callback` without writing to the tracks. `callback` must undo its own decisions. */
  runUntraced<Result>(callback: () => Result): Result {
    const { trace } = this;
    this.trace = undefined;
    const result = callback();
    this.trace = trace;
    trace?.set("stats", STAT_INDEX.nodeCount, this.nodeCount);
    trace?.set("stats", STAT_INDEX.pruneCount, this.pruneCount);
    return result;
  }

  /**
   * Ends the search, closes the root of its tree and pulls the sticks in `order`.
   * If `playerCount` is 2, the second player's points are subtracted.
   */
  finishAndPull(order: readonly number[], isProven: boolean, playerCount: 1 | 2 = 1): void {
    const { position, trace } = this;
    trace?.liftStepLimit();
    this.backtrack();
    trace?.step("done", {
      value: this.bestValue,
      isProven: Number(isProven),
      nodeCount: this.nodeCount,
      pruneCount: this.pruneCount,
    });
    trace?.exitNode(this.bestValue);
    let score = 0;
    order.forEach((stick, moveIndex) => {
      const isForced = position.inDegree[stick] > 0;
      const points = position.pullStick(stick, trace);
      score += moveIndex % playerCount === 0 ? points : -points;
      trace?.step("pull", { stick, points, isForced: Number(isForced), pullCount: moveIndex + 1, score });
    });
  }

  private setBestEntry(index: number, stick: number): void {
    this.best[index] = stick;
    this.indexInBest[stick] = index;
    this.trace?.set("best", index, stick);
  }
}

/**
 * Returns an integer rank. The lowest rank is pulled first; a stick of rank Infinity is never pulled.
 * As `inDegree` falls, the rank may rise at any time, but may fall only when the stick becomes free.
 */
export type RankFunction = (stick: number, inDegree: number) => number;

/** Repeatedly pulls the stick of lowest rank from a clone of `position`. Ties go to the lowest index. */
export function pullByRank(position: Position, getRank: RankFunction): { pulled: number[]; forced: number[] } {
  const { pile, isRemoved } = position;
  const workingPosition = position.clone();
  const { inDegree } = workingPosition;
  const queue = new RankQueue(pile.count, (stick) => getRank(stick, inDegree[stick]) * pile.count + stick);

  for (const stick of isRemoved.keys()) if (!isRemoved[stick]) queue.updateStick(stick);
  const pulled: number[] = [];
  const forced: number[] = [];
  for (let stick = queue.popStick(); stick !== NO_STICK; stick = queue.popStick()) {
    pulled.push(stick);
    if (inDegree[stick] > 0) forced.push(stick);
    workingPosition.pullStick(stick, undefined, (lower) => queue.updateStick(lower));
  }
  return { pulled, forced };
}

/** All sticks reachable by clean pulls, in the order given by always pulling the free stick of highest value. */
export const getGreedyOrderByValue = (position: Position): number[] =>
  solveGreedy(position.clone(), { prefer: "value", force: false }).pulled;

/** Marks each remaining stick outside `retainedSticks` as ELIMINATED, and returns their count. */
export function markOthersEliminated(
  search: BacktrackingSearch,
  { isRemoved }: Position,
  retainedSticks: readonly number[],
): number {
  const isSkipped = isRemoved.slice();
  for (const stick of retainedSticks) isSkipped[stick] = 1;
  const eliminatedSticks = Array.from(isSkipped.keys()).filter((stick) => !isSkipped[stick]);
  for (const stick of eliminatedSticks) search.markStick(stick, ELIMINATED);
  return eliminatedSticks.length;
}
