import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "./playground.ts";
import { CLI_PATH } from "./server.js";

const env = { ...process.env, FORCE_COLOR: undefined };
const createArgs = (flags, command) => [CLI_PATH, "check", ...flags, "--", ...command];
const createNodeCommand = (source) => [process.execPath, "-e", source];
const runCheck = (flags, command) => spawnSync(process.execPath, createArgs(flags, command), { encoding: "utf8", env });

function checkFrog(command, flags = []) {
  const { status, stdout, stderr } = runCheck(["--problem", "frog-1", "--json", ...flags], command);
  expect([status, stderr]).toEqual([1, ""]);
  return JSON.parse(stdout);
}

/** A killed orphan stays a zombie until init reaps it. */
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);

/** A shell script that starts a child, appends both process ids to `pidPath`, then runs `lastLine`. */
const createForkingCommand = (pidPath, lastLine) => ["sh", "-c", `sleep 60 & echo $$ $! >> "$0"; ${lastLine}`, pidPath];

async function expectAllEnded(pidPath) {
  const pids = readFileSync(pidPath, "utf8").trim().split(/\s+/);
  expect(pids.length).toBeGreaterThan(1);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
}

test("check accepts a worked solution", () => {
  const command = [process.execPath, "src/core/problems/programs/best-score/solution.cjs"];
  expect(runCheck(["--problem", "best-score"], command)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Accepted: \d+ tests, up to 20 sticks\.\n$/),
    stderr: expect.stringContaining("Test 1 of"),
  });
});

test("check shrinks a wrong answer, and its link opens that input", async ({ app, page }) => {
  const report = checkFrog(["echo", "0"]);
  expect(report).toMatchObject({
    verdict: "wrong",
    input: expect.stringMatching(/^2\n(1 2|2 1)\n$/),
    expected: "1\n",
    actual: "0\n",
  });
  await app.openScenario(new URL(report.link).hash.slice(1));
  await expect(page.getByText("Frog 1").first()).toBeVisible();
  await app.expectAnswer("1");
});

test("check passes arguments without a shell, and escapes control characters in the report", () => {
  const { stdout } = runCheck(["--problem", "frog-1"], ["echo", "\x1b[2J\x9b$HOME; *"]);
  expect(stdout).toContain("Wrong answer on the sample (8 cells). Shrunk to 2 cells.");
  expect(stdout).toContain("Your output\n  \\u001b[2J\\u009b$HOME; *\n");
});

test("check gives the verdict error with its cause", () => {
  for (const [command, message] of [
    [["no-such-program"], 'Cannot start "no-such-program" (ENOENT).'],
    [["./package.json/x"], "(ENOTDIR)"],
    [["yes"], "printed more than 2 MB"],
    [["sh", "-c", "kill -KILL $$"], "killed by SIGKILL"],
    [createNodeCommand("throw new RangeError('Index 3')"), "RangeError: Index 3"],
  ])
    expect(checkFrog(command)).toMatchObject({ verdict: "error", message: expect.stringContaining(message) });
});

test("check saves an input that is too large for a link, which the program need not read", () => {
  const source = `read n; [ "$n" -gt 2000 ] && exec sleep 60 <&-; awk '{
    for (i = 2; i <= NF; i++) {
      dp[i] = dp[i - 1] + sqrt(($i - $(i - 1)) ^ 2)
      if (i > 2 && (total = dp[i - 2] + sqrt(($i - $(i - 2)) ^ 2)) < dp[i]) dp[i] = total
    }
    printf "%d", dp[NF]
  }'`;
  const { stdout } = runCheck(["--problem", "frog-1", "--time-limit", "2"], ["sh", "-c", source]);
  expect(stdout).toMatch(/^Too slow on test \d+ \(100,000 cells\)/);
  const path = stdout.trim().split("\n").at(-1);
  expect(readFileSync(path, "utf8")).toMatch(/^100000\n/);
  rmSync(dirname(path), { recursive: true });
});

for (const [name, lastLine, verdict, timeLimit] of [
  ["hangs", "wait", "timeout", "1"],
  ["floods standard error", "yes >&2", "timeout", "1"],
  ["exits before its child", "exit 0", "wrong", "5"],
]) {
  test(`check leaves no process of a program that ${name}`, async () => {
    const pidPath = test.info().outputPath("pids");
    expect(checkFrog(createForkingCommand(pidPath, lastLine), ["--time-limit", timeLimit]).verdict).toBe(verdict);
    await expectAllEnded(pidPath);
  });
}

test("check leaves no process after Ctrl-C", async () => {
  const pidPath = test.info().outputPath("pids");
  const checker = spawn(process.execPath, createArgs(["--problem", "frog-1"], createForkingCommand(pidPath, "wait")));
  await expect.poll(() => existsSync(pidPath) && readFileSync(pidPath, "utf8")).toBeTruthy();
  checker.kill("SIGINT");
  expect(await once(checker, "exit")).toEqual([130, null]);
  await expectAllEnded(pidPath);
});

test("check rejects invalid arguments with status 2", () => {
  for (const [flags, command, message] of [
    [[], ["true"], "needs --problem"],
    [["--problem", "frog-1"], [], "needs the command"],
    [["--problem", "frog-3"], ["true"], "Choose from segments-meet"],
    [["--problem", "frog-1", "--seed", "1.5"], ["true"], "--seed must be"],
    [["--problem", "frog-1", "--time-limit", "0"], ["true"], "--time-limit must be"],
  ])
    expect(runCheck(flags, command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
