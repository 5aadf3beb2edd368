import { expectNoAxeViolations } from "./axe.ts";
import { expectVerdict, formatCodeLink, getEditor, getVerdict, typeProgram } from "./code-page.ts";
import { CLASSIC_LANE_LINK, expect, test } from "./playground.ts";

const RUN = "Run on this board";
const PROGRAM_WITHOUT_LONGEST_JUMP = `n, m = map(int, input().split())
closed = set(map(int, input().split()))
dp = [0] + [float("inf")] * (n + 1)
for i in range(1, n + 2):
    for j in range(1, 4):
        if i >= j and i not in closed:
            dp[i] = min(dp[i], dp[i - j] + max(1, j - 1))
print(dp[n + 1] if dp[n + 1] < 10**9 else -1)`;

test("a learner finds a Python bug with Check, fixes it, and returns to the game", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&moves=2`);
  await app.clickButtons("Code");
  await typeProgram(page, PROGRAM_WITHOUT_LONGEST_JUMP);
  await expectVerdict(page, RUN, "Right on this board");
  await app.clickButtons("Next line");
  await app.expectNarration("Line 1 sets n to 15, m to 4.");
  await expect(page.locator(".variables .changed")).toHaveCount(2);

  await expectVerdict(page, "Check", "Your program prints -1, and the answer is 3.");
  await app.expectNarration("Line 7 leaves dp[4] at ∞");
  await expect(page.locator(".editor .current-line")).toContainText("dp[i] = min");
  await app.clickButtons("Copy the input");
  await app.expectClipboard("3 3\n1 2 3\n");
  await app.clickOnBoard(app.getCell(2));
  await expect(getVerdict(page)).toContainText("Your program prints 2.");

  await typeProgram(page, PROGRAM_WITHOUT_LONGEST_JUMP.replace("range(1, 4)", "range(1, 5)"));
  await expectVerdict(page, "Check", "Accepted");
  await app.clickButtons("Explore");
  await app.expectUrl(/cells=15&blocked=5,8,12&stones=7&moves=2&end=1/);
});

test("Open as code steps through the worked solution, forwards and back, by keyboard", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&language=javascript`);
  await app.clickButtons("Study", "Open as code");
  await expect(getEditor(page)).toContainText("prev[i]");
  await getEditor(page).press("ControlOrMeta+Enter");
  await expect(getVerdict(page)).toContainText("Your program prints 9.");
  await app.clickButtons("Go to end", "Output");
  await expect(app.getCell(16)).toHaveAccessibleName(/Finish, 9/);
  await expect(page.locator(".program-state pre")).toHaveText("9");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".program-state pre")).toHaveText("Nothing printed yet.");
  await page.keyboard.press("Home");
  await expect(app.getCell(16)).not.toHaveAccessibleName(/Finish, 9/);
});

test("a node of the call tree leads to its step", async ({ app, page }) => {
  await app.openScenario(
    formatCodeLink("javascript", "const f = (n) => n < 2 ? 1 : f(n - 1) + f(n - 2);\nconsole.log(f(3));"),
  );
  await expectVerdict(page, RUN, "Wrong answer");
  await app.clickButtons("Go to end", "Call tree");
  await page.getByRole("treeitem", { name: "f(1) = 1, same arguments again" }).click();
  await app.expectNarration("Line 1 calls f(1).");
});

test("a syntax error and an exception point at their lines", async ({ app, page }) => {
  await app.openScenario(formatCodeLink("javascript", "let a = 1;\nlet b = );\nlet c;"));
  await expectVerdict(page, "Check", /Syntax error.*Line 2/);
  await expect(page.locator(".editor .error-line")).toHaveText("let b = );");
  await typeProgram(page, "function f(list) {\nreturn list[0].x;\n}\nf([]);");
  await expectVerdict(page, "Check", /Runtime error.*Line 2: TypeError/);
  await expect(page.locator(".editor .error-line")).toHaveText("return list[0].x;");
  await expect(page.locator(".variables")).toContainText("list");
  await typeProgram(page, "async function main() {\nnull.x;\n}\nmain();");
  await expectVerdict(page, RUN, /Runtime error.*Line 2: TypeError/);
});

test("a quadratic program is too slow at a stated size", async ({ app, page }) => {
  const code = `const [n, ...h] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number), dp = [0];
    for (let i = 1; i < n; i++) dp.push(Math.min(...dp.map((cost, j) => cost + Math.abs(h[i] - h[j])).slice(-2)));
    console.log(dp[n - 1]);`;
  await app.openScenario(formatCodeLink("javascript", code, "problem=frog-1"));
  await expectVerdict(page, "Check", /Too slow.*100,000/);
});

test("a draft survives a reload, and a shared program does not replace it", async ({ app, page }) => {
  await app.openScenario("mode=code&problem=frog-1");
  await typeProgram(page, "print('<b>**theirs**</b> & 100%') # 棍");
  const link = await app.copyShareLink();
  await typeProgram(page, "print('mine')");
  await page.reload();
  await expect(getEditor(page)).toHaveText("print('mine')");
  await app.openScenario(link.split("#")[1]);
  await expect(getEditor(page)).toHaveText("print('<b>**theirs**</b> & 100%') # 棍");
  await typeProgram(page, "print('edited')");
  await app.clickButtons("Back to my draft");
  await expect(getEditor(page)).toHaveText("print('mine')");
});

test("the first screen loads nothing of Code, and JavaScript loads no Python", async ({ app, page }) => {
  const paths = [];
  page.on("request", (request) => paths.push(request.url()));
  await app.openScenario(CLASSIC_LANE_LINK);
  expect(paths.filter((path) => /code|program|pyodide/i.test(new URL(path).pathname))).toEqual([]);
  await app.clickButtons("Code", "JavaScript", "Show a solution");
  await expectVerdict(page, "Check", "Accepted");
  expect(paths.filter((path) => /CodeScreen.*js$/.test(path))).toHaveLength(1);
  expect(paths.filter((path) => /pyodide|python_stdlib/.test(path))).toEqual([]);
});

for (const colorScheme of ["light", "dark"] as const)
  test(`axe reports no violations in Code, in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    const code = "const dp = [0, 7]; // wrong\nfunction f(i) { dp[i] = 'text'.length; }\nf(1); console.log(dp[1]);";
    await app.openScenario(formatCodeLink("javascript", code));
    await expectVerdict(page, "Check", "Wrong answer");
    await expect(getVerdict(page)).toHaveAttribute("aria-busy", "false");
    for (const tab of ["Variables", "Call tree", "Input", "Output"]) {
      await app.clickButtons(tab);
      await expectNoAxeViolations(app);
    }
  });

test.describe("on a phone, in Chinese", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: "zh-CN" });

  test("the verdict, the board, the line and the buttons are in view together", async ({ app, page }) => {
    await page.goto(`${app.url}#mode=code&problem=broken-stairs&language=javascript`);
    await expect(getEditor(page)).toContainText(/\p{Script=Han}/u);
    for (const name of ["查看题解", "在棋盘上运行", "下一行"]) {
      if (name === "下一行") await expect(getVerdict(page)).toContainText("在这个棋盘上正确");
      await app.getButton(name).tap();
    }
    await app.expectNarration("第 1 行");
    for (const selector of [".verdict", ".board", ".source-line", ".narration", ".timeline", ".run-buttons"])
      await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
  });
});
