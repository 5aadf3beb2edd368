import type { PyodideAPI } from "pyodide";
import { PROGRAM_LIMITS } from "../../core/program/program-trace.ts";
import type { Runtime } from "../runtime.ts";
import heapScannerSource from "./heap_scanner.py?raw";
import runnerSource from "./runner.py?raw";
import tracerSource from "./tracer.py?raw";

const MODULE_DIRECTORY = "/sandbox";
const MODULE_SOURCES = { runner: runnerSource, tracer: tracerSource, heap_scanner: heapScannerSource };
const INPUT_PATH = "/tmp/input";

function createWriter(writeText: (text: string) => void): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      writeText(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

export function createPythonRuntime(pyodide: PyodideAPI): Runtime {
  pyodide.FS.mkdirTree(MODULE_DIRECTORY);
  for (const [name, source] of Object.entries(MODULE_SOURCES))
    pyodide.FS.writeFile(`${MODULE_DIRECTORY}/${name}.py`, source);
  pyodide.pyimport("sys").path.append(MODULE_DIRECTORY);
  const runProgram = pyodide.pyimport("runner").run_program;

  return async (code, io, recorder) => {
    pyodide.FS.writeFile(INPUT_PATH, io.input);
    pyodide.setStdout(createWriter(io.writeOutput));
    pyodide.setStderr(createWriter(io.writeErrorOutput));
    try {
      const failure = runProgram(code, INPUT_PATH, recorder, PROGRAM_LIMITS);
      if (!failure) return undefined;
      const [message, line] = failure.toJs();
      failure.destroy();
      // The interpreter's memory never shrinks.
      return { message, line: line ?? undefined, isFatal: message.startsWith("MemoryError") };
    } catch (error) {
      // Recursion through C code can overflow the engine's stack before Python notices.
      return {
        message: error instanceof RangeError ? `RecursionError: ${error.message}` : String(error),
        isFatal: true,
      };
    }
  };
}
