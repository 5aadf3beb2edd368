import { expect } from "vitest";
import { checkProgram } from "../../core/problems/check.ts";
import { executeProgram } from "../../sandbox/testing/runtimes.ts";
import { createCodeStore } from "../code/create-code-store.ts";
import { createTestStore, waitUntil } from "./test-store.ts";

/** A test store with Code mode, whose programs run in this process. `executedCodes` lists each run's program. */
export async function createTestCodeStore(hash, overrides) {
  const app = await createTestStore(hash, overrides);
  const executedCodes = [];
  async function executeInProcess({ language, code }, input, { isTraced = false }) {
    executedCodes.push(code);
    const { output, errorOutput, failure, recording } = await executeProgram(language, code, input, isTraced);
    return { result: { status: failure ? "error" : "exited", output, ...failure }, errorOutput, recording };
  }
  const store = app.connect((context) =>
    createCodeStore(context, {
      executeProgram: executeInProcess,
      checkInSandbox: (program) =>
        checkProgram(program.problemId, async (input) => (await executeInProcess(program, input, {})).result, {
          seed: 1,
        }),
    }),
  );
  const getCode = () => app.getState().scenario.view.code;
  const waitUntilReady = () =>
    waitUntil(() => {
      const { templates, boardCase, activity } = store.getState();
      expect([!!templates, !!boardCase, getCode() !== undefined, activity]).toEqual([true, true, true, undefined]);
    });
  if (hash.includes("mode=code")) await waitUntilReady();
  return { ...store, app, executedCodes, getCode, waitUntilReady };
}
