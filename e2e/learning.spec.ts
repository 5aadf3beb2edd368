import { LESSONS } from "../src/core/course/lessons.ts";
import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, TRIANGLE_LINK, test } from "./playground.ts";

const GREEDY_COUNTEREXAMPLE_LINK = "game=sticks&seed=176019&count=10&table=5&prefer=value&pulls=4";

test("Why explains a stick and a crossing, and links to the deciding step", async ({ app }) => {
  await app.openScenario(`${GREEDY_COUNTEREXAMPLE_LINK}&step=3`);
  await app.getStick(8).hover();
  await expect(app.explanation).toContainText("Stick 8 has been free since stick 9 left");
  await app.clickButtons("Go to step 2");
  await app.expectNarration("Stick 9 is pulled");
  await app.openScenario(TRIANGLE_LINK);
  await app.clickButtons("Why?");
  await app.clickOnBoard(app.getButton("Crossing, 2 over 1"));
  await expect(app.explanation).toContainText("2 pins 1, because it fell later");
});

test("Why explains a cell with its best jump and the alternatives", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&step=99`);
  await app.clickButtons("Why?");
  await app.getCell(13).focus();
  await expect(app.explanation).toContainText("Cell 13 costs 7");
  await expect(app.explanation.getByRole("row", { name: "Leap 4 9 5 + 3 = 8" })).toBeVisible();
  await page.keyboard.press("w");
  await expect(app.slider).toHaveValue("9");
});

test("predict pulls: an equally good one counts, a wrong one is explained, and a link keeps the score", async ({
  app,
  openSharedLink,
}) => {
  await app.openScenario(`${FLAT_PILE_LINK}&pulls=3`);
  await app.clickButtons("Predict");
  await app.expectNarration("Which stick is pulled next?");
  await expect(app.answer).toHaveText("The answer is hidden while you play.");
  await app.clickOnBoard(app.getStick(9));
  await app.expectNarration("Right. Stick 9 is just as good");
  await app.clickButtons("Next question");
  await app.clickOnBoard(app.getStick(4));
  await app.expectNarration("Not quite. Stick 4 is pinned by stick 2");
  const reopenedApp = await openSharedLink();
  await reopenedApp.expectNarration("Which stick is pulled next?");
  await reopenedApp.clickOnBoard(reopenedApp.getStick(6));
  await reopenedApp.expectNarration("You predicted 2 of 3 right");
});

test("predict jumps and values; playback stops before each decision", async ({ app, openSharedLink }) => {
  await app.openScenario("game=hopscotch&cells=2&predict=1");
  await app.expectNarration("Which jump wins cell 1?");
  await app.clickOnBoard(app.getCell(0));
  await app.expectNarration("Right.");
  await app.clickButtons("Play");
  await app.expectNarration("What is the least energy to reach cell 2?");
  await app.submitField("Your answer", 2);
  await app.expectNarration("Not quite. Cell 2 costs 1");
  const reopenedApp = await openSharedLink();
  await reopenedApp.clickOnBoard(reopenedApp.getCell(1));
  await reopenedApp.expectNarration("Right.");
  await reopenedApp.clickButtons("Go to end");
  await reopenedApp.expectNarration("You predicted 2 of 3 right");
});

test("review a game of sticks, and play the best move sequence", async ({ app, page }) => {
  await app.openScenario(GREEDY_COUNTEREXAMPLE_LINK);
  await app.clickButtons("Hint");
  await app.expectNarration("Hint: try stick 9");
  await app.clickButtons("Do it");
  await app.clickOnBoard(app.getStick(3));
  await app.clickButtons("Review my game");
  await expect(page.getByRole("dialog")).toContainText("The first mistake was move 2, stick 3. Better was stick 8.");
  await expect(page.getByRole("row", { name: "2 stick 3 5 points" })).toBeVisible();
  await app.pauseClock();
  await app.clickButtons("Play the better line");
  await app.playUntilNarration("The plan pulls stick 8");
});

test("review a game of hopscotch, and go back to the mistake", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&moves=2,4,6,10,14`);
  await app.clickButtons("Review my game");
  await expect(page.getByRole("row", { name: "1 cell 2 ✓ best" })).toBeVisible();
  await expect(page.getByRole("row", { name: "4 cell 10 1 energy" })).toBeVisible();
  await app.clickButtons("Go back to it");
  await app.waitUntilSolved();
  await app.clickButtons("Hint");
  await app.expectNarration("Hint: try cell 9");
});

