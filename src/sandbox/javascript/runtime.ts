import { memoizeLast } from "../../core/util/memoize.ts";
import type { ProgramFailure, ProgramIo, Runtime } from "../runtime.ts";
import { inspectValue } from "./inspect.ts";
import { compileProgram, FRAME_NAME, TRACER_NAME } from "./instrument.ts";
import { createNodeGlobals, type Task } from "./node-globals.ts";
import { JavaScriptTracer } from "./tracer.ts";

const FILE_NAME = "program.js";

const compileCached = memoizeLast(compileProgram);

/** The line is in `loc` for acorn, in the stack for V8 and Firefox, and in `line` for Safari. */
function describeError(error: unknown): ProgramFailure {
  if (!(error instanceof Error)) return { message: `Uncaught ${inspectValue(error)}` };
  const { loc, line } = error as { loc?: { line: number }; line?: number };
  const stackLine = error.stack?.split(`${FILE_NAME}:`)[1];
  return {
    message: `${error.name}: ${loc ? error.message.replace(/ \(\d+:\d+\)$/, "") : error.message}`,
    line: loc?.line ?? (stackLine ? Number.parseInt(stackLine, 10) : line),
  };
}

/** Resolves after every pending microtask, and after the report of any unhandled rejection. */
const waitForIdle = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

/** `addRejectionListener` subscribes to the host's unhandled rejections. */
export function createJavaScriptRuntime(addRejectionListener: (listener: (reason: unknown) => void) => void): Runtime {
  const initialGlobals = new Set(Object.keys(globalThis));
  let handleError = (_error: unknown): void => {};
  addRejectionListener((reason) => handleError(reason));

  return async (code, io, recorder) => {
    let outcome: { failure?: ProgramFailure } | undefined;
    let tracer: JavaScriptTracer | undefined;
    const tasks: Task[] = [];
    function endProgram(failure?: ProgramFailure): void {
      outcome ??= { failure };
      tracer?.stop();
    }
    function exitProcess(status: number = 0): never {
      endProgram(status ? { message: `The program exited with status ${status}.` } : undefined);
      throw new Error("process.exit");
    }
    handleError = (error) => endProgram(describeError(error));
    // A `catch` can outlive `process.exit`, but must not print.
    const guardedIo: ProgramIo = { ...io, writeOutput: (text) => void (outcome || io.writeOutput(text)) };

    try {
      const { body, mutations } = compileCached(code, recorder !== undefined);
      tracer = recorder && new JavaScriptTracer(recorder, mutations);
      const globals = {
        ...createNodeGlobals(guardedIo, tasks, exitProcess),
        [TRACER_NAME]: tracer,
        [FRAME_NAME]: tracer?.rootFrame,
      };
      // The program may redeclare a global, so its body is a second function. It starts on line 1.
      const source = `({${Object.keys(globals)}})=>(async function(){${body}\n})()\n//# sourceURL=${FILE_NAME}`;
      // biome-ignore lint/security/noGlobalEval: running the program is the sandbox's purpose
      globalThis.eval(source)(globals).catch(handleError);
      for (await waitForIdle(); !outcome && tasks.length > 0; await waitForIdle())
        tasks
          .sort((a, b) => a.time - b.time)
          .shift()
          ?.run();
    } catch (error) {
      handleError(error);
    }
    endProgram();
    // An undeclared variable must not carry over to the next input.
    for (const name of Object.keys(globalThis)) if (!initialGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    return outcome?.failure;
  };
}
