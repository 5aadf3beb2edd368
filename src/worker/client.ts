import { LimitError, LoadError, ValidationError } from "../core/errors.ts";
import type { InputOf, JobName, OutputOf } from "./jobs.ts";
import { deserializeError, type JobReply, type JobRequest } from "./protocol.ts";

/**
 * A cancelled job may run until this long after its start; then its worker is terminated.
 * Waiting is cheaper than starting a worker.
 */
export const CANCEL_TIMEOUT_MS = 200;

interface Job {
  request: JobRequest;
  resolve(output: unknown): void;
  reject(error: unknown): void;
  onProgress?(fraction: number): void;
  onPartialOutput?(output: unknown): void;
}

/** One worker, with at most one running job and one pending job. */
class JobQueue {
  private readonly spawnWorker: () => Worker;
  private readonly cancelTimeoutMs: number;
  private worker?: Worker;
  /** `job` is absent once it is cancelled. */
  private running?: { startTime: number; job?: Job };
  private pendingJob?: Job;
  private terminateTimer?: ReturnType<typeof setTimeout>;

  constructor(spawnWorker: () => Worker, cancelTimeoutMs: number) {
    this.spawnWorker = spawnWorker;
    this.cancelTimeoutMs = cancelTimeoutMs;
  }

  submitJob(job: Job): void {
    this.cancelJobs();
    this.pendingJob = job;
    if (!this.running) this.startPendingJob();
  }

  cancelJobs(): void {
    this.pendingJob = undefined;
    if (!this.running?.job) return;
    this.running.job = undefined;
    const delayMs = this.running.startTime + this.cancelTimeoutMs - performance.now();
    if (Number.isFinite(delayMs)) this.terminateTimer = setTimeout(() => this.restartWorker(), delayMs);
  }

  private getWorker(): Worker {
    if (this.worker) return this.worker;
    this.worker = this.spawnWorker();
    this.worker.onmessage = ({ data }: MessageEvent<JobReply>) => this.handleReply(data);
    const handleCrash = (): void =>
      this.handleError(new LoadError("The solver stopped unexpectedly.", "求解器意外停止了。"));
    this.worker.onmessageerror = handleCrash;
    // An uncaught exception has a `message`. A failed fetch has none, and is reported like a failed `import()`.
    this.worker.onerror = ({ message }) =>
      message ? handleCrash() : this.handleError(new TypeError("The worker's module script could not be fetched."));
    return this.worker;
  }

  private handleReply(reply: JobReply): void {
    if ("progress" in reply) this.running?.job?.onProgress?.(reply.progress);
    else if ("partialOutput" in reply) this.running?.job?.onPartialOutput?.(reply.partialOutput);
    else if ("error" in reply) this.handleError(deserializeError(reply.error));
    else {
      this.running?.job?.resolve(reply.output);
      if (reply.shouldTerminate) this.restartWorker();
      else this.startPendingJob();
    }
  }

  private handleError(error: unknown): void {
    this.running?.job?.reject(error);
    // A worker caches a failed import, so after any error but invalid input only a new worker can retry.
    if (error instanceof ValidationError || error instanceof LimitError) this.startPendingJob();
    else this.restartWorker();
  }

  private restartWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.startPendingJob();
  }

  private startPendingJob(): void {
    clearTimeout(this.terminateTimer);
    const job = this.pendingJob;
    this.running = this.pendingJob = undefined;
    if (!job) return;
    try {
      this.getWorker().postMessage(job.request);
      this.running = { startTime: performance.now(), job };
    } catch (error) {
      job.reject(error);
    }
  }
}

/** A precomputation shares the worker of the run that follows it, which then finds the result in its cache. */
const getQueueName = (name: JobName): JobName => (name === "precompute" ? "record" : name);

/**
 * Runs each kind of job in its own worker. A job supersedes the earlier jobs of its kind, whose promises never settle,
 * so a stale result cannot arrive.
 */
export class WorkerClient {
  private readonly spawnWorker: () => Worker;
  private readonly queues: Partial<Record<JobName, JobQueue>> = {};

  constructor(spawnWorker: () => Worker) {
    this.spawnWorker = spawnWorker;
  }

  run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    onProgress?: (fraction: number) => void,
    onPartialOutput?: (output: OutputOf<Name>) => void,
  ): Promise<OutputOf<Name>> {
    // The simulation worker caches the pulls that it has simulated, so it is never terminated.
    const cancelTimeoutMs = name === "simulate" ? Number.POSITIVE_INFINITY : CANCEL_TIMEOUT_MS;
    const queue = this.queues[getQueueName(name)] ?? new JobQueue(this.spawnWorker, cancelTimeoutMs);
    this.queues[getQueueName(name)] = queue;
    return new Promise((resolve, reject) =>
      queue.submitJob({ request: { name, input }, resolve, reject, onProgress, onPartialOutput }),
    );
  }

  cancel(name: JobName): void {
    this.queues[getQueueName(name)]?.cancelJobs();
  }
}
