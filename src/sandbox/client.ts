import { LoadError } from "../core/errors.ts";
import { type ProgramResult, TIME_LIMITS_MS } from "../core/problems/check.ts";
import type { ProgramLanguage } from "../core/problems/load-program.ts";
import type { ProgramTrace } from "../core/program/program-trace.ts";
import { SandboxFrame } from "./frame.ts";
import { MAX_TRACING_MS, type PythonFiles, type RunOutcome, type RunRequest, type SandboxReply } from "./protocol.ts";

export interface Program {
  language: ProgramLanguage;
  code: string;
}

export interface ExecutionOptions {
  signal: AbortSignal;
  isTraced?: boolean;
  /** Called while Python is downloaded and started, and then with undefined. */
  onLoadProgress?(fraction: number | undefined): void;
}

export interface Execution {
  result: ProgramResult;
  errorOutput: string;
  /** Undefined if the run was not traced, or was ended within a line. */
  recording?: ProgramTrace;
}

/** An aborted run gets this long to end by itself, because restarting Python takes seconds. */
const ABORT_TIMEOUT_MS = 300;
const START_TIMEOUT_MS = 120_000;
/** The share of the progress bar that the download takes. */
const DOWNLOAD_FRACTION = 0.9;

const createStartError = (cause: string): LoadError =>
  new LoadError(`The sandbox could not start: ${cause}`, `沙箱没能启动：${cause}`);

function toExecution({ output, errorOutput, failure }: RunOutcome, recording?: ProgramTrace): Execution {
  const result: ProgramResult = failure
    ? { status: "error", output, message: failure.message, line: failure.line }
    : { status: "exited", output };
  return { result, errorOutput, recording };
}

/** A frame that runs one request at a time, under a time limit. */
class Sandbox {
  /** Python starts slowly and resets itself, so it is shared. Each JavaScript program gets a new global scope. */
  readonly key: string;
  readonly ready: Promise<void>;
  isDestroyed = false;
  private readonly frame: SandboxFrame;
  private handleReply = (_reply: SandboxReply): void => {};

  constructor(key: string, pythonFiles?: PythonFiles) {
    this.key = key;
    this.frame = new SandboxFrame({ pythonFiles }, (reply) => this.handleReply(reply));
    this.ready = new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.handleReply({ startError: "timeout" }), START_TIMEOUT_MS);
      this.handleReply = (reply) => {
        clearTimeout(timer);
        if (!("startError" in reply)) return resolve();
        this.destroy();
        reject(createStartError(reply.startError));
      };
    });
  }

  destroy(): void {
    this.isDestroyed = true;
    this.frame.destroy();
  }

  execute(request: RunRequest, timeLimitMs: number, signal: AbortSignal): Promise<Execution> {
    const { promise, resolve } = Promise.withResolvers<Execution>();
    let recording: ProgramTrace | undefined;
    let timer: ReturnType<typeof setTimeout>;
    const handleTimeout = async (): Promise<void> => {
      this.handleReply = () => {};
      const hasCrashed = !signal.aborted && !(await this.frame.isResponsive());
      this.destroy();
      const crash = { status: "error", output: "", message: "MemoryError" } as const;
      resolve({ result: hasCrashed ? crash : { status: "timeout" }, errorOutput: "", recording });
    };
    function setTimeLimit(limitMs: number): void {
      clearTimeout(timer);
      timer = setTimeout(handleTimeout, signal.aborted ? ABORT_TIMEOUT_MS : limitMs);
    }
    const handleAbort = (): void => setTimeLimit(ABORT_TIMEOUT_MS);

    this.handleReply = (reply) => {
      if ("trace" in reply) {
        recording = reply.trace;
        setTimeLimit(timeLimitMs);
      } else if ("outcome" in reply) {
        clearTimeout(timer);
        if (reply.outcome.failure?.isFatal) this.destroy();
        resolve(toExecution(reply.outcome, recording));
      }
    };
    signal.addEventListener("abort", handleAbort);
    setTimeLimit(timeLimitMs + (request.isTraced ? MAX_TRACING_MS : 0));
    this.frame.port.postMessage(request);
    return promise.finally(() => signal.removeEventListener("abort", handleAbort));
  }
}

let sandbox: Sandbox | undefined;
let lastExecution: Promise<unknown> = Promise.resolve();
let pythonDownload: Promise<PythonFiles> | undefined;
let reportDownloadProgress: ExecutionOptions["onLoadProgress"];

async function downloadPython(): Promise<PythonFiles> {
  try {
    const { fetchPythonFiles } = await import("./python-files.ts");
    return await fetchPythonFiles((fraction) => reportDownloadProgress?.(DOWNLOAD_FRACTION * fraction));
  } catch (error) {
    pythonDownload = undefined;
    throw error;
  }
}

async function executeInTurn(program: Program, input: string, options: ExecutionOptions): Promise<Execution> {
  const { signal, isTraced = false, onLoadProgress } = options;
  const isPython = program.language === "python";
  if (isPython) {
    reportDownloadProgress = onLoadProgress;
    pythonDownload ??= downloadPython();
  }
  const pythonFiles = isPython ? await pythonDownload : undefined;
  const execution = lastExecution.then(async () => {
    signal.throwIfAborted();
    const key = isPython ? "python" : `javascript:${program.code}`;
    if (sandbox?.key !== key || sandbox.isDestroyed) {
      sandbox?.destroy();
      sandbox = new Sandbox(key, pythonFiles);
      if (isPython) onLoadProgress?.(DOWNLOAD_FRACTION);
    }
    await sandbox.ready;
    signal.throwIfAborted();
    onLoadProgress?.(undefined);
    return sandbox.execute({ code: program.code, input, isTraced }, TIME_LIMITS_MS[program.language], signal);
  });
  lastExecution = execution.catch(() => {});
  return execution;
}

/** Rejects as soon as `signal` aborts, whether or not `promise` ever settles. */
export function raceAbort<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const handleAbort = (): void => reject(signal.reason);
    signal.addEventListener("abort", handleAbort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", handleAbort));
    signal.throwIfAborted();
  });
}

/** Runs `program` on `input` in the sandbox, after any earlier run has ended. */
export const executeProgram = (program: Program, input: string, options: ExecutionOptions): Promise<Execution> =>
  raceAbort(executeInTurn(program, input, options), options.signal);
