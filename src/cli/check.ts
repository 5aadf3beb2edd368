import { type CheckProgress, checkProgram, formatSize, TIME_LIMITS_MS } from "../core/problems/check.ts";
import { loadProblem } from "../core/problems/index.ts";
import { formatJsonReport, formatTextReport } from "./check-report.ts";
import { exitOnSignals, runCommand } from "./check-runner.ts";

interface CheckFlags {
  seed?: string;
  "time-limit"?: string;
  json?: boolean;
}

const MAX_TIME_LIMIT_SECONDS = 3_600;
/** Without a terminal, each line of progress stays, so only every this many tests get one. */
const TESTS_PER_LOG_LINE = 25;
const ERASE_LINE = "\r\x1b[K";

function parseSeed(text: string = "1"): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Error(`--seed must be a whole number of at most 15 digits, not ${JSON.stringify(text)}.`);
}

function parseTimeLimitMs(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_TIME_LIMIT_SECONDS) return 1000 * Number(text);
  throw new Error(
    `--time-limit must be a number of seconds above 0 and at most ${MAX_TIME_LIMIT_SECONDS}, not ${JSON.stringify(text)}.`,
  );
}

/** Prints to standard error. */
function createProgressPrinter(): (progress: CheckProgress) => void {
  let previousPhase = "";
  return (progress) => {
    const size = formatSize(progress.size, progress.unit).en;
    const isTesting = progress.phase === "testing";
    const line = isTesting
      ? `Test ${progress.passedCount + 1} of ${progress.totalCount}: ${size}`
      : `Shrinking a failing input of ${size}`;
    const isLogged = isTesting ? progress.passedCount % TESTS_PER_LOG_LINE === 0 : previousPhase === "testing";
    previousPhase = progress.phase;
    if (process.stderr.isTTY) process.stderr.write(ERASE_LINE + line);
    else if (isLogged) console.error(line);
  };
}

/** Tests the program that `command` starts. Returns the exit code: 0 if it is accepted, else 1. */
export async function runCheckCommand(problemId: string, command: string[], flags: CheckFlags): Promise<number> {
  const seed = parseSeed(flags.seed);
  const { commandTimeLimitMs = TIME_LIMITS_MS.command } = await loadProblem(problemId);
  const timeLimitMs = flags["time-limit"] === undefined ? commandTimeLimitMs : parseTimeLimitMs(flags["time-limit"]);
  const onProgress = flags.json ? undefined : createProgressPrinter();
  exitOnSignals();
  const report = await checkProgram(problemId, (input) => runCommand(command, input, timeLimitMs), {
    seed,
    onProgress,
  });
  if (onProgress && process.stderr.isTTY) process.stderr.write(ERASE_LINE);
  console.log(await (flags.json ? formatJsonReport(report) : formatTextReport(report, timeLimitMs)));
  return report.verdict === "accepted" ? 0 : 1;
}
