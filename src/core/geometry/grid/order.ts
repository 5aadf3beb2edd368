/** Approximately the number of sticks that fit in the CPU cache together with their cells. */
const STICKS_PER_BAND = 1024;
/** Up to this stick count, sorting does not improve cache locality enough to pay off. */
const MAX_UNSORTED_STICKS = 16 * STICKS_PER_BAND;

/** The indexes 0 to n − 1 of the n sticks in `endpoints`. */
export function listStickIndexes(endpoints: Float64Array): Int32Array {
  const sticks = new Int32Array(endpoints.length / 4);
  for (let stick = 0; stick < sticks.length; stick++) sticks[stick] = stick;
  return sticks;
}

/** Stick indexes sorted into horizontal bands for cache locality. A small pile keeps its order. */
export function sortIntoBands(endpoints: Float64Array): Int32Array {
  const sticks = listStickIndexes(endpoints);
  if (sticks.length <= MAX_UNSORTED_STICKS) return sticks;

  let minY = Infinity;
  let maxY = -Infinity;
  for (let offset = 1; offset < endpoints.length; offset += 4) {
    if (endpoints[offset] < minY) minY = endpoints[offset];
    if (endpoints[offset] > maxY) maxY = endpoints[offset];
  }
  const bandCount = Math.ceil(sticks.length / STICKS_PER_BAND);
  const bandHeight = (maxY - minY) / bandCount || 1;
  const bands = new Uint16Array(sticks.length);
  for (let stick = 0; stick < bands.length; stick++) bands[stick] = (endpoints[4 * stick + 1] - minY) / bandHeight;

  // Counting sort. A stick at `maxY` may have band index `bandCount`, hence the extra entry.
  const bandStart = new Int32Array(bandCount + 2);
  for (let stick = 0; stick < bands.length; stick++) bandStart[bands[stick] + 1]++;
  for (let band = 1; band < bandStart.length; band++) bandStart[band] += bandStart[band - 1];
  for (let stick = 0; stick < bands.length; stick++) sticks[bandStart[bands[stick]]++] = stick;
  return sticks;
}

/** A pile in the order of its search. */
export interface OrderedPile {
  endpoints: Float64Array;
  /** The index that each stick had before reordering. Absent if the order is unchanged. */
  originalIndexes?: Int32Array;
}

/** The pile in the order of `sortIntoBands`. */
export function sortPile(endpoints: Float64Array): OrderedPile {
  if (endpoints.length / 4 <= MAX_UNSORTED_STICKS) return { endpoints };
  const originalIndexes = sortIntoBands(endpoints);
  return { endpoints: selectEndpoints(endpoints, originalIndexes), originalIndexes };
}

/** Copies the endpoints of `sticks`, in that order. */
export function selectEndpoints(endpoints: Float64Array, sticks: ArrayLike<number>): Float64Array {
  const selected = new Float64Array(4 * sticks.length);
  for (let i = 0; i < sticks.length; i++) {
    const offset = 4 * sticks[i];
    selected[4 * i] = endpoints[offset];
    selected[4 * i + 1] = endpoints[offset + 1];
    selected[4 * i + 2] = endpoints[offset + 2];
    selected[4 * i + 3] = endpoints[offset + 3];
  }
  return selected;
}
