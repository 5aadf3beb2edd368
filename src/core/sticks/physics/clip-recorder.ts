import { type Clip, FRAMES_PER_SECOND, type Pose } from "./model.ts";
import { STEPS_PER_SECOND } from "./world.ts";

/** Samples poses for playback. It only reads the simulation, so recording does not change the result. */
export class ClipRecorder {
  private readonly frames: Pose[] = [];
  private readonly stepsPerFrame: number;
  private readonly maxFrames: number;
  private stepCount = 0;

  constructor(slowMotionFactor: number, maxSeconds: number) {
    this.stepsPerFrame = STEPS_PER_SECOND / FRAMES_PER_SECOND / slowMotionFactor;
    this.maxFrames = maxSeconds * FRAMES_PER_SECOND;
  }

  recordStep(readPose: () => Pose): void {
    if (this.stepCount++ % this.stepsPerFrame === 0) this.frames.push(readPose());
  }

  /**
   * Appends `finalPose`. A clip over `maxFrames` is resampled with a cubic ease-in, since little moves near its end.
   */
  finishClip(finalPose: Pose): Clip {
    const frames = [...this.frames, finalPose];
    const excessFrameCount = frames.length - this.maxFrames;
    if (excessFrameCount <= 0) return frames;
    return Array.from({ length: this.maxFrames }, (_, frameIndex) => {
      const fraction = frameIndex / (this.maxFrames - 1);
      return frames[frameIndex + Math.round(excessFrameCount * fraction * fraction * fraction)];
    });
  }
}
