import type { Page } from "@playwright/test";
import { getDailyPuzzleId, listPuzzles } from "../src/core/course/puzzles/puzzles.ts";
import type { Game } from "../src/core/scenario/schema.ts";
import { withBrowser } from "./browser.ts";
import { formatInteger, printTable } from "./measure.ts";

const GAMES: Game[] = ["sticks", "hopscotch"];
const DAILY_IDS = Array.from({ length: 28 }, (_, day) =>
  getDailyPuzzleId(`2027-02-${String(day + 1).padStart(2, "0")}`),
);

/** Time in ms from a change of the URL's hash to the frame in which the puzzle's board can be played. */
const measureOpening = (page: Page, game: Game, id: string): Promise<number> =>
  page.evaluate(async (hash) => {
    const previousBoard = document.querySelector(".goal-board");
    const isOpen = (): boolean =>
      document.querySelector(".goal-board") !== previousBoard &&
      document.querySelector(".goal-board .overlay button") !== null;
    const startTime = performance.now();
    location.hash = hash;
    do await new Promise(requestAnimationFrame);
    while (!isOpen());
    return performance.now() - startTime;
  }, `game=${game}&mode=puzzles&puzzle=${id}`);

export async function runBenchmark(): Promise<void> {
  console.log("## Opening a puzzle\n");
  const rows: string[][] = [];
  await withBrowser(async ({ createPage, url }) => {
    for (const game of GAMES) {
      const page = await createPage();
      await page.goto(`${url}#game=${game}`);
      await page.locator(".overlay button").first().waitFor();
      const [first, ...others] = listPuzzles(game);
      const groups = {
        "the first, from Explore": [first.id],
        "the others": others.filter(({ goal }) => goal.kind !== "steady").map(({ id }) => id),
        "real sticks": others.filter(({ goal }) => goal.kind === "steady").map(({ id }) => id),
        "28 daily puzzles": DAILY_IDS,
      };
      for (const [name, ids] of Object.entries(groups).filter(([, group]) => group.length > 0)) {
        const timesMs: number[] = [];
        for (const id of ids) timesMs.push(await measureOpening(page, game, id));
        timesMs.sort((a, b) => a - b);
        rows.push([
          `${game}: ${name}`,
          ...[timesMs.length >> 1, timesMs.length - 1].map((index) => formatInteger(timesMs[index])),
        ]);
      }
      await page.close();
    }
  });
  printTable(["Puzzles", "Median, ms", "Slowest, ms"], rows);
}
