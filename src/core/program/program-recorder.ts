import { Recorder } from "../trace/recorder.ts";
import {
  ABSENT_TAG,
  type Call,
  FIRST_TEXT_TAG,
  type HeapObject,
  type Key,
  NUMBER_TAG,
  PROGRAM_LIMITS,
  type ProgramSteps,
  type ProgramTrace,
  REFERENCE_TAG,
} from "./program-trace.ts";

export interface RecorderHost {
  getOutput(): string;
  isOutOfTime(): boolean;
  /** Called once: when the program ends or a limit is reached. */
  onFinish(trace: ProgramTrace): void;
}

/** Keeps the log of writes below the size at which `Recorder` merges steps. */
const MAX_WRITE_COUNT = 1_200_000;

const abbreviateText = (text: string): string =>
  text.length > PROGRAM_LIMITS.textLength ? `${text.slice(0, PROGRAM_LIMITS.textLength)}…` : text;

/**
 * Turns the events of a language's tracer into a trace. Before each event the tracer reports what has changed since
 * the previous one. The events return `isRecording`.
 */
export class ProgramRecorder {
  isRecording = true;
  private readonly host: RecorderHost;
  private readonly recorder = new Recorder();
  private readonly objects: HeapObject[] = [{ shape: "frame", slots: new Map() }];
  private readonly calls: Call[] = [{ name: "", argumentText: "", frame: 0 }];
  private readonly textTags = new Map<string, number>();
  private readonly tags: number[] = [];
  private readonly numbers: number[] = [];
  /** The open calls, each with the line that it is running. */
  private readonly stack = [{ call: 0, line: 0 }];
  private stepCount = 0;
  private writeCount = 0;
  private outputLength = 0;
  /** False between a call or a return and the next write, while a step would show nothing new. */
  private isStepPending = false;

  constructor(host: RecorderHost) {
    this.host = host;
    for (const track of ["tags", "numbers", "writeSteps"]) this.recorder.declareTrack(track, []);
    this.recorder.enterNode();
  }

  /** Returns the index of the new object. Object 0 is the frame of the top level. */
  createObject(shape: HeapObject["shape"]): number {
    return this.objects.push({ shape, slots: new Map() }) - 1;
  }

  setNumber(object: number, key: Key, value: number): void {
    this.writeSlot(object, key, NUMBER_TAG, value);
  }

  /** `numericValue` lets a value such as `True` or `3n` be compared with a number. */
  setText(object: number, key: Key, text: string, numericValue: number = Number.NaN): void {
    const abbreviated = abbreviateText(text);
    if (!this.textTags.has(abbreviated)) this.textTags.set(abbreviated, FIRST_TEXT_TAG + this.textTags.size);
    this.writeSlot(object, key, this.textTags.get(abbreviated) as number, numericValue);
  }

  setReference(object: number, key: Key, target: number): void {
    this.writeSlot(object, key, REFERENCE_TAG, target);
  }

  deleteEntry(object: number, key: Key): void {
    if (this.objects[object].slots.has(key)) this.writeSlot(object, key, ABSENT_TAG, 0);
  }

  startLine(line: number): boolean {
    this.flushLine();
    this.stack[this.stack.length - 1].line = line;
    this.isStepPending = true;
    return this.checkLimits();
  }

  enterCall(frame: number, name: string, argumentText: string): boolean {
    const call = this.calls.push({ name, argumentText: abbreviateText(argumentText), frame }) - 1;
    this.stack.push({ call, line: this.stack[this.stack.length - 1].line });
    this.recordStep("call");
    this.recorder.enterNode();
    return this.checkLimits();
  }

  /** `resultText` is undefined if an exception or a suspension ends the call. */
  exitCall(resultText?: string): boolean {
    if (resultText === undefined) this.flushLine();
    else {
      this.calls[this.stack[this.stack.length - 1].call].resultText = abbreviateText(resultText);
      this.recordStep("return");
    }
    this.stack.pop();
    this.recorder.exitNode();
    return this.checkLimits();
  }

  /** Does nothing if a limit has already ended the recording. */
  finish(isTruncated: boolean = false): void {
    if (!this.isRecording) return;
    this.isRecording = false;
    if (!isTruncated) this.flushLine();
    for (const _ of this.stack) this.recorder.exitNode();
    const { objects, calls } = this;
    const [texts, output] = [[...this.textTags.keys()], this.host.getOutput()];
    this.host.onFinish({ trace: this.recorder.finish(), objects, calls, texts, output, isTruncated });
  }

  private checkLimits(): boolean {
    const isFull =
      this.stepCount >= PROGRAM_LIMITS.lines ||
      this.stack.length > PROGRAM_LIMITS.callDepth ||
      this.tags.length > PROGRAM_LIMITS.slots ||
      this.writeCount > MAX_WRITE_COUNT;
    if (isFull || this.host.isOutOfTime()) this.finish(true);
    return this.isRecording;
  }

  private flushLine(): void {
    if (this.isStepPending || this.host.getOutput().length > this.outputLength) this.recordStep("line");
  }

  private recordStep(kind: keyof ProgramSteps): void {
    const { call, line } = this.stack[this.stack.length - 1];
    this.outputLength = this.host.getOutput().length;
    this.recorder.step(kind, { line, call, outputLength: this.outputLength });
    this.stepCount++;
    this.isStepPending = false;
  }

  private writeSlot(object: number, key: Key, tag: number, value: number): void {
    const { slots } = this.objects[object];
    const slot = slots.get(key) ?? this.tags.length;
    if (this.tags[slot] === tag && Object.is(this.numbers[slot], value)) return;
    slots.set(key, slot);
    this.tags[slot] = tag;
    this.numbers[slot] = value;
    this.recorder.set("tags", slot, tag);
    this.recorder.set("numbers", slot, value);
    this.recorder.set("writeSteps", slot, this.stepCount + 1);
    this.writeCount++;
    this.isStepPending ||= tag !== ABSENT_TAG;
  }
}
