import { prefersReducedMotion } from "../draw.ts";
import type { PilePaintOptions } from "./paint.ts";

const REMOVAL_DURATION_MS = 520;
const SWEEP_DURATION_MS = 220;
const REJECTION_DURATION_MS = 420;
/** More removals than this in one update indicate a timeline seek, which is not animated. */
const MAX_ANIMATED_REMOVALS = 2;

/** Derives animations by diffing successive `isRemoved` arrays, so they never block a state update. */
export class PileAnimator {
  private endpoints?: Float64Array;
  private isRemoved = new Uint8Array();
  private lastRejection?: object;
  private animations: { stick: number; startTime: number; isRemoval: boolean }[] = [];
  private sweep?: { fromX: number; toX: number; startTime: number };

  /** Starts moving the sweep line to `toX`, which is undefined if there is no line. */
  updateSweepLine(toX: number | undefined, now: number): void {
    if (toX === undefined || prefersReducedMotion()) this.sweep = undefined;
    else if (toX !== this.sweep?.toX)
      this.sweep = { fromX: this.getSweepLineX(now) ?? this.sweep?.toX ?? toX, toX, startTime: now };
  }

  /** The x of the sweep line, or undefined unless it is moving. */
  getSweepLineX(now: number): number | undefined {
    if (!this.sweep) return undefined;
    const { fromX, toX, startTime } = this.sweep;
    const remainingFraction = Math.min(1, 1 - (now - startTime) / SWEEP_DURATION_MS);
    return remainingFraction > 0 ? toX + (fromX - toX) * remainingFraction ** 2 : undefined;
  }

  /** `rejection` is compared by identity: each rejected pull passes a new object. */
  updateAnimations(
    endpoints: Float64Array,
    isRemoved: ArrayLike<number>,
    rejection: { rejectedStick?: number } | undefined,
    now: number,
  ): void {
    const newlyRemoved: number[] = [];
    if (endpoints === this.endpoints) {
      for (let stick = 0; stick < isRemoved.length && newlyRemoved.length <= MAX_ANIMATED_REMOVALS; stick++)
        if (isRemoved[stick] && !this.isRemoved[stick]) newlyRemoved.push(stick);
    } else {
      this.endpoints = endpoints;
      this.isRemoved = new Uint8Array(isRemoved.length);
      this.animations = [];
    }
    this.isRemoved.set(isRemoved);
    this.animations = this.animations.filter(({ stick, isRemoval }) => isRemoval === Boolean(isRemoved[stick]));
    if (!prefersReducedMotion()) {
      if (newlyRemoved.length <= MAX_ANIMATED_REMOVALS)
        this.animations.push(...newlyRemoved.map((stick) => ({ stick, startTime: now, isRemoval: true })));
      if (rejection !== this.lastRejection && rejection?.rejectedStick !== undefined)
        this.animations.push({ stick: rejection.rejectedStick, startTime: now, isRemoval: false });
    }
    this.lastRejection = rejection;
  }

  getSlides(now: number): NonNullable<PilePaintOptions["slides"]> {
    this.animations = this.animations.filter(
      ({ startTime, isRemoval }) => now - startTime < (isRemoval ? REMOVAL_DURATION_MS : REJECTION_DURATION_MS),
    );
    return this.animations.map(({ stick, startTime, isRemoval }) => {
      const progress = Math.max(0, now - startTime) / (isRemoval ? REMOVAL_DURATION_MS : REJECTION_DURATION_MS);
      return isRemoval
        ? { stick, offset: 220 * progress * progress + 40 * progress, opacity: 1 - progress * progress }
        : { stick, offset: 7 * Math.abs(Math.sin(2 * Math.PI * progress)) * (1 - progress), opacity: 1 };
    });
  }
}
