import { LIMITS } from "../limits.ts";
import { freeBuffers } from "../util/buffers.ts";
import { GrowableArray, GrowableFloatArray } from "../util/growable-array.ts";
import { ENTER_EVENT, EXIT_EVENT, TRUNCATED, type Trace } from "./trace.ts";
import type { StepFields, StepSchema, Tracer } from "./tracer.ts";

/** Bounds the log's memory when there are many writes per step. */
const MAX_WRITES = 4_000_000;

/** Tracks may grow, so until `finish` an address is `(trackIndex << INDEX_BITS) | index`. */
const INDEX_BITS = 27;
const MAX_TRACK_COUNT = 2 ** (32 - INDEX_BITS);
/** A kind index is stored in one byte. */
const MAX_KIND_COUNT = 256;

export class Recorder implements Tracer<StepSchema, string> {
  readonly reportProgress: (fraction: number) => void;
  private readonly trackNames: string[] = [];
  private readonly tracks: GrowableArray<Float64Array>[] = [];
  private readonly kindNames: string[] = [];
  private readonly fieldNames: string[][] = [];
  private readonly kinds = new GrowableArray(Uint8Array);
  private readonly fieldsEnd = new GrowableArray(Uint32Array);
  private readonly writesEnd = new GrowableArray(Uint32Array);
  private readonly fieldValues = new GrowableFloatArray();
  private readonly addresses = new GrowableArray(Uint32Array);
  private readonly swapValues = new GrowableFloatArray();
  private readonly treeEvents = new GrowableArray(Float64Array);
  /** The number of open tree nodes whose enter event was truncated. Their exit events are dropped too. */
  private truncatedDepth = 0;
  private maxStepCount: number = LIMITS.steps;
  /** Set while a limit is exceeded. Writes are not logged; `endTruncation` diffs the tracks against `snapshots`. */
  private truncation?: { snapshots: Float64Array[]; stepCount: number; lastKind: string; lastFields: StepFields };

  constructor(onProgress: (fraction: number) => void = () => {}) {
    this.reportProgress = onProgress;
    this.fieldsEnd.push(0);
    this.writesEnd.push(0);
  }

  declareTrack(name: string, values: ArrayLike<number>): void {
    if (this.tracks.length === MAX_TRACK_COUNT)
      throw new RangeError(`Cannot declare track "${name}": a trace has at most ${MAX_TRACK_COUNT} tracks.`);
    const track = new GrowableArray(Float64Array, values.length);
    track.extendTo(values.length);
    track.values.set(values);
    this.trackNames.push(name);
    this.tracks.push(track);
  }

  set(name: string, index: number, value: number): void {
    const trackIndex = this.trackNames.indexOf(name);
    const track = this.tracks[trackIndex];
    if (index >= track.length) track.extendTo(index + 1);
    if (!this.truncation) this.logWrite(trackIndex, index, track.values[index]);
    track.values[index] = value;
  }

  step(kind: string, fields: StepFields): void {
    if (this.truncation) {
      this.truncation.stepCount++;
      this.truncation.lastKind = kind;
      this.truncation.lastFields = fields;
      return;
    }
    this.appendStep(kind, fields);
    if (this.kinds.length >= this.maxStepCount || this.swapValues.length >= MAX_WRITES) {
      this.truncation = {
        snapshots: this.tracks.map((track) => track.getView().slice()),
        stepCount: 0,
        lastKind: "",
        lastFields: {},
      };
    }
  }

  enterNode(): void {
    if (this.truncatedDepth > 0 || this.truncation?.stepCount) this.truncatedDepth++;
    else this.logTreeEvent(ENTER_EVENT, 0, 0);
  }

  exitNode(value = 0, tag = 0): void {
    if (this.truncatedDepth > 0) this.truncatedDepth--;
    else this.logTreeEvent(EXIT_EVENT, value, tag);
  }

  limitSteps(stepCount: number): void {
    this.maxStepCount = Math.min(LIMITS.steps, this.kinds.length + stepCount);
  }

