import { describe, expect, test } from "vitest";
import { PROGRAM_LIMITS } from "../../core/program/program-trace.ts";
import { executeProgram, listSteps } from "../testing/runtimes.ts";

const runProgram = (code, input, isTraced) => executeProgram("javascript", code, input, isTraced);
const traceLines = async (...lines) => listSteps((await runProgram(lines.join("\n"))).memory);

describe.each([true, false])("with tracing %s", (isTraced) => {
  const sum = "a.map(Number).reduce((x, y) => x + y)";
  test.each([
    `const a = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/); console.log(${sum})`,
    `const a = require("node:fs").readFileSync("/dev/stdin").toString().trim().split(/\\s+/)\nconsole.log("%d", ${sum})`,
    `import fs, { readFileSync as read } from "fs"; const a = read(0, "utf8").trim().split(/\\s+/); fs.writeSync(1, ${sum} + "\\n")`,
    `#!/usr/bin/env node\n"use strict"; let a = []; require("readline").createInterface({ input: process.stdin }).on("line", (line) => { a.push(...line.split(" ")) }).on("close", () => { console.log(${sum}); process.exit(0) })`,
    `const a = []; for await (const line of require("readline").createInterface({})) a.push(...line.split(" ")); console.log(${sum})`,
    `const lines = require("readline").createInterface({})[Symbol.asyncIterator](); const read = async () => (await lines.next()).value;
     void async function () { const a = [...(await read()).split(" "), await read()]; console.log(${sum}) }()`,
    `let text = ""; process.stdin.resume(); process.stdin.on("data", (chunk) => text += chunk); process.stdin.on("end", () => { const a = text.trim().split(/\\s+/); process.stdout.write(${sum} + "\\n") })`,
    `const process = require("process"); const bytes = require("fs").readFileSync(0); let s = 0; for (const b of bytes) if (b > 48) s += b - 48; if (require.main === module) console.log(s)`,
    `try { console.log(6); process.exit() } catch { console.log(7) }`,
  ])("runs a judge program unchanged: %s", async (code) => {
    expect(await runProgram(code, "1 2\n3\n", isTraced)).toMatchObject({ output: "6\n", failure: undefined });
  });

  test("keeps the meaning of every kind of statement", async () => {
    const code = `
      const out = []
      outer: for (let i = 0; i < 3; i++) for (var j = 0; ; ) { if (++j > 2) continue outer; else if (i == 2) break outer; out.push(i * j) }
      let k = 0; do k++; while (k < 3) out.push(k)
      switch (k) { case 1: let skipped = 1; case 3: out.push("three"); default: out.push("default") }
      class A { static s = 1; #x = 2; constructor() { this.y = 3 } get x() { return this.#x } }
      class B extends A { constructor() { super(); return } }
      function* count() { let n = 0; while (true) yield n++ }
      const [first, second] = count(), make = (v) => ({ v }), pair = (a, b = a) => (a, b)
      function strict() { "use strict"; return this === undefined }
      function empty() {}
      function risky() { try { throw 1 } catch (e) { return(e),"caught" } finally { out.push("finally") } }
      { const out2 = k; { for (const key in { a: 1 }) out.push(key); let k = 9; out.push(k + out2) } }
      console.log([out, new B().x, first, second, make(4).v, pair(5), strict(), empty(), risky(), out.length].join())`;
    const lines = [];
    new Function("console", code)({ log: (line) => lines.push(`${line}\n`) });
    expect(await runProgram(code, "", isTraced)).toMatchObject({ output: lines.join(""), failure: undefined });
  });

  test.each([
    ["let a = 1;\nlet = = 2", /^SyntaxError/, 2],
    ["function f() {\n  return null.x\n}\nf()", /^TypeError/, 2],
    ["\nconst f = (n) => f(n + 1) + 1\nf(0)", /^RangeError/, undefined],
    ["\n\nrequire('http')", /Cannot find module 'http'/, 3],
    ["setTimeout(() => {\n  missing\n}, 5000)", /^ReferenceError/, 2],
    ["process.exit(3)", /status 3/, undefined],
  ])("reports the failure of %j", async (code, message, line) => {
    const { failure } = await runProgram(code, "", isTraced);
    expect(failure.message).toMatch(message);
    if (line) expect(failure.line).toBe(line);
  });
});

test("an undeclared variable does not carry over to the next run", async () => {
  const code = "console.log(typeof leaked); leaked = 1";
  await runProgram(code);
  expect((await runProgram(code)).output).toBe("undefined\n");
});

test("each step has the effects of its own line", async () => {
  expect(
    await traceLines(
      "const dp = [0, Infinity, Infinity]",
      "for (let i = 1; i < 3; i++)",
      "  dp[i] = dp[i - 1] + 2",
      "const seen = new Set()",
      "for (const x of [7]) seen.add(x)",
      "dp.pop()",
    ),
  ).toEqual([
    "1: dp=[0, ∞, ∞]",
    "2: i=1",
    "3: dp[1]=2",
    "2: i=2",
    "3: dp[2]=4",
    "2:",
    "4: seen={}",
    "5:",
    "5: x=7",
    "5: seen={7}",
    "6: dp=[0, 2]",
  ]);
});

test("a write through an alias changes every name", async () => {
  const steps = await traceLines("const grid = [[0], [0]]", "const row = grid[1]", "row[0] = 5n");
  expect(steps.at(-1)).toBe("3: grid[1][0]=5n row[0]=5n");
});

test("calls nest, and a caught exception closes them", async () => {
  expect(
    await traceLines(
      "const f = (n) => n ? f(n - 1) + 1 : 0",
      "function g() { throw 1 }",
      "let x = f(1)",
      "try { g() } catch {",
      "  x = 9 }",
    ),
  ).toEqual([
    "1:",
    "3: call f(1)",
    "1: call f(0)",
    "1: return 0",
    "1: return 1",
    "3: x=1",
    "4: call g()",
    "2:",
    "5: x=9",
  ]);
});

test("past the line limit the trace ends and the output still comes", async () => {
  const { recording, memory, output } = await runProgram(
    "let s = 0\nfor (let i = 0; i < 1e6; i++) s += 2\nconsole.log(s)",
  );
  expect([recording.isTruncated, memory.replay.length, output]).toEqual([true, PROGRAM_LIMITS.lines, "2000000\n"]);
});
