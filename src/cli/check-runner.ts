import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { constants } from "node:os";
import type { ProgramResult } from "../core/problems/check.ts";

/** Five times the longest expected output. */
const MAX_OUTPUT_LENGTH = 2_000_000;
/** Only the end of standard error is kept, so a program may log without limit. */
const MAX_STDERR_LENGTH = 100_000;
/** The length to which the output is cut once it has exceeded `MAX_OUTPUT_LENGTH`. */
const EXCERPT_LENGTH = 1_000;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

export const START_FAILURE_PREFIX = "Cannot start";

/** Kills the program and every descendant that is still in its process group. */
function killProcessGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // The group has no live process.
  }
}

/** The program has its own process group, which the terminal's signals do not reach. The "exit" event kills it. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Runs `command` without a shell, with `input` as its standard input. */
export async function runCommand(
  [file, ...args]: string[],
  input: string,
  timeLimitMs: number,
): Promise<ProgramResult> {
  try {
    return await superviseProcess(spawn(file, args, { detached: HAS_PROCESS_GROUPS }), input, timeLimitMs);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return { status: "error", output: "", message: `${START_FAILURE_PREFIX} ${JSON.stringify(file)} (${code}).` };
  }
}

/** Rejects if `child` fails to start. */
function superviseProcess(
  child: ChildProcessWithoutNullStreams,
  input: string,
  timeLimitMs: number,
): Promise<ProgramResult> {
  const { promise, resolve, reject } = Promise.withResolvers<ProgramResult>();
  const killProgram = (): void => killProcessGroup(child);
  let output = "";
  let stderr = "";

  const resolveWithError = (message: string): void => resolve({ status: "error", output, message });
  function resolveWithExitStatus(): void {
    const { exitCode, signalCode } = child;
    const cause = signalCode ? `was killed by ${signalCode}` : `exited with status ${exitCode}`;
    if (exitCode === 0) resolve({ status: "exited", output });
    else resolveWithError(`The program ${cause}.\n${stderr}`.trimEnd());
  }

  const timer = setTimeout(() => resolve({ status: "timeout" }), timeLimitMs);
  process.on("exit", killProgram);
  child.on("error", reject);
  // A descendant would keep the pipes open, and so delay "close".
  child.on("exit", killProgram);
  child.on("close", resolveWithExitStatus);
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    output += chunk;
    if (output.length <= MAX_OUTPUT_LENGTH) return;
    output = output.slice(0, EXCERPT_LENGTH);
    resolveWithError(`The program printed more than ${MAX_OUTPUT_LENGTH / 1e6} MB.`);
  });
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    stderr = (stderr + chunk).slice(-MAX_STDERR_LENGTH);
  });
  // EPIPE: the program need not read all of its input.
  child.stdin.on("error", () => {}).end(input);

  return promise.finally(() => {
    clearTimeout(timer);
    if (child.exitCode === null && child.signalCode === null) killProgram();
    process.off("exit", killProgram);
    for (const stream of child.stdio) stream?.destroy();
  });
}
