import { loadProblem, PROBLEMS, solveProblem } from "../src/core/problems/index.ts";
import { expect, test } from "./playground.ts";

const getCard = (app) => app.page.getByRole("region", { name: "Problem", exact: true });
const getOutput = (app) => getCard(app).getByRole("status", { name: "Output" });
const expectOutput = (app, expected) => expect.poll(() => getOutput(app).textContent()).toBe(expected);

async function submitInput(app, text) {
  await app.clickButtons("Your input");
  await app.getField("Input").fill(text);
  await app.clickButtons("Show on the board");
}

test("every problem opens from the menu with the output of its sample", async ({ app }) => {
  test.slow();
  await app.openScenario();
  for (const [id, { title }] of Object.entries(PROBLEMS)) {
    await app.clickButtons("Problems");
    await app.page.getByRole("link", { name: title.en }).click();
    await expect(getCard(app).getByRole("heading")).toContainText(title.en);
    await expectOutput(app, await solveProblem(id, (await loadProblem(id)).sample));
    await app.waitUntilSolved();
    await expect(app.alert).toHaveCount(0);
  }
});

test("own input is shown and its output is copied exactly; invalid input keeps the board", async ({ app, page }) => {
  await app.openScenario("problem=frog-1");
  await submitInput(app, "4\n10 30 40 20\n");
  await expectOutput(app, "30\n");
  await app.clickButtons("Copy output");
  await expect(app.getButton("Copied")).toBeVisible();
  await app.expectClipboard("30\n");

  await app.clickButtons("Your input");
  await expect(app.getField("Input")).toHaveValue("4\n10 30 40 20\n");
  await app.getField("Input").fill("4\n10 30 4o 20\n");
  await expect(app.alert).toContainText(/Line 2: expected height 3 of 4.*found "4o"/);
  await expect(app.getButton("Show on the board")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expectOutput(app, "30\n");
  await app.expectUrl(/heights=10,30,40,20/);
});

test("an edit recomputes the output, and a jump replaces it with the reason", async ({ app }) => {
  await app.openScenario("problem=least-energy&input=3,0");
  await expectOutput(app, "2\n");
  await app.clickOnBoard(app.getCell(2));
  await expectOutput(app, "3\n");
  await app.clickButtons("Hop");
  await app.clickOnBoard(app.getCell(1));
  await expect(getCard(app)).toContainText("begins at Start");
  await expect(getOutput(app)).toHaveCount(0);
  await app.clickButtons("Undo");
  await expectOutput(app, "3\n");
});

test("the case picker changes the board, and a shared link keeps all cases", async ({ app, openSharedLink }) => {
  await app.openScenario("problem=top-sticks");
  const expected = "Top sticks: 3, 4, 5.\nTop sticks: 2, 3.\n";
  await expect(app.getStick(4)).toBeAttached();
  await app.clickButtons("Next case");
  await expect(app.getStick(4)).toHaveCount(0);
  await expectOutput(app, expected);
  await app.submitField("Case", 9);
  await expect(app.alert).toContainText("There is no case 9: the input has 2 cases.");

  const reopenedApp = await openSharedLink();
  await expectOutput(reopenedApp, expected);
  await expect(reopenedApp.getField("Case")).toHaveValue("2");
  await reopenedApp.clickButtons("Previous case");
  await expect(reopenedApp.getStick(4)).toBeAttached();
});

test("an input too large for a link survives a reload", async ({ app, page }) => {
  await app.openScenario("problem=segments-meet");
  await app.clickButtons("Your input");
  const text = `100000\n${"0 0 2 2 0 2 2 0\n0 0 1 0 0 1 1 1\n".repeat(50_000)}`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.getField("Input").press("ControlOrMeta+v");
  await expect(app.getField("Input")).toHaveAttribute("placeholder", /^100000/);
  await app.clickButtons("Show on the board");
  await app.expectUrl(/local=/);
  await page.reload();
  await expect(getCard(app)).toContainText("/ 100,000");
  await app.clickButtons("Copy output");
  await expect(app.getButton("Copied")).toBeVisible();
  await app.expectClipboard("YES\nNO\n".repeat(50_000));
});
