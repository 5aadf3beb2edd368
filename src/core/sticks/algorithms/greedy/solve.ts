import { getNeighbors } from "../../../graph/adjacency-list.ts";
import type { Tracer } from "../../../trace/tracer.ts";
import type { Position, PositionTrack, PullSteps } from "../../position.ts";
import { NO_STICK, RankQueue } from "../rank-queue.ts";

export interface GreedyOptions {
  prefer: "pressure" | "value" | "frees";
  force: boolean;
  pulls?: number;
}

export interface GreedyAnswer {
  pulled: number[];
  forced: number[];
  remaining: number;
  score: number;
}

/** O((n + k) log n) for n sticks and k crossings: a pull touches only the sticks that it was pinning. */
export function solveGreedy(
  position: Position,
  { prefer, force, pulls = Number.POSITIVE_INFINITY }: GreedyOptions,
  trace?: Tracer<PullSteps, PositionTrack>,
): GreedyAnswer {
  const { pile, isRemoved, inDegree } = position;
  /** For each stick, the number of sticks that it alone pins. */
  const freedCounts = new Int32Array(pile.count);
  const getPriority = { pressure: () => 0, value: pile.getValue, frees: (stick: number) => freedCounts[stick] }[prefer];
  // Free sticks by descending priority, then pinned sticks by ascending in-degree; the index breaks ties.
  const getRank = (stick: number): number => (inDegree[stick] || -getPriority(stick)) * pile.count + stick;
  const queue = new RankQueue(pile.count, getRank);
  /** Only sticks up to this in-degree are queued, so that most updates skip the queue. It rises when that is empty. */
  let maxQueuedDegree = 0;

  function enqueueStick(stick: number): void {
    if (inDegree[stick] <= maxQueuedDegree) queue.updateStick(stick);
  }

  function popNextStick(): number {
    let stick = queue.popStick();
    while (stick === NO_STICK && force && position.remainingCount > 0) {
      maxQueuedDegree += 1 + (maxQueuedDegree >> 3);
      for (let other = 0; other < pile.count; other++) if (!isRemoved[other]) enqueueStick(other);
      stick = queue.popStick();
    }
    return stick;
  }

  function updateFreedCount(stick: number, delta: number): void {
    if (prefer !== "frees" || inDegree[stick] !== 1) return;
    const pinner = getNeighbors(pile.getPinGraph().incoming, stick).find((upper) => !isRemoved[upper]) as number;
    freedCounts[pinner] += delta;
    enqueueStick(pinner);
  }

  function handleUnpin(stick: number): void {
    updateFreedCount(stick, 1);
    enqueueStick(stick);
  }

  position.declareTracks(trace);
  for (let stick = 0; stick < pile.count; stick++) if (!isRemoved[stick]) handleUnpin(stick);

  const pulled: number[] = [];
  const forced: number[] = [];
  let score = 0;
  while (pulled.length < pulls) {
    const stick = popNextStick();
    if (stick === NO_STICK) break;
    if (inDegree[stick] > 0) forced.push(stick);
    updateFreedCount(stick, -1);
    const points = position.pullStick(stick, trace, handleUnpin, Math.max(1, maxQueuedDegree));
    pulled.push(stick);
    score += points;
    trace?.step("pull", { stick, points, isForced: Math.sign(inDegree[stick]), pullCount: pulled.length, score });
  }
  return { pulled, forced, remaining: position.remainingCount, score };
}
