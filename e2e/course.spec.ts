import { readFileSync } from "node:fs";
import { expectNoAxeViolations } from "./axe.ts";
import { expectVerdict, getEditor, typeProgram } from "./code-page.ts";
import { expect, Playground, test } from "./playground.ts";

const GOLDEN_DIRECTORY = "src/core/course/golden";
const [COURSE_HASH, HAND_IN_HASH] = readFileSync(`${GOLDEN_DIRECTORY}/links-1.txt`, "utf8").split("\n");
const MARKUP = "<img src=x onerror=alert(1)> **plain**";
const STUDENT_NAME = "=1+1 <b>Student</b>";

const createFile = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

async function addPage(app, link, text, goalName, target) {
  await app.openScenario(link);
  await app.clickButtons("Add to a course");
  const editor = app.page.locator(".page-editor").last();
  await expect(editor.getByRole("textbox", { name: "Text" })).toBeFocused();
  await app.page.keyboard.insertText(text);
  await editor.getByRole("combobox", { name: "Goal" }).selectOption({ label: goalName });
  if (target) await expect(editor).toContainText(target);
}

async function copyDocumentLink(app) {
  await app.clickButtons("Copy the link");
  return app.page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

test("a teacher writes a course, a student takes it and hands it in, and the teacher grades it", async ({
  app,
  page,
  browser,
}) => {
  test.slow();
  await addPage(app, "game=hopscotch&cells=3", "Hop.", "Play: Least energy", "Finish on 2 energy");
  await addPage(
    app,
    "game=hopscotch&cells=10",
    MARKUP,
    "Give a number: How much energy does the best route take? (−1 if there is none)",
    "is 6",
  );
  await addPage(app, "game=hopscotch&cells=1&jumps=1,1,2,1&algo=ways", "Count.", "Predict the steps", "2 steps");
  await addPage(app, "game=hopscotch&cells=4", "Program it.", "Solve in Code: Least energy");
  await page.getByRole("textbox", { name: "Course title" }).fill("Week 1");
  await page.locator(".page-editor").nth(1).getByRole("button", { name: "Move up" }).click();
  await page.reload();
  await app.clickButtons("My courses");
  await expect(page.getByRole("textbox", { name: "Text" }).first()).toHaveValue(MARKUP);
  await expectNoAxeViolations(app);
  const courseLink = await copyDocumentLink(app);

  const student = new Playground(
    await (await browser.newContext({ viewport: { width: 1440, height: 900 } })).newPage(),
    app.url,
  );
  await student.page.goto(courseLink);
  await expect(student.page.locator(".course-text")).toHaveText(MARKUP);
  await expect(student.getButton("Show the answer")).toHaveCount(0);
  await student.submitField(/How much energy/, 7);
  await expect(student.page.locator(".page-goal")).toContainText("Not yet");
  await student.submitField(/How much energy/, 6);
  await expect(student.page.locator(".page-goal")).toContainText("Right.");
  await expectNoAxeViolations(student);
  await student.clickButtons("Next page");
  await expect(student.page.getByRole("heading", { name: "Finish on 2 energy" })).toBeVisible();
  await student.clickOnBoard(student.getCell(2), student.getCell(4));
  await student.clickButtons("Next page");
  await student.submitField("Your answer", 1);
  await expect(student.page.locator(".page-goal")).toContainText("1 / 2");
  await student.page.goto("about:blank");
  await student.page.goto(courseLink);
  await student.submitField("Your answer", 5);
  await student.expectNarration("Not quite");
  await student.clickButtons("Next page", "JavaScript");
  await expect(getEditor(student.page)).toContainText("readFileSync");
  await expect(student.getButton("Show a solution")).toBeHidden();
  await typeProgram(
    student.page,
    `${readFileSync("src/core/problems/programs/least-energy/solution.cjs", "utf8")}// mine`,
  );
  await expectVerdict(student.page, "Check", "Accepted");
  await student.clickButtons("Hand in");
  await expect(student.page.getByRole("dialog")).toContainText("4 of 4 questions");
  await student.getField("Your name").fill(STUDENT_NAME);
  const handInLink = await copyDocumentLink(student);
  const handIn = JSON.parse(String(await student.captureDownload(() => student.clickButtons("Save as a file"))));

  await app.clickButtons("Grade");
  await page.getByRole("textbox", { name: /Drop hand-in files/ }).fill(`Here it is: ${handInLink}`);
  await app.clickButtons("Add the links");
  await expect(page.getByRole("rowheader")).toHaveText([STUDENT_NAME]);
  await page
    .locator("dialog input[type=file]")
    .setInputFiles([
      createFile("forged.json", JSON.stringify({ ...handIn, name: "Student 2", answers: {}, total: 4 })),
      createFile("damaged.json", JSON.stringify(handIn).slice(0, 99)),
      createFile("other.json", readFileSync(`${GOLDEN_DIRECTORY}/hand-in-1.json`)),
    ]);
  await expect(app.alert).toContainText(/damaged.json It is neither.*other.json Student 1 answers another course/);
  const cells = page.getByRole("row", { name: STUDENT_NAME }).getByRole("cell");
  await expect(cells).toHaveText(["✓ 6", "✓ 2", "1 / 2", "not run", "? / 4"]);
  await expect(page.locator("iframe")).toHaveCount(0);
  await app.clickButtons("Run 1 program");
  await expect(cells.last()).toHaveText("3.5 / 4", { timeout: 90_000 });
  await expectNoAxeViolations(app);
  const csv = String(await app.captureDownload(() => app.clickButtons("Save as CSV")));
  expect(csv.split("\r\n").slice(1, 3)).toEqual([
    `"'${STUDENT_NAME}",1,1,0.5,1,3.5,6,2,1 of 2,accepted`,
    "Student 2,0,0,0,0,0,,,,",
  ]);

  await app.clickButtons("✓ 2");
  await app.expectUrl(/cells=3&moves=2,4/);
  await app.clickButtons("Back to the marks", "1 / 2");
  await expect(page.locator(".replay")).toContainText("✗ The guess at this step was: 5.");
  await app.clickButtons("Back to the marks", "✓ accepted");
  await expect(getEditor(page)).toContainText("// mine");
});

test("Present turns the pages of a course with a clicker, after the steps of each", async ({ app, page }) => {
  await page.goto(app.url + COURSE_HASH);
  await app.waitUntilSolved();
  await app.clickButtons("Present", "Go to end");
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("region", { name: "Page 2 of 5" })).toBeVisible();
  await app.waitUntilSolved();
  await page.keyboard.press("PageUp");
  await expect(page.getByRole("region", { name: "Page 1 of 5" })).toBeVisible();
  await expect(app.getButton("Leave Present")).toBeVisible();
});

