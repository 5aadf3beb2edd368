import { loadPyodide } from "pyodide";
import { memoizeLast } from "../util/memoize.ts";

/** Three times the iterations of the slowest worked solution, that of frog-2. */
const MAX_ITERATIONS = 30_000_000;
const TIMEOUT = Symbol("timeout");

/** Counts the iterations of `for` loops and the calls of one-line arrow functions, so a timeout needs no clock. */
export function createJavaScriptRunner(source) {
  const instrumented = source
    .replace(/^ *for \(.*\) \{/gm, "$& countIteration();")
    .replace(/=> (?=[^{])/g, "=> countIteration() ? 0 : ");
  const runSource = new Function("require", "console", "countIteration", instrumented);
  return async (input) => {
    let output = "";
    let iterationCount = 0;
    const appendLine = (...values) => {
      output += `${values.join(" ")}\n`;
    };
    const countIteration = () => {
      if (++iterationCount > MAX_ITERATIONS) throw TIMEOUT;
    };
    try {
      runSource(() => ({ readFileSync: () => input }), { log: appendLine }, countIteration);
      return { status: "exited", output };
    } catch (error) {
      return error === TIMEOUT ? { status: "timeout" } : { status: "error", output, message: String(error) };
    }
  };
}

const getPyodide = memoizeLast(() => loadPyodide());

/** An exception in the program rejects. */
export async function createPythonRunner(source) {
  const runSource = (await getPyodide()).runPython(`
import io, sys

def run_source(source, text):
    sys.stdin, sys.stdout = io.StringIO(text), io.StringIO()
    exec(source, {"__name__": "__main__"})
    return sys.stdout.getvalue()

run_source`);
  return async (input) => ({ status: "exited", output: runSource(source, input) });
}
