import { showStep } from "../actions/playback.ts";
import type { Cancel } from "../dependencies.ts";
import { LAST_STEP, type StoreContext } from "../state.ts";

const STEPS_PER_SECOND = 1.25;
/** The pause at the end of a loop, in steps at speed 1. */
const LOOP_PAUSE_STEPS = 2;
/** A background tab gets no frames, and must not skip ahead when it returns. */
const MAX_FRAME_SECONDS = 0.1;

/** Takes the whole steps of `dueSteps`, and returns the remainder. */
function advancePlayback(store: StoreContext, dueSteps: number): number {
  const { step, timeline, isSolving, isStreaming, question, scenario, speed } = store.getState();
  if (isSolving && !(isStreaming && timeline && step < timeline.length)) return 1;
  const { loop, predict } = scenario.view;
  const [firstStep, loopEnd] = loop ?? [0, LAST_STEP];
  const lastStep = Math.min(loopEnd, timeline?.length ?? 0);
  if (question || (step >= lastStep && !loop)) {
    store.setState({ isPlaying: false, isQuestionShown: true, feedback: undefined });
    return 0;
  }
  if (dueSteps < 1) return dueSteps;
  if (step >= lastStep || step < firstStep) {
    showStep(store, firstStep, false);
    return 0;
  }
  const targetStep = Math.min(lastStep, step + (predict ? 1 : Math.floor(dueSteps)));
  showStep(store, targetStep, false);
  return targetStep === lastStep ? -LOOP_PAUSE_STEPS * speed : dueSteps % 1;
}

/** Advances the timeline on each animation frame while `isPlaying`. */
export function startPlaybackClock(store: StoreContext): void {
  const { clock } = store;
  let cancelFrame: Cancel | undefined;

  function scheduleFrame(dueSteps: number, lastFrameTime: number): void {
    cancelFrame = clock.requestFrame(() => {
      const time = clock.getTime();
      const seconds = Math.min(MAX_FRAME_SECONDS, (time - lastFrameTime) / 1000);
      const remainder = advancePlayback(store, dueSteps + seconds * STEPS_PER_SECOND * store.getState().speed);
      if (store.getState().isPlaying) scheduleFrame(remainder, time);
    });
  }

  store.subscribe(({ isPlaying }, previous) => {
    if (isPlaying === previous.isPlaying) return;
    cancelFrame?.();
    if (isPlaying) scheduleFrame(1, clock.getTime());
  });
}
