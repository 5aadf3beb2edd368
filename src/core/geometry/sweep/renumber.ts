/** A pile, with its endpoint indexes in sweep order. */
export interface SortedPile {
  endpoints: Float64Array;
  sortedEndpoints: Int32Array;
  /** Per stick, its index before `renumberByStart`. */
  originalSticks?: Int32Array;
}

/** Numbers the sticks in the order of their starts, so that those on the sweep line are close together in memory. */
export function renumberByStart({ endpoints, sortedEndpoints }: SortedPile): SortedPile {
  const stickCount = endpoints.length / 4;
  const originalSticks = new Int32Array(stickCount);
  const newSticks = new Int32Array(stickCount);
  const newSortedEndpoints = new Int32Array(sortedEndpoints.length);
  for (let index = 0, startCount = 0; index < sortedEndpoints.length; index++) {
    const [stick, isEnd] = [sortedEndpoints[index] >> 1, sortedEndpoints[index] & 1];
    if (!isEnd) {
      originalSticks[startCount] = stick;
      newSticks[stick] = startCount++;
    }
    newSortedEndpoints[index] = 2 * newSticks[stick] + isEnd;
  }
  const newEndpoints = new Float64Array(endpoints.length);
  for (let i = 0; i < endpoints.length; i++) newEndpoints[4 * newSticks[i >> 2] + (i & 3)] = endpoints[i];
  return { endpoints: newEndpoints, sortedEndpoints: newSortedEndpoints, originalSticks };
}
