import { ProgramRecorder } from "../core/program/program-recorder.ts";
import { PROGRAM_LIMITS } from "../core/program/program-trace.ts";
import { MAX_TRACING_MS, type RunRequest, type SandboxReply } from "./protocol.ts";
import type { ProgramFailure, Runtime } from "./runtime.ts";

const MAX_ERROR_OUTPUT_LENGTH = 10_000;
const MAX_MESSAGE_LENGTH = 300;

/** Runs one request inside the sandbox, and replies with its trace, if any, and then its outcome. */
export async function executeRequest(
  runtime: Runtime,
  { code, input, isTraced }: RunRequest,
  reply: (message: SandboxReply) => void,
): Promise<void> {
  let output = "";
  let errorOutput = "";
  let hasReplied = false;
  const deadline = performance.now() + MAX_TRACING_MS;
  const recorder = isTraced
    ? new ProgramRecorder({
        getOutput: () => output,
        isOutOfTime: () => performance.now() > deadline,
        onFinish: (trace) => reply({ trace }),
      })
    : undefined;

  function replyWithOutcome(failure?: ProgramFailure): void {
    if (hasReplied) return;
    hasReplied = true;
    recorder?.finish();
    const message = failure?.message.slice(0, MAX_MESSAGE_LENGTH) ?? "";
    reply({ outcome: { output, errorOutput, failure: failure && { ...failure, message } } });
  }

  function writeOutput(text: string): void {
    if (output.length + text.length <= PROGRAM_LIMITS.outputLength) output += text;
    // The program could catch an exception, so the page ends it instead.
    else
      replyWithOutcome({ message: `OutputError: more than ${PROGRAM_LIMITS.outputLength} characters`, isFatal: true });
  }

  function writeErrorOutput(text: string): void {
    errorOutput += text.slice(0, MAX_ERROR_OUTPUT_LENGTH - errorOutput.length);
  }

  replyWithOutcome(await runtime(code, { input, writeOutput, writeErrorOutput }, recorder));
}
