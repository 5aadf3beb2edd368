import {
  type CheckOptions,
  type CheckProgress,
  type CheckReport,
  checkProgram,
  type ProgramResult,
} from "../core/problems/check.ts";

// Generating and solving full-size inputs belongs in a worker, but only the page can reach the sandbox. So a check is
// a series of jobs: each returns the next input, and the next one brings the program's result.

export type CheckRequest = ({ problemId: string } & Omit<CheckOptions, "onProgress">) | { result: ProgramResult };
export type CheckReply = { input: string; progress: CheckProgress } | { report: CheckReport };

let reply = Promise.withResolvers<CheckReply>();
let result: PromiseWithResolvers<ProgramResult> | undefined;

export function advanceCheck(request: CheckRequest): Promise<CheckReply> {
  reply = Promise.withResolvers();
  if ("result" in request) {
    if (!result) throw new Error("advanceCheck received a result, but this worker has started no check.");
    result.resolve(request.result);
  } else {
    let progress: CheckProgress;
    async function requestRun(input: string): Promise<ProgramResult> {
      result = Promise.withResolvers();
      reply.resolve({ input, progress });
      return result.promise;
    }
    function saveProgress(latest: CheckProgress): void {
      progress = latest;
    }
    checkProgram(request.problemId, requestRun, { ...request, onProgress: saveProgress }).then(
      (report) => reply.resolve({ report }),
      (error) => reply.reject(error),
    );
  }
  return reply.promise;
}
