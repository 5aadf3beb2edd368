import { spawnSync } from "node:child_process";
import { deflateRawSync } from "node:zlib";
import { CLI_PATH } from "../e2e/server.js";
import { formatInteger, printTable } from "./measure.ts";
import { BENCHMARK_CASES, IMPORTED_PILES } from "./scenarios.ts";

const HEAP_CAP_MB = 256;
/** Prints /proc/self/status to stderr on exit. Linux only; elsewhere the peak memory is NaN. */
const PEAK_MEMORY_HOOK =
  "data:text/javascript,import f from 'fs';process.on('exit',()=>console.error(f.readFileSync('/proc/self/status','utf8')))";

export function measureSolve(
  input: string,
  nodeFlags: string[] = [],
  solveFlags: string[] = [],
): { timeMs: number; peakMb: number; error?: string } {
  const startTime = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [...nodeFlags, "--import", PEAK_MEMORY_HOOK, CLI_PATH, "solve", ...solveFlags, "-"],
    {
      input,
      maxBuffer: 2 ** 30,
    },
  );
  const timeMs = performance.now() - startTime;
  const firstLine = stdout.toString("utf8", 0, 1000).split("\n")[0];
  return {
    timeMs,
    peakMb: Number(/VmHWM:\s+(\d+)/.exec(String(stderr))?.[1]) / 1024,
    error: firstLine.startsWith('{"error"') ? JSON.parse(firstLine).error : firstLine ? undefined : "crashed",
  };
}

/** Cold: the process time for one scenario. Warm: the marginal time per scenario over `batchSize` more. */
function measureColdAndWarm(scenario: object, batchSize: number): string[] {
  const line = `${JSON.stringify(scenario)}\n`;
  const cold = measureSolve(line);
  if (cold.error) throw new Error(cold.error);
  const warmMs = Math.max(0, measureSolve(line.repeat(batchSize + 1)).timeMs - cold.timeMs) / batchSize;
  return [
    formatInteger(cold.timeMs),
    warmMs < 10 ? warmMs.toFixed(1) : formatInteger(warmMs),
    formatInteger(cold.peakMb),
  ];
}

const OVER_LIMIT_INPUTS: Record<string, () => string> = {
  "Sticks, as rows": () => "0 0 1 1\n".repeat(1_000_000),
  "Sticks, as JSON": () => `{"game":"sticks","sticks":[${"[0,0,1,1],".repeat(4_900_000)}[0,0,1,1]]}`,
  "A link that inflates": () => `#z=${deflateRawSync(Buffer.alloc(5e8, "1")).toString("base64url")}`,
  "Crossings: 100,000 on table 10": () => "#game=sticks&seed=1&count=100000",
  Coordinates: () => "0 0 1e16 1",
  Cells: () => "#game=hopscotch&rows=100000&cols=100000",
  "Kinds of jump": () => `#game=hopscotch&cells=9&jumps=${Array(101).fill("1,1")}`,
  Players: () => "#game=hopscotch&cells=9&players=5",
  "A file": () => " ".repeat(60e6),
  "all-pairs": () => "#game=sticks&seed=1&count=200000&algo=all-pairs",
  budget: () => "#game=hopscotch&cells=1000000&algo=budget",
  fetch: () => "#game=hopscotch&cells=1000000&algo=fetch",
};

export async function runBenchmark(): Promise<void> {
  console.log("## Through `solve`, in ms and MB\n");
  const rows = BENCHMARK_CASES.map(({ name, small, large, largeLabel }) => [
    name,
    ...measureColdAndWarm(small, name.startsWith("physics") ? 4 : 200).slice(0, 2),
    largeLabel,
    ...measureColdAndWarm(large, 2),
  ]);
  for (const [size, createInput] of Object.entries(IMPORTED_PILES))
    rows.push(["sticks greedy", "", "", size, ...measureColdAndWarm(createInput(), 2)]);
  printTable(["Algorithm", "Small, cold", "Small, warm", "Large", "Cold", "Warm", "Peak MB"], rows);

  console.log(`## Refusals, with the heap capped at ${HEAP_CAP_MB} MB\n`);
  const rejectionRows = Object.entries(OVER_LIMIT_INPUTS).map(([limit, createInput]) => {
    const { timeMs, peakMb, error } = measureSolve(createInput(), [`--max-old-space-size=${HEAP_CAP_MB}`]);
    return [
      limit,
      formatInteger(timeMs),
      formatInteger(peakMb),
      error && error !== "crashed" ? "refused" : "**not refused**",
    ];
  });
  printTable(["Limit", "ms", "Peak MB", "Outcome"], rejectionRows);
}
