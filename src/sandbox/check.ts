import type { CheckProgress, CheckReport } from "../core/problems/check.ts";
import type { CheckReply, CheckRequest } from "../worker/check-job.ts";
import type { WorkerClient } from "../worker/client.ts";
import { type ExecutionOptions, executeProgram, type Program, raceAbort } from "./client.ts";

export interface SandboxCheckOptions extends Omit<ExecutionOptions, "isTraced"> {
  workerClient: Pick<WorkerClient, "run">;
  onProgress?(progress: CheckProgress): void;
}

/** The same on every check, so that a verdict can be reproduced, by a teacher too. */
const SEED = 1;

/** Tests a program in the sandbox, and shrinks its first failure. A new check abandons an unfinished one. */
export async function checkInSandbox(
  program: Program & { problemId: string },
  { workerClient, onProgress, ...options }: SandboxCheckOptions,
): Promise<CheckReport> {
  const effort = program.language === "python" ? "reduced" : "full";
  let request: CheckRequest = { problemId: program.problemId, seed: SEED, effort };
  for (;;) {
    const reply: CheckReply = await raceAbort(workerClient.run("check", request), options.signal);
    if ("report" in reply) return reply.report;
    onProgress?.(reply.progress);
    request = { result: (await executeProgram(program, reply.input, options)).result };
  }
}
