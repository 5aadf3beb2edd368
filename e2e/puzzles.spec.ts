import { solvePlayGoal } from "../src/core/course/play-goal-solver.ts";
import { playBaseline } from "../src/core/course/puzzles/baseline.ts";
import { loadPuzzle } from "../src/core/course/puzzles/puzzles.ts";
import { parseScenario } from "../src/core/scenario/schema.ts";
import { expectNoAxeViolations } from "./axe.ts";
import { expect, FLAT_PILE_LINK, Playground, test } from "./playground.ts";

const getGame = (id) => id.split("-")[0];
const getResult = (page) => page.getByRole("region", { name: "Result" });
const getStars = (page, count) => getResult(page).getByRole("img", { name: `${count} of 3 stars` });

async function loadAnswers(id) {
  const { goal, scenario: raw } = await loadPuzzle(getGame(id), id);
  const scenario = parseScenario(raw);
  const { moves, stones } = await solvePlayGoal(goal.kind, scenario, goal.stoneCount);
  return { goal, solution: stones ?? moves, playGreedily: async () => (await playBaseline(goal, scenario)).moves };
}

const openPuzzle = (app, id) => app.openScenario(`game=${getGame(id)}&mode=puzzles&puzzle=${id}`);

/** Clicks each stick or cell on the canvas, and waits for the move, its simulation and the computer's reply. */
async function playItems(app, items) {
  for (const item of items) {
    const header = app.page.locator(".goal-board");
    const { x, y } = await app.getCenter(app.getButton(new RegExp(`^(Stick|Cell) ${item},`)));
    const previousText = await header.innerText();
    await app.page.mouse.click(x, y);
    await app.waitUntilSolved();
    await expect(header).not.toHaveText(previousText, { useInnerText: true });
    await expect(header).not.toContainText(/thinking|are moving/);
  }
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

  for (const id of ["sticks-5", "sticks-6", "sticks-8", "hopscotch-4", "hopscotch-5", "hopscotch-8", "hopscotch-16"])
    test(`the solver's answer to ${id} earns three stars`, async ({ app, page }) => {
      const { goal, solution } = await loadAnswers(id);
      await openPuzzle(app, id);
      await playItems(
        app,
        solution.filter((_, index) => goal.kind !== "duel" || index % 2 === 0),
      );
      await expect(getStars(page, 3)).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    });

  test("greedy misses the target, a hint costs a star across reloads, and Next puzzle continues", async ({
    app,
    page,
  }) => {
    const { goal, solution, playGreedily } = await loadAnswers("sticks-3");
    await openPuzzle(app, "sticks-3");
    await playItems(app, await playGreedily());
    await expect(getResult(page)).toContainText(`${goal.baseline} points: the goal is ${goal.target}`);
    await app.clickButtons("Try again", "Hint");
    await app.expectNarration("outlined in white");
    await page.reload();
    await playItems(app, solution);
    await expect(getStars(page, 2)).toBeVisible();
    await page.reload();
    await expect(getStars(page, 2)).toBeVisible();
    await app.clickButtons("Next puzzle");
    await expect(page.getByText(/^Puzzle 4 ·/)).toBeVisible();
    await app.clickButtons("All puzzles");
    await expect(app.getButton("3 Best score 2 of 3 stars")).toBeVisible();
    await expectNoAxeViolations(app);
  });
});

test("a puzzle reveals nothing, survives a reload, and shares no moves", async ({ app, page }) => {
  const { solution } = await loadAnswers("sticks-4");
  await openPuzzle(app, "sticks-4");
  await expect(app.getStick(0)).not.toHaveAccessibleName(/free|pinned/i);
  for (const key of ["End", "ArrowRight", "Space", "h"]) await page.keyboard.press(key);
  await playItems(app, solution.slice(0, 1));
  await page.reload();
  await expect(app.getCounter("Pulls")).toHaveText(String(solution.length - 1));
  await playItems(app, solution.slice(1));

  const link = `${app.url}#v=1&game=sticks&mode=puzzles&puzzle=sticks-4`;
  expect(await app.copyShareLink()).toBe(`${link}&end=1`);
  await expect(page).toHaveURL(`${link}&end=1`);
  await app.clickButtons("Share result");
  await expect(app.getButton("Link copied")).toBeVisible();
  await app.expectClipboard(`${link}&stars=3&end=1`);
  await expectNoAxeViolations(app);
  await app.openScenario(`v=1&game=sticks&mode=puzzles&puzzle=sticks-4&stars=3&end=1`);
  await app.expectNarration("earned 3 stars");
  await expect(app.getCounter("Score")).toHaveText("0");
});

test("Puzzles and Watch why keep the Explore game, also across a reload", async ({ app, page }) => {
  const { goal, solution } = await loadAnswers("sticks-1");
  await app.openScenario(`${FLAT_PILE_LINK}&moves=3`);
  await app.clickButtons("Puzzles");
  await expect(page.locator(".goal-board")).toBeVisible();
  await app.clickButtons("Hopscotch");
  await expect(page.locator(".goal-board .court canvas").first()).toBeVisible();
  await app.clickButtons("Pick-up sticks");
  await playItems(app, solution);
  await app.clickButtons("Watch why");
  await app.expectUrl(/algo=best-score/);
  await app.expectAnswer(String(goal.target));
  await page.reload();
  await app.clickButtons("Back to the puzzle");
  await expect(getStars(page, 3)).toBeVisible();
  await app.clickButtons("Explore");
  await app.expectUrl(/seed=42&count=12&rule=flat&moves=3&end=1/);
});

test("progress reaches a second tab, and another browser through a file", async ({ app, page, browser }) => {
  const solvedName = "1 Best score 3 of 3 stars";
  const secondTab = new Playground(await page.context().newPage(), app.url);
  await openPuzzle(secondTab, "sticks-2");
  await page.bringToFront();
  await openPuzzle(app, "sticks-1");
  await playItems(app, (await loadAnswers("sticks-1")).solution);
  await expect(secondTab.getButton(solvedName)).toBeVisible();
  const buffer = await app.captureDownload(() => app.clickButtons("Save progress"));

  const other = new Playground(await browser.newPage({ viewport: { width: 1440, height: 900 } }), app.url);
  await openPuzzle(other, "sticks-2");
  const fileInput = other.page.locator(".progress-file input");
  await fileInput.setInputFiles({
    name: "progress.json",
    mimeType: "application/json",
    buffer: buffer.subarray(0, 50),
  });
  await expect(other.alert).toContainText("not valid JSON");
  await fileInput.setInputFiles({ name: "progress.json", mimeType: "application/json", buffer });
  await expect(other.getButton(solvedName)).toBeVisible();
});

test("the daily puzzle is that of the local date, and an unknown puzzle is reported", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 4, 23, 30));
  await openPuzzle(app, "sticks-99");
  await expect(app.alert).toContainText('There is no puzzle "sticks-99"');
  await app.clickButtons(/^Daily puzzle/);
  const { goal } = await loadPuzzle("sticks", "daily-2027-03-04");
  await expect(page.locator(".goal-header")).toContainText("Daily 2027-03-04");
  await expect(page.getByRole("heading", { name: `Score ${goal.target} in` })).toBeVisible();
});
