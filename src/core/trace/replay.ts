import type { Trace } from "./trace.ts";
import type { StepFields, StepSchema } from "./tracer.ts";

export interface Step {
  kind: string;
  fields: StepFields;
}

export interface TrackWrite {
  track: string;
  index: number;
  value: number;
}

/** A cursor on a trace. Steps are 1-based; 0 is the initial state. Seeking mutates `tracks` in place. */
export class Replay<Steps extends StepSchema = StepSchema> {
  readonly length: number;
  readonly tracks: Record<string, Float64Array>;
  readonly treeEvents: Float64Array;
  cursor: number;
  private readonly trace: Trace;
  /** The number of writes that are applied to `tracks`. */
  private appliedWriteCount: number;

  constructor(trace: Trace) {
    this.trace = trace;
    this.treeEvents = trace.treeEvents;
    this.length = trace.kinds.length;
    this.cursor = trace.initialStep ?? this.length;
    this.appliedWriteCount = trace.writesEnd[this.cursor];
    this.tracks = Object.fromEntries(
      Object.entries(trace.tracks).map(([name, span]) => [name, trace.memory.subarray(...span)]),
    );
  }

  /** Also applies the first `extraWriteCount` writes of the step after `step`. */
  seek(step: number, extraWriteCount = 0): void {
    const { writesEnd, addresses, swapValues, memory } = this.trace;
    const target = Math.max(0, Math.min(this.length, step));
    const writeCount = writesEnd[target] + extraWriteCount;
    const direction = writeCount > this.appliedWriteCount ? 1 : -1;
    const offset = direction > 0 ? 0 : 1;
    const endWrite = writeCount - offset;
    for (let write = this.appliedWriteCount - offset; write !== endWrite; write += direction) {
      const address = addresses[write];
      const swapValue = swapValues[write];
      swapValues[write] = memory[address];
      memory[address] = swapValue;
    }
    this.cursor = target;
    this.appliedWriteCount = writeCount;
  }

  /** The writes of the step after the cursor that are not applied yet, in order. */
  listNextWrites(): TrackWrite[] {
    const { tracks, writesEnd, addresses, swapValues } = this.trace;
    const spans = Object.entries(tracks);
    return Array.from(addresses.subarray(this.appliedWriteCount, writesEnd[this.cursor + 1]), (address, offset) => {
      const [track, [start]] = spans.find(([, [from, to]]) => address >= from && address < to) as (typeof spans)[0];
      return { track, index: address - start, value: swapValues[this.appliedWriteCount + offset] };
    });
  }

  getKind(step: number): string | undefined {
    return this.trace.kindNames[this.trace.kinds[step - 1]];
  }

  getStep(step: number): Step {
    const { kinds, kindNames, fieldNames, fieldValues, fieldsEnd } = this.trace;
    const kindIndex = kinds[step - 1];
    const fields: StepFields = {};
    let offset = fieldsEnd[step - 1];
    for (const name of fieldNames[kindIndex]) fields[name] = fieldValues[offset++];
    return { kind: kindNames[kindIndex], fields };
  }

  /** The fields of `step`, which defaults to the latest step of `kind`. Undefined unless that step is of `kind`. */
  getFields<Kind extends keyof Steps & string>(
    kind: Kind,
    step: number = this.findLatestStep(kind),
  ): Steps[Kind] | undefined {
    return this.getKind(step) === kind ? (this.getStep(step).fields as Steps[Kind]) : undefined;
  }

  /** The first step of this kind after `after`; 0 if there is none. */
  findNextStep(kind: string, after = 0): number {
    const kindIndex = this.trace.kindNames.indexOf(kind);
    return kindIndex < 0 ? 0 : this.trace.kinds.indexOf(kindIndex, after) + 1;
  }

  /** The latest step of this kind up to the cursor; 0 if there is none. */
  findLatestStep(kind: string): number {
    const kindIndex = this.trace.kindNames.indexOf(kind);
    return kindIndex < 0 || this.cursor === 0 ? 0 : this.trace.kinds.lastIndexOf(kindIndex, this.cursor - 1) + 1;
  }

  /** The latest step up to the cursor that set this entry; 0 if none did. */
  findLastWriteStep(track: string, index: number): number {
    const { tracks, addresses, writesEnd } = this.trace;
    const write = addresses.subarray(0, writesEnd[this.cursor]).lastIndexOf(tracks[track][0] + index);
    let step = write < 0 ? 0 : this.cursor;
    while (step > 0 && writesEnd[step - 1] > write) step--;
    return step;
  }
}
