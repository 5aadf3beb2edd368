import type { ProgramRecorder } from "../../core/program/program-recorder.ts";
import { PROGRAM_LIMITS } from "../../core/program/program-trace.ts";
import { HeapScanner } from "./heap-scanner.ts";
import { inspectValue, isContainer } from "./inspect.ts";
import type { Mutations } from "./syntax.ts";

type Variables = Record<string, unknown>;

interface Frame {
  id: number;
  name: string;
  line: number;
  getVariables(): Variables;
  recorded: Variables;
}

const formatOperand = (value: unknown): string => inspectValue(value, 0);

/**
 * Receives the calls that `compileProgram` inserts. An exception or an `await` leaves a frame without an event, so the
 * stack is corrected when another frame reports.
 */
export class JavaScriptTracer {
  isActive = true;
  readonly rootFrame: Frame = { id: 0, name: "", line: 0, getVariables: () => ({}), recorded: {} };
  private readonly stack = [this.rootFrame];
  private readonly recorder: ProgramRecorder;
  private readonly heap: HeapScanner;
  private readonly mutations: Map<number, Mutations>;

  constructor(recorder: ProgramRecorder, mutations: Map<number, Mutations>) {
    this.recorder = recorder;
    this.heap = new HeapScanner(recorder);
    this.mutations = mutations;
  }

  startLine(frame: Frame, line: number, getVariables: () => Variables): void {
    frame.getVariables = getVariables;
    if (!this.activateFrame(frame)) return;
    this.scanFrames();
    frame.line = line;
    this.isActive = this.recorder.startLine(line);
  }

  enterCall(name: string, args: unknown[], getVariables: () => Variables): Frame {
    const frame = { id: this.recorder.createObject("frame"), name, line: 0, getVariables, recorded: {} };
    this.scanFrames();
    this.stack.push(frame);
    this.scanFrames();
    this.isActive = this.recorder.enterCall(frame.id, name, args.map(formatOperand).join(", "));
    return frame;
  }

  exitCall(frame: Frame, result?: unknown): unknown {
    if (!this.isActive || frame === this.rootFrame || !this.activateFrame(frame)) return result;
    this.scanFrames();
    this.stack.pop();
    this.isActive = this.recorder.exitCall(result === undefined ? "" : inspectValue(result, 1, 4));
    return result;
  }

  /** Records the effects of the last line. */
  stop(): void {
    if (this.isActive) this.scanFrames("all");
    this.isActive = false;
  }

  private activateFrame(frame: Frame): boolean {
    if (this.stack.at(-1) === frame) return true;
    if (!this.stack.includes(frame)) {
      this.stack.push(frame);
      this.isActive = this.recorder.enterCall(frame.id, frame.name, "…");
    }
    while (this.isActive && this.stack.at(-1) !== frame) {
      this.scanFrames();
      this.stack.pop();
      this.isActive = this.recorder.exitCall();
    }
    return this.isActive;
  }

  private scanFrames(mutations: Mutations = this.mutations.get((this.stack.at(-1) as Frame).line) ?? []): void {
    const { stack } = this;
    this.heap.startScan();
    for (const frame of stack.slice(0, PROGRAM_LIMITS.outerFrames)) this.scanFrame(frame, mutations);
    if (stack.length > PROGRAM_LIMITS.outerFrames) this.scanFrame(stack[stack.length - 1], mutations);
  }

  private scanFrame(frame: Frame, mutations: Mutations): void {
    let variables: Variables;
    try {
      variables = frame.getVariables();
    } catch {
      // A `case` can skip the declaration of a variable that is in scope.
      return;
    }
    for (const name in frame.recorded) if (!Object.hasOwn(variables, name)) this.recorder.deleteEntry(frame.id, name);
    for (const name in variables) {
      const value = variables[name];
      if (value === undefined || typeof value === "function") this.recorder.deleteEntry(frame.id, name);
      else if (value !== frame.recorded[name]) this.heap.recordEntry(frame.id, name, value, 0);
      else if (isContainer(value) && (mutations === "all" || mutations.includes(name)))
        this.heap.scanContainer(value, 0);
    }
    frame.recorded = variables;
  }
}
