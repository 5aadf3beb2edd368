import { freeBuffers } from "./buffers.ts";

type NumericArray = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;
type ArrayConstructorOf<Values> = new (length: number) => Values;

/** A dynamic array backed by a typed array. New elements are 0. Growing invalidates `values` and its views. */
export class GrowableArray<Values extends NumericArray> {
  values: Values;
  length = 0;
  protected ArrayType: ArrayConstructorOf<Values>;

  constructor(ArrayType: ArrayConstructorOf<Values>, capacity = 64) {
    this.ArrayType = ArrayType;
    this.values = new ArrayType(capacity);
  }

  extendTo(length: number): void {
    if (length > this.values.length) this.reallocate(Math.max(length, 2 * this.values.length));
    if (length > this.length) this.length = length;
  }

  push(value: number): void {
    if (this.length === this.values.length) this.extendTo(this.length + 1);
    else this.length++;
    this.values[this.length - 1] = value;
  }

  getView(): Values {
    return this.values.subarray(0, this.length) as Values;
  }

  protected reallocate(capacity: number): void {
    const oldValues = this.values;
    this.values = new this.ArrayType(capacity);
    this.values.set(oldValues.subarray(0, this.length));
    freeBuffers(oldValues);
  }
}

export type FloatArray = Float32Array | Float64Array;

/** Holds any numbers exactly: in single precision, until one needs double precision. */
export class GrowableFloatArray extends GrowableArray<FloatArray> {
  constructor() {
    super(Float32Array);
  }

  /** Switches to double precision if `value` needs it. */
  widenFor(value: number): void {
    if (Math.fround(value) === value || this.ArrayType === Float64Array || Number.isNaN(value)) return;
    this.ArrayType = Float64Array;
    this.reallocate(this.values.length);
  }

  override push(value: number): void {
    this.widenFor(value);
    super.push(value);
  }
}
