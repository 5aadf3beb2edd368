import { spawnSync } from "node:child_process";
import { CLI_PATH } from "../e2e/server.js";
import { generateSticks } from "../src/core/problems/arbitrary-piles.ts";
import { loadProblem, PROBLEMS } from "../src/core/problems/index.ts";
import { printSticks } from "../src/core/problems/piles.ts";
import { createSeededRandom } from "../src/core/util/random.ts";
import { measureSolve } from "./command.ts";
import { formatInteger, measureTime, printTable } from "./measure.ts";

const SEEDS = [1, 2, 3];
const TARGET_MS = 1_000;
const TARGET_MB = 256;

function printLattice(side: number): string {
  const sticks = Array.from({ length: side }, (_, index) => [0, index, side, index, index, 0, index, side]);
  return printSticks(new Float64Array(sticks.flat()));
}

/** Valid inputs that are harder than those of the generators. */
const STRESS_INPUTS: [id: string, label: string, createText: () => string][] = [
  ["count-crossings", "lattice, 9,000,000 pairs", () => printLattice(3_000)],
  [
    "top-sticks",
    "10 cases of 100,000",
    () => `${printSticks(generateSticks(createSeededRandom(1), 100_000, 10_000, 20_000)).repeat(10)}0\n`,
  ],
  ["flat-greedy", "2,000 identical sticks", () => `2000\n${"0 0 1 1\n".repeat(2_000)}`],
  [
    "grid-paths",
    "walls only",
    () => `1000 1000\n.${"#".repeat(999)}\n${`${"#".repeat(1_000)}\n`.repeat(998)}${"#".repeat(999)}.\n`,
  ],
];

/** The worst time and the worst peak memory over `texts`. */
function measureProblem(id: string, label: string, texts: string[]): string[] {
  const results = texts.map((text) => measureSolve(text, [], ["--problem", id]));
  const failure = results.find(({ error }) => error);
  if (failure) throw new Error(`solve --problem ${id} failed: ${failure.error}`);
  const timeMs = Math.max(...results.map((result) => result.timeMs));
  const peakMb = Math.max(...results.map((result) => result.peakMb));
  const status = timeMs <= TARGET_MS && peakMb < TARGET_MB ? "met" : "**missed**";
  return [`\`${id}\``, label, formatInteger(timeMs), formatInteger(peakMb), status];
}

/** The time of `check` on a JavaScript program of the problem, which must get `expectedVerdict`. */
export function measureCheck(id: string, kind: string, expectedVerdict: string): string {
  const command = [process.execPath, `src/core/problems/programs/${id}/${kind}.cjs`];
  const timeMs = measureTime(() => {
    const { stdout } = spawnSync(process.execPath, [CLI_PATH, "check", "--problem", id, "--json", "--", ...command]);
    const { verdict } = JSON.parse(String(stdout));
    if (verdict !== expectedVerdict) throw new Error(`The ${kind} of ${id} got ${verdict}, not ${expectedVerdict}.`);
  });
  return formatInteger(timeMs);
}

export async function runBenchmark(): Promise<void> {
  console.log(`## Problems through \`solve --problem\`, start-up included; the worst of ${SEEDS.length} seeds\n`);
  const rows: string[][] = [];
  for (const id of Object.keys(PROBLEMS)) {
    const problem = await loadProblem(id);
    const texts = SEEDS.map((seed) => problem.print(problem.generate(createSeededRandom(seed), problem.maxSize)));
    rows.push(measureProblem(id, `size ${formatInteger(problem.maxSize)}`, texts));
  }
  for (const [id, label, createText] of STRESS_INPUTS) rows.push(measureProblem(id, label, [createText()]));
  printTable(["Problem", "Input", "ms", "Peak MB", `${TARGET_MS / 1000} s, ${TARGET_MB} MB`], rows);

  console.log("## Through `check`, with Node as the program, in ms\n");
  const checkRows = Object.keys(PROBLEMS).map((id) => [
    `\`${id}\``,
    measureCheck(id, "solution", "accepted"),
    measureCheck(id, "starter", "wrong"),
  ]);
  printTable(["Problem", "Worked solution, accepted", "Starter code, shrunk"], checkRows);
}
