import { expect, it } from "vitest";
import { checkProgram, findMismatchedLine, formatSize } from "./check.ts";
import { solveProblem } from "./index.ts";

/** A correct program for `id`, except where `getFault` returns a result for the input's numbers. */
const createRunner = (id, getFault) => async (input) =>
  getFault?.(input.trim().split(/\s+/).map(Number)) ?? { status: "exited", output: await solveProblem(id, input) };
const checkFrog = (getFault, options = {}) =>
  checkProgram("frog-1", createRunner("frog-1", getFault), { seed: 1, ...options });
const WRONG_RESULT = { status: "exited", output: "x" };

it.each([
  ["1\n2 3\n", " 1 2\r\n\r\n3", -1],
  ["0\n\n", "0", -1],
  ["1\n2 3\n", "1\n23\n", 1],
  ["1\n2\n", "", 0],
  ["1\n2\n", "1", 1],
  ["1\n2\n", "1 2 3", 1],
  ["1\n", "1.0", 0],
  ["YES\n", "yes", 0],
])("compares %j with %j token by token", (expected, actual, lineIndex) =>
  expect(findMismatchedLine(expected, actual)).toBe(lineIndex),
);

it("reports progress from the sample to full size", async () => {
  const events = [];
  const report = await checkFrog(undefined, { onProgress: (progress) => events.push(progress) });
  expect(report).toMatchObject({ verdict: "accepted", size: 100_000, isFullSize: true, testCount: events.length });
  expect(events.map(({ passedCount }) => passedCount)).toEqual([...Array(events[0].totalCount).keys()]);
  expect(formatSize(report.size, report.unit)).toEqual({ en: "100,000 cells", zh: "100,000 格" });
});

it("states when the largest input is reduced", async () =>
  expect(await checkProgram("frog-2", createRunner("frog-2"), { seed: 1, effort: "reduced" })).toMatchObject({
    verdict: "accepted",
    size: 20_000,
    isFullSize: false,
  }));

it("generates the same inputs from the same seed only", async () => {
  const findInput = async (seed) =>
    (await checkFrog(([n]) => (n === 25 ? { status: "timeout" } : undefined), { seed })).input;
  expect(await findInput(1)).toBe(await findInput(1));
  expect(await findInput(2)).not.toBe(await findInput(1));
});

it("shrinks to the exact size at which a program starts to fail", async () =>
  expect(await checkFrog(([n]) => (n > 36 ? WRONG_RESULT : undefined))).toMatchObject({
    verdict: "wrong",
    originalSize: 50,
    size: 37,
    isMinimal: true,
    input: `37\n${Array(37).fill(1).join(" ")}\n`,
  }));

it("keeps the verdict and the line while shrinking", async () => {
  const createError = (line) => ({ status: "error", output: "", message: `Error at ${line}`, line });
  const report = await checkFrog(([n]) => (n >= 6 ? createError(7) : n >= 4 ? createError(3) : WRONG_RESULT));
  expect(report).toMatchObject({ verdict: "error", size: 6, line: 7, message: "Error at 7" });
});

it("does not shrink a timeout", async () =>
  expect(await checkFrog(([n]) => (n > 2 ? { status: "timeout" } : undefined))).toMatchObject({
    verdict: "timeout",
    size: 8,
    testCount: 1,
    isMinimal: false,
  }));

it("stops shrinking after two timeouts", async () => {
  let timeoutCount = 0;
  const report = await checkFrog(([n]) => (n === 8 ? WRONG_RESULT : { status: "timeout", index: timeoutCount++ }));
  expect([report.verdict, report.isMinimal, timeoutCount]).toEqual(["wrong", false, 2]);
});

it("bounds the work when only a large input fails", async () => {
  let totalSize = 0;
  const report = await checkFrog(([n]) => {
    totalSize += n;
    return n > 30_000 ? WRONG_RESULT : undefined;
  });
  expect(report).toMatchObject({ verdict: "wrong", originalSize: 100_000, isMinimal: false });
  expect(report.size).toBeLessThanOrEqual(50_000);
  expect(totalSize).toBeLessThan(1_500_000);
});

it("opens the failing case of several", async () => {
  const runProgram = async (input) => ({
    status: "exited",
    output: (await solveProblem("segments-meet", input)).replace(/(?<=^(\w+\n){2})\w+/, "MAYBE"),
  });
  const report = await checkProgram("segments-meet", runProgram, { seed: 1 });
  expect(report).toMatchObject({ size: 3, scenario: { problem: "segments-meet", case: 3 } });
});

it("propagates a rejection of the runner", () =>
  expect(checkProgram("frog-1", () => Promise.reject(new Error("Stopped")), { seed: 1 })).rejects.toThrow("Stopped"));
