import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { getErrorMessage, LimitError, LoadError, SCRIPT_LOAD_MESSAGE, ValidationError } from "../core/errors.ts";
import { CANCEL_TIMEOUT_MS, WorkerClient } from "./client.ts";
import { serializeError } from "./protocol.ts";

function createClient() {
  const workers = [];
  const client = new WorkerClient(() => {
    const worker = {
      inputs: [],
      postMessage: ({ input }) => worker.inputs.push(input),
      terminate: vi.fn(),
      sendReply: (reply) => worker.onmessage({ data: structuredClone(reply) }),
    };
    workers.push(worker);
    return worker;
  });
  return { client, workers };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("supersedes the running job and skips the pending one", async () => {
  const { client, workers } = createClient();
  const onStale = vi.fn();
  client.run("read", "first", onStale).then(onStale, onStale);
  client.run("read", "second", onStale).then(onStale, onStale);
  const onProgress = vi.fn();
  const latest = client.run("read", "third", onProgress);
  for (const reply of [{ progress: 0.1 }, { output: 1 }, { progress: 0.5 }, { output: 3 }]) workers[0].sendReply(reply);
  expect(await latest).toBe(3);
  await vi.runAllTimersAsync();
  expect(workers[0].inputs).toEqual(["first", "third"]);
  expect(onProgress.mock.calls).toEqual([[0.5]]);
  expect(onStale).not.toHaveBeenCalled();
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

it("terminates a superseded job CANCEL_TIMEOUT_MS after its start", () => {
  const { client, workers } = createClient();
  client.run("read", "slow");
  vi.advanceTimersByTime(CANCEL_TIMEOUT_MS - 1);
  client.run("read", "next");
  expect(workers[0].terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers[1].inputs).toEqual(["next"]);
});

it("terminates a worker that asks for it, and runs the next job in a new one", async () => {
  const { client, workers } = createClient();
  const result = client.run("read", "first");
  workers[0].sendReply({ output: 1, shouldTerminate: true });
  expect(await result).toBe(1);
  expect(workers[0].terminate).toHaveBeenCalled();
  client.run("read", "second");
  expect(workers[1].inputs).toEqual(["second"]);
});

it("delivers the partial outputs of a job until it is superseded", () => {
  const { client, workers } = createClient();
  const onPartialOutput = vi.fn();
  client.run("record", "first", undefined, onPartialOutput);
  workers[0].sendReply({ partialOutput: 1 });
  client.run("precompute", "second");
  workers[0].sendReply({ partialOutput: 2 });
  expect(onPartialOutput.mock.calls).toEqual([[1]]);
});

it("never terminates the simulation worker", () => {
  const { client, workers } = createClient();
  client.run("simulate", "first");
  client.run("simulate", "second");
  vi.advanceTimersByTime(100 * CANCEL_TIMEOUT_MS);
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

it("does not cancel a job of another kind", async () => {
  const { client, workers } = createClient();
  const move = client.run("computerMove", "position");
  client.run("hint", "position");
  client.cancel("hint");
  workers[0].sendReply({ output: 7 });
  expect(await move).toBe(7);
});

it.each([
  [ValidationError, 0],
  [LimitError, 0],
  [LoadError, 1],
])("rethrows %o with both languages, and restarts the worker %i times", async (ErrorClass, restartCount) => {
  const { client, workers } = createClient();
  const result = client.run("read", "text").catch((error) => error);
  workers[0].sendReply({ error: serializeError(new ErrorClass("Cause", "原因")) });
  expect(await result).toBeInstanceOf(ErrorClass);
  expect((await result).text).toEqual({ en: "Cause", zh: "原因" });
  expect(workers[0].terminate).toHaveBeenCalledTimes(restartCount);
});

it("keeps the stack of any other error", async () => {
  const { client, workers } = createClient();
  const bug = new TypeError("bug");
  const result = client.run("read", "text").catch((error) => error);
  workers[0].sendReply({ error: serializeError(bug) });
  expect((await result).stack).toBe(bug.stack);
});

it("rejects when the worker crashes, and uses a new worker for the next job", async () => {
  const { client, workers } = createClient();
  const result = client.run("read", "first");
  workers[0].onerror({ message: "Out of memory" });
  await expect(result).rejects.toThrow(LoadError);
  client.run("read", "second");
  expect(workers[1].inputs).toEqual(["second"]);
});

it("reports a worker script that cannot be fetched as a script load failure", async () => {
  const { client, workers } = createClient();
  const result = client.run("read", "text").catch(getErrorMessage);
  workers[0].onerror(new Event("error"));
  expect(await result).toBe(SCRIPT_LOAD_MESSAGE);
});

it.each([
  "Failed to fetch dynamically imported module: /assets/rules.js",
  "error loading dynamically imported module: /assets/rules.js",
  "Importing a module script failed.",
  "'text/html' is not a valid JavaScript MIME type.",
])("reports the import error %j from a worker as a script load failure", async (message) => {
  const { client, workers } = createClient();
  const result = client.run("read", "text").catch(getErrorMessage);
  workers[0].sendReply({ error: serializeError(new TypeError(message)) });
  expect(await result).toBe(SCRIPT_LOAD_MESSAGE);
});
