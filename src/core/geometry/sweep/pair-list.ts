import { LIMITS } from "../../limits.ts";
import { GrowableArray } from "../../util/growable-array.ts";
import { classifyIntersection } from "../intersection.ts";
import { type CrossingPairs, createCrossingLimitError } from "../intersection-collector.ts";
import type { SortedPile } from "./renumber.ts";

/** Intersecting pairs of sticks in the order of their discovery, up to `LIMITS.crossings`. */
export class PairList {
  count = 0;
  private readonly a = new GrowableArray(Int32Array);
  private readonly b = new GrowableArray(Int32Array);

  addPair(a: number, b: number): void {
    if (++this.count > LIMITS.crossings) throw createCrossingLimitError();
    this.a.push(a);
    this.b.push(b);
  }

  /** Reuses the list's arrays, so call it once. */
  buildPairs({ endpoints, originalSticks }: SortedPile): CrossingPairs {
    const { count } = this;
    const [a, b, kind] = [this.a.getView(), this.b.getView(), new Uint8Array(count)];
    for (let i = 0; i < count; i++) {
      kind[i] = classifyIntersection(endpoints, a[i], b[i]);
      const first = originalSticks?.[a[i]] ?? a[i];
      const second = originalSticks?.[b[i]] ?? b[i];
      a[i] = Math.min(first, second);
      b[i] = Math.max(first, second);
    }
    return { count, a, b, kind };
  }
}
