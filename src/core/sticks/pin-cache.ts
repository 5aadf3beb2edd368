import { LimitError } from "../errors.ts";
import { createCrossingLimitError } from "../geometry/intersection-collector.ts";
import { memoizeOnce } from "../util/memoize.ts";
import type { Pile } from "./pile.ts";
import { createPinLookup, type PinGraph, type PinLookup } from "./pin-graph.ts";
import { diffPiles, type PileDiff, patchPins } from "./pin-patch.ts";

// The pin graph of a large pile takes too long to build on the page. A worker builds it, and each thread caches the
// latest. The pins of a pile that differs from the cached one in a few sticks are patched rather than built.

/** Up to this many sticks, the graph is built on demand. */
const MAX_SMALL_PILE_SIZE = 500;
const MAX_PATCHED_STICKS = 16;
/** Past this many patched sticks the graph is rebuilt in the worker, so that the next edit can be patched too. */
const REBUILD_THRESHOLD = 4;

/** `graph` is undefined if `pile` exceeds `LIMITS.crossings`. */
let cached: { pile: Pile; graph?: PinGraph } | undefined;
/** The lookups into `cached.graph`. They are dropped with it, because the page frees a graph that is replaced. */
let lookups = new WeakMap<Pile, PinLookup>();

const isSmallPile = (pile: Pile): boolean => pile.count <= MAX_SMALL_PILE_SIZE;

const diffWithCache = (pile: Pile, maxChangeCount: number): PileDiff | undefined =>
  cached && diffPiles(cached.pile, pile, maxChangeCount);

export function cachePinGraph(pile: Pile, graph: PinGraph | undefined): void {
  cached = { pile, graph };
  lookups = new WeakMap(graph && [[pile, createPinLookup(graph)]]);
}

/** Undefined if the crossing count exceeds `LIMITS.crossings`. */
export function tryGetPinGraph(pile: Pile): PinGraph | undefined {
  try {
    return pile.getPinGraph();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** Makes `getPinGraph` of a large pile use the cache, which also serves a copy of the pile from another message. */
export function withPinCache(pile: Pile): Pile {
  if (isSmallPile(pile)) return pile;
  function getPinGraph(): PinGraph {
    if (!diffWithCache(pile, 0)) {
      // The previous graph can be collected while the next is built.
      cached = undefined;
      cachePinGraph(pile, tryGetPinGraph(pile));
    }
    if (!cached?.graph) throw createCrossingLimitError();
    return cached.graph;
  }
  return { ...pile, getPinGraph: memoizeOnce(getPinGraph) };
}

/** Whether `pile` is known to exceed `LIMITS.crossings`. */
export const isOverCrossingLimit = (pile: Pile): boolean => !cached?.graph && diffWithCache(pile, 0) !== undefined;

export const isPinGraphNeeded = (pile: Pile): boolean =>
  !isSmallPile(pile) && !diffWithCache(pile, cached?.graph ? REBUILD_THRESHOLD : 0);

function patchCachedPins(pile: Pile): PinLookup | undefined {
  const diff = diffWithCache(pile, MAX_PATCHED_STICKS);
  if (!diff || !cached?.graph) return undefined;
  const base = createPinLookup(cached.graph);
  return diff.deleted.length + diff.inserted.length === 0 ? base : patchPins(base, pile, diff);
}

/** Undefined if the pin graph of a large pile would have to be built. */
export function findPinLookup(pile: Pile): PinLookup | undefined {
  if (isSmallPile(pile)) return createPinLookup(pile.getPinGraph());
  const lookup = lookups.get(pile) ?? patchCachedPins(pile);
  if (lookup) lookups.set(pile, lookup);
  return lookup;
}
