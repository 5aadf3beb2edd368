import { describe, expect, it } from "vitest";
import { PROBLEMS } from "../../core/problems/index.ts";
import { loadProgram } from "../../core/problems/load-program.ts";
import { createTestCodeStore } from "../testing/code-store.ts";

const LANE = "game=hopscotch&cells=3&blocked=2&mode=code&problem=least-energy&language=javascript";
const TABLE_PROBLEM_IDS = Object.keys(PROBLEMS).filter((id) => PROBLEMS[id].game === "hopscotch");

async function createStoreWithProgram(problemId, language, code) {
  const store = await createTestCodeStore(`mode=code&problem=${problemId}&language=${language}`);
  store.actions.editCode(code);
  return store;
}

const getRenderState = ({ app }) => app.getState().views[0].renderState;

it("runs a linked program only after Run, and again after each edit of the board", async () => {
  const store = await createTestCodeStore(`${LANE}&code=console.log(2)&step=1`);
  store.app.actions.setKeys({ blocked: [1] });
  await store.waitUntilReady();
  expect(store.executedCodes).toEqual([]);

  await store.actions.runProgram();
  expect(store.getState().run.isWrong).toBe(false);
  store.app.actions.setKeys({ blocked: [1, 2, 3] });
  await store.waitUntilReady();
  expect(store.getState().run.isWrong).toBe(true);

  await store.app.history.navigateTo(`${LANE}&code=console.log(3)`);
  await store.waitUntilReady();
  store.app.actions.setKeys({ blocked: [] });
  await store.waitUntilReady();
  expect(store.executedCodes).toEqual(["console.log(2)", "console.log(2)"]);
  expect(store.app.getState().timeline).toBeUndefined();
});

describe.each(["python", "javascript"])("in %s", (language) => {
  it.each(Object.keys(PROBLEMS))(
    "the solution of %s is right on its sample, and narrated at every step",
    async (id) => {
      const store = await createStoreWithProgram(id, language, await loadProgram(id, language, "solution"));
      await store.actions.runProgram();
      const { result, isWrong, analysis } = store.getState().run;
      expect([result.status, isWrong]).toEqual(["exited", false]);
      for (let step = 1; step <= Math.min(300, store.app.getState().timeline.length); step++) {
        store.app.actions.seekStep(step);
        expect(store.app.getNarration()).toMatch(/^(Line \d+|\*\*.+ returns)/);
      }
      if (!TABLE_PROBLEM_IDS.includes(id)) return;
      store.app.actions.goToEnd();
      const [array] = analysis.arrays;
      const [table] = analysis.boardCase.tables;
      expect([array.name, analysis.reference]).toEqual(["dp", table]);
      const shownValues = table.values.map((expected, cell) => array.readValue(cell)?.number ?? expected);
      expect(shownValues).toEqual(table.values);
    },
  );
});

describe("a failed check goes to the first line that leaves a wrong entry", () => {
  const READ_LANE = "n, m = map(int, input().split())\nclosed = set(map(int, input().split()))\n";
  const PRINT_ENERGY = "\nprint(dp[n + 1] if dp[n + 1] < 10**9 else -1)";
  it.each([
    [
      "a missing jump",
      "dp = [0] + [10**9] * (n + 1)\nfor i in range(1, n + 2):\n  for j in (1, 2, 3):\n    if i >= j and i not in closed:\n      dp[i] = min(dp[i], dp[i - j] + max(1, j - 1))",
      "Line 7 leaves **dp[4]** at **1000000000**; the least energy to get there is **3**.",
    ],
    [
      "a wrong energy, in a table that is filled forward",
      "dp = [0] + [10**9] * (n + 1)\nfor i in range(n + 1):\n  for j in range(1, 5):\n    if i + j <= n + 1 and i + j not in closed and dp[i] + j < dp[i + j]:\n      dp[i + j] = dp[i] + j",
      "Line 7 leaves **dp[2]** at **2**; the least energy to get there is **1**.",
    ],
  ])("after %s", async (_, body, narration) => {
    const store = await createStoreWithProgram("least-energy", "python", READ_LANE + body + PRINT_ENERGY);
    await store.actions.checkProgram();
    expect(store.getState().check.report.verdict).toBe("wrong");
    expect(store.app.getNarration()).toBe(narration);
    const { arrays, focus, path } = getRenderState(store);
    expect([arrays[0].isWrong(focus), arrays[1].name.en, path.cells[0]]).toEqual([true, "expected", 0]);
  });

  it("on a grid", async () => {
    const code = `const [[h, w], ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" "));
      const ways = rows.map(() => Array(+w).fill(0));
      for (let r = 0; r < h; r++) for (let c = 0; c < w; c++)
        if (rows[r][0][c] == ".") ways[r][c] = r + c == 0 ? 1 : Math.max(r ? ways[r - 1][c] : 0, c ? ways[r][c - 1] : 0);
      console.log(ways[h - 1][w - 1]);`;
    const store = await createStoreWithProgram("grid-paths", "javascript", code);
    await store.actions.checkProgram();
    expect(store.app.getNarration()).toMatch(/^Line 4 leaves \*\*ways\[1\]\[1\]\*\* at \*\*1\*\*; .* is \*\*2\*\*\./);
    expect(getRenderState(store).pointers).toEqual([{ cell: 3, label: "r,c" }]);
  });
});

it("draws an array with an entry per stick, and points at the sticks of its index variables", async () => {
  const code = "const count = [0, 0, 0];\nlet i = 2, j = 0;\ncount[i] = 5 + count[j];";
  const store = await createTestCodeStore(
    `game=sticks&sticks=0,0,1,0,0,1,1,1,0,2,1,2&mode=code&problem=count-crossings&language=javascript&code=${encodeURIComponent(code)}`,
  );
  await store.actions.runProgram();
  store.app.actions.goToEnd();
  expect([0, 1, 2].map(getRenderState(store).getBadge)).toEqual(["j ▸ 0", "0", "i ▸ 5"]);
});