test("Import opens a course file, Share gives its page, and a hand-in's link opens the marks", async ({
  app,
  page,
  openSharedLink,
}) => {
  await app.openScenario("game=hopscotch&cells=7&moves=1");
  await app.clickButtons("Import");
  await page.locator("dialog input[type=file]").setInputFiles(`${GOLDEN_DIRECTORY}/course-1.json`);
  await app.clickButtons("Next page");
  await expect(page.getByRole("heading", { name: "Warm-up" })).toBeVisible();
  await expect((await openSharedLink()).page.getByRole("heading", { name: "Warm-up" })).toBeVisible();
  await app.clickButtons("Leave the course");
  await app.expectUrl(/cells=7&moves=1&end=1/);
  await page.goto(app.url + HAND_IN_HASH);
  await expect(page.getByRole("row", { name: "Student 1" })).toContainText("✓ 6");
});

test("a link to a course that this browser lacks shows its board, and says why", async ({ app }) => {
  await app.openScenario("game=hopscotch&cells=10&course=elsewhere&lesson=a&goal=1");
  await expect(app.alert).toContainText("not in this browser");
  await expect(app.getButton("DP step")).toBeVisible();
});

test("a lesson holds its answer back until its task is done, and keeps the learner's place", async ({ app, page }) => {
  await app.openScenario("game=hopscotch&cells=5&blocked=1,2,3,4&lesson=gap");
  const card = page.locator(".lesson");
  await expect(card).toContainText("What exactly makes a lane impossible?");
  await app.clickOnBoard(app.getCell(3), app.getCell(3));
  await expect(card).not.toContainText("in a row");
  await app.clickOnBoard(app.getCell(1));
  await expect(card).toContainText(/4 cells in a row.*Done/);
  await app.clickButtons("Next lesson");
  await expect(card).toContainText("How many ways?");
  await app.openScenario("game=sticks");
  await app.clickButtons("Lessons");
  await expect(page.getByRole("link", { name: /A lane with no way through.*done/ })).toBeVisible();
  await app.clickButtons("Continue");
  await expect(card).toContainText("How many ways?");
});
