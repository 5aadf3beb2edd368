import { describe, expect, test } from "vitest";
import { PROGRAM_LIMITS } from "../../core/program/program-trace.ts";
import { executeProgram, listSteps } from "../testing/runtimes.ts";

const runProgram = (code, input, isTraced) => executeProgram("python", code, input, isTraced);
const traceLines = async (...lines) => listSteps((await runProgram(lines.join("\n"))).memory);

describe.each([true, false])("with tracing %s", (isTraced) => {
  test.each([
    "print(sum(map(int, input().split())) + int(input()))",
    "print(sum(map(int, open(0).read().split())))",
    "import sys\ninput = sys.stdin.buffer.readline\nsys.stdout.buffer.write(b'%d\\n' % sum(map(int, input().split() + [input()])))",
    "import os\nos.write(1, b'%d\\n' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
    "import sys, threading\ndef main():\n  print(sum(int(x) for x in sys.stdin.read().split()))\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()",
    "if __name__ == '__main__':\n  print(6)\n  exit()\nprint(7)",
    "from dataclasses import dataclass\n@dataclass\nclass P:\n  x: int\np = P(6)\nprint(p.x)",
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n  return f(n - 1) if n else 6\nprint(f(100000))",
    "with open(1, 'w') as out:\n  out.write('6\\n')",
  ])("runs a judge program unchanged: %j", async (code) => {
    expect(await runProgram(code, "1 2\n3\n", isTraced)).toMatchObject({ output: "6\n", failure: undefined });
  });

  test.each([
    ["a = 1\nif a\n  pass", /^SyntaxError: expected ':'/, 2],
    ["def f():\n  return [][0]\nf()", /^IndexError/, 2],
    ["def f(n):\n  return f(n + 1)\nf(0)", /^RecursionError/, 2],
    ["\nimport numpy", /^ModuleNotFoundError/, 2],
    ["input()", /^EOFError/, 1],
    ["import sys\nsys.exit(3)", /status 3/, undefined],
  ])("reports the failure of %j", async (code, message, line) => {
    const { failure } = await runProgram(code, "", isTraced);
    expect([failure.message, failure.line]).toEqual([expect.stringMatching(message), line]);
  });
});

test("a run does not affect the next", async () => {
  await runProgram("import builtins, sys\nbuiltins.len = None\nsys.setrecursionlimit(50)\nleaked = 1");
  const { output } = await runProgram("import sys\nprint(len('ab'), sys.getrecursionlimit(), 'leaked' in globals())");
  expect(output).toBe("2 1000 False\n");
});

test("each step has the effects of its own line", async () => {
  expect(
    await traceLines(
      "dp = [0] + [float('inf') for _ in range(2)]",
      "for i in range(1, 3):",
      "    dp[i] = (dp[i - 1]",
      "             + 2)",
      "seen, memo = set(), {}",
      "seen.add((7, True))",
      "memo[3] = None",
      "pop = dp.pop",
      "pop()",
    ),
  ).toEqual([
    "1: dp=[0, ∞, ∞]",
    "2: i=1",
    "3: dp[1]=2",
    "2: i=2",
    "3: dp[2]=4",
    "2:",
    "5: seen={} memo={}",
    "6: seen={(7, True)}",
    "7: memo[3]=None",
    "8:",
    "9: dp=[0, 2]",
  ]);
});

test("a write through an alias, or to a row that replaced an equal one, is seen", async () => {
  const steps = await traceLines("grid = [[0], [0]]", "grid[1] = [0]", "row = grid[1]", "row[0] = 5.0");
  expect(steps.at(-1)).toBe("4: grid[1][0]=5.0 row[0]=5.0");
});

test("a single change in a long list is found", async () => {
  expect((await traceLines("dp = [0] * 5000", "dp[4321] = 1")).at(-1)).toBe("2: dp[4321]=1");
});

test("calls nest, and a caught exception closes them", async () => {
  expect(
    await traceLines(
      "def f(n): return f(n - 1) + 1 if n else 0",
      "def g(): raise ValueError",
      "x = f(1)",
      "try: g()",
      "except ValueError:",
      "    x = 9",
    ),
  ).toEqual([
    "1:",
    "2:",
    "3: call f(1)",
    "1: call f(0)",
    "1: return 0",
    "1: return 1",
    "3: x=1",
    "4: call g()",
    "2:",
    "5:",
    "6: x=9",
  ]);
});

test("an uncaught exception leaves the variables of its call on view", async () => {
  const { memory } = await runProgram("def f(index):\n  return [1][index]\nf(4)");
  expect(memory.getStepFields().line).toBe(2);
  expect(memory.listVariables()).toMatchObject([{ name: "index", number: 4 }]);
});

test("past the line limit the trace ends and the output still comes", async () => {
  const { recording, memory, output } = await runProgram("s = 0\nfor i in range(10**6):\n  s += 2\nprint(s)");
  expect([recording.isTruncated, output]).toEqual([true, "2000000\n"]);
  expect(memory.replay.length).toBeLessThanOrEqual(PROGRAM_LIMITS.lines);
});
