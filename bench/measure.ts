/** A function to time. */
export type Job = () => unknown;

export function measureTime(job: Job): number {
  const startTime = performance.now();
  job();
  return performance.now() - startTime;
}

/**
 * Each job's minimum time in ms. Jobs run round-robin, so that background load affects them equally.
 * Each runs at least twice, and is skipped once its total time exceeds `budgetMs`.
 */
export function measureBestTimes(jobs: Job[], budgetMs: number = 400, maxRounds: number = 60): number[] {
  const bestMs = jobs.map(() => Infinity);
  const elapsedMs = jobs.map(() => 0);
  for (let round = 0; round < maxRounds; round++) {
    jobs.forEach((job, i) => {
      if (round >= 2 && elapsedMs[i] > budgetMs) return;
      const time = measureTime(job);
      elapsedMs[i] += time;
      bestMs[i] = Math.min(bestMs[i], time);
    });
  }
  return bestMs;
}

export const computeGeometricMean = (values: number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const formatInteger = (value: number): string => Math.round(value).toLocaleString("en-US");

export const formatMilliseconds = (time: number): string =>
  time < 100 ? time.toFixed(time < 10 ? 2 : 1) : formatInteger(time);

export const formatRatio = (ratio: number): string => `${ratio < 100 ? ratio.toFixed(1) : formatInteger(ratio)}×`;

/** Formats `target` and whether `ratio` reaches it. */
export const formatTargetStatus = (ratio: number, target: number): string =>
  `${target}× ${ratio >= target ? "met" : "**missed**"}`;

/** Prints a Markdown table whose columns also line up in a terminal. */
export function printTable(header: string[], rows: string[][]): void {
  const widths = header.map((title, col) => Math.max(3, title.length, ...rows.map((row) => row[col].length)));
  const formatRow = (cells: string[]): string =>
    `| ${cells.map((cell, col) => cell.padEnd(widths[col])).join(" | ")} |`;
  console.log(`${[header, widths.map((width) => "-".repeat(width)), ...rows].map(formatRow).join("\n")}\n`);
}
