import type { FloatArray } from "../util/growable-array.ts";

/**
 * A run as a reversible write log, in typed arrays that transfer between threads without a copy.
 * Each write stores only the value not currently in `memory`, so applying and undoing it are the same swap.
 */
export interface Trace {
  /** All tracks concatenated, initially in their state after `initialStep`. */
  memory: Float64Array;
  /** Defaults to the last step. */
  initialStep?: number;
  /** The half-open index range of each track in `memory`. */
  tracks: Record<string, [from: number, to: number]>;
  kindNames: string[];
  /** Per kind, the names of its fields in the order of `fieldValues`. */
  fieldNames: string[][];
  /** Per step (0-based), an index into `kindNames`. */
  kinds: Uint8Array;
  /** Step i has fields [`fieldsEnd[i]`, `fieldsEnd[i + 1]`) and writes [`writesEnd[i]`, `writesEnd[i + 1]`). */
  fieldsEnd: Uint32Array;
  writesEnd: Uint32Array;
  fieldValues: FloatArray;
  /** Per write, an index into `memory`. */
  addresses: Uint32Array;
  swapValues: FloatArray;
  /** Per event, `TREE_EVENT_SIZE` numbers: `ENTER_EVENT` or `EXIT_EVENT`, its 1-based step, a value and a tag. */
  treeEvents: Float64Array;
}

export const ENTER_EVENT = 1;
export const EXIT_EVENT = -1;
export const TREE_EVENT_SIZE = 4;

/** The kind of the step that replaces all steps beyond a limit. Its field `stepCount` counts them. */
export const TRUNCATED = "truncated";
