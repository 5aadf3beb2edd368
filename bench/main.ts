import { cpus, totalmem } from "node:os";

const SUITES = [
  "crossings",
  "sweep",
  "solvers",
  "hard-piles",
  "command",
  "problems",
  "code",
  "grading",
  "loading",
  "puzzles",
  "frames",
  "latency",
  "dense",
  "memory",
  "physics",
];
const selectedSuites = process.argv.slice(2);
const unknownSuite = selectedSuites.find((suite) => !SUITES.includes(suite));
if (unknownSuite) throw new Error(`Unknown benchmark suite "${unknownSuite}". Choose from ${SUITES.join(", ")}.`);

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}\n`,
);
for (const suite of selectedSuites.length > 0 ? selectedSuites : SUITES)
  await (await import(`./${suite}.ts`)).runBenchmark();
