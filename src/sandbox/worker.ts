import { executeRequest } from "./execute.ts";
import { createJavaScriptRuntime } from "./javascript/runtime.ts";
import type { RunRequest, SandboxReply, StartRequest } from "./protocol.ts";
import { loadPython } from "./python/load.ts";
import { createPythonRuntime } from "./python/runtime.ts";
import type { Runtime } from "./runtime.ts";

// The entry of the worker inside the sandboxed frame.

async function createRuntime({ pythonFiles }: StartRequest): Promise<Runtime> {
  if (pythonFiles) return createPythonRuntime(await loadPython(pythonFiles));
  return createJavaScriptRuntime((listener) =>
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      listener(event.reason);
    }),
  );
}

async function serveRequests({ data, ports: [port] }: MessageEvent<StartRequest>): Promise<void> {
  // Bound before any program runs, so that none can intercept the port.
  const reply: (message: SandboxReply) => void = port.postMessage.bind(port);
  try {
    const runtime = await createRuntime(data);
    port.onmessage = (event: MessageEvent<RunRequest>) => executeRequest(runtime, event.data, reply);
    reply({ isReady: true });
  } catch (error) {
    reply({ startError: String(error) });
  }
}

addEventListener("message", serveRequests, { once: true });
