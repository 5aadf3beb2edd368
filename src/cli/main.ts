#!/usr/bin/env node
import { parseArgs } from "node:util";

const USAGE = `Usage:
  sticks-and-stones [--port N]                      serve the playground on loopback
  sticks-and-stones solve [OPTIONS] FILE|LINK|-...  print one line of JSON per scenario
  sticks-and-stones solve --problem ID FILE|-       print the output of a judge problem
  sticks-and-stones check --problem ID -- COMMAND...
                                                    test a program on generated inputs

Options of solve:
  --algo ID                 the algorithm, instead of the scenario's own
  --format sticks|court     how to read a file that could be either
  --columns id,x1,y1,x2,y2  the role of each column: x1, y1, x2, y2, value, id or skip
  --maze                    walk a court one cell at a time, in four directions

Options of check, before the --:
  --seed N                  the seed of the generated inputs (1)
  --time-limit SECONDS      the time limit per input (3 to 12, by problem)
  --json                    print one line of JSON instead of a report`;

const createUsageError = (message: string): Error => new Error(`${message}\n${USAGE}`);

function printUsage(): number {
  console.log(USAGE);
  return 0;
}

async function runCheck(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      problem: { type: "string" },
      seed: { type: "string" },
      "time-limit": { type: "string" },
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return printUsage();
  if (values.problem === undefined) throw createUsageError("check needs --problem ID.");
  if (!positionals[0]) throw createUsageError("check needs the command that runs your program, after --.");
  return (await import("./check.ts")).runCheckCommand(values.problem, positionals, values);
}

async function main(): Promise<number> {
  if (process.argv[2] === "check") return runCheck(process.argv.slice(3));
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string" },
      algo: { type: "string" },
      format: { type: "string" },
      columns: { type: "string" },
      maze: { type: "boolean" },
      problem: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, ...sources] = positionals;
  const { help, port, problem, ...flags } = values;
  const [flagName] = Object.keys(flags);
  if (help) return printUsage();
  if (command === undefined) {
    if (flagName || problem !== undefined)
      throw createUsageError(`--${flagName ?? "problem"} needs the command solve.`);
    await (await import("./serve.ts")).startServer(port);
    return 0;
  }
  if (command === "check") throw createUsageError("check must be the first argument.");
  if (command !== "solve") throw createUsageError(`Unknown command "${command}".`);
  if (sources.length === 0) throw createUsageError("solve needs a file, a link or -.");
  if (problem === undefined) return (await import("./solve.ts")).runSolveCommand(sources, flags);
  if (flagName) throw createUsageError(`--problem cannot be combined with --${flagName}.`);
  if (sources.length > 1) throw createUsageError(`--problem takes one file; got ${sources.length}.`);
  return (await import("./solve-problem.ts")).runSolveProblemCommand(problem, sources[0]);
}

process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // A consumer such as `head` may close the pipe early.
  if (code === "EPIPE") process.exit();
  console.error(`Cannot write to standard output (${message}).`);
  process.exit(1);
});

try {
  process.exitCode = await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
