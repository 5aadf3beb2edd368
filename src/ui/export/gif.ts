import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { flushSync } from "react-dom";
import { actions, getState } from "../../store/app-store.ts";
import { createExportContext, paintBoards } from "./images.ts";

export const MAX_GIF_STEPS = 300;
const GIF_WIDTH_PX = 840;
const PALETTE_SIZE = 128;
const FRAME_DELAY_MS = 70;
const STEP_DELAY_MS = 1300;
/** A range with more steps gets one frame per step, without transitions, to limit the file size. */
const MAX_ANIMATED_STEPS = 40;

/** Encodes steps `first` to `last` as a GIF, then restores the current step. Returns undefined if `signal` aborts. */
export async function renderGif(
  [first, last]: readonly number[],
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Blob | undefined> {
  const { step: originalStep } = getState();
  const ctx = createExportContext(GIF_WIDTH_PX, true);
  const { width, height } = ctx.canvas;
  const encoder = GIFEncoder();
  try {
    for (let step = first; step <= last; step++) {
      flushSync(() => actions.seekStep(step));
      const startTime = performance.now();
      // Capture all frames of a step synchronously, before the on-screen render loop advances the animation.
      const frames: Uint8ClampedArray[] = [];
      for (let isAnimating = true; isAnimating;) {
        const isAnimated = step > first && last - first <= MAX_ANIMATED_STEPS;
        isAnimating = paintBoards(
          ctx,
          isAnimated ? startTime + (frames.length + 1) * FRAME_DELAY_MS : Number.POSITIVE_INFINITY,
          true,
        );
        frames.push(ctx.getImageData(0, 0, width, height).data);
      }
      for (const rgba of frames) {
        const palette = quantize(rgba, PALETTE_SIZE);
        const delay = rgba !== frames.at(-1) ? FRAME_DELAY_MS : step === last ? 2 * STEP_DELAY_MS : STEP_DELAY_MS;
        encoder.writeFrame(applyPalette(rgba, palette), width, height, { palette, delay });
        await new Promise((resolve) => setTimeout(resolve));
        if (signal.aborted) return undefined;
      }
      onProgress((step - first + 1) / (last - first + 1));
    }
  } finally {
    actions.seekStep(originalStep);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
