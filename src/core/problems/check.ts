import type { RawScenario } from "../scenario/schema.ts";
import { formatCount, formatNumber, type Text, t } from "../text/text.ts";
import { createSeededRandom } from "../util/random.ts";
import { type AnyProblem, loadProblem } from "./index.ts";
import { createRawScenario } from "./problem-scenario.ts";

/** The time limit per input, which the runner enforces: in the browser by language, and for a command. */
export const TIME_LIMITS_MS = { javascript: 2_000, python: 5_000, command: 5_000 } as const;

export type ProgramResult =
  | { status: "exited"; output: string }
  | { status: "error"; output: string; message: string; line?: number }
  | { status: "timeout" };

/** Runs the program once, with `input` as its standard input. A rejection aborts the check. */
export type RunProgram = (input: string) => Promise<ProgramResult>;

/** `size` is that of the input about to run, or of the smallest failing input so far. */
export type CheckProgress = { size: number; unit: Text } & (
  | { phase: "testing"; passedCount: number; totalCount: number }
  | { phase: "shrinking" }
);

export interface CheckOptions {
  seed: number;
  /** With "reduced", for Python in the browser, inputs end at the problem's `reducedSize`. Defaults to "full". */
  effort?: "full" | "reduced";
  onProgress?(progress: CheckProgress): void;
}

interface Failure {
  verdict: "wrong" | "timeout" | "error";
  input: string;
  expected: string;
  /** Empty after a timeout. */
  actual: string;
  /** Only for the verdict "error". */
  message?: string;
  line?: number;
}

export type CheckReport = {
  /** The number of tests run, including the failing one but not those of shrinking. */
  testCount: number;
  /** The size of the largest input if accepted, else of `input`. */
  size: number;
  /** The singular noun that sizes count; see `formatSize`. */
  unit: Text;
} & (
  | { verdict: "accepted"; isFullSize: boolean }
  | (Failure & {
      /** The size of the first failing input, before shrinking. */
      originalSize: number;
      /** False after a timeout, which is not shrunk, and if shrinking ran out of its budget. */
      isMinimal: boolean;
      /** Opens `input` on the board, at the failing case. */
      scenario: RawScenario;
    })
);

/** Most bugs show on small inputs, which are also the cheapest to run and to shrink. */
const TEST_COUNTS_BY_SIZE = {
  1: 3,
  2: 6,
  3: 8,
  4: 8,
  5: 8,
  6: 8,
  8: 8,
  10: 8,
  15: 4,
  25: 4,
  50: 3,
  100: 2,
  300: 1,
  2000: 1,
};

/** The cost of a run while shrinking is the length of its input, plus `RUN_COST`. */
const SHRINK_BUDGET = 2_000_000;
const RUN_COST = 2_000;
const BISECTION_COST_RATIO = 3;
const MAX_SHRINK_TIMEOUTS = 2;

/** "3 sticks". */
export const formatSize = (size: number, unit: Text): Text =>
  t(formatCount(size, unit.en), `${formatNumber(size)} ${unit.zh}`);

const splitTokens = (text: string): string[] => text.match(/\S+/g) ?? [];

/** The index of the first line of `expected` whose tokens `actual` does not match, or -1. White space is ignored. */
export function findMismatchedLine(expected: string, actual: string): number {
  if (expected === actual) return -1;
  const actualTokens = splitTokens(actual);
  const lines = expected.trimEnd().split("\n");
  let tokenCount = 0;
  const lineIndex = lines.findIndex((line) => splitTokens(line).some((token) => token !== actualTokens[tokenCount++]));
  return lineIndex < 0 && tokenCount < actualTokens.length ? lines.length - 1 : lineIndex;
}

/** Returns undefined if the program passes. `text` is `input`, printed. */
async function runTest(
  problem: AnyProblem,
  runProgram: RunProgram,
  input: unknown,
  text: string,
): Promise<Failure | undefined> {
  // In sequence: the solver blocks the thread that feeds and times the program.
  const expected = await problem.solve(input);
  const result = await runProgram(text);
  if (result.status === "timeout") return { verdict: "timeout", input: text, expected, actual: "" };
  const texts = { input: text, expected, actual: result.output };
  if (result.status === "error") return { verdict: "error", ...texts, message: result.message, line: result.line };
  return findMismatchedLine(expected, result.output) < 0 ? undefined : { verdict: "wrong", ...texts };
}

