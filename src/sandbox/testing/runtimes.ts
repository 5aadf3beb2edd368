import { loadPyodide } from "pyodide";
import { ProgramMemory } from "../../core/program/memory.ts";
import { Replay } from "../../core/trace/replay.ts";
import { memoizeOnce } from "../../core/util/memoize.ts";
import { executeRequest } from "../execute.ts";
import { createJavaScriptRuntime } from "../javascript/runtime.ts";
import { createPythonRuntime } from "../python/runtime.ts";

const loadRuntime = {
  javascript: memoizeOnce(async () => createJavaScriptRuntime(() => {})),
  python: memoizeOnce(async () => createPythonRuntime(await loadPyodide())),
};

/** Runs `code` in this process, with the code that the sandbox runs. */
export async function executeProgram(language, code, input = "", isTraced = true) {
  const replies = {};
  await executeRequest(await loadRuntime[language](), { code, input, isTraced }, (reply) =>
    Object.assign(replies, reply),
  );
  const recording = replies.trace;
  return {
    ...replies.outcome,
    recording,
    memory: recording && new ProgramMemory(recording, new Replay(recording.trace)),
  };
}

/** Each step as "line: changes", "line: call f(…)" or "line: return …". */
export function listSteps(memory) {
  return Array.from({ length: memory.replay.length }, (_, index) => {
    memory.replay.seek(index + 1);
    const { line, call } = memory.getStepFields();
    const { name, argumentText, resultText } = memory.recording.calls[call];
    const changes = memory
      .listVariables()
      .flatMap((variable) => [...memory.listChanges(variable.name, variable)])
      .map(({ name, keys, value }) => {
        const text = memory.formatValue(value);
        return `${name}${keys.map((key) => `[${key}]`).join("")}=${text}`;
      });
    const event = { line: changes.join(" "), call: `call ${name}(${argumentText})`, return: `return ${resultText}` };
    return `${line}: ${event[memory.replay.getKind(index + 1)]}`.trim();
  });
}
