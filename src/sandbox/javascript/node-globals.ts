import type { ProgramIo } from "../runtime.ts";
import { inspectValue } from "./inspect.ts";

// The part of Node.js that programs for online judges use.

type Listener = (...args: unknown[]) => unknown;

/** A callback that runs once the program is idle. `time` is virtual: no run waits for it. */
export interface Task {
  time: number;
  run(): unknown;
}

class ByteBuffer extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

const encodeText = (text: string): ByteBuffer => new ByteBuffer(new TextEncoder().encode(text));

const decodeChunk = (chunk: unknown): string =>
  chunk instanceof Uint8Array ? new TextDecoder().decode(chunk) : String(chunk);

class EventEmitter {
  private readonly listeners: Record<string, Listener[]> = {};

  on(event: string, listener: Listener): this {
    this.listeners[event] = [...(this.listeners[event] ?? []), listener];
    return this;
  }

  once(event: string, listener: Listener): this {
    const onceListener: Listener = (...args) => {
      this.listeners[event] = this.listeners[event].filter((other) => other !== onceListener);
      return listener(...args);
    };
    return this.on(event, onceListener);
  }

  emit(event: string, ...args: unknown[]): void {
    for (const listener of this.listeners[event] ?? []) listener.apply(this, args);
  }
}

function formatLogLine([first, ...rest]: unknown[]): string {
  const formatPart = (part: unknown): string => (typeof part === "string" ? part : inspectValue(part));
  const fillPlaceholder = (placeholder: string): string => (rest.length > 0 ? formatPart(rest.shift()) : placeholder);
  const head = typeof first === "string" ? first.replace(/%[sdif]/g, fillPlaceholder) : inspectValue(first);
  return [head, ...rest.map(formatPart)].join(" ");
}

function createStdin(input: string, tasks: Task[]): object {
  const unreadChunks = [input];
  const stdin: EventEmitter = Object.assign(new EventEmitter(), {
    fd: 0,
    setEncoding: () => stdin,
    resume: () => stdin,
    pause: () => stdin,
    read: () => unreadChunks.pop() ?? null,
    async *[Symbol.asyncIterator]() {
      yield input;
    },
  });
  tasks.push({
    time: 0,
    run() {
      for (const event of ["data", "readable", "end", "close"]) stdin.emit(event, ...(event === "data" ? [input] : []));
    },
  });
  return stdin;
}

function createLineReader(io: ProgramIo, tasks: Task[]): object {
  const lines = io.input.replace(/\n$/, "").split("\n");
  let nextIndex = 0;
  let isClosed = false;
  let handleAnswer: Listener | undefined;
  const events = new EventEmitter();
  function closeReader(): void {
    if (isClosed) return;
    isClosed = true;
    events.emit("close");
  }
  tasks.push({
    time: 0,
    run() {
      for (const line of lines) {
        const answerListener = handleAnswer;
        handleAnswer = undefined;
        if (answerListener) answerListener(line);
        else if (!isClosed) events.emit("line", line);
      }
      closeReader();
    },
  });
  return Object.assign(events, {
    close: closeReader,
    question(prompt: string, listener: Listener) {
      io.writeOutput(prompt);
      handleAnswer = listener;
    },
    async *[Symbol.asyncIterator]() {
      while (nextIndex < lines.length) yield lines[nextIndex++];
    },
  });
}

function createFileSystem(io: ProgramIo): object {
  let unreadBytes: Uint8Array | undefined;
  const writeChunk = (file: unknown, chunk: unknown): void =>
    file === 2 ? io.writeErrorOutput(decodeChunk(chunk)) : io.writeOutput(decodeChunk(chunk));
  return {
    readFileSync(file: unknown, encoding?: unknown) {
      if (file !== 0 && file !== "/dev/stdin") throw new Error(`ENOENT: no such file, open ${inspectValue(file)}`);
      return encoding ? io.input : encodeText(io.input);
    },
    readSync(_file: unknown, buffer: Uint8Array, offset: number = 0, length: number = buffer.length - offset) {
      unreadBytes ??= encodeText(io.input);
      const chunk = unreadBytes.subarray(0, length);
      buffer.set(chunk, offset);
      unreadBytes = unreadBytes.subarray(chunk.length);
      return chunk.length;
    },
    writeSync: writeChunk,
    writeFileSync: writeChunk,
  };
}

/** The variables that a program finds in its scope. Callbacks are appended to `tasks`. */
export function createNodeGlobals(io: ProgramIo, tasks: Task[], exit: (status?: number) => never): object {
  const createLogger =
    (write: (text: string) => void) =>
    (...parts: unknown[]): void =>
      write(`${parts.length > 0 ? formatLogLine(parts) : ""}\n`);
  const [log, error] = [createLogger(io.writeOutput), createLogger(io.writeErrorOutput)];
  function scheduleTask(callback: Listener, time: number = 0, ...args: unknown[]): Task {
    const task = { time, run: () => callback(...args) };
    tasks.push(task);
    return task;
  }
  const process = {
    argv: ["node", "program.js"],
    env: {},
    platform: "linux",
    stdin: createStdin(io.input, tasks),
    stdout: { fd: 1, write: (chunk: unknown) => io.writeOutput(decodeChunk(chunk)) },
    stderr: { fd: 2, write: (chunk: unknown) => io.writeErrorOutput(decodeChunk(chunk)) },
    exit,
    nextTick: (callback: Listener, ...args: unknown[]) => scheduleTask(callback, -1, ...args),
  };
  const module = { exports: {} };
  const modules: Record<string, object> = {
    fs: createFileSystem(io),
    readline: { createInterface: () => createLineReader(io, tasks) },
    process,
    os: { EOL: "\n" },
  };
  function requireModule(specifier: string): object {
    const name = specifier.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return modules[name];
    throw new Error(`Cannot find module '${specifier}'. Available: ${Object.keys(modules).join(", ")}.`);
  }
  return {
    require: Object.assign(requireModule, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    process,
    console: { log, info: log, debug: log, error, warn: error },
    Buffer: {
      alloc: (size: number) => new ByteBuffer(size),
      allocUnsafe: (size: number) => new ByteBuffer(size),
      from: (source: string | number[]) => (typeof source === "string" ? encodeText(source) : new ByteBuffer(source)),
      concat: (chunks: unknown[]) => encodeText(chunks.map(decodeChunk).join("")),
    },
    setTimeout: scheduleTask,
    setImmediate: (callback: Listener, ...args: unknown[]) => scheduleTask(callback, 0, ...args),
    clearTimeout: (task: Task) => tasks.includes(task) && tasks.splice(tasks.indexOf(task), 1),
  };
}