interface Counterexample {
  input: unknown;
  failure: Failure;
  isMinimal: boolean;
}

/** Greedy descent to an input with no simpler candidate that fails with the same verdict, at the same line. */
async function shrinkCounterexample(
  problem: AnyProblem,
  runProgram: RunProgram,
  { input, failure }: Counterexample,
  onShrink: (input: unknown) => void,
): Promise<Counterexample> {
  const testedTexts = new Set<string>();
  // Bisecting the original input is free.
  let cost = -BISECTION_COST_RATIO * failure.input.length;
  let timeoutCount = 0;
  // After a success the scan resumes at the same index, as the earlier candidates are likely to pass again.
  for (let startIndex = 0; ;) {
    onShrink(input);
    const previousInput = input;
    let index = -1;
    for (const candidate of problem.shrink(input)) {
      if (++index < startIndex) continue;
      if (cost > SHRINK_BUDGET || timeoutCount >= MAX_SHRINK_TIMEOUTS) return { input, failure, isMinimal: false };
      const text = problem.print(candidate);
      cost += text.length;
      if (testedTexts.has(text)) continue;
      testedTexts.add(text);
      const candidateFailure = await runTest(problem, runProgram, candidate, text);
      cost += RUN_COST;
      if (candidateFailure?.verdict === "timeout") timeoutCount++;
      if (candidateFailure?.verdict !== failure.verdict || candidateFailure.line !== failure.line) continue;
      [input, failure] = [candidate, candidateFailure];
      break;
    }
    if (input === previousInput && startIndex === 0) return { input, failure, isMinimal: true };
    startIndex = input === previousInput ? 0 : index;
  }
}

/** Ascending, with a single input of `maxSize`, which dominates the cost. */
const listTestSizes = (maxSize: number): number[] => [
  ...Object.entries(TEST_COUNTS_BY_SIZE)
    .flatMap(([size, count]): number[] => new Array(count).fill(Number(size)))
    .filter((size) => size <= maxSize / 2),
  maxSize,
];

/** Tests a program on the sample, then on generated inputs of ascending size, and shrinks the first failure. */
export async function checkProgram(
  problemId: string,
  runProgram: RunProgram,
  { seed, effort = "full", onProgress }: CheckOptions,
): Promise<CheckReport> {
  const problem = await loadProblem(problemId);
  const { sizeUnit: unit, maxSize, reducedSize = maxSize } = problem;
  const random = createSeededRandom(seed);
  const sizes = listTestSizes(effort === "full" ? maxSize : reducedSize);
  const totalCount = sizes.length + 1;
  let size = 0;
  for (let passedCount = 0; passedCount < totalCount; passedCount++) {
    const input = passedCount === 0 ? problem.parse(problem.sample) : problem.generate(random, sizes[passedCount - 1]);
    size = problem.getSize(input);
    onProgress?.({ phase: "testing", passedCount, totalCount, size, unit });
    const failure = await runTest(problem, runProgram, input, problem.print(input));
    if (!failure) continue;

    const original = { input, failure, isMinimal: false };
    const reportShrink = (simpler: unknown): void =>
      onProgress?.({ phase: "shrinking", size: problem.getSize(simpler), unit });
    const smallest =
      failure.verdict === "timeout"
        ? original
        : await shrinkCounterexample(problem, runProgram, original, reportShrink);
    // Each case of an input has one line of output.
    const { expected, actual } = smallest.failure;
    const caseIndex = problem.replaceCase ? Math.max(0, findMismatchedLine(expected, actual)) : 0;
    return {
      ...smallest.failure,
      testCount: passedCount + 1,
      size: problem.getSize(smallest.input),
      originalSize: size,
      unit,
      isMinimal: smallest.isMinimal,
      scenario: createRawScenario(problemId, problem, smallest.input, caseIndex + 1),
    };
  }
  return { verdict: "accepted", testCount: totalCount, size, unit, isFullSize: sizes.at(-1) === maxSize };
}