for (const [name, link, difference] of [
  ["greedy and best score", GREEDY_COUNTEREXAMPLE_LINK, "the first pulls stick 3, the second pulls stick 9"],
  ["all pairs and the grid", "game=sticks&seed=42&count=12&algo=all-pairs", "the first tests 0 with 1"],
  ["the deque and DP", "game=hopscotch&cells=3&algo=reach", "the first jumps to cell 4, the second jumps to cell 2"],
  [
    "wind and calm",
    "game=hopscotch&cells=12&blocked=5,9&algo=wind&wind=0.2,0.2&penalty=6",
    "the first jumps to cell 3, the second jumps to cell 4",
  ],
]) {
  test(`compare ${name}, to their first difference and through a link`, async ({ app, openSharedLink }) => {
    await app.openScenario(link);
    await app.clickButtons("Compare", "Go to the first difference");
    await app.expectNarration(difference);
    const reopenedApp = await openSharedLink();
    await reopenedApp.expectNarration(difference);
    await expect(reopenedApp.page.locator(".board canvas")).toHaveCount(2);
    await expect(reopenedApp.page.locator(".answer")).toHaveCount(2);
  });
}

test("a counterexample for sticks: none without a pull limit, with the reason; one with a limit", async ({
  app,
  page,
}) => {
  await app.openScenario();
  await app.clickButtons("Find a counterexample");
  await expect(page.getByRole("dialog")).toContainText("None found in 3,000 tries. With no limit on pulls");
  await app.clickButtons("Try with a limit on pulls");
  await app.expectNarration(/Greedy scores \d+ where \d+ is possible/);
  await app.expectUrl(/vs=best-score/);
  await expect(app.getButton(/^Stick \d+,/)).toHaveCount(3);
});

test("a counterexample for hopscotch opens in Compare", async ({ app }) => {
  await app.openScenario(CLASSIC_LANE_LINK);
  await app.clickButtons("Find a counterexample");
  await app.expectNarration(/spends \d+ energy where \d+ will do/);
  await app.expectUrl(/algo=reach&vs=dp/);
  await app.waitUntilSolved();
  await app.expectAnswer(/\d/);
  const [reachEnergy, dpEnergy] = (await app.page.locator(".answer").allInnerTexts()).map((text) =>
    Number(/\d+/.exec(text)[0]),
  );
  expect(reachEnergy).toBeGreaterThan(dpEnergy);
});

test("every lesson opens in order, and is restored from a link", async ({ app, page, openSharedLink }) => {
  test.slow();
  await app.openScenario();
  await app.clickButtons("Lessons");
  await page.getByRole("link", { name: LESSONS[0].title.en }).click();
  for (const lesson of LESSONS) {
    await expect(page.getByRole("heading", { name: lesson.title.en })).toBeVisible();
    await app.waitUntilSolved();
    await expect(app.alert).toHaveCount(0);
    if (lesson !== LESSONS.at(-1)) await app.clickButtons("Next lesson");
  }
  await expect((await openSharedLink()).page.getByRole("heading", { name: LESSONS.at(-1).title.en })).toBeVisible();
});

test("Predict goes to its first question, even past a search or a finished game", async ({ app }) => {
  await app.openScenario(`${GREEDY_COUNTEREXAMPLE_LINK}&algo=best-score`);
  await app.clickButtons("Predict");
  await app.expectNarration("Which pull is best now?");
  await app.openScenario("game=hopscotch&cells=3&moves=2,4");
  await app.clickButtons("Predict");
  await app.expectNarration("Which jump wins cell 1?");
});

test("Predict preserves an unfinished game when the run has no questions", async ({ app }) => {
  await app.openScenario("game=hopscotch&cells=5&jumps=1,1&algo=wind&moves=1");
  await app.clickButtons("Predict");
  await app.expectUrl(/moves=1&predict=1/);
});
