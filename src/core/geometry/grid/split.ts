import { type ClippedSegments, type GridLayout, getSampleOffsets } from "./layout.ts";

const CANDIDATE_COUNT = 8;
/** A split is rejected if either side holds at least this fraction of the segments. */
const MAX_SIDE_FRACTION = 0.75;

/**
 * A two-cell layout split along one segment's supporting line (a BSP autopartition), or undefined if no candidate is
 * balanced. Long disjoint radial sticks cross most rectangular cell boundaries, but rarely one another's lines.
 */
export function chooseSplitLayout({ endpoints, errorBounds }: ClippedSegments): GridLayout | undefined {
  const sampleOffsets = getSampleOffsets(errorBounds.length);
  let bestLayout: GridLayout | undefined;
  let bestSideCount = MAX_SIDE_FRACTION * sampleOffsets.length;
  for (const candidateOffset of sampleOffsets.slice(0, CANDIDATE_COUNT)) {
    const length = Math.hypot(
      endpoints[candidateOffset + 2] - endpoints[candidateOffset],
      endpoints[candidateOffset + 3] - endpoints[candidateOffset + 1],
    );
    if (length === 0) continue;
    const cos = (endpoints[candidateOffset + 2] - endpoints[candidateOffset]) / length;
    const sin = (endpoints[candidateOffset + 3] - endpoints[candidateOffset + 1]) / length;
    const projectOnNormal = (offset: number): number => endpoints[offset + 1] * cos - endpoints[offset] * sin;
    const splitPosition = projectOnNormal(candidateOffset);
    const errorBound = errorBounds[candidateOffset / 4];

    let aboveCount = 0;
    let belowCount = 0;
    for (const offset of sampleOffsets) {
      aboveCount += Number(
        Math.max(projectOnNormal(offset), projectOnNormal(offset + 2)) >= splitPosition - errorBound,
      );
      belowCount += Number(
        Math.min(projectOnNormal(offset), projectOnNormal(offset + 2)) <= splitPosition + errorBound,
      );
    }
    if (Math.max(aboveCount, belowCount) >= bestSideCount) continue;
    bestSideCount = Math.max(aboveCount, belowCount);
    // Both cells extend to infinity, so their size only scales the rasterization margin.
    bestLayout = {
      cos,
      sin,
      left: 0,
      bottom: splitPosition - errorBound,
      cellWidth: length,
      cellHeight: errorBound,
      cols: 1,
      rows: 2,
    };
  }
  return bestLayout;
}
