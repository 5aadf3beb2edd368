import { isEngineLoaded } from "../core/sticks/physics/engine.ts";
import { listBuffers } from "../core/util/buffers.ts";
import { JOBS, type JobName } from "./jobs.ts";
import { type JobReply, type JobRequest, serializeError } from "./protocol.ts";

const MIN_PROGRESS_INTERVAL_MS = 100;
const MIN_PROGRESS_CHANGE = 0.005;
/** Each partial output repeats the previous one, so the interval between them grows with the time spent, up to this. */
const MAX_PARTIAL_INTERVAL_MS = 1000;
/** A long job leaves much garbage, which an idle worker does not collect. Terminating the worker frees it. */
const LONG_JOB_MS = 400;
/** The jobs whose outputs can be large, and share no buffer with a cache of the worker. */
const TRANSFERRING_JOBS: JobName[] = ["record", "precompute"];
/** The next job needs what these leave in the worker. */
const STATEFUL_JOBS: JobName[] = ["precompute", "check"];

const sendReply = (reply: JobReply, transfer: Transferable[] = []): void => self.postMessage(reply, { transfer });

self.onmessage = async ({ data: { name, input } }: MessageEvent<JobRequest>) => {
  let lastReportTime = performance.now();
  let lastFraction = 0;
  function reportProgress(fraction: number): void {
    if (Math.abs(fraction - lastFraction) < MIN_PROGRESS_CHANGE) return;
    lastFraction = fraction;
    if (performance.now() - lastReportTime < MIN_PROGRESS_INTERVAL_MS) return;
    lastReportTime = performance.now();
    sendReply({ progress: fraction });
  }

  const startTime = performance.now();
  let nextPartialTime = 0;
  function sendPartialOutput(createOutput: () => unknown): void {
    const time = performance.now();
    if (time < nextPartialTime) return;
    nextPartialTime = time + Math.min(MAX_PARTIAL_INTERVAL_MS, (time - startTime) / 20);
    sendReply({ partialOutput: createOutput() });
  }

  try {
    const output = await JOBS[name](input as never, reportProgress, sendPartialOutput);
    // The physics engine is slow to load.
    const shouldTerminate =
      performance.now() - startTime > LONG_JOB_MS && !STATEFUL_JOBS.includes(name) && !isEngineLoaded();
    sendReply({ output, shouldTerminate }, TRANSFERRING_JOBS.includes(name) ? listBuffers(output) : []);
  } catch (error) {
    sendReply({ error: serializeError(error) });
  }
};
