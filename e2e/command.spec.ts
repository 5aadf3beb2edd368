import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, FLAT_PILE_LINK, runSolveCommand, test } from "./playground.ts";
import { CLI_PATH } from "./server.js";

test("solve continues after invalid input, then exits with status 1", () => {
  const lines = [
    '{"game":"hopscotch","cells":10}',
    '{"game":"hopscotch","cells":-1}',
    '{"game":"hopscotch","cells":1}',
  ];
  const { status, answers } = runSolveCommand(["-", "no-such-file", `#${FLAT_PILE_LINK}`], lines.join("\r\n"));
  expect(status).toBe(1);
  expect(answers).toMatchObject([
    { energy: 6 },
    { error: expect.stringMatching(/^Line 2: "cells" must be/) },
    { energy: 1 },
    { error: expect.stringContaining("no-such-file") },
    { remaining: 6 },
  ]);
});

test("solve reports skipped lines on stderr", () => {
  expect(runSolveCommand(["-", "--algo", "top"], "Week 3\n0 0 2 2\n0 2 2 0")).toEqual({
    status: 0,
    stderr: "Line 1 is taken as a title.\n",
    answers: [{ free: [1] }],
  });
});

test("invalid arguments print a message and exit with status 2", () => {
  for (const [args, message] of [
    [["solve"], "needs a file"],
    [["dance"], "Usage"],
    [["solve", "--format", "maze", "-"], 'takes sticks, court; got "maze"'],
    [["solve", "--columns", "x1,y1,x2", "-"], "has no column y2"],
    [["solve", "--problem", "frog-3", "-"], "Choose from segments-meet"],
    [["solve", "--problem", "frog-1", "--algo", "bfs", "-"], "cannot be combined with --algo"],
    [["--port", "many"], "--port must be a number"],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [CLI_PATH, ...args], { encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
});

// Node warns on standard error if both the runner's FORCE_COLOR and the user's NO_COLOR are set.
const env = { ...process.env, FORCE_COLOR: undefined };

test("solve refuses ambiguous input, and names the flags that settle it", () => {
  const table = "41,0,0,2,2\n42,0,2,2,0";
  expect(runSolveCommand(["-"], table)).toMatchObject({
    status: 1,
    answers: [{ error: expect.stringMatching(/--columns id,x1,y1,x2,y2 .*--columns x1,y1,x2,y2,value /) }],
  });
  expect(runSolveCommand(["-", "--columns", "id,x1,y1,x2,y2", "--algo", "top"], table).answers).toEqual([
    { free: [1] },
  ]);

  const matrix = "0 1 0 0\n0 1 0 0\n0 0 0 0";
  expect(runSolveCommand(["-"], matrix).answers[0].error).toMatch(/--format sticks .*--format court /);
  expect(runSolveCommand(["-", "--format", "sticks"], matrix).answers[0].pulled).toHaveLength(3);
  expect(runSolveCommand(["-", "--format", "court", "--maze"], matrix).answers[0].path).toHaveLength(6);
});

test("solve reads every sheet of a workbook", () => {
  const { status, answers } = runSolveCommand(["src/core/io/fixtures/workbook.xlsx"]);
  expect([status, answers]).toMatchObject([0, [{ score: 120 }, { energy: 3 }]]);
});

test("solve --problem prints only the judge's output, and an error only on stderr", () => {
  const solveFrog = (input) =>
    spawnSync(process.execPath, [CLI_PATH, "solve", "--problem", "frog-1", "-"], { input, env, encoding: "utf8" });
  expect(solveFrog("3\r\n5 20 9\r\n")).toMatchObject({ status: 0, stdout: "4\n", stderr: "" });
  expect(solveFrog("3\n5 x 9")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^Line 2/) });
});

test("solve fails with a message if standard output cannot be written", () => {
  test.skip(!existsSync("/dev/full"), "This system has no /dev/full.");
  const descriptor = openSync("/dev/full", "w");
  for (const [args, input] of [
    [["-"], "0 0 2 2"],
    [["--problem", "frog-1", "-"], "2\n1 2"],
  ]) {
    const options = { input, env, encoding: "utf8", stdio: ["pipe", descriptor, "pipe"] };
    expect(spawnSync(process.execPath, [CLI_PATH, "solve", ...args], options)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Cannot write to standard output \(ENOSPC.*\n$/),
    });
  }
  closeSync(descriptor);
});

test("solve ends quietly if the reader closes the pipe", async () => {
  const child = spawn(process.execPath, [CLI_PATH, "solve", "-"], { env });
  child.stdout.destroy();
  child.stdin.end('{"game":"hopscotch","cells":1000}\n'.repeat(100));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([status, stderr]).toEqual([0, ""]);
});