  liftStepLimit(): void {
    this.maxStepCount = LIMITS.steps;
    if (this.kinds.length < LIMITS.steps && this.swapValues.length < MAX_WRITES) this.endTruncation();
  }

  finish(): Trace {
    this.endTruncation();
    // Writes after the last step belong to it.
    this.writesEnd.values[this.kinds.length] = this.swapValues.length;
    return this.buildTrace(this.addresses.getView());
  }

  /** A copy of the steps so far. Must be called directly after a step that is not truncated. */
  copyTrace(): Trace {
    return structuredClone(this.buildTrace(this.addresses.getView().slice()));
  }

  /** Converts `addresses` in place to indexes into the memory of the trace. */
  private buildTrace(addresses: Uint32Array): Trace {
    const trackOffsets = [0];
    for (const { length } of this.tracks) trackOffsets.push(trackOffsets[trackOffsets.length - 1] + length);
    const memory = new Float64Array(trackOffsets[this.tracks.length]);
    for (const [trackIndex, track] of this.tracks.entries()) memory.set(track.getView(), trackOffsets[trackIndex]);
    // A replay swaps the values of `memory` into the log.
    for (let address = 0; address < memory.length; address++) this.swapValues.widenFor(memory[address]);
    for (let write = 0; write < addresses.length; write++) {
      addresses[write] = trackOffsets[addresses[write] >>> INDEX_BITS] + (addresses[write] & ((1 << INDEX_BITS) - 1));
    }
    return {
      memory,
      tracks: Object.fromEntries(
        this.trackNames.map((name, trackIndex) => [name, [trackOffsets[trackIndex], trackOffsets[trackIndex + 1]]]),
      ),
      kindNames: this.kindNames,
      fieldNames: this.fieldNames,
      kinds: this.kinds.getView(),
      fieldsEnd: this.fieldsEnd.getView(),
      writesEnd: this.writesEnd.getView(),
      fieldValues: this.fieldValues.getView(),
      addresses,
      swapValues: this.swapValues.getView(),
      treeEvents: this.treeEvents.getView(),
    };
  }

  private endTruncation(): void {
    if (!this.truncation) return;
    const { snapshots, stepCount, lastKind, lastFields } = this.truncation;
    this.truncation = undefined;
    this.tracks.forEach(({ values, length }, trackIndex) => {
      for (let index = 0; index < length; index++) {
        const previousValue = snapshots[trackIndex]?.[index] ?? 0;
        if (previousValue !== values[index]) this.logWrite(trackIndex, index, previousValue);
      }
    });
    snapshots.forEach(freeBuffers);
    if (stepCount === 1) this.appendStep(lastKind, lastFields);
    else if (stepCount > 1) this.appendStep(TRUNCATED, { stepCount });
  }

  private logWrite(trackIndex: number, index: number, previousValue: number): void {
    this.addresses.push((trackIndex << INDEX_BITS) | index);
    this.swapValues.push(previousValue);
  }

  private logTreeEvent(type: number, value: number, tag: number): void {
    // Truncated steps are merged into the step after the last recorded one.
    const step = this.kinds.length + (this.truncation?.stepCount ? 1 : 0);
    for (const entry of [type, step, value, tag]) this.treeEvents.push(entry);
  }

  private registerKind(kind: string, fields: StepFields): number {
    if (this.kindNames.length === MAX_KIND_COUNT)
      throw new RangeError(`Cannot record step kind "${kind}": a trace has at most ${MAX_KIND_COUNT} kinds.`);
    this.fieldNames.push(Object.keys(fields));
    return this.kindNames.push(kind) - 1;
  }

  private appendStep(kind: string, fields: StepFields): void {
    let kindIndex = this.kindNames.indexOf(kind);
    if (kindIndex < 0) kindIndex = this.registerKind(kind, fields);
    this.kinds.push(kindIndex);
    for (const name of this.fieldNames[kindIndex]) this.fieldValues.push(fields[name]);
    this.fieldsEnd.push(this.fieldValues.length);
    this.writesEnd.push(this.swapValues.length);
  }
}
